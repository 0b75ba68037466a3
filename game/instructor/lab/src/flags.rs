//! The flags that several commands take. Their structs have no doc comments, which clap would show
//! as help.

use std::path::Path;

use anyhow::{Result, bail};
use chance::Generator;
use clap::Args;
use patterns::Pattern;
use text::{Text, tr};

pub const PATTERN: Text = Text("PATTERN", "MOTIF");
pub const FILE: Text = Text("FILE", "FICHIER");

pub fn pattern_help() -> String {
    tr!(
        "A name from `lab list`, a file, or - for standard input",
        "Un nom donné par `lab list`, un fichier, ou - pour l'entrée standard"
    )
}

pub fn json_help() -> String {
    tr!("Give the result as JSON", "Donner le résultat en JSON")
}

#[derive(Args)]
#[group(skip)]
pub struct RuleFlag {
    #[arg(long, value_name = Text("RULE", "RÈGLE").get())]
    #[arg(help = tr!(
        "Such as B36/S23, or B3/S23:T40,30 on a torus",
        "Par exemple B36/S23, ou B3/S23:T40,30 sur un tore"
    ))]
    rule: Option<String>,
}

impl RuleFlag {
    /// The pattern of this name, under the rule that the flag gives. Warnings go to standard error.
    pub fn open(&self, name: &Path) -> Result<Pattern> {
        let loaded = patterns::open(name)?;
        for warning in loaded.warnings {
            cli::note(warning);
        }
        self.applied_to(loaded.pattern)
    }

    pub fn applied_to(&self, mut pattern: Pattern) -> Result<Pattern> {
        if let Some(rule) = &self.rule
            && let Err(error) = pattern.set_rule(rule)
        {
            bail!(tr!("--rule: {error}", "--rule : {error}"));
        }
        Ok(pattern)
    }
}

#[derive(Args)]
#[group(skip)]
pub struct SeedFlag {
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = cli::whole_in(0..=u64::MAX))]
    #[arg(help = tr!(
        "The same seed gives the same result",
        "La même graine donne le même résultat"
    ))]
    seed: Option<u64>,
}

impl SeedFlag {
    pub fn generator(&self) -> Generator {
        chance::generator(self.seed.unwrap_or_else(rand::random))
    }
}
