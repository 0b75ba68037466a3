//! Compiles one answer alone, into a program that the checks can call.
//!
//! Cargo builds `harness` and `rand` once. After that an answer costs two small `rustc` calls, and
//! nothing of the student's takes part but `src/lib.rs` and its modules.

mod compile;
mod compiler;
mod complaint;
mod diagnostic;
mod launcher;
mod lessons;
mod reads;
mod refusal;
mod remarks;
mod toolchain;
mod variants;

pub use checks::{BuildError, Workspace};
pub use compile::{Library, Program};
pub use compiler::Compiler;
pub use complaint::{Complaint, Replacement};
pub use launcher::{Launcher, Unconfined};
pub use lessons::every_lesson;
pub use remarks::Remarks;
pub use toolchain::{LINKER, Toolchain, output_of};
pub use variants::Variants;
