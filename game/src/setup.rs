//! Opens the console. `main` makes the game's own calls: the console uses `neighbours` only for `--counts`.

use console::Console;

pub fn open_console() -> Console {
    Console::open(neighbours::get_number_of_neighbours_alive)
}
