use std::mem;

use chance::Generator;

use super::automaton::{Automaton, colour_of};
use crate::pictures::Picture;

/// In cells.
#[derive(Clone, Copy)]
pub struct Size {
    pub width: usize,
    pub height: usize,
}

/// A cell of a board. It sorts in reading order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub y: usize,
    pub x: usize,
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
            spare: Vec::new(),
            cells,
            steps: 0,
            rng,
        }
    }

    pub fn step<A: Automaton<State = State>>(&mut self, automaton: &A) {
        let mut neighbours = vec![A::STATES[0].0; A::NEIGHBOURHOOD.len()];
        self.spare.resize(self.cells.len(), A::STATES[0].0);
        for y in 0..self.size.height {
            for at in self.index(0, y)..self.index(self.size.width, y) {
                self.spare[at] = self.next(automaton, at, &mut neighbours);
            }
        }
        mem::swap(&mut self.cells, &mut self.spare);
        self.steps += 1;
    }

    /// A step in which no cell can change but those at `places`. It costs only what they do.
    pub fn step_at<A: Automaton<State = State>>(&mut self, automaton: &A, places: &[Place]) {
        let mut neighbours = vec![A::STATES[0].0; A::NEIGHBOURHOOD.len()];
        let mut changes = Vec::with_capacity(places.len());
        for place in places {
            let at = self.index(place.x, place.y);
            changes.push((at, self.next(automaton, at, &mut neighbours)));
        }
        for (at, state) in changes {
            self.cells[at] = state;
        }
        self.steps += 1;
    }

    /// `neighbours` is room to work in.
    #[inline]
    fn next<A: Automaton<State = State>>(
        &mut self,
        automaton: &A,
        at: usize,
        neighbours: &mut [State],
    ) -> State {
        let stride = self.stride() as isize;
        for (neighbour, (dx, dy)) in neighbours.iter_mut().zip(A::NEIGHBOURHOOD) {
            *neighbour = self.cells[at.wrapping_add_signed(dy * stride + dx)];
        }
        automaton.next(self.cells[at], neighbours, &mut self.rng)
    }

    /// `None` past an edge.
    pub fn beside(&self, place: Place, (dx, dy): (isize, isize)) -> Option<Place> {
        let x = place.x.checked_add_signed(dx)?;
        let y = place.y.checked_add_signed(dy)?;
        (x < self.size.width && y < self.size.height).then_some(Place { x, y })
    }

    pub fn at(&self, place: Place) -> State {
        self.cells[self.index(place.x, place.y)]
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
        let colour = |&cell: &State| colour_of::<A>(cell);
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
