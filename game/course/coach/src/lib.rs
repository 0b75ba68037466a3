//! What the instructor's tool needs to know of the student's: the record of a group.

mod record;
mod released;

pub use record::{Record, Student};
pub use released::hints;
