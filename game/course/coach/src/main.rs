//! The student's tool: where you stand, and what to do next.

mod memory;
mod progress;
mod screen;
mod submit;
mod trace;

use std::io;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use builder::Workspace;
use checks::Exercise;
use clap::{Arg, ArgAction, ArgMatches, Command};
use coach::Student;
use text::{Text, tr};

use self::memory::Memory;
use self::progress::{Answers, Progress};

/// Files are read again rather than watched, since events do not come from every kind of drive.
const WATCH_INTERVAL: Duration = Duration::from_millis(150);

fn command() -> Command {
    let exercise = Arg::new("exercise")
        .value_name(Text("EXERCISE", "EXERCICE").get())
        .value_parser(Student::exercise)
        .help(Exercise::ALL.map(Exercise::name).join(", "));
    let student = cli::option(
        "student",
        Text("NAME=EXERCISE,...", "NOM=EXERCICE,...").get(),
        tr!("Who did what; once for each student", "Qui a fait quoi ; une fois par personne"),
    );
    let subject = Arg::new("subject")
        .value_name(Text("EXERCISE or FILE", "EXERCICE ou FICHIER").get())
        .help(tr!("By default, the exercise in hand", "Par défaut, l'exercice en cours"));
    let file = Arg::new("file")
        .value_name(Text("FILE", "FICHIER").get())
        .required(true)
        .help(tr!("Any text file of pseudocode", "Un fichier texte de pseudocode"));
    Command::new("coach")
        .bin_name("cargo coach")
        .about(tr!("Shows where you stand, and what to do next.", "Montre où vous en êtes, et quoi faire ensuite."))
        .args([
            exercise.clone(),
            cli::flag("watch", tr!("Check again whenever you save", "Vérifier de nouveau à chaque enregistrement")),
        ])
        .args_conflicts_with_subcommands(true)
        .subcommands([
            Command::new("hint").about(tr!("One more hint", "Un indice de plus")).arg(exercise),
            Command::new("trace")
                .about(tr!("Follow pseudocode line by line", "Suivre un pseudocode ligne à ligne"))
                .arg(cli::path(subject)),
            Command::new("run")
                .about(tr!("Run a pseudocode file", "Exécuter un fichier de pseudocode"))
                .arg(cli::path(file)),
            Command::new("submit")
                .about(tr!("Make the zip to hand in", "Préparer le zip à rendre"))
                .arg(student.action(ArgAction::Append).value_parser(submit::student)),
        ])
}

fn main() -> ExitCode {
    let matches = cli::parse(command());
    let workspace = Workspace::find("coach").unwrap_or_else(|| {
        cli::refuse(tr!("Run `cargo coach` from the lab's folder.", "Lancez `cargo coach` depuis le dossier du TP."))
    });
    match dispatch(&matches, &workspace) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => cli::refuse(error),
    }
}

/// Whether all went well.
fn dispatch(matches: &ArgMatches, workspace: &Workspace) -> io::Result<bool> {
    let memory = Memory::open(workspace)?;
    let progress = || Progress::assess(Answers::read(workspace), workspace, &memory);
    let named = |matches: &ArgMatches| {
        matches.get_one::<Exercise>("exercise").copied().inspect(|&exercise| memory.choose(exercise))
    };
    match matches.subcommand() {
        Some(("hint", matches)) => {
            cli::print(&screen::hint(&progress(), named(matches), &memory));
            Ok(true)
        }
        Some(("trace", matches)) => match matches.get_one::<PathBuf>("subject") {
            Some(subject) => trace::subject(workspace, subject),
            None => trace::exercise(workspace, progress().in_hand(None, &memory).unwrap_or(Exercise::GenerateGrid)),
        },
        Some(("run", matches)) => trace::run(workspace, matches.get_one::<PathBuf>("file").expect("required")),
        Some((_, matches)) => {
            let students = matches.get_many("student").map(|students| students.cloned().collect());
            submit::submit(workspace, students, progress).map(|()| true)
        }
        None if matches.get_flag("watch") => watch(workspace, named(matches), &memory),
        None => {
            let (named, progress) = (named(matches), progress());
            cli::print(&screen::overview(&progress, named, &memory));
            Ok(named
                .map_or(Exercise::ALL.to_vec(), |one| vec![one])
                .into_iter()
                .all(|exercise| progress.is_done(exercise)))
        }
    }
}

fn watch(workspace: &Workspace, named: Option<Exercise>, memory: &Memory) -> ! {
    let (mut shown, mut seen) = (None, Answers::read(workspace));
    loop {
        // Two equal readings in a row: an editor may empty a file before it fills it.
        let answers = Answers::read(workspace);
        if answers == seen && shown.as_ref() != Some(&answers) {
            let overview = screen::overview(&Progress::assess(answers.clone(), workspace, memory), named, memory);
            let clear = if cli::is_screen() { "\x1b[H\x1b[2J" } else { "" };
            let footer = tr!(
                "Watching: save a file to check again. Ctrl-C quits.",
                "Enregistrez un fichier pour relancer la vérification. Ctrl-C pour quitter."
            );
            cli::print(&format!("{clear}{overview}\n{footer}\n"));
            shown = Some(answers.clone());
        }
        std::thread::sleep(if answers == seen { WATCH_INTERVAL } else { WATCH_INTERVAL / 5 });
        seen = answers;
    }
}
