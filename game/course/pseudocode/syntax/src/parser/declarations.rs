//! Variables and parameters, with the type before the name, after it, or nowhere.

use text::closest;

use super::cursor::{Bracket, Cursor};
use super::end_words::at_reserved_end;
use super::named_sizes::named_sizes;
use super::scope::Lock;
use super::type_words::{
    after_names, at_known_type, at_of_type, at_type_then_name, at_type_word, eat_of_type,
};
use super::types::{Size, Sizes, WrittenType, element_of};
use super::{Constant, Parser, scope};
use crate::error::{Fallible, Span, problem};
use crate::lexer::Kind;
use crate::tree::{Action, Block, Expression, Form, Statement, Type};
use crate::words;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Declaring {
    Variables,
    Constants,
}

struct Declared<'a> {
    name: &'a str,
    span: Span,
    /// Its type, or `None` until one comes, which may be after the next names.
    written: Option<WrittenType>,
    has_type_after: bool,
    /// The `[…]` after the name.
    sizes: Option<Vec<Size>>,
    value: Option<Expression>,
}

impl Declared<'_> {
    /// The variable's type. Brackets after its name make it an array of the written type.
    fn kind(&self) -> Type {
        let written = self
            .written
            .as_ref()
            .map_or(Type::Any, |written| written.kind);
        match self.sizes {
            Some(_) => Type::Array(element_of(written)),
            None => written,
        }
    }

    /// Whether it takes a type that comes later, as `m` does in `Tableau m[2], n[2] en Entier`.
    fn awaits_type(&self) -> bool {
        let is_vague = |written: &WrittenType| written.kind == Type::Array(None);
        !self.has_type_after && self.written.as_ref().is_none_or(is_vague)
    }

    /// Its sizes, from after its name or else from its type.
    fn all_sizes(&self) -> &[Size] {
        match (&self.sizes, &self.written) {
            (Some(sizes), _) if !sizes.is_empty() => sizes,
            (_, Some(written)) => &written.sizes,
            _ => &[],
        }
    }
}

impl<'a> Parser<'a> {
    /// Whether a declaration stands here, with no heading to say so. A type that is not known could as
    /// well be prose, so it counts only around a new name that the file goes on to use.
    pub(super) fn at_declaration(&self) -> bool {
        let start = self.cursor;
        let is_new = |name: Cursor| self.survey.comes_again(name) && !self.is_variable(name);
        let Some(mut after) = after_names(start) else {
            return false;
        };
        let has_sign = eat_of_type(&mut after) && !after.at_line_end();
        let has_known_type = at_known_type(after) || self.is_type_name(after);
        if at_type_then_name(start) || has_known_type {
            return true;
        }
        if has_sign {
            return after.word().is_some() && (is_new(start) || self.name_after_colon().is_some());
        }
        let name = last_word(start);
        let is_two_words = name.place() == start.next().after_brackets().place();
        let is_misspelt = || {
            let first = start.word().unwrap_or_default();
            closest(first, words::SUGGESTED.iter().copied()).is_some()
        };
        let is_heading = start.next_line().indent() > start.indent();
        let is_type = self.is_type_name(start) || !(self.is_variable(start) || is_misspelt());
        is_two_words && is_type && !is_heading && (is_new(name) || self.is_type_name(start))
    }

    /// Reads the variables of one line. It always gives `true`, for a caller that tries many readings.
    pub(super) fn declarations(&mut self, block: &mut Block, what: Declaring) -> Fallible<bool> {
        for variable in self.variable_list()? {
            let span = variable.span;
            let slot = self.scope.declare(variable.name, variable.kind(), span)?;
            let is_constant = what == Declaring::Constants && variable.value.is_some();
            if is_constant && self.open.is_empty() {
                self.share_constant(&variable);
            }
            let sizes = variable.all_sizes().to_vec();
            let kind = variable.kind();
            let value = match variable.value {
                Some(value) => Some(self.with_first_indexes(value, &sizes)),
                None if sizes.is_empty() => None,
                None => Some(self.new_array(kind, &sizes, span)),
            };
            let binding = &mut self.scope.bindings[slot];
            binding.is_assigned |= value.is_some();
            binding.lock = is_constant.then_some(Lock::Constant);
            let action = match value {
                Some(value) => Action::Assign {
                    slot,
                    indexes: Vec::new(),
                    value,
                },
                None => Action::Forget(slot),
            };
            block.push(Statement { action, span });
        }
        if !self.cursor.at(words::BEGIN) {
            self.end_of_statement()?;
        }
        Ok(true)
    }

    /// Writes a constant into the functions that follow, if its value is a literal.
    fn share_constant(&mut self, constant: &Declared) {
        let Some(value) = &constant.value else {
            return;
        };
        let is_literal = matches!(
            value.form,
            Form::Integer(_) | Form::Real(_) | Form::Boolean(_) | Form::Text(_)
        );
        self.constants
            .retain(|earlier| earlier.name != constant.name);
        if is_literal && !self.lab.may_give(constant.name) {
            self.constants.push(Constant {
                name: constant.name.to_owned(),
                literal: value.form.clone(),
            });
        }
    }

