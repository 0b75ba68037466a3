//! The lab as its user runs it.

mod automata;
mod commands;
mod golly;
mod pages;
mod program;
#[cfg(target_os = "linux")]
mod screen;
#[cfg(target_os = "linux")]
mod terminal;
