//! Says which exercise to fix when a student's function stops the game.

use std::panic::PanicHookInfo;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use text::{shortened, tr};

const PATIENCE: Duration = Duration::from_secs(5);

/// The function being called, and since when.
static RUNNING: Mutex<Option<(Suspect, Instant)>> = Mutex::new(None);

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Suspect {
    exercise: &'static str,
    function: &'static str,
}

impl Suspect {
    pub const GENERATE_GRID: Self = Self { exercise: "generate-grid", function: "generate_grid" };
    pub const NEIGHBOURS: Self = Self { exercise: "neighbours", function: "get_number_of_neighbours_alive" };
    pub const DRAW_GAME: Self = Self { exercise: "draw-game", function: "draw_game" };
    pub const GROW: Self = Self { exercise: "grow", function: "grow" };

    pub fn call<T>(self, function: impl FnOnce() -> T) -> T {
        set_running(Some((self, Instant::now())));
        let result = function();
        set_running(None);
        result
    }

    pub fn must_give_size(self, grid: &[Vec<bool>], width: usize, height: usize) {
        let odd_row = grid.iter().map(Vec::len).find(|&length| length != width);
        if grid.len() != height || odd_row.is_some() {
            let (rows, cells) = (grid.len(), odd_row.unwrap_or(if grid.is_empty() { 0 } else { width }));
            cli::refuse(self.accuse(&tr!(
                "gives a grid of the wrong shape: {rows} rows, one of {cells} cells, instead of {height} rows of {width}",
                "donne une grille de mauvaise taille : {rows} lignes, dont une de {cells} cellules, au lieu de {height} lignes de {width}"
            )));
        }
    }

    fn accuse(self, problem: &str) -> String {
        let Self { exercise, function } = self;
        tr!(
            "{exercise}: {function} {problem}\nTo see what to fix, run:\n    cargo test -p {exercise}",
            "{exercise} : {function} {problem}\nPour voir quoi corriger, lancez :\n    cargo test -p {exercise}"
        )
    }
}

/// From now on, a panic or a very long call in a student's function is explained.
pub(crate) fn watch() {
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |info| match running() {
        Some((suspect, _)) => explain_panic(suspect, info),
        None => usual(info),
    }));
    // Only a remark: a debugger or a huge grid may be the reason.
    std::thread::spawn(|| {
        loop {
            std::thread::sleep(Duration::from_millis(500));
            if let Some((suspect, _)) = running().filter(|(_, since)| since.elapsed() > PATIENCE) {
                return cli::note(suspect.accuse(&tr!(
                    "is taking very long. An endless loop? Ctrl-C stops the game.",
                    "met très longtemps. Une boucle infinie ? Ctrl-C arrête le jeu."
                )));
            }
        }
    });
}

fn explain_panic(mut suspect: Suspect, info: &PanicHookInfo) -> ! {
    let payload = info.payload();
    let message = payload
        .downcast_ref::<String>()
        .map(String::as_str)
        .or(payload.downcast_ref::<&str>().copied())
        .unwrap_or_default();
    // The student's own println! has met a closed pipe.
    if message.starts_with("failed printing to std") {
        std::process::exit(0);
    }
    let place = info
        .location()
        .map(|place| format!("{}:{}", place.file().replace('\\', "/"), place.line()))
        .unwrap_or_default();
    if place.contains("neighbours/src/") {
        suspect = Suspect::NEIGHBOURS;
    }
    let problem = if message.starts_with("not yet implemented") || message.starts_with("not implemented") {
        tr!("is not started, or not finished ({place})", "n'est pas commencée, ou pas terminée ({place})")
    } else {
        tr!("panics ({place}):\n    {}", "s'arrête sur une erreur ({place}) :\n    {}", shortened(message, 200))
    };
    cli::refuse(suspect.accuse(&problem))
}

fn running() -> Option<(Suspect, Instant)> {
    *RUNNING.lock().ok()?
}

fn set_running(call: Option<(Suspect, Instant)>) {
    if let Ok(mut running) = RUNNING.lock() {
        *running = call;
    }
}
