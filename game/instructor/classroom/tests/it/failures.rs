//! A failure's title, picture and advice must all be about the same thing.

use std::hash::{DefaultHasher, Hash, Hasher};

use checks::{
    Assessment, BuildError, Call, Callee, Crash, Exercise, Fault, Grid, Judge, Outcome, Runner,
    Source, Step, Value, Work,
};

type Point = (usize, usize);

fn cells(grid: &Grid) -> impl Iterator<Item = Point> {
    (0..grid.len()).flat_map(|y| (0..grid[0].len()).map(move |x| (x, y)))
}

fn live(grid: &Grid) -> Vec<Point> {
    cells(grid).filter(|&(x, y)| grid[y][x]).collect()
}

fn count(grid: &Grid, (x, y): Point) -> usize {
    let rows = grid.iter().take(y + 2).skip(y.saturating_sub(1));
    let block = rows.flat_map(|row| row.iter().take(x + 2).skip(x.saturating_sub(1)));
    block.filter(|&&alive| alive).count() - usize::from(grid[y][x])
}

fn life(is_alive: bool, neighbours: usize) -> bool {
    neighbours | usize::from(is_alive) == 3
}

fn grown(grid: &Grid, rule: impl Fn(bool, usize) -> bool) -> Grid {
    let mut next = grid.clone();
    for (x, y) in cells(grid) {
        next[y][x] = rule(grid[y][x], count(grid, (x, y)));
    }
    next
}

fn right_value(call: &Call) -> Value {
    match call {
        &Call::GenerateGrid {
            width,
            height,
            seed,
        } => {
            let draw = |cell: Point| {
                let mut hasher = DefaultHasher::new();
                (seed, cell).hash(&mut hasher);
                hasher.finish().is_multiple_of(2)
            };
            let row = |y| (0..width).map(|x| draw((x, y))).collect();
            Value::Grid((0..height).map(row).collect())
        }
        Call::Neighbours { grid, x, y } => count(grid, (*x, *y)).into(),
        Call::DrawGame(grid) => {
            let cell = |&alive: &bool| if alive { "* " } else { "  " };
            Value::Text(
                grid.iter()
                    .flat_map(|row| row.iter().map(cell).chain(["\n"]))
                    .collect(),
            )
        }
        Call::Grow(grid) => grown(grid, life).into(),
        Call::EachCell { .. } => unreachable!("only a game asks for that"),
    }
}

/// An answer that is a function in this process.
#[derive(Clone)]
struct Local<F>(F);

impl<F: Fn(&Call) -> Result<Value, Fault>> Callee for Local<F> {
    fn call_all(&self, calls: &[Call]) -> Vec<Outcome> {
        let outcome = |call| Outcome {
            result: (self.0)(call),
            printed: String::new(),
        };
        calls.iter().map(outcome).collect()
    }
}

impl<F: Fn(&Call) -> Result<Value, Fault> + Clone + Sync + 'static> Runner for Local<F> {
    fn start(&self, _: &Work, _: Exercise) -> Result<Box<dyn Callee>, BuildError> {
        Ok(Box::new(self.clone()))
    }
}

fn assess(
    exercise: Exercise,
    answer: impl Fn(&Call) -> Result<Value, Fault> + Clone + Sync + 'static,
) -> Assessment {
    let work = Work::default().with(exercise, Step::Rust, Source::new(Vec::new()));
    text::Language::English.apply(|| Judge::new(&Local(answer)).assess(&work, exercise, Step::Rust))
}

