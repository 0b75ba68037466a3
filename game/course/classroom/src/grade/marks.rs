//! From verdicts to points, a mark for the submission, and one for each student.

use std::collections::HashMap;

use checks::{Exercise, Step};
use coach::Student;
use text::{Text, fold, tr};

use super::judge::{Judgement, Question, Status};
use super::overrides::Override;
use crate::intake::{Answer, Submission};
use crate::weights::Weights;

pub struct Grade<'a> {
    pub submission: &'a Submission,
    /// In the order of [`checks::steps`].
    pub steps: Vec<StepGrade<'a>>,
    /// The one exercise that the mark is on, for a student who hands in alone.
    pub alone: Option<Exercise>,
    pub mark: f64,
    pub students: Vec<StudentGrade>,
    /// Why the mark is provisional. Empty once it is final.
    pub to_review: Vec<String>,
    pub decided: &'a Override,
}

pub struct StepGrade<'a> {
    pub exercise: Exercise,
    pub step: Step,
    pub status: Status,
    pub points: f64,
    pub out_of: f64,
    pub is_overridden: bool,
    pub answer: Option<(&'a Answer, &'a Judgement)>,
    /// Why it needs review, in a line or two.
    pub reason: Option<String>,
}

pub struct StudentGrade {
    pub name: String,
    pub exercises: Vec<Exercise>,
    pub mark: f64,
}

impl<'a> Grade<'a> {
    /// `is_group` when something besides the submission says that several students share it.
    pub fn new(
        submission: &'a Submission,
        judgements: &'a HashMap<Question, Judgement>,
        weights: &Weights,
        decided: &'a Override,
        is_group: bool,
    ) -> Self {
        let steps = checks::steps()
            .map(|(exercise, step)| StepGrade::new(submission, exercise, step, judgements, weights, decided))
            .collect();
        let mut grade =
            Self { submission, steps, alone: None, mark: 0.0, students: Vec::new(), to_review: Vec::new(), decided };
        let is_alone = decided.alone.unwrap_or(!is_group && !looks_like_a_group(submission));
        grade.alone = grade
            .only_exercise(decided.alone.is_some())
            .filter(|&exercise| is_alone && grade.share(&[exercise]).is_some());
        let marked = grade.alone.map_or(Exercise::ALL.to_vec(), |exercise| vec![exercise]);
        grade.mark = decided.mark.unwrap_or(round(weights.out_of * grade.share(&marked).unwrap_or(0.0)));
        grade.students = grade.students(weights);

        if !decided.is_reviewed && decided.mark.is_none() {
            let open = grade
                .steps
                .iter()
                .filter(|step| step.out_of > 0.0 && !step.is_overridden && marked.contains(&step.exercise));
            let mut reasons = submission.doubts.clone();
            for (step, reason) in open.filter_map(|step| Some((step, step.reason.as_ref()?))) {
                // What explains one missing answer explains them all.
                let reason = if step.answer.is_some() {
                    tr!("{}: {reason}", "{} : {reason}", step.title())
                } else {
                    reason.clone()
                };
                reasons.extend((!reasons.contains(&reason)).then_some(reason));
            }
            grade.to_review = reasons;
        }
        grade
    }

    /// The share of these exercises' points that was earned, unless they carry none.
    fn share(&self, exercises: &[Exercise]) -> Option<f64> {
        let steps = self.steps.iter().filter(|step| exercises.contains(&step.exercise));
        let (points, out_of) =
            steps.fold((0.0, 0.0), |(points, out_of), step| (points + step.points, out_of + step.out_of));
        (out_of > 0.0).then(|| points / out_of)
    }

    /// The one exercise that a lone student signs, or that has any file. A whole workspace with one
    /// exercise started is rather a group that did little, unless the instructor `has_said` otherwise.
    fn only_exercise(&self, has_said: bool) -> Option<Exercise> {
        let answers = self.submission.answers.iter().filter(|(_, answer)| !(has_said && answer.is_untouched));
        let mut exercises: Vec<Exercise> = match self.submission.record.as_ref().map(|record| record.students()) {
            Some(students) => students.iter().flat_map(|student| student.exercises.clone()).collect(),
            None => answers.map(|(&(exercise, _), _)| exercise).collect(),
        };
        exercises.dedup();
        exercises.pop().filter(|_| exercises.is_empty())
    }

