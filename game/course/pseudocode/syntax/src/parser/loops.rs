//! Every loop, as one of three: `Pour`, `Tant que` and `Répéter`.

use text::Text;

use super::Parser;
use super::assignments::Target;
use super::cursor::{Bracket, Cursor};
use super::end_words::at_closer;
use super::forms::{arithmetic, boolean, integer};
use super::opening::{Construct, Opening};
use super::ranges::{Range, Values};
use super::scope::Lock;
use super::type_words::at_type_then_name;
use crate::BuiltIn;
use crate::error::Fallible;
use crate::lexer::Kind;
use crate::tree::{Action, Block, Expression, ForLoop, Form, Operator, Slot};
use crate::words;

/// The most tokens in the `i++` of a `Pour (…; …; i++)`, which is copied before each `Continuer`.
const MOST_UPDATE_TOKENS: usize = 30;

/// What the first line of a `Pour` says.
enum ForHeading {
    Over(Slot, Values),
    /// `(i = 0; i < n; i++)`, whose first part has been added before the loop.
    While {
        condition: Expression,
        update: Block,
    },
}

impl<'a> Parser<'a> {
    pub(super) fn at_loop(&self) -> bool {
        self.at_command(words::LOOP) && !self.cursor.next().at_symbol(",")
    }

