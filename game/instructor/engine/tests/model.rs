//! The engine and the checks' model were written apart, so each is a test of the other.

use engine::Universe;
use model::{Fates, Grid, Model, Rules};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

fn by_the_engine(rules: &Rules, grid: &Grid) -> Grid {
    let digits =
        |bits: u16| String::from_iter((0..9).filter(|n| bits >> n & 1 == 1).map(|n| n.to_string()));
    let (births, survivals) = (digits(rules.fates.births), digits(rules.fates.survivals));
    let (width, height) = (grid[0].len(), grid.len());
    let shape = if rules.wraps { 'T' } else { 'P' };
    let mut pattern = patterns::read("x = 0, y = 0\n!".as_bytes())
        .unwrap()
        .pattern;
    pattern
        .set_rule(&format!("B{births}/S{survivals}:{shape}{width},{height}"))
        .unwrap();

    let columns = pattern.world.width.range().unwrap();
    let rows = pattern.world.height.range().unwrap();
    let place = |x: usize, y: usize| (columns.start + x as i128, rows.start + y as i128);
    let cells = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
    let live = cells.filter(|&(x, y)| grid[y][x]).map(|(x, y)| place(x, y));
    pattern.cells = pattern.cells.with(live, true);

    let mut universe = Universe::new(&pattern, Universe::DEFAULT_MEMORY).unwrap();
    universe.advance(1).unwrap();
    let live = universe
        .cells()
        .unwrap()
        .points(pattern.world.rect().unwrap());
    let row = |y| (0..width).map(|x| live.contains(&place(x, y))).collect();
    (0..height).map(row).collect()
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn the_model_steps_as_the_engine_does_under_any_subject(
        wraps: bool,
        births in 1..256_u16,
        survivals in 0..512_u16,
        grid in (3..12_usize).prop_flat_map(|width| vec(vec(any::<bool>(), width), 3..12)),
    ) {
        let fates = Fates { births: births << 1, survivals };
        let rules = Rules { wraps, fates, ..Rules::DEFAULT };
        let model = Model::of(&rules);
        prop_assert_eq!(model.growing.grow(&model.counting, &grid), Some(by_the_engine(&rules, &grid)));
    }
}
