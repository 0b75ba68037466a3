//! The explorer and the automata, through a real pseudo-terminal.

use std::fs::File;
use std::io::{Read, Write};
use std::process::{Child, Command};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};
use rustix::pty::{self, OpenptFlags};
use rustix::termios::{self, LocalModes, Winsize};
use tempfile::TempDir;

struct Terminal {
    lab: Child,
    keyboard: File,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    folder: TempDir,
}

impl Terminal {
    fn open(arguments: &[&str]) -> Self {
        let master = pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC).unwrap();
        pty::unlockpt(&master).unwrap();
        termios::tcsetwinsize(&master, Winsize { ws_row: 24, ws_col: 80, ws_xpixel: 0, ws_ypixel: 0 }).unwrap();
        let slave =
            || pty::ioctl_tiocgptpeer(&master, OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC).unwrap();
        let folder = tempfile::tempdir().unwrap();
        // In a session of its own, so that this terminal is the one it asks for its size.
        let mut command = Command::new("setsid");
        command
            .args(["-c", env!("CARGO_BIN_EXE_lab")])
            .args(arguments)
            .current_dir(&folder)
            .env("LIFE_LANG", "en")
            .env("TERM", "xterm");
        let lab = command.stdin(slave()).stdout(slave()).stderr(slave()).spawn().unwrap();
        let (keyboard, (sender, output)) = (File::from(master), channel());
        let (mut screen, mut bytes) = (keyboard.try_clone().unwrap(), [0; 4096]);
        std::thread::spawn(move || {
            while screen.read(&mut bytes).is_ok_and(|read| read > 0 && sender.send(bytes[..read].to_vec()).is_ok()) {}
        });
        let mut terminal = Self { lab, keyboard, output, parser: vt100::Parser::new(24, 80, 0), folder };
        terminal.press("", "q quit");
        terminal
    }

    /// Types, then waits until the screen shows `text`.
    #[track_caller]
    fn press(&mut self, keys: &str, text: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        while !self.parser.screen().contents().contains(text) {
            let Ok(bytes) = self.output.recv_timeout(Duration::from_secs(30)) else {
                panic!("no {text:?} in:\n{}", self.parser.screen().contents())
            };
            self.parser.process(&bytes);
        }
    }

    fn resize(&mut self, columns: u16, rows: u16) {
        termios::tcsetwinsize(&self.keyboard, Winsize { ws_row: rows, ws_col: columns, ws_xpixel: 0, ws_ypixel: 0 })
            .unwrap();
    }

    #[track_caller]
    fn ends_as_it_was_after(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        while let Ok(bytes) = self.output.recv_timeout(Duration::from_secs(30)) {
            self.parser.process(&bytes);
        }
        let screen = self.parser.screen();
        assert!(
            !screen.alternate_screen()
                && !screen.hide_cursor()
                && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
        );
        assert!(
            termios::tcgetattr(&self.keyboard).unwrap().local_modes.contains(LocalModes::ICANON | LocalModes::ECHO)
        );
        assert!(self.lab.wait().unwrap().success(), "{}", screen.contents());
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.lab.kill().and_then(|()| self.lab.wait());
    }
}

#[test]
fn a_drawing_is_stepped_taken_back_and_never_lost() {
    let mut terminal = Terminal::open(&[]);
    terminal.press("\x1b[<0;11;5M\x1b[<32;15;5M\x1b[<0;15;5m", "Oscillates with period 2.");
    terminal.press("v", "3+");
    terminal.press("", "1<2=1<");
    terminal.press("vn", "Generation 1 | population 3");
    terminal.press("b", "Generation 0");
    terminal.press("\x1b[<2;11;5M\x1b[<2;11;5m", "Dies out at generation 1.");
    terminal.press("u", "population 3");
    terminal.press("\x03", "not saved. Quit anyway?");
    terminal.press("nsmine\r", "Saved mine.rle");
    terminal.press("csmine.rle\r", "exists. Replace it?");
    terminal.press("ngmine.rle\r", "population 3");
    assert!(std::fs::read_to_string(terminal.folder.path().join("mine.rle")).unwrap().ends_with("\n3o!\n"));
    terminal.ends_as_it_was_after("q");
}

#[test]
fn a_pattern_is_picked_turned_and_stamped_under_other_rules_and_edges() {
    let mut terminal = Terminal::open(&[]);
    terminal.press("pg\rt\r", "moves 1 left and 1 down every 4");
    terminal.press("rB0/S\r", "is not supported");
    terminal.press("rhighlife\r", "B36/S23, plane");
    terminal.press("e", "dead edges");
    terminal.press("e", "edges wrap");
    terminal.ends_as_it_was_after("\x03\x03");
}

#[test]
fn it_leaps_zooms_out_and_survives_any_size() {
    let mut terminal = Terminal::open(&["gosper-gun"]);
    terminal.press(&"+".repeat(42), "2^40");
    terminal.press(" ", "▶");
    while terminal.parser.screen().contents().contains("Generation 0 ") {
        terminal.parser.process(&terminal.output.recv_timeout(Duration::from_secs(30)).unwrap());
    }
    terminal.press(" f", "zoom 1:");
    for (columns, rows) in [(1, 1), (2, 40), (300, 2), (7, 5), (0, 0)] {
        terminal.resize(columns, rows);
        for keys in ["vf", "p", "\r", "oooa", "iiiiiiiiv", "hjx", "r", "\r"] {
            terminal.press(keys, "");
            std::thread::sleep(Duration::from_millis(15));
        }
    }
    terminal.resize(80, 24);
    terminal.press("c", "population 0");
    kill_process(Pid::from_child(&terminal.lab), Signal::TERM).unwrap();
    terminal.ends_as_it_was_after("");
}

#[test]
fn the_fire_and_the_shell_are_changed_while_they_run() {
    let mut fire = Terminal::open(&["fire"]);
    fire.press("\x1b[C\x1b[AHD", "wind NW ↘ 2 m/s | humidity 5% | density 72%");
    fire.ends_as_it_was_after("\x03");
    let mut shell = Terminal::open(&["shell"]);
    shell.press("\x1b[A", "Rule 40");
    shell.ends_as_it_was_after("q");
}
