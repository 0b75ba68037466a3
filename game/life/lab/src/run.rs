//! `lab run`.

use std::io;
use std::path::{Path, PathBuf};

use clap::ArgMatches;
use engine::Universe;
use patterns::{Format, Pattern};
use text::tr;

use crate::json;
use crate::progress::Progress;

pub fn run(mut pattern: Pattern, matches: &ArgMatches) -> io::Result<String> {
    let steps: u64 = *matches.get_one("steps").expect("required");
    let memory = matches
        .get_one::<usize>("memory")
        .map_or(Universe::DEFAULT_MEMORY, |megabytes| megabytes.saturating_mul(1 << 20));
    // Before the run, which may be long.
    let out = matches
        .get_one::<PathBuf>("out")
        .map(|path| Ok::<_, io::Error>((format_of(path, &pattern)?, cli::Draft::new(path).map(|_| path)?)))
        .transpose()?;

    if steps > 0 {
        let (mut universe, mut progress) = (Universe::new(&pattern, memory)?, Progress::new(steps));
        universe.advance_watched(steps, &mut |done| progress.show(done))?;
        pattern.cells = universe.cells()?;
    }
    if let Some((format, path)) = out {
        cli::write_whole(path, format.write(&pattern)?.as_bytes())?;
    }
    let (population, (width, height)) =
        (pattern.cells.population(), pattern.cells.bounds().map_or((0, 0), |bounds| (bounds.width, bounds.height)));
    Ok(if matches.get_flag("json") {
        json::object(&[
            ("generation", &steps),
            ("population", &population),
            ("width", &width),
            ("height", &height),
            ("rule", &json::text(&pattern.rule_text())),
        ]) + "\n"
    } else {
        tr!(
            "Generation {steps}: population {population}, in {width} x {height}\n",
            "Génération {steps} : population de {population}, dans {width} x {height}\n"
        )
    })
}

fn format_of(path: &Path, pattern: &Pattern) -> io::Result<Format> {
    let refusal = match Format::of(path) {
        Some(format) if format.keeps(pattern) => return Ok(format),
        Some(format) => {
            cli::note(tr!(
                "A .cells file does not record the rule {}. A .rle file would.",
                "Un fichier .cells ne note pas la règle {}. Un fichier .rle le ferait.",
                pattern.rule_text()
            ));
            return Ok(format);
        }
        None => tr!("end the name with .rle, .cells or .mc.", "terminez le nom par .rle, .cells ou .mc."),
    };
    Err(cli::about(path)(io::Error::other(refusal)))
}
