//! The game's flags and screen, kept out of the `main` that students read.

mod counts;
mod options;
mod pattern;
mod screen;
mod trouble;

use std::io::BufRead;
use std::time::{Duration, Instant};

pub use harness::Generator;
use text::tr;

pub use self::options::Options;
use self::screen::Screen;
use self::trouble::while_waiting;

/// The number of live neighbours of each cell.
type Counts = dyn Fn(&[Vec<bool>]) -> Vec<Vec<usize>>;

/// Everything that the sheet's loop needs besides the four functions. It keeps nothing back: what
/// `main` prints between its calls appears there and then.
pub struct Console {
    options: Options,
    /// Computes the numbers that `--counts` shows.
    counts: Box<Counts>,
    screen: Screen,
    shown_at: Instant,
}

impl Console {
    /// Reads the command line. From then on, the console says why the game stops or hangs. `neighbours`
    /// gives what `--counts` shows.
    pub fn open(neighbours: fn(&[Vec<bool>], usize, usize) -> usize, least_side: usize) -> Self {
        end_quietly_on_ctrl_c();
        let options = Options::from_command_line();
        options.refuse_narrower_than(least_side);
        trouble::look_out(options.width * options.height);
        Self::new(options, move |grid| counts::of(grid, neighbours))
    }

    /// A console that watches nothing. `counts` gives what `--counts` shows.
    pub fn new(
        options: Options,
        counts: impl Fn(&[Vec<bool>]) -> Vec<Vec<usize>> + 'static,
    ) -> Self {
        Self {
            options,
            counts: Box::new(counts),
            screen: Screen::new(),
            shown_at: Instant::now(),
        }
    }

    pub fn width(&self) -> usize {
        self.options.width
    }

    pub fn height(&self) -> usize {
        self.options.height
    }

    /// A random generator, which starts from `--seed` if there is one.
    pub fn generator(&self) -> Generator {
        harness::generator(self.options.seed)
    }

    /// Whether `--pattern` gives the first grid.
    pub fn has_pattern(&self) -> bool {
        self.options.start.is_some()
    }

    /// The grid of `--pattern`. Without that flag, every cell is dead.
    pub fn pattern(&self) -> Vec<Vec<bool>> {
        self.options
            .start
            .clone()
            .unwrap_or_else(|| vec![vec![false; self.width()]; self.height()])
    }

    pub fn clear(&mut self) {
        self.screen.clear();
    }

    /// Prints the picture of `grid`, cut to the terminal, with the counts beside it under `--counts`.
    pub fn show(&mut self, picture: &str, grid: &[Vec<bool>]) {
        trouble::check_shape(grid);
        let picture = if self.options.counts {
            &counts::beside(picture, &(self.counts)(grid))
        } else {
            picture
        };
        while_waiting(|| self.screen.show(picture, self.options.picture_size()));
        self.shown_at = Instant::now();
    }

    /// Whether `--steps` ends the game at this step.
    pub fn is_last(&self, step: u64) -> bool {
        self.options.steps == Some(step)
    }

    /// Waits for the next frame's turn, or for Enter with `--pause`. There, the end of the input
    /// (Ctrl-D) does what Ctrl-C does.
    pub fn sleep(&mut self) {
        while_waiting(|| {
            if self.options.pause {
                self.screen.prompt(&tr!(
                    "Enter: next step. Ctrl-C: quit. ",
                    "Entrée : étape suivante. Ctrl-C : quitter. "
                ));
                if std::io::stdin().lock().skip_until(b'\n').unwrap_or(0) == 0 {
                    std::process::exit(0);
                }
            } else if let Some(frame_time) =
                Duration::from_secs(1).checked_div(self.options.framerate)
            {
                std::thread::sleep(frame_time.saturating_sub(self.shown_at.elapsed()));
            }
        });
    }
}

/// Makes Ctrl-C exit with success on Windows. It is the usual way to end a game, and cargo would
/// otherwise report an error.
fn end_quietly_on_ctrl_c() {
    // Without the handler, the game ends all the same.
    #[cfg(windows)]
    let _ = ctrlc::set_handler(|| std::process::exit(0));
}
