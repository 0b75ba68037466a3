//! The syntax tree. Every dialect gives the same one.

use std::sync::Arc;

use text::{Text, tr};

use crate::error::Span;

/// The index of a variable in its function.
pub type Slot = usize;
pub type Block = Vec<Statement>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scalar {
    Integer,
    Real,
    Boolean,
    Text,
}

impl Scalar {
    fn singular(self) -> Text {
        match self {
            Self::Integer => Text("an integer", "un entier"),
            Self::Real => Text("a real number", "un réel"),
            Self::Boolean => Text("a boolean", "un booléen"),
            Self::Text => Text("a text", "un texte"),
        }
    }

    fn of_plural(self) -> Text {
        match self {
            Self::Integer => Text("of integers", "d'entiers"),
            Self::Real => Text("of real numbers", "de réels"),
            Self::Boolean => Text("of booleans", "de booléens"),
            Self::Text => Text("of texts", "de textes"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Type {
    Any,
    Scalar(Scalar),
    /// An array of one or two dimensions, with the type of its cells if that is known.
    Array(Option<Scalar>),
}

impl Type {
    pub fn described(self) -> String {
        match self {
            Self::Any => tr!("a value", "une valeur"),
            Self::Scalar(scalar) => scalar.singular().to_string(),
            Self::Array(None) => tr!("a matrix", "une matrice"),
            Self::Array(Some(scalar)) => tr!("a matrix {}", "une matrice {}", scalar.of_plural()),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Variable {
    pub name: String,
    pub declared: Type,
}

#[derive(Clone, Debug)]
pub struct Function {
    pub name: String,
    pub span: Span,
    /// The number of parameters, which are the first of `variables`.
    pub parameters: usize,
    pub variables: Vec<Variable>,
    /// The type of the result, or `None` for a procedure.
    pub result: Option<Type>,
    pub body: Block,
    /// How deep its tree goes.
    pub nesting: usize,
}

#[derive(Clone, Debug)]
pub struct Statement {
    pub action: Action,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum Action {
    /// A declaration without a value.
    Forget(Slot),
    Assign {
        slot: Slot,
        indexes: Vec<Expression>,
        value: Expression,
    },
    /// Each condition with its block, then the block of `Sinon`.
    If(Vec<(Expression, Block)>, Block),
    For(Box<ForLoop>),
    While(Expression, Block),
    Repeat(Block, Expression),
    Break,
    Continue,
    Return(Option<Expression>),
    Print {
        parts: Vec<Expression>,
        ends_line: bool,
    },
    Call(Call),
}

#[derive(Clone, Debug)]
pub struct ForLoop {
    pub slot: Slot,
    pub first: Expression,
    pub last: Expression,
    pub step: Expression,
    pub body: Block,
}

#[derive(Clone, Debug)]
pub struct Call {
    /// The index of what it calls, among the program's targets.
    pub site: usize,
    pub arguments: Vec<Expression>,
}

#[derive(Clone, Debug)]
pub struct Expression {
    pub form: Form,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum Form {
    Integer(i64),
    Real(f64),
    Boolean(bool),
    Text(Arc<str>),
    Variable(Slot),
    Cell(Slot, Vec<Expression>),
    Call(Call),
    NewArray(Scalar, Vec<Expression>),
    List(Vec<Expression>),
    Not(Box<Expression>),
    And(Box<[Expression; 2]>),
    Or(Box<[Expression; 2]>),
    Arithmetic(Operator, Box<[Expression; 2]>),
    /// `a < b <= c`: each operand is evaluated once.
    Comparison(Box<Expression>, Vec<(Relation, Expression)>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Quotient,
    Remainder,
    Join,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Relation {
    Equal,
    Different,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
}
