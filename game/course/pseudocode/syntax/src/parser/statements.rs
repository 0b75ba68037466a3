//! One statement, which its first words tell apart from the others.

use text::{Text, closest, tr};

use super::Parser;
use super::cursor::Bracket;
use super::end_words::{at_closer, ends_statement};
use super::opening::{Construct, Opening};
use crate::error::{Fallible, Problem, Span, problem};
use crate::tree::{Action, Block, Expression, ForLoop, Form, Operator, Statement};
use crate::words::{self, Spellings};

const UPDATES: [(&str, Operator); 3] = [
    ("+=", Operator::Add),
    ("-=", Operator::Subtract),
    ("*=", Operator::Multiply),
];

/// These cannot be a part of a condition, so they may follow one with no `Alors`.
const COMMANDS: &[Spellings] = &[
    words::RETURN,
    words::PRINT,
    words::PRINT_IN_LINE,
    words::CONTINUE,
    words::BREAK,
];

/// The word between a block's heading and its statements.
#[derive(Clone, Copy)]
enum Starter {
    Then,
    Do,
}

impl Starter {
    fn spellings(self) -> Spellings {
        match self {
            Self::Then => words::THEN,
            Self::Do => words::DO,
        }
    }

    fn expected(self) -> Text {
        match self {
            Self::Then => Text("an operator or `Alors`", "un opérateur ou `Alors`"),
            Self::Do => Text("an operator or `Faire`", "un opérateur ou `Faire`"),
        }
    }
}

