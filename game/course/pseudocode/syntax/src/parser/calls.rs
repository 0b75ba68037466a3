//! The ways to call: `f(x)`, `x.f()` and `f de x`. What each one calls is found by `link`.

use super::cursor::{Bracket, Cursor};
use super::end_words::at_closer;
use super::{CallSite, Parser};
use crate::BuiltIn;
use crate::error::{Fallible, Span};
use crate::meanings;
use crate::tree::{Call, Expression, Form, Operator};
use crate::words;

/// The most words in the name of a built-in, as in `nombre de lignes`.
const MOST_NAME_WORDS: usize = 3;

impl<'a> Parser<'a> {
    pub(super) fn call_to(&mut self, name: &str, span: Span, arguments: Vec<Expression>) -> Call {
        let slot = |argument: &Expression| match argument.form {
            Form::Variable(slot) => Some(slot),
            _ => None,
        };
        self.calls.push(CallSite {
            name: name.to_owned(),
            span,
            arguments: arguments.iter().map(slot).collect(),
            caller: self.function.as_ref().map(|function| function.index),
            built_in: None,
        });
        let site = self.calls.len() - 1;
        Call { site, arguments }
    }

    pub(super) fn native_call(
        &mut self,
        built_in: BuiltIn,
        arguments: Vec<Expression>,
        span: Span,
    ) -> Call {
        let call = self.call_to("", span, arguments);
        self.calls[call.site].built_in = Some(built_in);
        // What it is given is now one level deeper than it was read at.
        self.deepest += 1;
        call
    }

    pub(super) fn built_in(
        &mut self,
        built_in: BuiltIn,
        arguments: Vec<Expression>,
        span: Span,
    ) -> Expression {
        let form = Form::Call(self.native_call(built_in, arguments, span));
        Expression { form, span }
    }

    /// Whether the word names a function, whoever defines it.
    fn is_function(&self, word: Cursor) -> bool {
        let name = word.folded();
        self.survey.defines(name) || self.lab.lends(name) || meanings::named(name).is_some()
    }

    /// Whether a call that could be a whole statement starts here.
    pub(super) fn at_call(&self) -> bool {
        let cursor = self.cursor;
        let next = cursor.next();
        let is_method = next.at_symbol(".") && cursor.touches_next() && next.touches_next();
        let is_bare = at_closer(next) && self.is_procedure(cursor);
        let is_known = self.is_function(cursor) || !self.in_section();
        let has_arguments =
            next.at_symbol("(") && is_known && at_closer(next.after_group("(", ")"));
        cursor.word().is_some() && (is_method || is_bare || has_arguments)
    }

    /// Whether the word names a function that may be called without brackets.
    fn is_procedure(&self, word: Cursor) -> bool {
        let name = word.folded();
        (self.survey.defines(name) || self.lab.lends(name)) && !self.is_variable(word)
    }

    pub(super) fn call_statement(&mut self) -> Fallible<Option<Call>> {
        let start = self.cursor;
        if self.eat_verb(words::CALL) {
            self.cursor.eat(words::ARTICLE);
            let _ = self.cursor.eat(words::FUNCTION) || self.cursor.eat(words::PROCEDURE);
        }
        let next = self.cursor.next();
        if self.cursor.word().is_some() && !next.at_symbol("(") && self.is_procedure(self.cursor) {
            let (name, span) = self.cursor.name()?;
            return Ok(Some(self.call_to(name, span, Vec::new())));
        }
        let is_call = self.cursor.word().is_some() && (next.at_symbol("(") || self.at_call());
        if is_call && let Form::Call(call) = self.operand()?.form {
            return Ok(Some(call));
        }
        self.cursor = start;
        Ok(None)
    }

    /// Reads the call that starts with the word here, if one does.
    pub(super) fn any_call(&mut self) -> Fallible<Option<Form>> {
        // The name before the dot means nothing in `Math.Min(a, b)`, nor in `rnd.Next(2)`.
        let start = self.cursor;
        while self.cursor.next().at_symbol(".") && self.cursor.next().next().word().is_some() {
            let method = self.cursor.next().next();
            let is_namespace = self.cursor.at(words::NAMESPACE) && !self.is_variable(self.cursor);
            if !is_namespace && !meanings::draws(method.folded()) {
                break;
            }
            self.cursor = method;
        }
        let word = self.cursor;
        let has_namespace = word.place() > start.place();
        let has_brackets = word.next().at_symbol("(");
        let is_indexed = self.is_variable(word) || self.lab.may_give(word.folded());
        if has_namespace || (has_brackets && (self.is_function(word) || !is_indexed)) {
            let (name, span) = self.cursor.name()?;
            let arguments = self.arguments()?;
            return Ok(Some(self.call_or_operator(word, name, span, arguments)));
        }
        self.call_with_of()
    }

    fn arguments(&mut self) -> Fallible<Vec<Expression>> {
        if self.cursor.at_symbol("(") {
            self.list(Bracket::Round)
        } else {
            Ok(Vec::new())
        }
    }

    /// `modulo(a, b)` is `a mod b`.
    fn call_or_operator(
        &mut self,
        word: Cursor,
        name: &str,
        span: Span,
        arguments: Vec<Expression>,
    ) -> Form {
        let operator = match word {
            _ if self.survey.defines(word.folded()) => None,
            _ if word.at(words::MOD) || word.at(&["reste"]) => Some(Operator::Remainder),
            _ if word.at(words::DIV) || word.at(&["quotient"]) => Some(Operator::Quotient),
            _ => None,
        };
        match (operator, <Box<[Expression; 2]>>::try_from(arguments)) {
            (Some(operator), Ok(operands)) => Form::Arithmetic(operator, operands),
            (None, Ok(operands)) => Form::Call(self.call_to(name, span, Vec::from(*operands))),
            (_, Err(arguments)) => Form::Call(self.call_to(name, span, arguments)),
        }
    }

    /// Reads `copie de m`, or `le nombre de lignes de la grille`.
    fn call_with_of(&mut self) -> Fallible<Option<Form>> {
        let start = self.cursor;
        let mut after = start;
        if after.next().word().is_some() && !self.is_variable(start) {
            after.eat(words::ARTICLE);
        }
        let mut name = String::new();
        for _ in 0..MOST_NAME_WORDS {
            if after.word().is_none() {
                break;
            }
            name += after.folded();
            after.advance();
            let mut argument = after;
            if argument.eat(words::OF)
                && argument.word().is_some()
                && meanings::named(&name).is_some()
            {
                if argument.next().word().is_some() && !self.is_variable(argument) {
                    argument.eat(words::ARTICLE);
                }
                self.cursor = argument;
                let arguments = vec![self.nested(Self::operand)?];
                return Ok(Some(Form::Call(self.call_to(
                    &name,
                    start.span(),
                    arguments,
                ))));
            }
        }
        Ok(None)
    }

    /// Reads any `.f(y)` after `x`, as `f(x, y)`.
    pub(super) fn with_methods(&mut self, mut receiver: Expression) -> Fallible<Expression> {
        let nesting = self.nesting;
        while self.cursor.at_symbol(".")
            && self.cursor.touches_next()
            && self.cursor.next().word().is_some()
        {
            self.descend()?;
            self.cursor.advance();
            let start = receiver.span;
            let (name, span) = self.cursor.name()?;
            let mut arguments = vec![receiver];
            arguments.extend(self.arguments()?);
            let call = self.call_to(name, span, arguments);
            receiver = self.expression_since(start, Form::Call(call));
        }
        self.nesting = nesting;
        Ok(receiver)
    }
}
