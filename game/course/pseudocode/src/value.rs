//! Values inside the machine, and as its caller sees them.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use text::{shortened, tr};

use crate::limits;
use syntax::tree::{Scalar, Type};

/// An argument or a result.
#[derive(Clone, Debug, PartialEq)]
pub enum Data {
    Integer(i64),
    /// A matrix of booleans, row by row.
    Grid(Vec<Vec<bool>>),
}

#[derive(Clone, Debug, Default)]
pub(crate) enum Value {
    /// Of a variable that has none yet. No expression gives it.
    #[default]
    Nothing,
    Integer(i64),
    Real(f64),
    Boolean(bool),
    Text(Rc<(String, Lease)>),
    /// Shared only between a caller's variable and a parameter.
    Array(Rc<RefCell<Array>>),
}

#[derive(Debug)]
pub(crate) struct Array {
    pub element: Scalar,
    pub rows: usize,
    /// `None` for a list, which has one index.
    pub columns: Option<usize>,
    pub cells: Vec<Value>,
    pub _lease: Lease,
}

/// The bytes that a machine's values hold.
#[derive(Clone, Debug, Default)]
pub(crate) struct Meter(Rc<Cell<usize>>);

/// Bytes counted on a meter until it is dropped.
#[derive(Debug)]
pub(crate) struct Lease(Meter, usize);

impl Meter {
    pub fn lease(&self, bytes: usize) -> Option<Lease> {
        const OVERHEAD: usize = 64;
        let bytes = bytes.checked_add(OVERHEAD)?;
        self.0.set(self.0.get().checked_add(bytes).filter(|&total| total <= limits::MEMORY_BYTES)?);
        Some(Lease(self.clone(), bytes))
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        self.0.0.set(self.0.0.get() - self.1);
    }
}

impl Value {
    pub fn scalar(&self) -> Option<Scalar> {
        match self {
            Self::Integer(_) => Some(Scalar::Integer),
            Self::Real(_) => Some(Scalar::Real),
            Self::Boolean(_) => Some(Scalar::Boolean),
            Self::Text(_) => Some(Scalar::Text),
            Self::Nothing | Self::Array(_) => None,
        }
    }

    pub fn as_real(&self) -> Option<f64> {
        match *self {
            Self::Integer(number) => Some(number as f64),
            Self::Real(number) => Some(number),
            _ => None,
        }
    }

    /// `6 / 2` is as good as 3.
    pub fn as_integer(&self) -> Option<i64> {
        match *self {
            Self::Integer(number) => Some(number),
            Self::Real(number) if number.fract() == 0.0 && number.abs() < 9e18 => Some(number as i64),
            _ => None,
        }
    }

    /// The value as a variable of this type holds it, or else the value back.
    pub fn converted(self, to: Type) -> Result<Self, Self> {
        match (to, &self) {
            (Type::Any, _) | (Type::Array(None), Self::Array(_)) => Ok(self),
            (Type::Scalar(scalar), _) if self.scalar() == Some(scalar) => Ok(self),
            (Type::Scalar(Scalar::Integer), _) => self.as_integer().map(Self::Integer).ok_or(self),
            (Type::Scalar(Scalar::Real), _) => self.as_real().map(Self::Real).ok_or(self),
            (Type::Array(Some(element)), Self::Array(array)) if array.borrow().element == element => Ok(self),
            _ => Err(self),
        }
    }

    /// As `Afficher` writes it. A matrix is cut short.
    pub fn displayed(&self) -> String {
        match self {
            Self::Nothing => "?".to_owned(),
            Self::Integer(number) => number.to_string(),
            Self::Real(number) => number.to_string(),
            Self::Boolean(true) => tr!("True", "Vrai"),
            Self::Boolean(false) => tr!("False", "Faux"),
            Self::Text(text) => text.0.clone(),
            Self::Array(array) => array.borrow().displayed(),
        }
    }

    /// As a message or a trace quotes it.
    pub fn quoted(&self) -> String {
        match self {
            Self::Text(text) => format!("\"{}\"", shortened(&text.0, 20)),
            _ => shortened(&self.displayed(), 24),
        }
    }

    /// Its type and itself, in a sentence.
    pub fn described(&self) -> String {
        match self {
            Self::Array(array) => Type::Array(Some(array.borrow().element)).described(),
            _ => format!("{} ({})", self.scalar().map_or(Type::Any, Type::Scalar).described(), self.quoted()),
        }
    }

    pub fn to_data(&self) -> Option<Data> {
        let Self::Array(array) = self else { return self.as_integer().map(Data::Integer) };
        let array = array.borrow();
        let columns = array.columns.filter(|_| array.element == Scalar::Boolean)?;
        let row = |y: usize| {
            array.cells[y * columns..][..columns].iter().map(|cell| matches!(cell, Self::Boolean(true))).collect()
        };
        Some(Data::Grid((0..array.rows).map(row).collect()))
    }
}

impl Array {
    /// Booleans as in the pictures, `*` and `.`, with `/` between rows.
    fn displayed(&self) -> String {
        const SHOWN: usize = 400;
        let is_picture = self.element == Scalar::Boolean;
        let cell = |cell: &Value| match cell {
            Value::Boolean(alive) => if *alive { "*" } else { "." }.to_owned(),
            other => other.quoted(),
        };
        let rows = self.cells[..self.cells.len().min(SHOWN)].chunks(self.columns.unwrap_or(self.rows).max(1));
        let rows = rows.map(|row| row.iter().map(cell).collect::<Vec<_>>().join(if is_picture { "" } else { " " }));
        format!("[{}{}]", rows.collect::<Vec<_>>().join("/"), if self.cells.len() > SHOWN { "…" } else { "" })
    }
}
