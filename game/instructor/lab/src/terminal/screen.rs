//! Takes over the terminal, and gives it back however the program ends.

use std::ffi::c_int;
use std::io::{self, stdout};
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{panic, process, thread};

use anyhow::{Result, bail};
use ratatui::crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture, Event,
};
use ratatui::crossterm::{cursor, execute};
use ratatui::prelude::{Buffer, Rect};
use signal_hook::consts::signal;
use text::tr;

use super::input;

/// For an event, before time is let pass.
const WAIT: Duration = Duration::from_millis(8);
const BETWEEN_LOOKS_FOR_A_SIGNAL: Duration = Duration::from_millis(25);
const PANICKED: i32 = 101;
const ENDING_SIGNALS: &[c_int] = &[
    signal::SIGINT,
    signal::SIGTERM,
    #[cfg(unix)]
    signal::SIGHUP,
    #[cfg(unix)]
    signal::SIGQUIT,
];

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
    give_back_on_signal()?;
    give_back_on_panic();
    let result = run(screen);
    give_back();
    Ok(result?)
}

fn run(screen: &mut impl Screen) -> io::Result<()> {
    let mut terminal = ratatui::try_init()?;
    execute!(stdout(), EnableMouseCapture)?;
    // Where this fails, `input` still knows a pasted pattern.
    let _ = execute!(stdout(), EnableBracketedPaste);
    let mut is_stale = true;
    loop {
        if screen.tick() == Tick::Changed || is_stale {
            terminal.draw(|frame| screen.draw(frame.area(), frame.buffer_mut()))?;
        }
        // All that is waiting, so that a fast mouse costs one frame.
        let events = input::events(WAIT)?;
        if events.iter().any(|event| screen.handle(event).is_break()) {
            return Ok(());
        }
        is_stale = !events.is_empty();
    }
}

/// From a thread of its own: once a terminal has hung up, the wait for its next key never ends.
fn give_back_on_signal() -> io::Result<()> {
    let is_ended = Arc::new(AtomicBool::new(false));
    for &signal in ENDING_SIGNALS {
        signal_hook::flag::register(signal, is_ended.clone())?;
    }
    thread::spawn(move || {
        while !is_ended.load(Ordering::Relaxed) {
            thread::sleep(BETWEEN_LOOKS_FOR_A_SIGNAL);
        }
        let _no_more_frames = stdout().lock();
        give_back();
        process::exit(0);
    });
    Ok(())
}

fn give_back_on_panic() {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        give_back();
        usual(info);
        process::exit(PANICKED);
    }));
}

fn give_back() {
    // If the terminal is gone, so is the need.
    let _ = execute!(stdout(), DisableBracketedPaste);
    let _ = execute!(stdout(), DisableMouseCapture, cursor::Show);
    let _ = ratatui::try_restore();
}
