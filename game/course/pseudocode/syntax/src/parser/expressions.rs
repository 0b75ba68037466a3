//! From the loosest to the tightest: `OU`, `ET`, `NON`, `=`, `<`, `&`, `+`, `*`, a sign.

use text::Text;

use super::blocks::ends_statement;
use super::declarations::eat_scalar;
use super::{CallSite, Parser};
use crate::error::{Fallible, problem};
use crate::lexer::Kind;
use crate::program::same_name;
use crate::tree::{Call, Expression, Form, Operator, Relation};
use crate::words::{self, Spellings};

type Level<'a> = fn(&mut Parser<'a>) -> Fallible<Expression>;
/// An operator's symbols and words, and what it means.
type Operators<T> = &'static [(&'static str, Spellings, T)];

const EQUALITIES: Operators<Relation> =
    &[("=", &[], Relation::Equal), ("==", words::IS, Relation::Equal), ("!=", &[], Relation::Different)];
const ORDERINGS: Operators<Relation> = &[
    ("<", &[], Relation::Less),
    ("<=", &[], Relation::LessOrEqual),
    (">", &[], Relation::Greater),
    (">=", &[], Relation::GreaterOrEqual),
];
const SUMS: Operators<Operator> = &[("+", &[], Operator::Add), ("-", &[], Operator::Subtract)];
const PRODUCTS: Operators<Operator> = &[
    ("*", &[], Operator::Multiply),
    ("/", &[], Operator::Divide),
    ("%", words::MOD, Operator::Remainder),
    ("", words::DIV, Operator::Quotient),
];

impl<'a> Parser<'a> {
    pub(super) fn expression(&mut self) -> Fallible<Expression> {
        self.chain(&[("||", words::OR, ())], Self::conjunction, |(), operands| Form::Or(operands))
    }

    fn conjunction(&mut self) -> Fallible<Expression> {
        self.chain(&[("&&", words::AND, ())], Self::negation, |(), operands| Form::And(operands))
    }

    fn negation(&mut self) -> Fallible<Expression> {
        self.prefixed(Self::negation, |parser| {
            parser.comparison(EQUALITIES, |parser| parser.comparison(ORDERINGS, Self::joined))
        })
    }

    fn joined(&mut self) -> Fallible<Expression> {
        self.chain(
            &[("&", &[], Operator::Join)],
            |parser| parser.chain(SUMS, Self::product, Form::Arithmetic),
            Form::Arithmetic,
        )
    }

    fn product(&mut self) -> Fallible<Expression> {
        self.chain(PRODUCTS, Self::signed, Form::Arithmetic)
    }

    /// `NON` and its operand, or else `plain`.
    fn prefixed(&mut self, operand: Level<'a>, plain: Level<'a>) -> Fallible<Expression> {
        let span = self.cursor.span();
        if !(self.cursor.eat_symbol("!") || self.cursor.eat(words::NOT)) {
            return plain(self);
        }
        let form = Form::Not(Box::new(self.nested(operand)?));
        Ok(Expression { form, span: self.cursor.since(span) })
    }

    fn signed(&mut self) -> Fallible<Expression> {
        let span = self.cursor.span();
        let Some(sign) = self.operator(SUMS) else { return self.prefixed(Self::signed, Self::operand) };
        let form = match self.nested(Self::signed)? {
            Expression { form: Form::Integer(number), .. } if sign == Operator::Subtract => Form::Integer(-number),
            operand => Form::Arithmetic(sign, Box::new([Expression { form: Form::Integer(0), span }, operand])),
        };
        Ok(Expression { form, span: self.cursor.since(span) })
    }

    fn nested(&mut self, level: Level<'a>) -> Fallible<Expression> {
        self.descend()?;
        let expression = level(self)?;
        self.nesting -= 1;
        Ok(expression)
    }

    /// Passes one of `operators`. A line may break before or after it.
    fn operator<T: Copy>(&mut self, operators: Operators<T>) -> Option<T> {
        let mut ahead = self.cursor;
        if ahead.skip_line_ends() != self.cursor.kind() && ahead.at_assignment() {
            return None;
        }
        let &(_, _, meaning) =
            operators.iter().find(|(symbol, spellings, _)| ahead.eat_symbol(symbol) || ahead.eat(spellings))?;
        self.cursor = ahead;
        // Where the next line is plainly a statement, the operand was forgotten.
        let indent = ahead.token().indent;
        ahead.skip_line_ends();
        if ahead.token().indent > indent || !(ahead.at_assignment() || ends_statement(ahead)) {
            self.cursor = ahead;
        }
        Some(meaning)
    }

    /// Operands joined from the left. Each operator makes the tree one level deeper.
    fn chain<T: Copy>(
        &mut self,
        operators: Operators<T>,
        operand: Level<'a>,
        join: fn(T, Box<[Expression; 2]>) -> Form,
    ) -> Fallible<Expression> {
        let (nesting, span) = (self.nesting, self.cursor.span());
        let deepest_before = std::mem::replace(&mut self.deepest, nesting);
        let mut left = operand(self)?;
        while let Some(operator) = self.operator(operators) {
            self.nesting = self.deepest;
            self.descend()?;
            self.nesting = nesting + 1;
            let operands = Box::new([left, operand(self)?]);
            left = Expression { form: join(operator, operands), span: self.cursor.since(span) };
        }
        (self.nesting, self.deepest) = (nesting, self.deepest.max(deepest_before));
        Ok(left)
    }

