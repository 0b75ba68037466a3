//! One row of cells, each generation drawn below the last, as a cone shell's lip leaves its
//! pattern.

use chance::Generator;
use rand::RngExt;
use ratatui::crossterm::event::KeyCode;
use text::{Text, tr};

use super::automaton::{Automaton, Look};
use super::board::{Board, Size};
use super::player::Show;
use crate::pictures::Picture;
use crate::terminal::KeyHint;

/// Bit n of the number is the next state of a cell that, between its neighbours, reads n in binary.
#[derive(Clone, Copy)]
pub struct Elementary(pub u8);

impl Elementary {
    /// The next state, as 0 or 1, for three cells that read as this number.
    fn gives(self, cells: u8) -> u8 {
        self.0 >> cells & 1
    }
}

impl Automaton for Elementary {
    type State = bool;

    const STATES: &[(bool, Look)] = &[
        (false, ([250, 240, 220], ' ')),
        (true, ([112, 58, 26], '#')),
    ];
    const NEIGHBOURHOOD: &[(isize, isize)] = &[(-1, 0), (1, 0)];

    fn next(&self, cell: bool, neighbours: &[bool], _: &mut Generator) -> bool {
        let left = u8::from(neighbours[0]);
        let right = u8::from(neighbours[1]);
        self.gives(4 * left + 2 * u8::from(cell) + right) == 1
    }
}

#[derive(Clone, Copy)]
pub enum FirstRow {
    OneCell,
    Random,
}

impl FirstRow {
    fn other(self) -> Self {
        match self {
            Self::OneCell => Self::Random,
            Self::Random => Self::OneCell,
        }
    }
}

pub struct Shell {
    pub rule: Elementary,
    first_row: FirstRow,
    /// Its rows so far, then blank ones.
    pub picture: Picture,
    /// Longer than the picture by one cell at each end for each row, so that its ends never show.
    lip: Board<bool>,
}

impl Shell {
    pub fn new(rule: Elementary, first_row: FirstRow, size: Size, rng: Generator) -> Self {
        let Size { width, height } = size;
        let lip_size = Size {
            width: width + 2 * height,
            height: 1,
        };
        let lip = Board::new::<Elementary>(lip_size, rng, |x, _, rng| match first_row {
            FirstRow::OneCell => x == height + width / 2,
            FirstRow::Random => rng.random(),
        });
        let picture = Picture::blank(width, height);
        let mut shell = Self {
            rule,
            first_row,
            picture,
            lip,
        };
        shell.draw_lip();
        shell
    }

    fn rows(&self) -> usize {
        self.lip.steps as usize + 1
    }

    fn draw_lip(&mut self) {
        let Picture { width, height, .. } = self.picture;
        let row = &mut self.picture.colours[self.lip.steps as usize * width..][..width];
        for (colour, &cell) in row.iter_mut().zip(&self.lip.row(0)[height..]) {
            *colour = cell.into();
        }
    }

    fn restart(&mut self, rule_change: i8, first_row: FirstRow) {
        let rule = Elementary(self.rule.0.wrapping_add_signed(rule_change));
        let Picture { width, height, .. } = self.picture;
        *self = Self::new(
            rule,
            first_row,
            Size { width, height },
            self.lip.rng.clone(),
        );
    }
}

impl Show for Shell {
    const KEYS: &[KeyHint] = &[
        (Text("← →", "← →"), Text("rule ±1", "règle ±1")),
        (Text("↑ ↓", "↑ ↓"), Text("rule ±10", "règle ±10")),
        (
            Text("a", "a"),
            Text("one cell or random", "une cellule ou au hasard"),
        ),
        (Text("r", "r"), Text("again", "recommencer")),
    ];

    fn picture(&self) -> Picture {
        self.picture.clone()
    }

    fn status(&self) -> String {
        let case = |cells| format!("{cells:03b}→{}", self.rule.gives(cells));
        let table = (0..8).rev().map(case).collect::<Vec<_>>().join(" ");
        let rule = self.rule.0;
        let row = self.rows();
        tr!(
            "Rule {rule}: {table} | row {row}",
            "Règle {rule} : {table} | ligne {row}"
        )
    }

    fn step(&mut self) {
        if self.rows() < self.picture.height {
            self.lip.step(&self.rule);
            self.draw_lip();
        }
    }

    fn press(&mut self, key: KeyCode) {
        match key {
            KeyCode::Left => self.restart(-1, self.first_row),
            KeyCode::Right => self.restart(1, self.first_row),
            KeyCode::Down => self.restart(-10, self.first_row),
            KeyCode::Up => self.restart(10, self.first_row),
            KeyCode::Char('a') => self.restart(0, self.first_row.other()),
            KeyCode::Char('r') => self.restart(0, self.first_row),
            _ => {}
        }
    }
}
