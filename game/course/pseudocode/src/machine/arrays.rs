//! Making, copying and indexing matrices and lists.

use std::cell::RefCell;
use std::rc::Rc;

use text::{Text, tr};

use super::{Machine, convert, mix_up};
use crate::ErrorKind;
use crate::value::{Array, Value};
use syntax::error::{Fallible, Problem, Span, problem};
use syntax::tree::{Expression, Form, Scalar, Slot, Type};

type Shared = Rc<RefCell<Array>>;

impl<'p> Machine<'p> {
    /// Leases the memory before `cells` takes it.
    fn array(
        &mut self,
        element: Scalar,
        rows: usize,
        columns: Option<usize>,
        span: Span,
        cells: impl FnOnce(usize) -> Vec<Value>,
    ) -> Fallible<Array> {
        // An empty row costs a cell too, since it takes room once it leaves the machine.
        let lease =
            self.lease(rows.saturating_mul(columns.unwrap_or(1).max(1)).saturating_mul(size_of::<Value>()), span)?;
        Ok(Array { element, rows, columns, cells: cells(rows * columns.unwrap_or(1)), _lease: lease })
    }

    pub(super) fn grid(&mut self, grid: &[Vec<bool>], span: Span) -> Fallible<Value> {
        let cells = |count| {
            grid.iter().flatten().copied().chain(std::iter::repeat(false)).take(count).map(Value::Boolean).collect()
        };
        self.array(Scalar::Boolean, grid.len(), Some(grid.first().map_or(0, Vec::len)), span, cells).map(shared)
    }

