//! Reading and writing one cell of a matrix or a list.

use syntax::error::{Fallible, Problem, Span, problem};
use syntax::tree::{Expression, Slot, Type};
use text::{Text, tr};

use super::Machine;
use super::conversion::{convert, mix_up};
use crate::ErrorKind;
use crate::value::{Array, SharedArray, Value};

/// What an index runs along.
#[derive(Clone, Copy)]
enum Axis {
    List,
    Rows,
    Columns,
}

impl Axis {
    fn singular(self) -> Text {
        match self {
            Self::List => Text("Index", "L'indice"),
            Self::Rows => Text("Row", "La ligne"),
            Self::Columns => Text("Column", "La colonne"),
        }
    }

    fn plural(self) -> Text {
        match self {
            Self::List => Text("indexes", "indices"),
            Self::Rows => Text("rows", "lignes"),
            Self::Columns => Text("columns", "colonnes"),
        }
    }
}

/// An index that is not below `length`, or is negative.
struct Outside {
    axis: Axis,
    index: i64,
    length: usize,
}

impl<'p> Machine<'p> {
    pub(super) fn cell(
        &mut self,
        slot: Slot,
        indexes: &'p [Expression],
        span: Span,
    ) -> Fallible<Value> {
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
        // Convert before the matrix is borrowed to be changed: the value may be that same matrix,
        // which an error would have to read.
        let value = convert(value, Type::Scalar(array.borrow().element), expression.span)?;
        let columns = array.borrow().columns;
        array.borrow_mut().cells[at] = value.clone();
        self.trace_change(span, slot, || match columns {
            Some(columns) => format!("[{},{}]={}", at / columns, at % columns, value.quoted()),
            None => format!("[{at}]={}", value.quoted()),
        });
        Ok(())
    }

    /// The array in `slot`, and where in its cells the indexes point.
    fn locate(
        &mut self,
        slot: Slot,
        indexes: &'p [Expression],
        span: Span,
    ) -> Fallible<(&SharedArray, usize)> {
        // Indexes first: a function called in one may change the matrix.
        let row = self.integer(&indexes[0])?;
        let column = match indexes.get(1) {
            Some(index) => Some(self.integer(index)?),
            None => None,
        };
        let shared = match self.variable(slot, span)? {
            Value::Array(shared) => shared,
            other => return Err(mix_up(other, Type::Array(None), span)),
        };
        let array = shared.borrow();
        let explain = |outside| self.outside(slot, indexes, outside);
        let at = match (column, array.columns) {
            (None, None) => within(Axis::List, row, array.rows).map_err(explain)?,
            (Some(column), Some(columns)) if indexes.len() == 2 => {
                let y = within(Axis::Rows, row, array.rows).map_err(explain)?;
                let x = within(Axis::Columns, column, columns).map_err(explain)?;
                y * columns + x
            }
            _ => return Err(self.wrong_index_count(slot, &array, span)),
        };
        Ok((shared, at))
    }

    #[cold]
    fn wrong_index_count(&self, slot: Slot, array: &Array, span: Span) -> Box<Problem> {
        let name = &self.declaration(slot).name;
        if array.columns.is_none() {
            return problem!(
                Mistake,
                span,
                "`{name}` has one dimension, and takes one index.",
                "`{name}` a une seule dimension, et prend un seul indice."
            );
        }
        problem!(
            Mistake,
            span,
            "`{name}` takes two indexes: {name}[y, x].\n\
             Its size is Hauteur({name}) by Largeur({name}).",
            "`{name}` prend deux indices : {name}[y, x].\n\
             Sa taille est Hauteur({name}) sur Largeur({name})."
        )
    }

    #[cold]
    fn outside(&self, slot: Slot, indexes: &[Expression], outside: Outside) -> Box<Problem> {
        let kind = if outside.index < 0 {
            ErrorKind::IndexBelowZero
        } else {
            ErrorKind::IndexPastTheEnd
        };
        let culprit = match outside.axis {
            Axis::List | Axis::Rows => &indexes[0],
            Axis::Columns => &indexes[1],
        };
        let message = outside.message(&self.declaration(slot).name);
        let mut problem = Problem::new(kind, culprit.span, message);
        problem.values = Some(Vec::new());
        for index in indexes {
            self.add_values_in(&mut problem, index);
        }
        problem
    }
}

fn within(axis: Axis, index: i64, length: usize) -> Result<usize, Outside> {
    match usize::try_from(index) {
        Ok(index) if index < length => Ok(index),
        _ => Err(Outside {
            axis,
            index,
            length,
        }),
    }
}

impl Outside {
    fn message(&self, name: &str) -> String {
        let one = self.axis.singular();
        let all = self.axis.plural();
        let index = self.index;
        let last = self.length as i64 - 1;
        let mut message = tr!(
            "{one} {index} is outside `{name}`, whose {all} go from 0 to {last}.",
            "{one} {index} est hors de `{name}`, dont les {all} vont de 0 à {last}."
        );
        if index == last + 1 {
            message += &tr!(
                "\nThat is one too far: the last index is the size minus 1. \
                 `Pour` includes both bounds, and so does `<=`.",
                "\nC'est un cran trop loin : le dernier indice est la taille moins 1. \
                 `Pour` inclut ses deux bornes, tout comme `<=`."
            );
        }
        message
    }
}
