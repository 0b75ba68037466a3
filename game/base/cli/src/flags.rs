//! clap, made to speak French as well.

use std::error::Error as _;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, ArgMatches, Command};
use text::{Language, Text, tr};

/// `--name`, which is on or off.
pub fn flag(name: &'static str, help: String) -> Arg {
    Arg::new(name).long(name).action(ArgAction::SetTrue).help(help)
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
    option(name, "N", help).allow_negative_numbers(true).value_parser(move |typed: &str| {
        let (low, high) = (range.start(), range.end());
        let value = typed.trim().parse().ok().filter(|value| range.contains(value));
        value
            .ok_or_else(|| tr!("give a whole number from {low} to {high}", "donnez un nombre entier de {low} à {high}"))
    })
}

/// `--name VALUE`, a number that may have decimals, after a dot or a comma.
pub fn decimal(name: &'static str, value: &'static str, range: RangeInclusive<f64>, help: String) -> Arg {
    option(name, value, help).allow_negative_numbers(true).value_parser(move |typed: &str| {
        let (low, high) = (range.start(), range.end());
        let value = typed.trim().replace(',', ".").parse::<f64>().ok().filter(|value| range.contains(value));
        value.ok_or_else(|| tr!("give a number from {low} to {high}", "donnez un nombre de {low} à {high}"))
    })
}

/// Makes an argument take a path.
pub fn path(argument: Arg) -> Arg {
    argument.value_parser(clap::value_parser!(std::path::PathBuf))
}

/// `--lang en|fr`, which gives a [`Language`].
pub fn language(help: String) -> Arg {
    option("lang", "en|fr", help)
        .value_parser(|code: &str| Language::from_code(code).ok_or_else(|| tr!("give en or fr", "donnez en ou fr")))
}

/// Reads the command line. Wrong usage exits with 2.
pub fn parse(command: Command) -> ArgMatches {
    let version = flag("version", tr!("Show the version", "Afficher la version")).short('V').action(ArgAction::Version);
    let command = command.version(env!("CARGO_PKG_VERSION")).disable_version_flag(true).arg(version);
    translated(command).try_get_matches().unwrap_or_else(|error| {
        if !error.use_stderr() {
            crate::print(&error.to_string());
            std::process::exit(0);
        }
        let french = (Language::current() == Language::French).then(|| in_french(&error)).flatten();
        crate::note(french.unwrap_or_else(|| error.to_string()).trim_end());
        std::process::exit(2)
    })
}

fn translated(command: Command) -> Command {
    let help = flag("help", tr!("Show this help", "Afficher cette aide")).short('h').action(ArgAction::Help);
    command
        .disable_help_flag(true)
        .disable_help_subcommand(true)
        .arg(help)
        .help_template(format!("{{about}}\n\n{} {{usage}}\n\n{{all-args}}", Text("Usage:", "Utilisation :")))
        .subcommand_help_heading(Text("Commands", "Commandes").get())
        .subcommand_value_name(Text("COMMAND", "COMMANDE").get())
        .mut_subcommands(translated)
}

fn in_french(error: &clap::Error) -> Option<String> {
    let about = |kind| error.get(kind).map(ToString::to_string).filter(|text| !text.is_empty());
    let argument = about(ContextKind::InvalidArg).unwrap_or_default();
    let cause = match error.kind() {
        ErrorKind::UnknownArgument => format!("« {argument} » n'est pas attendu ici"),
        ErrorKind::InvalidSubcommand => {
            format!("la commande « {} » n'existe pas", about(ContextKind::InvalidSubcommand)?)
        }
        ErrorKind::MissingRequiredArgument => format!("il manque {argument}"),
        ErrorKind::ArgumentConflict => match about(ContextKind::PriorArg) {
            Some(prior) if prior != argument => format!("« {argument} » ne va pas avec « {prior} »"),
            _ => format!("« {argument} » est en trop"),
        },
        ErrorKind::InvalidValue | ErrorKind::ValueValidation | ErrorKind::TooManyValues => {
            let choices = about(ContextKind::ValidValue).map(|choices| format!("choisissez parmi {choices}"));
            let remedy = error.source().map(ToString::to_string).or(choices);
            let remedy = remedy.map(|remedy| format!(" : {remedy}")).unwrap_or_default();
            match about(ContextKind::InvalidValue) {
                Some(value) => format!("« {value} » ne convient pas pour {argument}{remedy}"),
                None => format!("il manque la valeur de {argument}{remedy}"),
            }
        }
        _ => return None,
    };
    let suggested = [ContextKind::SuggestedArg, ContextKind::SuggestedSubcommand].into_iter().find_map(about);
    let tip = suggested.map(|name| format!("\nVouliez-vous écrire « {name} » ?")).unwrap_or_default();
    Some(format!("erreur : {cause}{tip}\n\nPour en savoir plus, ajoutez --help."))
}
