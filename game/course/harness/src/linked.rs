//! A function of an exercise, whatever its signature.

use crate::serve::{Caller, serve_with};
use crate::{Call, Generator, Grid, Value, generator};

/// A function that is linked into this program. There is one constructor for each kind of [`Call`].
pub struct Linked {
    caller: Box<Caller<'static>>,
}

impl Linked {
    fn of(caller: impl Fn(Call) -> Option<Value> + Sync + 'static) -> Self {
        Self {
            caller: Box::new(caller),
        }
    }

    /// A function of a width, a height and a random generator.
    pub fn of_size<R: Into<Value> + 'static>(
        function: fn(usize, usize, &mut Generator) -> R,
    ) -> Self {
        Self::of(move |call| match call {
            Call::GenerateGrid {
                width,
                height,
                seed,
            } => Some(function(width, height, &mut generator(seed)).into()),
            _ => None,
        })
    }

    /// A function of a grid, a column and a row.
    pub fn of_cell<R: Into<Value> + 'static>(
        function: fn(&[Vec<bool>], usize, usize) -> R,
    ) -> Self {
        Self::of(move |call| match call {
            Call::Neighbours { grid, x, y } => Some(function(&grid, x, y).into()),
            Call::EachCell { grid, rows } => {
                let mut counts = Vec::new();
                for y in rows {
                    for x in 0..grid.get(y)?.len() {
                        let Value::Count(count) = function(&grid, x, y).into() else {
                            return None;
                        };
                        counts.push(count);
                    }
                }
                Some(Value::Counts(counts))
            }
            _ => None,
        })
    }

    /// A function that reads a grid.
    pub fn of_grid<R: Into<Value> + 'static>(function: fn(&[Vec<bool>]) -> R) -> Self {
        Self::of(move |call| match call {
            Call::DrawGame(grid) => Some(function(&grid).into()),
            _ => None,
        })
    }

    /// A function that changes a grid.
    pub fn changing_grid(function: fn(&mut Grid)) -> Self {
        Self::of(move |call| match call {
            Call::Grow(mut grid) => {
                function(&mut grid);
                Some(grid.into())
            }
            _ => None,
        })
    }

    /// Calls it here, with no limit. `None` means that the call is for another kind of function.
    pub fn call(&self, call: Call) -> Option<Value> {
        (self.caller)(call)
    }

    /// Answers the calls on standard input, then ends the process.
    pub fn serve(&self) -> ! {
        serve_with(&self.caller)
    }
}

impl From<Grid> for Value {
    fn from(grid: Grid) -> Self {
        Self::Grid(grid)
    }
}

impl From<usize> for Value {
    fn from(count: usize) -> Self {
        Self::Count(count as i128)
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}
