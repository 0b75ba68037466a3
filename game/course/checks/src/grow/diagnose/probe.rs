//! Grids, and what the answer made of them.

use crate::failure::Diagnosis;
use crate::grow::scene::{Scene, grown};
use crate::neighbourhood::ALL;
use crate::picture::{Point, Size, has_size};
use crate::topic::Figure;
use crate::trial::Trial;
use crate::{Grid, Mistake, Outcome};

pub(super) struct Probe {
    pub scene: Scene,
    /// It has the scene's size.
    pub got: Grid,
}

impl Probe {
    pub fn new(scene: Scene, outcome: &Outcome) -> Option<Self> {
        let got = grown(outcome).filter(|got| has_size(got, scene.size()))?;
        Some(Self {
            scene,
            got: got.clone(),
        })
    }

    pub fn was_alive(&self, (x, y): Point) -> bool {
        self.scene.before[y][x]
    }

    pub fn ends_alive(&self, (x, y): Point) -> bool {
        self.got[y][x]
    }

    pub fn is_right_at(&self, (x, y): Point) -> bool {
        self.got[y][x] == self.scene.after[y][x]
    }

    pub fn wrong_cells(&self) -> impl Iterator<Item = Point> {
        self.scene.wrong_cells(&self.got)
    }

    /// The first wrong cell at which a mistake is found.
    pub fn diagnose_a_cell(
        &self,
        mistake_at: impl Fn(Point) -> Option<Mistake>,
    ) -> Option<Diagnosis> {
        self.wrong_cells()
            .find_map(|cell| Some(mistake_at(cell)?.at(cell)))
    }
}

/// Runs one probe for each tile in the middle of a grid, in the order of their bits. It gives `None`
/// if any call fails.
pub(super) fn run_probes(size @ (width, height): Size, trial: &Trial) -> Option<Vec<Probe>> {
    let middle = (width / 2, height / 2);
    let scenes: Vec<Scene> = (0..=ALL)
        .map(|tile| Scene::tile(size, middle, tile))
        .collect();
    let outcomes = trial.outcomes(&scenes);
    scenes
        .into_iter()
        .zip(&outcomes)
        .map(|(scene, outcome)| Probe::new(scene, outcome))
        .collect()
}