/// Breaks a right answer at one case after another. It also fails whatever is no case, so the failure
/// shrinks as far as it may.
fn assert_titles_fit(exercise: Exercise, fits: fn(&str, &Call) -> bool) {
    let right = assess(exercise, |call| Ok(right_value(call)));
    assert_eq!(
        right.passed(),
        exercise.checks().len(),
        "{}",
        right.explain()
    );
    let mut passed: Vec<Call> = Vec::new();
    for (index, check) in exercise.checks().iter().enumerate() {
        let calls = check.calls();
        let is_picked = |rank: &usize| *rank < 4 || rank.is_multiple_of(calls.len().div_ceil(4));
        for rank in (0..calls.len()).filter(is_picked) {
            let broken = calls[rank].clone();
            let known = std::sync::Arc::new([&passed, &calls[..rank]].concat());
            let is_new = !known.contains(&broken);
            let assessment = assess(exercise, move |call| {
                let runs = match call {
                    Call::GenerateGrid { .. } => *call != broken,
                    _ => known.contains(call),
                };
                let crash = || Fault::Crashed {
                    kind: Crash::Other,
                    report: String::new(),
                };
                runs.then(|| right_value(call)).ok_or_else(crash)
            });
            if let Some((shown, failure)) = assessment.first_failure() {
                let title = exercise.checks()[shown].title.0;
                assert!(fits(title, &failure.call), "{title}\n{}", failure.picture);
            }
            assert!(
                !is_new || !assessment.verdicts[index].is_passed(),
                "{}",
                check.title.0
            );
        }
        passed.extend(calls);
    }
}

/// Whether a size fits a title about sizes.
fn size_fits(title: &str, width: usize, height: usize) -> bool {
    let is_large = width.max(height) >= 16;
    match title {
        "one cell, one row, one column" => width == 1 || height == 1,
        "every grid up to 3 by 3" => width.max(height) <= 3,
        "wide and tall grids" => width != height,
        "large grids" => is_large,
        "wide, tall and large grids" => width != height || is_large,
        "all 512 neighbourhoods" => width.max(height) <= 5,
        "there are height rows" | "each row has width cells" => width != height,
        // One cell could not show what these say of chance.
        "another seed gives another grid"
        | "the same seed gives the same grid"
        | "every cell can be alive or dead"
        | "each cell has its own draw"
        | "any small grid can come out"
        | "one cell in two is alive" => width * height > 1,
        _ => panic!("say here what a picture must show under the title {title:?}"),
    }
}

fn edge_count(grid: &Grid, (x, y): Point) -> usize {
    let edges = [x == 0, y == 0, x + 1 == grid[0].len(), y + 1 == grid.len()];
    edges.into_iter().filter(|&is_on| is_on).count()
}

#[test]
fn the_titles_of_generate_grid_fit_their_pictures() {
    assert_titles_fit(
        Exercise::GenerateGrid,
        |title, call| matches!(*call, Call::GenerateGrid { width, height, .. } if size_fits(title, width, height)),
    );
}

#[test]
fn the_titles_of_neighbours_fit_their_pictures() {
    assert_titles_fit(Exercise::Neighbours, |title, call| {
        let &Call::Neighbours { ref grid, x, y } = call else {
            return false;
        };
        let gaps: Vec<Point> = live(grid)
            .iter()
            .map(|&(i, j)| (i.abs_diff(x), j.abs_diff(y)))
            .collect();
        let edges = edge_count(grid, (x, y));
        match title {
            "an empty grid has no live neighbours" => gaps.is_empty(),
            "the four sides count" => gaps.contains(&(0, 1)) || gaps.contains(&(1, 0)),
            "the four diagonals count" => gaps.contains(&(1, 1)),
            "a cell is not its own neighbour" => grid[y][x],
            "cells further away do not count" => gaps.iter().any(|&(i, j)| i.max(j) > 1),
            "all 512 neighbourhoods in the middle" => edges == 0,
            "x is the column and y is the row" => x != y,
            "cells on an edge" => {
                edges == 1
                    || (edges == 0 && live(grid).iter().any(|&cell| edge_count(grid, cell) > 0))
            }
            "cells in a corner" => edges == 2,
            _ => size_fits(title, grid[0].len(), grid.len()),
        }
    });
}

