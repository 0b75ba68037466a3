//! Making and copying matrices and lists.

use std::rc::Rc;

use syntax::error::{Fallible, Problem, Span, problem};
use syntax::tree::{Expression, Form, Scalar, Slot};

use super::Machine;
use crate::value::{Array, SharedArray, Value};

impl<'p> Machine<'p> {
    /// Makes an array. Its memory is counted against the limit before `cells` allocates it.
    fn array(
        &mut self,
        element: Scalar,
        rows: usize,
        columns: Option<usize>,
        span: Span,
        cells: impl FnOnce(usize) -> Vec<Value>,
    ) -> Fallible<Array> {
        let row_length = columns.unwrap_or(1);
        // An empty row costs a cell too, since it takes room once it leaves the machine.
        let cells_paid = rows.saturating_mul(row_length.max(1));
        let lease = self.lease(cells_paid.saturating_mul(size_of::<Value>()), span)?;
        Ok(Array {
            element,
            rows,
            columns,
            cells: cells(rows * row_length),
            _lease: lease,
        })
    }

    pub(super) fn grid(&mut self, grid: &[Vec<bool>], span: Span) -> Fallible<Value> {
        let columns = grid.first().map_or(0, Vec::len);
        let array = self.array(Scalar::Boolean, grid.len(), Some(columns), span, |count| {
            cells_of_grid(grid, count)
        })?;
        Ok(Value::from_array(array))
    }

    pub(super) fn new_array(
        &mut self,
        element: Scalar,
        sizes: &'p [Expression],
        span: Span,
    ) -> Fallible<Value> {
        let (rows, columns) = match sizes {
            [length] => (self.dimension(length)?, None),
            [rows, columns] => (self.dimension(rows)?, Some(self.dimension(columns)?)),
            _ => return Err(too_many_sizes(span)),
        };
        let filling = match element {
            Scalar::Integer => Value::Integer(0),
            Scalar::Real => Value::Real(0.0),
            Scalar::Boolean => Value::Boolean(false),
            Scalar::Text => self.text(String::new(), span)?,
        };
        let array = self.array(element, rows, columns, span, |count| vec![filling; count])?;
        Ok(Value::from_array(array))
    }

    fn dimension(&mut self, expression: &'p Expression) -> Fallible<usize> {
        let size = self.integer(expression)?;
        usize::try_from(size).map_err(|_| negative_size(size, expression.span))
    }

    /// `[1, 2, 3]`, or a matrix written row by row: `[[1, 2], [3, 4]]`.
    pub(super) fn list(&mut self, items: &'p [Expression], span: Span) -> Fallible<Value> {
        let mut cells = Vec::new();
        for item in items {
            for cell in row_of(item) {
                cells.push(self.evaluate(cell)?);
            }
        }
        let Some(element) = cells.first().and_then(Value::scalar) else {
            return Err(uneven_list(span));
        };
        let columns = match &items[0].form {
            Form::List(first_row) => Some(first_row.len()),
            _ => None,
        };
        let row_length = columns.unwrap_or(1);
        let is_rectangle = items.iter().all(|item| row_of(item).len() == row_length);
        let is_of_one_type = cells.iter().all(|cell| cell.scalar() == Some(element));
        if !is_rectangle || !is_of_one_type {
            return Err(uneven_list(span));
        }
        let array = self.array(element, items.len(), columns, span, |_| cells)?;
        Ok(Value::from_array(array))
    }

    pub(super) fn copy(&mut self, source: &Array, span: Span) -> Fallible<Array> {
        self.array(source.element, source.rows, source.columns, span, |_| {
            source.cells.clone()
        })
    }

    /// Assigns a copy of `source` to a variable. A matrix that is already there is overwritten in
    /// place, so that a caller who passed it sees the change.
    pub(super) fn assign_array(
        &mut self,
        slot: Slot,
        source: SharedArray,
        span: Span,
    ) -> Fallible<()> {
        let copy = match Rc::try_unwrap(source) {
            Ok(temporary) => temporary.into_inner(),
            Err(source) => self.copy(&source.borrow(), span)?,
        };
        match self.local_mut(slot) {
            Value::Array(target) => *target.borrow_mut() = copy,
            other => *other = Value::from_array(copy),
        }
        Ok(())
    }
}

/// Exactly `count` cells, even if the rows are of unequal lengths.
fn cells_of_grid(grid: &[Vec<bool>], count: usize) -> Vec<Value> {
    let mut cells = Vec::with_capacity(count);
    for &is_alive in grid.iter().flatten().take(count) {
        cells.push(Value::Boolean(is_alive));
    }
    cells.resize(count, Value::Boolean(false));
    cells
}

/// An item that is not itself a list is a row of one cell.
fn row_of(item: &Expression) -> &[Expression] {
    match &item.form {
        Form::List(cells) => cells,
        _ => std::slice::from_ref(item),
    }
}

#[cold]
fn too_many_sizes(span: Span) -> Box<Problem> {
    problem!(
        Mistake,
        span,
        "A matrix has two sizes: Booléen[lignes, colonnes].",
        "Une matrice a deux tailles : Booléen[lignes, colonnes]."
    )
}

#[cold]
fn negative_size(size: i64, span: Span) -> Box<Problem> {
    problem!(
        Mistake,
        span,
        "A size cannot be negative, and this one is {size}.",
        "Une taille ne peut pas être négative, et celle-ci vaut {size}."
    )
}

#[cold]
fn uneven_list(span: Span) -> Box<Problem> {
    problem!(
        Mistake,
        span,
        "A list holds at least one value, all of one type. \
         The rows of a matrix are all of one length.",
        "Une liste contient au moins une valeur, toutes du même type. \
         Les lignes d'une matrice ont toutes la même longueur."
    )
}
