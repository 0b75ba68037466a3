//! Life pattern files, and the built-in catalogue. Nothing here steps a grid.
//!
//! x grows to the right and y downward, from the same origin as in Golly.

mod canvas;
pub mod catalogue;
mod cells;
mod error;
mod open;
mod pattern;
mod read;
mod rect;
mod rule;
mod tree;
mod world;
mod write;

pub use canvas::Canvas;
pub use cells::{Cells, Population};
pub use error::Error;
pub use open::open;
pub use pattern::Pattern;
pub use read::{Label, Loaded, read};
pub use rect::Rect;
pub use rule::Rule;
#[doc(hidden)]
pub use tree::grow_root;
pub use tree::{Node, Tree};
pub use world::{Span, World};
pub use write::Format;
