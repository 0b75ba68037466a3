//! What the spaces in a picture mean.
//!
//! Where dead cells have no mark of their own, spaces are the dead cells. Where they have one,
//! spaces only part the cells, and either all rows have as many marks or the marks stand in even
//! columns. Anything else has more than one reading, and is refused.

use text::tr;

use crate::Error;
use crate::error::Cause;

/// What a picture's cells are written with.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Alphabet {
    /// One character each.
    Symbols,
    /// One word each, such as `0` or `1.0`.
    Numbers,
    /// Only `1` and spaces, which may be either of those.
    Ones,
}

/// What shows of a cell.
#[derive(Clone, Copy)]
pub(super) struct Mark {
    pub column: usize,
    pub is_alive: bool,
}

#[derive(Clone, Copy)]
pub(super) enum Layout {
    /// A row's first mark is its first cell, and so on.
    InOrder,
    /// A cell takes so many columns.
    Columns(usize),
}

impl Layout {
    /// Of the mark that has this `index` in its row.
    pub fn x(self, index: usize, mark: Mark) -> usize {
        match self {
            Self::InOrder => index,
            Self::Columns(pitch) => mark.column / pitch,
        }
    }
}

/// What is known of the rows so far.
pub(super) struct Survey {
    alphabet: Alphabet,
    first_row: Option<FirstRow>,
    /// The largest number that divides the distance between any two marks' columns.
    pitch: usize,
    has_dead_marks: bool,
    has_marks_that_touch: bool,
    has_marks_apart: bool,
    counts_differ: bool,
    indents_differ: bool,
    /// The line from which the marks have not lined up.
    uneven_from: Option<usize>,
}

#[derive(Clone, Copy)]
struct FirstRow {
    indent: usize,
    marks: usize,
}

impl Survey {
    pub fn new(alphabet: Alphabet) -> Self {
        Self {
            alphabet,
            first_row: None,
            pitch: 0,
            has_dead_marks: false,
            has_marks_that_touch: false,
            has_marks_apart: false,
            counts_differ: false,
            indents_differ: false,
            uneven_from: None,
        }
    }

    pub fn add(&mut self, line: usize, marks: &[Mark]) {
        let Some(&Mark { column: indent, .. }) = marks.first() else {
            return;
        };
        let first = *self.first_row.get_or_insert(FirstRow {
            indent,
            marks: marks.len(),
        });
        self.counts_differ |= marks.len() != first.marks;
        self.indents_differ |= indent != first.indent;
        for mark in marks {
            self.has_dead_marks |= !mark.is_alive;
            if self.pitch != 1 {
                self.pitch = common_divisor(self.pitch, mark.column.abs_diff(first.indent));
            }
        }
        for pair in marks.windows(2) {
            if pair[1].column == pair[0].column + 1 {
                self.has_marks_that_touch = true;
            } else {
                self.has_marks_apart = true;
            }
        }
        if self.lines_up() {
            self.uneven_from = None;
        } else {
            self.uneven_from.get_or_insert(line);
        }
    }

    fn lines_up(&self) -> bool {
        if self.has_marks_apart {
            self.pitch > 1
        } else {
            !self.indents_differ
        }
    }

    pub fn layout(&self, warnings: &mut Vec<String>) -> Result<Layout, Error> {
        if !self.has_dead_marks
            && let Some(layout) = self.with_spaces_for_dead_cells(warnings)
        {
            return Ok(layout);
        }
        let Some(line) = self.uneven_from else {
            return Ok(match self.counts_differ {
                true => Layout::Columns(self.pitch.max(1)),
                false => Layout::InOrder,
            });
        };
        if self.counts_differ || (self.has_marks_that_touch && self.has_marks_apart) {
            return Err(Error::from(Cause::UnevenSpacing).at(line));
        }
        warnings.push(tr!(
            "Line {line} is not spaced like the others. Its spaces were not read as cells.",
            "La ligne {line} n'est pas espacée comme les autres. Ses espaces n'ont pas été lues \
             comme des cellules."
        ));
        Ok(Layout::InOrder)
    }

    fn with_spaces_for_dead_cells(&self, warnings: &mut Vec<String>) -> Option<Layout> {
        let pitch = self.pitch;
        let skips_columns = pitch > 1 && self.has_marks_apart;
        match self.alphabet {
            Alphabet::Numbers | Alphabet::Ones if skips_columns => {
                warnings.push(tr!(
                    "No cell is written 0, so a cell was taken to be {pitch} characters wide.",
                    "Aucune cellule n'est notée 0 : chacune est donc supposée large de {pitch} \
                     caractères."
                ));
                Some(Layout::Columns(pitch))
            }
            Alphabet::Numbers => None,
            Alphabet::Symbols | Alphabet::Ones => {
                if skips_columns {
                    warnings.push(tr!(
                        "Every space was read as a dead cell. If this was copied from the game, \
                         keep its `Step : N` line.",
                        "Chaque espace a été lue comme une cellule morte. Si ceci vient du jeu, \
                         gardez sa ligne `Step : N`."
                    ));
                }
                Some(Layout::Columns(1))
            }
        }
    }
}

fn common_divisor(one: usize, other: usize) -> usize {
    if other == 0 {
        one
    } else {
        common_divisor(other, one % other)
    }
}
