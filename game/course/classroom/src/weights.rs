use std::collections::BTreeMap;
use std::io;
use std::path::Path;

use checks::{Exercise, Step};
use text::tr;

use crate::settings::Settings;

/// What each step is worth.
pub struct Weights {
    /// The mark that all the points together give.
    pub out_of: f64,
    /// In a student's own mark, the share of the exercises that they signed.
    pub own_share: f64,
    points: BTreeMap<(Exercise, Step), f64>,
}

impl Weights {
    pub const FILE: &str = "game/course/weights.toml";

    pub fn open(path: &Path) -> io::Result<Self> {
        let settings = Settings::open(path)?;
        let keys: Vec<&str> =
            ["format", "out_of", "own_share"].into_iter().chain(Exercise::ALL.map(Exercise::name)).collect();
        settings.only(settings.top(), &keys)?;
        let item = |key| settings.top().get(key).ok_or_else(|| settings.missing(key));
        let mut points = BTreeMap::new();
        for (exercise, step) in checks::steps() {
            let table = settings.table(item(exercise.name())?, &Step::ALL.map(Step::name))?;
            let weight = table.get(step.name()).ok_or_else(|| settings.missing(&format!("{exercise}.{step}")))?;
            points.insert((exercise, step), settings.number(weight, 0.0..=1000.0)?);
        }
        if points.values().all(|&points| points == 0.0) {
            return Err(settings.error(
                item("grow")?,
                &tr!(
                    "Every weight is 0. Give points to at least one step.",
                    "Tous les poids sont nuls. Donnez des points à une étape au moins."
                ),
            ));
        }
        Ok(Self {
            out_of: settings.number(item("out_of")?, 1.0..=1000.0)?,
            own_share: settings.number(item("own_share")?, 0.0..=1.0)?,
            points,
        })
    }

    pub fn points(&self, exercise: Exercise, step: Step) -> f64 {
        self.points[&(exercise, step)]
    }
}
