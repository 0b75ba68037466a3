//! Variables and parameters, with the type before the name, after it, or nowhere.

use text::{Text, closest};

use super::cursor::{Bracket, Cursor};
use super::end_words::ends_statement;
use super::type_words::{at_names_then_type, at_type_then_name, eat_of_type, eat_scalar};
use super::{Constant, Parser, scope};
use crate::error::{Fallible, Problem, Span, problem};
use crate::tree::{Action, Block, Expression, Form, Statement, Type};
use crate::words;

const SUGGESTED_TYPES: [&str; 7] = [
    "Entier", "Réel", "Booléen", "Chaîne", "Texte", "Integer", "Boolean",
];

/// A type, with the sizes written in it.
#[derive(Clone)]
pub(super) struct WrittenType {
    pub kind: Type,
    sizes: Vec<Expression>,
}

struct Declared<'a> {
    name: &'a str,
    span: Span,
    /// Its type, or `None` until one comes, which may be after the next names.
    written: Option<WrittenType>,
    /// The `[…]` after the name.
    sizes: Option<Vec<Expression>>,
    value: Option<Expression>,
}

impl Declared<'_> {
    /// The variable's type. Brackets after its name make it an array of the written type.
    fn kind(&self) -> Type {
        let written = match &self.written {
            Some(written) => written.kind,
            None => Type::Any,
        };
        if self.sizes.is_none() {
            return written;
        }
        match written {
            Type::Scalar(scalar) | Type::Array(Some(scalar)) => Type::Array(Some(scalar)),
            Type::Any | Type::Array(None) => Type::Array(None),
        }
    }

    /// Whether it takes a type that comes later, as `m` does in `Tableau m[2], n[2] en Entier`.
    fn awaits_type(&self) -> bool {
        self.written
            .as_ref()
            .is_none_or(|written| written.kind == Type::Array(None))
    }

    /// The value that it is given, or else a new array of the sizes that it is declared with.
    fn first_value(self) -> Option<Expression> {
        if self.value.is_some() {
            return self.value;
        }
        let Type::Array(Some(scalar)) = self.kind() else {
            return None;
        };
        let sizes = match self.sizes {
            Some(sizes) => sizes,
            None => self.written?.sizes,
        };
        if sizes.is_empty() {
            return None;
        }
        Some(Expression {
            form: Form::NewArray(scalar, sizes),
            span: self.span,
        })
    }
}

impl<'a> Parser<'a> {
    /// Reads a declaration or a `Variables` heading, if one stands here.
    pub(super) fn declaration(&mut self, block: &mut Block) -> Fallible<bool> {
        let is_constant = self.cursor.eat(words::CONSTANT);
        if is_constant || self.cursor.eat(words::VARIABLES) {
            self.cursor.eat_symbol(":");
            if self.cursor.at_line_end() {
                return Ok(true);
            }
        } else if !at_type_then_name(self.cursor) && !at_names_then_type(self.cursor) {
            return Ok(false);
        }
        for variable in self.variable_list()? {
            if is_constant && self.open.is_empty() {
                self.share_constant(&variable);
            }
            let span = variable.span;
            let slot = self.scope.declare(variable.name, variable.kind(), span)?;
            let action = match variable.first_value() {
                Some(value) => Action::Assign {
                    slot,
                    indexes: Vec::new(),
                    value,
                },
                None => Action::Forget(slot),
            };
            block.push(Statement { action, span });
        }
        Ok(true)
    }

    /// Lets the functions that follow see a constant, if its value is a literal.
    fn share_constant(&mut self, constant: &Declared) {
        let Some(value) = &constant.value else {
            return;
        };
        if matches!(
            value.form,
            Form::Integer(_) | Form::Real(_) | Form::Boolean(_) | Form::Text(_)
        ) {
            self.constants
                .retain(|earlier| earlier.name != constant.name);
            self.constants.push(Constant {
                name: constant.name.to_owned(),
                literal: value.form.clone(),
            });
        }
    }

    /// Reads and declares a function's parameters, and returns how many there are.
    pub(super) fn parameters(&mut self) -> Fallible<usize> {
        let opening = self.cursor.span();
        if !self.cursor.eat_symbol("(") || self.cursor.eat_symbol(")") {
            return Ok(0);
        }
        for (index, parameter) in self.parameter_list()?.iter().enumerate() {
            let name = parameter.name;
            let slot = self.scope.declare(name, parameter.kind(), parameter.span)?;
            if slot != index {
                return Err(problem!(
                    Unreadable,
                    parameter.span,
                    "Two parameters are named `{name}`.\nRename one.",
                    "Deux paramètres s'appellent `{name}`.\nRenommez-en un."
                ));
            }
        }
        self.cursor.close_bracket(Bracket::Round, opening)?;
        Ok(self.scope.len())
    }

