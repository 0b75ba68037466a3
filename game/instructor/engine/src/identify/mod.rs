//! Says what a pattern does, by watching it generation by generation.
//!
//! A shape that comes back is proof. A population that repeats, or climbs in equal steps, is only a
//! sign, which `trend` puts to the test.

mod behaviour;
mod census;
mod orbit;
mod shape;
mod trend;

use patterns::Pattern;
use rustc_hash::FxHashMap;

pub use self::behaviour::{Behaviour, Census, Identity, Object};
use self::shape::{ORIGIN, Point, Shape};
use self::trend::History;
use crate::stop::{Stop, Watcher, watch};
use crate::universe::Universe;

/// Live cells looked at, over all generations.
const MOST_WORK: usize = 100_000_000;
/// Generations between two looks for a trend in the population.
const BETWEEN_TRENDS: u64 = 256;

/// Looks at no more than `limit` generations.
pub fn identify(pattern: &Pattern, limit: u64, watcher: Watcher) -> Result<Identity, Stop> {
    let mut universe = Universe::new(pattern, Universe::DEFAULT_MEMORY)?;
    let is_plane = pattern.world.is_plane();
    let mut history = History::default();
    let mut sightings = Sightings::default();
    let mut work = 0;
    let mut generation = 0;
    let behaviour = loop {
        watch(watcher, generation)?;
        let Some(shape) = Shape::of(&universe.cells()?) else {
            break Behaviour::Unknown;
        };
        if shape.is_empty() {
            break Behaviour::DiesOut;
        }
        // Where there are edges, the same shape elsewhere has another future.
        let corner = if is_plane { shape.corner() } else { ORIGIN };
        if let Some(identity) = sightings.add(&shape, Sighting { generation, corner }) {
            return Ok(identity);
        }
        history.add(&shape);
        work += shape.len();

        let is_last = generation == limit || work > MOST_WORK;
        let is_due = is_last || (generation + 1) % BETWEEN_TRENDS == 0;
        if is_plane
            && is_due
            && let Some(identity) = trend::identify(&shape, pattern, &history)
        {
            return Ok(identity);
        }
        if is_last {
            break Behaviour::Unknown;
        }
        universe.advance(1)?;
        generation += 1;
    };
    Ok(Identity {
        behaviour,
        after: generation,
    })
}

#[derive(Clone, Copy)]
struct Sighting {
    generation: u64,
    corner: Point,
}

/// By each shape's population and fingerprint.
#[derive(Default)]
struct Sightings(FxHashMap<(usize, u64), Sighting>);

impl Sightings {
    /// If the shape was seen before, that tells what the pattern does.
    fn add(&mut self, shape: &Shape, now: Sighting) -> Option<Identity> {
        let key = (shape.len(), shape.fingerprint(now.corner));
        let then = self.0.insert(key, now)?;
        let dx = now.corner.0 - then.corner.0;
        let dy = now.corner.1 - then.corner.1;
        Some(Identity {
            behaviour: Behaviour::periodic(now.generation - then.generation, dx, dy),
            after: then.generation,
        })
    }
}
