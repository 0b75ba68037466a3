//! The lab sheet's main loop, over your four functions.

mod setup;

use draw_game::draw_game;
use generate_grid::generate_grid;
use grow::grow;

fn main() {
    // WIDTH = 20, HEIGHT = 20 and FRAMERATE = 5, unless a flag says otherwise.
    let mut console = setup::open_console();
    let width = console.width();
    let height = console.height();
    let mut rng = console.generator();

    let mut grid = if console.has_pattern() {
        console.pattern()
    } else {
        generate_grid(width, height, &mut rng)
    };

    let mut step = 0;
    loop {
        console.clear();
        println!("Step : {step}");
        let picture = draw_game(&grid);
        console.show(&picture, &grid);

        // Without --steps there is no last step, and Ctrl-C ends the game.
        if console.is_last(step) {
            break;
        }

        grow(&mut grid);
        step += 1;
        console.sleep();
    }
}
