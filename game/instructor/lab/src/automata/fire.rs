//! `lab fire`.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use text::{Text, tr};

use super::automaton::{colour_of, palette};
use super::blaze::Blaze;
use super::board::{Place, Size};
use super::forest::{Fire, Forest, Plot};
use super::player;
use super::weather::{Direction, SOAKED, STRONGEST_WIND, Weather};
use crate::flags::{FILE, SeedFlag, json_help};
use crate::json;
use crate::output::Kinds;
use crate::pictures::{Film, Picture, PictureFlags, Style};
use crate::progress::Progress;

const SIZE_WITHOUT_A_SCREEN: Size = Size {
    width: 120,
    height: 80,
};
const LARGEST_SIDE: usize = 2000;

#[derive(Clone, Copy)]
enum FileKind {
    Png,
    Gif,
}

const FILE_KINDS: Kinds<FileKind> = Kinds(&[("png", FileKind::Png), ("gif", FileKind::Gif)]);

#[derive(Args)]
#[group(skip)]
pub struct Flags {
    #[arg(long, value_name = Text("WxH", "LxH").get(), value_parser = size)]
    #[arg(help = tr!(
        "By default the screen's, or 120x80 without one",
        "Par défaut celle de l'écran, ou 120x80 sans écran"
    ))]
    size: Option<Size>,

    #[arg(long, value_name = "P", allow_negative_numbers = true)]
    #[arg(value_parser = cli::decimal_in(0.0..=1.0))]
    #[arg(default_value_t = 0.7, hide_default_value = true)]
    #[arg(help = tr!(
        "The share of cells with a tree (0.7 by default)",
        "La part des cases qui ont un arbre (0,7 par défaut)"
    ))]
    density: f64,

    #[arg(long, value_name = "N|NE|…")]
    #[arg(default_value = "W", hide_default_value = true)]
    #[arg(help = tr!(
        "Where the wind comes from (W by default)",
        "D'où vient le vent (O par défaut)"
    ))]
    wind_from: Direction,

    #[arg(long, value_name = "M/S", allow_negative_numbers = true)]
    #[arg(value_parser = cli::decimal_in(0.0..=STRONGEST_WIND))]
    #[arg(default_value_t = 0.0, hide_default_value = true)]
    #[arg(help = tr!(
        "In metres a second (0 by default)",
        "En mètres par seconde (0 par défaut)"
    ))]
    wind_speed: f64,

    #[arg(long, value_name = Text("PERCENT", "POURCENT").get(), allow_negative_numbers = true)]
    #[arg(value_parser = cli::decimal_in(0.0..=SOAKED))]
    #[arg(default_value_t = 0.0, hide_default_value = true)]
    #[arg(help = tr!(
        "At 100 nothing catches fire (0 by default)",
        "À 100, rien ne prend feu (0 par défaut)"
    ))]
    humidity: f64,

    #[command(flatten)]
    seed: SeedFlag,

    #[arg(long, value_name = FILE.get(), help = FILE_KINDS.help())]
    out: Option<PathBuf>,

    #[command(flatten)]
    picture: PictureFlags,

    #[arg(long, help = json_help())]
    json: bool,
}

fn size(typed: &str) -> Result<Size, String> {
    let side = cli::whole_in(1..=LARGEST_SIDE);
    if let Some((width, height)) = typed.split_once(['x', 'X', '×'])
        && let Ok(width) = side(width)
        && let Ok(height) = side(height)
    {
        return Ok(Size { width, height });
    }
    Err(tr!(
        "give a size such as 120x80, up to {LARGEST_SIDE} each way",
        "donnez une taille comme 120x80, jusqu'à {LARGEST_SIDE} par côté"
    ))
}

impl Flags {
    fn weather(&self) -> Weather {
        Weather {
            wind_from: self.wind_from,
            wind_speed: self.wind_speed,
            humidity: self.humidity,
        }
    }

    fn forest(&self, default_size: Size) -> Forest {
        let size = self.size.unwrap_or(default_size);
        Forest::new(size, self.density, self.seed.generator())
    }
}

pub fn command(flags: &Flags) -> Result<()> {
    let style = flags
        .picture
        .style(&palette::<Fire>(), flags.out.as_deref())?;
    if flags.out.is_none() && !flags.json {
        let blaze = Blaze {
            forest: flags.forest(player::room()),
            weather: flags.weather(),
            density: flags.density,
        };
        return player::play::<Fire>(blaze, "lab fire --json");
    }

    let output = FILE_KINDS.optional(flags.out.as_deref())?;
    let mut forest = flags.forest(SIZE_WITHOUT_A_SCREEN);
    let fire = Fire::new(flags.weather());
    match output {
        None => burn(&mut forest, &fire, |_| {}),
        Some(output) => output.write(&burnt_file(&mut forest, &fire, output.kind, &style)?)?,
    }
    let toll = forest.toll();
    let result = if flags.json {
        json::line(&toll)?
    } else {
        toll.in_words()
    };
    cli::print(&(result + "\n"));
    Ok(())
}

/// To the end. Shows `visit` what burns before each step.
fn burn(forest: &mut Forest, fire: &Fire, mut visit: impl FnMut(&[Place])) {
    let mut progress = Progress::new(None);
    while !forest.front().is_empty() {
        visit(forest.front());
        forest.step(fire);
        progress.show(forest.board.steps);
    }
}

fn burnt_file(forest: &mut Forest, fire: &Fire, kind: FileKind, style: &Style) -> Result<Vec<u8>> {
    match kind {
        FileKind::Png => {
            burn(forest, fire, |_| {});
            style.png(&forest.picture())
        }
        FileKind::Gif => {
            // Which steps get a frame depends on how long the fire lasts.
            let start = forest.picture();
            let mut fronts = Vec::new();
            burn(forest, fire, |front| fronts.push(front.to_vec()));
            film(start, &fronts, style)
        }
    }
}

fn film(mut picture: Picture, fronts: &[Vec<Place>], style: &Style) -> Result<Vec<u8>> {
    let paint = |picture: &mut Picture, front: &[Place], plot| {
        for place in front {
            picture.paint(place.x, place.y, colour_of::<Fire>(plot));
        }
    };
    let mut film = Film::new(style);
    for (step, front) in (0..).zip(fronts) {
        if Film::shows(step, fronts.len() as u64) {
            paint(&mut picture, front, Plot::Burning);
            film.add(&picture)?;
        }
        paint(&mut picture, front, Plot::Burnt);
    }
    film.add(&picture)?;
    film.gif()
}