    /// Reads the variables of one declaration, which share a type: `Entier i, j` or `i, j :
    /// entiers`.
    fn variable_list(&mut self) -> Fallible<Vec<Declared<'a>>> {
        let mut variables: Vec<Declared> = Vec::new();
        let mut leading = None;
        loop {
            scope::within_limit(variables.len(), self.cursor.span())?;
            // `(MAX : entier) ← 100`.
            let is_bracketed =
                self.cursor.after_group("(", ")").at_becomes() && self.cursor.eat_symbol("(");
            let mut variable = self.typed_name(&mut leading, Sizes::Read)?;
            if is_bracketed {
                self.cursor.eat_symbol(")");
            }
            let has_type_after = variable.has_type_after;
            if has_type_after {
                let earlier = variables.iter_mut().rev();
                for earlier in earlier.take_while(|earlier| earlier.awaits_type()) {
                    earlier.written = variable.written.clone();
                }
            }
            if self.cursor.eat_becomes() {
                variable.value = Some(self.expression()?);
            }
            let has_value = variable.value.is_some();
            variables.push(variable);
            if !self.list_goes_on() {
                return Ok(variables);
            }
            // `n : entier, le nombre de voisins`.
            let has_no_type = !self.cursor.rest().any(at_of_type) && !at_known_type(self.cursor);
            if has_type_after && !has_value && has_no_type && self.cursor.next().word().is_some() {
                self.cursor.skip_line();
                return Ok(variables);
            }
        }
    }

    /// Reads and declares the parameters in a header's brackets.
    pub(super) fn parameters(&mut self) -> Fallible<()> {
        let opening = self.cursor.span();
        self.cursor.advance();
        if self.cursor.next().at_symbol(")") {
            self.cursor.eat(words::NO_RESULT);
        }
        if !self.cursor.at_symbol(")") {
            self.parameter_list()?;
        }
        self.cursor.close_bracket(Bracket::Round, opening)
    }

    /// Reads and declares parameters. They share no type: in `f(grille, x, y : entier)` it is not meant
    /// for all.
    pub(super) fn parameter_list(&mut self) -> Fallible<()> {
        // In `var a, b : entier`, both are given back.
        let mut is_output = false;
        loop {
            let start = self.cursor;
            let parameter = self.typed_name(&mut None, Sizes::Ignored)?;
            let name = parameter.name;
            let count = self.scope.len();
            let slot = self.scope.declare(name, parameter.kind(), parameter.span)?;
            if slot != count {
                return Err(problem!(
                    Unreadable,
                    parameter.span,
                    "Two parameters are named `{name}`.\nRename one.",
                    "Deux paramètres s'appellent `{name}`.\nRenommez-en un."
                ));
            }
            is_output |= says_output(start, self.cursor, parameter.span);
            let sizes = named_sizes(start, self.cursor, slot);
            let function = self.in_hand();
            function.named_sizes.extend(sizes);
            function.parameters = count + 1;
            if is_output && !matches!(parameter.kind(), Type::Array(_)) {
                function.outputs.push(slot);
            }
            is_output &= parameter.written.is_none();
            if !self.list_goes_on() {
                return Ok(());
            }
        }
    }

    fn list_goes_on(&mut self) -> bool {
        let is_next_name = self.cursor.word().is_some() && self.cursor.next().at_symbol(":");
        let has_link = self.cursor.eat_symbol(",") | self.cursor.eat(words::AND);
        (has_link || is_next_name) && !at_reserved_end(self.cursor) && !self.cursor.at_symbol(")")
    }

    /// Reads a name with its type on either side. `leading` is the type that stood before an earlier name.
    fn typed_name(
        &mut self,
        leading: &mut Option<WrittenType>,
        how: Sizes,
    ) -> Fallible<Declared<'a>> {
        self.skip_passing_mode();
        let is_parameter = how == Sizes::Ignored;
        let after_colon = self.name_after_colon().filter(|_| {
            !is_parameter
                || !self.cursor.at_any(&[words::ARRAY, words::TEXT])
                || self.has_many_words()
        });
        if let Some(name) = after_colon.or_else(|| self.name_after_type()) {
            *leading = Some(self.written_type(Some(name), how)?);
            self.cursor = name;
        }
        let (name, span) = self.cursor.name()?;
        let is_array = leading.as_ref().map(|written| written.kind) == Some(Type::Array(None));
        let has_sizes = self.cursor.at_symbol("[")
            || is_array
            || (at_of_type(self.cursor.after_any_brackets())
                && self.cursor.previous().touches_next());
        let mut declared = Declared {
            name,
            span,
            written: leading.clone(),
            has_type_after: false,
            sizes: if has_sizes { self.sizes(how)? } else { None },
            value: None,
        };
        if self.cursor.at_symbol("(") {
            self.cursor = self.cursor.after_any_brackets();
        }
        let has_sign = eat_of_type(&mut self.cursor);
        if has_sign || !ends_run(self.cursor) {
            let mut written = self.written_type(None, how)?;
            // `Tableau[5] t : entier`.
            if let Some(before) = declared.written.take().filter(|_| is_array) {
                written.kind = Type::Array(element_of(written.kind));
                written.sizes.splice(..0, before.sizes);
            }
            declared.written = Some(written);
            declared.has_type_after = true;
        }
        Ok(declared)
    }

    fn has_many_words(&self) -> bool {
        !self.cursor.next().at_symbol(":")
    }

    /// Where the name is in `entier : n`, as opposed to `texte : message`.
    fn name_after_colon(&self) -> Option<Cursor<'a>> {
        let start = self.cursor;
        let last = last_word(start);
        let mut name = last.next().after_brackets();
        let is_a_variable = last.place() == start.place()
            && start.at_any(&[words::ARRAY, words::TEXT])
            && self.survey.is_a_variable_somewhere(start.folded());
        let is_all_type = at_type_word(start) && at_type_word(last) && !is_a_variable;
        let has_name = name.eat_symbol(":") && name.word().is_some();
        // Several words for a type cannot be a name, so what follows them is one, even `tableau`.
        let is_type =
            last.place() == start.place() && (at_known_type(name) || self.is_type_name(name));
        (is_all_type && has_name && !is_type).then_some(name)
    }

    /// Where the name is, if words for a type come before it.
    fn name_after_type(&self) -> Option<Cursor<'a>> {
        let first = self.cursor;
        let last = last_word(first);
        if last.place() == first.place() {
            return None;
        }
        if at_type_word(first) || self.is_type_name(first) {
            return Some(last);
        }
        if at_of_type(last.next().after_any_brackets()) {
            return Some(last);
        }
        if at_type_word(last) || self.is_type_name(last) {
            return None;
        }
        // Neither is a known type, so the name is the one that the lines below use.
        let below = first.next_line();
        let likeness = |word: Cursor| {
            let used = self.survey.next_mention(word.folded(), below).is_some();
            (self.survey.is_a_variable_somewhere(word.folded()), used)
        };
        let is_tie_won = !at_known_type(first.next());
        let is_last =
            likeness(last) > likeness(first) || (likeness(last) == likeness(first) && is_tie_won);
        is_last.then_some(last)
    }

    /// Passes `E`, `E/S`, `(S)`, `@` or `ref`, unless that word is itself the name being declared.
    fn skip_passing_mode(&mut self) {
        let modes = [words::INPUT_MODE, words::OUTPUT_MODE];
        loop {
            let start = self.cursor;
            let mut after = start.next();
            if start.at_symbol("(") || start.at_symbol("[") {
                after = start.after_any_brackets();
            } else if start.at_any(&modes) || (start.at(words::BY) && after.at_any(&modes)) {
                // `entrée : n : entier`.
                if after.at_symbol(":") && start.folded().len() > 1 && has_own_type(after.next()) {
                    after.advance();
                }
                let is_linked = after.eat_symbol("/") || after.eat_symbol("-");
                // `s chaîne` is a name and its type.
                let is_lone_type = at_type_word(after) && ends_run(after.next().after_brackets());
                let is_name = is_lone_type && !start.at(words::VARIABLES) && !is_linked;
                if is_name || (ends_run(after) && !after.at_symbol("@")) {
                    return;
                }
            } else if !matches!(start.kind(), Kind::Symbol("@" | "&" | "*" | "→" | "←")) {
                return;
            }
            self.cursor = after;
        }
    }
}

