//! The syntax tree. Every dialect gives the same one.

use std::sync::Arc;

use crate::error::Span;

/// The index of a variable in its function.
pub(crate) type Slot = usize;
pub(crate) type Block = Vec<Statement>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scalar {
    Integer,
    Real,
    Boolean,
    Text,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Type {
    Any,
    Scalar(Scalar),
    /// Of one or two dimensions.
    Array(Option<Scalar>),
}

#[derive(Clone, Debug)]
pub(crate) struct Variable {
    pub name: String,
    pub declared: Type,
}

#[derive(Clone, Debug)]
pub(crate) struct Function {
    pub name: String,
    pub span: Span,
    /// The first so many variables.
    pub parameters: usize,
    pub variables: Vec<Variable>,
    /// `None` for a procedure.
    pub result: Option<Type>,
    pub body: Block,
    /// How deep its tree goes.
    pub nesting: usize,
}

#[derive(Clone, Debug)]
pub(crate) struct Statement {
    pub action: Action,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub(crate) enum Action {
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
pub(crate) struct ForLoop {
    pub slot: Slot,
    pub first: Expression,
    pub last: Expression,
    pub step: Expression,
    pub body: Block,
}

#[derive(Clone, Debug)]
pub(crate) struct Call {
    /// The index of what it calls, among the program's targets.
    pub site: usize,
    pub arguments: Vec<Expression>,
}

#[derive(Clone, Debug)]
pub(crate) struct Expression {
    pub form: Form,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub(crate) enum Form {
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
pub(crate) enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Quotient,
    Remainder,
    Join,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Relation {
    Equal,
    Different,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
}
