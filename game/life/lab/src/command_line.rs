use std::io;
use std::path::PathBuf;

use clap::{Arg, ArgMatches, Command};
use patterns::Pattern;
use text::{Language, Text, tr};

use crate::automata::{fire, shell};
use crate::progress::Progress;
use crate::{describe, explorer, json, run};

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
    let out = |kinds: &str| {
        cli::path(cli::option(
            "out",
            Text("FILE", "FICHIER").get(),
            tr!("Write the result: {kinds}", "Écrire le résultat : {kinds}"),
        ))
    };
    let seed = cli::number(
        "seed",
        0..=u64::MAX,
        tr!("The same seed gives the same result", "La même graine donne le même résultat"),
    );
    let run = Command::new("run")
        .about(tr!("Run a pattern for so many generations", "Faire évoluer un motif pendant N générations"))
        .args([
            pattern.clone().required(true),
            cli::number("steps", 0..=u64::MAX, tr!("How many generations", "Le nombre de générations")).required(true),
            rule.clone(),
            out(".rle, .cells, .mc, .png, .gif"),
            cli::number(
                "memory",
                1..=6144_usize,
                tr!("The memory limit in MB (2048 by default)", "La limite de mémoire en Mo (2048 par défaut)"),
            ),
            json.clone(),
        ]);
    let identify = Command::new("identify").about(tr!("Say what a pattern does", "Dire ce que fait un motif")).args([
        pattern.clone().required(true),
        rule.clone(),
        cli::number(
            "limit",
            0..=1_000_000_u64,
            tr!(
                "Generations to look at ({IDENTIFY_LIMIT} by default)",
                "Générations à observer ({IDENTIFY_LIMIT} par défaut)"
            ),
        ),
        json.clone(),
    ]);
    let fire = Command::new("fire")
        .about(tr!("Set a forest on fire", "Simuler un feu de forêt"))
        .args(fire::flags())
        .args([seed.clone(), out(".png, .gif"), json.clone()]);
    let shell = Command::new("shell")
        .about(tr!("Grow a seashell's pattern, row by row", "Faire pousser le motif d'un coquillage, ligne à ligne"))
        .args(shell::flags())
        .args([seed, out(".png, .gif, .cells"), json]);
    Command::new("lab")
        .about(tr!(
            "Explores Life, and other cellular automata.",
            "Explore le jeu de la vie, et d'autres automates cellulaires."
        ))
        .args([pattern, rule, cli::language(tr!("The language to speak", "La langue à utiliser")).global(true)])
        .subcommands([
            Command::new("list").about(tr!("List the built-in patterns", "Lister les motifs intégrés")),
            run,
            identify,
            fire,
            shell,
        ])
}

pub fn main() {
    let matches = cli::parse(command());
    matches.get_one("lang").copied().unwrap_or_else(Language::current).apply(|| {
        let result = match matches.subcommand() {
            Some(("run", matches)) => open(matches).and_then(|pattern| run::run(pattern, matches)),
            Some(("identify", matches)) => open(matches).and_then(|pattern| identify(&pattern, matches)),
            Some(("fire", matches)) => fire::command(matches),
            Some(("shell", matches)) => shell::command(matches),
            Some(_) => Ok(describe::catalogue()),
            None => open(&matches).and_then(explorer::explore).map(|()| String::new()),
        };
        cli::print(&result.unwrap_or_else(|error| cli::refuse(error)));
    });
}

/// The pattern that the command line names, if any, under the rule that it gives.
fn open(matches: &ArgMatches) -> io::Result<Pattern> {
    let loaded = matches.get_one::<PathBuf>("pattern").map(|name| patterns::open(name)).transpose()?;
    loaded.iter().flat_map(|loaded| &loaded.warnings).for_each(cli::note);
    let mut pattern = loaded.map(|loaded| loaded.pattern).unwrap_or_default();
    if let Some(rule) = matches.get_one::<String>("rule") {
        pattern.set_rule(rule).map_err(|error| io::Error::other(tr!("--rule: {error}", "--rule : {error}")))?;
    }
    Ok(pattern)
}

fn identify(pattern: &Pattern, matches: &ArgMatches) -> io::Result<String> {
    let limit = matches.get_one("limit").copied().unwrap_or(IDENTIFY_LIMIT);
    let mut progress = Progress::new(Some(limit));
    let identity = engine::identify(pattern, limit, &mut |done| progress.show(done))?;
    Ok(if matches.get_flag("json") { json::identity(&identity) } else { describe::identity(&identity) } + "\n")
}
