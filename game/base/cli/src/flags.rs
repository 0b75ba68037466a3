//! Arguments for a command that is built by hand. The game's is, so that a first `cargo run` does not
//! wait for clap's derive to compile.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::str::FromStr;

use clap::{Arg, ArgAction};

use crate::values::whole_in;

/// `--name`, which is on or off.
pub fn flag(name: &'static str, help: String) -> Arg {
    Arg::new(name)
        .long(name)
        .action(ArgAction::SetTrue)
        .help(help)
}

/// `--name VALUE`.
pub fn option(name: &'static str, value: &'static str, help: String) -> Arg {
    Arg::new(name).long(name).value_name(value).help(help)
}

/// `--name N`, refused outside `range`.
pub fn number<T>(name: &'static str, range: RangeInclusive<T>, help: String) -> Arg
where
    T: FromStr + PartialOrd + Display + Clone + Send + Sync + 'static,
{
    option(name, "N", help)
        .allow_negative_numbers(true)
        .value_parser(whole_in(range))
}

/// Makes an argument take a path.
pub fn path(argument: Arg) -> Arg {
    argument.value_parser(clap::value_parser!(PathBuf))
}
