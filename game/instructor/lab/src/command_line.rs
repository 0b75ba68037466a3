//! The commands of `lab`.

use std::path::PathBuf;

use anyhow::Result;
use clap::{Parser, Subcommand};
use patterns::Loaded;
use text::{Language, tr};

use crate::automata::{fire, shell};
use crate::flags::{PATTERN, RuleFlag, pattern_help};
use crate::{describe, explorer, identify, run};

#[derive(Parser)]
#[group(skip)]
#[command(name = "lab", about = tr!(
    "Explores Life, and other cellular automata.",
    "Explore le jeu de la vie, et d'autres automates cellulaires."
))]
struct Arguments {
    #[arg(value_name = PATTERN.get(), help = pattern_help())]
    pattern: Option<PathBuf>,

    #[command(flatten)]
    rule: RuleFlag,

    #[arg(long, global = true, value_name = "en|fr", value_parser = cli::language_code)]
    #[arg(help = tr!("The language to speak", "La langue à utiliser"))]
    lang: Option<Language>,

    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    #[command(about = tr!("List the built-in patterns", "Lister les motifs intégrés"))]
    List,

    #[command(about = tr!(
        "Run a pattern for so many generations",
        "Faire évoluer un motif pendant N générations"
    ))]
    Run(run::Flags),

    #[command(about = tr!("Say what a pattern does", "Dire ce que fait un motif"))]
    Identify(identify::Flags),

    #[command(about = tr!("Set a forest on fire", "Simuler un feu de forêt"))]
    Fire(fire::Flags),

    #[command(about = tr!(
        "Grow a seashell's pattern, row by row",
        "Faire pousser le motif d'un coquillage, ligne à ligne"
    ))]
    Shell(shell::Flags),
}

pub fn main() {
    let arguments: Arguments = cli::arguments();
    let language = arguments.lang.unwrap_or_else(Language::current);
    language.apply(|| {
        if let Err(error) = obey(&arguments) {
            cli::refuse(error);
        }
    });
}

fn obey(arguments: &Arguments) -> Result<()> {
    match &arguments.command {
        None => explore(arguments),
        Some(Command::List) => {
            cli::print(&describe::catalogue());
            Ok(())
        }
        Some(Command::Run(flags)) => run::command(flags),
        Some(Command::Identify(flags)) => identify::command(flags),
        Some(Command::Fire(flags)) => fire::command(flags),
        Some(Command::Shell(flags)) => shell::command(flags),
    }
}

fn explore(arguments: &Arguments) -> Result<()> {
    let mut loaded = match &arguments.pattern {
        Some(name) => patterns::open(name)?,
        None => Loaded::default(),
    };
    loaded.pattern = arguments.rule.applied_to(loaded.pattern)?;
    explorer::explore(loaded)
}
