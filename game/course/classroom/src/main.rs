//! The instructor's tool.

mod audit;
mod course;
mod handout;
mod progress;
mod settings;
mod weights;

use std::io;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Arg, ArgMatches, Command};
use text::{Language, Text, tr};

use self::course::Course;
use self::weights::Weights;

fn command() -> Command {
    let place = |name, shown: Text, help| cli::path(Arg::new(name).value_name(shown.get()).required(true).help(help));
    let file = |name, help| cli::path(cli::option(name, Text("FILE", "FICHIER").get(), help));
    let weights =
        file("weights", tr!("In place of game/course/weights.toml", "À la place de game/course/weights.toml"));
    let handout =
        Command::new("handout").about(tr!("Make the students' workspace", "Créer le dossier des étudiants")).args([
            place("folder", Text("DIR", "DOSSIER"), tr!("A new or empty folder", "Un dossier nouveau ou vide")),
            cli::language(tr!(
                "The language of all that students read",
                "La langue de tout ce que lisent les étudiants"
            )),
            cli::flag(
                "offline",
                tr!(
                    "Include the dependencies, for a lab with no network",
                    "Inclure les dépendances, pour une salle sans réseau"
                ),
            ),
            cli::flag("zip", tr!("Also write DIR.zip", "Écrire aussi DOSSIER.zip")),
            weights.clone(),
        ]);
    let audit = Command::new("audit")
        .about(tr!("Check the course after changing it", "Vérifier le cours après une modification"));
    Command::new("classroom")
        .bin_name("cargo classroom")
        .about(tr!("The instructor's tool.", "L'outil de l'enseignant."))
        .arg_required_else_help(true)
        .subcommands([handout, audit])
}

fn main() -> ExitCode {
    let matches = cli::parse(command());
    let Some((name, matches)) = matches.subcommand() else { return ExitCode::from(2) };
    let language = matches.try_get_one("lang").ok().flatten().copied().unwrap_or_else(Language::current);
    language.apply(|| match dispatch(name, matches) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => cli::refuse(error),
    })
}

/// Whether all went well.
fn dispatch(name: &str, matches: &ArgMatches) -> io::Result<bool> {
    let course = Course::find()?;
    let path = |name| matches.try_get_one::<PathBuf>(name).ok().flatten();
    let weights = || Weights::open(path("weights").unwrap_or(&course.path(Weights::FILE)));
    match name {
        "handout" => {
            let extras = handout::Extras { offline: matches.get_flag("offline"), zip: matches.get_flag("zip") };
            handout::write(&course, &weights()?, path("folder").expect("required"), extras).map(|()| true)
        }
        _ => audit::audit(&course, &weights()?),
    }
}
