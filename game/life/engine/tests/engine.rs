use std::collections::{BTreeMap, BTreeSet};
use std::ops::ControlFlow;

use engine::{Behaviour, Identity, Stop, Universe};
use patterns::catalogue::{self, Family};
use patterns::{Cells, Pattern, Population, Span, World};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

type Points = BTreeSet<(i128, i128)>;

/// The rules, cell by cell.
fn plain_step(live: &Points, pattern: &Pattern) -> Points {
    let onto = |span: Span, at: i128| match span.range() {
        Some(range) if pattern.world.wraps => {
            Some((at - range.start).rem_euclid(range.end - range.start) + range.start)
        }
        range => range.is_none_or(|range| range.contains(&at)).then_some(at),
    };
    let mut counts: BTreeMap<_, u32> = live.iter().map(|&cell| (cell, 0)).collect();
    for (x, y) in live {
        for (dx, dy) in [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)] {
            if let Some(cell) = onto(pattern.world.width, x + dx).zip(onto(pattern.world.height, y + dy)) {
                *counts.entry(cell).or_default() += 1;
            }
        }
    }
    counts
        .into_iter()
        .filter(|(cell, count)| pattern.rule.gives_life(live.contains(cell), *count))
        .map(|(cell, _)| cell)
        .collect()
}

fn points(cells: &Cells) -> Points {
    cells.bounds().map(|bounds| cells.points(bounds)).into_iter().flatten().collect()
}

fn run(pattern: &Pattern, generations: u64, memory: usize) -> Result<Cells, Stop> {
    let mut universe = Universe::new(pattern, memory)?;
    universe.advance(generations)?;
    universe.cells()
}

fn after(pattern: &Pattern, generations: u64) -> Cells {
    run(pattern, generations, Universe::DEFAULT_MEMORY).unwrap()
}

fn named(name: &str, rule: &str) -> Pattern {
    let mut pattern = catalogue::pattern(name).or_else(|| Some(patterns::read(name.as_bytes()).ok()?.pattern)).unwrap();
    pattern.set_rule(rule).unwrap();
    pattern
}

fn identify(pattern: &Pattern, limit: u64) -> Identity {
    engine::identify(pattern, limit, &mut |_| ControlFlow::Continue(())).unwrap()
}

fn rule() -> impl Strategy<Value = String> {
    let digits =
        |bits: u32| (0..9).filter(|digit| bits >> digit & 1 == 1).map(|digit| digit.to_string()).collect::<String>();
    prop_oneof![
        Just("B3/S23".to_owned()),
        (0..256_u32, 0..512_u32).prop_map(move |(birth, survival)| format!(
            "B{}/S{}",
            digits(birth << 1),
            digits(survival)
        ))
    ]
}

fn world() -> impl Strategy<Value = World> {
    let width = prop_oneof![0..6_u32, 60..70_u32, Just(256), 250..262_u32, Just(512), 4090..4200_u32, Just(1 << 30)];
    let height = prop_oneof![0..6_u32, 6..140_u32, Just(5000)];
    prop_oneof![1 => Just(World::default()), 3 => (width, height, any::<bool>()).prop_map(|(width, height, wraps)| World { width: Span(width), height: Span(height), wraps })]
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1970), cases: 120, failure_persistence: None, ..Config::default() })]

    /// The soup lies across the world's corner, where every edge meets.
    #[test]
    fn both_methods_agree_with_the_plain_rules(rule in rule(), world in world(), soup in proptest::collection::vec((-5..5_i128, -5..5_i128), 0..70), leaps in proptest::collection::vec(0..20_u64, 1..3)) {
        let near_edge = |span: Span, at: i128| span.range().map_or(at, |range| if span.0 > 10_000 { range.start + 1000 + at } else { range.start + at.rem_euclid(range.end - range.start) });
        let mut live: Points = soup.into_iter().map(|(x, y)| (near_edge(world.width, x), near_edge(world.height, y))).collect();
        let pattern = Pattern { cells: Cells::from_points(live.clone()).unwrap(), rule: rule.parse().unwrap(), world };
        let mut universe = Universe::new(&pattern, Universe::DEFAULT_MEMORY).unwrap();
        for leap in leaps {
            universe.advance(leap).unwrap();
            live = (0..leap).fold(live, |live, _| plain_step(&live, &pattern));
            prop_assert_eq!(&points(&universe.cells().unwrap()), &live);
        }
    }
}

