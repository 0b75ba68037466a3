//! Operators, with a function for each level. From the loosest to the tightest: `OU`, `ET`, `NON`,
//! `=`, `<`, `&`, `+`, `*`, a sign, `^`.

use text::Text;

use super::Parser;
use super::cursor::Cursor;
use super::end_words::at_reserved_end;
use super::forms::{arithmetic, integer};
use super::opening::{Construct, Opening};
use super::relations::{eat_equality, eat_ordering};
use super::switch::at_label;
use crate::BuiltIn;
use crate::error::{Fallible, Span};
use crate::tree::{Expression, Form, Operator, Relation};
use crate::words;

/// Reads an expression whose operators are all at least so tight.
type Level<'a> = fn(&mut Parser<'a>) -> Fallible<Expression>;
/// Passes one of the operators of a level, and tells which.
type EatOperator<T> = fn(&mut Cursor) -> Option<T>;

impl<'a> Parser<'a> {
    pub(super) fn expression(&mut self) -> Fallible<Expression> {
        let first = self.chain(eat_or, Self::conjunction, |(), operands| Form::Or(operands))?;
        if self.cursor.next().at_line_end() || !self.cursor.eat_symbol("?") {
            return Ok(first);
        }
        // C#'s `condition ? one : other`.
        let one = self.nested(Self::expression)?;
        if !self.cursor.eat_symbol(":") {
            return Err(self.cursor.expected(Text("`:`", "`:`")));
        }
        let other = self.nested(Self::expression)?;
        let span = self.cursor.since(first.span);
        Ok(self.built_in(BuiltIn::Choice, vec![first, one, other], span))
    }

    pub(super) fn conjunction(&mut self) -> Fallible<Expression> {
        self.chain(eat_and, Self::negation, |(), operands| Form::And(operands))
    }

    fn negation(&mut self) -> Fallible<Expression> {
        let start = self.cursor.span();
        if eat_not(&mut self.cursor) {
            return self.negated(start, Self::negation);
        }
        self.equality()
    }

    fn equality(&mut self) -> Fallible<Expression> {
        let first = self.ordering()?;
        match self.eat_parity() {
            Some(remainder) => {
                let span = self.cursor.since(first.span);
                let halved = arithmetic(Operator::Remainder, first, integer(2, span), span);
                let rest = vec![(Relation::Equal, integer(remainder, span))];
                let form = Form::Comparison(Box::new(halved), rest);
                Ok(Expression { form, span })
            }
            None => self.comparison(first, eat_equality, Self::ordering),
        }
    }

    /// Passes `est pair` or `est impair`, and gives the remainder that it stands for.
    fn eat_parity(&mut self) -> Option<i64> {
        let mut after = self.cursor;
        if !after.eat(words::IS) || self.is_variable(after) {
            return None;
        }
        let remainder = [words::EVEN, words::ODD]
            .iter()
            .position(|word| after.eat(word))?;
        self.cursor = after;
        Some(remainder as i64)
    }

    fn ordering(&mut self) -> Fallible<Expression> {
        let first = self.joined()?;
        self.comparison(first, eat_ordering, Self::joined)
    }

    pub(super) fn joined(&mut self) -> Fallible<Expression> {
        self.chain(eat_join, Self::sum, Form::Arithmetic)
    }

    fn sum(&mut self) -> Fallible<Expression> {
        self.chain(eat_sign, Self::product, Form::Arithmetic)
    }

    fn product(&mut self) -> Fallible<Expression> {
        self.chain(eat_product, Self::signed, Form::Arithmetic)
    }

    fn signed(&mut self) -> Fallible<Expression> {
        let start = self.cursor.span();
        // After a tighter operator, as in `a = NON b`, `NON` binds like a sign.
        if eat_not(&mut self.cursor) {
            return self.negated(start, Self::signed);
        }
        let Some(sign) = self.operator(eat_sign) else {
            return self.power();
        };
        let operand = self.nested(Self::signed)?;
        let form = match operand.form {
            Form::Integer(number) if sign == Operator::Subtract => Form::Integer(-number),
            _ => Form::Arithmetic(sign, Box::new([integer(0, start), operand])),
        };
        Ok(self.expression_since(start, form))
    }

    fn power(&mut self) -> Fallible<Expression> {
        let base = self.operand()?;
        if !self.cursor.eat_symbol("^") {
            return Ok(base);
        }
        let exponent = self.nested(Self::signed)?;
        let span = self.cursor.since(base.span);
        Ok(self.built_in(BuiltIn::Power, vec![base, exponent], span))
    }

