//! The command line. Its help is given with `tr!`, since a doc comment has only one language.

use std::path::PathBuf;

use checks::Step;
use clap::{Args, Parser, Subcommand};
use group::Student;
use text::{Text, tr};

use crate::choice::Choice;
use crate::interpreted;

#[derive(Parser)]
#[command(
    name = "coach",
    bin_name = "cargo coach",
    args_conflicts_with_subcommands = true
)]
#[command(about = tr!("Shows where you stand, and what to do next.", "Montre où vous en êtes, et quoi faire ensuite."))]
pub struct Arguments {
    #[command(flatten)]
    pub choice: Choice,

    #[arg(long, help = tr!("Check again whenever you save", "Vérifier de nouveau à chaque enregistrement"))]
    pub watch: bool,

    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Args)]
pub struct PlayArguments {
    #[arg(long, help = tr!("Play the pseudocode, even where the Rust is done", "Jouer le pseudocode, même si le Rust est terminé"))]
    pub pseudocode: bool,

    #[command(flatten)]
    pub game: console::Options,
}

#[derive(Subcommand)]
pub enum Command {
    #[command(about = tr!("One more hint", "Un indice de plus"))]
    #[command(alias = "indice")]
    Hint(Choice),

    #[command(about = tr!("Check again whenever you save", "Vérifier de nouveau à chaque enregistrement"))]
    Watch(Choice),

    #[command(flatten)]
    OnPseudocode(interpreted::Command),

    #[command(about = tr!("Play the game with whatever is finished", "Jouer avec ce qui est terminé"))]
    #[command(alias = "jouer")]
    Play(PlayArguments),

    #[command(about = tr!("Get an exercise or a file back as it was given", "Retrouver un exercice ou un fichier tel qu'il était fourni"))]
    Reset {
        #[arg(value_name = Text("EXERCISE or FILE", "EXERCICE ou FICHIER").get())]
        #[arg(help = tr!("What is there is kept beside it", "L'ancien contenu est gardé à côté"))]
        what: String,

        #[arg(value_name = Text("STEP", "ÉTAPE").get(), value_parser = crate::reset::parse_step)]
        #[arg(help = tr!("pseudocode or rust; both by default", "pseudocode ou rust ; les deux par défaut"))]
        step: Option<Step>,
    },

    #[command(about = tr!("Take a teammate's answers", "Reprendre les réponses d'un membre du groupe"))]
    Merge {
        #[arg(value_name = Text("ZIP, FOLDER or FILE", "ZIP, DOSSIER ou FICHIER").get())]
        #[arg(help = tr!("Their submission.zip, their lab's folder, or one answer", "Son submission.zip, son dossier de TP, ou une seule réponse"))]
        theirs: PathBuf,
    },

    #[command(about = tr!("Make the zip to hand in", "Préparer le zip à rendre"))]
    Submit {
        #[arg(long = "student", value_parser = crate::signing::parse_student)]
        #[arg(value_name = Text("NAME=EXERCISE,...", "NOM=EXERCICE,...").get())]
        #[arg(help = tr!("Who did what; once for each student", "Qui a fait quoi ; une fois par personne"))]
        students: Vec<Student>,
    },

    #[command(hide = true, alias = "aide")]
    Help,
}
