//! What operators work on: literals, variables, cells, calls, and whatever is in brackets.

use text::Text;

use super::cursor::Bracket;
use super::end_words::ends_statement;
use super::type_words::eat_scalar;
use super::{CallSite, Parser};
use crate::error::{Fallible, problem};
use crate::lexer::Kind;
use crate::names::same_name;
use crate::tree::{Call, Expression, Form, Operator, Scalar};
use crate::words::{self, Spellings};

/// Where a value is expected, one of these means that it was forgotten.
const RESERVED: &[Spellings] = &[
    words::THEN,
    words::AND,
    words::OR,
    words::IF,
    words::FOR,
    words::RETURN,
];

impl<'a> Parser<'a> {
    pub(super) fn operand(&mut self) -> Fallible<Expression> {
        let start = self.cursor.span();
        let form = if let Some(literal) = self.literal() {
            self.cursor.advance();
            literal
        } else if self.cursor.eat_symbol("(") {
            let inner = self.nested(Self::expression)?;
            self.cursor.close_bracket(Bracket::Round, start)?;
            inner.form
        } else if self.cursor.at_symbol("[") {
            Form::List(self.list(Bracket::Square)?)
        } else if self.cursor.at_symbol("{") {
            Form::List(self.list(Bracket::Curly)?)
        } else {
            self.named()?
        };
        Ok(self.expression_since(start, form))
    }

    fn literal(&self) -> Option<Form> {
        match self.cursor.kind() {
            Kind::Integer(number) => Some(Form::Integer(*number)),
            Kind::Real(number) => Some(Form::Real(*number)),
            Kind::Text(text) => Some(Form::Text(text.as_str().into())),
            _ if self.cursor.at(words::TRUE) => Some(Form::Boolean(true)),
            _ if self.cursor.at(words::FALSE) => Some(Form::Boolean(false)),
            _ => None,
        }
    }

    /// A new matrix, a call, a constant, a variable or a cell.
    fn named(&mut self) -> Fallible<Form> {
        let name = self.name_of_value()?;
        let span = self.cursor.span();
        if let Some(element) = self.eat_new_array(name) {
            return Ok(Form::NewArray(element, self.indexes()?));
        }
        if self.cursor.next().at_symbol("(") {
            return Ok(Form::Call(self.call()?));
        }
        self.cursor.advance();
        if let Some(literal) = self.constant(name) {
            return Ok(literal.clone());
        }
        let slot = self.scope.read(name, span)?;
        let indexes = self.indexes()?;
        if indexes.is_empty() {
            Ok(Form::Variable(slot))
        } else {
            Ok(Form::Cell(slot, indexes))
        }
    }

    /// The word that stands here, if a value can start with it.
    fn name_of_value(&self) -> Fallible<&'a str> {
        if let Some(name) = self.cursor.word()
            && !ends_statement(self.cursor)
            && !self.cursor.at_any(RESERVED)
        {
            return Ok(name);
        }
        let wanted = if self.cursor.at_symbol("*") {
            Text(
                "a value (a star to display is written \"*\")",
                "une valeur (une étoile à afficher s'écrit \"*\")",
            )
        } else {
            Text("a value", "une valeur")
        };
        Err(self.cursor.expected(wanted))
    }

    /// Passes `Entier` or `nouveau tableau d'entiers`, if sizes follow.
    fn eat_new_array(&mut self, first_word: &str) -> Option<Scalar> {
        let mut ahead = self.cursor;
        let says_new = ahead.eat(words::NEW);
        if ahead.eat(words::ARRAY) {
            ahead.eat(words::OF);
        }
        let element = eat_scalar(&mut ahead)?;
        // `texte[0]` is a cell where a variable has that name.
        let is_variable = !says_new && self.scope.find(first_word).is_some();
        if is_variable || !ahead.at_symbol("[") {
            return None;
        }
        self.cursor = ahead;
        Some(element)
    }

    /// The literal that `name` stands for, unless a variable hides it.
    fn constant(&self, name: &str) -> Option<&Form> {
        if self.scope.find(name).is_some() {
            return None;
        }
        let constant = self
            .constants
            .iter()
            .find(|constant| same_name(&constant.name, name))?;
        Some(&constant.literal)
    }

    pub(super) fn call(&mut self) -> Fallible<Call> {
        let (name, span) = self.cursor.name()?;
        let arguments = self.list(Bracket::Round)?;
        let site = self.calls.len();
        self.calls.push(CallSite {
            name: name.to_owned(),
            span,
            arguments: arguments.len(),
            names_a_variable: self.scope.find(name).is_some(),
        });
        Ok(Call { site, arguments })
    }

    /// The indexes in `[y, x]` or `[y][x]`, if any.
    pub(super) fn indexes(&mut self) -> Fallible<Vec<Expression>> {
        let mut indexes = Vec::new();
        while self.cursor.at_symbol("[") {
            if self.cursor.at_empty_brackets() {
                let wanted = Text("a number, as in `[3, 4]`", "un nombre, comme dans `[3, 4]`");
                return Err(self.cursor.next().expected(wanted));
            }
            indexes.extend(self.list(Bracket::Square)?);
        }
        Ok(indexes)
    }

    /// Values between the bracket that stands here and its match.
    pub(super) fn list(&mut self, bracket: Bracket) -> Fallible<Vec<Expression>> {
        let opening = self.cursor.span();
        self.cursor.advance();
        let mut values = Vec::new();
        while !self.cursor.at_symbol(bracket.closing()) {
            if !values.is_empty() && !self.cursor.eat_symbol(",") {
                break;
            }
            let mut value = self.nested(Self::expression)?;
            if bracket == Bracket::Square && self.cursor.eat_symbol("..") {
                value = self.size_of_range(value)?;
            }
            values.push(value);
        }
        self.cursor.close_bracket(bracket, opening)?;
        Ok(values)
    }

    /// Reads what follows the dots in `tableau[0..n - 1]`. The size is one more.
    fn size_of_range(&mut self, first: Expression) -> Fallible<Expression> {
        if !matches!(first.form, Form::Integer(0)) {
            return Err(problem!(
                Unreadable,
                first.span,
                "Indexes start at 0 in this lab.\nWrite for example: tableau[0..n - 1]",
                "Dans ce TP, les indices partent de 0.\nÉcrivez par exemple : tableau[0..n - 1]"
            ));
        }
        let last = self.nested(Self::expression)?;
        let one = Expression {
            form: Form::Integer(1),
            span: first.span,
        };
        let size = Form::Arithmetic(Operator::Add, Box::new([last, one]));
        Ok(self.expression_since(first.span, size))
    }
}
