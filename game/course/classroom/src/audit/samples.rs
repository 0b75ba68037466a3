//! Every sample answer gets its verdict, and every wrong one its diagnosis.

use std::collections::BTreeMap;
use std::path::Path;
use std::{fs, io};

use builder::{Toolchain, Unconfined};
use checks::{Exercise, Fault, PUBLIC_SEED, Report, Step};
use rayon::prelude::*;

pub fn problems(root: &Path) -> io::Result<Vec<String>> {
    let folder = root.join("game/course/classroom/samples");
    let index = fs::read_to_string(folder.join("diagnoses.tsv"))?;
    let index: BTreeMap<&str, &str> = index.lines().filter_map(|line| line.split_once('\t')).collect();
    let (toolchain, scratch) = (Toolchain::prepare(root)?, tempfile::tempdir()?);
    let compile = |exercise, file: &Path, neighbours, name: &str| {
        let failed = |error| io::Error::other(format!("{name}: {error:?}"));
        toolchain
            .compile(exercise, &fs::read(file)?, neighbours, &scratch.path().join(name), &Unconfined)
            .map_err(failed)
    };
    let neighbours = compile(Exercise::Neighbours, &root.join("neighbours/src/lib.rs"), None, "reference")?;
    let mut samples = Vec::new();
    for exercise in Exercise::ALL {
        for verdict in ["right", "wrong"] {
            for file in fs::read_dir(folder.join(exercise.name()).join(verdict))? {
                samples.push((exercise, format!("{exercise}/{verdict}/{}", file?.file_name().display())));
            }
        }
    }
    samples.sort();
    let problem = |(exercise, name): &(Exercise, String)| {
        let library = compile(*exercise, &folder.join(name), Some(&neighbours), name)?;
        let program = toolchain.link(&library, &Unconfined).map_err(|error| io::Error::other(format!("{error:?}")))?;

        let report = Report::new(*exercise, Step::Rust, &program.subject(&Unconfined), PUBLIC_SEED);
        let (expected, got) = (index.get(name.as_str()).copied().unwrap_or("passes"), diagnosis(&report));
        let explanation = report.explain().unwrap_or_default();
        Ok((expected != got || std::env::var_os("ALL").is_some())
            .then(|| format!("## {name}\t{got}\t{}/{}\n{explanation}", report.passed(), report.verdicts.len(),)))
    };
    samples.par_iter().map(problem).filter_map(Result::transpose).collect()
}

fn diagnosis(report: &Report) -> &'static str {
    let Some((_, failure)) = report.first_failure() else { return "passes" };
    match (&failure.mistake, &failure.fault) {
        (Some(mistake), _) => mistake.name,
        (_, Some(Fault::Endless | Fault::OutOfMemory | Fault::TooMuchOutput)) => "endless",
        (_, Some(Fault::TooSlow)) => "too-slow",
        (_, Some(Fault::TooDeep)) => "too-deep",
        (_, Some(Fault::Exited)) => "exits",
        _ => "none",
    }
}
