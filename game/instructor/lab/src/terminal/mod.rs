//! What the explorer and the automata share on the screen.

mod colour;
mod footer;
mod input;
mod screen;
mod wrapping;

pub use self::colour::Depth;
pub use self::footer::{KeyHint, above_footer, footer, key_lines};
pub use self::input::{is_interrupt, key};
pub use self::screen::{Screen, Tick, show};
pub use self::wrapping::{excerpt, wrapped};
