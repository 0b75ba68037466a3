//! The statements that change a variable.

use text::Text;

use super::Parser;
use super::cursor::Bracket;
use super::forms::{arithmetic, integer};
use super::recovery::{Flaw, Sort};
use super::scope::Lock;
use super::type_words::{after_names, eat_scalar};
use crate::BuiltIn;
use crate::error::{Fallible, Span, problem};
use crate::tree::{Action, Block, Expression, Form, Operator, Slot, Type};
use crate::words::{self, Spellings};

const UPDATES: [(&str, Operator); 4] = [
    ("+=", Operator::Add),
    ("-=", Operator::Subtract),
    ("*=", Operator::Multiply),
    ("/=", Operator::Divide),
];

/// A variable, or one of its cells, that is to be changed.
pub(super) struct Target {
    pub slot: Slot,
    indexes: Vec<Expression>,
    span: Span,
}

impl Parser<'_> {
    pub(super) fn target(&mut self) -> Fallible<Target> {
        let (name, start) = self.cursor.name()?;
        let slot = self.slot_to_change(name, start)?;
        let mut indexes = Vec::new();
        while self.cursor.at_symbol("(") {
            indexes.extend(self.list(Bracket::Round)?);
        }
        indexes.extend(self.indexes()?);
        let span = self.cursor.since(start);
        Ok(Target {
            slot,
            indexes,
            span,
        })
    }

    pub(super) fn slot_to_change(&mut self, name: &str, span: Span) -> Fallible<Slot> {
        let lock = match (self.scope.find(name), self.outer_scope.find_exactly(name)) {
            (Some(slot), None) => self.scope.bindings[slot].lock,
            (Some(slot), _) if self.scope.bindings[slot].is_declared => {
                self.scope.bindings[slot].lock
            }
            (_, Some(outer)) => self.outer_scope.bindings[outer].lock,
            (None, None) => None,
        };
        match lock {
            None => self.scope.find_or_add(name, span),
            Some(Lock::Constant) => Err(problem!(
                Unreadable,
                span,
                "`{name}` is a constant, so it cannot be changed.\n\
                 Use another name here, or declare it without `Constante`.",
                "`{name}` est une constante : on ne peut pas la modifier.\n\
                 Prenez un autre nom ici, ou déclarez-la sans `Constante`."
            )),
            Some(Lock::Item) => Err(problem!(
                Unreadable,
                span,
                "Changing `{name}` changes the list in some courses, and only a copy in others.\n\
                 Loop over the indexes instead: Pour i de 0 à Longueur(t) - 1",
                "Modifier `{name}` modifie la liste dans certains cours, et une copie dans d'autres.\n\
                 Parcourez plutôt les indices : Pour i de 0 à Longueur(t) - 1"
            )),
        }
    }

    /// Adds the statement that gives `target` a value.
    pub(super) fn give(
        &mut self,
        block: &mut Block,
        start: Span,
        target: Target,
        value: Expression,
    ) {
        let Target { slot, indexes, .. } = target;
        if indexes.is_empty() {
            self.scope.bindings[slot].is_assigned = true;
        } else {
            // Changing a cell needs a matrix that is already there.
            self.scope.mark_read(slot);
            self.scope.bindings[slot].has_cells_assigned = true;
        }
        let action = Action::Assign {
            slot,
            indexes,
            value,
        };
        self.push(block, start, action);
    }

    /// Adds the statement that gives `target` a new value, made from the one that it has.
    fn change(&mut self, block: &mut Block, start: Span, target: Target, value: Expression) {
        let binding = &self.scope.bindings[target.slot];
        let was_assigned = binding.is_assigned;
        let slot = target.slot;
        self.give(block, start, target, value);
        self.scope.bindings[slot].is_assigned = was_assigned;
    }

    fn value_of(&mut self, target: &Target) -> Expression {
        self.scope.mark_read(target.slot);
        let form = if target.indexes.is_empty() {
            Form::Variable(target.slot)
        } else {
            Form::Cell(target.slot, target.indexes.clone())
        };
        Expression {
            form,
            span: target.span,
        }
    }

    /// Reads `n = 2`, or `n += 2` or `n++` as the assignment that they are short for.
    pub(super) fn assignment(&mut self, block: &mut Block) -> Fallible<()> {
        let start = self.cursor.span();
        if self.refuse_type_as_matrix() {
            return Ok(());
        }
        let target = self.target()?;
        if self.cursor.eat_becomes() {
            let value = self.expression()?;
            self.give(block, start, target, value);
            return Ok(());
        }
        let update = UPDATES
            .iter()
            .find(|(symbol, _)| self.cursor.eat_symbol(symbol));
        let (operator, amount) = match update {
            Some(&(_, operator)) => (operator, self.expression()?),
            None => self.step_of_one(),
        };
        self.update(block, start, target, (operator, amount));
        Ok(())
    }

    /// Passes `++` or `--`, which are two tokens.
    fn step_of_one(&mut self) -> (Operator, Expression) {
        let operator = if self.cursor.at_symbol("+") {
            Operator::Add
        } else {
            Operator::Subtract
        };
        let one = integer(1, self.cursor.span());
        self.cursor = self.cursor.next().next();
        (operator, one)
    }

    fn update(
        &mut self,
        block: &mut Block,
        start: Span,
        target: Target,
        by: (Operator, Expression),
    ) {
        let (operator, amount) = by;
        let span = self.cursor.since(start);
        let value = arithmetic(operator, self.value_of(&target), amount, span);
        self.change(block, start, target, value);
    }

    /// The lab sheet's example has `Entier[0,0] = 10` for `MATRICE[0,0] = 10`, and students copy it.
    fn refuse_type_as_matrix(&mut self) -> bool {
        let start = self.cursor;
        let mut after = start;
        if eat_scalar(&mut after).is_none() || !after.at_symbol("[") || self.is_variable(start) {
            return false;
        }
        let written = start.word().unwrap_or_default();
        let problem = problem!(
            Unreadable,
            start.span(),
            "`{written}` is the type of the cells. A cell is reached through the name of its matrix.\n\
             The example of the original lab sheet has this slip: it means MATRICE[0,0] = 10.",
            "`{written}` est le type des cases. On atteint une case par le nom de sa matrice.\n\
             L'exemple de l'énoncé d'origine a cette coquille : il faut y lire MATRICE[0,0] = 10."
        );
        let variables = self.outer_scope.bindings.iter().chain(&self.scope.bindings);
        let mut variables = variables.map(|binding| &binding.variable);
        let matrix = variables.rfind(|variable| matches!(variable.declared, Type::Array(_)));
        let flaw = Flaw::new(problem).mended_by(matrix.map(|matrix| matrix.name.as_str()));
        self.give_up_line(flaw, Sort::Line);
        true
    }

    /// Reads an assignment that does not start with `name =`, if one stands here.
    pub(super) fn worded_assignment(&mut self, block: &mut Block) -> Fallible<bool> {
        let start = self.cursor.span();
        if self.cursor.at_round_assignment() {
            self.assignment(block)?;
        } else if self.cursor.at_step() {
            let step = self.step_of_one();
            let target = self.target()?;
            self.update(block, start, target, step);
        } else if self.eat_verb(words::INCREMENT) {
            self.increment(block, start, Operator::Add)?;
        } else if self.eat_verb(words::DECREMENT) {
            self.increment(block, start, Operator::Subtract)?;
        } else if self.eat_verb(words::SET) {
            let target = self.target()?;
            self.skip_to_value();
            let value = self.expression()?;
            self.give(block, start, target, value);
        } else if self.eat_verb(words::PUT) {
            self.put(block, start)?;
        } else if self.eat_verb(words::SWAP) {
            self.swap(block, start)?;
        } else {
            return Ok(self.addition(block)? || self.several_at_once(block)?);
        }
        Ok(true)
    }

    /// Passes what stands between a variable and its value, where a verb has announced both.
    fn skip_to_value(&mut self) {
        let cursor = &mut self.cursor;
        let _ = cursor.eat_becomes() || cursor.eat_symbol(":") || cursor.eat_symbol(",");
        if !cursor.next().at_line_end() {
            cursor.eat(words::TO);
        }
        cursor.eat(words::THE_VALUE);
    }

    pub(super) fn expect(&mut self, spellings: Spellings, what: Text) -> Fallible<()> {
        if self.cursor.eat(spellings) {
            return Ok(());
        }
        Err(self.cursor.expected(what))
    }

    /// Reads the arguments of a verb with `read`, between brackets or not.
    pub(super) fn maybe_bracketed<T>(
        &mut self,
        read: impl FnOnce(&mut Self) -> Fallible<T>,
    ) -> Fallible<T> {
        let opening = self.cursor.span();
        let is_bracketed = self.cursor.eat_symbol("(");
        let result = read(self)?;
        if is_bracketed {
            self.cursor.close_bracket(Bracket::Round, opening)?;
        }
        Ok(result)
    }

    fn increment(&mut self, block: &mut Block, start: Span, operator: Operator) -> Fallible<()> {
        let (target, amount) = self.maybe_bracketed(|parser| {
            let target = parser.target()?;
            if parser.cursor.eat(words::AMOUNT) || parser.cursor.eat_symbol(",") {
                return Ok((target, parser.expression()?));
            }
            Ok((target, integer(1, start)))
        })?;
        self.update(block, start, target, (operator, amount));
        Ok(())
    }

    /// The rest of `Affecter à n la valeur 0`, or of `Affecter 0 à n`.
    fn put(&mut self, block: &mut Block, start: Span) -> Fallible<()> {
        let to = Text("`à` and a variable", "`à` et une variable");
        let (target, value);
        let next = self.cursor.next();
        if next.word().is_some() && !next.at(words::TO) && self.cursor.eat(words::TO) {
            target = self.target()?;
            self.skip_to_value();
            value = self.expression()?;
        } else {
            self.cursor.eat(words::THE_VALUE);
            value = self.expression()?;
            if !self.cursor.eat(words::IN) {
                self.expect(words::TO, to)?;
            }
            target = self.target()?;
        }
        self.give(block, start, target, value);
        Ok(())
    }

    /// Reads `Ajouter 1 à n`, or `t.ajouter(x)`. To a list, it adds an item.
    fn addition(&mut self, block: &mut Block) -> Fallible<bool> {
        let start = self.cursor.span();
        let dot = self.cursor.next();
        let (target, item);
        if dot.at_symbol(".") && dot.next().at(words::ADD) && self.is_variable(self.cursor) {
            target = self.target()?;
            self.cursor = dot.next().next();
            item = self.maybe_bracketed(Self::expression)?;
        } else if self.eat_verb(words::ADD) {
            item = self.expression()?;
            if !self.cursor.eat(words::IN) {
                self.expect(words::TO, Text("`à` and a variable", "`à` et une variable"))?;
            }
            target = self.target()?;
        } else {
            return Ok(false);
        }
        let arguments = vec![self.value_of(&target), item];
        let value = self.built_in(BuiltIn::Added, arguments, self.cursor.since(start));
        self.change(block, start, target, value);
        Ok(true)
    }

    fn swap(&mut self, block: &mut Block, start: Span) -> Fallible<()> {
        let targets = self.maybe_bracketed(|parser| {
            let first = parser.target()?;
            if !parser.cursor.eat_symbol(",") {
                parser.expect(
                    words::WITH,
                    Text("`et` and a variable", "`et` et une variable"),
                )?;
            }
            Ok(vec![first, parser.target()?])
        })?;
        let values = targets.iter().rev().map(|target| self.value_of(target));
        let values = values.collect();
        self.give_all(block, start, targets, values)
    }

    /// Reads `a, b = b, a`.
    fn several_at_once(&mut self, block: &mut Block) -> Fallible<bool> {
        let start = self.cursor.span();
        let after = after_names(self.cursor);
        if !after.is_some_and(|after| after.at_becomes()) {
            return Ok(false);
        }
        let mut targets = vec![self.target()?];
        while self.cursor.eat_symbol(",") {
            targets.push(self.target()?);
        }
        let mut values = Vec::new();
        while values.len() < targets.len() {
            let is_linked = if values.is_empty() {
                self.cursor.eat_becomes()
            } else {
                self.cursor.eat_symbol(",")
            };
            if !is_linked {
                let wanted = Text("a value for each variable", "une valeur par variable");
                return Err(self.cursor.expected(wanted));
            }
            values.push(self.expression()?);
        }
        self.give_all(block, start, targets, values)?;
        Ok(true)
    }

    /// Works out all the values, and only then gives each to its target.
    fn give_all(
        &mut self,
        block: &mut Block,
        start: Span,
        targets: Vec<Target>,
        values: Vec<Expression>,
    ) -> Fallible<()> {
        let mut kept = Vec::new();
        for value in values {
            kept.push(self.keep(block, value)?);
        }
        for (target, value) in targets.into_iter().zip(kept) {
            self.give(block, start, target, value);
        }
        Ok(())
    }

    /// Adds a statement that works out `value` once, and gives what reads it from then on.
    pub(super) fn keep(&mut self, block: &mut Block, value: Expression) -> Fallible<Expression> {
        let span = value.span;
        let target = Target::whole(self.scope.hidden(span)?, span);
        let kept = self.value_of(&target);
        self.give(block, span, target, value);
        Ok(kept)
    }
}

impl Target {
    pub fn whole(slot: Slot, span: Span) -> Self {
        Self {
            slot,
            indexes: Vec::new(),
            span,
        }
    }
}
