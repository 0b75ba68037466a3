//! Fast stepping, and recognising what a pattern does. `docs/faster.md` explains the ideas.
//!
//! A [`Universe`] picks its own method: a grid of bits for a world with edges, and HashLife for the
//! plane. Both do their arithmetic with the adders of `logic`.

mod bounded;
mod hashlife;
mod identify;
mod logic;
mod squares;
mod stop;
mod universe;

pub use identify::{Behaviour, Census, Identity, Object, identify};
pub use stop::{Stop, Watcher};
pub use universe::Universe;
