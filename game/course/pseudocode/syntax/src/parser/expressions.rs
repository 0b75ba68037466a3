//! Operators, with a function for each level. From the loosest to the tightest: `OU`, `ET`, `NON`,
//! `=`, `<`, `&`, `+`, `*`, a sign.

use super::Parser;
use super::cursor::Cursor;
use super::end_words::ends_statement;
use crate::error::{Fallible, Span};
use crate::tree::{Expression, Form, Operator, Relation};
use crate::words;

/// Reads an expression whose operators are all at least so tight.
type Level<'a> = fn(&mut Parser<'a>) -> Fallible<Expression>;
/// Passes one of the operators of a level, and tells which.
type EatOperator<T> = fn(&mut Cursor) -> Option<T>;

impl<'a> Parser<'a> {
    pub(super) fn expression(&mut self) -> Fallible<Expression> {
        self.chain(eat_or, Self::conjunction, |(), operands| Form::Or(operands))
    }

    fn conjunction(&mut self) -> Fallible<Expression> {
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
        self.comparison(eat_equality, Self::ordering)
    }

    fn ordering(&mut self) -> Fallible<Expression> {
        self.comparison(eat_ordering, Self::joined)
    }

    fn joined(&mut self) -> Fallible<Expression> {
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
            return self.operand();
        };
        let operand = self.nested(Self::signed)?;
        let form = match operand.form {
            Form::Integer(number) if sign == Operator::Subtract => Form::Integer(-number),
            _ => {
                let zero = Expression {
                    form: Form::Integer(0),
                    span: start,
                };
                Form::Arithmetic(sign, Box::new([zero, operand]))
            }
        };
        Ok(self.expression_since(start, form))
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
        let mut ahead = self.cursor;
        ahead.skip_line_ends();
        if self.cursor.at_line_end() && ahead.at_assignment() {
            return None;
        }
        let operator = eat(&mut ahead)?;
        self.cursor = ahead;

        // Where the next line is plainly a statement, the operand was forgotten.
        ahead.skip_line_ends();
        let is_indented = ahead.token().indent > self.cursor.token().indent;
        let is_statement = ahead.at_assignment() || ends_statement(ahead);
        if is_indented || !is_statement {
            self.cursor = ahead;
        }
        Some(operator)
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
        eat: EatOperator<Relation>,
        operand: Level<'a>,
    ) -> Fallible<Expression> {
        let first = operand(self)?;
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
    if cursor.eat_symbol("||") || cursor.eat(words::OR) {
        Some(())
    } else {
        None
    }
}

fn eat_and(cursor: &mut Cursor) -> Option<()> {
    if cursor.eat_symbol("&&") || cursor.eat(words::AND) {
        Some(())
    } else {
        None
    }
}

fn eat_not(cursor: &mut Cursor) -> bool {
    cursor.eat_symbol("!") || cursor.eat(words::NOT)
}

fn eat_equality(cursor: &mut Cursor) -> Option<Relation> {
    if cursor.eat_symbol("=") || cursor.eat_symbol("==") || cursor.eat(words::IS) {
        Some(Relation::Equal)
    } else if cursor.eat_symbol("!=") {
        Some(Relation::Different)
    } else {
        None
    }
}

fn eat_ordering(cursor: &mut Cursor) -> Option<Relation> {
    if cursor.eat_symbol("<") {
        Some(Relation::Less)
    } else if cursor.eat_symbol("<=") {
        Some(Relation::LessOrEqual)
    } else if cursor.eat_symbol(">") {
        Some(Relation::Greater)
    } else if cursor.eat_symbol(">=") {
        Some(Relation::GreaterOrEqual)
    } else {
        None
    }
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
