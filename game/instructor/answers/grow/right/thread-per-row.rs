// One thread for each row. None is joined before the last has started.
use std::thread;

use neighbours::get_number_of_neighbours_alive;

pub fn grow(grid: &mut Vec<Vec<bool>>) {
    let old = &*grid;
    let next_row = |y: usize| -> Vec<bool> {
        let fate = |x| matches!((old[y][x], get_number_of_neighbours_alive(old, x, y)), (true, 2) | (_, 3));
        (0..old[y].len()).map(fate).collect()
    };
    let next = thread::scope(|scope| {
        let workers: Vec<_> = (0..old.len()).map(|y| scope.spawn(move || next_row(y))).collect();
        workers.into_iter().map(|worker| worker.join().unwrap()).collect()
    });
    *grid = next;
}