    /// Reads the variables of one declaration, which share a type: `Entier i, j` or `i, j :
    /// entiers`.
    fn variable_list(&mut self) -> Fallible<Vec<Declared<'a>>> {
        let mut variables: Vec<Declared> = Vec::new();
        let mut leading = None;
        loop {
            self.skip_passing_mode();
            if at_type_then_name(self.cursor) {
                leading = Some(self.written_type()?);
            }
            let mut variable = self.declared_name(leading.clone(), variables.len())?;
            if eat_of_type(&mut self.cursor) {
                variable.written = Some(self.written_type()?);
                for earlier in variables.iter_mut().rev() {
                    if !earlier.awaits_type() {
                        break;
                    }
                    earlier.written = variable.written.clone();
                }
            }
            if self.cursor.eat_becomes() {
                variable.value = Some(self.expression()?);
            }
            variables.push(variable);
            if !self.list_goes_on() {
                return Ok(variables);
            }
        }
    }

    /// Reads a list of parameters. They share no type: in `f(grille, x, y : entier)` it is not
    /// meant for all.
    fn parameter_list(&mut self) -> Fallible<Vec<Declared<'a>>> {
        let mut parameters = Vec::new();
        loop {
            let start = self.cursor;
            self.skip_passing_mode();
            let leading = if at_type_then_name(self.cursor) {
                Some(self.written_type()?)
            } else {
                None
            };
            let mut parameter = self.declared_name(leading, parameters.len())?;
            if eat_of_type(&mut self.cursor) {
                parameter.written = Some(self.written_type()?);
            }
            refuse_scalar_output(start, &parameter)?;
            parameters.push(parameter);
            if !self.list_goes_on() {
                return Ok(parameters);
            }
        }
    }

    fn list_goes_on(&mut self) -> bool {
        self.cursor.eat_symbol(",") && !ends_statement(self.cursor)
    }

    /// Passes `E`, `E/S` or `ref`, unless that word is itself the name being declared.
    fn skip_passing_mode(&mut self) {
        let mut after = self.cursor;
        while after.eat(words::PASSING_MODE) {
            if !after.eat_symbol("/") {
                break;
            }
        }
        if after.word().is_some() && !after.at(words::OF_TYPE) {
            self.cursor = after;
        }
    }

    /// A name and any sizes after it, in a list that already has `count` names.
    fn declared_name(
        &mut self,
        written: Option<WrittenType>,
        count: usize,
    ) -> Fallible<Declared<'a>> {
        let (name, span) = self.cursor.name()?;
        scope::within_limit(count, span)?;
        Ok(Declared {
            name,
            span,
            written,
            sizes: self.sizes()?,
            value: None,
        })
    }

    /// Reads a type: `Entier`, `Booléen[,]`, `Booléen[3, 4]`, `tableau de booléens`, `matrice[3, 4]
    /// de booléens`.
    pub(super) fn written_type(&mut self) -> Fallible<WrittenType> {
        let mut is_array = false;
        let mut sizes = Vec::new();
        while self.cursor.eat(words::ARRAY) {
            is_array = true;
            if let Some(more) = self.sizes()? {
                sizes.extend(more);
            }
            if !self.cursor.eat(words::OF) {
                return Ok(WrittenType {
                    kind: Type::Array(None),
                    sizes,
                });
            }
        }
        let Some(scalar) = eat_scalar(&mut self.cursor) else {
            return Err(self.unknown_type());
        };
        if let Some(more) = self.sizes()? {
            is_array = true;
            sizes.extend(more);
        }
        let kind = if is_array {
            Type::Array(Some(scalar))
        } else {
            Type::Scalar(scalar)
        };
        Ok(WrittenType { kind, sizes })
    }

    fn unknown_type(&self) -> Box<Problem> {
        let wanted = Text(
            "a type, such as Entier or Booléen[,]",
            "un type, comme Entier ou Booléen[,]",
        );
        let near = self
            .cursor
            .word()
            .and_then(|word| closest(word, SUGGESTED_TYPES));
        self.cursor.expected(wanted).suggesting(near)
    }

    /// The sizes in `[3, 4]` or `[3][4]`. There are none in `[,]`.
    fn sizes(&mut self) -> Fallible<Option<Vec<Expression>>> {
        if !self.cursor.at_symbol("[") {
            return Ok(None);
        }
        if self.cursor.at_empty_brackets() {
            self.cursor = self.cursor.after_brackets();
            return Ok(Some(Vec::new()));
        }
        Ok(Some(self.indexes()?))
    }
}

/// Refuses `E/S n : entier`, since the caller would not see `n` change.
fn refuse_scalar_output(start: Cursor, parameter: &Declared) -> Fallible<()> {
    let starts_with_name = start.span() == parameter.span;
    let is_output =
        !starts_with_name && (start.at(words::OUTPUT_MODE) || start.next().at_symbol("/"));
    if is_output && matches!(parameter.kind(), Type::Scalar(_)) {
        return Err(problem!(
            Unreadable,
            start.span().to(parameter.span),
            "In this lab only a matrix can be changed for the caller.\n\
             Give a number back with Retourner.",
            "Dans ce TP, seule une matrice peut être modifiée pour l'appelant.\n\
             Rendez un nombre avec Retourner."
        ));
    }
    Ok(())
}
