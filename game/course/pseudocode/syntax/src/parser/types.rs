//! A type is any words in a type's place. Those that are known say what is checked, and the others are
//! passed over.

use std::mem;

use text::Text;

use super::Parser;
use super::cursor::{Bracket, Cursor};
use super::end_words::at_reserved_end;
use super::forms::{arithmetic, integer};
use super::scope::within_limit;
use super::type_words::{eat_scalar, skip_qualifiers};
use crate::BuiltIn;
use crate::error::{Fallible, Span, problem};
use crate::lexer::Kind;
use crate::names::same_name;
use crate::tree::{Expression, Form, Operator, Scalar, Type};
use crate::words;

const RECORD: words::Spellings = &["enregistrement", "structure", "struct", "record"];

/// A type, with the sizes written in it.
#[derive(Clone)]
pub(super) struct WrittenType {
    pub kind: Type,
    pub sizes: Vec<Size>,
}

/// How far one index of an array goes.
#[derive(Clone)]
pub(super) struct Size {
    /// The first index, unless it is 0.
    first: Option<Expression>,
    count: Expression,
}

/// What to do with the sizes in a type. A parameter has those of what it is given.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Sizes {
    Read,
    Ignored,
}

impl<'a> Parser<'a> {
    /// Reads a type, as far as `end` if that is known: `Entier`, `Booléen[3, 4]`, `un tableau de 10
    /// réels`, `nombre`.
    pub(super) fn written_type(
        &mut self,
        end: Option<Cursor>,
        how: Sizes,
    ) -> Fallible<WrittenType> {
        let is_inside = |cursor: Cursor| end.is_none_or(|end| cursor.place() < end.place());
        let mut unqualified = self.cursor;
        skip_qualifiers(&mut unqualified);
        if is_inside(unqualified) {
            self.cursor = unqualified;
        }
        if self.cursor.at_symbol("[") {
            // `[entier]`, or `[[booléen]]`.
            let mut inner = self.cursor.rest().find(|token| !token.at_symbol("["));
            self.cursor = self.cursor.after_brackets();
            return Ok(WrittenType {
                kind: Type::Array(inner.as_mut().and_then(eat_scalar)),
                sizes: Vec::new(),
            });
        }
        if self.cursor.word().is_none() {
            return Err(self.cursor.expected(Text(
                "a type, such as Entier or Booléen[,]",
                "un type, comme Entier ou Booléen[,]",
            )));
        }
        let start = self.cursor.place();
        let mut is_array = false;
        let mut element = None;
        let mut sizes = Vec::new();
        // Sizes count only right after a type word: `entier dans [1, 9]` is no array.
        let mut takes_sizes = false;
        while is_inside(self.cursor) && (self.cursor.place() == start || !self.at_end_of_type()) {
            let is_first = self.cursor.place() == start;
            let matters = is_first || is_array;
            let had_type_word = mem::replace(&mut takes_sizes, matters);
            if matters && let Some(named) = self.named_type(how)? {
                is_array |= matches!(named.kind, Type::Array(_));
                element = element.or(element_of(named.kind));
                sizes.extend(named.sizes);
            } else if matters && (self.cursor.eat(words::ARRAY) || self.cursor.eat(words::TABLE)) {
                is_array = true;
            } else if matters && let Some(scalar) = eat_scalar(&mut self.cursor) {
                element = element.or(Some(scalar));
            } else if self.at_sizes(had_type_word, is_array) {
                is_array = true;
                sizes.extend(self.sizes(how)?.unwrap_or_default());
            } else if is_array && how == Sizes::Read && self.at_count() {
                let count = self.operand()?;
                sizes.push(Size { first: None, count });
            } else if self.cursor.at_symbol("(") || self.cursor.at_symbol("[") {
                self.cursor = self.cursor.after_any_brackets();
            } else {
                self.cursor.advance();
            }
        }
        let kind = match element {
            _ if is_array => Type::Array(element),
            Some(scalar) => Type::Scalar(scalar),
            None => Type::Any,
        };
        Ok(WrittenType { kind, sizes })
    }

    fn at_end_of_type(&self) -> bool {
        let cursor = self.cursor;
        let next = cursor.next();
        let is_next_name = next.at_symbol(":") && !next.next().at_line_end();
        matches!(cursor.kind(), Kind::Symbol("," | ")" | "{" | ":" | "→"))
            || at_reserved_end(cursor)
            || cursor.at_becomes()
            || cursor.at_any(&[words::BEGIN, words::RETURN, words::PRINT])
            || (cursor.word().is_some() && is_next_name && !cursor.at(words::OF))
    }

    fn at_sizes(&self, follows_type_word: bool, is_array: bool) -> bool {
        let is_round = self.cursor.at_symbol("(") && self.cursor.previous().at(words::ARRAY);
        is_round || (self.cursor.at_symbol("[") && (follows_type_word || is_array))
    }

    /// Whether this is the `10` of `tableau de 10 entiers`, or of `tableau de taille 10`.
    fn at_count(&self) -> bool {
        let cursor = self.cursor;
        let mut after = cursor.next();
        let is_number = matches!(cursor.kind(), Kind::Integer(_)) || self.is_variable(cursor);
        let is_size = cursor.previous().at(words::SIZE)
            && (after.at_line_end() || after.at(words::OF) || after.at_symbol(":"));
        is_number && (is_size || eat_scalar(&mut after).is_some())
    }

