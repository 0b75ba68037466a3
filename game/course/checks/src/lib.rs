//! The cases, verdicts and diagnoses of each exercise.
//!
//! ```text
//!  tests/cases.txt --> Check --+
//!                              +--> Judge::assess --> Assessment
//!  Work --Runner--> Callee ---+
//! ```
//!
//! A [`Check`] is drawn once and judges any [`Callee`], from returned values alone. The results of its
//! sweeps come from `model`, and a mistake is named by the deviation with which that gives the same values.

mod assessment;
mod callee;
mod cargo_test;
mod case;
mod cases;
mod child;
pub mod clock;
mod code;
mod diagnosis;
mod draw_game;
mod exercise;
mod expected;
mod failure;
mod file_error;
mod fit;
mod generate_grid;
mod grow;
mod hints;
mod illustration;
mod input;
pub mod interpreted;
mod judge;
mod mistake;
mod neighbourhood;
mod neighbours;
mod parallel;
mod passages;
mod picture;
mod probes;
mod rules;
mod run;
pub mod rust_tokens;
mod shrink;
mod signature;
mod source;
mod status;
mod step;
mod subject;
mod table;
mod toml_file;
mod topic;
mod weights;
mod window;
mod words;
mod work;
mod workspace;

pub use assessment::{Assessment, Standing, Verdict};
pub use callee::{Callee, Crash, Fault, Outcome};
pub use cargo_test::{Marked, stop_if_endless, test_exercise, test_workspace};
pub use cases::{Cases, Check};
pub use child::{Child, Stopwatch};
pub use exercise::steps;
pub use failure::{Difference, Failure};
pub use file_error::FileError;
pub use fit::Effort;
pub use harness::{Call, Grid, Linked, Value, generator};
pub use interpreted::Pseudocode;
pub use judge::{BuildError, Judge, Runner};
pub use mistake::{Gravity, Mistake, Row};
pub use parallel::in_parallel;
pub use passages::Passages;
pub use picture::{frame, frame_grid, grid, read_grid, side_by_side};
pub use probes::{Probes, Readings};
pub use rules::{TheModel, for_the_subject, right_model, rules};
pub use source::Source;
pub use status::Status;
pub use step::Step;
pub use subject::{Subject, name_counts};
pub use table::Exercise;
pub use toml_file::TomlFile;
pub use weights::{Weights, round_points, show_points};
pub use work::Work;
pub use workspace::{AS_GIVEN, Workspace};
