//! What the game says when it cannot go on. It names a function that panics, and sends the rest to the coach.

use std::process::exit;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{io, panic, thread};

use harness::{Excess, Panic, Watch};
use text::{shortened, tr};

/// Each exercise of the sheet's loop, and its function.
const FUNCTIONS: [(&str, &str); 4] = [
    ("generate-grid", "generate_grid"),
    ("neighbours", "get_number_of_neighbours_alive"),
    ("draw-game", "draw_game"),
    ("grow", "grow"),
];
const SHOWN_CHARACTERS: usize = 200;

/// Whether the game is waiting, and whether it has been since the last look.
static IS_WAITING: AtomicBool = AtomicBool::new(false);
static HAS_WAITED: AtomicBool = AtomicBool::new(false);

/// Looks out for trouble until the program ends, in a game of so many cells.
pub(crate) fn look_out(cells: usize) {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        stop_if_explained(&Panic::new(info));
        usual_hook(info);
    }));
    // A right answer needs about a twentieth of this for a step.
    let step_time = Duration::from_secs(2) + Duration::from_micros(20 * cells as u64);
    thread::spawn(move || watch(Watch::new(step_time)));
}

/// Runs `wait` off the clock: the keyboard and a slow pipe are not the students' functions.
pub(crate) fn while_waiting(wait: impl FnOnce()) {
    IS_WAITING.store(true, Ordering::Relaxed);
    wait();
    HAS_WAITED.store(true, Ordering::Relaxed);
    IS_WAITING.store(false, Ordering::Relaxed);
}

/// Stops the game at a grid that no step could go on from. `main` may give it another size on purpose.
pub(crate) fn check_shape(grid: &[Vec<bool>]) {
    let width = grid.first().map_or(0, Vec::len);
    if width == 0 || grid.iter().any(|row| row.len() != width) {
        cli::refuse(with_advice(tr!(
            "The grid is empty, or its rows are not all of one length.",
            "La grille est vide, ou ses lignes n'ont pas toutes la même longueur."
        )));
    }
}

/// It returns if the panic is not in an exercise.
fn stop_if_explained(panic: &Panic) {
    // That is no fault: the program that reads the output has ended.
    if panic.message.starts_with("failed printing to std") {
        exit(0);
    }
    let file = &panic.file;
    let holds_it = |(exercise, _): &&(&str, &str)| file.contains(&format!("{exercise}/src/"));
    let Some((exercise, function)) = FUNCTIONS.iter().find(holds_it) else {
        return;
    };
    let place = format!("{file}:{}", panic.line);
    if panic.is_todo() {
        cli::refuse(tr!(
            "{exercise}: {function} is not started, or not finished ({place})\n\
             To play with what is finished, run:\n    cargo coach play",
            "{exercise} : la fonction {function} n'est pas commencée, ou pas terminée ({place})\n\
             Pour jouer avec ce qui est terminé, lancez :\n    cargo coach play"
        ));
    }
    let message = shortened(&panic.message, SHOWN_CHARACTERS);
    cli::refuse(with_advice(tr!(
        "{exercise}: {function} panics ({place}):\n    {message}",
        "{exercise} : {function} s'arrête sur une erreur ({place}) :\n    {message}"
    )))
}

fn watch(mut watch: Watch) -> ! {
    let mut has_remarked = false;
    loop {
        let excess = watch.tick();
        if excess == Some(Excess::Memory) {
            // A loop that prints must not print over the message.
            let _silence = io::stdout().lock();
            cli::refuse(with_advice(tr!(
                "\nThe game takes far too much memory. An endless loop that keeps adding something?",
                "\nLe jeu prend beaucoup trop de mémoire. Une boucle infinie qui ajoute sans cesse ?"
            )));
        }
        if HAS_WAITED.swap(false, Ordering::Relaxed) || IS_WAITING.load(Ordering::Relaxed) {
            watch.reset();
        } else if excess == Some(Excess::Time) && !has_remarked {
            // The game goes on, since `main` may be waiting for the keyboard.
            cli::note(with_advice(tr!(
                "\nThis step takes very long. An endless loop? Ctrl-C stops the game.",
                "\nCette étape dure très longtemps. Une boucle infinie ? Ctrl-C arrête le jeu."
            )));
            has_remarked = true;
        }
    }
}

fn with_advice(problem: String) -> String {
    tr!(
        "{problem}\nTo see which function to fix, run:\n    cargo coach",
        "{problem}\nPour voir quelle fonction corriger, lancez :\n    cargo coach"
    )
}
