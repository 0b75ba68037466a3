//! The cases, verdicts and diagnoses of each exercise.
//!
//! A [`Check`] is written once and judges any [`Subject`], from returned values alone.
//!
//! Students can read this crate, so it holds no working algorithm: a case is built around its
//! answer or has it stored, and a mistake is recognised by its symptoms.

mod cargo_test;
mod case;
mod child;
mod draw_game;
mod exercise;
mod failure;
mod generate_grid;
mod grow;
mod interpreted;
mod neighbourhood;
mod neighbours;
mod picture;
mod report;
mod subject;

pub use cargo_test::Answer;
pub use child::Child;
pub use exercise::{Check, Exercise, Step, steps};
pub use failure::{Failure, Mistake};
pub use harness::{Call, Grid, Value, generator};
pub use interpreted::Pseudocode;
pub use picture::{frame, frame_counts, frame_generations, frame_grid, grid};
pub use report::{PUBLIC_SEED, Report, Verdict, waits_for_neighbours};
pub use subject::{Crash, Fault, Outcome, Subject};
