use clap::{Arg, ArgMatches};
use cli::{flag, number};
use text::{Text, tr};

const WIDTH: usize = 20;
const HEIGHT: usize = 20;
const FRAMERATE: u32 = 5;
/// Far more than a screen shows, and still quick for a first `grow`.
pub(crate) const LARGEST_SIDE: usize = 1000;

/// The game's flags.
pub struct Options {
    pub(crate) width: usize,
    pub(crate) height: usize,
    pub(crate) framerate: u32,
    pub seed: u64,
    pub(crate) steps: Option<u64>,
    pub(crate) pause: bool,
    pub(crate) counts: bool,
    /// The grid to start from, in place of a random one.
    pub(crate) start: Option<Vec<Vec<bool>>>,
}

impl Options {
    pub fn flags() -> Vec<Arg> {
        vec![
            number(
                "width",
                1..=LARGEST_SIDE,
                tr!("Cells in a row ({WIDTH} by default)", "Cellules par ligne ({WIDTH} par défaut)"),
            ),
            number(
                "height",
                1..=LARGEST_SIDE,
                tr!("Number of rows ({HEIGHT} by default)", "Nombre de lignes ({HEIGHT} par défaut)"),
            ),
            number(
                "framerate",
                0..=1000_u32,
                tr!(
                    "Steps a second ({FRAMERATE} by default; 0 does not wait)",
                    "Étapes par seconde ({FRAMERATE} par défaut ; 0 pour ne pas attendre)"
                ),
            ),
            number(
                "seed",
                0..=u64::MAX,
                tr!("The same seed gives the same grid", "La même graine donne la même grille"),
            ),
            number(
                "steps",
                0..=u64::MAX,
                tr!("Draw steps 0 to N, then stop", "Dessiner les étapes 0 à N, puis s'arrêter"),
            ),
            flag("pause", tr!("Wait for Enter between steps", "Attendre Entrée entre deux étapes")),
            flag(
                "counts",
                tr!(
                    "Show the neighbours that you count for each cell",
                    "Montrer les voisines que vous comptez pour chaque cellule"
                ),
            ),
            cli::path(cli::option(
                "pattern",
                Text("PATTERN", "MOTIF").get(),
                tr!(
                    "Start from a pattern, such as glider, or from a file",
                    "Partir d'un motif, comme glider, ou d'un fichier"
                ),
            )),
        ]
    }

    /// From a command that was given [`Self::flags`]. Exits if the pattern cannot be played.
    pub fn read(matches: &ArgMatches) -> Self {
        let (width, height) =
            (matches.get_one("width").copied().unwrap_or(WIDTH), matches.get_one("height").copied().unwrap_or(HEIGHT));
        let start =
            matches.get_one::<std::path::PathBuf>("pattern").map(|name| crate::pattern::grid(name, width, height));
        Self {
            start: start.transpose().unwrap_or_else(|error| cli::refuse(error)),
            width,
            height,
            framerate: matches.get_one("framerate").copied().unwrap_or(FRAMERATE),
            seed: matches.get_one("seed").copied().unwrap_or_else(rand::random),
            steps: matches.get_one("steps").copied(),
            pause: matches.get_flag("pause"),
            counts: matches.get_flag("counts"),
        }
    }

    /// The columns and lines of a right frame.
    pub(crate) fn frame_size(&self) -> (usize, usize) {
        let picture = 2 * self.width - 1;
        (if self.counts { 2 * picture + crate::counts::DIVIDER.len() } else { picture }, self.height + 1)
    }
}
