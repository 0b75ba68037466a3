//! Judging a subject on cases whose answers are known.

use crate::failure::mistake;
use crate::{Call, Failure, Mistake, Outcome, Subject, Value};

/// Bounds the search for a smaller failing case: each round starts the subject again.
const SHRINK_ROUNDS: usize = 40;

/// A call whose right answer is known.
pub(crate) trait Case: Clone {
    fn call(&self) -> Call;
    fn accepts(&self, value: &Value) -> bool;
    /// Simpler cases on the same topic, the boldest cuts first.
    fn smaller(&self) -> Vec<Self>;
    /// The same question on a grid with so many more dead rows and columns, where that keeps its answer.
    fn padded(&self, extra: usize) -> Option<Self>;
    fn picture(&self, outcome: &Outcome) -> String;
    /// Names the mistake only when further calls confirm it.
    fn diagnose(&self, outcome: &Outcome, trial: &Trial) -> Option<Mistake>;

    fn is_passed_by(&self, outcome: &Outcome) -> bool {
        outcome.value().is_some_and(|value| self.accepts(value))
    }
}

/// One check being run on one subject.
pub(crate) struct Trial<'a> {
    pub subject: &'a dyn Subject,
    /// Picks the random cases.
    pub seed: u64,
    /// Only a step's first failure is shown, so only that one is shrunk and diagnosed.
    pub explains: bool,
    /// Makes even the fixed cases new, for an answer that has learnt them by heart.
    pub disguises: bool,
}

impl Trial<'_> {
    pub fn judge<C: Case>(&self, cases: impl IntoIterator<Item = C>) -> Result<(), Box<Failure>> {
        let disguised =
            |case: C| self.disguises.then(|| case.padded(1 + self.seed as usize % 3)).flatten().unwrap_or(case);
        // What is learnt by heart fails on almost any new case, so a few of each kind are enough.
        let is_tried = |index: usize| !self.disguises || index < 16 || index % 13 == self.seed as usize % 13;
        let cases: Vec<C> = cases
            .into_iter()
            .enumerate()
            .filter(|(index, _)| is_tried(*index))
            .map(|(_, case)| disguised(case))
            .collect();
        let Some((mut case, mut outcome)) = self.first_failure(&cases, |_| true) else {
            return Ok(());
        };
        let mut mistake = None;
        if self.explains && !outcome.is_fatal() {
            if self.passes(std::slice::from_ref(&case)) {
                mistake = remembers();
            } else {
                (case, outcome) = self.shrink(case, outcome);
                mistake = case.diagnose(&outcome, self);
            }
        }
        Err(Failure::new(case.call(), case.picture(&outcome), outcome, mistake))
    }

    pub fn outcomes<C: Case>(&self, cases: &[C]) -> Vec<Outcome> {
        self.subject.call_all(&cases.iter().map(Case::call).collect::<Vec<_>>())
    }

    pub fn passes<C: Case>(&self, cases: &[C]) -> bool {
        self.first_failure(cases, |_| true).is_none()
    }

    fn first_failure<C: Case>(&self, cases: &[C], counts: impl Fn(&Outcome) -> bool) -> Option<(C, Outcome)> {
        let mut results = cases.iter().zip(self.outcomes(cases));
        let (case, outcome) = results.find(|(case, outcome)| !case.is_passed_by(outcome) && counts(outcome))?;
        Some((case.clone(), outcome))
    }

    /// Keeps to the same kind of failure, so that a second mistake does not take the first's place.
    fn shrink<C: Case>(&self, mut case: C, mut outcome: Outcome) -> (C, Outcome) {
        for _ in 0..SHRINK_ROUNDS {
            let alike = |other: &Outcome| {
                other.crash() == outcome.crash() && other.result.is_ok() == outcome.result.is_ok() && !other.is_fatal()
            };
            match self.first_failure(&case.smaller(), alike) {
                Some(smaller) => (case, outcome) = smaller,
                None => break,
            }
        }
        (case, outcome)
    }
}

fn remembers() -> Option<Mistake> {
    mistake!(
        "remembers",
        "This call is right when it is the first, and wrong after other calls.\n\
         Does the result depend on something besides the parameters, such as a static?",
        "Cet appel est juste quand c'est le premier, et faux après d'autres appels.\n\
         Le résultat dépend-il d'autre chose que des paramètres, d'un static par exemple ?"
    )
}

/// Mistakes about the grid's size, which look alike in every exercise. `passes` tries the subject on
/// grids of a width and height; `size` is that of the failing case.
pub(crate) fn size_mistake(size: (usize, usize), passes: impl Fn(usize, usize) -> bool) -> Option<Mistake> {
    let squares = passes(5, 5) && passes(6, 6);
    let oblongs = passes(7, 5) && passes(5, 7);
    if !squares && !oblongs && passes(20, 20) {
        mistake!(
            "fixed-size",
            "The function is right on a 20 x 20 grid, but not on other sizes.\n\
             Is a size written as a number somewhere? Where can you read the real one?",
            "La fonction est juste sur une grille de 20 x 20, mais pas pour d'autres tailles.\n\
             Une taille est-elle écrite en dur quelque part ? Où pouvez-vous lire la vraie ?"
        )
    } else if squares && !oblongs && size.0 != size.1 {
        mistake!(
            "only-square",
            "The function is right on square grids, but not when width and height differ.\n\
             Is the number of rows used where the number of columns is needed, or the reverse?",
            "La fonction est juste sur les grilles carrées, mais pas quand largeur et hauteur diffèrent.\n\
             Le nombre de lignes sert-il là où il faut le nombre de colonnes, ou l'inverse ?"
        )
    } else if squares && oblongs && size.0.max(size.1) >= 16 {
        mistake!(
            "only-small",
            "The function is right on small grids, but not on this larger one.\n\
             Is there a fixed size somewhere, or a number type too small, such as i8 or u8?",
            "La fonction est juste sur les petites grilles, mais pas sur celle-ci, plus grande.\n\
             Y a-t-il une taille fixe quelque part, ou un type trop petit, comme i8 ou u8 ?"
        )
    } else {
        None
    }
}

/// How many rows or columns to try cutting out of `spare`, most first.
pub(crate) fn cuts(spare: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(spare), |cut| Some(cut / 2)).take_while(|&cut| cut > 0)
}

/// Ways to [crop](crate::picture::crop) a grid, given which cuts each side allows. A square stays
/// square, since a mix-up of width and height is not what failed.
pub(crate) fn crops((width, height): (usize, usize), may_cut: impl Fn(usize, usize) -> bool) -> Vec<[usize; 4]> {
    let groups: &[&[usize]] =
        if width == height { &[&[1, 3], &[0, 2], &[0, 3], &[1, 2]] } else { &[&[1], &[3], &[0], &[2]] };
    let mut crops = Vec::new();
    for sides in groups {
        let allowed: Vec<usize> =
            (1..width.max(height)).filter(|&cut| sides.iter().all(|&side| may_cut(side, cut))).collect();
        let crop = |rank: usize| std::array::from_fn(|side| if sides.contains(&side) { allowed[rank - 1] } else { 0 });
        crops.extend(cuts(allowed.len()).map(crop));
    }
    crops
}
