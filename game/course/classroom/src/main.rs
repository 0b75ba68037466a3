//! The instructor's tool.

mod audit;
mod confine;
mod course;
mod grade;
mod handout;
mod intake;
mod play;
mod progress;
mod settings;
mod weights;
mod workshop;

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
    let unconfined = cli::flag(
        "unconfined",
        tr!(
            "Run submitted code even where it cannot be confined",
            "Exécuter le code rendu même là où il ne peut pas être confiné"
        ),
    );
    let grade = Command::new("grade")
        .about(tr!("Grade a submission or a whole class", "Noter un rendu ou toute une classe"))
        .args([
            place(
                "submissions",
                Text("SUBMISSIONS", "RENDUS"),
                tr!(
                    "One submission, a folder of them, or Moodle's zip",
                    "Un rendu, un dossier de rendus, ou le zip de Moodle"
                ),
            ),
            cli::path(cli::option(
                "out",
                Text("DIR", "DOSSIER").get(),
                tr!("Where the results go", "Où écrire les résultats"),
            ))
            .required(true),
            cli::language(tr!("The language of the results", "La langue des résultats")),
            file(
                "worksheet",
                tr!("Moodle's grading worksheet, to fill in", "Le formulaire d'évaluation de Moodle, à remplir"),
            ),
            weights,
            unconfined.clone(),
        ]);
    let play = Command::new("play")
        .about(tr!("Play a group's own game", "Lancer le jeu d'un groupe"))
        .arg(place(
            "submissions",
            Text("SUBMISSION", "RENDU"),
            tr!("A group's folder or zip", "Le dossier ou le zip d'un groupe"),
        ))
        .arg(cli::option(
            "name",
            Text("NAME", "NOM").get(),
            tr!("Which one, among a whole class's submissions", "Lequel, parmi les rendus de toute une classe"),
        ))
        .args(console::Options::flags())
        .arg(unconfined);
    let audit = Command::new("audit")
        .about(tr!("Check the course after changing it", "Vérifier le cours après une modification"));
    Command::new("classroom")
        .bin_name("cargo classroom")
        .about(tr!("The instructor's tool.", "L'outil de l'enseignant."))
        .arg_required_else_help(true)
        .subcommands([handout, grade, play, audit])
}

fn main() -> ExitCode {
    confine::become_child_if_asked();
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
        "grade" => {
            let (submissions, out) = (path("submissions").expect("required"), path("out").expect("required"));
            let job = grade::Job {
                submissions,
                out,
                worksheet: path("worksheet").map(PathBuf::as_path),
                may_be_unconfined: matches.get_flag("unconfined"),
            };
            grade::grade(&course, &weights()?, &job)
        }
        "play" => {
            let name = matches.get_one::<String>("name").map(String::as_str);
            let options = console::Options::read(matches);
            play::play(&course, path("submissions").expect("required"), name, options, matches.get_flag("unconfined"))
        }
        _ => audit::audit(&course, &weights()?),
    }
}
