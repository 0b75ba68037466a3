use std::mem;

use chance::Generator;

use super::automaton::Automaton;
use crate::pictures::Picture;

/// In cells.
#[derive(Clone, Copy)]
pub struct Size {
    pub width: usize,
    pub height: usize,
}

/// The grid of any automaton.
#[derive(Clone)]
pub struct Board<State> {
    pub size: Size,
    /// A border of outside cells, as wide as the neighbourhood reaches, so that edges need no test.
    margin: usize,
    cells: Vec<State>,
    spare: Vec<State>,
    pub steps: u64,
    pub rng: Generator,
}

impl<State: Copy + PartialEq + 'static> Board<State> {
    /// `start` gives the state of each cell, in reading order.
    pub fn new<A: Automaton<State = State>>(
        size: Size,
        mut rng: Generator,
        mut start: impl FnMut(usize, usize, &mut Generator) -> State,
    ) -> Self {
        let margin = A::NEIGHBOURHOOD
            .iter()
            .map(|(dx, dy)| dx.unsigned_abs().max(dy.unsigned_abs()))
            .max()
            .unwrap_or(0);
        let stride = size.width + 2 * margin;
        let (outside, _) = A::STATES[0];
        let mut cells = vec![outside; stride * (size.height + 2 * margin)];
        for y in 0..size.height {
            for x in 0..size.width {
                cells[(y + margin) * stride + x + margin] = start(x, y, &mut rng);
            }
        }
        Self {
            size,
            margin,
            spare: cells.clone(),
            cells,
            steps: 0,
            rng,
        }
    }

    pub fn step<A: Automaton<State = State>>(&mut self, automaton: &A) {
        let stride = self.stride() as isize;
        let mut neighbours = vec![A::STATES[0].0; A::NEIGHBOURHOOD.len()];
        for y in 0..self.size.height {
            for at in self.index(0, y)..self.index(self.size.width, y) {
                for (neighbour, (dx, dy)) in neighbours.iter_mut().zip(A::NEIGHBOURHOOD) {
                    *neighbour = self.cells[at.wrapping_add_signed(dy * stride + dx)];
                }
                self.spare[at] = automaton.next(self.cells[at], &neighbours, &mut self.rng);
            }
        }
        mem::swap(&mut self.cells, &mut self.spare);
        self.steps += 1;
    }

    pub fn row(&self, y: usize) -> &[State] {
        &self.cells[self.index(0, y)..][..self.size.width]
    }

    pub fn row_mut(&mut self, y: usize) -> &mut [State] {
        let start = self.index(0, y);
        &mut self.cells[start..][..self.size.width]
    }

    pub fn rows(&self) -> impl Iterator<Item = &[State]> {
        (0..self.size.height).map(|y| self.row(y))
    }

    pub fn count(&self, state: State) -> usize {
        self.rows().flatten().filter(|&&cell| cell == state).count()
    }

    pub fn picture<A: Automaton<State = State>>(&self) -> Picture {
        let colour = |cell: &State| {
            let index = A::STATES.iter().position(|(state, _)| state == cell);
            index.unwrap_or(0) as u8
        };
        Picture {
            width: self.size.width,
            height: self.size.height,
            colours: self.rows().flatten().map(colour).collect(),
        }
    }

    fn stride(&self) -> usize {
        self.size.width + 2 * self.margin
    }

    fn index(&self, x: usize, y: usize) -> usize {
        (y + self.margin) * self.stride() + x + self.margin
    }
}
