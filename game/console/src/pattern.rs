//! The first grid, under `--pattern`.

use std::io;
use std::path::Path;

use harness::Grid;
use patterns::{Loaded, Rect, Rule};
use text::tr;

/// The largest width or height of the game's grid. It is far more than a screen shows, and still
/// quick for a beginner's `grow`.
pub(crate) const LARGEST_SIDE: usize = 1000;

/// A grid of this size, with the named pattern at its centre.
pub(crate) fn grid(name: &Path, width: usize, height: usize) -> io::Result<Grid> {
    let Loaded {
        pattern, warnings, ..
    } = patterns::open(name)?;
    for warning in warnings {
        cli::note(warning);
    }
    if pattern.rule != Rule::LIFE || pattern.world.wraps {
        let rule = pattern.rule_text();
        cli::note(tr!(
            "This pattern is meant for {rule}. The game plays the rules and the edges of your functions.",
            "Ce motif est prévu pour {rule}. Le jeu applique les règles et les bords de vos fonctions."
        ));
    }

    let dead_row = vec![false; width];
    let mut grid = vec![dead_row; height];
    let Some(bounds) = pattern.cells.bounds() else {
        return Ok(grid);
    };
    let spare_columns = width as i128 - bounds.width;
    let spare_rows = height as i128 - bounds.height;
    if spare_columns < 0 || spare_rows < 0 {
        return Err(io::Error::other(does_not_fit(bounds, width, height)));
    }
    let left = bounds.left - spare_columns / 2;
    let top = bounds.top - spare_rows / 2;
    for (x, y) in pattern.cells.points(bounds) {
        grid[(y - top) as usize][(x - left) as usize] = true;
    }
    Ok(grid)
}

fn does_not_fit(pattern: Rect, width: usize, height: usize) -> String {
    let needed_width = pattern.width.max(width as i128);
    let needed_height = pattern.height.max(height as i128);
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
    let size = format!("{}x{}", pattern.width, pattern.height);
    tr!(
        "The pattern is {size}, and does not fit a grid of {width}x{height}.\n{advice}",
        "Le motif mesure {size}, et ne tient pas dans une grille de {width}x{height}.\n{advice}"
    )
}
