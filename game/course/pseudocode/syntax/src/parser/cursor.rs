//! A position among the tokens. It is `Copy`, so looking ahead is just moving a copy.

use text::{Text, shortened, tr};

use crate::error::{Fallible, Problem, Span, problem};
use crate::lexer::{Kind, Token};
use crate::program::same_name;
use crate::words::{self, Spellings};

#[derive(Clone, Copy)]
pub(super) struct Cursor<'a> {
    /// Ends with `FileEnd`, which is never passed.
    tokens: &'a [Token],
    at: usize,
}

impl<'a> Cursor<'a> {
    pub fn new(tokens: &'a [Token]) -> Self {
        Self { tokens, at: 0 }
    }

    pub fn token(&self) -> &'a Token {
        &self.tokens[self.at]
    }

    pub fn kind(&self) -> &'a Kind {
        &self.token().kind
    }

    pub fn span(&self) -> Span {
        self.token().span
    }

    /// From `start` to the last token that was passed.
    pub fn since(&self, start: Span) -> Span {
        start.to(self.tokens[self.at.saturating_sub(1)].span)
    }

    pub fn advance(&mut self) {
        self.at = (self.at + 1).min(self.tokens.len() - 1);
    }

    pub fn next(mut self) -> Self {
        self.advance();
        self
    }

    pub fn at_line_start(&self) -> bool {
        self.at == 0 || self.tokens[self.at - 1].span.line != self.span().line
    }

    pub fn at_line_end(&self) -> bool {
        matches!(self.kind(), Kind::LineEnd | Kind::FileEnd)
    }

    pub fn skip_line_ends(&mut self) -> &'a Kind {
        while *self.kind() == Kind::LineEnd {
            self.advance();
        }
        self.kind()
    }

    pub fn skip_line(&mut self) {
        while !self.at_line_end() {
            self.advance();
        }
    }

    pub fn word(&self) -> Option<&'a str> {
        match self.kind() {
            Kind::Word(word, _) => Some(word),
            _ => None,
        }
    }

    pub fn name(&mut self) -> Fallible<(&'a str, Span)> {
        let name = (self.word().ok_or_else(|| self.expected(Text("a name", "un nom")))?, self.span());
        self.advance();
        Ok(name)
    }

    /// Passes `name` if it is repeated here, as in `FinPour i`.
    pub fn eat_name(&mut self, name: &str) {
        if self.word().is_some_and(|word| same_name(word, name)) && self.next().at_line_end() {
            self.advance();
        }
    }

    pub fn at_symbol(&self, symbol: &str) -> bool {
        matches!(self.kind(), Kind::Symbol(found) if *found == symbol)
    }

    pub fn eat_symbol(&mut self, symbol: &str) -> bool {
        let found = self.at_symbol(symbol);
        if found {
            self.advance();
        }
        found
    }

    pub fn at(mut self, spellings: Spellings) -> bool {
        self.eat(spellings)
    }

    /// Passes the first of `spellings` that stands here.
    pub fn eat(&mut self, spellings: Spellings) -> bool {
        let after = spellings.iter().find_map(|spelling| self.after(spelling));
        *self = after.unwrap_or(*self);
        after.is_some()
    }

    /// As [`Self::eat`] at the start of a statement, unless the word is a variable there.
    pub fn eat_command(&mut self, spellings: Spellings) -> bool {
        !self.at_assignment() && self.eat(spellings)
    }

    /// A token may cover several words of the spelling, but never part of one: `Si non` is not `Sinon`.
    fn after(mut self, spelling: &str) -> Option<Self> {
        let mut rest = "";
        for word in spelling.split(' ') {
            if rest.is_empty() {
                let Kind::Word(_, folded) = self.kind() else { return None };
                rest = folded;
                self.advance();
            }
            rest = rest.strip_prefix(word)?;
        }
        rest.is_empty().then_some(self)
    }

    /// Passes `=`, `←`, `<-`, `:=` or `prend la valeur`.
    pub fn eat_becomes(&mut self) -> bool {
        let touches_dash =
            |cursor: Self| cursor.next().at_symbol("-") && cursor.next().span().start == cursor.span().end;
        if self.at_symbol("<") && touches_dash(*self) {
            self.advance();
            // `<-- 1` is a long arrow, but `<--1` gives -1.
            if touches_dash(*self) && self.next().next().span().start > self.next().span().end {
                self.advance();
            }
            self.advance();
            return true;
        }
        self.eat_symbol("=") || self.eat_symbol("←") || self.eat(words::BECOMES)
    }

    /// Passes any `[…]`.
    pub fn after_brackets(mut self) -> Self {
        let mut depth = 0;
        while (depth > 0 || self.at_symbol("[")) && !self.at_line_end() {
            depth += i32::from(self.at_symbol("[")) - i32::from(self.at_symbol("]"));
            self.advance();
        }
        self
    }

    /// Whether a variable or one of its cells is given a value here.
    pub fn at_assignment(&self) -> bool {
        if self.word().is_none() {
            return false;
        }
        let mut rest = self.next().after_brackets();
        let doubled = |sign| rest.at_symbol(sign) && rest.next().at_symbol(sign);
        doubled("+") || doubled("-") || matches!(rest.kind(), Kind::Symbol("+=" | "-=" | "*=")) || rest.eat_becomes()
    }

    pub fn expected(&self, what: Text) -> Box<Problem> {
        let found = match self.kind() {
            Kind::Word(word, _) => format!("`{word}`"),
            Kind::Integer(number) => format!("`{number}`"),
            Kind::Real(number) => format!("`{number}`"),
            Kind::Text(text) => format!("`\"{}\"`", shortened(text, 20)),
            Kind::Symbol(symbol) => format!("`{symbol}`"),
            Kind::LineEnd | Kind::FileEnd => tr!("the end of the line", "la fin de la ligne"),
        };
        let mut problem = problem!(
            Unreadable,
            self.span(),
            "Expected {what}, but found {found}.",
            "Il faut ici {what}, mais on trouve {found}."
        );
        let is_number = |token: &Token| matches!(token.kind, Kind::Integer(_));
        if self.at_symbol(",") && is_number(&self.tokens[self.at.saturating_sub(1)]) && is_number(self.next().token()) {
            problem.message +=
                &tr!("\nA decimal number takes a dot: 0.5", "\nUn nombre décimal s'écrit avec un point : 0.5");
        }
        problem
    }

    /// Passes the bracket that closes the one at `opening`.
    pub fn close_bracket(&mut self, closing: &'static str, opening: Span) -> Fallible<()> {
        if self.eat_symbol(closing) {
            Ok(())
        } else if self.span().line > opening.line || self.at_line_end() || self.at(words::THEN) || self.at(words::DO) {
            Err(problem!(
                Unreadable,
                opening,
                "This bracket is never closed.\nAdd the missing `{closing}`.",
                "Ce signe ouvrant n'est jamais refermé.\nAjoutez le `{closing}` qui manque."
            ))
        } else {
            Err(self.expected(match closing {
                ")" => Text("an operator or `)`", "un opérateur ou `)`"),
                "]" => Text("an operator or `]`", "un opérateur ou `]`"),
                _ => Text("an operator or `}`", "un opérateur ou `}`"),
            }))
        }
    }
}
