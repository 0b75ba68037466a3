//! Whether a pattern has settled into separate objects, and how many there are of each.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use patterns::Rule;
use patterns::catalogue::{self, Family};

use super::behaviour::{Behaviour, Census, Identity, Object};
use super::orbit::{Orbit, orbits};
use super::shape::{Point, Shape};

/// The objects must account for more than so many of the last generations.
const SHORT_CALM: usize = 64;
/// An object such as the pulsar is in several pieces, which only repeat together. So cells are
/// joined from further and further away.
const FIRST_REACHES: [i64; 4] = [1, 2, 3, 4];

/// The catalogue's names, by canonical shape.
type Names = BTreeMap<Shape, &'static str>;

/// `None` unless `shape` is made of objects that have been going their own ways. It is the last of
/// `fingerprints`.
pub(super) fn settled(shape: &Shape, rule: Rule, fingerprints: &[u64]) -> Option<Identity> {
    for least_reach in FIRST_REACHES {
        let Some(orbits) = orbits(shape, rule, least_reach) else {
            continue;
        };
        let calm = calm_generations(&orbits, fingerprints);
        if calm > SHORT_CALM {
            return Some(Identity {
                behaviour: together(&orbits, rule)?,
                after: (fingerprints.len() - calm) as u64,
            });
        }
    }
    None
}

/// How many of the last generations are just these objects, each going its own way.
fn calm_generations(orbits: &[Orbit], fingerprints: &[u64]) -> usize {
    let predicted = |ago| {
        let each = orbits.iter().map(|orbit| orbit.fingerprint_ago(ago));
        each.fold(0, u64::wrapping_add)
    };
    let latest_first = fingerprints.iter().rev().enumerate();
    latest_first
        .take_while(|&(ago, &seen)| predicted(ago) == seen)
        .count()
}

fn together(orbits: &[Orbit], rule: Rule) -> Option<Behaviour> {
    let period = common_period(orbits)?;
    Some(match common_motion(orbits, period) {
        Some((dx, dy)) => Behaviour::periodic(period as u64, dx, dy),
        None => Behaviour::Settles {
            period: period as u64,
            census: count(orbits, rule),
        },
    })
}

/// The least common multiple of theirs, unless it overflows.
fn common_period(orbits: &[Orbit]) -> Option<i64> {
    let mut period: i64 = 1;
    for orbit in orbits {
        let mut multiple = period;
        while multiple % orbit.period() != 0 {
            multiple = multiple.checked_add(period)?;
        }
        period = multiple;
    }
    Some(period)
}

/// How far they all go in `period`, if they go alike.
fn common_motion(orbits: &[Orbit], period: i64) -> Option<Point> {
    let first = orbits.first()?.motion_in(period)?;
    for orbit in orbits {
        if orbit.motion_in(period)? != first {
            return None;
        }
    }
    Some(first)
}

fn count(orbits: &[Orbit], rule: Rule) -> Census {
    let names = if rule == Rule::LIFE {
        names_in_life()
    } else {
        Names::new()
    };
    let mut kinds = BTreeMap::new();
    for orbit in orbits {
        let shape = orbit.canonical();
        let name = names.get(&shape).copied();
        let (_, count) = kinds
            .entry(shape)
            .or_insert_with(|| (object(orbit, name), 0));
        *count += 1;
    }
    let mut census: Census = kinds.into_values().collect();
    census.sort_by_key(|(object, count)| (Reverse(*count), object.name.is_none(), object.name));
    census
}

fn object(orbit: &Orbit, name: Option<&'static str>) -> Object {
    // One kind of spaceship goes in any direction.
    let across = orbit.shift.0.abs();
    let down = orbit.shift.1.abs();
    Object {
        name,
        cells: orbit.fewest_cells(),
        behaviour: Behaviour::periodic(orbit.period() as u64, across.max(down), across.min(down)),
    }
}

fn names_in_life() -> Names {
    let mut names = Names::new();
    for entry in catalogue::ENTRIES {
        let repeats_at_once = matches!(
            entry.family,
            Family::StillLife | Family::Oscillator { after: 0, .. } | Family::Spaceship { .. }
        );
        if repeats_at_once
            && let Some(shape) = Shape::of(&entry.pattern().cells)
            && let Some(orbit) = Orbit::of(&shape, Rule::LIFE)
        {
            names.insert(orbit.canonical(), entry.name);
        }
    }
    names
}
