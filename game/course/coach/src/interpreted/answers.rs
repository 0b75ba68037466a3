//! What the coach notices in a group's pseudocode, besides its verdicts.

use checks::interpreted::IndexOrder;
use checks::{Exercise, Pseudocode, Source, Step, Work};
use text::{fold, tr};

/// Whether a text has the header of this exercise's function.
pub fn defines(source: &Source, exercise: Exercise) -> bool {
    let name = fold(exercise.function(Step::Pseudocode));
    let is_its_header = |line: &str| {
        let mut words = line
            .split(|c: char| !c.is_alphanumeric())
            .filter(|word| !word.is_empty());
        words.next().and_then(pseudocode::vocabulary::keyword) == Some("function")
            && words.next().is_some_and(|word| fold(word) == name)
    };
    text::decode(source.root()).lines().any(is_its_header)
}

/// A paragraph, if these answers do not all put the same index first.
pub fn orders_that_differ(work: &Work, exercises: &[Exercise]) -> Option<String> {
    let mut columns = Vec::new();
    let mut rows = Vec::new();
    for &exercise in exercises {
        match Pseudocode::of(work, exercise).index_order() {
            Some(IndexOrder::ColumnFirst) => columns.push(exercise.name()),
            Some(IndexOrder::RowFirst) => rows.push(exercise.name()),
            None => {}
        }
    }
    let [columns, rows] = [columns, rows].map(|names| names.join(", "));
    (!columns.is_empty() && !rows.is_empty()).then(|| {
        tr!(
            "Your pseudocode has grid[x, y] in {columns}, and grid[y, x] in {rows}.\n\
             Both are right, and may stay. In Rust, everyone writes grid[y][x].",
            "Votre pseudocode a grid[x, y] dans {columns}, et grid[y, x] dans {rows}.\n\
             Les deux sont justes, et peuvent rester. En Rust, tout le monde écrit grid[y][x]."
        )
    })
}
