//! What the explorer and the automata share on the screen.

mod colour;
mod footer;
mod screen;

pub use self::colour::Depth;
pub use self::footer::{KeyHint, footer, key_lines};
pub use self::screen::{Screen, Tick, is_interrupt, key, show};
