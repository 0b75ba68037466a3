//! The instructor's tool as its user runs it.

mod fixtures;
mod handout;
