//! Has the judge assess answers whose verdicts are known: the references, and the corpus.

use std::collections::BTreeMap;

use anyhow::Result;
use builder::Compiler;
use checks::{Assessment, Exercise, Fault, Judge, Source, Status, Step, Subject};
use text::tr;

use crate::course::{Course, files_in, read_bytes};
use crate::mistakes::{MistakeFile, check_prices};

const FOLDER: &str = "game/instructor/answers";
/// The cell of a label that was not given.
const NO_LABEL: &str = "-";

struct Sample {
    exercise: Exercise,
    step: Step,
    /// The sample's path from the folder of samples.
    name: String,
    source: Source,
}

/// Those of the exercises that the subject changes are not needed.
pub(super) fn failing_references(
    course: &Course,
    subject: &Subject,
    compiler: &Compiler,
) -> Result<Vec<String>> {
    let references = course.references()?;
    let mut problems = Vec::new();
    for (exercise, step) in checks::steps().filter(|&(exercise, _)| !subject.changes(exercise)) {
        let assessment = Judge::new(compiler).assess(&references, exercise, step);
        if assessment.status != Status::Passed {
            problems.push(format!("{}\n{}", exercise.file(step), assessment.explain()));
        }
    }
    Ok(problems)
}

pub(super) fn misjudged_samples(course: &Course, compiler: &Compiler) -> Result<Vec<String>> {
    let labels = course.read(&format!("{FOLDER}/labels.tsv"))?;
    let diagnoses: BTreeMap<&str, &str> = labels
        .lines()
        .filter_map(|line| {
            let mut cells = line.split('\t');
            Some((cells.next()?, cells.next()?))
        })
        .collect();
    let references = course.references()?;
    let judge = Judge::new(compiler);
    let problems = crate::progress::map(tr!("Samples", "Exemples"), &samples(course)?, |sample| {
        let Sample {
            exercise,
            step,
            ref name,
            ref source,
        } = *sample;
        let assessment = judge.assess(
            &references.clone().with(exercise, step, source.clone()),
            exercise,
            step,
        );
        let problem = problem(name, &assessment, diagnoses.get(name.as_str()).copied())?;
        Some(tr!("{name}: {problem}", "{name} : {problem}"))
    });
    let mut problems: Vec<String> = problems.into_iter().flatten().collect();
    problems.extend(unfit_mistakes(course, compiler)?);
    Ok(problems)
}

/// The known mistakes that do not run, or that are not wrong.
fn unfit_mistakes(course: &Course, compiler: &Compiler) -> Result<Vec<String>> {
    let files = MistakeFile::read_all(course)?;
    check_prices(&course.weights(None)?, &files)?;
    let references = course.references()?;
    let problems = crate::progress::map(tr!("Known mistakes", "Erreurs connues"), &files, |file| {
        let work = references
            .clone()
            .with(file.exercise, file.step, file.source.clone());
        let assessment = Judge::new(compiler).assess(&work, file.exercise, file.step);
        let path = &file.path;
        let explanation = assessment.explain();
        (assessment.status != Status::Failed).then(|| {
            tr!(
                "{path}: a known mistake must run, and fail a check.\n{explanation}",
                "{path} : une erreur connue doit s'exécuter, et rater une vérification.\n{explanation}"
            )
        })
    });
    Ok(problems.into_iter().flatten().collect())
}

/// The samples of every exercise. An exercise need not have any.
fn samples(course: &Course) -> Result<Vec<Sample>> {
    let top = course.path(FOLDER);
    let mut samples = Vec::new();
    for exercise in Exercise::ALL
        .into_iter()
        .filter(|exercise| top.join(exercise.name()).is_dir())
    {
        for name in files_in(&top, &top.join(exercise.name()))? {
            let step = if name.ends_with(".rs") {
                Step::Rust
            } else {
                Step::Pseudocode
            };
            let path = top.join(&name);
            let source = Source::new(read_bytes(&path)?);
            samples.push(Sample {
                exercise,
                step,
                name,
                source,
            });
        }
    }
    Ok(samples)
}

/// What is wrong with a sample's assessment, if anything. `listed` is its diagnosis in
/// `labels.tsv`.
fn problem(name: &str, assessment: &Assessment, listed: Option<&str>) -> Option<String> {
    let explanation = assessment.explain();
    let is_passed = assessment.status == Status::Passed;
    if name.contains("/right/") {
        return (!is_passed).then(|| {
            tr!(
                "a right answer fails.\n{explanation}",
                "une réponse juste échoue.\n{explanation}"
            )
        });
    }
    let got = diagnosis(assessment);
    let passed = assessment.passed();
    if is_passed {
        Some(tr!(
            "a wrong answer passes every check.",
            "une réponse fausse passe toutes les vérifications."
        ))
    } else if listed != Some(got.as_str()) && listed != Some(NO_LABEL) {
        let listed = listed.unwrap_or("?");
        Some(tr!(
            "its diagnosis is `{got}`, but labels.tsv says `{listed}`.\n{explanation}",
            "son diagnostic est `{got}`, mais labels.tsv indique `{listed}`.\n{explanation}"
        ))
    } else if name.contains("/constant-") && passed > 0 {
        Some(tr!(
            "a constant answer passes {passed} checks.",
            "une réponse constante passe {passed} vérifications."
        ))
    } else {
        None
    }
}

/// The diagnosis of an assessment, as `labels.tsv` names it.
fn diagnosis(assessment: &Assessment) -> String {
    let failure = assessment.first_failure().map(|(_, failure)| failure);
    let mistakes = failure.iter().flat_map(|failure| &failure.mistakes);
    match Vec::from_iter(mistakes.map(|mistake| mistake.row.name)).join("+") {
        names if names.is_empty() => what_stops_it(assessment).to_owned(),
        names => names,
    }
}

fn what_stops_it(assessment: &Assessment) -> &'static str {
    if assessment.status == Status::NotUnderstood {
        return "unreadable";
    }
    let Some((_, failure)) = assessment.first_failure() else {
        return assessment.status.key();
    };
    match &failure.fault {
        // Which limit an endless loop meets first depends on the machine.
        Some(Fault::Endless | Fault::OutOfMemory | Fault::TooMuchOutput | Fault::Stopped(_)) => {
            "endless"
        }
        Some(Fault::TooSlow) => "too-slow",
        Some(Fault::TooDeep) => "too-deep",
        Some(Fault::Exited) => "exits",
        Some(Fault::Unfinished) => "unfinished",
        Some(_) => "error",
        None => "none",
    }
}
