use chance::Generator;

use crate::pictures::Colour;

/// The eight cells around, as in Life: each is so far right, and so far down.
pub const MOORE: &[(isize, isize)] = &[
    (-1, -1),
    (0, -1),
    (1, -1),
    (-1, 0),
    (1, 0),
    (-1, 1),
    (0, 1),
    (1, 1),
];

/// A state's colour in red, green and blue, and the character that stands for it where there is no
/// colour.
pub type Look = (Colour, char);

/// A cellular automaton: a grid of cells, each in one of a few states, and one rule that is applied
/// to all cells at once, which looks only at a cell and its neighbours.
pub trait Automaton {
    type State: Copy + PartialEq + 'static;

    /// Every state. The cells outside the grid are in the first.
    const STATES: &[(Self::State, Look)];
    const NEIGHBOURHOOD: &[(isize, isize)];

    /// `neighbours` are in the order of the neighbourhood. A rule may use chance.
    fn next(
        &self,
        cell: Self::State,
        neighbours: &[Self::State],
        rng: &mut Generator,
    ) -> Self::State;
}

pub(super) fn palette<A: Automaton>() -> Vec<Colour> {
    A::STATES.iter().map(|(_, (colour, _))| *colour).collect()
}

/// Its index in the [`palette`].
pub(super) fn colour_of<A: Automaton>(state: A::State) -> u8 {
    let index = A::STATES.iter().position(|&(other, _)| other == state);
    index.unwrap_or(0) as u8
}
