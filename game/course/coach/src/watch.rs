//! `cargo coach --watch`: checks again at each save, and has a key for each other command.

use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use checks::{Exercise, Step, Work, Workspace};
use cli::Style;
use text::{Text, printable, tr};

use crate::memory::Memory;
use crate::progress::Progress;
use crate::screen;
use crate::terminal::{self, Key};
use crate::{hint, interpreted};

/// The time between two readings of the files. They are polled, since some kinds of drive send no
/// event when a file changes.
const INTERVAL: Duration = Duration::from_millis(150);
/// An editor may empty a file before it fills it, so a change must last this long to count.
const SETTLING_TIME: Duration = Duration::from_millis(30);

const ANY_KEY: Text = Text(
    "Press a key to go back.",
    "Appuyez sur une touche pour revenir.",
);

pub struct Watch<'a> {
    pub workspace: &'a Workspace,
    pub memory: &'a Memory,
    pub named: Option<Exercise>,
}

impl Watch<'_> {
    pub fn run(mut self) {
        let mut progress = self.assess();
        let mut screen = self.overview(&progress);
        loop {
            cli::show_instead(&screen);
            let size = cli::room();
            let key = self.wait(&progress.work, size);
            screen = match key {
                Some(Key::Char('q') | Key::CtrlC) => return cli::print("\n"),
                Some(Key::Char('h' | 'i')) => self.hint(&progress),
                Some(key) => {
                    self.obey(key, &progress);
                    self.overview(&progress)
                }
                None => {
                    progress = self.assess();
                    self.overview(&progress)
                }
            };
        }
    }

    fn assess(&self) -> Progress {
        Progress::assess(
            Work::open(&self.workspace.answers),
            self.workspace,
            self.memory,
        )
    }

    /// Waits for a key. It gives `None` once a file or the size of the screen has changed.
    fn wait(&self, shown: &Work, size: (usize, usize)) -> Option<Key> {
        loop {
            if !terminal::is_attended() {
                sleep(INTERVAL);
            } else if let Some(key) = terminal::key_within(INTERVAL) {
                return Some(key);
            }
            let work = Work::open(&self.workspace.answers);
            if work != *shown || cli::room() != size {
                sleep(SETTLING_TIME);
                if Work::open(&self.workspace.answers) == work {
                    return None;
                }
            }
        }
    }

    fn obey(&mut self, key: Key, progress: &Progress) {
        let in_hand = progress.in_hand(self.named, self.memory);
        let chosen = match key {
            Key::Char('p' | 'j') => return play(),
            Key::Char('s' | 'l') => return self.step(in_hand.unwrap_or(Exercise::ALL[0])),
            Key::Char(digit @ '1'..='9') => {
                Exercise::ALL.get(digit as usize - '1' as usize).copied()
            }
            Key::Char('n' | 'e') | Key::ArrowDown | Key::Tab => Some(moved(in_hand, 1)),
            Key::ArrowUp => Some(moved(in_hand, Exercise::ALL.len() - 1)),
            _ => None,
        };
        if let Some(exercise) = chosen {
            self.named = Some(exercise);
            self.memory.choose(exercise);
        }
    }

    fn overview(&self, progress: &Progress) -> String {
        let overview = screen::overview(progress, self.named, self.memory);
        let table = overview.table;
        let advice = [overview.news, vec![overview.advice], overview.asides]
            .concat()
            .join("\n\n");
        if !terminal::is_attended() {
            let footer = tr!(
                "Watching: save a file to check again. Ctrl-C quits.",
                "Enregistrez un fichier pour relancer la vérification. Ctrl-C pour quitter."
            );
            return terminal::wrapped(&format!("{table}\n{advice}\n\n{footer}\n"));
        }
        let in_hand = screen::step_in_hand(progress, progress.in_hand(self.named, self.memory));
        let can_step = in_hand.is_some_and(|(exercise, step)| {
            step == Step::Pseudocode || progress.can_follow(exercise, step)
        });
        let footer = terminal::wrapped(&Style::Bold.paint(&keys(can_step)));
        let room = cli::room().1.saturating_sub(footer.lines().count() + 1);
        let mut text = terminal::wrapped(&format!("{table}\n{advice}"));
        // The failure matters more than the table.
        if text.lines().count() > room {
            text = terminal::wrapped(&advice);
        }
        let mut lines: Vec<&str> = text.lines().collect();
        if lines.len() > room {
            lines.splice(room.saturating_sub(1).., ["…"]);
        }
        format!("{}\n\n{footer}", lines.join("\n"))
    }

    /// The screen of hints. When they do not all fit, the last ones stay in sight.
    fn hint(&self, progress: &Progress) -> String {
        cli::show_instead("");
        let more = Text(
            "For the next one, press h again.",
            "Pour le suivant, appuyez encore sur i.",
        );
        let hints = hint::hint(self.workspace, progress, self.named, self.memory, more);
        terminal::wrapped(&format!("{hints}{}", Style::Bold.paint(ANY_KEY.get())))
    }

    fn step(&self, exercise: Exercise) {
        if let Err(error) = interpreted::step_through(self.workspace, exercise) {
            let error = printable(&error.to_string());
            cli::show_instead(&terminal::wrapped(&format!("{error}\n\n{ANY_KEY}")));
            terminal::key();
        }
    }
}

fn keys(can_step: bool) -> String {
    let step = if can_step {
        Text("s: step   ", "l : ligne à ligne   ")
    } else {
        Text("", "")
    };
    tr!(
        "Save a file to check it again.\nh: hint   {step}p: play   n: next exercise   q: quit",
        "Enregistrez un fichier pour le vérifier de nouveau.\n\
         i : indice   {step}j : jouer   e : autre exercice   q : quitter"
    )
}

fn moved(exercise: Option<Exercise>, by: usize) -> Exercise {
    let index = exercise.map_or(0, |exercise| exercise as usize + by);
    Exercise::ALL[index % Exercise::ALL.len()]
}

/// Plays until a key is pressed. The game is another process, since it may end on an error.
fn play() {
    cli::show_instead("");
    let coach = std::env::current_exe();
    let game = coach.and_then(|coach| Command::new(coach).arg("play").stdin(Stdio::null()).spawn());
    let Ok(mut game) = game.inspect_err(|error| cli::note(error)) else {
        terminal::key();
        return;
    };
    let mut has_ended = false;
    while terminal::key_within(INTERVAL).is_none() {
        if !has_ended && game.try_wait().is_ok_and(|status| status.is_some()) {
            has_ended = true;
            cli::print(&Style::Bold.paint(ANY_KEY.get()));
        }
    }
    // It has often ended by itself.
    let _ = game.kill();
    let _ = game.wait();
}
