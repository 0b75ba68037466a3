//! A program in a real pseudo-terminal. The projector's tests use this file too.

use std::fs::File;
use std::io::{Read, Write};
use std::process::{Child, Command};
use std::sync::mpsc::{Receiver, channel};
use std::thread;
use std::time::Duration;

use rustix::pty::{self, OpenptFlags};
use rustix::termios::{self, LocalModes, Winsize};

pub const COLUMNS: u16 = 80;
pub const ROWS: u16 = 24;
const PATIENCE: Duration = Duration::from_secs(120);

pub struct Pty {
    pub program: Child,
    pub keyboard: File,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
}

impl Pty {
    pub fn open(mut command: Command) -> Self {
        let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
        let keyboard = File::from(pty::openpt(flags).unwrap());
        pty::unlockpt(&keyboard).unwrap();
        set_size(&keyboard, COLUMNS, ROWS);
        let other_end = || pty::ioctl_tiocgptpeer(&keyboard, flags).unwrap();
        command
            .stdin(other_end())
            .stdout(other_end())
            .stderr(other_end());
        Self {
            program: command.spawn().unwrap(),
            output: read_in_the_background(keyboard.try_clone().unwrap()),
            keyboard,
            parser: vt100::Parser::new(ROWS, COLUMNS, 0),
        }
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub fn send(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    /// Puts the next output on the screen, and gives it. There is none once the program has ended or hangs.
    pub fn receive(&mut self) -> Option<Vec<u8>> {
        let bytes = self.output.recv_timeout(PATIENCE).ok()?;
        self.parser.process(&bytes);
        Some(bytes)
    }

    /// Whether the terminal is as a shell wants it, rather than raw.
    pub fn is_reading_lines(&self) -> bool {
        let modes = termios::tcgetattr(&self.keyboard).unwrap().local_modes;
        modes.contains(LocalModes::ICANON | LocalModes::ECHO)
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        // It may have ended already.
        let _ = self.program.kill();
        let _ = self.program.wait();
    }
}

pub fn set_size(terminal: &File, columns: u16, rows: u16) {
    let size = Winsize {
        ws_row: rows,
        ws_col: columns,
        ws_xpixel: 0,
        ws_ypixel: 0,
    };
    termios::tcsetwinsize(terminal, size).unwrap();
}

fn read_in_the_background(mut terminal: File) -> Receiver<Vec<u8>> {
    let (sender, output) = channel();
    thread::spawn(move || {
        let mut bytes = [0; 4096];
        while let Ok(count @ 1..) = terminal.read(&mut bytes) {
            if sender.send(bytes[..count].to_vec()).is_err() {
                break;
            }
        }
    });
    output
}
