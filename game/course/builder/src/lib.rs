//! Compiles one answer alone, into a program that the checks can call.
//!
//! Cargo builds `harness` and `rand` once. After that an answer costs two small `rustc` calls, and
//! nothing of the student's but `src/lib.rs` takes part.

mod compile;
mod toolchain;
mod workspace;

pub use compile::{BuildError, Launcher, Library, Program, Unconfined};
pub use toolchain::{Toolchain, output_of};
pub use workspace::Workspace;
