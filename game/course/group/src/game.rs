//! The sheet's loop, over functions that run in other processes or in the interpreter.

use std::collections::BTreeMap;
use std::rc::Rc;

use checks::{Call, Callee, Exercise, Fault, Grid, Value, frame_grid};
use console::{Console, Options};
use text::{Text, printable, tr};

/// What the game starts from when nothing makes its grid.
const USUAL_PATTERN: &str = "glider";
/// The most cells that are counted in one run, which keeps it within its limits.
const CELLS_AT_ONCE: usize = 20_000;

/// The functions to play with. Any may be missing: the game then starts from a pattern, shows no counts,
/// draws the grid as a failure does, or stops at its first frame.
#[derive(Default)]
pub struct Game {
    callees: BTreeMap<Exercise, Box<dyn Callee>>,
}

impl Game {
    /// The exercises that the sheet's loop calls.
    pub const EXERCISES: [Exercise; 4] = [
        Exercise::GenerateGrid,
        Exercise::Neighbours,
        Exercise::DrawGame,
        Exercise::Grow,
    ];

    pub fn add(&mut self, exercise: Exercise, callee: Box<dyn Callee>) {
        self.callees.insert(exercise, callee);
    }

    fn has(&self, exercise: Exercise) -> bool {
        self.callees.contains_key(&exercise)
    }

    /// Plays under `banner`. It ends the program if a function fails.
    pub fn play(self, mut options: Options, banner: &str) {
        options.refuse_narrower_than(checks::rules().least_side());
        if !self.has(Exercise::GenerateGrid) {
            options.start_by_default_from(USUAL_PATTERN);
        }
        // With no `grow`, the counts are all that there is to see of `neighbours`.
        if !self.has(Exercise::Neighbours) || !self.has(Exercise::Grow) {
            options.show_counts(self.has(Exercise::Neighbours));
        }
        let seed = options.seed;
        let game = Rc::new(self);
        let counter = game.clone();
        let mut console = Console::new(options, move |grid| counter.counts(&grid.to_vec()));
        let banner = if cli::is_screen() {
            printable(banner) + "\n"
        } else {
            cli::note(banner);
            String::new()
        };

        let way_out = if cli::is_screen() && game.has(Exercise::Grow) {
            Text("    Ctrl-C stops the game", "    Ctrl-C arrête le jeu").get()
        } else {
            ""
        };

        let mut grid = if console.has_pattern() {
            console.pattern()
        } else {
            let call = Call::GenerateGrid {
                width: console.width(),
                height: console.height(),
                seed,
            };
            game.grid(Exercise::GenerateGrid, call, &console)
        };
        for step in 0_u64.. {
            let picture = game.picture(&grid);
            console.clear();
            cli::print(&format!("{banner}Step : {step}{way_out}\n"));
            console.show(&picture, &grid);
            if console.is_last(step) || !game.has(Exercise::Grow) {
                break;
            }
            grid = game.grid(Exercise::Grow, Call::Grow(grid), &console);
            console.sleep();
        }
    }

    fn grid(&self, exercise: Exercise, call: Call, console: &Console) -> Grid {
        let Value::Grid(grid) = self.value(exercise, &call) else {
            stop(exercise, &Fault::WrongKind)
        };
        let width = console.width();
        let height = console.height();
        if grid.len() != height || grid.iter().any(|row| row.len() != width) {
            cli::refuse(tr!(
                "{exercise} stops the game.\nIts grid does not have {height} rows of {width} cells.",
                "{exercise} arrête le jeu.\nSa grille n'a pas {height} lignes de {width} cellules."
            ));
        }
        grid
    }

    fn picture(&self, grid: &Grid) -> String {
        if !self.has(Exercise::DrawGame) {
            let framed = frame_grid(grid);
            let rows = framed
                .lines()
                .filter_map(|line| line.strip_prefix('|')?.strip_suffix('|'));
            return rows.collect::<Vec<_>>().join("\n");
        }
        match self.value(Exercise::DrawGame, &Call::DrawGame(grid.clone())) {
            Value::Text(picture) => printable(&picture.replace("\r\n", "\n")),
            _ => stop(Exercise::DrawGame, &Fault::WrongKind),
        }
    }

    fn counts(&self, grid: &Grid) -> Vec<Vec<usize>> {
        let counts = Self::all_counts(&*self.callees[&Exercise::Neighbours], grid);
        counts.unwrap_or_else(|fault| stop(Exercise::Neighbours, &fault))
    }

    /// What `neighbours` gives for each cell.
    pub fn all_counts(neighbours: &dyn Callee, grid: &Grid) -> Result<Vec<Vec<usize>>, Fault> {
        let width = grid.first().map_or(1, Vec::len).max(1);
        let rows_at_once = (CELLS_AT_ONCE / width).max(1);
        let mut counts = Vec::new();
        for top in (0..grid.len()).step_by(rows_at_once) {
            let call = Call::EachCell {
                grid: grid.clone(),
                rows: top..grid.len().min(top + rows_at_once),
            };
            let Value::Counts(cells) = neighbours.call(&call).result? else {
                return Err(Fault::WrongKind);
            };
            for row in cells.chunks(width) {
                counts.push(row.iter().map(|&count| count as usize).collect());
            }
        }
        Ok(counts)
    }

    fn value(&self, exercise: Exercise, call: &Call) -> Value {
        let result = self.callees[&exercise].call(call).result;
        result.unwrap_or_else(|fault| stop(exercise, &fault))
    }
}

fn stop(exercise: Exercise, fault: &Fault) -> ! {
    cli::refuse(tr!(
        "{exercise} stops the game.\n{}",
        "{exercise} arrête le jeu.\n{}",
        fault.describe()
    ))
}