/// Whether names and then a type stand here, or a type and then a name.
fn has_own_type(cursor: Cursor) -> bool {
    after_names(cursor).is_some_and(at_of_type) || at_type_then_name(cursor)
}

/// Whether a run of words, which is a name and perhaps its type, ends here.
fn ends_run(cursor: Cursor) -> bool {
    let has_word_after = cursor.next().word().is_some();
    cursor.word().is_none()
        || at_reserved_end(cursor)
        || cursor.at_becomes()
        || (has_word_after && (at_of_type(cursor) || cursor.at(words::AND)))
}

/// The last word of the run that starts here. Brackets and numbers may stand between its words.
fn last_word(start: Cursor) -> Cursor {
    let mut last = start;
    loop {
        let mut next = last.next().after_any_brackets();
        while matches!(next.kind(), Kind::Integer(_) | Kind::Symbol("@" | "&")) {
            next.advance();
        }
        if last.word().is_none() || ends_run(next) {
            return last;
        }
        last = next;
    }
}

/// Whether a parameter, which goes from `start` to `end`, is marked as one that the caller gets back.
fn says_output(start: Cursor, end: Cursor, name: Span) -> bool {
    let mut cursor = start;
    while cursor.place() < end.place() {
        let is_mark =
            cursor.at(words::OUTPUT_MODE) || cursor.at_symbol("@") || cursor.at_symbol("&");
        if is_mark && cursor.span() != name {
            return true;
        }
        let skips_sizes = cursor.word().is_some();
        cursor.advance();
        if skips_sizes {
            cursor = cursor.after_brackets();
        }
    }
    false
}
