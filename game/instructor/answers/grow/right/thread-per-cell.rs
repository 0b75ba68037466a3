// One thread for each cell. All wait at a gate, so that they are alive at the same time.
use std::sync::RwLock;
use std::thread;

use neighbours::get_number_of_neighbours_alive;

pub fn grow(grid: &mut Vec<Vec<bool>>) {
    let old = &grid.clone();
    let gate = &RwLock::new(());
    thread::scope(|scope| {
        let _closed = gate.write().unwrap();
        for (y, row) in grid.iter_mut().enumerate() {
            for (x, cell) in row.iter_mut().enumerate() {
                scope.spawn(move || {
                    drop(gate.read());
                    let around = get_number_of_neighbours_alive(old, x, y);
                    *cell = around == 3 || (*cell && around == 2);
                });
            }
        }
    });
}
