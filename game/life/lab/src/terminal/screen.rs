//! Takes over the terminal, and gives it back however the program ends.

use std::io::{self, stdout};
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{panic, process};

use anyhow::{Result, bail};
use ratatui::crossterm::event::{
    self, DisableMouseCapture, EnableMouseCapture, Event, KeyCode, KeyEvent, KeyEventKind,
    KeyModifiers,
};
use ratatui::crossterm::{cursor, execute};
use ratatui::prelude::{Buffer, Rect};
use signal_hook::consts::{SIGINT, SIGTERM};
use text::tr;

/// For an event, before time is let pass.
const WAIT: Duration = Duration::from_millis(8);
const PANICKED: i32 = 101;

/// What fills the screen.
pub trait Screen {
    fn draw(&mut self, area: Rect, buffer: &mut Buffer);
    /// Breaks to quit.
    fn handle(&mut self, event: &Event) -> ControlFlow<()>;
    /// Lets time pass.
    fn tick(&mut self) -> Tick;
}

/// What the passing of time did to a screen.
#[derive(PartialEq)]
pub enum Tick {
    Changed,
    Unchanged,
}

/// `instead` is a command that works without a terminal.
pub fn show(screen: &mut impl Screen, instead: &str) -> Result<()> {
    if !cli::is_screen() {
        bail!(tr!(
            "This needs a terminal. Without one, try:\n    {instead}",
            "Il faut un terminal. Sans terminal, essayez :\n    {instead}"
        ));
    }
    let is_ended = Arc::new(AtomicBool::new(false));
    for signal in [SIGINT, SIGTERM] {
        signal_hook::flag::register(signal, is_ended.clone())?;
    }
    release_mouse_on_panic();
    let result = run(screen, &is_ended);
    release_mouse();
    ratatui::restore();
    Ok(result?)
}

fn run(screen: &mut impl Screen, is_ended: &AtomicBool) -> io::Result<()> {
    let mut terminal = ratatui::try_init()?;
    execute!(stdout(), EnableMouseCapture)?;
    let mut is_stale = true;
    while !is_ended.load(Ordering::Relaxed) {
        if screen.tick() == Tick::Changed || is_stale {
            terminal.draw(|frame| screen.draw(frame.area(), frame.buffer_mut()))?;
            is_stale = false;
        }
        // All that is waiting, so that a fast mouse costs one frame.
        let mut wait = WAIT;
        while event::poll(wait)? {
            if screen.handle(&event::read()?).is_break() {
                return Ok(());
            }
            is_stale = true;
            wait = Duration::ZERO;
        }
    }
    Ok(())
}

/// ratatui's own hook, which is added after this one, undoes the rest.
fn release_mouse_on_panic() {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        release_mouse();
        usual(info);
        process::exit(PANICKED);
    }));
}

fn release_mouse() {
    // If the terminal is gone, so is the need.
    let _ = execute!(stdout(), DisableMouseCapture, cursor::Show);
}

/// The key that was pressed. Windows also reports keys being let go.
pub fn key(event: &Event) -> Option<KeyEvent> {
    event
        .as_key_event()
        .filter(|key| key.kind != KeyEventKind::Release)
}

pub fn is_interrupt(key: KeyEvent) -> bool {
    key.code == KeyCode::Char('c') && key.modifiers.contains(KeyModifiers::CONTROL)
}