#[test]
fn the_titles_of_draw_game_fit_their_pictures() {
    assert_titles_fit(Exercise::DrawGame, |title, call| {
        let Call::DrawGame(grid) = call else {
            return false;
        };
        let stars = live(grid);
        let has_star_after = |right, down| {
            stars
                .iter()
                .any(|&(x, y)| stars.contains(&(x + right, y + down)))
        };
        match title {
            "a live cell is a star" | "the picture starts in the corner" => !stars.is_empty(),
            "a dead cell is a space" => stars.len() < cells(grid).count(),
            "one space between cells" => has_star_after(1, 0),
            "each row has its own line" => has_star_after(0, 1),
            "dead cells keep their place" => has_star_after(1, 1) || has_star_after(2, 0),
            "dead rows keep their line" => has_star_after(0, 2) || has_star_after(0, 3),
            "a glider is the right way round" => stars.len() == 5,
            _ => size_fits(title, grid[0].len(), grid.len()),
        }
    });
}

#[test]
fn the_titles_of_grow_fit_their_pictures() {
    assert_titles_fit(Exercise::Grow, |title, call| {
        let Call::Grow(grid) = call else {
            return false;
        };
        let next = grown(grid, life);
        let populations = (live(grid).len(), live(&next).len());
        match title {
            "a lonely cell dies" => populations == (1, 0),
            "still lifes do not change" => populations.0 > 0 && next == *grid,
            "three neighbours give birth" => live(&next).iter().any(|&(x, y)| !grid[y][x]),
            "a crowded cell dies" => live(grid).iter().any(|&cell| count(grid, cell) > 3),
            "the blinker blinks" => populations == (3, 3),
            "the glider glides" => populations == (5, 5),
            "the lightweight spaceship flies" => matches!(populations, (9, 12) | (12, 9)),
            "a row of ten has period 15" => populations.0 >= 10,
            "edges and corners" => cells(grid).any(|cell| edge_count(grid, cell) > 0),
            _ => size_fits(title, grid[0].len(), grid.len()),
        }
    });
}

#[test]
fn two_wrong_rules_are_both_named_with_their_numbers() {
    let slips = [
        (true, 0),
        (true, 2),
        (true, 4),
        (true, 6),
        (false, 2),
        (false, 5),
    ];
    for (index, &one) in slips.iter().enumerate() {
        for &other in &slips[..index] {
            let rule = move |is_alive, neighbours| {
                life(is_alive, neighbours) != [one, other].contains(&(is_alive, neighbours))
            };
            let assessment = assess(Exercise::Grow, move |call| match call {
                Call::Grow(grid) => Ok(grown(grid, rule).into()),
                _ => unreachable!(),
            });
            let (_, failure) = assessment.first_failure().unwrap();
            assert!(failure.is_all_that_is_wrong, "{}", assessment.explain());
            for (is_alive, neighbours) in [one, other] {
                let (name, has_number) = match (is_alive, neighbours) {
                    _ if one.1 == 2 && other.1 == 2 => ("rules-exchanged", false),
                    (true, 2)
                        if [one, other]
                            .iter()
                            .all(|slip| *slip == (true, 2) || !slip.0) =>
                    {
                        ("only-three", false)
                    }
                    (true, 2) => ("dies-wrongly", true),
                    (true, _) => ("survives-wrongly", true),
                    (false, 2) if ![one, other].contains(&(false, 5)) => {
                        ("same-rule-for-all", false)
                    }
                    (false, _) => ("born-wrongly", true),
                };
                let named = failure
                    .mistakes
                    .iter()
                    .find(|mistake| mistake.row.name == name);
                let sentence = named
                    .unwrap_or_else(|| panic!("{}", assessment.explain()))
                    .sentence();
                assert_eq!(
                    sentence.contains(&neighbours.to_string()),
                    has_number,
                    "{sentence}"
                );
            }
        }
    }
}

#[test]
fn each_row_of_the_catalogue_has_a_sample() {
    // Only another subject has these, and `subjects/` has their samples.
    let of_other_subjects = ["dead-edges", "blank-dead-cells"];
    let labels = String::from_utf8(crate::fixtures::sample("labels.tsv")).unwrap();
    for exercise in Exercise::ALL {
        let diagnoses = labels.lines().filter_map(|line| line.split('\t').nth(1));
        let names: Vec<&str> = diagnoses.flat_map(|names| names.split('+')).collect();
        for row in exercise.mistakes() {
            assert!(
                names.contains(&row.name) || of_other_subjects.contains(&row.name),
                "{exercise}: {}",
                row.name
            );
        }
    }
}
