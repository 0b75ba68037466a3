//! The game's flags and screen, kept out of the `main` that students read.

mod blame;
mod counts;
mod options;
mod pattern;
mod screen;

use std::io::BufRead;
use std::process::exit;
use std::time::{Duration, Instant};

use rand::SeedableRng;
use text::tr;

use self::blame::Suspect;
pub use self::options::Options;
use self::screen::Screen;

/// Gives the same numbers on every platform, so that a seed can be shared.
pub type Generator = rand::rngs::Xoshiro256PlusPlus;

type Grid = Vec<Vec<bool>>;
/// The number of live neighbours of each cell.
type Counts = dyn Fn(&[Vec<bool>]) -> Vec<Vec<usize>>;

/// Everything that the sheet's loop needs besides the four functions.
pub struct Console {
    options: Options,
    /// For `--counts`.
    counts: Box<Counts>,
    screen: Screen,
    /// The frame so far. It is shown all at once, so that it does not flicker.
    frame: String,
    frames_shown: u64,
    shown_at: Instant,
}

impl Console {
    /// Reads the command line.
    pub fn open(neighbours: impl Fn(&[Vec<bool>], usize, usize) -> usize + 'static) -> Self {
        let about = tr!("Plays Life with your four functions.", "Joue au jeu de la vie avec vos quatre fonctions.");
        let matches = cli::parse(clap::Command::new("game").about(about).args(Options::flags()));
        blame::watch();
        Self::new(Options::read(&matches), move |grid| {
            let count = |x, y| Suspect::NEIGHBOURS.call(|| neighbours(grid, x, y));
            (0..grid.len()).map(|y| (0..grid[y].len()).map(|x| count(x, y)).collect()).collect()
        })
    }

    pub fn new(options: Options, counts: impl Fn(&[Vec<bool>]) -> Vec<Vec<usize>> + 'static) -> Self {
        Self {
            options,
            counts: Box::new(counts),
            screen: Screen::new(),
            frame: String::new(),
            frames_shown: 0,
            shown_at: Instant::now(),
        }
    }

    /// With `--pattern`, that takes the place of the random grid.
    pub fn generate(&mut self, generate_grid: impl FnOnce(usize, usize, &mut Generator) -> Grid) -> Grid {
        if let Some(grid) = self.options.start.take() {
            return grid;
        }
        let Options { width, height, seed, .. } = self.options;
        let grid = Suspect::GENERATE_GRID.call(|| generate_grid(width, height, &mut Generator::seed_from_u64(seed)));
        Suspect::GENERATE_GRID.must_give_size(&grid, width, height);
        grid
    }

    pub fn clear(&mut self) {
        self.frame.clear();
        self.screen.clear(self.options.height + 1);
    }

    pub fn print(&mut self, line: &str) {
        self.frame += line;
        self.frame.push('\n');
    }

    /// Shows the frame. With `--steps`, the game ends here after the last one.
    pub fn draw(&mut self, draw_game: impl FnOnce(&[Vec<bool>]) -> String, grid: &[Vec<bool>]) {
        let mut picture = Suspect::DRAW_GAME.call(|| draw_game(grid));
        if self.options.counts {
            picture = counts::beside(&picture, &(self.counts)(grid));
        }
        self.frame += &picture;
        if !picture.ends_with('\n') {
            self.frame.push('\n');
        }
        self.screen.show(&self.frame, self.options.frame_size());
        self.shown_at = Instant::now();
        if self.options.steps == Some(self.frames_shown) {
            exit(0);
        }
        self.frames_shown += 1;
    }

    pub fn grow(&mut self, grow: impl FnOnce(&mut Grid), grid: &mut Grid) {
        Suspect::GROW.call(|| grow(grid));
        Suspect::GROW.must_give_size(grid, self.options.width, self.options.height);
    }

    /// Waits for the next frame's turn, or for Enter with `--pause`.
    pub fn sleep(&mut self) {
        if self.options.pause {
            self.screen.prompt(&tr!("Enter: next step. Ctrl-C: quit. ", "Entrée : étape suivante. Ctrl-C : quitter. "));
            if std::io::stdin().lock().skip_until(b'\n').unwrap_or(0) == 0 {
                exit(0);
            }
        } else if let Some(frame_time) = Duration::from_secs(1).checked_div(self.options.framerate) {
            std::thread::sleep(frame_time.saturating_sub(self.shown_at.elapsed()));
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::{Rng, RngExt};

    use super::*;

    /// Students and instructors write seeds down, so an update of rand must not change these.
    #[test]
    fn a_seed_always_gives_the_same_draws() {
        let mut rng = Generator::seed_from_u64(1);
        assert_eq!(rng.next_u64(), 14_971_601_782_005_023_387);
        let draws: String = (0..32).map(|_| if rng.random_bool(0.5) { '*' } else { '.' }).collect();
        assert_eq!(draws, ".*.*...**.*****.*..*.***.*......");
    }
}
