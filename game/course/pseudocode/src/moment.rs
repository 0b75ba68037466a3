//! One moment of a run, for a tool that steps through it.
//!
//! A run may have millions of them, so only the one that is asked for is kept. To go to another, the
//! program is run again.

use std::ops::Range;

use syntax::trace::Trace;

/// What was noted of a run.
pub struct Recording {
    pub trace: Trace,
    pub count: Count,
    /// The moment that was asked for by its rank.
    pub moment: Option<Moment>,
}

/// Which moment of a run to look for. Each line that is run makes one, as it makes a row of a trace.
/// A moment is kept only when it is asked for by its rank. The others tell what that rank is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    /// The one of this rank, from 0. The run stops soon after it, and so its count is of no use.
    Rank(usize),
    Last,
    /// The one that last works out this cell of a grid, or else reads it. Copying it does not count.
    Cell {
        x: usize,
        y: usize,
    },
    /// The one that displays this byte of the output.
    Output(usize),
}

/// What a run says of its moments.
#[derive(Clone, Copy, Debug, Default)]
pub struct Count {
    pub moments: usize,
    /// The rank of the one that was wanted.
    pub wanted: usize,
}

#[derive(Clone, Debug)]
pub struct Moment {
    /// The line that has just been run, from 0.
    pub line: usize,
    /// The name of the function that it is in. It is empty outside the functions.
    pub function: String,
    /// The value of a condition, or what is displayed or returned.
    pub remark: String,
    /// The characters of the line that hold the side of an `ET` or an `OU` that decided its condition.
    pub deciding_side: Option<Range<usize>>,
    /// Whether the run stops here, on an error.
    pub fails: bool,
    /// The function's variables that have a value, except the matrices.
    pub variables: Vec<Shown>,
    pub matrices: Vec<Matrix>,
    /// The end of what has been displayed so far.
    pub output: String,
}

#[derive(Clone, Debug)]
pub struct Shown {
    pub name: String,
    pub value: String,
    /// Whether this line gave it that value.
    pub is_changed: bool,
}

/// A matrix, or a list as a matrix of one row.
#[derive(Clone, Debug)]
pub struct Matrix {
    pub name: String,
    pub width: usize,
    pub height: usize,
    /// Its cells, row by row. A boolean is `*` or `.`.
    pub cells: Vec<String>,
    /// The cells that this line reads or writes, in order.
    pub touches: Vec<Touch>,
}

/// A cell that a line reaches for. It may be outside the matrix.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Touch {
    pub x: i64,
    pub y: i64,
    pub is_write: bool,
}
