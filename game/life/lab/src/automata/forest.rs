//! A forest fire, after Alexandridis and others (2008). The damping by humidity is our own.

use rand::RngExt;

use super::board::Board;
use super::{Automaton, Generator, Look, MOORE};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Plot {
    Bare,
    Tree,
    Burning,
    Burnt,
}

/// Clockwise, an eighth of a turn apart.
pub const COMPASS: [&str; 8] = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"];

#[derive(Clone, Copy)]
pub struct Weather {
    /// An index into [`COMPASS`].
    pub wind_from: usize,
    /// In metres a second.
    pub wind_speed: f64,
    /// In percent.
    pub humidity: f64,
}

/// For each neighbour, the chance that it lights the cell when it burns.
pub struct Fire([f64; 8]);

impl Fire {
    pub fn new(Weather { wind_from, wind_speed, humidity }: Weather) -> Self {
        let (east, north) = (wind_from as f64 * std::f64::consts::FRAC_PI_4).sin_cos();
        Self(std::array::from_fn(|neighbour| {
            // The fire spreads with the wind when the burning neighbour is where the wind comes from.
            let (dx, dy) = (MOORE[neighbour].0 as f64, MOORE[neighbour].1 as f64);
            let cosine = (dx * east - dy * north) / dx.hypot(dy);
            let dry = 0.58 * (0.045 * wind_speed).exp() * (0.131 * wind_speed * (cosine - 1.0)).exp();
            dry.min(1.0) * (1.0 - humidity / 100.0)
        }))
    }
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
            Plot::Tree
                if neighbours
                    .iter()
                    .zip(self.0)
                    .any(|(&plot, chance)| plot == Plot::Burning && rng.random_bool(chance)) =>
            {
                Plot::Burning
            }
            other => other,
        }
    }
}

#[derive(Clone)]
pub struct Forest {
    pub board: Board<Plot>,
    /// A plot has a tree when its lot is below the density. So changing that moves no other tree.
    lots: Vec<f32>,
}

impl Forest {
    /// With a tree burning at the centre.
    pub fn new(width: usize, height: usize, density: f64, mut rng: Generator) -> Self {
        let lots = (0..width * height).map(|_| rng.random()).collect();
        let board = Board::new::<Fire>(width, height, rng, |x, y, _| {
            if (x, y) == (width / 2, height / 2) { Plot::Burning } else { Plot::Bare }
        });
        let mut forest = Self { board, lots };
        forest.set_density(density);
        forest
    }

    /// What burns or has burnt stays.
    pub fn set_density(&mut self, density: f64) {
        for (y, lots) in self.lots.chunks(self.board.width).enumerate() {
            for (plot, &lot) in
                self.board.row_mut(y).iter_mut().zip(lots).filter(|(plot, _)| matches!(plot, Plot::Bare | Plot::Tree))
            {
                *plot = if f64::from(lot) < density { Plot::Tree } else { Plot::Bare };
            }
        }
    }

    pub fn is_burning(&self) -> bool {
        (0..self.board.height).any(|y| self.board.row(y).contains(&Plot::Burning))
    }

    /// Standing or not.
    pub fn trees(&self) -> usize {
        self.lots.len() - self.board.count(Plot::Bare)
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;

    const CALM: Weather = Weather { wind_from: 0, wind_speed: 0.0, humidity: 0.0 };

    /// The burnt plots of a square forest, from its centre.
    fn burn(side: usize, density: f64, fire: &Fire, seed: u64) -> Vec<(i64, i64)> {
        let mut forest = Forest::new(side, side, density, Generator::seed_from_u64(seed));
        while forest.is_burning() {
            forest.board.step(fire);
        }
        let plots = (0..side)
            .flat_map(|y| (0..side).map(move |x| (x, y)))
            .filter(|&(x, y)| forest.board.row(y)[x] == Plot::Burnt);
        plots.map(|(x, y)| (x as i64 - side as i64 / 2, y as i64 - side as i64 / 2)).collect()
    }

    #[test]
    fn the_chances_are_the_models() {
        // From the west at 10 m/s: the neighbours to the north-west, north, west and east.
        let Fire(chances) = Fire::new(Weather { wind_from: 6, wind_speed: 10.0, ..CALM });
        assert_eq!([0, 1, 3, 4].map(|neighbour| (chances[neighbour] * 1000.0).round()), [620.0, 245.0, 910.0, 66.0]);
        assert_eq!(Fire::new(Weather { wind_from: 6, wind_speed: 30.0, humidity: 50.0 }).0[3], 0.5);
    }

    #[test]
    fn the_fire_leans_downwind() {
        let downwind = [(0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1)];
        for (wind_from, way) in downwind.into_iter().enumerate() {
            let burnt = burn(25, 0.9, &Fire::new(Weather { wind_from, wind_speed: 15.0, ..CALM }), 1);
            let ahead = burnt.iter().filter(|(x, y)| x * way.0 + y * way.1 > 0).count();
            assert!(ahead > 20 && 5 * ahead > 4 * burnt.len(), "{}: {ahead} of {}", COMPASS[wind_from], burnt.len());
        }
    }

    #[test]
    fn humidity_shrinks_it() {
        let burnt = [0.0, 45.0, 70.0, 100.0].map(|humidity| {
            (0..5).map(|seed| burn(25, 0.8, &Fire::new(Weather { humidity, ..CALM }), seed).len()).sum::<usize>()
        });
        assert!(burnt.is_sorted_by(|drier, wetter| drier > wetter) && burnt[3] == 5, "{burnt:?}");
    }

    #[test]
    fn with_certain_ignition_it_crosses_from_a_density_near_0_407() {
        let crosses = |density, seed| {
            let burnt = burn(121, density, &Fire([1.0; 8]), seed);
            [-60, 60].iter().all(|edge| burnt.iter().any(|(x, _)| x == edge))
        };
        let [below, above] = [0.38, 0.435].map(|density| (0..20).filter(|&seed| crosses(density, seed)).count());
        assert!(below <= 1 && above >= 12, "{below} and {above} of 20");
    }
}