    fn comparison(&mut self, relations: Operators<Relation>, operand: Level<'a>) -> Fallible<Expression> {
        let first = operand(self)?;
        let mut rest = Vec::new();
        while let Some(relation) = self.operator(relations) {
            rest.push((relation, operand(self)?));
        }
        let span = self.cursor.since(first.span);
        Ok(if rest.is_empty() { first } else { Expression { form: Form::Comparison(Box::new(first), rest), span } })
    }

    fn operand(&mut self) -> Fallible<Expression> {
        let span = self.cursor.span();
        let literal = match self.cursor.kind() {
            Kind::Integer(number) => Some(Form::Integer(*number)),
            Kind::Real(number) => Some(Form::Real(*number)),
            Kind::Text(text) => Some(Form::Text(text.as_str().into())),
            _ if self.cursor.at(words::TRUE) => Some(Form::Boolean(true)),
            _ if self.cursor.at(words::FALSE) => Some(Form::Boolean(false)),
            _ => None,
        };
        let form = if let Some(literal) = literal {
            self.cursor.advance();
            literal
        } else if self.cursor.eat_symbol("(") {
            let inner = self.nested(Self::expression)?;
            self.cursor.close_bracket(")", span)?;
            inner.form
        } else if self.cursor.at_symbol("[") || self.cursor.at_symbol("{") {
            Form::List(self.list(if self.cursor.at_symbol("[") { "]" } else { "}" })?)
        } else {
            self.named()?
        };
        Ok(Expression { form, span: self.cursor.since(span) })
    }

    /// A variable, a cell, a call or a new matrix.
    fn named(&mut self) -> Fallible<Form> {
        let reserved = [words::THEN, words::AND, words::OR, words::IF, words::FOR, words::RETURN];
        let name = self
            .cursor
            .word()
            .filter(|_| !ends_statement(self.cursor) && !reserved.iter().any(|word| self.cursor.at(word)));
        let what = if self.cursor.at_symbol("*") {
            Text("a value (a star to display is written \"*\")", "une valeur (une étoile à afficher s'écrit \"*\")")
        } else {
            Text("a value", "une valeur")
        };
        let name = name.ok_or_else(|| self.cursor.expected(what))?;
        let (span, is_known) = (self.cursor.span(), self.scope.find(name).is_some());

        let mut ahead = self.cursor;
        let is_new = ahead.eat(words::NEW);
        if ahead.eat(words::ARRAY) {
            ahead.eat(words::OF);
        }
        if let Some(scalar) = eat_scalar(&mut ahead).filter(|_| ahead.at_symbol("[") && (is_new || !is_known)) {
            self.cursor = ahead;
            return Ok(Form::NewArray(scalar, self.indexes()?));
        }
        if self.cursor.next().at_symbol("(") {
            return self.call().map(Form::Call);
        }
        self.cursor.advance();
        if let Some((_, literal)) = self.constants.iter().find(|(constant, _)| !is_known && same_name(constant, name)) {
            return Ok(literal.clone());
        }
        let slot = self.scope.read(name, span)?;
        let indexes = self.indexes()?;
        Ok(if indexes.is_empty() { Form::Variable(slot) } else { Form::Cell(slot, indexes) })
    }

    pub(super) fn call(&mut self) -> Fallible<Call> {
        let (name, span) = self.cursor.name()?;
        let arguments = self.list(")")?;
        let names_a_variable = self.scope.find(name).is_some();
        self.calls.push(CallSite { name: name.to_owned(), span, arguments: arguments.len(), names_a_variable });
        Ok(Call { site: self.calls.len() - 1, arguments })
    }

    /// The indexes in `[y, x]` or `[y][x]`, if any.
    pub(super) fn indexes(&mut self) -> Fallible<Vec<Expression>> {
        let mut indexes = Vec::new();
        while self.cursor.at_symbol("[") {
            if self.cursor.next().at_symbol("]") || self.cursor.next().at_symbol(",") {
                return Err(self
                    .cursor
                    .next()
                    .expected(Text("a number, as in `[3, 4]`", "un nombre, comme dans `[3, 4]`")));
            }
            indexes.extend(self.list("]")?);
        }
        Ok(indexes)
    }

    /// In `tableau[0..n - 1]`, what follows the dots.
    fn size_of_range(&mut self, first: Expression) -> Fallible<Expression> {
        if !matches!(first.form, Form::Integer(0)) {
            return Err(problem!(
                Unreadable,
                first.span,
                "Indexes start at 0 in this lab.\nWrite for example: tableau[0..n - 1]",
                "Dans ce TP, les indices partent de 0.\nÉcrivez par exemple : tableau[0..n - 1]"
            ));
        }
        let operands = [self.nested(Self::expression)?, Expression { form: Form::Integer(1), span: first.span }];
        Ok(Expression {
            form: Form::Arithmetic(Operator::Add, Box::new(operands)),
            span: self.cursor.since(first.span),
        })
    }

    /// Values between the bracket that stands here and `closing`.
    pub(super) fn list(&mut self, closing: &'static str) -> Fallible<Vec<Expression>> {
        let opening = self.cursor.span();
        self.cursor.advance();
        let mut values = Vec::new();
        while !self.cursor.at_symbol(closing) && (values.is_empty() || self.cursor.eat_symbol(",")) {
            let value = self.nested(Self::expression)?;
            values.push(if closing == "]" && self.cursor.eat_symbol("..") {
                self.size_of_range(value)?
            } else {
                value
            });
        }
        self.cursor.close_bracket(closing, opening)?;
        Ok(values)
    }
}
