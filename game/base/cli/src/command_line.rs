//! clap, made to speak French as well.

use std::error::Error as _;
use std::process::exit;

use clap::error::{ContextKind, ErrorKind};
use clap::{ArgAction, ArgMatches, Command};
use text::{Language, Text, note, print, tr};

use crate::flags::flag;

const WRONG_USAGE: i32 = 2;

/// Reads the command line into a struct that derives `Parser`. Wrong usage exits with 2.
pub fn arguments<T: clap::Parser>() -> T {
    T::from_arg_matches(&parse(T::command())).unwrap_or_else(|error| stop(&error))
}

/// Reads the command line. Wrong usage exits with 2.
pub fn parse(command: Command) -> ArgMatches {
    let version = flag("version", tr!("Show the version", "Afficher la version"))
        .short('V')
        .action(ArgAction::Version);
    let command = command
        .version(env!("CARGO_PKG_VERSION"))
        .disable_version_flag(true)
        .arg(version);
    translated(command)
        .try_get_matches()
        .unwrap_or_else(|error| stop(&error))
}

/// What `--help` prints.
pub fn help<T: clap::CommandFactory>() -> String {
    translated(T::command()).render_help().to_string()
}

fn stop(error: &clap::Error) -> ! {
    // To clap, --help and --version are errors too.
    if !error.use_stderr() {
        print(&error.to_string());
        exit(0);
    }
    let french = match Language::current() {
        Language::French => in_french(error),
        Language::English => None,
    };
    note(french.unwrap_or_else(|| error.to_string()).trim_end());
    exit(WRONG_USAGE)
}

fn translated(command: Command) -> Command {
    let help = flag("help", tr!("Show this help", "Afficher cette aide"))
        .short('h')
        .action(ArgAction::Help);
    let usage = Text("Usage:", "Utilisation :");
    command
        .disable_help_flag(true)
        .disable_help_subcommand(true)
        .arg(help)
        .help_template(format!("{{about}}\n\n{usage} {{usage}}\n\n{{all-args}}"))
        .subcommand_help_heading(Text("Commands", "Commandes").get())
        .subcommand_value_name(Text("COMMAND", "COMMANDE").get())
        .mut_subcommands(translated)
}

/// The error in French, or `None` for the kinds of error that our commands do not give.
fn in_french(error: &clap::Error) -> Option<String> {
    let argument = detail(error, ContextKind::InvalidArg).unwrap_or_default();
    let cause = match error.kind() {
        ErrorKind::UnknownArgument => format!("« {argument} » n'est pas attendu ici"),
        ErrorKind::InvalidSubcommand => {
            let command = detail(error, ContextKind::InvalidSubcommand)?;
            format!("la commande « {command} » n'existe pas")
        }
        ErrorKind::MissingRequiredArgument => format!("il manque {argument}"),
        ErrorKind::ArgumentConflict => match detail(error, ContextKind::PriorArg) {
            Some(prior) if prior != argument => {
                format!("« {argument} » ne va pas avec « {prior} »")
            }
            _ => format!("« {argument} » est en trop"),
        },
        ErrorKind::InvalidValue | ErrorKind::ValueValidation | ErrorKind::TooManyValues => {
            bad_value(error, &argument)
        }
        _ => return None,
    };
    let suggested = detail(error, ContextKind::SuggestedArg)
        .or(detail(error, ContextKind::SuggestedSubcommand));
    let tip = match suggested {
        Some(name) => format!("\nVouliez-vous écrire « {name} » ?"),
        None => String::new(),
    };
    Some(format!(
        "erreur : {cause}{tip}\n\nPour en savoir plus, ajoutez --help."
    ))
}

fn bad_value(error: &clap::Error, argument: &str) -> String {
    let remedy = match (error.source(), detail(error, ContextKind::ValidValue)) {
        (Some(refusal), _) => format!(" : {refusal}"),
        (None, Some(choices)) => format!(" : choisissez parmi {choices}"),
        (None, None) => String::new(),
    };
    match detail(error, ContextKind::InvalidValue) {
        Some(value) => format!("« {value} » ne convient pas pour {argument}{remedy}"),
        None => format!("il manque la valeur de {argument}{remedy}"),
    }
}

fn detail(error: &clap::Error, kind: ContextKind) -> Option<String> {
    error
        .get(kind)
        .map(ToString::to_string)
        .filter(|text| !text.is_empty())
}