    /// Reads a loop, if one stands here.
    pub(super) fn any_loop(&mut self, block: &mut Block) -> Fallible<bool> {
        let keyword = self.cursor.token();
        // `Répéter tant que …` and `Faire pour …` are what their second word says.
        let says_repeat = self.cursor.eat(words::REPEAT) || self.eat_verb(words::LOOP);
        let is_endless = self.cursor.at(words::FOREVER);
        if !is_endless && (self.cursor.at(words::FOR) || self.at_command(words::FOR_EACH)) {
            self.for_loop(block, Opening::new(Construct::For, keyword))?;
        } else if self.cursor.eat(words::WHILE) || self.eat_verb(words::SHORT_WHILE) {
            let opening = Opening::new(Construct::While, keyword);
            let condition = self.condition(Construct::While);
            let body = self.loop_body(opening, Block::new())?;
            self.push(block, opening.span, Action::While(condition, body));
        } else if says_repeat || is_endless {
            self.repeat(block, Opening::new(Construct::Repeat, keyword))?;
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    /// `update` is what the loop does after each turn.
    fn loop_body(&mut self, mut opening: Opening, update: Block) -> Fallible<Block> {
        opening.is_one_line = self.is_one_line(opening);
        self.updates.push(update);
        let mut body = self.block(&mut opening)?;
        body.extend(self.updates.pop().unwrap_or_default());
        self.close(opening);
        Ok(body)
    }

    fn for_loop(&mut self, block: &mut Block, opening: Opening) -> Fallible<()> {
        let heading = self.heading(|parser| {
            let heading = parser.for_heading(block)?;
            parser.block_starter(Construct::For)?;
            Ok(heading)
        });
        let action = match heading {
            Some(ForHeading::Over(slot, Values::Range(range))) => {
                let body = self.loop_body(opening, Block::new())?;
                counted(slot, range, body)
            }
            Some(ForHeading::Over(slot, Values::Items(list))) => {
                self.for_each(block, opening, slot, list)?
            }
            Some(ForHeading::While { condition, update }) => {
                Action::While(condition, self.loop_body(opening, update)?)
            }
            None => Action::If(Vec::new(), self.loop_body(opening, Block::new())?),
        };
        self.push(block, opening.span, action);
        Ok(())
    }

    fn for_heading(&mut self, block: &mut Block) -> Fallible<ForHeading> {
        let mut says_each = !self.cursor.at(words::FOR);
        self.cursor.advance();
        let bracket = self.cursor.span();
        let is_bracketed = self.cursor.eat_symbol("(");
        let heading = if self.at_three_parts() {
            self.three_parts(block)?
        } else {
            says_each |= self.skip_to_counter();
            let (name, span) = self.cursor.name()?;
            let slot = self.slot_to_change(name, span)?;
            self.scope.bindings[slot].is_assigned = true;
            ForHeading::Over(slot, self.values(says_each)?)
        };
        if is_bracketed {
            self.cursor.close_bracket(Bracket::Round, bracket)?;
        }
        Ok(heading)
    }

    /// Passes `chaque` and any words for a type, and tells whether it passed the first.
    fn skip_to_counter(&mut self) -> bool {
        const MOST_WORDS: usize = 3;
        let is_counter = |name: &Cursor| {
            let next = name.next();
            name.word().is_some()
                && (next.at_any(&[words::FROM, words::IN, words::BETWEEN])
                    || next.at_becomes()
                    || ["→", "∈", ":"].iter().any(|sign| next.at_symbol(sign)))
        };
        let start = self.cursor;
        let mut words = start.rest().take(MOST_WORDS + 1);
        match words.find(is_counter) {
            Some(counter) => self.cursor = counter,
            None => _ = self.cursor.eat(words::EACH),
        }
        start.at(words::EACH) && start.place() < self.cursor.place()
    }

    /// Whether this is C#'s `i = 0; i < n; i++`. Between brackets, a `;` has become a comma.
    fn at_three_parts(&self) -> bool {
        let mut start = self.cursor;
        if start.next().at_assignment() {
            start.advance();
        }
        let first_part = start.rest().take_while(|token| !token.at_symbol(","));
        let is_to = |token: Cursor| token.at(words::TO) && !at_operator(token.previous());
        let is_range = first_part.skip(3).any(is_to);
        start.at_assignment() && !is_range && has_two_separators(start)
    }

    fn three_parts(&mut self, block: &mut Block) -> Fallible<ForHeading> {
        if at_type_then_name(self.cursor) || !self.cursor.at_assignment() {
            self.cursor.advance();
        }
        self.assignment(block)?;
        self.end_of_part()?;
        let condition = self.expression()?;
        self.end_of_part()?;
        let start = self.cursor;
        let mut update = Block::new();
        let is_read = self.simple_statement(&mut update)?;
        if !is_read || self.cursor.place() > start.place() + MOST_UPDATE_TOKENS {
            return Err(start.expected(Text(
                "a short step, as in `i++`",
                "un pas court, comme `i++`",
            )));
        }
        self.deepest += MOST_UPDATE_TOKENS;
        Ok(ForHeading::While { condition, update })
    }

    fn end_of_part(&mut self) -> Fallible<()> {
        if !self.cursor.at_symbol(",") && !self.cursor.at_line_end() {
            return Err(self
                .cursor
                .expected(Text("an operator or `;`", "un opérateur ou `;`")));
        }
        self.cursor.advance();
        Ok(())
    }

    /// `Pour chaque x dans t`, as a loop over the ranks of a copy of `t`.
    fn for_each(
        &mut self,
        block: &mut Block,
        opening: Opening,
        item: Slot,
        list: Expression,
    ) -> Fallible<Action> {
        let span = list.span;
        let list = self.keep(block, list)?;
        let rank = self.scope.hidden(span)?;
        let rank_value = Expression {
            form: Form::Variable(rank),
            span,
        };
        let mut body = Block::new();
        let value = self.built_in(BuiltIn::Item, vec![list.clone(), rank_value], span);
        self.give(&mut body, opening.span, Target::whole(item, span), value);

        self.scope.bindings[item].lock = Some(Lock::Item);
        let statements = self.loop_body(opening, Block::new());
        self.scope.bindings[item].lock = None;
        body.extend(statements?);
        let count = self.built_in(BuiltIn::Count, vec![list], span);
        let range = Range {
            first: integer(0, span),
            last: arithmetic(Operator::Subtract, count, integer(1, span), span),
            step: integer(1, span),
        };
        Ok(counted(rank, range, body))
    }

    /// What follows `Répéter` or `Faire`: a count, a block and its condition, or an endless block.
    fn repeat(&mut self, block: &mut Block, mut opening: Opening) -> Fallible<()> {
        let start = opening.span;
        let is_endless = self.cursor.eat(words::FOREVER);
        if self.cursor.rest().any(|word| word.at(words::TIMES)) && !self.at_statement() {
            return self.so_many_times(block, opening);
        }
        self.cursor.eat(words::DO);
        self.cursor.eat_colon();
        self.updates.push(Block::new());
        let body = self.block(&mut opening)?;
        self.updates.pop();

        if opening.fence.is_some() && !is_endless {
            self.cursor.skip_line_ends();
        }
        let action = if self.cursor.eat(words::UNTIL) {
            Action::Repeat(body, self.expression()?)
        } else if !is_endless && self.cursor.eat(words::WHILE) {
            let condition = self.expression()?;
            let span = condition.span;
            let form = Form::Not(Box::new(condition));
            Action::Repeat(body, Expression { form, span })
        } else {
            // With neither a condition nor a word for it, nothing says that it is meant to be endless.
            let is_closed = opening.fence.is_some() || self.eat_end_of(opening);
            let needs_no_end = is_endless && self.goes_by_indentation();
            if !is_closed && !needs_no_end {
                self.note_unclosed(opening);
            }
            self.push(block, start, Action::While(boolean(true, start), body));
            return Ok(());
        };
        self.push(block, start, action);
        self.end_of_statement()?;
        self.eat_spare_end(opening);
        Ok(())
    }

    fn so_many_times(&mut self, block: &mut Block, opening: Opening) -> Fallible<()> {
        let span = opening.span;
        let last = self.expression()?;
        self.expect(
            words::TIMES,
            Text("an operator or `fois`", "un opérateur ou `fois`"),
        )?;
        self.block_starter(Construct::For)?;
        let range = Range {
            first: integer(1, span),
            last,
            step: integer(1, span),
        };
        let counter = self.scope.hidden(span)?;
        let opening = Opening {
            construct: Construct::Times,
            ..opening
        };
        let body = self.loop_body(opening, Block::new())?;
        self.push(block, span, counted(counter, range, body));
        Ok(())
    }

    /// Whether the `Tant que` here is the last line of `Faire … Tant que`, and not a loop inside it.
    pub(super) fn at_closing_while(&self, opening: Opening) -> bool {
        let cursor = self.cursor;
        if !cursor.at(words::WHILE) || opening.fence.is_some() || opens_block(cursor) {
            return false;
        }
        let is_body_indented = cursor.previous().previous().indent() > opening.indent;
        cursor.indent() <= opening.indent && (is_body_indented || !self.survey.has_until)
    }

    /// Whether a `Faire` that is alone on its line has a `Tant que` level with it, further down.
    pub(super) fn opens_a_loop(&self, line: Cursor) -> bool {
        const MOST_LINES: usize = 100;
        let lines = std::iter::successors(Some(line.next_line()), |line| Some(line.next_line()));
        let level = lines
            .take(MOST_LINES)
            .find(|other| other.indent() <= line.indent());
        level.is_some_and(|level| {
            level.indent() == line.indent() && level.at(words::WHILE) && !opens_block(level)
        })
    }
}

/// Whether a block follows the heading that starts here.
fn opens_block(heading: Cursor) -> bool {
    let next = heading.next_line();
    let is_starter = |token: Cursor| token.at(words::DO) || token.at_symbol("{");
    heading.rest().any(is_starter) || (next.indent() > heading.indent() && !at_closer(next))
}

/// Whether two commas or `;` come before the block, and the first does not bring a step.
fn has_two_separators(mut cursor: Cursor) -> bool {
    let line_end = cursor.next_line();
    let mut separators = 0;
    while cursor.place() + 1 < line_end.place() && separators < 2 {
        let is_step = cursor.at(words::STEP) && cursor.previous().at_symbol(",");
        if is_step || cursor.at(words::DO) || cursor.at_symbol(":") {
            return false;
        }
        separators += usize::from(cursor.at_symbol(",") || cursor.at_line_end());
        cursor = cursor.next().after_any_brackets();
    }
    separators == 2
}

fn at_operator(cursor: Cursor) -> bool {
    matches!(cursor.kind(), Kind::Symbol(symbol) if !matches!(*symbol, ")" | "]"))
}

fn counted(slot: Slot, range: Range, body: Block) -> Action {
    let Range { first, last, step } = range;
    Action::For(Box::new(ForLoop {
        slot,
        first,
        last,
        step,
        body,
    }))
}
