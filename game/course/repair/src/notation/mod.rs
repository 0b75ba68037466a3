//! Makes a draft compile or parse, one complaint after another.

mod blocks;
pub mod habits;
mod header;
mod old_rust;
mod plumbing;
mod rustc;
pub mod words;

use std::collections::HashSet;
use std::io;

use checks::{Callee, Exercise, Probes, Readings, Step, clock};

use crate::code::Code;
use crate::draft::Draft;
use crate::edit::Edit;
use crate::kind::SPELLING;
use crate::refusal::Refusal;
use crate::slips;
use crate::tester::Tester;

/// The most edits, one after another.
const MOST_EDITS: usize = 12;

/// A draft that can be called.
pub struct Running {
    pub draft: Draft,
    pub callee: Box<dyn Callee>,
    /// Its readings on the short list of probes.
    pub readings: Readings,
}

/// Of the drafts that run after a few edits, the one whose results are nearest to right.
pub fn make_it_run(tester: &Tester, draft: Draft) -> io::Result<Option<Running>> {
    // Parsing costs a hundredth of what compiling does.
    let (tries_left, runs_left) = match draft.step {
        Step::Rust => (64, 3),
        Step::Pseudocode => (600, 40),
    };
    let mut mender = Mender {
        tester,
        tries_left,
        runs_left,
        seen: HashSet::new(),
        best: None,
    };
    if let Some(refusal) = mender.try_draft(&draft)? {
        mender.mend(&draft, &refusal, MOST_EDITS)?;
    }
    Ok(mender.best)
}

struct Mender<'a> {
    tester: &'a Tester<'a>,
    tries_left: usize,
    /// How many more drafts that run, but are wrong, may be looked at.
    runs_left: usize,
    seen: HashSet<String>,
    best: Option<Running>,
}

impl Mender<'_> {
    fn is_done(&self) -> bool {
        let is_right = |best: &Running| best.readings.are_right();
        let has_run_out = self.tries_left == 0 || self.runs_left == 0 || clock::is_spent();
        has_run_out || self.best.as_ref().is_some_and(is_right)
    }

    /// Tries each edit for the first complaint, then goes on from those that got rid of it.
    fn mend(&mut self, draft: &Draft, refusal: &Refusal, edits_left: usize) -> io::Result<()> {
        let code = draft.code(refusal.file);
        let mut leads = Vec::new();
        for edit in candidates(&code, refusal, self.tester.exercise) {
            if self.is_done() {
                return Ok(());
            }
            if let Some(edited) = draft.edited(refusal.file, &edit)
                && let Some(next) = self.try_draft(&edited)?
                && next.is_further_than(refusal)
            {
                leads.push((edited, next));
            }
        }
        // A draft that runs as it is needs no more edits of this sort.
        if edits_left == 1 || self.best.is_some() {
            return Ok(());
        }
        leads.sort_by_key(|(_, next)| next.distance());
        for (edited, next) in leads {
            if self.is_done() || self.best.is_some() {
                break;
            }
            self.mend(&edited, &next, edits_left - 1)?;
        }
        Ok(())
    }

    /// Why a draft does not run. It gives nothing for one that does, or that was tried before.
    fn try_draft(&mut self, draft: &Draft) -> io::Result<Option<Refusal>> {
        if !self.seen.insert(draft.whole_text()) {
            return Ok(None);
        }
        self.tries_left -= 1;
        let callee = match self.tester.start(draft)? {
            Ok(callee) => callee,
            Err(refusal) => return Ok(Some(refusal)),
        };
        self.runs_left -= 1;
        let readings = self
            .tester
            .read(Probes::short(self.tester.exercise), &*callee)?;
        let is_nearer = |best: &Running| readings.nearness() > best.readings.nearness();
        if self.best.as_ref().is_none_or(is_nearer) {
            self.best = Some(Running {
                draft: draft.clone(),
                callee,
                readings,
            });
        }
        Ok(None)
    }
}

/// The edits that may get rid of the first complaint, from the likeliest.
pub fn candidates(code: &Code, refusal: &Refusal, exercise: Exercise) -> Vec<Edit> {
    let mut edits = Vec::new();
    if refusal.file == 0 {
        edits.extend(header::edits(code, exercise));
        // A header that cannot be parsed is in another course's notation, rather than changed.
        let is_unread =
            |edit: &&mut Edit| refusal.line == Some(code.line_of(edit.splices[0].bytes.start));
        for edit in edits
            .iter_mut()
            .filter(|edit| code.step == Step::Pseudocode && is_unread(edit))
        {
            edit.kind = SPELLING;
        }
    }
    if code.step == Step::Rust {
        edits.splice(0..0, old_rust::edits(code));
    }
    let Some(line) = refusal.line else {
        return edits;
    };
    if refusal.is_of_syntax() {
        edits.extend(blocks::by_indentation(code));
    }
    match code.step {
        Step::Rust => {
            if refusal.is_of_syntax() {
                edits.extend(words::double_quotes(code));
                edits.extend(words::closing_signs(code));
            }
            edits.extend(habits::edits(code, refusal));
            edits.extend(plumbing::edits(code, refusal, exercise));
            edits.extend(rustc::edits(code, refusal));
        }
        Step::Pseudocode => edits.extend(as_the_parser_says(code, line, refusal)),
    }
    if refusal.is_of_syntax() {
        edits.extend(blocks::anywhere(code));
    }
    let touches_line = |edit: &Edit| {
        let mut splices = edit.splices.iter();
        splices.any(|splice| code.line_of(splice.bytes.start).abs_diff(line) <= 1)
    };
    let mut results = slips::handing_back(code, exercise);
    results.extend(slips::RESULT_RULES.iter().flat_map(|rule| rule.edits(code)));
    if refusal.is_of_syntax() {
        results.retain(touches_line);
    } else {
        results.extend(slips::first_values(code, exercise));
    }
    edits.extend(results);
    if let Some(name) = refusal.unknown_name(code.text) {
        edits.extend(declared_further_out(code, name));
    }
    edits
}

fn as_the_parser_says(code: &Code, line: usize, refusal: &Refusal) -> Option<Edit> {
    let (kind, mended) = refusal.mend.as_ref()?;
    let mut lines = code.text.split('\n');
    let start: usize = lines.by_ref().take(line).map(|above| above.len() + 1).sum();
    Some(Edit::new(kind, start..start + lines.next()?.len(), mended))
}

/// A variable may be unknown because it is declared inside a block that has ended.
fn declared_further_out(code: &Code, name: &str) -> Vec<Edit> {
    let declares_it = |edit: &Edit| {
        let moved = Code::new(&edit.splices[1].text, code.step);
        let is_upwards = edit.splices[1].bytes.start < edit.splices[0].bytes.start;
        is_upwards
            && moved.meaning(0) == "let"
            && [1, 2].iter().any(|&at| moved.meaning(at) == name)
    };
    let mut edits = slips::moves(code);
    edits.retain(declares_it);
    edits
}
