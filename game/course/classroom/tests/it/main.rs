//! The instructor's tool as its user runs it.

mod fixtures;
mod handout;
mod intake;
mod marks;
mod play;
mod results;
#[cfg(target_os = "linux")]
mod untrusted;
