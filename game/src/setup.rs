//! Tells the console where the four functions are. `main` makes the game's own calls: the console
//! uses them only for `--counts`, and to find out which one is at fault when the game stops.

use console::{Console, Functions};

pub fn open_console() -> Console {
    Console::watching(Functions {
        generate_grid: generate_grid::generate_grid,
        neighbours: neighbours::get_number_of_neighbours_alive,
        draw_game: draw_game::draw_game,
        grow: grow::grow,
    })
}
