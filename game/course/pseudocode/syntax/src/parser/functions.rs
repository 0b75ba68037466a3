//! The top of a file: its functions, and the statements outside them.

use std::mem;

use super::opening::{Construct, Opening};
use super::{Parsed, Parser, scope};
use crate::error::{Fallible, Span, problem};
use crate::names::same_name;
use crate::tree::{Block, Function, Type};
use crate::{limits, words};

impl Parser<'_> {
    pub(super) fn file(mut self) -> Fallible<Parsed> {
        let mut functions = Vec::new();
        let mut body = Block::new();
        // An `Algorithme` or a `Début` lets one `Fin` stand outside any function.
        let mut has_begun = false;
        loop {
            self.cursor.skip_line_ends();
            if self.cursor.at_file_end() {
                break;
            }
            if self.at_header() {
                add_function(&mut functions, self.function()?)?;
            } else if self.cursor.eat_command(words::ALGORITHM) {
                has_begun = true;
                self.cursor.skip_line();
            } else if self.cursor.eat_command(words::BEGIN) {
                has_begun = true;
            } else if has_begun && self.eat_end_of_algorithm() {
                has_begun = false;
            } else {
                self.statement(&mut body)?;
            }
        }
        let variables = self.scope.finish(&mut self.doubt)?;
        let main = Function {
            name: String::new(),
            span: Span::default(),
            parameters: 0,
            variables,
            result: None,
            body,
            nesting: limits::NESTING,
        };
        Ok(Parsed {
            functions,
            main,
            calls: self.calls,
            doubt: self.doubt,
        })
    }

    fn eat_end_of_algorithm(&mut self) -> bool {
        self.cursor.eat(words::END_FUNCTION) || self.cursor.eat_command(words::END)
    }

    pub(super) fn at_header(&self) -> bool {
        !self.cursor.at_assignment() && self.cursor.at_any(&[words::FUNCTION, words::PROCEDURE])
    }

    fn function(&mut self) -> Fallible<Function> {
        let is_procedure = self.cursor.at(words::PROCEDURE);
        let construct = if is_procedure {
            Construct::Procedure
        } else {
            Construct::Function
        };
        let opening = Opening::new(construct, self.cursor.token());
        self.cursor.advance();

        let outer_scope = mem::take(&mut self.scope);
        self.in_procedure = is_procedure;
        self.deepest = 0;
        self.misaligned = None;

        let (name, span) = self.cursor.name()?;
        let parameters = self.parameters()?;
        let result = self.result_type()?;
        self.cursor.eat_symbol(":");
        let body = self.block(opening)?;
        self.close(opening)?;
        self.cursor.eat_name(name);

        self.in_procedure = false;
        let own_scope = mem::replace(&mut self.scope, outer_scope);
        Ok(Function {
            name: name.to_owned(),
            span,
            parameters,
            variables: own_scope.finish(&mut self.doubt)?,
            result: if is_procedure { None } else { Some(result) },
            body,
            nesting: self.deepest + 1,
        })
    }

    fn result_type(&mut self) -> Fallible<Type> {
        let is_announced = self.cursor.eat_symbol(":") || self.cursor.eat(words::RETURNS);
        if !is_announced || self.cursor.at_line_end() {
            return Ok(Type::Any);
        }
        Ok(self.written_type()?.kind)
    }
}

fn add_function(functions: &mut Vec<Function>, function: Function) -> Fallible<()> {
    let name = &function.name;
    if functions
        .iter()
        .any(|earlier| same_name(&earlier.name, name))
    {
        return Err(problem!(
            Unreadable,
            function.span,
            "`{name}` is defined twice.\nKeep only one of the two.",
            "`{name}` est définie deux fois.\nN'en gardez qu'une."
        ));
    }
    scope::within_limit(functions.len(), function.span)?;
    functions.push(function);
    Ok(())
}
