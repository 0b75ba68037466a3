//! Grids drawn from the subject, each with a seed of its own.

use std::ops::Range;

use text::tr;

use crate::case::Trial;
use crate::failure::mistake;
use crate::picture::{Point, Window, side_by_side, size, titled};
use crate::{Call, Crash, Failure, Grid, Mistake, Outcome, Value};

pub(super) type Judgement = Result<(), Box<Failure>>;

pub(super) struct Sample {
    /// The size that was asked for.
    pub size: Point,
    pub grids: Vec<Grid>,
    first_call: Call,
    /// During the first call.
    printed: String,
}

impl Sample {
    pub fn draw(trial: &Trial, size: Point, count: u64) -> Result<Self, Box<Failure>> {
        Self::draw_range(trial, size, 0..count)
    }

    /// Ranges that do not overlap give independent samples.
    pub fn draw_range(trial: &Trial, (width, height): Point, range: Range<u64>) -> Result<Self, Box<Failure>> {
        let call = |index: u64| Call::GenerateGrid { width, height, seed: trial.seed.wrapping_add(index) };
        let mut sample =
            Self { size: (width, height), grids: Vec::new(), first_call: call(range.start), printed: String::new() };
        let calls: Vec<Call> = range.map(call).collect();
        for (outcome, call) in trial.subject.call_all(&calls).into_iter().zip(calls) {
            match outcome.result {
                Ok(Value::Grid(grid)) => {
                    if sample.grids.is_empty() {
                        sample.printed = outcome.printed;
                    }
                    sample.grids.push(grid);
                }
                _ => {
                    let mistake = crash_mistake(trial, &outcome, (width, height));
                    return Err(Failure::new(call, sample.heading(), outcome, mistake));
                }
            }
        }
        Ok(sample)
    }

    /// The positions that every grid has, the first `limit` in reading order.
    pub fn cells(&self, limit: usize) -> Vec<Point> {
        let width = |y: usize| self.grids.iter().map(|grid| grid.get(y).map_or(0, Vec::len)).min().unwrap_or(0);
        (0..self.grids[0].len().min(limit)).flat_map(|y| (0..width(y)).map(move |x| (x, y))).take(limit).collect()
    }

    /// Whether a cell is alive in each grid, 64 grids to a word.
    pub fn history(&self, (x, y): Point) -> Vec<u64> {
        let word = |grids: &[Grid]| grids.iter().fold(0, |word, grid| word << 1 | u64::from(grid[y][x]));
        self.grids.chunks(64).map(word).collect()
    }

    /// Shows the first three grids, then what was expected of them all and what came.
    pub fn failure(&self, mark: Option<Point>, expected: &str, got: &str, mistake: Option<Mistake>) -> Box<Failure> {
        let grids: Vec<&Grid> = self.grids.iter().take(3).collect();
        self.failure_showing(&grids, mark, expected, got, mistake)
    }

    pub fn failure_showing(
        &self,
        grids: &[&Grid],
        mark: Option<Point>,
        expected: &str,
        got: &str,
        mistake: Option<Mistake>,
    ) -> Box<Failure> {
        let window = |grid: &Grid| Window::new((grid.iter().map(Vec::len).max().unwrap_or(0), grid.len()), mark);
        let panel = |(index, grid): (usize, &&Grid)| {
            let number = index + 1;
            match index {
                0 => titled(tr!("    draw {number}", "    tirage {number}"), window(grid).cells_with_axes(grid)),
                _ => titled(tr!(" draw {number}", " tirage {number}"), window(grid).cells(grid)),
            }
        };
        let panels = side_by_side(&grids.iter().enumerate().map(panel).collect::<Vec<_>>(), 4);
        let verdict = tr!("    expected {expected}\n    got      {got}", "    attendu {expected}\n    obtenu  {got}");
        let shown = grids.first().map(|grid| format!("\n\n{panels}{}", window(grid).caption())).unwrap_or_default();
        let picture = format!("{}{shown}\n\n{verdict}", self.heading());
        let outcome = Outcome { result: Ok(Value::Grid(self.grids[0].clone())), printed: self.printed.clone() };
        Failure::new(self.first_call.clone(), picture, outcome, mistake)
    }

    fn heading(&self) -> String {
        let (width, height) = self.size;
        tr!("    with width = {width}, height = {height}", "    avec largeur = {width}, hauteur = {height}")
    }
}

/// The size of the grid that comes out for a size that is asked for.
pub(super) fn returned_size(trial: &Trial, (width, height): Point) -> Option<Point> {
    match trial.subject.call(&Call::GenerateGrid { width, height, seed: trial.seed }).result {
        Ok(Value::Grid(grid)) => Some(size(&grid)),
        _ => None,
    }
}

fn crash_mistake(trial: &Trial, outcome: &Outcome, (width, height): Point) -> Option<Mistake> {
    (trial.explains && outcome.crash() == Some(Crash::PastTheEnd)).then_some(())?;
    // Many draws, since a cell may be written only when it is alive.
    let squares = Sample::draw(&Trial { explains: false, ..*trial }, (3, 3), 32);
    match squares.ok().map(|squares| size(&squares.grids[0])) {
        Some((3, 3)) if width != height && width.max(height) < 16 => mistake!(
            "swapped-axes",
            "The function works for a square, but not when width and height differ.\n\
             Which index of the grid comes first, and how far does each one go?",
            "La fonction marche pour un carré, mais pas quand largeur et hauteur diffèrent.\n\
             Quel indice de la grille vient en premier, et jusqu'où va chacun ?"
        ),
        Some(_) => None,
        None => mistake!(
            "past-the-end",
            "You use a cell that does not exist, or not yet.\n\
             How large is the grid at that moment, and what is the last value of each loop?",
            "Vous utilisez une cellule qui n'existe pas, ou pas encore.\n\
             Quelle est la taille de la grille à ce moment, et la dernière valeur de chaque boucle ?"
        ),
    }
}
