use std::collections::{BTreeMap, BTreeSet};
use std::ops::ControlFlow;

use engine::{Behaviour, Identity, Stop, Universe};
use patterns::catalogue::{self, Family};
use patterns::{Cells, Pattern, Population, Span, World};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestCaseResult};

type Point = (i128, i128);
type Points = BTreeSet<Point>;

const AROUND: [Point; 8] = [
    (-1, -1),
    (0, -1),
    (1, -1),
    (-1, 0),
    (1, 0),
    (-1, 1),
    (0, 1),
    (1, 1),
];

/// The rules, cell by cell.
fn plain_step(live: &Points, pattern: &Pattern) -> Points {
    let world = pattern.world;
    let mut counts: BTreeMap<Point, u32> = live.iter().map(|&cell| (cell, 0)).collect();
    for (x, y) in live {
        for (dx, dy) in AROUND {
            if let Some(x) = inside(world, world.width, x + dx)
                && let Some(y) = inside(world, world.height, y + dy)
            {
                *counts.entry((x, y)).or_default() += 1;
            }
        }
    }
    counts.retain(|cell, count| pattern.rule.gives_life(live.contains(cell), *count));
    counts.into_keys().collect()
}

/// Where a coordinate falls along one span of the world. `None` beyond a dead edge.
fn inside(world: World, span: Span, at: i128) -> Option<i128> {
    match span.range() {
        Some(range) if world.wraps => {
            Some(range.start + (at - range.start).rem_euclid(span.0.into()))
        }
        Some(range) if !range.contains(&at) => None,
        _ => Some(at),
    }
}

fn points(cells: &Cells) -> Points {
    match cells.bounds() {
        Some(bounds) => cells.points(bounds).into_iter().collect(),
        None => Points::new(),
    }
}

fn run(pattern: &Pattern, generations: u64, memory: usize) -> Result<Cells, Stop> {
    let mut universe = Universe::new(pattern, memory)?;
    universe.advance(generations)?;
    universe.cells()
}

fn after(pattern: &Pattern, generations: u64) -> Cells {
    run(pattern, generations, Universe::DEFAULT_MEMORY).unwrap()
}

/// From the catalogue, or else from the RLE that `name` is.
fn named(name: &str, rule: &str) -> Pattern {
    let mut pattern = match catalogue::pattern(name) {
        Some(pattern) => pattern,
        None => patterns::read(name.as_bytes()).unwrap().pattern,
    };
    pattern.set_rule(rule).unwrap();
    pattern
}

fn identify(pattern: &Pattern, limit: u64) -> Identity {
    engine::identify(pattern, limit, &mut |_| ControlFlow::Continue(())).unwrap()
}

/// The places of the bits that are set.
fn digits(bits: u32) -> String {
    (0..9)
        .filter(|digit| bits >> digit & 1 == 1)
        .map(|digit| digit.to_string())
        .collect()
}

fn rule() -> impl Strategy<Value = String> {
    let any_rule = (0..256_u32, 0..512_u32)
        .prop_map(|(birth, survival)| format!("B{}/S{}", digits(birth << 1), digits(survival)));
    prop_oneof![Just("B3/S23".to_owned()), any_rule]
}

fn world() -> impl Strategy<Value = World> {
    let width = prop_oneof![
        0..6_u32,
        60..70_u32,
        Just(256),
        250..262_u32,
        Just(512),
        4090..4200_u32,
        Just(1 << 30)
    ];
    let height = prop_oneof![0..6_u32, 6..140_u32, Just(5000)];
    let bounded = (width, height, any::<bool>()).prop_map(|(width, height, wraps)| World {
        width: Span(width),
        height: Span(height),
        wraps,
    });
    prop_oneof![1 => Just(World::default()), 3 => bounded]
}

fn soup() -> impl Strategy<Value = Vec<Point>> {
    vec((-5..5_i128, -5..5_i128), 0..70)
}

/// Lays the soup across the world's corner, where every edge meets. In a huge world that would take
/// too large a grid, so there it only lies near.
fn at_the_edge(span: Span, at: i128) -> i128 {
    match span.range() {
        None => at,
        Some(range) if span.0 > 10_000 => range.start + 1000 + at,
        Some(range) => range.start + at.rem_euclid(span.0.into()),
    }
}

fn check_soup(rule: &str, world: World, soup: &[Point], leaps: &[u64]) -> TestCaseResult {
    let mut live = Points::new();
    for &(x, y) in soup {
        live.insert((at_the_edge(world.width, x), at_the_edge(world.height, y)));
    }
    let pattern = Pattern {
        cells: Cells::from_points(live.clone()).unwrap(),
        rule: rule.parse().unwrap(),
        world,
    };
    let mut universe = Universe::new(&pattern, Universe::DEFAULT_MEMORY).unwrap();
    for &leap in leaps {
        universe.advance(leap).unwrap();
        for _ in 0..leap {
            live = plain_step(&live, &pattern);
        }
        prop_assert_eq!(&points(&universe.cells().unwrap()), &live);
    }
    Ok(())
}

