//! Finds what is wrong with an answer, by looking for the smallest edits that make it pass.
//!
//! ```text
//!  answer --notation--> a draft that runs --slips--> variants --probes--> one that is right
//!                              |                        |
//!                              +------------------------+--probes--> one that acts as a known mistake
//! ```
//!
//! The edits are general ones, and serve Rust and pseudocode alike. Students can read this crate, so
//! they know nothing of Life, and the known mistakes are brought by the caller. The search is bounded
//! by counts, never by the clock: it finds the same thing on any machine.

mod amount;
mod code;
mod draft;
mod edit;
mod finding;
mod kind;
mod known;
mod notation;
mod pattern;
mod search;
mod shape;
mod slips;
mod tester;
#[cfg(test)]
mod tests;

pub use amount::{amount_written, names_its_parameters};
pub use finding::{Change, Explanation, Finding, Gravity};
pub use kind::slip_names;
pub use known::Known;
pub use search::Search;
pub use shape::shape;