    fn students(&self, weights: &Weights) -> Vec<StudentGrade> {
        let own_mark = |Student { exercises, .. }: &Student| {
            let signed: Vec<f64> = exercises
                .iter()
                .filter(|&&exercise| exercise != Exercise::Grow)
                .filter_map(|&exercise| self.share(&[exercise]))
                .collect();
            let mean = (!signed.is_empty()).then(|| signed.iter().sum::<f64>() / signed.len() as f64);
            let share = match (mean, self.share(&[Exercise::Grow])) {
                (Some(mean), Some(grow)) => Some(weights.own_share * mean + (1.0 - weights.own_share) * grow),
                (mean, grow) => mean.or(grow),
            };
            share
                .filter(|_| self.alone.is_none() && self.decided.mark.is_none())
                .map_or(self.mark, |share| round(weights.out_of * share))
        };
        let recorded = self.submission.record.iter().flat_map(|record| record.students());
        let mut students: Vec<StudentGrade> = recorded
            .map(|student| StudentGrade {
                name: student.name.clone(),
                exercises: student.exercises.clone(),
                mark: own_mark(student),
            })
            .collect();
        for (name, mark) in &self.decided.students {
            match students.iter_mut().find(|student| name_words(&student.name) == name_words(name)) {
                Some(student) => student.mark = *mark,
                None => students.push(StudentGrade { name: name.clone(), exercises: Vec::new(), mark: *mark }),
            }
        }
        students
    }

    /// How the mark came about, where that is not the usual way.
    pub fn remark(&self) -> Option<String> {
        let alone = self.alone.map(|exercise| tr!("marked on {exercise} alone", "noté sur {exercise} seul"));
        self.decided.mark.map(|_| tr!("mark set by the instructor", "note fixée par l'enseignant")).or_else(|| {
            let has_overrides = !self.decided.points.is_empty() || !self.decided.students.is_empty();
            let remarks: Vec<String> = alone
                .into_iter()
                .chain(has_overrides.then(|| tr!("partly set by the instructor", "en partie fixée par l'enseignant")))
                .collect();
            (!remarks.is_empty()).then(|| remarks.join(", "))
        })
    }
}

impl<'a> StepGrade<'a> {
    fn new(
        submission: &'a Submission,
        exercise: Exercise,
        step: Step,
        judgements: &'a HashMap<Question, Judgement>,
        weights: &Weights,
        decided: &Override,
    ) -> Self {
        let out_of = weights.points(exercise, step);
        let answer = submission
            .answers
            .get(&(exercise, step))
            .map(|answer| (answer, &judgements[&(exercise, step, answer.text.clone())]));
        let unread = (!submission.unread.is_empty() && out_of > 0.0).then(|| {
            tr!(
                "An answer was not found, and may be in: {}",
                "Une réponse n'a pas été trouvée, et est peut-être dans : {}",
                submission.unread.join(" ; ")
            )
        });
        let (status, reason) = match answer {
            None if submission.answers.is_empty() => {
                (Status::NeedsReview, unread.or(Some(tr!("No answer was found.", "Aucune réponse n'a été trouvée."))))
            }
            None => (if unread.is_some() { Status::NeedsReview } else { Status::Missing }, unread),
            Some((_, judgement)) if matches!(judgement.status, Status::NeedsReview | Status::GraderError) => {
                (judgement.status, Some(judgement.explanation.clone()))
            }
            Some((Answer { doubt: Some(doubt), .. }, _)) => (Status::NeedsReview, Some(doubt.clone())),
            Some((_, judgement)) if judgement.status == Status::NotStarted && unread.is_some() => {
                (Status::NeedsReview, unread)
            }
            Some((_, judgement)) => (judgement.status, None),
        };
        let set = decided.points.get(&(exercise, step)).copied();
        let points = set.unwrap_or(out_of * answer.map_or(0.0, |(_, judgement)| judgement.share()));
        Self {
            exercise,
            step,
            status,
            points,
            out_of,
            is_overridden: set.is_some() || (decided.is_reviewed && reason.is_some()),
            answer,
            reason,
        }
    }

    pub fn title(&self) -> String {
        format!("{}, {}", self.exercise, if self.step == Step::Rust { "Rust" } else { "pseudocode" })
    }

    /// An optional step that nobody tried is not worth a line.
    pub fn is_worth_showing(&self) -> bool {
        self.out_of > 0.0 || self.answer.is_some_and(|(answer, _)| !answer.is_untouched)
    }
}

fn looks_like_a_group(submission: &Submission) -> bool {
    let words = ["group", "equipe", "team", "binome", "trinome"];
    let members = submission.record.as_ref().map_or(0, |record| record.students().len()).max(submission.senders.len());
    members > 1
        || (members == submission.senders.len() && words.iter().any(|word| fold(&submission.name).contains(word)))
}

/// A person's name whatever its case, accents, punctuation and order.
pub fn name_words(name: &str) -> Vec<String> {
    let mut words: Vec<String> =
        fold(name).split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(str::to_owned).collect();
    words.sort();
    words
}

/// To two decimals.
pub fn round(number: f64) -> f64 {
    // So that 12.345, stored as 12.34499…, goes up as it would on paper.
    (number * 100.0 + 1e-6).round() / 100.0
}

/// With the language's decimal sign.
pub fn shown(number: f64) -> String {
    round(number).to_string().replace('.', Text(".", ",").get())
}