fn same_cases_each_time() -> Config {
    Config {
        rng_seed: RngSeed::Fixed(1970),
        cases: 120,
        failure_persistence: None,
        ..Config::default()
    }
}

proptest! {
    #![proptest_config(same_cases_each_time())]

    #[test]
    fn both_methods_agree_with_the_plain_rules(
        rule in rule(),
        world in world(),
        soup in soup(),
        leaps in vec(0..20_u64, 1..3),
    ) {
        check_soup(&rule, world, &soup, &leaps)?;
    }
}

#[test]
fn long_runs_agree_whatever_the_method_and_the_memory() {
    let plane = points(&after(&named("acorn", "Life"), 3001));
    for world in ["Life:P4000000,4000000", "Life:T0,1600"] {
        assert_eq!(
            points(&after(&named("acorn", world), 3001)),
            plane,
            "{world}"
        );
    }
    assert_eq!(
        points(&run(&named("acorn", "Life"), 3001, 60 << 10).unwrap()),
        plane,
        "with garbage collected often"
    );
}

#[test]
fn the_last_generation_is_exact() {
    let glider = named("glider", "Life");
    let laps = i128::from(u64::MAX / 4);
    let expected: Points = points(&after(&glider, 3))
        .iter()
        .map(|(x, y)| (x + laps, y + laps))
        .collect();
    assert_eq!(points(&after(&glider, u64::MAX)), expected);

    let gun = named("gosper-gun", "Life");
    assert_eq!(
        after(&gun, u64::MAX).population(),
        after(&gun, u64::MAX % 30).population() + Population::from(u64::MAX / 30 * 5)
    );
    // This rule makes nine copies of any pattern at each power of two.
    assert_eq!(after(&named("o!", "B1357/S02468"), 1 << 63).population(), 9);

    let torus = named("glider", "Life:T7,5");
    assert_eq!(
        points(&after(&torus, u64::MAX)),
        points(&after(&torus, u64::MAX % 140))
    );
}

/// The grid is cut into slabs of rows, which threads take on for many generations at a time.
#[test]
fn a_tall_soup_is_the_same_across_every_cut() {
    for (height, wraps) in [(301, true), (301, false), (7, true)] {
        let world = World {
            width: Span(4000),
            height: Span(height),
            wraps,
        };
        let rows = 0..i128::from(height);
        let column = rows.flat_map(|y| (-3..3).map(move |x| (x, y)));
        let soup: Vec<Point> = column
            .filter(|(x, y)| (x + 7 * y).pow(2) % 23 < 9)
            .collect();
        check_soup("B3/S23", world, &soup, &[1, 45]).unwrap();
    }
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
            (Behaviour::Grows { period, cells }, _) => Family::Grows { period, cells },
            other => panic!("{}: {other:?}", entry.name),
        };
        assert_eq!(found, entry.family, "{}", entry.name);
    }
    for name in ["barge-1", "boat-7", "ship-100"] {
        assert_eq!(
            identify(&named(name, "Life"), 1),
            Identity {
                behaviour: Behaviour::StillLife,
                after: 0
            }
        );
    }
}

#[test]
fn the_r_pentomino_leaves_its_known_census() {
    let pentomino = named("r-pentomino", "Life");
    let Behaviour::Settles { census, .. } = identify(&pentomino, 2000).behaviour else {
        panic!("it settles")
    };
    let census: Vec<_> = census
        .iter()
        .map(|(object, count)| (object.name.unwrap(), *count))
        .collect();
    assert_eq!(
        census,
        [
            ("block", 8),
            ("glider", 6),
            ("beehive", 4),
            ("blinker", 4),
            ("boat", 1),
            ("loaf", 1),
            ("ship", 1)
        ]
    );
    assert_eq!(
        identify(&pentomino, 1000),
        Identity {
            behaviour: Behaviour::Unknown,
            after: 1000
        }
    );
}

#[test]
fn a_long_calm_before_a_collision_is_not_the_end() {
    let doomed = named("bo$2bo$3o998$1000b2o$1000b2o!", "Life");
    assert_eq!(identify(&doomed, 1000).behaviour, Behaviour::Unknown);
    assert!(identify(&doomed, 10_000).after > 3900);
    assert_eq!(
        identify(&named("glider", "Life:T7,5"), 1000).behaviour,
        Behaviour::Oscillator { period: 140 }
    );
}
