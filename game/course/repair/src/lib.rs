//! Finds what is wrong with an answer, by looking for the smallest edits that make it pass, and marks it.
//!
//! ```text
//!  answer --notation--> a draft that runs --slips--> variants --probes--> one that is right
//!                              |                        |
//!                              +------------------------+--probes--> one that acts as a known mistake
//! ```
//!
//! The edits are general ones, and serve Rust and pseudocode alike. Students can read this crate, so
//! they know nothing of Life. The search is bounded by counts, which a usual answer meets long before the clock.

mod amount;
mod code;
mod deduction;
mod draft;
mod edit;
mod finding;
mod interpreted;
mod kind;
mod known;
mod marking;
mod notation;
mod pattern;
mod proposal;
mod refusal;
mod search;
mod shape;
mod signs;
mod slips;
mod tester;
#[cfg(test)]
mod tests;
mod token;

pub use deduction::Deduction;
pub use finding::{Change, Explanation, Finding};
pub use kind::slip_names;
pub use known::Known;
pub use marking::{Marking, mark, mark_every_step};
pub use proposal::UNEXPLAINED;
pub use search::Search;
pub use shape::shape;
