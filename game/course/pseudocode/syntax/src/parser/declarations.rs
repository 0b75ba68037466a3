//! Variables and parameters, with the type before the name, after it, or nowhere.

use text::{Text, closest};

use super::Parser;
use super::blocks::ends_statement;
use super::cursor::Cursor;
use crate::error::{Fallible, Span, problem};
use crate::tree::{Action, Block, Expression, Form, Scalar, Statement, Type};
use crate::words;

/// A type, with the sizes written in it.
type Written = (Type, Vec<Expression>);

struct Declared<'a> {
    name: &'a str,
    span: Span,
    /// `None` until a type comes, which may be after the next names.
    kind: Option<Written>,
    /// The `[…]` after the name.
    sizes: Option<Vec<Expression>>,
    value: Option<Expression>,
}

pub(super) fn eat_scalar(cursor: &mut Cursor) -> Option<Scalar> {
    let scalars = [
        (words::INTEGER, Scalar::Integer),
        (words::REAL, Scalar::Real),
        (words::BOOLEAN, Scalar::Boolean),
        (words::TEXT, Scalar::Text),
    ];
    scalars.into_iter().find(|(spellings, _)| cursor.eat(spellings)).map(|(_, scalar)| scalar)
}

/// Whether a type and then a name stand here. Alone, `texte` or `matrice` is a variable's name.
pub(super) fn at_type(mut cursor: Cursor) -> bool {
    let is_type = eat_scalar(&mut cursor).is_some() || cursor.eat(words::ARRAY);
    let name = cursor.after_brackets();
    is_type && name.word().is_some() && !(name.at(words::OF_TYPE) && name.next().word().is_some())
}

