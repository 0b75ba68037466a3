//! The instructor's tool as its user runs it.

mod drop_in;
mod explained;
mod failures;
mod fixtures;
mod game;
mod handout;
mod intake;
#[cfg(target_os = "linux")]
mod linking;
mod marks;
mod mutants;
mod pages;
mod play;
mod released;
mod results;
mod student;
mod term;
#[cfg(target_os = "linux")]
mod untrusted;
