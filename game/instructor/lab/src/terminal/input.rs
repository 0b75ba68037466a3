//! Reads keys and the mouse, and tells pasted text from typing.

use std::io;
use std::time::Duration;

use ratatui::crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

/// The longest gap between two parts of one paste.
const PASTE_PAUSE: Duration = Duration::from_millis(50);
/// No key does anything with these, and nearly every pattern has one.
const PATTERN_SIGNS: [&str; 6] = ["$", "!", "#", "*", ".O", "OO"];
/// The lower-case letters that a pattern may start with.
const PATTERN_INITIALS: [char; 3] = ['x', 'b', 'o'];
const SHORTEST_PASTE: usize = 3;

/// All that has come, after waiting at most `patience` for the first.
///
/// Most terminals mark a paste as one. The others, Windows' among them, send it as keys, which then
/// come all at once.
pub(super) fn events(patience: Duration) -> io::Result<Vec<Event>> {
    let mut events = Vec::new();
    read_into(&mut events, patience, Duration::ZERO)?;
    if !is_a_pattern(&typed(&events)) {
        return Ok(events);
    }
    read_into(&mut events, PASTE_PAUSE, PASTE_PAUSE)?;
    Ok(vec![Event::Paste(typed(&events))])
}

fn read_into(events: &mut Vec<Event>, first: Duration, between: Duration) -> io::Result<()> {
    let mut wait = first;
    while event::poll(wait)? {
        events.push(event::read()?);
        wait = between;
    }
    Ok(())
}

fn typed(events: &[Event]) -> String {
    let character = |key: KeyEvent| match key.code {
        KeyCode::Enter => Some('\r'),
        // A line feed is Ctrl-J.
        KeyCode::Char('j') if key.modifiers == KeyModifiers::CONTROL => Some('\n'),
        KeyCode::Tab => Some('\t'),
        code => code.as_char(),
    };
    events
        .iter()
        .filter_map(key)
        .filter_map(character)
        .collect()
}

fn is_a_pattern(text: &str) -> bool {
    let is_a_command = |c: char| c.is_ascii_lowercase() && !PATTERN_INITIALS.contains(&c);
    text.len() >= SHORTEST_PASTE
        && !text.starts_with(is_a_command)
        && PATTERN_SIGNS.iter().any(|sign| text.contains(sign))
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
