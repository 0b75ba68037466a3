//! The statements that display, read, clear the screen or wait.

use super::Parser;
use super::cursor::{Bracket, Cursor};
use super::end_words::{at_closer, at_reserved_end};
use super::forms::{arithmetic, integer};
use super::keywords::at_simple_statement;
use crate::BuiltIn;
use crate::error::{Fallible, Span};
use crate::lexer::Kind;
use crate::tree::{Action, Block, Expression, Form, Operator, Scalar, Type};
use crate::words;

/// A word for displaying.
#[derive(Clone, Copy)]
struct Printer<'a> {
    after: Cursor<'a>,
    ends_line: bool,
    /// Whether it is a method of C#'s `Console`, whose first text may have holes such as `{0}`.
    is_method: bool,
}

impl<'a> Parser<'a> {
    /// Reads one of these statements, if one stands here.
    pub(super) fn console_statement(&mut self, block: &mut Block) -> Fallible<bool> {
        let start = self.cursor.span();
        if let Some(printer) = self.printer() {
            self.cursor = printer.after;
            let action = self.print(printer)?;
            self.cursor.eat(words::ON_SCREEN);
            self.push(block, start, action);
        } else if self.eat_verb(words::READ) {
            self.cursor.eat_colon();
            self.maybe_bracketed(|parser| parser.read_into(block, start))?;
            if self.cursor.at(words::AT_KEYBOARD) {
                self.cursor.skip_line();
            }
        } else if self.eat_verb(words::CLEAR) {
            self.maybe_bracketed(|_| Ok(()))?;
            self.push_built_in(block, start, BuiltIn::Clear, Vec::new());
        } else if self.eat_verb(words::WAIT) {
            let time = self.milliseconds()?;
            self.push_built_in(block, start, BuiltIn::Wait, vec![time]);
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    fn push_built_in(
        &mut self,
        block: &mut Block,
        start: Span,
        built_in: BuiltIn,
        arguments: Vec<Expression>,
    ) {
        let call = self.native_call(built_in, arguments, start);
        self.push(block, start, Action::Call(call));
    }

    pub(super) fn at_print(&self) -> bool {
        self.printer().is_some()
    }

    fn printer(&self) -> Option<Printer<'a>> {
        let mut after = self.cursor;
        while after.next().at_symbol(".") && after.eat(words::NAMESPACE) {
            after.advance();
        }
        let is_method = after.place() > self.cursor.place();
        let word = after;
        // `Retourner à la ligne` is tried before `Retourner` is.
        let ends_line = if after.eat(words::NEW_LINE) {
            true
        } else if after.eat(words::PRINT_IN_LINE) {
            false
        } else if after.eat(words::PRINT) {
            !is_method
        } else if self.at_command(words::NEXT_LINE) || self.at_command(words::SHOW) {
            after.eat(words::NEXT_LINE) || after.eat(words::SHOW)
        } else if is_joined_print(word.folded()) && !self.is_own_name(word) {
            after.advance();
            true
        } else {
            return None;
        };
        Some(Printer {
            after,
            ends_line,
            is_method,
        })
    }

    fn print(&mut self, printer: Printer) -> Fallible<Action> {
        self.cursor.eat_colon();
        // AlgoBox's `AFFICHER* x`.
        if self.cursor.previous().touches_next() && !self.cursor.next().at_line_end() {
            self.cursor.eat_symbol("*");
        }
        // Brackets around everything, as opposed to `Afficher (a + b) * 2`.
        let opening = self.cursor.span();
        let after = self.cursor.after_group("(", ")");
        let is_before_statement = after.at_symbol(",") && at_simple_statement(after.next());
        let is_before_mark = [".", "{"].iter().any(|mark| after.at_symbol(mark));
        let is_last =
            at_closer(after) || at_line_mark(after) || is_before_mark || is_before_statement;
        let is_bracketed = is_last && self.cursor.eat_symbol("(");

        let mut parts = Vec::new();
        let mut ends_line = printer.ends_line;
        loop {
            if self.eat_line_mark() {
                ends_line = false;
            } else if self.eat_new_line() {
                // Alone, it is the line that this statement ends anyway.
                if !parts.is_empty() || !ends_line {
                    parts.push(text("\n", opening));
                }
            } else if at_reserved_end(self.cursor) || self.cursor.at_symbol(")") {
                break;
            } else {
                parts.push(self.expression()?);
            }
            if !self.eat_separator(parts.last()) {
                break;
            }
        }
        if is_bracketed {
            self.cursor.close_bracket(Bracket::Round, opening)?;
            ends_line &= !self.eat_line_mark();
        }
        if printer.is_method {
            parts = with_holes_filled(parts);
        }
        Ok(Action::Print { parts, ends_line })
    }

    /// Passes `sans retour à la ligne`, a last `\`, or Python's `end=""`.
    fn eat_line_mark(&mut self) -> bool {
        let mut after = self.cursor;
        let is_bracketed = after.at_symbol("(") && after.next().at(words::IN_LINE);
        if is_bracketed {
            after = after.after_group("(", ")");
        } else if after.folded() == "end" && after.next().at_symbol("=") {
            after = after.next().next();
            if *after.kind() != Kind::Text(String::new()) {
                return false;
            }
            after.advance();
        } else if !after.eat(words::IN_LINE) && !after.eat_symbol("\\") {
            return false;
        }
        self.cursor = after;
        true
    }

    /// Passes `un saut de ligne`, among the things to display.
    fn eat_new_line(&mut self) -> bool {
        let mut after = self.cursor;
        after.eat(words::ARTICLE);
        let is_there = !self.is_own_name(self.cursor)
            && (after.eat(words::NEW_LINE) || after.eat(words::NEXT_LINE));
        if is_there {
            self.cursor = after;
        }
        is_there
    }

    /// Passes what parts two things to display, which may be nothing, and tells whether one follows.
    fn eat_separator(&mut self, last: Option<&Expression>) -> bool {
        if self.cursor.eat_symbol(",") || at_line_mark(self.cursor) {
            return true;
        }
        let follows_text = last.is_some_and(|last| matches!(last.form, Form::Text(_)));
        let start = self.cursor;
        if follows_text && start.at_symbol(":") && !start.next().at_assignment() {
            self.cursor.advance();
            return true;
        }
        let has_semicolon = start.at_line_end() && !start.next().at_line_start();
        if has_semicolon {
            self.cursor.advance();
        }
        let is_value = match self.cursor.kind() {
            Kind::Word { .. } if self.cursor.at(words::ON_SCREEN) => false,
            // `2n` is more likely a product.
            Kind::Word { .. }
                if !follows_text && self.cursor.previous().touches_next() && !has_semicolon =>
            {
                false
            }
            Kind::Text(_) => true,
            Kind::Integer(_) | Kind::Real(_) | Kind::Symbol("(") => follows_text || has_semicolon,
            Kind::Word { .. } if self.at_statement() || at_reserved_end(self.cursor) => false,
            Kind::Word { .. } if self.is_variable(self.cursor) => {
                !self.cursor.next().at_symbol(":")
            }
            Kind::Word { .. } => follows_text && !has_semicolon && !at_closer(self.cursor),
            _ => false,
        };
        let is_next_case = has_semicolon && self.is_in_switch_at_case();
        if !is_value || is_next_case {
            self.cursor = start;
        }
        is_value && !is_next_case
    }

    /// Reads the `a, b` of `Lire a, b`. A text among them is a question to display.
    fn read_into(&mut self, block: &mut Block, start: Span) -> Fallible<()> {
        loop {
            if let Kind::Text(question) = self.cursor.kind() {
                let parts = vec![text(question, self.cursor.span())];
                self.cursor.advance();
                let ends_line = false;
                self.push(block, start, Action::Print { parts, ends_line });
            } else {
                if self.cursor.next().word().is_some() {
                    self.cursor.eat(words::THE_VALUE);
                }
                let target = self.target()?;
                let built_in = match self.scope.bindings[target.slot].variable.declared {
                    Type::Scalar(Scalar::Text) | Type::Array(Some(Scalar::Text)) => {
                        BuiltIn::ReadText
                    }
                    _ => BuiltIn::Read,
                };
                let value = self.built_in(built_in, Vec::new(), self.cursor.since(start));
                self.give(block, start, target, value);
            }
            let follows_question = matches!(self.cursor.previous().kind(), Kind::Text(_));
            let has_link = self.cursor.eat_symbol(",") || self.cursor.eat(words::AND);
            let goes_on = has_link || (follows_question && self.cursor.word().is_some());
            if !goes_on {
                return Ok(());
            }
        }
    }

    /// Reads a time to wait, which is in milliseconds unless it says otherwise.
    fn milliseconds(&mut self) -> Fallible<Expression> {
        let in_unit = |parser: &mut Self| {
            let time = parser.expression()?;
            let span = time.span;
            if parser.cursor.eat(words::SECONDS) {
                return Ok(arithmetic(
                    Operator::Multiply,
                    time,
                    integer(1000, span),
                    span,
                ));
            }
            parser.cursor.eat(words::MILLISECONDS);
            Ok(time)
        };
        if at_closer(self.cursor.after_group("(", ")")) {
            self.maybe_bracketed(in_unit)
        } else {
            in_unit(self)
        }
    }
}

/// Whether the word is one such as `WriteLine` or `AFFICHERCALCUL`.
fn is_joined_print(word: &str) -> bool {
    let mut endings = words::PRINT
        .iter()
        .filter_map(|verb| word.strip_prefix(verb));
    endings.any(|ending| words::PRINT_ENDINGS.contains(&ending))
}

pub(super) fn at_line_mark(cursor: Cursor) -> bool {
    cursor.at(words::IN_LINE)
        || cursor.at_symbol("\\")
        || (cursor.at_symbol("(") && cursor.next().at(words::IN_LINE))
}

fn text(content: &str, span: Span) -> Expression {
    Expression {
        form: Form::Text(content.into()),
        span,
    }
}

/// The parts of `"Step : {0}", step`, in the order that they are displayed. Each fills one hole.
fn with_holes_filled(parts: Vec<Expression>) -> Vec<Expression> {
    let [first, values @ ..] = &parts[..] else {
        return parts;
    };
    let Form::Text(template) = &first.form else {
        return parts;
    };
    let mut filled = Vec::new();
    let mut rest = &**template;
    for (rank, value) in values.iter().enumerate() {
        let Some((before, after)) = rest.split_once(&format!("{{{rank}}}")) else {
            return parts;
        };
        filled.extend([text(before, first.span), value.clone()]);
        rest = after;
    }
    filled.push(text(rest, first.span));
    filled
}
