//! A case for `draw_game`: some stars, and the grid that has its live cells there.

use rand::RngExt;
use text::tr;

use crate::case::{Case, Trial, cuts};
use crate::picture::{self, Point, Window, console_lines, frame_lines, points, side_by_side, titled};
use crate::{Call, Grid, Mistake, Outcome, Value, generator};

#[derive(Clone)]
pub(super) struct Drawing {
    pub size: Point,
    pub stars: Vec<Point>,
}

impl Drawing {
    /// Stars that fall outside the grid are dropped.
    pub fn new(size: Point, stars: impl IntoIterator<Item = Point>) -> Self {
        Self { size, stars: stars.into_iter().filter(|&(x, y)| x < size.0 && y < size.1).collect() }
    }

    pub fn of(rows: &[&str]) -> Self {
        let grid = picture::grid(rows);
        let size = picture::size(&grid);
        Self::new(size, points(size).filter(|&(x, y)| grid[y][x]))
    }

    /// A full grid, one with only its last cell, and a random one.
    pub fn samples(size: Point, seed: u64) -> [Self; 3] {
        let mut rng = generator(seed);
        let random = Self::new(size, points(size).filter(|_| rng.random()));
        [Self::new(size, points(size)), Self::new(size, points(size).last()), random]
    }

    /// The lines that a console must show.
    pub fn expected(&self) -> Vec<String> {
        let mut canvas = vec![vec![b' '; 2 * self.size.0]; self.size.1];
        for &(x, y) in &self.stars {
            canvas[y][2 * x] = b'*';
        }
        console_lines(&String::from_utf8_lossy(&canvas.join(&b'\n')))
    }

    fn grid(&self) -> Grid {
        let mut grid = vec![vec![false; self.size.0]; self.size.1];
        for &(x, y) in &self.stars {
            grid[y][x] = true;
        }
        grid
    }
}

pub(super) fn drawn(outcome: &Outcome) -> Option<Vec<String>> {
    match &outcome.result {
        Ok(Value::Text(text)) => Some(console_lines(text)),
        _ => None,
    }
}

/// The first cell where two pictures differ.
fn first_difference(one: &[String], other: &[String]) -> Option<Point> {
    let line = |lines: &[String], y: usize| lines.get(y).map_or(Vec::new(), |line| line.chars().collect());
    (0..one.len().max(other.len())).find_map(|y| {
        let (one, other) = (line(one, y), line(other, y));
        let shown = |line: &[char], column: usize| line.get(column).copied().unwrap_or(' ');
        let column = (0..one.len().max(other.len())).find(|&column| shown(&one, column) != shown(&other, column))?;
        Some((column / 2, y))
    })
}

impl Case for Drawing {
    fn call(&self) -> Call {
        Call::DrawGame(self.grid())
    }

    fn accepts(&self, value: &Value) -> bool {
        matches!(value, Value::Text(text) if console_lines(text) == self.expected())
    }

    fn smaller(&self) -> Vec<Self> {
        let (width, height) = self.size;
        let sizes: Vec<Point> = if width == height {
            cuts(width - 1).map(|cut| (width - cut, height - cut)).collect()
        } else {
            cuts(width - 1)
                .map(|cut| (width - cut, height))
                .chain(cuts(height - 1).map(|cut| (width, height - cut)))
                .collect()
        };
        let cropped = sizes.into_iter().map(|size| Self::new(size, self.stars.iter().copied()));
        let fewer =
            cuts(self.stars.len().saturating_sub(2)).map(|cut| Self::new(self.size, self.stars[cut..].iter().copied()));
        cropped.chain(fewer).collect()
    }

    fn picture(&self, outcome: &Outcome) -> String {
        let (expected, got) = (self.expected(), drawn(outcome));
        let difference = got.as_ref().and_then(|got| first_difference(&expected, got));
        let window = Window::new(self.size, difference.map(|(x, y)| (x.min(self.size.0 - 1), y.min(self.size.1 - 1))));
        // A little beyond the window, where a wrong picture may have spilt over.
        let framed = |lines: &[String]| {
            let part = |y: usize| {
                lines
                    .get(y)
                    .map_or(String::new(), |line| line.chars().skip(2 * window.columns.start).take(23).collect())
            };
            let end = window.rows.end.max(lines.len().min(window.rows.end + 3));
            frame_lines(&(window.rows.start..end).map(part).collect::<Vec<_>>(), 2 * window.columns.len() - 1)
        };
        let got = match &outcome.result {
            Err(fault) => vec![String::new(), fault.in_brief().to_string()],
            Ok(_) => framed(&got.unwrap_or_default()),
        };
        let panels = [
            titled(tr!("  grid", "  grille"), window.cells_with_axes(&self.grid())),
            titled(tr!("expected", "attendu"), framed(&expected)),
            titled(tr!("got", "obtenu"), got),
        ];
        side_by_side(&panels, 4) + &window.caption()
    }

    fn diagnose(&self, outcome: &Outcome, trial: &Trial) -> Option<Mistake> {
        super::diagnose::diagnose(self, outcome, trial)
    }
}
