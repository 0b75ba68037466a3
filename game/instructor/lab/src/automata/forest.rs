//! A forest fire, after Alexandridis and others (2008). The damping by humidity is our own.

use chance::Generator;
use rand::RngExt;
use serde::Serialize;
use text::tr;

use super::automaton::{Automaton, Look, MOORE};
use super::board::{Board, Place, Size};
use super::weather::{SOAKED, Weather};
use crate::pictures::Picture;

/// The model's constants: the chance of spreading in still air, then how much each metre a second
/// of wind raises it, and lowers it away from the wind's own way.
const CALM_CHANCE: f64 = 0.58;
const WIND_GAIN: f64 = 0.045;
const CROSSWIND_LOSS: f64 = 0.131;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Plot {
    Bare,
    Tree,
    Burning,
    Burnt,
}

/// For each neighbour, the chance that it lights the cell when it burns.
pub struct Fire([f64; 8]);

impl Fire {
    pub fn new(weather: Weather) -> Self {
        Self(std::array::from_fn(|index| {
            chance_from(MOORE[index], weather)
        }))
    }

    fn spreads_from(&self, neighbours: &[Plot], rng: &mut Generator) -> bool {
        for (&plot, chance) in neighbours.iter().zip(self.0) {
            if plot == Plot::Burning && rng.random_bool(chance) {
                return true;
            }
        }
        false
    }
}

/// The fire spreads with the wind when the burning neighbour is where the wind comes from.
fn chance_from(neighbour: (isize, isize), weather: Weather) -> f64 {
    let dx = neighbour.0 as f64;
    let dy = neighbour.1 as f64;
    let (east, north) = weather.wind_from.radians().sin_cos();
    let cosine = (dx * east - dy * north) / dx.hypot(dy);
    let gain = (WIND_GAIN * weather.wind_speed).exp();
    let loss = (CROSSWIND_LOSS * weather.wind_speed * (cosine - 1.0)).exp();
    let when_dry = (CALM_CHANCE * gain * loss).min(1.0);
    when_dry * (1.0 - weather.humidity / SOAKED)
}

impl Automaton for Fire {
    type State = Plot;

    const STATES: &[(Plot, Look)] = &[
        (Plot::Bare, ([226, 214, 182], ' ')),
        (Plot::Tree, ([46, 125, 60], '^')),
        (Plot::Burning, ([255, 96, 16], '#')),
        (Plot::Burnt, ([52, 46, 44], '.')),
    ];
    const NEIGHBOURHOOD: &[(isize, isize)] = MOORE;

    fn next(&self, cell: Plot, neighbours: &[Plot], rng: &mut Generator) -> Plot {
        match cell {
            Plot::Burning => Plot::Burnt,
            Plot::Tree if self.spreads_from(neighbours, rng) => Plot::Burning,
            other => other,
        }
    }
}

pub struct Forest {
    pub board: Board<Plot>,
    /// A plot has a tree when its lot is below the density. So changing that moves no other tree.
    lots: Vec<f32>,
    /// The plots that burn.
    front: Vec<Place>,
}

impl Forest {
    /// With a tree burning at the centre.
    pub fn new(size: Size, density: f64, mut rng: Generator) -> Self {
        let Size { width, height } = size;
        let lots = (0..width * height).map(|_| rng.random()).collect();
        let centre = Place {
            x: width / 2,
            y: height / 2,
        };
        let board = Board::new::<Fire>(size, rng, |x, y, _| {
            if (Place { x, y }) == centre {
                Plot::Burning
            } else {
                Plot::Bare
            }
        });
        let mut forest = Self {
            board,
            lots,
            front: vec![centre],
        };
        forest.set_density(density);
        forest
    }

    /// What burns or has burnt stays.
    pub fn set_density(&mut self, density: f64) {
        for (y, lots) in self.lots.chunks(self.board.size.width).enumerate() {
            for (plot, &lot) in self.board.row_mut(y).iter_mut().zip(lots) {
                *plot = match *plot {
                    Plot::Burning | Plot::Burnt => continue,
                    _ if f64::from(lot) < density => Plot::Tree,
                    _ => Plot::Bare,
                };
            }
        }
    }

    pub fn front(&self) -> &[Place] {
        &self.front
    }

    /// Only what burns can change, and the trees next to it.
    pub fn step(&mut self, fire: &Fire) {
        let board = &mut self.board;
        let mut places = self.front.clone();
        for &way in MOORE {
            let next_to_the_front = self
                .front
                .iter()
                .filter_map(|&place| board.beside(place, way));
            places.extend(next_to_the_front.filter(|&place| board.at(place) == Plot::Tree));
        }
        // In reading order, chance falls on each tree as it would in a step of the whole board.
        places.sort();
        places.dedup();
        board.step_at(fire, &places);
        places.retain(|&place| board.at(place) == Plot::Burning);
        self.front = places;
    }

