//! Reading and writing one cell of a matrix or a list.

use syntax::error::{Fallible, Problem, Span, problem};
use syntax::tree::{Expression, Form, Scalar, Slot, Type};
use text::{Text, tr};

use super::Machine;
use super::conversion::{convert, mix_up};
use crate::ErrorKind;
use crate::moment::Touch;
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

/// An index that is not one of the `length` from `first`.
struct Outside {
    axis: Axis,
    index: i64,
    first: i64,
    length: usize,
}

/// The values of one or two indexes, in the order that they are written.
type Written = (i64, Option<i64>);

impl<'p> Machine<'p> {
    pub(super) fn cell(
        &mut self,
        slot: Slot,
        indexes: &'p [Expression],
        span: Span,
    ) -> Fallible<Value> {
        let written = self.indexes(slot, indexes, false)?;
        let items = self.variable(slot, span)?;
        let is_a_cell =
            |array: &SharedArray| written.1.is_some() || array.borrow().columns.is_none();
        if matches!(items, Value::Array(array) if is_a_cell(array)) || indexes.len() > 1 {
            let (array, at) = self.locate(slot, indexes, written, span)?;
            return array.borrow().cells[at].clone().in_a_cell(span);
        }
        self.line_or_character(slot, indexes, written.0, span)
    }

    /// What one index gives of a matrix, or of a text.
    #[inline(never)]
    fn line_or_character(
        &mut self,
        slot: Slot,
        indexes: &'p [Expression],
        index: i64,
        span: Span,
    ) -> Fallible<Value> {
        let items = self.local(slot).clone();
        let length = self.count(&items, span)?;
        let first = match &items {
            Value::Array(matrix) => matrix.borrow().firsts[usize::from(self.is_column_first())],
            _ => 0,
        };
        let rank = within(Axis::List, index, first, length);
        let rank = rank.map_err(|outside| self.outside(slot, indexes, outside))?;
        self.item(&items, rank, span)
    }

    pub(super) fn assign_cell(
        &mut self,
        slot: Slot,
        indexes: &'p [Expression],
        expression: &'p Expression,
        span: Span,
    ) -> Fallible<()> {
        let value = self.evaluate(expression)?;
        self.is_copying_a_cell = matches!(expression.form, Form::Cell(..));
        self.store_cell(slot, indexes, value, expression.span, span)
    }

    /// `source` is where the value comes from, and `span` is the whole statement.
    #[inline]
    pub(super) fn store_cell(
        &mut self,
        slot: Slot,
        indexes: &'p [Expression],
        value: Value,
        source: Span,
        span: Span,
    ) -> Fallible<()> {
        let written = self.indexes(slot, indexes, true)?;
        let (array, at) = self.locate(slot, indexes, written, span)?;
        // Convert before the matrix is borrowed to be changed: the value may be that same matrix,
        // which an error would have to read.
        let element = array.borrow().element;
        let wanted = match (element, value.scalar()) {
            (Some(element), _) => element,
            // A matrix of booleans is filled with `Faux`, whether its type is written or not.
            (None, Some(Scalar::Boolean)) if array.borrow_mut().takes_type(Scalar::Boolean) => {
                Scalar::Boolean
            }
            (None, None | Some(Scalar::Boolean)) => Scalar::Integer,
            (None, Some(own)) => own,
        };
        let value = convert(value, Type::Scalar(wanted), source)?;
        array.borrow_mut().cells[at] = value.clone();
        self.trace_change(span, slot, |_| match written {
            (first, Some(second)) => format!("[{first},{second}]={}", value.quoted()),
            (index, None) => format!("[{index}]={}", value.quoted()),
        });
        Ok(())
    }

    /// Works the indexes out. That comes first, since a function called in one may change the matrix.
    #[inline(always)]
    fn indexes(
        &mut self,
        slot: Slot,
        indexes: &'p [Expression],
        is_write: bool,
    ) -> Fallible<Written> {
        let first = self.integer(&indexes[0])?;
        let second = match indexes.get(1) {
            Some(index) => Some(self.integer(index)?),
            None => None,
        };
        if self.recorder.is_some() {
            self.note_touch(slot, (first, second), is_write);
        }
        Ok((first, second))
    }

