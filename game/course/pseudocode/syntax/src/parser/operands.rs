//! What operators work on: literals, variables, cells, calls, and whatever is in brackets.

use text::Text;

use super::Parser;
use super::cursor::Bracket;
use super::end_words::at_reserved_end;
use super::type_words::{at_type_word, eat_scalar};
use super::types::Sizes;
use crate::BuiltIn;
use crate::error::Fallible;
use crate::lexer::Kind;
use crate::names::same_name;
use crate::tree::{Expression, Form, Type};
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
        let operand = self.expression_since(start, form);
        self.with_methods(operand)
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
        if let Some(new) = self.new_value()? {
            return Ok(new.form);
        }
        if !self.cursor.next().at_symbol("(") && self.eat_verb(words::USER_INPUT) {
            return Ok(self.built_in(BuiltIn::Read, Vec::new(), span).form);
        }
        if let Some(call) = self.any_call()? {
            return Ok(call);
        }
        self.cursor.advance();
        if let Some(literal) = self.constant(name) {
            return Ok(literal.clone());
        }
        let slot = self.scope.read(&self.as_known(name), span)?;
        let mut indexes = Vec::new();
        while self.at_round_indexes() {
            indexes.extend(self.list(Bracket::Round)?);
        }
        indexes.extend(self.indexes()?);
        if indexes.is_empty() {
            Ok(Form::Variable(slot))
        } else {
            Ok(Form::Cell(slot, indexes))
        }
    }

    /// `n` stands for `N` where nothing gives `n` itself a value.
    fn as_known(&self, name: &str) -> String {
        let twin = if name == name.to_lowercase() {
            name.to_uppercase()
        } else {
            name.to_lowercase()
        };
        let is_unknown = self
            .scope
            .find(name)
            .or(self.outer_scope.find(name))
            .is_none();
        let has_twin = is_unknown && self.scope.find_exactly(&twin).is_some();
        if has_twin && !self.survey.may_assign(name) {
            twin
        } else {
            name.to_owned()
        }
    }

    /// The word that stands here, if a value can start with it.
    fn name_of_value(&self) -> Fallible<&'a str> {
        if let Some(name) = self.cursor.word()
            && !at_reserved_end(self.cursor)
            && (!self.cursor.at_any(RESERVED) || self.is_declared(name))
        {
            return Ok(name);
        }
        let wanted = if self.cursor.at_symbol("*") {
            Text(
                "a value (a live cell is Vrai, and a star to display is \"*\")",
                "une valeur (une cellule vivante vaut Vrai, et une étoile à afficher s'écrit \"*\")",
            )
        } else {
            Text("a value", "une valeur")
        };
        Err(self.cursor.expected(wanted))
    }

    fn is_declared(&self, name: &str) -> bool {
        let slot = self.scope.find_exactly(name);
        slot.is_some_and(|slot| self.scope.bindings[slot].is_declared)
    }

    /// Reads `Entier[3, 4]`, `nouveau tableau de booléens[3]` or `new Random()`, if one stands here.
    fn new_value(&mut self) -> Fallible<Option<Expression>> {
        let start = self.cursor;
        let mut first = start;
        let says_new = first.next().word().is_some() && first.eat(words::NEW);
        if says_new {
            first.eat(words::ARTICLE);
        }
        if first.at(&["random"]) && first.next().at_symbol("(") && says_new {
            self.cursor = first.next().after_any_brackets();
            return Ok(Some(self.built_in(
                BuiltIn::Generator,
                Vec::new(),
                start.span(),
            )));
        }
        // `texte[0]` is a cell where a variable has that name.
        let is_type = at_type_word(first) || (says_new && first.at(words::TABLE));
        if !is_type || (!says_new && self.is_own_name(start)) {
            return Ok(None);
        }
        let mut after = first;
        if let Some(element) = eat_scalar(&mut after) {
            if !after.at_symbol("[") {
                return Ok(None);
            }
            self.cursor = after;
            if says_new && after.at_empty_brackets() && after.after_brackets().at_symbol("{") {
                self.cursor = after.after_brackets();
                return self.operand().map(Some);
            }
            self.refuse_empty_brackets()?;
            let sizes = self.sizes(Sizes::Read)?.unwrap_or_default();
            let span = self.cursor.since(start.span());
            return Ok(Some(self.new_array(Type::Scalar(element), &sizes, span)));
        }
        // Alone, `matrice[y, x]` is more likely a variable that is misnamed.
        let after = first.next().after_any_brackets();
        let is_named_like_one = first.at(&["matrice", "matrix"]) && first.next().at_symbol("[");
        if !says_new && is_named_like_one && !after.at(words::OF) {
            return Ok(None);
        }
        self.cursor = first;
        let written = self.written_type(None, Sizes::Read)?;
        if written.sizes.is_empty() {
            self.cursor = start;
            return Ok(None);
        }
        let span = self.cursor.since(start.span());
        Ok(Some(self.new_array(written.kind, &written.sizes, span)))
    }

    /// Whether the `(` here holds indexes. In `Pour i de 0 à n (exclu)` it does not.
    fn at_round_indexes(&self) -> bool {
        let remarks = [
            words::IN_LINE,
            words::EXCLUDED,
            words::INCLUDED,
            words::STEP,
        ];
        let inside = self.cursor.next();
        self.cursor.at_symbol("(") && (!inside.at_any(&remarks) || self.is_variable(inside))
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

    /// The indexes in `[y, x]` or `[y][x]`, if any.
    pub(super) fn indexes(&mut self) -> Fallible<Vec<Expression>> {
        let mut indexes = Vec::new();
        while self.cursor.at_symbol("[") {
            self.refuse_empty_brackets()?;
            indexes.extend(self.list(Bracket::Square)?);
        }
        Ok(indexes)
    }

    fn refuse_empty_brackets(&self) -> Fallible<()> {
        if self.cursor.at_empty_brackets() {
            let wanted = Text("a number, as in `[3, 4]`", "un nombre, comme dans `[3, 4]`");
            return Err(self.cursor.next().expected(wanted));
        }
        Ok(())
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
            values.push(self.nested(Self::expression)?);
        }
        self.cursor.close_bracket(bracket, opening)?;
        Ok(values)
    }
}