    pub fn picture(&self) -> Picture {
        self.board.picture::<Fire>()
    }

    pub fn toll(&self) -> Toll {
        Toll {
            trees: self.lots.len() - self.board.count(Plot::Bare),
            burnt: self.board.count(Plot::Burnt),
            steps: self.board.steps,
        }
    }
}

/// What the fire has done so far.
#[derive(Serialize)]
pub struct Toll {
    /// Standing or not.
    trees: usize,
    burnt: usize,
    steps: u64,
}

impl Toll {
    pub fn in_words(&self) -> String {
        let Self {
            trees,
            burnt,
            steps,
        } = self;
        tr!(
            "Step {steps}: {burnt} of {trees} trees burnt",
            "Étape {steps} : {burnt} arbres brûlés sur {trees}"
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::automata::weather::Direction::{self, *};

    fn fire(wind_from: Direction, wind_speed: f64, humidity: f64) -> Fire {
        Fire::new(Weather {
            wind_from,
            wind_speed,
            humidity,
        })
    }

    /// The burnt plots of a square forest, from its centre.
    fn burn(side: usize, density: f64, fire: &Fire, seed: u64) -> Vec<(i64, i64)> {
        let size = Size {
            width: side,
            height: side,
        };
        let mut forest = Forest::new(size, density, chance::generator(seed));
        while !forest.front.is_empty() {
            forest.step(fire);
        }
        let first = -(side as i64 / 2);
        let mut burnt = Vec::new();
        for (y, row) in (first..).zip(forest.board.rows()) {
            for (x, &plot) in (first..).zip(row) {
                if plot == Plot::Burnt {
                    burnt.push((x, y));
                }
            }
        }
        burnt
    }

    #[test]
    fn the_chances_are_the_models() {
        let Fire([north_west, north, _, west, east, ..]) = fire(West, 10.0, 0.0);
        assert_eq!(
            [north_west, north, west, east].map(|chance| (chance * 1000.0).round()),
            [620.0, 245.0, 910.0, 66.0]
        );
        let Fire([_, _, _, west, ..]) = fire(West, 30.0, 50.0);
        assert_eq!(west, 0.5);
    }

    #[test]
    fn stepping_the_front_is_stepping_the_whole_board() {
        let size = Size {
            width: 31,
            height: 17,
        };
        let fire = fire(SouthWest, 5.0, 10.0);
        let mut forest = Forest::new(size, 0.9, chance::generator(3));
        let mut whole = forest.board.clone();
        while !forest.front.is_empty() {
            forest.step(&fire);
            whole.step(&fire);
            assert!(forest.board.rows().eq(whole.rows()), "step {}", whole.steps);
        }
        assert!(whole.count(Plot::Burnt) > 100);
        assert_eq!(whole.count(Plot::Burning), 0);
    }

    #[test]
    fn the_fire_leans_downwind() {
        let downwind = [
            (North, 0, 1),
            (NorthEast, -1, 1),
            (East, -1, 0),
            (SouthEast, -1, -1),
            (South, 0, -1),
            (SouthWest, 1, -1),
            (West, 1, 0),
            (NorthWest, 1, 1),
        ];
        for (wind_from, dx, dy) in downwind {
            let burnt = burn(25, 0.9, &fire(wind_from, 15.0, 0.0), 1);
            let ahead = burnt.iter().filter(|(x, y)| x * dx + y * dy > 0).count();
            let all = burnt.len();
            assert!(ahead > 20, "{wind_from:?}: {ahead}");
            assert!(5 * ahead > 4 * all, "{wind_from:?}: {ahead} of {all}");
        }
    }

    #[test]
    fn humidity_shrinks_it() {
        let burnt_in_five_forests = |humidity| -> usize {
            let fire = fire(North, 0.0, humidity);
            (0..5).map(|seed| burn(25, 0.8, &fire, seed).len()).sum()
        };
        let burnt = [0.0, 45.0, 70.0, 100.0].map(burnt_in_five_forests);
        assert!(
            burnt.is_sorted_by(|drier, wetter| drier > wetter),
            "{burnt:?}"
        );
        assert_eq!(burnt[3], 5);
    }

    #[test]
    fn with_certain_ignition_it_crosses_from_a_density_near_0_407() {
        let crosses = |density, seed| {
            let burnt = burn(121, density, &Fire([1.0; 8]), seed);
            let reaches = |edge| burnt.iter().any(|&(x, _)| x == edge);
            reaches(-60) && reaches(60)
        };
        let crossings = |density| (0..20).filter(|&seed| crosses(density, seed)).count();
        let below = crossings(0.38);
        let above = crossings(0.435);
        assert!(below <= 1, "{below} of 20");
        assert!(above >= 12, "{above} of 20");
    }
}