impl Parser<'_> {
    /// Adds to `block` what one statement gives: a declaration may give none, or several.
    pub(super) fn statement(&mut self, block: &mut Block) -> Fallible<()> {
        let start = self.cursor.span();
        let action = if self.cursor.at_assignment() {
            self.assignment()?
        } else if let Some(action) = self.keyword_statement()? {
            action
        } else if self.declaration(block)? {
            return self.end_of_statement();
        } else if self.cursor.eat(words::BEGIN) {
            self.cursor.eat_symbol(":");
            return Ok(());
        } else if self.cursor.eat(words::BREAK) {
            self.refuse_outside_loop(start)?;
            Action::Break
        } else if self.cursor.eat(words::CONTINUE) {
            self.refuse_outside_loop(start)?;
            Action::Continue
        } else if self.cursor.word().is_some() && self.cursor.next().at_symbol("(") {
            Action::Call(self.call()?)
        } else if at_closer(self.cursor) {
            return Err(self.stray());
        } else {
            return Err(self.unknown_statement());
        };
        let ends_with_block = matches!(action, Action::If(..) | Action::For(_) | Action::While(..));
        block.push(Statement {
            action,
            span: self.cursor.since(start),
        });
        if ends_with_block {
            return Ok(());
        }
        self.end_of_statement()
    }

    /// The statements whose keyword wins over a declaration of the same name.
    fn keyword_statement(&mut self) -> Fallible<Option<Action>> {
        let keyword = self.cursor.token();
        let action = if self.cursor.eat(words::IF) {
            self.conditional(Opening::new(Construct::If, keyword))?
        } else if self.cursor.eat(words::FOR) {
            self.for_loop(Opening::new(Construct::For, keyword))?
        } else if self.cursor.eat(words::WHILE) {
            self.while_loop(Opening::new(Construct::While, keyword))?
        } else if self.cursor.eat(words::REPEAT) {
            self.repeat(Opening::new(Construct::Repeat, keyword))?
        } else if self.cursor.eat(words::NEW_LINE) {
            // This is tried before `Retourner`, which `Retourner à la ligne` starts with.
            Action::Print {
                parts: self.printed()?,
                ends_line: true,
            }
        } else if self.cursor.eat(words::RETURN) {
            self.returned()?
        } else if self.cursor.eat(words::PRINT_IN_LINE) {
            Action::Print {
                parts: self.printed()?,
                ends_line: false,
            }
        } else if self.cursor.eat(words::PRINT) {
            Action::Print {
                parts: self.printed()?,
                ends_line: true,
            }
        } else {
            return Ok(None);
        };
        Ok(Some(action))
    }

    fn end_of_statement(&self) -> Fallible<()> {
        if ends_statement(self.cursor) {
            return Ok(());
        }
        Err(self.cursor.expected(Text(
            "an operator or the end of the line",
            "un opérateur ou la fin de la ligne",
        )))
    }

    fn unknown_statement(&self) -> Box<Problem> {
        let Some(word) = self.cursor.word() else {
            return self.cursor.expected(Text("a statement", "une instruction"));
        };
        let span = self.cursor.span();
        let is_variable = self.scope.find(word).is_some();
        let keyword = closest(word, words::SUGGESTED.iter().copied());
        if keyword.is_some() && !is_variable {
            let problem = problem!(
                Unreadable,
                span,
                "No statement starts with `{word}`.",
                "Aucune instruction ne commence par `{word}`."
            );
            return problem.suggesting(keyword);
        }
        problem!(
            Unreadable,
            span,
            "This line is not a statement.\n\
             Expected `name = value`, Si, Pour, Tant que, Afficher or Retourner. \
             A comment starts with //.",
            "Cette ligne n'est pas une instruction.\n\
             Il faut `nom = valeur`, Si, Pour, Tant que, Afficher ou Retourner. \
             Un commentaire commence par //."
        )
    }

    fn assignment(&mut self) -> Fallible<Action> {
        let (name, span) = self.cursor.name()?;
        let indexes = self.indexes()?;
        if !self.cursor.eat_becomes() {
            return self.update(name, span, indexes);
        }
        // Changing a cell needs a matrix that is already there.
        let slot = if indexes.is_empty() {
            self.scope.assign(name, span)?
        } else {
            self.scope.read(name, span)?
        };
        Ok(Action::Assign {
            slot,
            indexes,
            value: self.expression()?,
        })
    }

    /// Reads the rest of `n += 2` or `n++`, as the assignment that it is short for.
    fn update(&mut self, name: &str, span: Span, indexes: Vec<Expression>) -> Fallible<Action> {
        let target_span = self.cursor.since(span);
        let (operator, amount) = self.operator_and_amount()?;
        let slot = self.scope.read(name, span)?;
        let form = if indexes.is_empty() {
            Form::Variable(slot)
        } else {
            Form::Cell(slot, indexes.clone())
        };
        let target = Expression {
            form,
            span: target_span,
        };
        let value =
            self.expression_since(span, Form::Arithmetic(operator, Box::new([target, amount])));
        Ok(Action::Assign {
            slot,
            indexes,
            value,
        })
    }

    fn operator_and_amount(&mut self) -> Fallible<(Operator, Expression)> {
        for (symbol, operator) in UPDATES {
            if self.cursor.eat_symbol(symbol) {
                return Ok((operator, self.expression()?));
            }
        }
        // What is left is `++` or `--`, which are two tokens.
        let operator = if self.cursor.at_symbol("+") {
            Operator::Add
        } else {
            Operator::Subtract
        };
        let one = Expression {
            form: Form::Integer(1),
            span: self.cursor.span(),
        };
        self.cursor = self.cursor.next().next();
        Ok((operator, one))
    }

    /// Passes `Alors` or `Faire`, here or on the next line, or a colon. Any may be left out.
    fn block_starter(&mut self, starter: Starter) -> Fallible<()> {
        let mut ahead = self.cursor;
        ahead.skip_line_ends();
        if ahead.eat_command(starter.spellings()) || ahead.eat_command(words::DO) {
            self.cursor = ahead;
            self.cursor.eat_symbol(":");
            return Ok(());
        }
        let at_statement = self.cursor.at_assignment() || self.cursor.at_any(COMMANDS);
        if at_statement || self.cursor.at_line_end() || self.cursor.eat_symbol(":") {
            return Ok(());
        }
        let near = self
            .cursor
            .word()
            .and_then(|word| closest(word, ["Alors", "Faire", "Then", "Pas"]));
        Err(self.cursor.expected(starter.expected()).suggesting(near))
    }

    fn conditional(&mut self, mut opening: Opening) -> Fallible<Action> {
        let mut branches = Vec::new();
        loop {
            let condition = self.expression()?;
            self.block_starter(Starter::Then)?;
            if branches.is_empty() {
                opening.is_one_line = self.is_one_line(opening);
            }
            branches.push((condition, self.block(opening)?));
            if !(self.may_continue(opening) && self.cursor.eat(words::ELSE_IF)) {
                break;
            }
        }
        let mut otherwise = Vec::new();
        if self.may_continue(opening) && self.cursor.eat(words::ELSE) {
            if !self.cursor.eat_symbol(":") && !self.cursor.eat_command(words::THEN) {
                self.cursor.eat_command(words::DO);
            }
            opening.has_nested_if = self.cursor.at_line_end() && self.cursor.next().at(words::IF);
            otherwise = self.block(opening)?;
        }
        self.close(opening)?;
        Ok(Action::If(branches, otherwise))
    }

    fn for_loop(&mut self, opening: Opening) -> Fallible<Action> {
        let bracket = self.cursor.span();
        let is_bracketed = self.cursor.eat_symbol("(");
        self.skip_to_counter();
        let (name, span) = self.cursor.name()?;
        let slot = self.scope.assign(name, span)?;

        if !(self.cursor.eat(words::FROM) || self.cursor.eat_becomes()) {
            return Err(self.misshapen_for(Text(
                "`de` and the first value",
                "`de` et la première valeur",
            )));
        }
        let first = self.expression()?;
        let goes_down = self.cursor.eat(words::DOWN_TO);
        if !(goes_down || self.cursor.eat(words::TO) || self.cursor.eat_symbol("..")) {
            return Err(
                self.misshapen_for(Text("`à` and the last value", "`à` et la dernière valeur"))
            );
        }
        let last = self.expression()?;
        let step = self.step()?.unwrap_or(Expression {
            form: Form::Integer(if goes_down { -1 } else { 1 }),
            span,
        });
        if is_bracketed {
            self.cursor.close_bracket(Bracket::Round, bracket)?;
        }

        let body = self.loop_body(opening)?;
        if !self.cursor.at_line_start() {
            self.cursor.eat_name(name);
        }
        Ok(Action::For(Box::new(ForLoop {
            slot,
            first,
            last,
            step,
            body,
        })))
    }

    /// Passes `chaque` or `Entier`, unless that is the counter's name.
    fn skip_to_counter(&mut self) {
        let at_counter = self.cursor.at_assignment() || self.cursor.next().at(words::FROM);
        if !at_counter && !self.cursor.eat(words::EACH) {
            self.cursor.eat(words::INTEGER);
        }
    }

    fn step(&mut self) -> Fallible<Option<Expression>> {
        self.cursor.eat_symbol(",");
        if !self.cursor.eat(words::STEP) {
            return Ok(None);
        }
        self.cursor.eat_symbol("=");
        Ok(Some(self.expression()?))
    }

    fn misshapen_for(&self, missing: Text) -> Box<Problem> {
        let mut problem = self.cursor.expected(missing);
        problem.message += &tr!(
            "\nWrite it as: Pour i de 0 à n - 1",
            "\nÉcrivez par exemple : Pour i de 0 à n - 1"
        );
        problem
    }

    fn while_loop(&mut self, opening: Opening) -> Fallible<Action> {
        let condition = self.expression()?;
        let body = self.loop_body(opening)?;
        Ok(Action::While(condition, body))
    }

    fn loop_body(&mut self, mut opening: Opening) -> Fallible<Block> {
        self.block_starter(Starter::Do)?;
        opening.is_one_line = self.is_one_line(opening);
        let body = self.block(opening)?;
        self.close(opening)?;
        Ok(body)
    }

    fn repeat(&mut self, opening: Opening) -> Fallible<Action> {
        self.cursor.eat_symbol(":");
        let body = self.block(opening)?;
        if !self.cursor.eat(words::UNTIL) {
            return Err(self.unclosed(opening));
        }
        Ok(Action::Repeat(body, self.expression()?))
    }

    fn refuse_outside_loop(&self, keyword: Span) -> Fallible<()> {
        if self.open.iter().any(|outer| outer.construct.is_loop()) {
            return Ok(());
        }
        Err(problem!(
            Unreadable,
            keyword,
            "This has a meaning only inside a loop.\nTo leave a function, write Retourner.",
            "Ceci n'a de sens que dans une boucle.\nPour quitter une fonction, écrivez Retourner."
        ))
    }

    fn returned(&mut self) -> Fallible<Action> {
        if ends_statement(self.cursor) {
            return Ok(Action::Return(None));
        }
        let value = self.expression()?;
        if self.in_procedure {
            return Err(problem!(
                Unreadable,
                value.span,
                "A Procédure returns no value.\n\
                 It displays something, or changes the matrix that it was given.",
                "Une procédure ne retourne pas de valeur.\n\
                 Elle affiche quelque chose, ou modifie la matrice qu'elle a reçue."
            ));
        }
        Ok(Action::Return(Some(value)))
    }

    fn printed(&mut self) -> Fallible<Vec<Expression>> {
        // Brackets around everything, as opposed to `Afficher (a + b) * 2`.
        if self.cursor.at_symbol("(") && ends_statement(self.cursor.after_group("(", ")")) {
            return self.list(Bracket::Round);
        }
        let mut parts = Vec::new();
        while !ends_statement(self.cursor) {
            if !parts.is_empty() && !self.cursor.eat_symbol(",") {
                break;
            }
            parts.push(self.expression()?);
        }
        Ok(parts)
    }
}