    /// Reads `matrice = tableau[3, 3] de réels`, after `Type`.
    pub(super) fn type_name(&mut self) -> Fallible<bool> {
        let (name, span) = self.cursor.name()?;
        if self.cursor.rest().take(2).any(|word| word.at(RECORD)) {
            return Err(problem!(
                Unreadable,
                span,
                "This pseudocode has no records.\nUse a variable or a list for each field.",
                "Ce pseudocode n'a pas d'enregistrements.\n\
                 Prenez une variable ou une liste pour chaque champ."
            ));
        }
        let _ = self.cursor.eat_becomes() || self.cursor.eat_colon() || self.cursor.eat(words::IS);
        within_limit(self.type_names.len(), span)?;
        let definition = self.cursor;
        self.written_type(None, Sizes::Ignored)?;
        self.type_names.push((name, definition));
        self.end_of_statement()?;
        Ok(true)
    }

    pub(super) fn is_type_name(&self, word: Cursor) -> bool {
        self.definition_of(word).is_some()
    }

    /// Where the type that a word names is written. It is further up, so no name stands for itself.
    fn definition_of(&self, word: Cursor) -> Option<Cursor<'a>> {
        let name = word.word()?;
        let is_earlier = |definition: &Cursor| definition.span().line < word.span().line;
        let mut names = self.type_names.iter().rev();
        let found = names.find(|(other, at)| is_earlier(at) && same_name(other, name));
        found.map(|(_, definition)| *definition)
    }

    /// Passes the name of a type, if one stands here, and reads what it stands for.
    fn named_type(&mut self, how: Sizes) -> Fallible<Option<WrittenType>> {
        const COST: usize = 100;
        let Some(definition) = self.definition_of(self.cursor) else {
            return Ok(None);
        };
        // Names of names of types could otherwise take any time to unfold.
        let Some(patience) = self.patience.checked_sub(COST) else {
            return Ok(None);
        };
        self.patience = patience;
        let name = mem::replace(&mut self.cursor, definition);
        let written = self.written_type(None, how);
        self.cursor = name.next();
        written.map(Some)
    }

    /// The sizes in `[3, 4]`, `[3][4]`, `(3, 4)` or `[1..n]`. There are none in `[,]`.
    pub(super) fn sizes(&mut self, how: Sizes) -> Fallible<Option<Vec<Size>>> {
        let bracket = match self.cursor.kind() {
            Kind::Symbol("[") => Bracket::Square,
            Kind::Symbol("(") => Bracket::Round,
            _ => return Ok(None),
        };
        let is_empty = self.cursor.at_empty_brackets() || self.cursor.next().at_symbol(")");
        if is_empty || how == Sizes::Ignored {
            self.cursor = self.cursor.after_any_brackets();
            return Ok(Some(Vec::new()));
        }
        let mut sizes = Vec::new();
        let mut bracket = bracket;
        loop {
            let opening = self.cursor.span();
            self.cursor.advance();
            sizes.push(self.size()?);
            while self.cursor.eat_symbol(",") {
                sizes.push(self.size()?);
            }
            self.cursor.close_bracket(bracket, opening)?;
            if !self.cursor.at_symbol("[") || self.cursor.at_empty_brackets() {
                self.cursor = self.cursor.after_brackets();
                return Ok(Some(sizes));
            }
            bracket = Bracket::Square;
        }
    }

    fn size(&mut self) -> Fallible<Size> {
        let first = self.nested(Self::expression)?;
        if !self.eat_dots() && !self.cursor.eat(words::TO) && !self.cursor.eat_symbol(":") {
            return Ok(Size {
                first: None,
                count: first,
            });
        }
        let last = self.nested(Self::expression)?;
        let span = self.cursor.since(first.span);
        let end = arithmetic(Operator::Add, last, integer(1, span), span);
        if matches!(first.form, Form::Integer(0)) {
            return Ok(Size {
                first: None,
                count: end,
            });
        }
        Ok(Size {
            first: Some(first.clone()),
            count: arithmetic(Operator::Subtract, end, first, span),
        })
    }

    /// Passes `..` or `...`.
    pub(super) fn eat_dots(&mut self) -> bool {
        let is_there = self.cursor.eat_symbol("..");
        if is_there {
            self.cursor.eat_symbol(".");
        }
        is_there
    }

    pub(super) fn new_array(&mut self, kind: Type, sizes: &[Size], span: Span) -> Expression {
        let counts = sizes.iter().map(|size| size.count.clone()).collect();
        let array = match element_of(kind) {
            Some(element) => Expression {
                form: Form::NewArray(element, counts),
                span,
            },
            None => self.built_in(BuiltIn::NewArray, counts, span),
        };
        self.with_first_indexes(array, sizes)
    }

    /// The array, numbered as `[1..n]` says.
    pub(super) fn with_first_indexes(&mut self, array: Expression, sizes: &[Size]) -> Expression {
        if sizes.iter().all(|size| size.first.is_none()) {
            return array;
        }
        let span = array.span;
        let first = |size: &Size| size.first.clone().unwrap_or(integer(0, span));
        let arguments = [array].into_iter().chain(sizes.iter().map(first));
        self.built_in(BuiltIn::Renumber, arguments.collect(), span)
    }
}

pub(super) fn element_of(kind: Type) -> Option<Scalar> {
    match kind {
        Type::Scalar(scalar) => Some(scalar),
        Type::Array(element) => element,
        Type::Any => None,
    }
}
