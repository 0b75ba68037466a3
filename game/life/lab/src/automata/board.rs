use super::{Automaton, Generator};
use crate::pictures::Picture;

/// The grid of any automaton.
#[derive(Clone)]
pub struct Board<State> {
    pub width: usize,
    pub height: usize,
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
        width: usize,
        height: usize,
        mut rng: Generator,
        mut start: impl FnMut(usize, usize, &mut Generator) -> State,
    ) -> Self {
        let margin =
            A::NEIGHBOURHOOD.iter().map(|(dx, dy)| dx.unsigned_abs().max(dy.unsigned_abs())).max().unwrap_or(0);
        let mut cells = vec![A::STATES[0].0; (width + 2 * margin) * (height + 2 * margin)];
        for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
            cells[(y + margin) * (width + 2 * margin) + x + margin] = start(x, y, &mut rng);
        }
        Self { width, height, margin, spare: cells.clone(), cells, steps: 0, rng }
    }

    pub fn step<A: Automaton<State = State>>(&mut self, automaton: &A) {
        let stride = (self.width + 2 * self.margin) as isize;
        let mut neighbours = vec![A::STATES[0].0; A::NEIGHBOURHOOD.len()];
        for y in 0..self.height {
            for at in self.index(0, y)..self.index(self.width, y) {
                for (neighbour, (dx, dy)) in neighbours.iter_mut().zip(A::NEIGHBOURHOOD) {
                    *neighbour = self.cells[at.wrapping_add_signed(dy * stride + dx)];
                }
                self.spare[at] = automaton.next(self.cells[at], &neighbours, &mut self.rng);
            }
        }
        std::mem::swap(&mut self.cells, &mut self.spare);
        self.steps += 1;
    }

    pub fn row(&self, y: usize) -> &[State] {
        &self.cells[self.index(0, y)..][..self.width]
    }

    pub fn row_mut(&mut self, y: usize) -> &mut [State] {
        let start = self.index(0, y);
        &mut self.cells[start..][..self.width]
    }

    pub fn count(&self, state: State) -> usize {
        (0..self.height).map(|y| self.row(y).iter().filter(|&&cell| cell == state).count()).sum()
    }

    pub fn picture<A: Automaton<State = State>>(&self) -> Picture {
        let colour = |cell: &State| A::STATES.iter().position(|(state, _)| state == cell).unwrap_or(0) as u8;
        Picture {
            width: self.width,
            height: self.height,
            colours: (0..self.height).flat_map(|y| self.row(y)).map(colour).collect(),
        }
    }

    fn index(&self, x: usize, y: usize) -> usize {
        (y + self.margin) * (self.width + 2 * self.margin) + x + self.margin
    }
}
