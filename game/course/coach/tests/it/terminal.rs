//! The coach in a terminal of 80 columns and 24 rows.

use std::time::Duration;

use crate::Lab;
use crate::pty::Pty;

pub struct Terminal(Pty);

impl Terminal {
    pub fn open(lab: &Lab, arguments: &[&str]) -> Self {
        let mut command = lab.command(arguments);
        command.env("TERM", "xterm");
        Self(Pty::open(command))
    }

    pub fn screen(&self) -> String {
        self.0.screen().contents()
    }

    #[track_caller]
    pub fn wait_for(&mut self, text: &str) {
        while !self.screen().contains(text) {
            assert!(
                self.0.receive().is_some(),
                "no {text:?} in:\n{}",
                self.screen()
            );
        }
    }

    /// Types once the coach waits for a key, then waits until the screen shows `text`.
    #[track_caller]
    pub fn press(&mut self, keys: &str, text: &str) {
        self.send(keys);
        self.wait_for(text);
    }

    fn send(&mut self, keys: &str) {
        while self.0.is_reading_lines() && self.0.program.try_wait().unwrap().is_none() {
            std::thread::sleep(Duration::from_millis(5));
        }
        self.0.send(keys);
    }

    /// Presses `q`, and gives the exit code.
    pub fn quit(mut self) -> Option<i32> {
        self.send("q");
        let code = self.0.program.wait().unwrap().code();
        assert!(
            self.0.is_reading_lines(),
            "the terminal is left in raw mode"
        );
        code
    }
}