    pub(super) fn new_array(&mut self, element: Scalar, sizes: &'p [Expression], span: Span) -> Fallible<Value> {
        let mut size = |expression: &'p Expression| {
            let size = self.integer(expression)?;
            usize::try_from(size).map_err(|_| {
                problem!(
                    Mistake,
                    expression.span,
                    "A size cannot be negative, and this one is {size}.",
                    "Une taille ne peut pas être négative, et celle-ci vaut {size}."
                )
            })
        };
        let (rows, columns) = match sizes {
            [length] => (size(length)?, None),
            [rows, columns] => (size(rows)?, Some(size(columns)?)),
            _ => {
                return Err(problem!(
                    Mistake,
                    span,
                    "A matrix has two sizes: Booléen[lignes, colonnes].",
                    "Une matrice a deux tailles : Booléen[lignes, colonnes]."
                ));
            }
        };
        let filling = match element {
            Scalar::Integer => Value::Integer(0),
            Scalar::Real => Value::Real(0.0),
            Scalar::Boolean => Value::Boolean(false),
            Scalar::Text => self.text(String::new(), span)?,
        };
        self.array(element, rows, columns, span, |count| vec![filling; count]).map(shared)
    }

    /// `[1, 2, 3]`, or a matrix written row by row: `[[1, 2], [3, 4]]`.
    pub(super) fn list(&mut self, items: &'p [Expression], span: Span) -> Fallible<Value> {
        let row = |item: &'p Expression| match &item.form {
            Form::List(cells) => Some(&cells[..]),
            _ => None,
        };
        let rows: Vec<&[Expression]> =
            items.iter().map(|item| row(item).unwrap_or(std::slice::from_ref(item))).collect();
        let columns = items.first().and_then(row).map(<[Expression]>::len);
        let uneven = || {
            problem!(
                Mistake,
                span,
                "A list holds at least one value, all of one type. The rows of a matrix are all of one length.",
                "Une liste contient au moins une valeur, toutes du même type. Les lignes d'une matrice ont toutes la même longueur."
            )
        };
        let cells: Vec<Value> =
            rows.iter().copied().flatten().map(|cell| self.evaluate(cell)).collect::<Fallible<_>>()?;
        let element = cells.first().and_then(Value::scalar).ok_or_else(uneven)?;
        if rows.iter().any(|row| row.len() != columns.unwrap_or(1))
            || cells.iter().any(|cell| cell.scalar() != Some(element))
        {
            return Err(uneven());
        }
        self.array(element, rows.len(), columns, span, |_| cells).map(shared)
    }

    pub(super) fn copy(&mut self, source: &Array, span: Span) -> Fallible<Array> {
        self.array(source.element, source.rows, source.columns, span, |_| source.cells.clone())
    }

    /// Assigning copies, and into the matrix that is there, since that may be the caller's.
    pub(super) fn assign_array(&mut self, slot: Slot, source: Shared, span: Span) -> Fallible<()> {
        let copy = match Rc::try_unwrap(source) {
            Ok(temporary) => temporary.into_inner(),
            Err(source) => self.copy(&source.borrow(), span)?,
        };
        match &mut self.stack[self.base + slot] {
            Value::Array(target) => *target.borrow_mut() = copy,
            other => *other = shared(copy),
        }
        Ok(())
    }

    pub(super) fn cell(&mut self, slot: Slot, indexes: &'p [Expression], span: Span) -> Fallible<Value> {
        let (array, at) = self.locate(slot, indexes, span)?;
        Ok(array.borrow().cells[at].clone())
    }

    pub(super) fn assign_cell(
        &mut self,
        slot: Slot,
        indexes: &'p [Expression],
        expression: &'p Expression,
        span: Span,
    ) -> Fallible<()> {
        let value = self.evaluate(expression)?;
        let (array, at) = self.locate(slot, indexes, span)?;
        // Before the matrix is borrowed to be changed: the value may be that same matrix.
        let value = convert(value, Type::Scalar(array.borrow().element), expression.span)?;
        let mut array = array.borrow_mut();
        let columns = array.columns;
        let place = |at: usize| columns.map_or(at.to_string(), |columns| format!("{},{}", at / columns, at % columns));
        let written = value.clone();
        array.cells[at] = value;
        drop(array);
        self.record(span, slot, || format!("[{}]={}", place(at), written.quoted()));
        Ok(())
    }

    /// The array in `slot`, and where in its cells the indexes point.
    fn locate(&mut self, slot: Slot, indexes: &'p [Expression], span: Span) -> Fallible<(&Shared, usize)> {
        // Indexes first: a function called in one may change the matrix.
        let row = self.integer(&indexes[0])?;
        let column = indexes.get(1).map(|index| self.integer(index)).transpose()?;
        let shared = match self.variable(slot, span)? {
            Value::Array(shared) => shared,
            other => return Err(mix_up(other, Type::Array(None), span)),
        };
        let array = shared.borrow();
        let within = |axis: usize, index: i64, length: usize| {
            usize::try_from(index)
                .ok()
                .filter(|&index| index < length)
                .ok_or_else(|| self.outside(slot, indexes, axis, index, length))
        };
        let at = match (column, array.columns, indexes.len()) {
            (None, None, _) => within(0, row, array.rows)?,
            (Some(column), Some(columns), 2) => within(0, row, array.rows)? * columns + within(1, column, columns)?,
            _ => {
                let name = &self.function.variables[slot].name;
                return Err(match array.columns {
                    Some(_) => problem!(
                        Mistake,
                        span,
                        "`{name}` takes two indexes: {name}[y, x].\nIts size is Hauteur({name}) by Largeur({name}).",
                        "`{name}` prend deux indices : {name}[y, x].\nSa taille est Hauteur({name}) sur Largeur({name})."
                    ),
                    None => problem!(
                        Mistake,
                        span,
                        "`{name}` has one dimension, and takes one index.",
                        "`{name}` a une seule dimension, et prend un seul indice."
                    ),
                });
            }
        };
        Ok((shared, at))
    }

    #[cold]
    fn outside(&self, slot: Slot, indexes: &[Expression], axis: usize, index: i64, length: usize) -> Box<Problem> {
        let (name, last) = (&self.function.variables[slot].name, length as i64 - 1);
        let (one, all) = match (indexes.len(), axis) {
            (1, _) => (Text("Index", "L'indice"), Text("indexes", "indices")),
            (_, 0) => (Text("Row", "La ligne"), Text("rows", "lignes")),
            _ => (Text("Column", "La colonne"), Text("columns", "colonnes")),
        };
        let mut message = tr!(
            "{one} {index} is outside `{name}`, whose {all} go from 0 to {last}.",
            "{one} {index} est hors de `{name}`, dont les {all} vont de 0 à {last}."
        );
        if index == last + 1 {
            message += &tr!(
                "\nThat is one too far: the last index is the size minus 1. `Pour` includes both bounds, and so does `<=`.",
                "\nC'est un cran trop loin : le dernier indice est la taille moins 1. `Pour` inclut ses deux bornes, tout comme `<=`."
            );
        }
        let kind = if index < 0 { ErrorKind::IndexBelowZero } else { ErrorKind::IndexPastTheEnd };
        let mut problem = Problem::new(kind, indexes[axis].span, message);
        problem.values = Some(Vec::new());
        self.with_values_in(indexes, problem)
    }
}

pub(super) fn shared(array: Array) -> Value {
    Value::Array(Rc::new(RefCell::new(array)))
}
