//! The rule that an answer follows away from the edges, right or wrong, and when it applies it.

use std::collections::HashMap;

use super::probe::Probe;
use crate::Mistake;
use crate::case::Case;
use crate::failure::mistake;
use crate::grow::scene::Scene;
use crate::grow::stored::{CENTRE, tile_after};
use crate::neighbourhood::{ALL, Situation, alive_around};
use crate::picture::{Point, Size, is_on_edge, points};
use crate::topic::Figure;
use crate::trial::Trial;

/// The neighbours that have already changed when a cell is decided, in each usual order.
const CHANGED_FIRST: [u16; 7] = [
    0b000_000_000, // none, as it should be
    0b000_001_111, // by rows
    0b001_001_011, // by columns
    0b111_100_000, // by rows, backwards
    0b110_100_100, // by columns, backwards
    0b000_000_111, // a whole row at once
    0b001_001_001, // a whole column at once
];

pub(super) struct Rule {
    changed_first: u16,
    /// Whether a cell ends alive, for each situation that the answer was seen to meet.
    fates: HashMap<Situation, bool>,
}

impl Rule {
    /// The rule that accounts for every inner cell of the probes, if one does.
    pub fn followed_in(probes: &[Probe]) -> Option<Self> {
        CHANGED_FIRST
            .into_iter()
            .find_map(|changed_first| Self::fitted(changed_first, probes))
    }

    fn fitted(changed_first: u16, probes: &[Probe]) -> Option<Self> {
        let mut rule = Self {
            changed_first,
            fates: HashMap::new(),
        };
        for probe in probes {
            let size = probe.scene.size();
            for cell in points(size).filter(|&cell| !is_on_edge(size, cell)) {
                let fate = probe.ends_alive(cell);
                let earlier = rule.fates.insert(rule.situation_seen(probe, cell), fate);
                if earlier == Some(!fate) {
                    return None;
                }
            }
        }
        Some(rule)
    }

    /// The situation of a cell at the moment when the answer decides it.
    fn situation_seen(&self, probe: &Probe, cell: Point) -> Situation {
        let changed = alive_around(&probe.got, cell) & self.changed_first;
        let unchanged = alive_around(&probe.scene.before, cell) & !self.changed_first;
        Situation::of(changed | unchanged)
    }

    pub fn is_broken_at(&self, probe: &Probe, cell: Point) -> bool {
        self.fates.get(&self.situation_seen(probe, cell)) == Some(&!probe.ends_alive(cell))
    }

    /// The mistake in this rule that makes the cell wrong, if there is one.
    pub fn mistake_at(&self, shown: &Probe, cell: Point, trial: &Trial) -> Option<Mistake> {
        if self.is_broken_at(shown, cell) {
            return None;
        }
        let tile = alive_around(&shown.scene.before, cell);
        let situation = Situation::of(tile);
        let ends_alive = shown.ends_alive(cell);
        if self.fates.get(&situation) == Some(&ends_alive) {
            // Neighbours that change first may not do so in the same way around another tile.
            if self.changed_first == 0 && fate_in_larger_grid(tile, trial) != Some(ends_alive) {
                return None;
            }
            self.wrong_fate(situation.is_alive, ends_alive)
        } else if self.situation_seen(shown, cell) != situation {
            mistake!(
                "in-place",
                "Cells are decided from neighbours that have already changed.\n\
             When you count around a cell, do the cells before it still belong to the old generation?",
                "Des cellules sont décidées d'après des voisines qui ont déjà changé.\n\
             Quand vous comptez autour d'une cellule, les précédentes sont-elles encore de l'ancienne génération ?"
            )
        } else {
            None
        }
    }

    fn wrong_fate(&self, was_alive: bool, ends_alive: bool) -> Option<Mistake> {
        if was_alive && self.counts_the_cell_itself() {
            return mistake!(
                "counts-itself",
                "A live cell is treated as if it had one more live neighbour than it has.\n\
                 Does the number that you test include the cell itself?",
                "Une cellule vivante est traitée comme si elle avait une voisine vivante de plus.\n\
                 Le nombre que vous testez comprend-il la cellule elle-même ?"
            );
        }
        let mut counts = Vec::new();
        for neighbours in 0..=8 {
            let situation = Situation {
                is_alive: was_alive,
                neighbours,
            };
            if self.fates.get(&situation) == Some(&ends_alive)
                && stored_fate(situation) != Some(ends_alive)
            {
                counts.push(neighbours.to_string());
            }
        }
        let counts = counts.join(", ");
        match (was_alive, ends_alive) {
            (true, true) => mistake!(
                "survives-wrongly",
                "A live cell survives when its number of live neighbours is {counts}.\nWith which numbers do the rules let it survive?",
                "Une cellule vivante survit quand son nombre de voisines vivantes est {counts}.\nAvec quels nombres les règles la laissent-elles survivre ?"
            ),
            (true, false) => mistake!(
                "dies-wrongly",
                "A live cell dies when its number of live neighbours is {counts}.\nWith which numbers do the rules let it survive?",
                "Une cellule vivante meurt quand son nombre de voisines vivantes est {counts}.\nAvec quels nombres les règles la laissent-elles survivre ?"
            ),
            (false, true) => mistake!(
                "born-wrongly",
                "A dead cell is born when its number of live neighbours is {counts}.\nWith which number do the rules give birth?",
                "Une cellule morte naît quand son nombre de voisines vivantes est {counts}.\nAvec quel nombre les règles donnent-elles une naissance ?"
            ),
            (false, false) => mistake!(
                "never-born",
                "A dead cell stays dead when its number of live neighbours is {counts}.\nWhat do the rules say of dead cells?",
                "Une cellule morte reste morte quand son nombre de voisines vivantes est {counts}.\nQue disent les règles des cellules mortes ?"
            ),
        }
    }

    fn counts_the_cell_itself(&self) -> bool {
        let live = |neighbours| Situation {
            is_alive: true,
            neighbours,
        };
        (0..8).all(|count| self.fates.get(&live(count)).copied() == stored_fate(live(count + 1)))
    }
}

/// Whether a cell in this situation ends alive in the stored answers.
fn stored_fate(situation: Situation) -> Option<bool> {
    let tile = (0..=ALL).find(|&tile| Situation::of(tile) == situation)?;
    Some(tile_after(tile)[CENTRE][CENTRE])
}

/// What the tile's middle cell becomes in a larger grid that has other live cells far away. If that
/// differs, the mistake is not in the rule, which sees only the neighbours.
fn fate_in_larger_grid(tile: u16, trial: &Trial) -> Option<bool> {
    const AT: Point = (2, 2);
    const LARGER_SIZE: Size = (10, 10);
    /// The middle of a block of live cells that is too far from the probe to affect it.
    const FAR_BLOCK: Point = (7, 7);
    let mut scene = Scene::tile(LARGER_SIZE, AT, tile);
    scene.stamp(FAR_BLOCK, ALL);
    let outcome = trial.subject.call(&scene.call());
    Some(Probe::new(scene, &outcome)?.ends_alive(AT))
}
