//! A lab with no interpreter, in which nobody has any pseudocode.

use std::process::ExitCode;

use anyhow::Result;
use checks::{Exercise, Source, Work, Workspace};
use clap::Subcommand;

#[derive(Subcommand)]
pub enum Command {}

impl Command {
    pub fn run(self, _: &Workspace, _: impl Fn(Option<Exercise>) -> Exercise) -> Result<ExitCode> {
        match self {}
    }
}

pub fn step_through(_: &Workspace, _: Exercise) -> Result<ExitCode> {
    Ok(ExitCode::SUCCESS)
}

pub fn defines(_: &Source, _: Exercise) -> bool {
    false
}

pub fn orders_that_differ(_: &Work, _: &[Exercise]) -> Option<String> {
    None
}

pub fn with_rust_name(_: &str, _: &Work, _: Exercise) -> Option<String> {
    None
}

pub fn is_translated(_: &str) -> bool {
    false
}
