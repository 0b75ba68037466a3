//! Opens the console. `main` makes the game's own calls: the console uses `neighbours` only for `--counts`.

use console::Console;

// <!-- if dead-edges -->
const LEAST_SIDE: usize = 1;
// <!-- else const LEAST_SIDE: usize = 3; -->

pub fn open_console() -> Console {
    Console::open(neighbours::get_number_of_neighbours_alive, LEAST_SIDE)
}
