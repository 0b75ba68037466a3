//! Takes what is left of a pattern apart into objects, and counts them.

use std::collections::BTreeMap;

use patterns::catalogue::{self, Entry, Family};
use patterns::{Pattern, Rule};
use rustc_hash::FxHashMap;

use super::shape::{Point, Shape};
use super::{Behaviour, Identity, MEMORY, periodic};
use crate::Universe;

const LONGEST_PERIOD: usize = 128;

/// Each kind of object with how many there are, the commonest first.
pub type Census = Vec<(Object, usize)>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Object {
    /// Its name in the catalogue, if it has one.
    pub name: Option<&'static str>,
    /// In its smallest phase.
    pub cells: usize,
    /// A still life, an oscillator or a spaceship.
    pub behaviour: Behaviour,
}

/// An object that repeats when it is left alone.
struct Orbit {
    /// From now, for one period.
    phases: Vec<Shape>,
    /// In one period.
    shift: Point,
}

impl Orbit {
    fn of(shape: &Shape, rule: Rule) -> Option<Self> {
        let mut universe =
            Universe::new(&Pattern { cells: shape.cells()?, rule, ..Pattern::default() }, MEMORY).ok()?;
        let (mut phases, normal) = (vec![shape.clone()], shape.normal());
        while phases.len() <= LONGEST_PERIOD {
            universe.advance(1).ok()?;
            let next = Shape::of(&universe.cells().ok()?).filter(|next| !next.is_empty())?;
            if next.len() == shape.len() && next.normal() == normal {
                return Some(Self {
                    phases,
                    shift: (next.corner().0 - shape.corner().0, next.corner().1 - shape.corner().1),
                });
            }
            phases.push(next);
        }
        None
    }

    fn period(&self) -> i64 {
        self.phases.len() as i64
    }

    fn fingerprint_ago(&self, generations: usize) -> u64 {
        let (laps, phase) =
            ((-(generations as i64)).div_euclid(self.period()), (-(generations as i64)).rem_euclid(self.period()));
        self.phases[phase as usize].fingerprint((-laps * self.shift.0, -laps * self.shift.1))
    }

    fn canonical(&self) -> Shape {
        self.phases.iter().map(Shape::canonical).min().unwrap_or_default()
    }
}

/// `None` unless `shape` is made of objects that have been going their own ways. It is the last of `fingerprints`.
pub(super) fn settled(shape: &Shape, rule: Rule, fingerprints: &[u64]) -> Option<Identity> {
    // An object such as the pulsar is in several pieces, which only repeat together.
    let (orbits, calm) = (1..=4).find_map(|least_reach| {
        let orbits = orbits(shape, rule, least_reach)?;
        let predicted = |ago| orbits.iter().map(|orbit| orbit.fingerprint_ago(ago)).fold(0, u64::wrapping_add);
        let calm = fingerprints.iter().rev().enumerate().take_while(|&(ago, &seen)| predicted(ago) == seen).count();
        (calm > 64).then_some((orbits, calm))
    })?;
    let period = orbits.iter().try_fold(1, |period, orbit| {
        (1..=orbit.period())
            .filter_map(|times| times.checked_mul(period))
            .find(|multiple| multiple % orbit.period() == 0)
    })?;
    let motion = |orbit: &Orbit| {
        Some((orbit.shift.0.checked_mul(period / orbit.period())?, orbit.shift.1.checked_mul(period / orbit.period())?))
    };
    let behaviour = match motion(&orbits[0]).filter(|&first| orbits.iter().all(|orbit| motion(orbit) == Some(first))) {
        Some((dx, dy)) => periodic(period as u64, dx, dy),
        None => Behaviour::Settles { period: period as u64, census: count(&orbits, rule) },
    };
    Some(Identity { behaviour, after: (fingerprints.len() - calm) as u64 })
}

/// Cuts `shape` into the smallest pieces that repeat alone. A piece that does not is joined to those near it.
fn orbits(shape: &Shape, rule: Rule, least_reach: i64) -> Option<Vec<Orbit>> {
    let mut reaches: FxHashMap<Point, i64> = shape.0.iter().map(|&point| (point, least_reach)).collect();
    for reach in least_reach + 1..=6 {
        let pieces = pieces(&reaches);
        let orbits: Vec<Option<Orbit>> = pieces.iter().map(|piece| Orbit::of(piece, rule)).collect();
        if orbits.iter().all(Option::is_some) {
            return orbits.into_iter().collect();
        }
        let restless = pieces.iter().zip(&orbits).filter(|(_, orbit)| orbit.is_none());
        reaches.extend(restless.flat_map(|(piece, _)| &piece.0).map(|&point| (point, reach)));
    }
    None
}

/// Two cells are in one piece when either reaches the other.
fn pieces(reaches: &FxHashMap<Point, i64>) -> Vec<Shape> {
    let (mut left, furthest) = (reaches.clone(), reaches.values().copied().max().unwrap_or(1));
    let mut pieces = Vec::new();
    for &start in reaches.keys() {
        let mut piece: Vec<Point> = left.remove(&start).map(|_| start).into_iter().collect();
        let mut next = 0;
        while let Some(&(x, y)) = piece.get(next) {
            for (dx, dy) in (-furthest..=furthest).flat_map(|dx| (-furthest..=furthest).map(move |dy| (dx, dy))) {
                let near = (x + dx, y + dy);
                if left.get(&near).is_some_and(|&reach| dx.abs().max(dy.abs()) <= reach.max(reaches[&(x, y)])) {
                    left.remove(&near);
                    piece.push(near);
                }
            }
            next += 1;
        }
        pieces.extend((!piece.is_empty()).then_some(Shape(piece)));
    }
    pieces
}

fn count(orbits: &[Orbit], rule: Rule) -> Census {
    let is_periodic = |entry: &&Entry| {
        rule == Rule::LIFE
            && matches!(
                entry.family,
                Family::StillLife | Family::Oscillator { after: 0, .. } | Family::Spaceship { .. }
            )
    };
    let named = |entry: &Entry| Some((Orbit::of(&Shape::of(&entry.pattern().cells)?, rule)?.canonical(), entry.name));
    let names: BTreeMap<Shape, &str> = catalogue::ENTRIES.iter().filter(is_periodic).filter_map(named).collect();
    let mut kinds = BTreeMap::new();
    for orbit in orbits {
        let object = |shape: &Shape| {
            let (short, long) =
                (orbit.shift.0.abs().min(orbit.shift.1.abs()), orbit.shift.0.abs().max(orbit.shift.1.abs()));
            let cells = orbit.phases.iter().map(Shape::len).min().unwrap_or(0);
            (
                Object {
                    name: names.get(shape).copied(),
                    cells,
                    behaviour: periodic(orbit.period() as u64, long, short),
                },
                0,
            )
        };
        kinds.entry(orbit.canonical()).or_insert_with_key(object).1 += 1;
    }
    let mut census: Census = kinds.into_values().collect();
    census.sort_by_key(|(object, count)| (std::cmp::Reverse(*count), object.name.is_none(), object.name));
    census
}
