//! The instructor's tool. Grading is tested in this process, and the commands around it as their user runs them.

mod added_exercise;
mod decisions;
mod drop_in;
mod explained;
mod failures;
mod fixtures;
mod game;
mod handout;
mod intake;
#[cfg(target_os = "linux")]
mod interrupted;
#[cfg(target_os = "linux")]
mod linking;
#[cfg(target_os = "linux")]
mod machines;
mod marks;
mod moodle;
mod mutants;
mod one_mark;
mod own_files;
mod own_marks;
mod pages;
mod play;
mod results;
#[cfg(target_os = "linux")]
mod review;
mod roster;
mod shared_target;
mod stale_bytes;
mod stored;
#[cfg(target_os = "linux")]
mod strace;
mod student;
mod subjects;
mod term;
#[cfg(target_os = "linux")]
mod untrusted;
