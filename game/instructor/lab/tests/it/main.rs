//! The lab as its user runs it.

mod automata;
mod commands;
mod golly;
#[cfg(unix)]
mod install;
mod output;
mod pages;
mod pictures;
mod program;
#[cfg(target_os = "linux")]
mod projector;
#[cfg(target_os = "linux")]
#[path = "../../../../course/coach/tests/it/pty.rs"]
mod pty;
#[cfg(target_os = "linux")]
mod screen;
mod stored;
#[cfg(target_os = "linux")]
mod terminal;
