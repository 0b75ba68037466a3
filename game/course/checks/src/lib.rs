//! The cases, verdicts and diagnoses of each exercise.
//!
//! ```text
//!  tests/cases.txt --> Check --+
//!                              +--> Judge::assess --> Assessment
//!  Work --Runner--> Subject ---+
//! ```
//!
//! A [`Check`] is drawn once and judges any [`Subject`], from returned values alone.
//!
//! Students can read this crate, so it holds no working algorithm: a case is built around its
//! answer or has it stored, and a mistake is recognised by its symptoms.

mod assessment;
mod cargo_test;
mod case;
mod cases;
mod child;
pub mod clock;
mod constant;
mod conventions;
mod crop;
mod draw_game;
mod exercise;
mod failure;
mod file_error;
mod generate_grid;
mod grow;
mod hints;
mod interpreted;
mod judge;
mod neighbourhood;
mod neighbours;
mod parallel;
mod picture;
mod probes;
mod report;
pub mod rust_tokens;
mod signature;
mod size_mistake;
mod source;
mod status;
mod step;
mod subject;
mod table;
mod toml_file;
mod topic;
mod trial;
mod weights;
mod window;
mod work;
mod workspace;

pub use assessment::{Assessment, Standing};
pub use cargo_test::{stop_if_endless, test_exercise, test_workspace};
pub use cases::{Cases, Check};
pub use child::{Child, Stopwatch};
pub use conventions::IndexOrder;
pub use exercise::steps;
pub use failure::{Difference, Failure, Mistake};
pub use file_error::FileError;
pub use harness::{Call, Grid, Linked, Value, generator};
pub use interpreted::Pseudocode;
pub use judge::{BuildError, Judge, Runner};
pub use parallel::in_parallel;
pub use picture::{frame, frame_grid, grid, read_grid};
pub use probes::{Probes, Readings};
pub use report::{Report, Verdict};
pub use source::Source;
pub use status::Status;
pub use step::Step;
pub use subject::{Crash, Fault, Outcome, Subject};
pub use table::Exercise;
pub use toml_file::TomlFile;
pub use trial::PUBLIC_SEED;
pub use weights::{Weights, round_points, show_points};
pub use work::Work;
pub use workspace::Workspace;