    #[cold]
    fn note_touch(&mut self, slot: Slot, written: Written, is_write: bool) {
        let Value::Array(array) = self.local(slot).clone() else {
            return;
        };
        let [top, left] = array.borrow().firsts;
        let (x, y) = match written {
            (index, None) if array.borrow().columns.is_none() => (index.saturating_sub(top), 0),
            (_, None) => return,
            (x, Some(y)) if self.is_column_first() => {
                (x.saturating_sub(left), y.saturating_sub(top))
            }
            (y, Some(x)) => (x.saturating_sub(left), y.saturating_sub(top)),
        };
        if let Some(recorder) = &mut self.recorder {
            recorder.touch(&array, Touch { x, y, is_write });
        }
    }

    /// The array in `slot`, and where in its cells the indexes point.
    #[inline(always)]
    fn locate(
        &self,
        slot: Slot,
        indexes: &[Expression],
        written: Written,
        span: Span,
    ) -> Fallible<(&SharedArray, usize)> {
        let shared = match self.variable(slot, span)? {
            Value::Array(shared) => shared,
            other => return Err(mix_up(other, Type::Array(None), span)),
        };
        let array = shared.borrow();
        let [top, left] = array.firsts;
        let explain = |outside| self.outside(slot, indexes, outside);
        let at = match (written, array.columns) {
            ((index, None), None) => within(Axis::List, index, top, array.rows).map_err(explain)?,
            ((first, Some(second)), Some(columns)) if indexes.len() == 2 => {
                let (row, column) = if self.is_column_first() {
                    (second, first)
                } else {
                    (first, second)
                };
                let y = within(Axis::Rows, row, top, array.rows).map_err(explain)?;
                let x = within(Axis::Columns, column, left, columns).map_err(explain)?;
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
        let cell = if self.is_column_first() {
            "[x, y]"
        } else {
            "[y, x]"
        };
        problem!(
            Mistake,
            span,
            "`{name}` takes two indexes: {name}{cell}.\n\
             Its size is Hauteur({name}) by Largeur({name}).",
            "`{name}` prend deux indices : {name}{cell}.\n\
             Sa taille est Hauteur({name}) sur Largeur({name})."
        )
    }

    #[cold]
    fn outside(&self, slot: Slot, indexes: &[Expression], outside: Outside) -> Box<Problem> {
        let kind = if outside.index < outside.first {
            ErrorKind::IndexBelowZero
        } else {
            ErrorKind::IndexPastTheEnd
        };
        let culprit = match outside.axis {
            Axis::List => &indexes[0],
            Axis::Rows => &indexes[usize::from(self.is_column_first())],
            Axis::Columns => &indexes[usize::from(!self.is_column_first())],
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

#[inline]
fn within(axis: Axis, index: i64, first: i64, length: usize) -> Result<usize, Outside> {
    match index.checked_sub(first).map(usize::try_from) {
        Some(Ok(rank)) if rank < length => Ok(rank),
        _ => Err(Outside {
            axis,
            index,
            first,
            length,
        }),
    }
}

impl Outside {
    fn message(&self, name: &str) -> String {
        let one = self.axis.singular();
        let all = self.axis.plural();
        let index = self.index;
        let first = self.first;
        let last = first.saturating_add(self.length as i64 - 1);
        let mut message = tr!(
            "{one} {index} is outside `{name}`, whose {all} go from {first} to {last}.",
            "{one} {index} est hors de `{name}`, dont les {all} vont de {first} à {last}."
        );
        if first == 0 && index == last + 1 {
            message += &tr!(
                "\nThat is one too far: the last index is the size minus 1. \
                 A usual cause: `Pour` includes both bounds.",
                "\nC'est un cran trop loin : le dernier indice est la taille moins 1. \
                 Cause fréquente : `Pour` inclut ses deux bornes."
            );
        }
        message
    }
}
