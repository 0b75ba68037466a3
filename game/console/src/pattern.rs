use std::io;
use std::path::Path;

use patterns::Rule;
use text::tr;

use crate::Grid;
use crate::options::LARGEST_SIDE;

/// A grid of this size, with the named pattern at its centre.
pub(crate) fn grid(name: &Path, width: usize, height: usize) -> io::Result<Grid> {
    let patterns::Loaded { pattern, warnings } = patterns::open(name)?;
    warnings.iter().for_each(cli::note);
    if pattern.rule != Rule::LIFE || pattern.world.wraps {
        let rule = pattern.rule_text();
        cli::note(tr!(
            "This pattern is meant for {rule}. The game plays your rules, with dead edges.",
            "Ce motif est prévu pour {rule}. Le jeu applique vos règles, avec des bords morts."
        ));
    }
    let mut rows = vec![vec![false; width]; height];
    let Some(bounds) = pattern.cells.bounds() else { return Ok(rows) };
    let (needed_width, needed_height) = (bounds.width.max(width as i128), bounds.height.max(height as i128));
    if (needed_width, needed_height) != (width as i128, height as i128) {
        let advice = if needed_width.max(needed_height) > LARGEST_SIDE as i128 {
            tr!(
                "The game's limit is {LARGEST_SIDE} cells each way.",
                "La limite du jeu est de {LARGEST_SIDE} cellules par côté."
            )
        } else {
            tr!(
                "It needs at least: --width {needed_width} --height {needed_height}",
                "Il lui faut au moins : --width {needed_width} --height {needed_height}"
            )
        };
        return Err(io::Error::other(tr!(
            "The pattern is {}x{}, and does not fit a grid of {width}x{height}.\n{advice}",
            "Le motif mesure {}x{}, et ne tient pas dans une grille de {width}x{height}.\n{advice}",
            bounds.width,
            bounds.height
        )));
    }
    let (left, top) =
        (bounds.left - (needed_width - bounds.width) / 2, bounds.top - (needed_height - bounds.height) / 2);
    for (x, y) in pattern.cells.points(bounds) {
        rows[(y - top) as usize][(x - left) as usize] = true;
    }
    Ok(rows)
}
