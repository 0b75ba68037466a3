//! A compiler's error or warning, explained to someone in their first month: what is wrong, then the
//! idea to look at.
//!
//! A lesson is tied to rustc's code and to the place that it marks. It says only what those prove, so an
//! error that fits none is left to rustc's own words.

mod clue;
mod draws;
mod habits;
mod kinds;
mod names;
mod ownership;
mod punctuation;
mod quote;
mod types;
mod warnings;

use text::{Text, printable};

pub(crate) use self::clue::{Clue, bare};
pub(crate) use self::quote::quoted;
pub(crate) use self::warnings::{BUGS, LINTS, STYLE};
use crate::diagnostic::Diagnostic;

pub(crate) struct Lesson {
    /// The codes that it is for. With none it is for any error, and `""` stands for an error of syntax.
    codes: &'static [&'static str],
    fits: fn(&Clue) -> bool,
    /// It may hold the placeholders of [`Clue::fill`].
    says: Text,
}

/// The more particular come first.
const ERRORS: [&[Lesson]; 6] = [
    habits::LESSONS,
    draws::LESSONS,
    punctuation::LESSONS,
    names::LESSONS,
    ownership::LESSONS,
    types::LESSONS,
];

/// What each lesson on an error says, with its placeholders.
pub fn every_lesson() -> impl Iterator<Item = Text> {
    ERRORS.into_iter().flatten().map(|lesson| lesson.says)
}

/// The lesson for an error, then rustc's words.
pub(crate) fn explained(error: &Diagnostic) -> Option<String> {
    let clue = Clue::of(error)?;
    let lesson = ERRORS.iter().find_map(|lessons| clue.lesson_in(lessons))?;
    Some(format!("{lesson}\n\n{}", quoted(error)))
}

impl Clue<'_> {
    pub fn lesson_in(&self, lessons: &[Lesson]) -> Option<String> {
        let is_for_it = |lesson: &&Lesson| {
            (lesson.codes.is_empty() || lesson.codes.contains(&self.code)) && (lesson.fits)(self)
        };
        let lesson = lessons.iter().find(is_for_it)?;
        Some(printable(&self.fill(lesson.says.get())))
    }
}
