//! The command line. Its help is given with `tr!`, since a doc comment has only one language.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};
use text::{Language, Text, tr};

const FILE: Text = Text("FILE", "FICHIER");
const FOLDER: Text = Text("DIR", "DOSSIER");
const SUBMISSION: Text = Text("SUBMISSION", "RENDU");
const NAME: Text = Text("NAME", "NOM");

#[derive(Parser)]
#[command(name = "classroom", bin_name = "cargo classroom")]
#[command(about = tr!("The instructor's tool.", "L'outil de l'enseignant."))]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    #[command(about = tr!("Make the students' workspace", "Créer le dossier des étudiants"))]
    Handout(HandoutArguments),
    #[command(about = tr!("Grade a submission or a whole class", "Noter un rendu ou toute une classe"))]
    Grade(GradeArguments),
    #[command(about = tr!("Go through a graded class in a browser", "Relire une classe notée dans un navigateur"))]
    Review(ReviewArguments),
    #[command(about = tr!("Play a group's own game", "Lancer le jeu d'un groupe"))]
    Play(PlayArguments),
    #[command(about = tr!("Check the course after changing it", "Vérifier le cours après une modification"))]
    Audit(AuditArguments),
}

impl Command {
    pub fn language(&self) -> Option<Language> {
        match self {
            Self::Handout(arguments) => arguments.lang,
            Self::Grade(arguments) => arguments.lang,
            Self::Review(_) | Self::Play(_) | Self::Audit(_) => None,
        }
    }
}

#[derive(Args)]
pub struct HandoutArguments {
    #[arg(value_name = FOLDER.get())]
    #[arg(help = tr!("A new or empty folder", "Un dossier nouveau ou vide"))]
    pub folder: PathBuf,

    #[arg(long, value_name = "en|fr", value_parser = cli::language_code)]
    #[arg(help = tr!("The language of all that students read", "La langue de tout ce que lisent les étudiants"))]
    pub lang: Option<Language>,

    #[arg(long, help = tr!(
        "Include the dependencies, for a lab with no network",
        "Inclure les dépendances, pour une salle sans réseau"
    ))]
    pub offline: bool,

    #[arg(long, help = tr!("Also write DIR.zip", "Écrire aussi DOSSIER.zip"))]
    pub zip: bool,

    #[arg(long, value_name = FILE.get(), help = subject_help())]
    pub subject: Option<PathBuf>,

    #[arg(long, value_name = FILE.get(), help = weights_help())]
    pub weights: Option<PathBuf>,

    #[arg(long, value_name = SUBMISSION.get(), help = tr!(
        "Put one group's work in it, to mark with cargo test --workspace",
        "Y mettre le travail d'un groupe, pour le noter avec cargo test --workspace"
    ))]
    pub answers: Option<PathBuf>,

    #[arg(long, value_name = NAME.get(), requires = "answers", help = name_help())]
    pub name: Option<String>,
}

#[derive(Args)]
pub struct GradeArguments {
    #[arg(value_name = Text("SUBMISSIONS", "RENDUS").get(), help = tr!(
        "One submission, a folder of them, or Moodle's zip",
        "Un rendu, un dossier de rendus, ou le zip de Moodle"
    ))]
    pub submissions: PathBuf,

    #[arg(long, value_name = FOLDER.get())]
    #[arg(help = tr!("Where the results go", "Où écrire les résultats"))]
    pub out: PathBuf,

    #[arg(long, value_name = "en|fr", value_parser = cli::language_code)]
    #[arg(help = tr!("The language of the results", "La langue des résultats"))]
    pub lang: Option<Language>,

    #[arg(long, value_name = FILE.get(), help = tr!(
        "Moodle's grading worksheet, to fill in",
        "Le formulaire d'évaluation de Moodle, à remplir"
    ))]
    pub worksheet: Option<PathBuf>,

    #[arg(long, value_name = FILE.get(), help = subject_help())]
    pub subject: Option<PathBuf>,

    #[arg(long, value_name = FILE.get(), help = weights_help())]
    pub weights: Option<PathBuf>,

    #[arg(long, help = unconfined_help())]
    pub unconfined: bool,
}

#[derive(Args)]
pub struct ReviewArguments {
    #[arg(value_name = FOLDER.get())]
    #[arg(help = tr!("The folder that `grade` was given as --out", "Le dossier donné à `grade` par --out"))]
    pub folder: PathBuf,

    #[arg(long, value_name = "N", default_value_t = 0, hide_default_value = true)]
    #[arg(help = tr!("The port to use, rather than any free one", "Le port à utiliser, plutôt qu'un port libre quelconque"))]
    pub port: u16,
}

#[derive(Args)]
pub struct PlayArguments {
    #[arg(value_name = SUBMISSION.get())]
    #[arg(help = tr!("A group's folder or zip", "Le dossier ou le zip d'un groupe"))]
    pub submission: PathBuf,

    #[arg(long, value_name = NAME.get(), help = name_help())]
    pub name: Option<String>,

    #[arg(long, value_name = FILE.get(), help = subject_help())]
    pub subject: Option<PathBuf>,

    #[command(flatten)]
    pub game: console::Options,

    #[arg(long, help = unconfined_help())]
    pub unconfined: bool,
}

#[derive(Args)]
pub struct AuditArguments {
    #[arg(long, value_name = FILE.get(), help = subject_help())]
    pub subject: Option<PathBuf>,
}

fn subject_help() -> String {
    tr!(
        "Your own subject: its edges, rule, signs and odds",
        "Votre propre sujet : ses bords, sa règle, ses caractères et ses chances"
    )
}

fn name_help() -> String {
    tr!(
        "Which one, among a whole class's submissions",
        "Lequel, parmi les rendus de toute une classe"
    )
}

fn weights_help() -> String {
    tr!(
        "In place of game/course/weights.toml",
        "À la place de game/course/weights.toml"
    )
}

fn unconfined_help() -> String {
    tr!(
        "Run submitted code even where it cannot be confined",
        "Exécuter le code rendu même là où il ne peut pas être confiné"
    )
}
