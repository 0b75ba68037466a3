//! Runs the checks on answers whose verdicts are known: the references, and `samples/`.

use std::collections::BTreeMap;
use std::{fs, io};

use builder::{Library, Toolchain, Unconfined};
use checks::{Exercise, Fault, PUBLIC_SEED, Pseudocode, Report, Step};
use tempfile::TempDir;
use text::tr;

use crate::course::Course;

const FOLDER: &str = "game/course/classroom/samples";
/// Stands for the cases that only the grader draws.
const OTHER_SEED: u64 = 0x5eed_0000_0000;

pub(super) struct Judge<'a> {
    course: &'a Course,
    toolchain: &'a Toolchain,
    scratch: TempDir,
    neighbours: (Pseudocode, Library),
}

impl<'a> Judge<'a> {
    pub fn new(course: &'a Course, toolchain: &'a Toolchain) -> io::Result<Self> {
        let (scratch, exercise) = (tempfile::tempdir()?, Exercise::Neighbours);
        let pseudocode = Pseudocode::new(exercise, course.reference(exercise, Step::Pseudocode)?.as_bytes(), None);
        let rust = toolchain.compile(
            exercise,
            course.reference(exercise, Step::Rust)?.as_bytes(),
            None,
            &scratch.path().join("helper"),
            &Unconfined,
        )?;
        Ok(Self { course, toolchain, scratch, neighbours: (pseudocode, rust) })
    }

    pub fn references(&self) -> io::Result<Vec<String>> {
        let mut problems = Vec::new();
        for (exercise, step) in checks::steps() {
            let reports = self.reports(exercise, step, self.course.reference(exercise, step)?.as_bytes())?;
            problems.extend(
                reports.iter().find_map(Report::explain).map(|failure| format!("{}\n{failure}", exercise.file(step))),
            );
        }
        Ok(problems)
    }

    pub fn samples(&self) -> io::Result<Vec<String>> {
        let index = self.course.read(&format!("{FOLDER}/diagnoses.tsv"))?;
        let diagnoses: BTreeMap<&str, &str> = index.lines().filter_map(|line| line.split_once('\t')).collect();
        let mut samples = Vec::new();
        for exercise in Exercise::ALL {
            samples.extend(
                self.course.files_in(&format!("{FOLDER}/{exercise}"))?.into_iter().map(|file| (exercise, file)),
            );
        }
        let results = crate::progress::map(tr!("Samples", "Exemples"), &samples, |(exercise, file)| {
            let name = &file[FOLDER.len() + 1..];
            let problem = self
                .sample(*exercise, file, diagnoses.get(name).copied())
                .unwrap_or_else(|error| Some(error.to_string()));
            problem.map(|problem| tr!("{name}: {problem}", "{name} : {problem}"))
        });
        Ok(results.into_iter().flatten().collect())
    }

    fn sample(&self, exercise: Exercise, file: &str, listed: Option<&str>) -> io::Result<Option<String>> {
        let step = if file.ends_with(".rs") { Step::Rust } else { Step::Pseudocode };
        let [report, other] = self.reports(exercise, step, &fs::read(self.course.path(file))?)?;
        let (got, explanation) = (diagnosis(&report), report.explain().unwrap_or_default());
        let (passed, total) = (report.passed(), report.verdicts.len());
        Ok(if file.contains("/right/") {
            report
                .explain()
                .or(other.explain())
                .map(|failure| tr!("a right answer fails.\n{failure}", "une réponse juste échoue.\n{failure}"))
        } else if report.all_passed() {
            Some(tr!("a wrong answer passes every check.", "une réponse fausse passe toutes les vérifications."))
        } else if listed != Some(got) {
            let listed = listed.unwrap_or("?");
            Some(tr!(
                "its diagnosis is `{got}`, but diagnoses.tsv says `{listed}`.\n{explanation}",
                "son diagnostic est `{got}`, mais diagnoses.tsv indique `{listed}`.\n{explanation}"
            ))
        } else if file.contains("/constant-") && 5 * passed > total {
            Some(tr!(
                "a constant answer earns more than a fifth: {passed} checks of {total}.",
                "une réponse constante obtient plus d'un cinquième : {passed} sur {total}."
            ))
        } else if passed != other.passed() {
            Some(tr!("its verdicts depend on the random cases.", "ses verdicts dépendent des cas tirés au hasard."))
        } else {
            None
        })
    }

    /// On the cases that students see, and on others.
    fn reports(&self, exercise: Exercise, step: Step, source: &[u8]) -> io::Result<[Report; 2]> {
        let both = |report: &dyn Fn(u64) -> Report| {
            let public = report(PUBLIC_SEED);
            // Running into a limit once is enough.
            let other = if public
                .first_failure()
                .is_some_and(|(_, failure)| failure.fault.as_ref().is_some_and(Fault::is_fatal))
            {
                public.clone()
            } else {
                report(OTHER_SEED)
            };
            [public, other]
        };
        if step == Step::Pseudocode {
            let answer = Pseudocode::new(exercise, source, Some(&self.neighbours.0));
            return Ok(both(&|seed| answer.report(seed)));
        }
        let folder = tempfile::tempdir_in(self.scratch.path())?;
        let program = self.toolchain.build(exercise, source, Some(&self.neighbours.1), folder.path(), &Unconfined)?;
        Ok(both(&|seed| Report::new(exercise, step, &program.subject(&Unconfined), seed)))
    }
}

/// As `diagnoses.tsv` names it.
fn diagnosis(report: &Report) -> &'static str {
    let Some((_, failure)) = report.first_failure() else { return "passes" };
    match (&failure.mistake, &failure.fault) {
        (Some(mistake), _) => mistake.name,
        // Which limit an endless loop meets first depends on the machine.
        (_, Some(Fault::Endless | Fault::OutOfMemory | Fault::TooMuchOutput | Fault::Stopped(_))) => "endless",
        (_, Some(Fault::TooSlow)) => "too-slow",
        (_, Some(Fault::TooDeep)) => "too-deep",
        (_, Some(Fault::Exited)) => "exits",
        (_, Some(Fault::Unreadable(_))) => "unreadable",
        (_, Some(Fault::Crashed { .. })) => "error",
        (_, Some(Fault::Unfinished)) => "unfinished",
        (_, Some(Fault::Tool(_))) => "not-checked",
        (None, None) => "none",
    }
}
