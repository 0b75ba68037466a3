//! Looks for the cheapest account of all that is wrong with an answer.

use std::collections::{BTreeSet, HashSet};
use std::io;

use builder::Compiler;
use checks::{Assessment, Effort, Exercise, Gravity, Probes, Readings, Step, Weights, Work, clock};

use crate::draft::Draft;
use crate::finding::{Explanation, Finding, costs};
use crate::kind::{AXES, SWAP, VARIABLE};
use crate::known::Known;
use crate::notation::{Running, make_it_run};
use crate::slips::{self, Lot};
use crate::tester::{Batch, Tester};

/// The size of the largest answer that is searched, which is eight times that of a usual one.
const MOST_TOKENS: usize = 1500;
/// The most tokens in all the variants of one batch. rustc takes about a second for them.
const BATCH_TOKENS: usize = 16_000;
/// The most batches in one search.
const MOST_BATCHES: usize = 7;
/// How many of a lot's variants that come nearer are edited further.
const LEADS_PER_LOT: usize = 2;
/// The most edits of logic, one after another.
const MOST_SLIPS: usize = 3;
/// The most variants that go through every case, once the probes find nothing against them.
const MOST_PROOFS: usize = 8;

/// What a search works with.
pub struct Search<'a> {
    pub(crate) compiler: &'a Compiler,
    pub(crate) weights: &'a Weights,
    known: &'a [Known],
    on_progress: &'a dyn Fn(),
}

impl<'a> Search<'a> {
    /// The variants of an answer are compiled and run as `compiler` would the answer itself.
    pub fn new(compiler: &'a Compiler, weights: &'a Weights) -> Self {
        Self {
            compiler,
            weights,
            known: &[],
            on_progress: &|| {},
        }
    }

    pub fn knowing(self, known: &'a [Known]) -> Self {
        Self { known, ..self }
    }

    /// Has `on_progress` called after each piece of work.
    pub fn showing_progress(self, on_progress: &'a dyn Fn()) -> Self {
        Self {
            on_progress,
            ..self
        }
    }

    /// What is wrong with an answer that fails. An error is never the answer's fault.
    pub fn explain(&self, assessment: &Assessment) -> io::Result<Explanation> {
        clock::for_one_answer(|| {
            self.search(&assessment.work, assessment.exercise, assessment.step)
        })
    }

    fn search(&self, work: &Work, exercise: Exercise, step: Step) -> io::Result<Explanation> {
        let Some(source) = work.source(exercise, step) else {
            return Ok(Explanation::default());
        };
        let draft = Draft::new(source, exercise, step);
        let size = size(&draft);
        let tester = Tester {
            compiler: self.compiler,
            work,
            exercise,
            on_progress: self.on_progress,
        };
        if size > MOST_TOKENS || clock::is_spent() {
            return Ok(Explanation::default());
        }
        let Some(running) = make_it_run(&tester, draft)? else {
            return Ok(Explanation::default());
        };

        let on_all = tester.read(Probes::all(exercise), &*running.callee)?;
        let mut progress = Progress {
            search: self,
            probes: Probes::aimed_at(exercise, &on_all),
            tester,
            batch_size: BATCH_TOKENS / size.max(1),
            batches_left: MOST_BATCHES,
            proofs_left: MOST_PROOFS,
            seen: HashSet::from([running.draft.whole_text()]),
            behaviours: HashSet::new(),
            best: None,
            known: Vec::new(),
        };
        progress.run(&running, &on_all)?;
        Ok(Explanation {
            is_whole: progress.best.is_some(),
            findings: progress.best.unwrap_or(running.draft.findings),
            nearness: Some(running.readings.nearness()),
            known: progress.known,
            values: on_all.fingerprint().filter(|_| !exercise.is_random()),
        })
    }
}

/// The number of tokens that have an effect.
fn size(draft: &Draft) -> usize {
    let live_in = |file| {
        let code = draft.code(file);
        (0..code.tokens.len())
            .filter(|&at| code.is_live(at))
            .count()
    };
    (0..draft.files.len()).map(live_in).sum()
}

/// One search in progress, from a draft that runs.
struct Progress<'a> {
    search: &'a Search<'a>,
    tester: Tester<'a>,
    probes: Probes,
    batch_size: usize,
    batches_left: usize,
    proofs_left: usize,
    seen: HashSet<String>,
    /// Those of the variants whose remaining mistakes have been looked for.
    behaviours: HashSet<Vec<u64>>,
    /// The cheapest findings so far that account for everything.
    best: Option<Vec<Finding>>,
    /// The known mistakes that account for the draft as it first ran.
    known: Vec<Finding>,
}

/// A draft, and a lot of edits that is still to be tried on it.
#[derive(Clone)]
struct Lead {
    draft: Draft,
    readings: Readings,
    /// How many edits of logic it has had.
    slips: usize,
    lot: Lot,
}

impl Lead {
    /// Every single edit is tried first. After that, the drafts that are nearest to right are.
    fn promise(&self) -> f64 {
        const RARE_HANDICAP: f64 = 0.1;
        match (self.slips, self.lot) {
            (0, _) => f64::INFINITY,
            (_, Lot::Likely) => self.readings.nearness(),
            (_, Lot::Rare) => self.readings.nearness() - RARE_HANDICAP,
        }
    }
}

