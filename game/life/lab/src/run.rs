//! `lab run`.

use std::io;
use std::path::{Path, PathBuf};

use clap::ArgMatches;
use engine::Universe;
use patterns::{Cells, Format, Pattern, Rect};
use text::tr;

use crate::json;
use crate::pictures::{self, Colour, Film, MOST_FRAMES, Picture};
use crate::progress::Progress;
use crate::view::View;

const PALETTE: [Colour; 2] = [[246, 244, 238], [24, 44, 78]];
/// A larger pattern is shown with several cells to a pixel.
const MOST_CELLS_ACROSS: usize = 1200;

pub fn run(start: Pattern, matches: &ArgMatches) -> io::Result<String> {
    let steps: u64 = *matches.get_one("steps").expect("required");
    let memory = matches
        .get_one::<usize>("memory")
        .map_or(Universe::DEFAULT_MEMORY, |megabytes| megabytes.saturating_mul(1 << 20));
    let out = matches.get_one::<PathBuf>("out");
    let kind = out.map(|path| pictures::extension(path, &["rle", "cells", "mc", "png", "gif"])).transpose()?;

    let end = match out.zip(kind) {
        Some((path, "gif")) => film(&start, steps, memory, path)?,
        _ => each_frame(&start, steps, steps, memory, |_| Ok(()))?,
    };
    let (pattern, rule) = (Pattern { cells: end, ..start }, start.rule.to_string() + &start.world.to_string());
    match out.map(|path| (path, Format::of(path), kind)) {
        Some((path, Some(format), _)) => save(&pattern, format, path)?.iter().for_each(cli::note),
        Some((path, _, Some("png"))) => {
            picture(&pattern.cells, view_of(&pattern, pattern.cells.bounds())).write_png(path, &PALETTE)?
        }
        _ => {}
    }
    let (population, (width, height)) =
        (pattern.cells.population(), pattern.cells.bounds().map_or((0, 0), |bounds| (bounds.width, bounds.height)));
    Ok(if matches.get_flag("json") {
        json::object(&[
            ("generation", &steps),
            ("population", &population),
            ("width", &width),
            ("height", &height),
            ("rule", &json::text(&rule)),
        ]) + "\n"
    } else {
        tr!(
            "Generation {steps}: population {population}, in {width} x {height}\n",
            "Génération {steps} : population de {population}, dans {width} x {height}\n"
        )
    })
}

/// Returns a warning if the file does not say all of the pattern.
pub fn save(pattern: &Pattern, format: Format, path: &Path) -> io::Result<Option<String>> {
    cli::write_whole(path, format.write(pattern)?.as_bytes())?;
    let rule = pattern.rule_text();
    Ok((!format.keeps(pattern)).then(|| {
        tr!(
            "A .cells file does not record the rule {rule}. A .rle file would.",
            "Un fichier .cells ne note pas la règle {rule}. Un fichier .rle le ferait."
        )
    }))
}

/// Shows `visit` the cells after every `stride` generations, and returns the last.
fn each_frame(
    start: &Pattern,
    steps: u64,
    stride: u64,
    memory: usize,
    mut visit: impl FnMut(&Cells) -> io::Result<()>,
) -> io::Result<Cells> {
    let (mut cells, mut done, mut progress) = (start.cells.clone(), 0, Progress::new(Some(steps)));
    visit(&cells)?;
    let mut universe = (steps > 0).then(|| Universe::new(start, memory)).transpose()?;
    while let Some(universe) = universe.as_mut().filter(|_| done < steps) {
        let leap = stride.min(steps - done);
        universe.advance_watched(leap, &mut |more| progress.show(done + more))?;
        (cells, done) = (universe.cells()?, done + leap);
        visit(&cells)?;
    }
    Ok(cells)
}

/// Runs twice: first to learn how far the pattern spreads, then to draw it.
fn film(start: &Pattern, steps: u64, memory: usize, path: &Path) -> io::Result<Cells> {
    let (stride, mut reach) = (steps.div_ceil(MOST_FRAMES), None::<Rect>);
    each_frame(start, steps, stride, memory, |cells| {
        reach = reach.into_iter().chain(cells.bounds()).reduce(Rect::union);
        Ok(())
    })?;
    let (view, mut film) = (view_of(start, reach), Film::new(&PALETTE));
    let end = each_frame(start, steps, stride, memory, |cells| film.add(&picture(cells, view)))?;
    film.write(path).map(|()| end)
}

/// All of a world with edges, unless it is huge. Otherwise the cells, with a margin.
fn view_of(pattern: &Pattern, reach: Option<Rect>) -> View {
    let world = pattern.world.rect().filter(|world| world.width.max(world.height) <= 8 * MOST_CELLS_ACROSS as i128);
    View::tight(world.unwrap_or(reach.unwrap_or(Rect::cell((0, 0))).padded(2)), MOST_CELLS_ACROSS)
}

fn picture(cells: &Cells, view: View) -> Picture {
    Picture { width: view.width, height: view.height, colours: view.lit(cells).into_iter().map(u8::from).collect() }
}
