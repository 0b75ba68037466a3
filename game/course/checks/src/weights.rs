//! `weights.toml`: what each step is worth.
//!
//! `cargo test` reads it too, so it is taken from toml's tree: serde's derive would add half as much
//! again to the wait for a student's first verdict.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use text::{Text, tr};

use crate::mistake::Gravity;
use crate::toml_file::{FORMAT, TomlFile};
use crate::workspace::read_given;
use crate::{Exercise, FileError, Step, steps};

const MOST_POINTS: f64 = 1000.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Weights {
    out_of: f64,
    own_share: f64,
    /// The marks that are released are multiples of it.
    round_to: Option<f64>,
    points: BTreeMap<(Exercise, Step), f64>,
    /// The exercises whose points add to the mark without counting in what is possible.
    bonuses: BTreeSet<Exercise>,
    /// The share of a step's points that a mistake costs, by its name or by its gravity.
    prices: BTreeMap<String, f64>,
}

impl Weights {
    /// The file's name in a submission, which carries the weights of its handout.
    pub const NAME: &str = "weights.toml";
    /// The file's path from the top of a workspace. A handout has there the weights that it was
    /// made with.
    pub const FILE: &str = "game/course/weights.toml";

    /// The weights of the workspace that this program runs in.
    pub fn of_workspace() -> Result<&'static Self, &'static FileError> {
        static WEIGHTS: LazyLock<Result<Weights, FileError>> =
            LazyLock::new(|| Weights::read(Weights::FILE, &read_given(Weights::FILE)?));
        WEIGHTS.as_ref()
    }

    /// Reads a file of weights, and refuses any mistake in it. `file` is its name in errors.
    pub fn read(file: &str, bytes: &[u8]) -> Result<Self, FileError> {
        let file = TomlFile::new(file, bytes);
        let top = file.contents()?;
        let exercises = Exercise::ALL.map(Exercise::name);
        file.allow_only(
            &top,
            &[
                &["out_of", "own_share", "round_to", "prices"],
                &exercises[..],
            ]
            .concat(),
        )?;
        let required = |key: &str| top.get(key).ok_or_else(|| missing(&file, key));

        let mut points = BTreeMap::new();
        let mut bonuses = BTreeSet::new();
        for (exercise, step) in steps() {
            let section = file.section(required(exercise.name())?)?;
            file.allow_only(
                section,
                &[Step::Pseudocode.name(), Step::Rust.name(), "bonus"],
            )?;
            let weight = section
                .get(step.name())
                .ok_or_else(|| missing(&file, &format!("{exercise}.{step}")))?;
            points.insert((exercise, step), file.number(weight, 0.0..=MOST_POINTS)?);
            if let Some(bonus) = section.get("bonus")
                && file.truth(bonus)?
            {
                bonuses.insert(exercise);
            }
        }
        if points
            .iter()
            .all(|((exercise, _), &points)| points == 0.0 || bonuses.contains(exercise))
        {
            return Err(file.error(tr!(
                "Every weight is 0, or a bonus. Give points to at least one other step.",
                "Tous les poids sont nuls, ou en bonus. Donnez des points à une autre étape au moins."
            )));
        }
        let mut prices = BTreeMap::new();
        if let Some(section) = top.get("prices") {
            for (name, price) in file.section(section)? {
                prices.insert(name.get_ref().to_string(), file.number(price, 0.01..=1.0)?);
            }
        }
        let round_to = top
            .get("round_to")
            .map(|step| file.number(step, 0.01..=10.0));
        Ok(Self {
            prices,
            bonuses,
            round_to: round_to.transpose()?,
            out_of: file.number(required("out_of")?, 1.0..=MOST_POINTS)?,
            own_share: file.number(required("own_share")?, 0.0..=1.0)?,
            points,
        })
    }

    /// The file for a handout. It leaves out the prices, which only grading uses.
    pub fn to_toml(&self) -> String {
        let mut file = format!(
            "format = {FORMAT}\nout_of = {}\nown_share = {}\n",
            self.out_of, self.own_share
        );
        if let Some(step) = self.round_to {
            file += &format!("round_to = {step}\n");
        }
        for exercise in Exercise::ALL {
            file += &format!("\n[{exercise}]\n");
            if self.is_bonus(exercise) {
                file += "bonus = true\n";
            }
            for step in Step::ALL {
                file += &format!("{step} = {}\n", self.points(exercise, step));
            }
        }
        file
    }

