//! The game's flags.

use std::path::PathBuf;

use clap::{Arg, ArgMatches, Command};
use cli::{flag, number};
use harness::Grid;
use text::{Text, tr};

use crate::counts::DIVIDER;
use crate::pattern::{self, LARGEST_SIDE};
use crate::screen::Size;

const WIDTH: usize = 20;
const HEIGHT: usize = 20;
const FRAMERATE: u32 = 5;
const HIGHEST_FRAMERATE: u32 = 1000;

/// The game's flags. Another command takes them too with `#[command(flatten)]`.
pub struct Options {
    pub(crate) width: usize,
    pub(crate) height: usize,
    pub(crate) framerate: u32,
    pub seed: u64,
    pub(crate) steps: Option<u64>,
    pub(crate) pause: bool,
    pub(crate) counts: bool,
    /// The grid to start from, in place of a random one.
    pub(crate) start: Option<Grid>,
}

impl Options {
    pub fn flags() -> Vec<Arg> {
        let width = tr!(
            "Cells in a row ({WIDTH} by default)",
            "Cellules par ligne ({WIDTH} par défaut)"
        );
        let height = tr!(
            "Number of rows ({HEIGHT} by default)",
            "Nombre de lignes ({HEIGHT} par défaut)"
        );
        let framerate = tr!(
            "Steps a second ({FRAMERATE} by default; 0 does not wait)",
            "Étapes par seconde ({FRAMERATE} par défaut ; 0 pour ne pas attendre)"
        );
        let seed = tr!(
            "The same seed gives the same grid",
            "La même graine donne la même grille"
        );
        let steps = tr!(
            "Draw steps 0 to N, then stop",
            "Dessiner les étapes 0 à N, puis s'arrêter"
        );
        let pause = tr!(
            "Wait for Enter between steps",
            "Attendre Entrée entre deux étapes"
        );
        let counts = tr!(
            "Show the neighbours that you count for each cell",
            "Montrer les voisines que vous comptez pour chaque cellule"
        );
        let pattern = tr!(
            "Start from a pattern, such as glider, or from a file",
            "Partir d'un motif, comme glider, ou d'un fichier"
        );
        vec![
            number("width", 1..=LARGEST_SIDE, width),
            number("height", 1..=LARGEST_SIDE, height),
            number("framerate", 0..=HIGHEST_FRAMERATE, framerate),
            number("seed", 0..=u64::MAX, seed),
            number("steps", 0..=u64::MAX, steps),
            flag("pause", pause),
            flag("counts", counts),
            cli::path(cli::option(
                "pattern",
                Text("PATTERN", "MOTIF").get(),
                pattern,
            )),
        ]
    }

    pub(crate) fn from_command_line() -> Self {
        let about = tr!(
            "Plays Life with your four functions.",
            "Joue au jeu de la vie avec vos quatre fonctions."
        );
        Self::read(&cli::parse(
            Command::new("game").about(about).args(Self::flags()),
        ))
    }

    /// Exits if the grid is too narrow for the subject.
    pub fn refuse_narrower_than(&self, side: usize) {
        if self.width.min(self.height) < side {
            cli::refuse(tr!(
                "The grid must be at least {side} by {side}: its edges meet, so a cell would be its own neighbour.",
                "La grille doit faire au moins {side} sur {side} : ses bords se rejoignent, et une cellule serait \
                 sa propre voisine."
            ));
        }
    }

    /// Reads the flags of a command that was given [`Self::flags`]. Exits if the pattern cannot be
    /// played.
    pub fn read(matches: &ArgMatches) -> Self {
        let width = matches.get_one("width").copied().unwrap_or(WIDTH);
        let height = matches.get_one("height").copied().unwrap_or(HEIGHT);
        let open = |name: &PathBuf| {
            pattern::grid(name, width, height).unwrap_or_else(|error| cli::refuse(error))
        };
        Self {
            width,
            height,
            framerate: matches.get_one("framerate").copied().unwrap_or(FRAMERATE),
            seed: matches
                .get_one("seed")
                .copied()
                .unwrap_or_else(rand::random),
            steps: matches.get_one("steps").copied(),
            pause: matches.get_flag("pause"),
            counts: matches.get_flag("counts"),
            start: matches.get_one("pattern").map(open),
        }
    }

    /// Starts from this pattern, unless `--pattern` names another. Exits if it cannot be played.
    pub fn start_by_default_from(&mut self, pattern: &str) {
        if self.start.is_none() {
            let grid = pattern::grid(pattern.as_ref(), self.width, self.height);
            self.start = Some(grid.unwrap_or_else(|error| cli::refuse(error)));
        }
    }

    /// Overrides `--counts`.
    pub fn show_counts(&mut self, counts: bool) {
        self.counts = counts;
    }

    /// The room on the screen that a right picture takes, with its counts.
    pub(crate) fn picture_size(&self) -> Size {
        let cells = 2 * self.width - 1;
        let columns = if self.counts {
            2 * cells + DIVIDER.len()
        } else {
            cells
        };
        Size {
            columns,
            rows: self.height,
        }
    }
}

impl clap::Args for Options {
    fn augment_args(command: Command) -> Command {
        command.args(Self::flags())
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl clap::FromArgMatches for Options {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        Ok(Self::read(matches))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::read(matches);
        Ok(())
    }
}
