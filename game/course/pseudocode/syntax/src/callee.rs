//! What a call calls.

use crate::BuiltIn;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Callee {
    Own(usize),
    Lent {
        library: usize,
        function: usize,
        /// Whether the call leaves the grid out, and so means the global one.
        omits_grid: bool,
    },
    BuiltIn(BuiltIn),
}