#[test]
fn long_runs_agree_whatever_the_method_and_the_memory() {
    let plane = points(&after(&named("acorn", "Life"), 3001));
    for world in ["Life:P4000000,4000000", "Life:T0,1600"] {
        assert_eq!(points(&after(&named("acorn", world), 3001)), plane, "{world}");
    }
    assert_eq!(points(&run(&named("acorn", "Life"), 3001, 60 << 10).unwrap()), plane, "with garbage collected often");
}

#[test]
fn the_last_generation_is_exact() {
    let (glider, laps) = (named("glider", "Life"), i128::from(u64::MAX / 4));
    let expected: Points = points(&after(&glider, 3)).iter().map(|(x, y)| (x + laps, y + laps)).collect();
    assert_eq!(points(&after(&glider, u64::MAX)), expected);

    let gun = named("gosper-gun", "Life");
    assert_eq!(
        after(&gun, u64::MAX).population(),
        after(&gun, u64::MAX % 30).population() + Population::from(u64::MAX / 30 * 5)
    );
    // This rule makes nine copies of any pattern at each power of two.
    assert_eq!(after(&named("o!", "B1357/S02468"), 1 << 63).population(), 9);

    let torus = named("glider", "Life:T7,5");
    assert_eq!(points(&after(&torus, u64::MAX)), points(&after(&torus, u64::MAX % 140)));
}

#[test]
fn a_pattern_that_outgrows_the_memory_says_so() {
    for rule in ["B2/S", "B2/S:T0,300"] {
        assert_eq!(
            run(&named("gosper-gun", rule), 1 << 40, 200 << 10).err(),
            Some(Stop::OutOfMemory(200 << 10)),
            "{rule}"
        );
    }
}

#[test]
fn the_catalogue_tells_the_truth() {
    for entry in catalogue::ENTRIES {
        let Identity { behaviour, after } = identify(&entry.pattern(), 10_000);
        let found = match (behaviour, after) {
            (Behaviour::StillLife, 0) => Family::StillLife,
            (Behaviour::Oscillator { period }, after) => Family::Oscillator { period, after },
            (Behaviour::Spaceship { period, dx, dy }, 0) => Family::Spaceship { period, dx, dy },
            (Behaviour::DiesOut, at) => Family::DiesOut(at),
            (Behaviour::Settles { .. }, at) => Family::Settles(at),
            (Behaviour::Grows { period, cells }, 0) => Family::Gun { period, cells },
            other => panic!("{}: {other:?}", entry.name),
        };
        assert_eq!(found, entry.family, "{}", entry.name);
    }
    for name in ["barge-1", "boat-7", "ship-100"] {
        assert_eq!(identify(&named(name, "Life"), 1), Identity { behaviour: Behaviour::StillLife, after: 0 });
    }
}

#[test]
fn the_r_pentomino_leaves_its_known_census() {
    let Behaviour::Settles { census, .. } = identify(&named("r-pentomino", "Life"), 2000).behaviour else {
        panic!("it settles")
    };
    let census: Vec<_> = census.iter().map(|(object, count)| (object.name.unwrap(), *count)).collect();
    assert_eq!(
        census,
        [("block", 8), ("glider", 6), ("beehive", 4), ("blinker", 4), ("boat", 1), ("loaf", 1), ("ship", 1)]
    );
    assert_eq!(identify(&named("r-pentomino", "Life"), 1000), Identity { behaviour: Behaviour::Unknown, after: 1000 });
}

#[test]
fn a_long_calm_before_a_collision_is_not_the_end() {
    let doomed = named("bo$2bo$3o998$1000b2o$1000b2o!", "Life");
    assert_eq!(identify(&doomed, 1000).behaviour, Behaviour::Unknown);
    assert!(identify(&doomed, 10_000).after > 3900);
    assert_eq!(identify(&named("glider", "Life:T7,5"), 1000).behaviour, Behaviour::Oscillator { period: 140 });
}