    pub fn points(&self, exercise: Exercise, step: Step) -> f64 {
        self.points[&(exercise, step)]
    }

    pub fn is_bonus(&self, exercise: Exercise) -> bool {
        self.bonuses.contains(&exercise)
    }

    /// The points that give the full mark.
    pub fn possible(&self) -> f64 {
        let owed = steps().filter(|&(exercise, _)| !self.is_bonus(exercise));
        owed.map(|(exercise, step)| self.points(exercise, step))
            .sum()
    }

    /// The exercises that are owed: they carry points, and are no bonus.
    pub fn marked_exercises(&self) -> Vec<Exercise> {
        let carries_points = |&exercise: &Exercise| {
            !self.is_bonus(exercise)
                && Step::ALL
                    .iter()
                    .any(|&step| self.points(exercise, step) > 0.0)
        };
        Exercise::ALL.into_iter().filter(carries_points).collect()
    }

    /// The share of a step's points that the file sets for a mistake or for a gravity, if it does.
    pub fn price(&self, name: &str) -> Option<f64> {
        self.prices.get(name).copied()
    }

    pub fn price_of(&self, gravity: Gravity) -> f64 {
        let (key, usual) = gravity.key_and_price();
        self.price(key).unwrap_or(usual)
    }

    /// The names that the file gives a price to.
    pub fn priced_names(&self) -> impl Iterator<Item = &str> {
        self.prices.keys().map(String::as_str)
    }

    /// The mark for this share of the points that are owed, and these points of bonus.
    pub fn mark(&self, share: f64, bonus: f64) -> f64 {
        round_points(self.out_of * (share + bonus / self.possible()).min(1.0))
    }

    /// A mark as it is released: the nearest multiple of `round_to`, a half going up.
    pub fn rounded(&self, mark: f64) -> f64 {
        match self.round_to {
            Some(step) if mark < self.out_of => {
                round_points((mark / step + 1e-6).round() * step).min(self.out_of)
            }
            _ => round_points(mark),
        }
    }

    pub fn round_to(&self) -> Option<f64> {
        self.round_to
    }

    /// The mark that all the points together give.
    pub fn out_of(&self) -> f64 {
        self.out_of
    }

    /// The share of a student's own mark that comes from the exercises that they signed.
    pub fn own_share(&self) -> f64 {
        self.own_share
    }
}

impl Exercise {
    /// Whether a step is not owed in this workspace, and so fails nothing.
    pub fn is_optional(self, step: Step) -> bool {
        Weights::of_workspace()
            .is_ok_and(|weights| weights.points(self, step) == 0.0 || weights.is_bonus(self))
    }
}

/// Points or a mark, to two decimals.
pub fn round_points(points: f64) -> f64 {
    // The small addition makes 12.345, which is stored as 12.34499…, round up as it would on paper.
    (points * 100.0 + 1e-6).round() / 100.0
}

/// Points or a mark, rounded, with the language's decimal sign.
pub fn show_points(points: f64) -> String {
    round_points(points)
        .to_string()
        .replace('.', Text(".", ",").get())
}

fn missing(file: &TomlFile, key: &str) -> FileError {
    file.error(tr!(
        "`{key}` is missing. Add it.",
        "Il manque `{key}`. Ajoutez-le."
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn recorded_weights_read_back_the_same() {
        let mut weights = Weights::of_workspace().unwrap().clone();
        weights
            .points
            .insert((Exercise::Grow, Step::Pseudocode), 0.1);
        weights.bonuses.insert(Exercise::DrawGame);
        weights.round_to = Some(0.25);
        assert_eq!(
            Weights::read("", weights.to_toml().as_bytes()).unwrap(),
            weights
        );
    }

    #[test]
    fn only_another_format_number_asks_for_an_update() {
        let refusal = |file: &str| {
            text::Language::English
                .apply(|| Weights::read("", file.as_bytes()).unwrap_err().to_string())
        };
        assert!(refusal("format = 2").contains("Update it"));
        assert!(refusal("format = \"1\"").contains("Start the file with: format = 1"));
    }

    #[test]
    fn a_half_goes_up_as_on_paper() {
        assert_eq!(
            text::Language::French.apply(|| show_points(12.345)),
            "12,35"
        );
    }
}
