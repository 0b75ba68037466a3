use text::{Text, closest};

use super::Parser;
use super::blocks::{Construct, Opening, ends_statement};
use crate::error::{Fallible, Problem, problem};
use crate::tree::{Action, Block, Expression, ForLoop, Form, Operator, Statement};
use crate::words::{self, Spellings};

impl Parser<'_> {
    /// Adds to `block` what one statement gives: a declaration may give none, or several.
    pub(super) fn statement(&mut self, block: &mut Block) -> Fallible<()> {
        let (token, span) = (self.cursor.token(), self.cursor.span());
        let opening = |construct| Opening::new(construct, token);
        let action = if self.cursor.at_assignment() {
            self.assignment()?
        } else if self.cursor.eat(words::IF) {
            self.conditional(opening(Construct::If))?
        } else if self.cursor.eat(words::FOR) {
            self.for_loop(opening(Construct::For))?
        } else if self.cursor.eat(words::WHILE) {
            Action::While(self.expression()?, self.loop_body(opening(Construct::While))?)
        } else if self.cursor.eat(words::REPEAT) {
            self.repeat(opening(Construct::Repeat))?
        } else if self.cursor.eat(words::NEW_LINE) {
            Action::Print { parts: self.printed()?, ends_line: true }
        } else if self.cursor.eat(words::RETURN) {
            self.returned()?
        } else if self.cursor.eat(words::PRINT_IN_LINE) {
            Action::Print { parts: self.printed()?, ends_line: false }
        } else if self.cursor.eat(words::PRINT) {
            Action::Print { parts: self.printed()?, ends_line: true }
        } else if self.declaration(block)? {
            return self.end_of_statement();
        } else if self.cursor.eat(words::BEGIN) {
            self.cursor.eat_symbol(":");
            return Ok(());
        } else if let Some(jump) = self.jump()? {
            jump
        } else if self.cursor.word().is_some() && self.cursor.next().at_symbol("(") {
            Action::Call(self.call()?)
        } else {
            self.refuse_closer()?;
            return Err(self.unknown_statement());
        };
        let has_block = matches!(action, Action::If(..) | Action::For(_) | Action::While(..));
        block.push(Statement { action, span: self.cursor.since(span) });
        if has_block { Ok(()) } else { self.end_of_statement() }
    }

    fn end_of_statement(&self) -> Fallible<()> {
        if ends_statement(self.cursor) {
            return Ok(());
        }
        Err(self.cursor.expected(Text("an operator or the end of the line", "un opérateur ou la fin de la ligne")))
    }

    fn unknown_statement(&self) -> Box<Problem> {
        let Some(word) = self.cursor.word() else {
            return self.cursor.expected(Text("a statement", "une instruction"));
        };
        let span = self.cursor.span();
        match closest(word, words::SUGGESTED.iter().copied()).filter(|_| self.scope.find(word).is_none()) {
            Some(keyword) => problem!(
                Unreadable,
                span,
                "No statement starts with `{word}`.",
                "Aucune instruction ne commence par `{word}`."
            )
            .suggesting(Some(keyword)),
            None => problem!(
                Unreadable,
                span,
                "This line is not a statement.\nExpected `name = value`, Si, Pour, Tant que, Afficher or Retourner. A comment starts with //.",
                "Cette ligne n'est pas une instruction.\nIl faut `nom = valeur`, Si, Pour, Tant que, Afficher ou Retourner. Un commentaire commence par //."
            ),
        }
    }

    fn assignment(&mut self) -> Fallible<Action> {
        let (name, span) = self.cursor.name()?;
        let indexes = self.indexes()?;
        let target = self.cursor.since(span);
        let update = if self.cursor.eat_becomes() { None } else { Some(self.update()?) };
        let is_read = update.is_some() || !indexes.is_empty();
        let slot = if is_read { self.scope.read(name, span)? } else { self.scope.assign(name, span)? };
        let value = match update {
            None => self.expression()?,
            Some((operator, amount)) => {
                let form = if indexes.is_empty() { Form::Variable(slot) } else { Form::Cell(slot, indexes.clone()) };
                let operands = Box::new([Expression { form, span: target }, amount]);
                Expression { form: Form::Arithmetic(operator, operands), span: self.cursor.since(span) }
            }
        };
        Ok(Action::Assign { slot, indexes, value })
    }

    /// What follows the name in `n += 2` or `n++`.
    fn update(&mut self) -> Fallible<(Operator, Expression)> {
        for (symbol, operator) in [("+=", Operator::Add), ("-=", Operator::Subtract), ("*=", Operator::Multiply)] {
            if self.cursor.eat_symbol(symbol) {
                return Ok((operator, self.expression()?));
            }
        }
        let operator = if self.cursor.at_symbol("+") { Operator::Add } else { Operator::Subtract };
        let one = Expression { form: Form::Integer(1), span: self.cursor.span() };
        self.cursor = self.cursor.next().next();
        Ok((operator, one))
    }

    /// Passes `Alors` or `Faire`, here or on the next line, or a colon. Any may be left out.
    fn block_starter(&mut self, starter: Spellings) -> Fallible<()> {
        let mut ahead = self.cursor;
        ahead.skip_line_ends();
        let has_starter = ahead.eat_command(starter) || ahead.eat_command(words::DO);
        if has_starter {
            self.cursor = ahead;
        }
        let commands = [words::RETURN, words::PRINT, words::PRINT_IN_LINE, words::CONTINUE, words::BREAK];
        let at_statement = self.cursor.at_assignment() || commands.iter().any(|command| self.cursor.at(command));
        if self.cursor.eat_symbol(":") || has_starter || self.cursor.at_line_end() || at_statement {
            return Ok(());
        }
        let expected = if starter == words::THEN {
            Text("an operator or `Alors`", "un opérateur ou `Alors`")
        } else {
            Text("an operator or `Faire`", "un opérateur ou `Faire`")
        };
        let near = self.cursor.word().and_then(|word| closest(word, ["Alors", "Faire", "Then", "Pas"]));
        Err(self.cursor.expected(expected).suggesting(near))
    }

    fn conditional(&mut self, mut opening: Opening) -> Fallible<Action> {
        let (mut branches, mut otherwise) = (Vec::new(), Vec::new());
        loop {
            let condition = self.expression()?;
            self.block_starter(words::THEN)?;
            if branches.is_empty() {
                opening.is_one_line = self.is_one_line(opening);
            }
            branches.push((condition, self.block(opening)?));
            if !(self.may_continue(opening) && self.cursor.eat(words::ELSE_IF)) {
                break;
            }
        }
        if self.may_continue(opening) && self.cursor.eat(words::ELSE) {
            let _ = self.cursor.eat_symbol(":")
                || self.cursor.eat_command(words::THEN)
                || self.cursor.eat_command(words::DO);
            opening.has_nested_if = self.cursor.at_line_end() && self.cursor.next().at(words::IF);
            otherwise = self.block(opening)?;
        }
        self.close(opening)?;
        Ok(Action::If(branches, otherwise))
    }

    fn for_loop(&mut self, opening: Opening) -> Fallible<Action> {
        let bracket = self.cursor.span();
        let is_bracketed = self.cursor.eat_symbol("(");
        let at_name = |parser: &Self| parser.cursor.at_assignment() || parser.cursor.next().at(words::FROM);
        if !at_name(self) {
            let _ = self.cursor.eat(words::EACH) || self.cursor.eat(words::INTEGER);
        }
        let (name, span) = self.cursor.name()?;
        let slot = self.scope.assign(name, span)?;
        let shape = |problem: Box<Problem>| {
            let advice = Text("Write it as: Pour i de 0 à n - 1", "Écrivez par exemple : Pour i de 0 à n - 1");
            Problem::new(problem.kind, problem.span, format!("{}\n{advice}", problem.message))
        };
        if !(self.cursor.eat(words::FROM) || self.cursor.eat_becomes()) {
            return Err(shape(self.cursor.expected(Text("`de` and the first value", "`de` et la première valeur"))));
        }
        let first = self.expression()?;
        let goes_down = self.cursor.eat(words::DOWN_TO);
        if !(goes_down || self.cursor.eat(words::TO) || self.cursor.eat_symbol("..")) {
            return Err(shape(self.cursor.expected(Text("`à` and the last value", "`à` et la dernière valeur"))));
        }
        let last = self.expression()?;
        self.cursor.eat_symbol(",");
        let step = if self.cursor.eat(words::STEP) {
            self.cursor.eat_symbol("=");
            self.expression()?
        } else {
            Expression { form: Form::Integer(if goes_down { -1 } else { 1 }), span }
        };
        if is_bracketed {
            self.cursor.close_bracket(")", bracket)?;
        }
        let body = self.loop_body(opening)?;
        if !self.cursor.at_line_start() {
            self.cursor.eat_name(name);
        }
        Ok(Action::For(Box::new(ForLoop { slot, first, last, step, body })))
    }

    fn loop_body(&mut self, mut opening: Opening) -> Fallible<Block> {
        self.block_starter(words::DO)?;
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

    fn jump(&mut self) -> Fallible<Option<Action>> {
        let span = self.cursor.span();
        let jumps = [(words::BREAK, Action::Break), (words::CONTINUE, Action::Continue)];
        let Some((_, jump)) = jumps.into_iter().find(|(spellings, _)| self.cursor.eat(spellings)) else {
            return Ok(None);
        };
        if !self
            .open
            .iter()
            .any(|outer| matches!(outer.construct, Construct::For | Construct::While | Construct::Repeat))
        {
            return Err(problem!(
                Unreadable,
                span,
                "This has a meaning only inside a loop.\nTo leave a function, write Retourner.",
                "Ceci n'a de sens que dans une boucle.\nPour quitter une fonction, écrivez Retourner."
            ));
        }
        Ok(Some(jump))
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
                "A Procédure returns no value.\nIt displays something, or changes the matrix that it was given.",
                "Une procédure ne retourne pas de valeur.\nElle affiche quelque chose, ou modifie la matrice qu'elle a reçue."
            ));
        }
        Ok(Action::Return(Some(value)))
    }

    fn printed(&mut self) -> Fallible<Vec<Expression>> {
        // Brackets around everything, as opposed to `Afficher (a + b) * 2`.
        let (mut after, mut depth) = (self.cursor, 0);
        while (depth > 0 || after.span() == self.cursor.span()) && !after.at_line_end() {
            depth += i32::from(after.at_symbol("(")) - i32::from(after.at_symbol(")"));
            after.advance();
        }
        if self.cursor.at_symbol("(") && ends_statement(after) {
            return self.list(")");
        }
        let mut parts = Vec::new();
        while !ends_statement(self.cursor) && (parts.is_empty() || self.cursor.eat_symbol(",")) {
            parts.push(self.expression()?);
        }
        Ok(parts)
    }
}
