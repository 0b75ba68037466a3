//! Kept for programs written against an earlier release. New code uses [`Linked`].

use crate::{Generator, Grid, Linked};

/// A linked answer to one of the four exercises.
#[derive(Clone, Copy)]
pub enum Function {
    GenerateGrid(fn(usize, usize, &mut Generator) -> Grid),
    Neighbours(fn(&[Vec<bool>], usize, usize) -> usize),
    DrawGame(fn(&[Vec<bool>]) -> String),
    Grow(fn(&mut Grid)),
}

impl From<Function> for Linked {
    fn from(function: Function) -> Self {
        match function {
            Function::GenerateGrid(function) => Self::of_size(function),
            Function::Neighbours(function) => Self::of_cell(function),
            Function::DrawGame(function) => Self::of_grid(function),
            Function::Grow(function) => Self::changing_grid(function),
        }
    }
}

/// Answers each call on standard input with the function of its kind, then ends the process.
pub fn serve(functions: &[Function]) -> ! {
    let functions: Vec<Linked> = functions.iter().map(|&function| function.into()).collect();
    crate::serve::serve_with(&|call| {
        functions
            .iter()
            .find_map(|function| function.call(call.clone()))
    })
}
