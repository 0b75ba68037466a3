//! Brian's Brain. Run it with: cargo automaton brians-brain

use lab::{Automaton, Generator, Look, MOORE, watch};
use rand::RngExt;

#[derive(Clone, Copy, PartialEq)]
enum Cell {
    Ready,
    Firing,
    Resting,
}

struct BriansBrain;

impl Automaton for BriansBrain {
    type State = Cell;

    const STATES: &[(Cell, Look)] = &[
        (Cell::Ready, ([0, 0, 0], ' ')),
        (Cell::Firing, ([255, 255, 255], '#')),
        (Cell::Resting, ([40, 90, 255], '.')),
    ];
    const NEIGHBOURHOOD: &[(isize, isize)] = MOORE;

    fn next(&self, cell: Cell, neighbours: &[Cell], _: &mut Generator) -> Cell {
        let firing = neighbours
            .iter()
            .filter(|&&other| other == Cell::Firing)
            .count();
        match cell {
            Cell::Ready if firing == 2 => Cell::Firing,
            Cell::Firing => Cell::Resting,
            _ => Cell::Ready,
        }
    }
}

fn main() {
    watch(BriansBrain, |rng| {
        if rng.random_bool(0.2) {
            Cell::Firing
        } else {
            Cell::Ready
        }
    });
}
