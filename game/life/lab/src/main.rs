//! Life patterns for the projector.

mod describe;
mod json;
mod progress;
mod run;

use std::io;
use std::path::PathBuf;

use clap::{Arg, ArgMatches, Command};
use patterns::Pattern;
use text::{Text, tr};

use self::progress::Progress;

const IDENTIFY_LIMIT: u64 = 20_000;

fn command() -> Command {
    let pattern = cli::path(Arg::new("pattern").value_name(Text("PATTERN", "MOTIF").get())).help(tr!(
        "A name from `lab list`, a file, or - for standard input",
        "Un nom donné par `lab list`, un fichier, ou - pour l'entrée standard"
    ));
    let rule = cli::option(
        "rule",
        Text("RULE", "RÈGLE").get(),
        tr!("Such as B36/S23, or B3/S23:T40,30 on a torus", "Par exemple B36/S23, ou B3/S23:T40,30 sur un tore"),
    );
    let json = cli::flag("json", tr!("Give the result as JSON", "Donner le résultat en JSON"));
    let run = Command::new("run")
        .about(tr!("Run a pattern for so many generations", "Faire évoluer un motif pendant N générations"))
        .args([
            pattern.clone().required(true),
            cli::number("steps", 0..=u64::MAX, tr!("How many generations", "Le nombre de générations")).required(true),
            rule.clone(),
            cli::path(cli::option(
                "out",
                Text("FILE", "FICHIER").get(),
                tr!("Write the result: .rle, .cells or .mc", "Écrire le résultat : .rle, .cells ou .mc"),
            )),
            cli::number(
                "memory",
                1..=6144_usize,
                tr!("The memory limit in MB (2048 by default)", "La limite de mémoire en Mo (2048 par défaut)"),
            ),
            json.clone(),
        ]);
    let identify = Command::new("identify").about(tr!("Say what a pattern does", "Dire ce que fait un motif")).args([
        pattern.required(true),
        rule,
        cli::number(
            "limit",
            0..=1_000_000_u64,
            tr!(
                "Generations to look at ({IDENTIFY_LIMIT} by default)",
                "Générations à observer ({IDENTIFY_LIMIT} par défaut)"
            ),
        ),
        json,
    ]);
    Command::new("lab")
        .about(tr!("Explores Life patterns.", "Explore les motifs du jeu de la vie."))
        .arg_required_else_help(true)
        .subcommands([
            Command::new("list").about(tr!("List the built-in patterns", "Lister les motifs intégrés")),
            run,
            identify,
        ])
}

fn main() {
    let matches = cli::parse(command());
    let result = match matches.subcommand() {
        Some(("run", matches)) => open(matches).and_then(|pattern| run::run(pattern, matches)),
        Some(("identify", matches)) => open(matches).and_then(|pattern| identify(&pattern, matches)),
        _ => Ok(describe::catalogue()),
    };
    cli::print(&result.unwrap_or_else(|error| cli::refuse(error)));
}

/// The pattern that the command line names, under the rule that it gives.
fn open(matches: &ArgMatches) -> io::Result<Pattern> {
    let mut loaded = patterns::open(matches.get_one::<PathBuf>("pattern").expect("required"))?;
    loaded.warnings.iter().for_each(cli::note);
    if let Some(rule) = matches.get_one::<String>("rule") {
        loaded.pattern.set_rule(rule).map_err(|error| io::Error::other(tr!("--rule: {error}", "--rule : {error}")))?;
    }
    Ok(loaded.pattern)
}

fn identify(pattern: &Pattern, matches: &ArgMatches) -> io::Result<String> {
    let limit = matches.get_one("limit").copied().unwrap_or(IDENTIFY_LIMIT);
    let mut progress = Progress::new(limit);
    let identity = engine::identify(pattern, limit, &mut |done| progress.show(done))?;
    Ok(if matches.get_flag("json") { json::identity(&identity) } else { describe::identity(&identity) } + "\n")
}