/// Whether names and then a type stand here.
fn at_names(mut cursor: Cursor) -> bool {
    while cursor.word().is_some() {
        cursor = cursor.next().after_brackets();
        if !cursor.eat_symbol(",") {
            return (cursor.eat_symbol(":") || cursor.eat(words::OF_TYPE)) && !cursor.at_line_end();
        }
    }
    false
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
        } else if !at_type(self.cursor) && !at_names(self.cursor) {
            return Ok(false);
        }
        for Declared { name, span, kind, sizes, value } in self.declared(true)? {
            let (declared, sizes) = complete(kind, sizes);
            let is_literal = |value: &&Expression| {
                matches!(value.form, Form::Integer(_) | Form::Real(_) | Form::Boolean(_) | Form::Text(_))
            };
            if let Some(literal) = value.as_ref().filter(is_literal).filter(|_| is_constant && self.open.is_empty()) {
                self.constants.retain(|(earlier, _)| earlier != name);
                self.constants.push((name.to_owned(), literal.form.clone()));
            }
            let slot = self.scope.declare(name, declared, span)?;
            let made = match declared {
                Type::Array(Some(scalar)) if !sizes.is_empty() => {
                    Some(Expression { form: Form::NewArray(scalar, sizes), span })
                }
                _ => None,
            };
            let action = value.or(made).map_or(Action::Forget(slot), |value| Action::Assign {
                slot,
                indexes: Vec::new(),
                value,
            });
            block.push(Statement { action, span });
        }
        Ok(true)
    }

    /// Declares them, and returns how many there are.
    pub(super) fn parameters(&mut self) -> Fallible<usize> {
        let bracket = self.cursor.span();
        if self.cursor.eat_symbol("(") && !self.cursor.eat_symbol(")") {
            for (index, Declared { name, span, kind, sizes, .. }) in self.declared(false)?.into_iter().enumerate() {
                let declared = complete(kind, sizes).0;
                if self.scope.declare(name, declared, span)? != index {
                    return Err(problem!(
                        Unreadable,
                        span,
                        "Two parameters are named `{name}`.\nRename one.",
                        "Deux paramètres s'appellent `{name}`.\nRenommez-en un."
                    ));
                }
            }
            self.cursor.close_bracket(")", bracket)?;
        }
        Ok(self.scope.len())
    }

    /// A list of names. In a statement they share a type. Parameters do not: in
    /// `f(grille, x, y : entier)` it is not meant for all.
    fn declared(&mut self, is_statement: bool) -> Fallible<Vec<Declared<'a>>> {
        let (mut all, mut leading) = (Vec::<Declared>::new(), None);
        loop {
            let (mode, mut after_mode) = (self.cursor, self.cursor);
            while after_mode.eat(words::PASSING_MODE) && after_mode.eat_symbol("/") {}
            if after_mode.word().is_some() && !after_mode.at(words::OF_TYPE) {
                self.cursor = after_mode;
            }
            leading = if at_type(self.cursor) { Some(self.written_type()?) } else { leading.filter(|_| is_statement) };
            let (name, span) = self.cursor.name()?;
            super::scope::within_limit(all.len(), span)?;
            let sizes = self.sizes()?;
            all.push(Declared { name, span, kind: leading.clone(), sizes, value: None });
            if self.cursor.eat_symbol(":") || self.cursor.eat(words::OF_TYPE) {
                let trailing = self.written_type()?;
                let untyped = all.iter().rev().skip(1).take_while(|earlier| {
                    is_statement && earlier.kind.as_ref().is_none_or(|kind| kind.0 == Type::Array(None))
                });
                for index in all.len() - 1 - untyped.count()..all.len() {
                    all[index].kind = Some(trailing.clone());
                }
            }
            let is_output = mode.span() != span && (mode.at(words::OUTPUT_MODE) || mode.next().at_symbol("/"));
            if !is_statement
                && is_output
                && all
                    .last()
                    .is_some_and(|last| matches!(last.kind, Some((Type::Scalar(_), _))) && last.sizes.is_none())
            {
                return Err(problem!(
                    Unreadable,
                    mode.span().to(span),
                    "In this lab only a matrix can be changed for the caller.\nGive a number back with Retourner.",
                    "Dans ce TP, seule une matrice peut être modifiée pour l'appelant.\nRendez un nombre avec Retourner."
                ));
            }
            if is_statement && self.cursor.eat_becomes() {
                let last = all.len() - 1;
                all[last].value = Some(self.expression()?);
            }
            if !self.cursor.eat_symbol(",") || ends_statement(self.cursor) {
                return Ok(all);
            }
        }
    }

    /// `Entier`, `Booléen[,]`, `Booléen[3, 4]`, `tableau de booléens`, `matrice[3, 4] de booléens`.
    pub(super) fn written_type(&mut self) -> Fallible<Written> {
        let (mut is_array, mut sizes) = (false, Vec::new());
        while self.cursor.eat(words::ARRAY) {
            is_array = true;
            sizes.extend(self.sizes()?.into_iter().flatten());
            if !self.cursor.eat(words::OF) {
                return Ok((Type::Array(None), sizes));
            }
        }
        let Some(scalar) = eat_scalar(&mut self.cursor) else {
            let near = self
                .cursor
                .word()
                .and_then(|word| closest(word, ["Entier", "Réel", "Booléen", "Chaîne", "Texte", "Integer", "Boolean"]));
            return Err(self
                .cursor
                .expected(Text("a type, such as Entier or Booléen[,]", "un type, comme Entier ou Booléen[,]"))
                .suggesting(near));
        };
        let brackets = self.sizes()?;
        is_array |= brackets.is_some();
        sizes.extend(brackets.into_iter().flatten());
        Ok((if is_array { Type::Array(Some(scalar)) } else { Type::Scalar(scalar) }, sizes))
    }

    /// The sizes in `[3, 4]` or `[3][4]`. There are none in `[,]`.
    fn sizes(&mut self) -> Fallible<Option<Vec<Expression>>> {
        if !self.cursor.at_symbol("[") {
            return Ok(None);
        }
        if self.cursor.next().at_symbol("]") || self.cursor.next().at_symbol(",") {
            self.cursor = self.cursor.after_brackets();
            return Ok(Some(Vec::new()));
        }
        self.indexes().map(Some)
    }
}

/// Brackets after the name make an array of the type.
fn complete(kind: Option<Written>, after_name: Option<Vec<Expression>>) -> Written {
    match (kind.unwrap_or((Type::Any, Vec::new())), after_name) {
        (kind, None) => kind,
        ((Type::Scalar(scalar) | Type::Array(Some(scalar)), _), Some(sizes)) => (Type::Array(Some(scalar)), sizes),
        (_, Some(sizes)) => (Type::Array(None), sizes),
    }
}
