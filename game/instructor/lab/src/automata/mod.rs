//! Life is one of a family.

mod automaton;
mod blaze;
mod board;
mod elementary;
pub mod fire;
mod forest;
mod painter;
mod player;
pub mod shell;
mod weather;

pub use self::automaton::{Automaton, Look, MOORE};
pub use self::player::watch;
