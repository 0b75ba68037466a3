use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use checks::{Exercise, Workspace};
use clap::{Args, Subcommand};
use text::{Text, tr};

use super::followed::Followed;
use super::{run, step, trace, translate};
use crate::choice::Choice;

#[derive(Subcommand)]
pub enum Command {
    #[command(about = tr!("Put your pseudocode into lib.rs, as comments", "Mettre votre pseudocode dans lib.rs, en commentaires"))]
    #[command(alias = "traduire")]
    Translate(Choice),

    #[command(about = tr!("Follow pseudocode line by line", "Suivre un pseudocode ligne à ligne"))]
    Step(ToFollow),

    #[command(about = tr!("The same as a table, for paper", "La même chose en tableau, pour le papier"))]
    Trace(ToFollow),

    #[command(about = tr!("Run a pseudocode file", "Exécuter un fichier de pseudocode"))]
    Run {
        #[arg(value_name = Text("FILE", "FICHIER").get())]
        #[arg(help = tr!("Any text file of pseudocode", "Un fichier texte de pseudocode"))]
        file: PathBuf,
    },
}

#[derive(Args)]
pub struct ToFollow {
    #[arg(value_name = Text("EXERCISE or FILE", "EXERCICE ou FICHIER").get())]
    #[arg(help = tr!("By default, the exercise in hand", "Par défaut, l'exercice en cours"))]
    pub name: Option<PathBuf>,
}

impl Command {
    /// `in_hand` gives the exercise to work on, from the one that was named, if any.
    pub fn run(
        self,
        workspace: &Workspace,
        in_hand: impl Fn(Option<Exercise>) -> Exercise,
    ) -> Result<ExitCode> {
        let followed = |ToFollow { name }| match name {
            Some(name) => Followed::named(workspace, &name),
            None => Ok(Followed::exercise(workspace, in_hand(None))),
        };
        match self {
            Self::Translate(choice) => {
                translate::translate(workspace, in_hand(choice.exercise))?;
                Ok(ExitCode::SUCCESS)
            }
            Self::Step(named) => step::step(&followed(named)?),
            Self::Trace(named) => trace::trace(&followed(named)?),
            Self::Run { file } => run::run(workspace, &file),
        }
    }
}

pub fn step_through(workspace: &Workspace, exercise: Exercise) -> Result<ExitCode> {
    step::step(&Followed::exercise(workspace, exercise))
}
