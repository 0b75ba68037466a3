//! A case for `draw_game`: some stars, and the grid that has its live cells there.

use rand::RngExt;
use text::tr;

use crate::case::{Case, Trial, crops, cuts};
use crate::picture::{self, Point, Window, console_lines, frame_lines, points, side_by_side, titled};
use crate::{Call, Grid, Mistake, Outcome, Value, generator};

#[derive(Clone)]
pub(super) struct Drawing {
    pub size: Point,
    pub stars: Vec<Point>,
    /// Whether the blank space before the figure is left to a later check.
    may_move: bool,
}

impl Drawing {
    /// Stars that fall outside the grid are dropped.
    pub fn new(size: Point, stars: impl IntoIterator<Item = Point>) -> Self {
        Self { size, stars: stars.into_iter().filter(|&(x, y)| x < size.0 && y < size.1).collect(), may_move: false }
    }

    pub fn of(rows: &[&str]) -> Self {
        let grid = picture::grid(rows);
        let size = picture::size(&grid);
        Self::new(size, points(size).filter(|&(x, y)| grid[y][x]))
    }

    /// These rows inside a square with a dead border, to be drawn anywhere.
    pub fn figure(rows: &[&str]) -> Self {
        let Self { size, stars, .. } = Self::of(rows);
        let side = size.0.max(size.1) + 2;
        Self { size: (side, side), stars: stars.iter().map(|&(x, y)| (x + 1, y + 1)).collect(), may_move: true }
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

/// The same picture, moved up and left as far as it goes.
fn cornered(lines: &[String]) -> Vec<&str> {
    let indents = lines.iter().filter_map(|line| line.find(|character| character != ' '));
    let indent = indents.min().unwrap_or(0);
    lines.iter().skip_while(|line| line.is_empty()).map(|line| line.get(indent..).unwrap_or("")).collect()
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
        let Value::Text(text) = value else { return false };
        let (got, expected) = (console_lines(text), self.expected());
        let is_trimmed = || got.join("\n") == expected.join("\n").trim_start();
        got == expected || (self.may_move && (cornered(&got) == cornered(&expected) || is_trimmed()))
    }

    fn smaller(&self) -> Vec<Self> {
        let (width, height) = self.size;
        let with = |size, stars: Vec<Point>| Self { may_move: self.may_move, ..Self::new(size, stars) };
        let cropped = crops(self.size, |side, cut| cut < if side < 2 { width } else { height }).into_iter().map(
            |[left, right, top, bottom]| {
                let stars = self.stars.iter().filter_map(|&(x, y)| Some((x.checked_sub(left)?, y.checked_sub(top)?)));
                with((width - left - right, height - top - bottom), stars.collect())
            },
        );
        let fewer = cuts(self.stars.len().saturating_sub(2)).map(|cut| with(self.size, self.stars[cut..].to_vec()));
        cropped.chain(fewer).filter(|smaller| smaller.stars.is_empty() == self.stars.is_empty()).collect()
    }

    fn padded(&self, extra: usize) -> Option<Self> {
        Some(Self { size: (self.size.0 + extra, self.size.1 + extra), ..self.clone() })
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
