//! The lab sheet's main loop, over your four functions.
//! `console` calls each one for you, and says which to fix when something goes wrong.

use console::Console;
use draw_game::draw_game;
use generate_grid::generate_grid;
use grow::grow;
use neighbours::get_number_of_neighbours_alive;

fn main() {
    // WIDTH = 20, HEIGHT = 20 and FRAMERATE = 5, unless a flag says otherwise.
    let mut console = Console::open(get_number_of_neighbours_alive);

    let mut grid = console.generate(generate_grid);
    let mut step: u64 = 0;
    loop {
        console.clear();
        console.print(&format!("Step : {step}"));
        console.draw(draw_game, &grid);
        console.grow(grow, &mut grid);
        step += 1;
        console.sleep();
    }
}
