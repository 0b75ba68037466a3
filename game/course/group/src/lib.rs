//! A group's lab, as both the coach and the grader handle it: the stubs that it starts from, the record of who
//! did what, the zip that it travels in, the verdicts already reached on it, and its game.

pub mod archive;
mod cache;
mod game;
mod record;
mod stubs;

pub use cache::Cache;
pub use game::Game;
pub use record::{Record, Student};
pub use stubs::Stubs;
