//! `lab shell`.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use serde::Serialize;
use text::tr;

use super::automaton::palette;
use super::board::Size;
use super::elementary::{Elementary, FirstRow, Shell};
use super::player::{self, Show};
use crate::flags::{FILE, SeedFlag, json_help};
use crate::json;
use crate::output::Kinds;
use crate::pictures::{Film, Picture, PictureFlags, Style};
use crate::progress::Progress;

const ROWS_WITHOUT_A_SCREEN: usize = 64;
const MOST_ROWS: usize = 2000;
/// The colour of a live cell.
const PIGMENT: u8 = 1;

#[derive(Clone, Copy)]
enum FileKind {
    Png,
    Gif,
    Cells,
}

const FILE_KINDS: Kinds<FileKind> = Kinds(&[
    ("png", FileKind::Png),
    ("gif", FileKind::Gif),
    ("cells", FileKind::Cells),
]);

#[derive(Args)]
#[group(skip)]
pub struct Flags {
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = cli::whole_in(0..=u8::MAX))]
    #[arg(default_value_t = 30, hide_default_value = true)]
    #[arg(help = tr!("From 0 to 255 (30 by default)", "De 0 à 255 (30 par défaut)"))]
    rule: u8,

    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = cli::whole_in(1..=MOST_ROWS))]
    #[arg(help = tr!(
        "By default what the screen holds, or {ROWS_WITHOUT_A_SCREEN} without one",
        "Par défaut ce que contient l'écran, ou {ROWS_WITHOUT_A_SCREEN} sans écran"
    ))]
    rows: Option<usize>,

    #[arg(long, help = tr!(
        "Start from a random row, not from one cell",
        "Partir d'une ligne au hasard, et non d'une seule cellule"
    ))]
    random: bool,

    #[command(flatten)]
    seed: SeedFlag,

    #[arg(long, value_name = FILE.get(), help = FILE_KINDS.help())]
    out: Option<PathBuf>,

    #[command(flatten)]
    picture: PictureFlags,

    #[arg(long, help = json_help())]
    json: bool,
}

impl Flags {
    fn shell(&self, default_size: Size) -> Shell {
        let size = self.rows.map_or(default_size, triangle);
        let first_row = if self.random {
            FirstRow::Random
        } else {
            FirstRow::OneCell
        };
        Shell::new(
            Elementary(self.rule),
            first_row,
            size,
            self.seed.generator(),
        )
    }
}

/// What one cell can reach in so many rows.
fn triangle(rows: usize) -> Size {
    Size {
        width: 2 * rows - 1,
        height: rows,
    }
}

pub fn command(flags: &Flags) -> Result<()> {
    let style = flags
        .picture
        .style(&palette::<Elementary>(), flags.out.as_deref())?;
    if flags.out.is_none() && !flags.json {
        let shell = flags.shell(player::room());
        return player::play::<Elementary>(shell, "lab shell --out shell.png");
    }

    let mut shell = flags.shell(triangle(ROWS_WITHOUT_A_SCREEN));
    match FILE_KINDS.optional(flags.out.as_deref())? {
        Some(output) => output.write(&grown_file(&mut shell, output.kind, &style)?)?,
        None => grow(&mut shell, None)?,
    }
    let result = if flags.json {
        json::line(&Report::of(&shell))?
    } else {
        shell.status()
    };
    cli::print(&(result + "\n"));
    Ok(())
}

/// To its last row.
fn grow(shell: &mut Shell, mut film: Option<&mut Film>) -> Result<()> {
    let rows = shell.picture.height as u64;
    let mut progress = Progress::new(Some(rows));
    for row in 1..=rows {
        if let Some(film) = &mut film
            && Film::shows(row, rows)
        {
            film.add(&shell.picture)?;
        }
        shell.step();
        progress.show(row);
    }
    Ok(())
}

fn grown_file(shell: &mut Shell, kind: FileKind, style: &Style) -> Result<Vec<u8>> {
    match kind {
        FileKind::Png => {
            grow(shell, None)?;
            style.png(&shell.picture)
        }
        FileKind::Gif => {
            let mut film = Film::new(style);
            grow(shell, Some(&mut film))?;
            film.gif()
        }
        FileKind::Cells => {
            grow(shell, None)?;
            Ok(cells_file(shell).into_bytes())
        }
    }
}

fn cells_file(shell: &Shell) -> String {
    let mut text = format!("!Name: rule {}\n", shell.rule.0);
    for row in shell.picture.colours.chunks(shell.picture.width) {
        for &colour in row {
            text.push(if colour == PIGMENT { 'O' } else { '.' });
        }
        text.push('\n');
    }
    text
}

#[derive(Serialize)]
struct Report {
    rule: u8,
    rows: usize,
    width: usize,
    population: usize,
    /// The central column, as 0 and 1.
    centre: String,
}

impl Report {
    fn of(shell: &Shell) -> Self {
        let Picture {
            width,
            height,
            colours,
        } = &shell.picture;
        let centre = colours.chunks(*width).map(|row| row[width / 2].to_string());
        Self {
            rule: shell.rule.0,
            rows: *height,
            width: *width,
            population: colours.iter().filter(|&&colour| colour == PIGMENT).count(),
            centre: centre.collect(),
        }
    }
}
