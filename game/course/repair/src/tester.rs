//! Runs drafts, in either language.

use std::cell::Cell;
use std::io;

use builder::{Compiler, Complaint, Variants};
use checks::{
    BuildError, Call, Callee, Exercise, Fault, Judge, Outcome, Probes, Readings, Runner, Source,
    Status, Step, Work,
};

use crate::code::Code;
use crate::draft::Draft;
use crate::interpreted;
use crate::refusal::Refusal;

/// How many turns of loops and calls a variant may make on a small grid. A right answer needs a few thousand.
const MOST_TICKS: usize = 100_000;

pub struct Tester<'a> {
    pub compiler: &'a Compiler,
    pub work: &'a Work,
    pub exercise: Exercise,
    /// Called after each piece of work.
    pub on_progress: &'a dyn Fn(),
}

fn refusal_of_rustc(draft: &Draft, mut complaints: Vec<Complaint>) -> Refusal {
    let file_of = |complaint: &Complaint| {
        draft
            .files
            .iter()
            .position(|file| file.path == complaint.file)
    };
    let file = complaints.iter().find_map(file_of).unwrap_or(0);
    complaints.retain(|complaint| file_of(complaint) == Some(file));
    let line = complaints
        .first()
        .map(|first| draft.code(file).line_of(first.bytes.start));
    Refusal {
        file,
        line,
        complaints,
        mend: None,
    }
}

/// A callee that is not called again once it has met a limit of time, since each wait is long.
struct Impatient {
    callee: Box<dyn Callee>,
    has_overrun: Cell<bool>,
}

impl Callee for Impatient {
    fn call_all(&self, calls: &[Call]) -> Vec<Outcome> {
        if self.has_overrun.get() {
            return Vec::new();
        }
        let outcomes = self.callee.call_all(calls);
        let last = outcomes.last().map(|last| &last.result);
        if let Some(Err(
            Fault::Endless | Fault::TooSlow | Fault::OutOfMemory | Fault::TooMuchOutput,
        )) = last
        {
            self.has_overrun.set(true);
        }
        outcomes
    }
}

/// Variants that were run together.
pub struct Batch {
    pub drafts: Vec<Draft>,
    /// The index and the readings of each one that runs.
    pub readings: Vec<(usize, Readings)>,
    /// Whether they were so slow that some were not run.
    pub is_cut_short: bool,
    program: Option<Variants>,
}

