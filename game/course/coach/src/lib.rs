//! What the instructor's tool needs to know of the student's: the hints, and the record of a group.

mod hints;
mod record;

pub use hints::hints;
pub use record::{Record, Student};
