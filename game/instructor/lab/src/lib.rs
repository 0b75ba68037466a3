//! Life and other cellular automata, for the projector.
//!
//! To add an automaton of your own, implement [`Automaton`] and give it to [`watch`].
//! `examples/brians-brain.rs` does that in thirty lines.

mod automata;
mod command_line;
mod describe;
mod explorer;
mod flags;
mod identify;
mod json;
mod output;
mod pictures;
mod progress;
mod run;
mod terminal;
mod view;

pub use automata::{Automaton, Look, MOORE, watch};
pub use chance::Generator;
#[doc(hidden)]
pub use {command_line::main, explorer::Offscreen};
