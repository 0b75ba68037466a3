#![deny(unused_must_use)]

use std::collections::{HashMap, HashSet};

pub fn grow(grid: &mut Vec<Vec<bool>>) {
    let mut alive = HashSet::new();
    for (y, row) in grid.iter().enumerate() {
        for (x, &cell) in row.iter().enumerate() {
            if cell {
                alive.insert((x as i64, y as i64));
            }
        }
    }
    // Each live cell gives one point to the eight cells around it.
    let mut points: HashMap<(i64, i64), u8> = HashMap::new();
    for &(x, y) in &alive {
        for ny in y - 1..=y + 1 {
            for nx in x - 1..=x + 1 {
                if (nx, ny) != (x, y) {
                    *points.entry((nx, ny)).or_default() += 1;
                }
            }
        }
    }
    for (y, row) in grid.iter_mut().enumerate() {
        for (x, cell) in row.iter_mut().enumerate() {
            let place = (x as i64, y as i64);
            *cell = match points.get(&place) {
                Some(3) => true,
                Some(2) => alive.contains(&place),
                _ => false,
            };
        }
    }
}
