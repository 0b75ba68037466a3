//! Kept for a `main` written against an earlier release, which hands each function to the console.
//! New code calls the functions itself.

use std::cell::Cell;
use std::process::exit;

use harness::{Generator, Grid, Panic};

use crate::blame::{Suspect, Trouble, exit_if_output_is_closed, has_size};
use crate::{Console, Options, counts};

thread_local! {
    static RUNNING: Cell<Option<Suspect>> = const { Cell::new(None) };
}

impl Console {
    /// Reads the command line.
    pub fn open(neighbours: impl Fn(&[Vec<bool>], usize, usize) -> usize + 'static) -> Self {
        let usual_hook = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |info| {
            let panic = Panic::new(info);
            exit_if_output_is_closed(&panic);
            match Suspect::owning(&panic).or(RUNNING.get()) {
                Some(suspect) => cli::refuse(suspect.accuse(&Trouble::Panic(panic))),
                None => usual_hook(info),
            }
        }));
        Self::new(Options::from_command_line(), move |grid| {
            call(Suspect::Neighbours, || counts::of(grid, &neighbours))
        })
    }

    /// Makes the first grid: that of `--pattern` if there is one, or else a random one.
    pub fn generate(
        &mut self,
        generate_grid: impl FnOnce(usize, usize, &mut Generator) -> Grid,
    ) -> Grid {
        if self.has_pattern() {
            return self.pattern();
        }
        let grid = call(Suspect::GenerateGrid, || {
            generate_grid(self.width(), self.height(), &mut self.generator())
        });
        self.check_size(Suspect::GenerateGrid, &grid);
        grid
    }

    pub fn print(&mut self, line: &str) {
        cli::print(&format!("{line}\n"));
    }

    /// Shows the picture. With `--steps`, the game ends here after the last one.
    pub fn draw(&mut self, draw_game: impl FnOnce(&[Vec<bool>]) -> String, grid: &[Vec<bool>]) {
        let step = self.frames_shown;
        self.show(&call(Suspect::DrawGame, || draw_game(grid)), grid);
        if self.is_last(step) {
            exit(0);
        }
    }

    pub fn grow(&mut self, grow: impl FnOnce(&mut Grid), grid: &mut Grid) {
        call(Suspect::Grow, || grow(grid));
        self.check_size(Suspect::Grow, grid);
    }

    fn check_size(&self, suspect: Suspect, grid: &[Vec<bool>]) {
        if !has_size(grid, (self.width(), self.height())) {
            cli::refuse(suspect.accuse(&Trouble::WrongShape(self.width(), self.height())));
        }
    }
}

fn call<T>(suspect: Suspect, function: impl FnOnce() -> T) -> T {
    RUNNING.set(Some(suspect));
    let result = function();
    RUNNING.set(None);
    result
}
