//! Work that is the same but for names and layout. It is a remark, never a penalty: short right answers
//! look alike by nature, so only wrong answers and whole submissions are compared.

use std::collections::HashMap;
use std::rc::Rc;

use checks::Status;

use super::marks::Grade;
use super::step_grade::StepGrade;

/// The fewest answers from which two whole submissions that are alike are worth a remark.
const FEWEST_ANSWERS: usize = 4;
/// An answer that earns less than this share has too little in it to be anyone's in particular.
const LEAST_SHARE: f64 = 0.2;

/// Each list has the indexes of the submissions that are alike, the one asked about among them.
#[derive(Default)]
pub struct Likenesses {
    /// By the index of a submission, and the position of a step or none for the whole.
    sets: HashMap<(usize, Option<usize>), Rc<[usize]>>,
}

impl Likenesses {
    pub fn new(grades: &[Grade]) -> Self {
        let mut by_shape: HashMap<(Option<usize>, String), Vec<usize>> = HashMap::new();
        for (index, grade) in grades.iter().enumerate() {
            let mut whole = Vec::new();
            for (position, step) in grade.steps.iter().enumerate() {
                let Some(judged) = step.judged.filter(|judged| !judged.answer.is_untouched) else {
                    continue;
                };
                let shape = &judged.judgement.shape;
                whole.push(format!("{position}:{shape}"));
                if is_wrong_work(step) {
                    by_shape
                        .entry((Some(position), shape.clone()))
                        .or_default()
                        .push(index);
                }
            }
            if whole.len() >= FEWEST_ANSWERS {
                by_shape
                    .entry((None, whole.concat()))
                    .or_default()
                    .push(index);
            }
        }
        let mut likenesses = Self::default();
        for ((position, _), indexes) in by_shape {
            let set: Rc<[usize]> = indexes.into();
            likenesses
                .sets
                .extend(set.iter().map(|&index| ((index, position), set.clone())));
        }
        likenesses
    }

    pub fn of_whole(&self, index: usize) -> &[usize] {
        self.sets.get(&(index, None)).map_or(&[], |set| set)
    }

    pub fn of_step(&self, index: usize, position: usize) -> &[usize] {
        self.sets
            .get(&(index, Some(position)))
            .map_or(&[], |set| set)
    }
}

fn is_wrong_work(step: &StepGrade) -> bool {
    step.judged.is_some_and(|judged| {
        judged.judgement.status != Status::Passed && judged.judgement.marking.share >= LEAST_SHARE
    })
}
