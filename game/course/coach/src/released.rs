//! Kept for programs written against an earlier release. New code uses [`Exercise::hints`].

use checks::{Exercise, Step};
use text::Text;

pub fn hints(exercise: Exercise, step: Step) -> &'static [Text] {
    exercise.hints(step)
}
