//! The lab as its user runs it.

mod automata;
mod commands;
#[cfg(target_os = "linux")]
mod screen;
