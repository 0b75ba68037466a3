//! A failure's title, picture and advice must all be about the same thing.

use std::cell::{Cell, RefCell};
use std::hash::{DefaultHasher, Hash, Hasher};

use checks::{
    Call, Crash, Exercise, Fault, Grid, Outcome, PUBLIC_SEED, Probes, Report, Step, Subject, Value,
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
struct Local<F>(F);

impl<F: Fn(&[Call]) -> Vec<Result<Value, Fault>>> Subject for Local<F> {
    fn call_all(&self, calls: &[Call]) -> Vec<Outcome> {
        let outcome = |result| Outcome {
            result,
            printed: String::new(),
        };
        (self.0)(calls).into_iter().map(outcome).collect()
    }
}

fn report(exercise: Exercise, answer: impl Fn(&[Call]) -> Vec<Result<Value, Fault>>) -> Report {
    // The run of every case at once gets no reply, so that each check is run by itself.
    let every_case = Probes::all(exercise).calls();
    let check_by_check = |calls: &[Call]| {
        if calls == every_case {
            Vec::new()
        } else {
            answer(calls)
        }
    };
    Report::new(exercise, Step::Rust, &Local(check_by_check), PUBLIC_SEED)
}

/// The values of a right answer, in the order of the calls, and the calls at which to break it: the
/// first few of each list, and others spread over the rest.
fn right_run(exercise: Exercise) -> (Vec<Value>, Vec<usize>) {
    let values = RefCell::new(Vec::new());
    let breaks = RefCell::new(Vec::new());
    let right = report(exercise, |calls| {
        let mut values = values.borrow_mut();
        let start = values.len();
        // The calls of a list of `generate_grid` differ only by their seeds.
        let is_picked = |&index: &usize| match exercise {
            Exercise::GenerateGrid => index == 0,
            _ => index < 5 || index % calls.len().div_ceil(6) == 0 || index + 1 == calls.len(),
        };
        let picked = (0..calls.len()).filter(is_picked);
        breaks
            .borrow_mut()
            .extend(picked.map(|index| start + index));
        values.extend(calls.iter().map(right_value));
        values[start..].iter().cloned().map(Ok).collect()
    });
    assert!(right.all_passed(), "{:?}", right.explain());
    (values.take(), breaks.take())
}

/// Breaks a right answer at one call after another. From there on it fails every case, so the
/// failure shrinks as far as it may.
fn assert_titles_fit(exercise: Exercise, fits: fn(&str, &Call) -> bool) {
    let (values, breaks) = right_run(exercise);
    let crash = Fault::Crashed {
        kind: Crash::Other,
        report: String::new(),
    };
    let mut is_shown = vec![false; exercise.checks().len()];
    for first_wrong in breaks {
        let made = Cell::new(0);
        let reply = |_: &Call| {
            let value = values[..first_wrong].get(made.replace(made.get() + 1));
            value.cloned().ok_or_else(|| crash.clone())
        };
        let report = report(exercise, |calls| calls.iter().map(reply).collect());
        let (index, failure) = report.first_failure().unwrap();
        let title = exercise.checks()[index].title.0;
        assert!(fits(title, &failure.call), "{title}\n{}", failure.picture);
        is_shown[index] = true;
    }
    assert!(!is_shown.contains(&false), "{is_shown:?}");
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

/// The cell in brackets in a picture of `grow` that starts at the corner of its grid.
fn marked_cell(picture: &str) -> Point {
    let rows = picture.lines().skip(2).enumerate();
    let (y, column) = rows
        .filter_map(|(y, line)| Some((y, line.find('[')?)))
        .next()
        .unwrap();
    ((column - "    y 0".len()) / 2, y)
}

#[test]
fn with_two_wrong_rules_the_advice_is_about_the_marked_cell() {
    let slips = [
        (true, 0),
        (true, 1),
        (true, 2),
        (true, 3),
        (true, 4),
        (false, 2),
        (false, 3),
        (false, 4),
    ];
    for (index, &one) in slips.iter().enumerate() {
        for &other in &slips[..index] {
            let rule = |is_alive, neighbours| {
                life(is_alive, neighbours) != [one, other].contains(&(is_alive, neighbours))
            };
            let reply = |call: &Call| match call {
                Call::Grow(grid) => Ok(grown(grid, rule).into()),
                _ => unreachable!(),
            };
            let report = report(Exercise::Grow, |calls| calls.iter().map(reply).collect());
            let (index, failure) = report.first_failure().unwrap();
            let Call::Grow(grid) = &failure.call else {
                unreachable!()
            };
            let shown = report.explain().unwrap();
            let (x, y) = marked_cell(&failure.picture);
            let neighbours = count(grid, (x, y));
            let mistake = failure.mistake.as_ref().expect(&shown);
            let (was_alive, ends_alive) = match mistake.name {
                "survives-wrongly" => (true, true),
                "dies-wrongly" => (true, false),
                "born-wrongly" => (false, true),
                "never-born" => (false, false),
                // Surviving with 1 and not with 3 cannot be told from counting the cell itself.
                "counts-itself" if [one, other] == [(true, 3), (true, 1)] => continue,
                _ => panic!("{shown}"),
            };
            assert_eq!(grid[y][x], was_alive, "{shown}");
            assert_eq!(rule(was_alive, neighbours), ends_alive, "{shown}");
            assert!(mistake.advice.contains(&neighbours.to_string()), "{shown}");
            if Exercise::Grow.checks()[index].title.0 == "three neighbours give birth" {
                assert!(!was_alive, "{shown}");
            }
        }
    }
}
