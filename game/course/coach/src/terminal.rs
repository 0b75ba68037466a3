//! The screen and the keys.
//!
//! The terminal is in raw mode only while a key is awaited, and no other mode is changed. So once a key
//! has come there is nothing to restore.

use std::io::{BufRead, IsTerminal, stdin};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

pub use keys::Key;
use text::printable;

/// Whether someone sees the screen and can press keys.
pub fn is_attended() -> bool {
    cli::is_screen() && stdin().is_terminal()
}

/// The text wrapped to the terminal, if there is one.
pub fn wrapped(text: &str) -> String {
    match cli::screen_size() {
        Some((columns, _)) => cli::wrapped(text, columns),
        None => text.to_owned(),
    }
}

pub fn say(text: &str) {
    cli::print(&wrapped(text));
}

/// Asks a question and returns the reply, or `None` when the input has ended.
pub fn ask(question: &str) -> Option<String> {
    eprint!("{} ", wrapped(&printable(question)));
    let mut reply = Vec::new();
    stdin().lock().read_until(b'\n', &mut reply).ok()?;
    // A terminal echoes the Enter that ends the reply. Piped input has no echo, so end the line
    // here.
    if !stdin().is_terminal() {
        eprintln!();
    }
    if reply.is_empty() {
        return None;
    }
    Some(text::decode(&reply).trim().to_owned())
}

/// The next key, in lower case. Whatever means that there will be no more is [`Key::CtrlC`].
pub fn key() -> Key {
    loop {
        if let Some(key) = key_within(Duration::from_secs(60)) {
            return key;
        }
    }
}

/// The same, if one comes in time. If not, it is still awaited, and the next call gets it.
pub fn key_within(time: Duration) -> Option<Key> {
    static AWAITED: Mutex<Option<Receiver<Key>>> = Mutex::new(None);
    let mut awaited = AWAITED.lock().unwrap_or_else(PoisonError::into_inner);
    let receiver = awaited.take().unwrap_or_else(|| {
        let (sender, receiver) = channel();
        std::thread::spawn(move || sender.send(read_key()));
        receiver
    });
    match receiver.recv_timeout(time) {
        Err(RecvTimeoutError::Timeout) => {
            *awaited = Some(receiver);
            None
        }
        key => Some(key.unwrap_or(Key::CtrlC)),
    }
}

fn read_key() -> Key {
    match keys::Term::stdout().read_key_raw() {
        Err(_) | Ok(Key::Char('\u{4}')) => Key::CtrlC,
        Ok(Key::Char(letter)) => Key::Char(letter.to_ascii_lowercase()),
        Ok(other) => other,
    }
}
