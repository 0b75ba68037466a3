//! Runs the checks on answers whose verdicts are known: the references, and `samples/`.

use std::collections::BTreeMap;
use std::{fs, io};

use builder::{Library, Toolchain, Unconfined};
use checks::{Exercise, Fault, PUBLIC_SEED, Pseudocode, Report, Step, Subject};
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
            let (report, is_fickle) = self.report(exercise, step, self.course.reference(exercise, step)?.as_bytes())?;
            let problem = report.explain().or(is_fickle.then(fickle));
            problems.extend(problem.map(|problem| format!("{}\n{problem}", exercise.file(step))));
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
        let (report, is_fickle) = self.report(exercise, step, &fs::read(self.course.path(file))?)?;
        let (got, explanation) = (diagnosis(&report), report.explain().unwrap_or_default());
        let (passed, total) = (report.passed(), report.verdicts.len());
        Ok(if is_fickle {
            Some(fickle())
        } else if file.contains("/right/") {
            report
                .explain()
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
        } else {
            None
        })
    }

    /// The report, and whether the grader would take the answer for one that was learnt by heart.
    fn report(&self, exercise: Exercise, step: Step, source: &[u8]) -> io::Result<(Report, bool)> {
        let judge = |subject: &dyn Subject| {
            let report = Report::new(exercise, step, subject, PUBLIC_SEED);
            let is_fickle =
                report.is_learnt_by_heart(subject, OTHER_SEED).map_err(|fault| io::Error::other(fault.describe()))?;
            Ok((report, is_fickle))
        };
        if step == Step::Pseudocode {
            return judge(&Pseudocode::new(exercise, source, Some(&self.neighbours.0)));
        }
        let folder = tempfile::tempdir_in(self.scratch.path())?;
        let program = self.toolchain.build(exercise, source, Some(&self.neighbours.1), folder.path(), &Unconfined)?;
        judge(&program.subject(&Unconfined))
    }
}

fn fickle() -> String {
    tr!(
        "it passes checks that it fails on the grader's other cases.",
        "elle passe des vérifications qu'elle rate sur les autres cas du correcteur."
    )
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
