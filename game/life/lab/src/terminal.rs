//! Takes over the terminal, and gives it back however the program ends.

use std::io::{self, stdout};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use ratatui::crossterm::event::{
    self, DisableMouseCapture, EnableMouseCapture, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers,
};
use ratatui::crossterm::{cursor, execute};
use ratatui::prelude::{Buffer, Line, Rect, Span, Stylize, Widget};
use text::{Text, tr};

/// What fills the screen.
pub trait Screen {
    fn draw(&mut self, area: Rect, buffer: &mut Buffer);
    /// Returns whether to go on.
    fn handle(&mut self, event: &Event) -> bool;
    /// Lets time pass. Returns whether anything changed.
    fn tick(&mut self) -> bool;
}

/// `instead` is a command that works without a terminal.
pub fn show(screen: &mut impl Screen, instead: &str) -> io::Result<()> {
    if !cli::is_screen() {
        return Err(io::Error::other(tr!(
            "This needs a terminal. Without one, try:\n    {instead}",
            "Il faut un terminal. Sans terminal, essayez :\n    {instead}"
        )));
    }
    let is_ended = Arc::new(AtomicBool::new(false));
    for signal in [signal_hook::consts::SIGINT, signal_hook::consts::SIGTERM] {
        signal_hook::flag::register(signal, is_ended.clone())?;
    }
    // ratatui's own hook, which is added after this one, undoes the rest.
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |info| {
        release_mouse();
        usual(info);
        std::process::exit(101);
    }));
    let result = ratatui::try_init().and_then(|mut terminal| {
        execute!(stdout(), EnableMouseCapture)?;
        let mut has_changed = true;
        while !is_ended.load(Ordering::Relaxed) {
            if std::mem::take(&mut has_changed) | screen.tick() {
                terminal.draw(|frame| screen.draw(frame.area(), frame.buffer_mut()))?;
            }
            // All that is waiting, so that a fast mouse costs one frame.
            while event::poll(Duration::from_millis(if has_changed { 0 } else { 8 }))? {
                has_changed = true;
                if !screen.handle(&event::read()?) {
                    return Ok(());
                }
            }
        }
        Ok(())
    });
    release_mouse();
    ratatui::restore();
    result
}

fn release_mouse() {
    // If the terminal is gone, so is the need.
    let _ = execute!(stdout(), DisableMouseCapture, cursor::Show);
}

/// The key that was pressed. Windows also reports keys being let go.
pub fn key(event: &Event) -> Option<KeyEvent> {
    event.as_key_event().filter(|key| key.kind != KeyEventKind::Release)
}

pub fn is_interrupt(key: KeyEvent) -> bool {
    key.code == KeyCode::Char('c') && key.modifiers.contains(KeyModifiers::CONTROL)
}

/// Keys with what they do, on as many lines as `width` needs.
pub fn key_lines(keys: &[(Text, Text)], width: u16) -> Vec<Line<'static>> {
    let mut lines = vec![Line::default()];
    for (key, action) in keys {
        let spans = [key.get().bold(), Span::raw(format!(" {action}  "))];
        match lines
            .last_mut()
            .filter(|line| line.width() + spans[0].width() + spans[1].width() <= usize::from(width) + 2)
        {
            Some(line) => line.extend(spans),
            None => lines.push(Line::from(spans.to_vec())),
        }
    }
    lines
}

/// Draws `lines` at the bottom, in at most two thirds of `area`, and returns what is left above.
pub fn footer(lines: Vec<Line>, area: Rect, buffer: &mut Buffer) -> Rect {
    let height = (lines.len() as u16).min(area.height - area.height / 3);
    let above = Rect { height: area.height - height, ..area };
    ratatui::text::Text::from(lines).render(Rect { y: above.bottom(), height, ..area }, buffer);
    above
}