impl Tester<'_> {
    fn work_with(&self, step: Step, source: Source) -> Work {
        self.work.clone().with(self.exercise, step, source)
    }

    pub fn start(&self, draft: &Draft) -> io::Result<Result<Box<dyn Callee>, Refusal>> {
        let work = self.work_with(draft.step, draft.source());
        if draft.step == Step::Rust {
            (self.on_progress)();
            let started = self.compiler.start_or_complain(&work, self.exercise)?;
            return Ok(match started {
                Ok(callee) => Ok(Box::new(Impatient {
                    callee,
                    has_overrun: Cell::new(false),
                })),
                Err(complaints) => Err(refusal_of_rustc(draft, complaints)),
            });
        }
        Ok(interpreted::start(&work, self.exercise))
    }

    pub fn read(&self, probes: &Probes, callee: &dyn Callee) -> io::Result<Readings> {
        let outcomes = callee.call_all(&probes.calls());
        match outcomes.last() {
            Some(Outcome {
                result: Err(Fault::Tool(cause)),
                ..
            }) => Err(io::Error::other(cause.clone())),
            _ => Ok(probes.read(&outcomes)),
        }
    }

    pub fn run_batch(&self, drafts: Vec<Draft>, step: Step, probes: &Probes) -> io::Result<Batch> {
        (self.on_progress)();
        let calls = probes.calls();
        let mut readings = Vec::new();
        let mut program = None;
        let mut is_cut_short = false;
        match step {
            Step::Rust => {
                let sources: Vec<Source> = (0..)
                    .zip(&drafts)
                    .map(|(index, draft)| draft.source_with(|text| as_variant(text, index)))
                    .collect();
                let variants = self
                    .compiler
                    .start_variants(self.work, self.exercise, &sources)?;
                is_cut_short = !variants.call_each(&calls, MOST_TICKS, |index, outcomes| {
                    readings.push((index, probes.read(outcomes)));
                })?;
                program = Some(variants);
            }
            Step::Pseudocode => {
                for (index, draft) in drafts.iter().enumerate() {
                    let work = self.work_with(step, draft.source());
                    if let Some(variant) = interpreted::start_variant(&work, self.exercise) {
                        readings.push((index, probes.read(&variant.call_all(&calls))));
                    }
                }
            }
        }
        Ok(Batch {
            drafts,
            readings,
            is_cut_short,
            program,
        })
    }

    /// One variant of a batch, under the usual limits.
    pub fn callee(&self, batch: &Batch, index: usize) -> io::Result<Box<dyn Callee>> {
        match &batch.program {
            Some(variants) => variants.callee(index),
            None => self.start(&batch.drafts[index])?.ok(),
        }
        .ok_or_else(|| io::Error::other("a variant that ran no longer does"))
    }

    /// Whether a draft passes every check, on fresh cases too. `start` makes it callable.
    pub fn passes(&self, draft: &Draft, start: &dyn Runner) -> io::Result<bool> {
        (self.on_progress)();
        let work = self.work_with(draft.step, draft.source());
        let assessment = Judge::new(start).assess_as_given(&work, self.exercise, draft.step);
        match assessment.status {
            Status::GraderError => Err(io::Error::other(assessment.explain())),
            status => Ok(status == Status::Passed),
        }
    }

    pub fn variant_passes(&self, batch: &Batch, index: usize) -> io::Result<bool> {
        let runner = OneVariant {
            compiler: self.compiler,
            exercise: self.exercise,
            variants: batch.program.as_ref(),
            index,
        };
        self.passes(&batch.drafts[index], &runner)
    }
}

/// Spares the judge compiling a variant that is built already.
struct OneVariant<'a> {
    compiler: &'a Compiler,
    exercise: Exercise,
    variants: Option<&'a Variants>,
    index: usize,
}

impl Runner for OneVariant<'_> {
    fn start(&self, work: &Work, exercise: Exercise) -> Result<Box<dyn Callee>, BuildError> {
        let built = self
            .variants
            .and_then(|variants| variants.callee(self.index));
        match built {
            Some(callee) if exercise == self.exercise => Ok(callee),
            _ => self.compiler.start(work, exercise),
        }
    }
}

/// Makes a file of Rust fit to be a module among [`Variants`], with its loops and calls counted. Each
/// variable becomes `mut`, so that no edit has to see to that.
fn as_variant(text: &str, index: usize) -> String {
    let code = Code::new(text, Step::Rust);
    let mut additions = Vec::new();
    for (at, token) in code.tokens.iter().enumerate() {
        let body = || code.find(at, &["{", ";"]);
        let has_counted_body = match token.meaning.as_str() {
            "while" | "loop" => true,
            "fn" => code.meaning_before(at) != "const",
            "for" => code.find(at, &["in", "{", ";"]) < body(),
            _ => false,
        };
        if has_counted_body && code.meaning(body()) == "{" {
            additions.push((code.tokens[body()].bytes.end, "crate::tick();".to_owned()));
        } else if token.meaning == "crate" && code.meaning(at + 1) == "::" {
            additions.push((token.bytes.end, format!("::v{index}")));
        } else if token.meaning == "let"
            && code.meaning(at + 1) != "_"
            && matches!(code.meaning(at + 2), "=" | ":")
        {
            additions.push((token.bytes.end, " mut".to_owned()));
        }
    }
    additions.sort();
    let mut text = text.to_owned();
    for (byte, addition) in additions.iter().rev() {
        text.insert_str(*byte, addition);
    }
    text
}