    /// What follows the `NON` at `start`.
    fn negated(&mut self, start: Span, level: Level<'a>) -> Fallible<Expression> {
        let operand = self.nested(level)?;
        Ok(self.expression_since(start, Form::Not(Box::new(operand))))
    }

    /// An expression that goes from `start` to the last token that was passed.
    pub(super) fn expression_since(&self, start: Span, form: Form) -> Expression {
        Expression {
            form,
            span: self.cursor.since(start),
        }
    }

    pub(super) fn nested(&mut self, level: Level<'a>) -> Fallible<Expression> {
        self.descend()?;
        let expression = level(self)?;
        self.nesting -= 1;
        Ok(expression)
    }

    /// Passes an operator. A line may break before or after it.
    fn operator<T>(&mut self, eat: EatOperator<T>) -> Option<T> {
        let next = self.cursor.after_line_ends();
        let mut ahead = next;
        let operator = eat(&mut ahead)?;
        if self.cursor.at_line_end() && self.starts_afresh(next) {
            return None;
        }
        self.cursor = ahead;

        // Where the next line is plainly a statement, the operand was forgotten.
        ahead.skip_line_ends();
        let is_indented = ahead.token().indent > self.cursor.token().indent;
        let is_statement = ahead.at_assignment() || at_reserved_end(ahead);
        if is_indented || !is_statement {
            self.cursor = ahead;
        }
        Some(operator)
    }

    /// Whether a line that starts like an operator is something else: a statement, a case such as
    /// `-1 :`, or an item in a list of declarations.
    fn starts_afresh(&self, line: Cursor) -> bool {
        let is_switch = |opening: &Opening| opening.construct == Construct::Switch;
        line.at_assignment()
            || line.at_step()
            || self.in_section()
            || (self.open.iter().any(is_switch) && at_label(line))
    }

    /// Operands joined from the left. Each operator makes the tree one level deeper.
    fn chain<T>(
        &mut self,
        eat: EatOperator<T>,
        operand: Level<'a>,
        join: fn(T, Box<[Expression; 2]>) -> Form,
    ) -> Fallible<Expression> {
        let start = self.cursor.span();
        let nesting = self.nesting;
        let deepest_before = self.deepest;
        // From here on, `deepest` measures this chain alone.
        self.deepest = nesting;
        let mut left = operand(self)?;
        while let Some(operator) = self.operator(eat) {
            // All that was read so far goes under the new operator, and so does the next operand.
            self.nesting = self.deepest;
            self.descend()?;
            self.nesting = nesting + 1;
            let right = operand(self)?;
            left = self.expression_since(start, join(operator, Box::new([left, right])));
        }
        self.nesting = nesting;
        self.deepest = self.deepest.max(deepest_before);
        Ok(left)
    }

    fn comparison(
        &mut self,
        first: Expression,
        eat: EatOperator<Relation>,
        operand: Level<'a>,
    ) -> Fallible<Expression> {
        let mut rest = Vec::new();
        while let Some(relation) = self.operator(eat) {
            rest.push((relation, operand(self)?));
        }
        if rest.is_empty() {
            return Ok(first);
        }
        Ok(self.expression_since(first.span, Form::Comparison(Box::new(first), rest)))
    }
}

fn eat_or(cursor: &mut Cursor) -> Option<()> {
    if cursor.eat_symbol("||") || cursor.eat(&["ou sinon", "or else"]) || cursor.eat(words::OR) {
        Some(())
    } else {
        None
    }
}

fn eat_and(cursor: &mut Cursor) -> Option<()> {
    if cursor.eat_symbol("&&") || cursor.eat(&["et puis", "and then"]) || cursor.eat(words::AND) {
        Some(())
    } else {
        None
    }
}

fn eat_not(cursor: &mut Cursor) -> bool {
    cursor.eat_symbol("!") || cursor.eat(words::NOT)
}

fn eat_join(cursor: &mut Cursor) -> Option<Operator> {
    if cursor.eat_symbol("&") {
        Some(Operator::Join)
    } else {
        None
    }
}

fn eat_sign(cursor: &mut Cursor) -> Option<Operator> {
    if cursor.eat_symbol("+") {
        Some(Operator::Add)
    } else if cursor.eat_symbol("-") {
        Some(Operator::Subtract)
    } else {
        None
    }
}

fn eat_product(cursor: &mut Cursor) -> Option<Operator> {
    if cursor.eat_symbol("*") {
        Some(Operator::Multiply)
    } else if cursor.eat_symbol("/") {
        Some(Operator::Divide)
    } else if cursor.eat_symbol("%") || cursor.eat(words::MOD) {
        Some(Operator::Remainder)
    } else if cursor.eat(words::DIV) {
        Some(Operator::Quotient)
    } else {
        None
    }
}
