//! Running `lab` in a real pseudo-terminal.

use std::path::Path;
use std::process::Command;

use rustix::process::{Pid, Signal, kill_process};
use tempfile::TempDir;

pub use crate::pty::{COLUMNS, ROWS};
use crate::pty::{Pty, set_size};

/// The code that hides the terminal's own cursor.
const END_OF_A_FRAME: &[u8] = b"\x1b[?25l";

pub struct Terminal {
    pty: Pty,
    folder: TempDir,
}

impl Terminal {
    pub fn open(arguments: &[&str]) -> Self {
        Self::open_with(arguments, &[])
    }

    pub fn open_with(arguments: &[&str], variables: &[(&str, &str)]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        // In a session of its own, so that this terminal is the one it asks for its size.
        let mut lab = Command::new("setsid");
        lab.args(["-c", env!("CARGO_BIN_EXE_lab")])
            .args(arguments)
            .current_dir(&folder)
            .env("LIFE_LANG", "en")
            .env("TERM", "xterm")
            .env_remove("COLORTERM")
            .env_remove("NO_COLOR")
            .envs(variables.iter().copied());
        let mut terminal = Self {
            pty: Pty::open(lab),
            folder,
        };
        terminal.wait_for("q quit");
        terminal
    }

    /// The one that `lab` runs in.
    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.pty.screen()
    }

    /// Without the spaces at the ends of lines, which depend on earlier frames.
    pub fn text(&self) -> String {
        let contents = self.screen().contents();
        Vec::from_iter(contents.lines().map(str::trim_end)).join("\n")
    }

    pub fn send(&mut self, keys: &str) {
        self.pty.send(keys);
    }

    /// Types, then waits until the screen shows `text`.
    #[track_caller]
    pub fn press(&mut self, keys: &str, text: &str) {
        self.send(keys);
        self.wait_for(text);
    }

    #[track_caller]
    pub fn wait_for(&mut self, text: &str) {
        while !self.screen().contents().contains(text) {
            self.receive(&format!("no {text:?}"));
        }
    }

    #[track_caller]
    pub fn wait_until_gone(&mut self, text: &str) {
        while self.screen().contents().contains(text) {
            self.receive(&format!("still {text:?}"));
        }
    }

    /// Up to the end of a frame, so that none is seen in part.
    #[track_caller]
    fn receive(&mut self, failure: &str) {
        let mut received = Vec::new();
        while !received.ends_with(END_OF_A_FRAME) {
            let Some(bytes) = self.pty.receive() else {
                panic!("{failure} in:\n{}", self.text());
            };
            received.extend(bytes);
        }
    }

    pub fn resize(&mut self, columns: u16, rows: u16) {
        set_size(&self.pty.keyboard, columns, rows);
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.pty.program), signal).unwrap();
    }

    /// The screen once `keys` have been obeyed. That is known by opening the page of keys after them,
    /// and closing it.
    #[track_caller]
    pub fn settled_after(&mut self, keys: &str) -> String {
        self.press(&format!("{keys}?"), "↑ ↓");
        self.send("?");
        self.wait_until_gone("↑ ↓");
        self.text()
    }

    #[track_caller]
    pub fn ends_as_it_was_after(&mut self, keys: &str) {
        self.send(keys);
        while self.pty.receive().is_some() {}
        let status = self.pty.program.wait().unwrap();
        let screen = self.pty.screen();
        assert!(!screen.alternate_screen());
        assert!(!screen.hide_cursor());
        assert!(!screen.bracketed_paste());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert!(self.pty.is_reading_lines());
        assert!(status.success(), "{}", screen.contents());
    }
}