impl Progress<'_> {
    fn run(&mut self, running: &Running, on_all: &Readings) -> io::Result<()> {
        let draft = &running.draft;
        if on_all.are_right()
            && !draft.findings.is_empty()
            && self.tester.passes(draft, self.tester.compiler)?
        {
            self.offer(draft.findings.clone());
            return Ok(());
        }
        let is_exact = self.offer_rest(draft, on_all, Effort::Exact)?;
        if !is_exact {
            self.offer_rest(draft, on_all, Effort::Full)?;
        }
        let so_far = self.best.iter().flatten();
        self.known = so_far
            .filter(|finding| finding.key.is_some())
            .cloned()
            .collect();
        let start = Lead {
            draft: draft.clone(),
            readings: self.tester.read(&self.probes, &*running.callee)?,
            slips: 0,
            lot: Lot::Likely,
        };
        // A known mistake or two give way only to a likely slip that is cheaper, or that shows its line.
        let is_short = |best: &Vec<Finding>| best.len() <= draft.findings.len() + 2;
        let is_settled = is_exact && self.best.as_ref().is_some_and(is_short);
        let mut leads = self.follow(&start)?;
        if is_settled {
            return Ok(());
        }
        leads.push(Lead {
            lot: Lot::Rare,
            ..start
        });
        while self.can_go_on() && !leads.is_empty() {
            leads.sort_by(|one, other| other.promise().total_cmp(&one.promise()));
            let lead = leads.remove(0);
            if !self.could_be_cheaper(&lead.draft) {
                continue;
            }
            leads.extend(self.follow(&lead)?);
            if lead.lot == Lot::Likely {
                leads.push(Lead {
                    lot: Lot::Rare,
                    ..lead
                });
            }
        }
        Ok(())
    }

    fn can_go_on(&self) -> bool {
        self.batches_left > 0 && !clock::is_spent()
    }

    fn cost(&self, findings: &[Finding]) -> f64 {
        costs(findings, self.search.weights).iter().sum()
    }

    /// Whether one more slip could make this draft a much cheaper account than the best so far.
    fn could_be_cheaper(&self, draft: &Draft) -> bool {
        const WORTH_A_SEARCH: f64 = 1.3;
        let slip = WORTH_A_SEARCH * self.search.weights.price_of(Gravity::Slip);
        let is_dearer = |best: &Vec<Finding>| self.cost(best) > self.cost(&draft.findings) + slip;
        self.best.as_ref().is_none_or(is_dearer)
    }

    /// Keeps the cheaper account. At the same price, one that names a line is better.
    fn offer(&mut self, findings: Vec<Finding>) {
        let rank = |findings: &[Finding]| {
            let has_no_line = findings.iter().any(|finding| finding.changes.is_empty());
            (self.cost(findings), has_no_line)
        };
        if self
            .best
            .as_ref()
            .is_none_or(|best| rank(&findings) < rank(best))
        {
            self.best = Some(findings);
        }
    }

    /// Tries a lead's edits, and gives those worth editing further.
    fn follow(&mut self, lead: &Lead) -> io::Result<Vec<Lead>> {
        let mut variants = self.variants(lead).into_iter();
        let mut nearer = Vec::new();
        while variants.len() > 0 && self.can_go_on() {
            self.batches_left -= 1;
            let drafts = variants.by_ref().take(self.batch_size).collect();
            let batch = self
                .tester
                .run_batch(drafts, lead.draft.step, &self.probes)?;
            if batch.is_cut_short {
                self.batches_left = 0;
            }
            if self.offer_right_one(&batch)? {
                return Ok(Vec::new());
            }
            for (index, readings) in &batch.readings {
                if readings.nearness() > lead.readings.nearness() {
                    self.offer_known_rest(&batch, *index, readings)?;
                    nearer.push(Lead {
                        draft: batch.drafts[*index].clone(),
                        readings: readings.clone(),
                        slips: lead.slips + 1,
                        lot: Lot::Likely,
                    });
                }
            }
        }
        nearer.retain(|lead| lead.slips < MOST_SLIPS);
        nearer.sort_by(|one, other| other.promise().total_cmp(&one.promise()));
        nearer.dedup_by(|one, other| one.readings.behaviour() == other.readings.behaviour());
        nearer.truncate(LEADS_PER_LOT);
        Ok(nearer)
    }

    /// The drafts that a lead's edits give, but for those that were tried before.
    fn variants(&mut self, lead: &Lead) -> Vec<Draft> {
        let mut variants = Vec::new();
        for file in 0..lead.draft.files.len() {
            let code = lead.draft.code(file);
            let out_of_reach = slips::names_out_of_reach(&code);
            let may_compile = |variant: &Draft| {
                variant.step != Step::Rust
                    || slips::names_out_of_reach(&variant.code(file)) <= out_of_reach
            };
            for edit in slips::edits(&code, self.tester.exercise, lead.lot) {
                if variants.len() < self.batch_size * self.batches_left
                    && let Some(variant) = lead.draft.edited(file, &edit)
                    && self.seen.insert(variant.whole_text())
                    && may_compile(&variant)
                {
                    variants.push(variant);
                }
            }
        }
        variants
    }

    /// Offers the cheapest variant that passes every check, and says whether there is one.
    fn offer_right_one(&mut self, batch: &Batch) -> io::Result<bool> {
        let right = batch
            .readings
            .iter()
            .filter(|(_, readings)| readings.are_right());
        let mut right: Vec<usize> = right.map(|&(index, _)| index).collect();
        let rank = |&index: &usize| {
            let findings = &batch.drafts[index].findings;
            let lines: usize = findings.iter().map(|finding| finding.changes.len()).sum();
            (self.cost(findings), lines)
        };
        right.sort_by(|one, other| {
            rank(one)
                .partial_cmp(&rank(other))
                .unwrap_or(std::cmp::Ordering::Equal)
        });
        for &index in &right {
            if self.proofs_left == 0 || clock::is_spent() {
                break;
            }
            self.proofs_left -= 1;
            if self.tester.variant_passes(batch, index)? {
                self.offer(without_guesses(batch, index, &right));
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Offers a variant's edits and known mistakes, if those are all that the variant has left.
    fn offer_known_rest(
        &mut self,
        batch: &Batch,
        index: usize,
        readings: &Readings,
    ) -> io::Result<()> {
        let draft = &batch.drafts[index];
        let is_worth_a_look = self.proofs_left > 0 && self.could_be_cheaper(draft);
        if !is_worth_a_look || !self.behaviours.insert(readings.behaviour().to_vec()) {
            return Ok(());
        }
        let own = self.own_mistake(|known| {
            Ok(readings
                .behaviour()
                .starts_with(known.on_short(&self.tester)?.behaviour()))
        })?;
        let Some(rest) = own.or_else(|| in_the_catalogue(&self.probes, readings, Effort::Quick))
        else {
            return Ok(());
        };
        let cost = self.cost(&[&draft.findings[..], &rest].concat());
        let is_cheaper = self.best.as_ref().is_none_or(|best| cost < self.cost(best));
        // An answer that is off track has too little left for its edits to have mended anything.
        if !is_cheaper
            || rest
                .iter()
                .any(|finding| finding.gravity == Gravity::OffTrack)
        {
            return Ok(());
        }
        self.proofs_left -= 1;
        let callee = self.tester.callee(batch, index)?;
        let on_all = self
            .tester
            .read(Probes::all(self.tester.exercise), &*callee)?;
        self.offer_rest(draft, &on_all, Effort::Quick).map(drop)
    }

    /// Offers a draft's edits and the mistakes that account for all its values, and says whether some do.
    fn offer_rest(&mut self, draft: &Draft, on_all: &Readings, effort: Effort) -> io::Result<bool> {
        // Answers that crash on every case are all alike, whatever their mistakes. So are those that
        // are out of time.
        if on_all.nearness() == 0.0 || clock::is_spent() {
            return Ok(false);
        }
        let own = self.own_mistake(|known| {
            Ok(known.on_all(&self.tester)?.behaviour() == on_all.behaviour())
        })?;
        let Some(rest) =
            own.or_else(|| in_the_catalogue(Probes::all(self.tester.exercise), on_all, effort))
        else {
            return Ok(false);
        };
        self.offer([draft.findings.clone(), rest].concat());
        Ok(true)
    }

    /// The first of the instructor's own mistakes that fits. It counts before the catalogue's.
    fn own_mistake(
        &self,
        fits: impl Fn(&Known) -> io::Result<bool>,
    ) -> io::Result<Option<Vec<Finding>>> {
        for known in self.search.known {
            if known.exercise == self.tester.exercise && fits(known)? {
                return Ok(Some(vec![known.finding.clone()]));
            }
        }
        Ok(None)
    }
}

fn in_the_catalogue(probes: &Probes, readings: &Readings, effort: Effort) -> Option<Vec<Finding>> {
    Finding::of_all(&probes.mistakes(readings, effort)?).filter(|findings| !findings.is_empty())
}

/// The findings of a variant that is right. Its mended lines are shown only if they are surely the fix: another
/// name may do just because of what it holds, and another line may be the one that was meant.
fn without_guesses(batch: &Batch, index: usize, all_right: &[usize]) -> Vec<Finding> {
    let lines = |index: usize| {
        let changes = batch.drafts[index]
            .findings
            .iter()
            .flat_map(|finding| &finding.changes);
        BTreeSet::from_iter(changes.map(|change| change.line))
    };
    let has_a_rival = all_right
        .iter()
        .any(|&other| !lines(other).is_superset(&lines(index)));
    let mut findings = batch.drafts[index].findings.clone();
    for finding in &mut findings {
        let swaps_names = [SWAP.name, AXES.name].contains(&&*finding.name);
        if finding.name == VARIABLE.name || (swaps_names && has_a_rival) {
            finding
                .changes
                .iter_mut()
                .for_each(|change| change.mended = None);
        }
    }
    findings
}
