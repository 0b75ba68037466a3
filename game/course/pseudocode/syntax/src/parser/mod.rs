//! Tokens to a tree, by recursive descent. Keywords are known by their place, so that `pas`, `fin`
//! and `a` remain good names for variables.

mod blocks;
mod cursor;
mod declarations;
mod expressions;
mod scope;
mod statements;

use self::blocks::{Construct, Opening};
use self::cursor::Cursor;
use self::scope::Scope;
use crate::error::{Fallible, Problem, Span, problem};
use crate::lexer::{Kind, Token};
use crate::tree::{Form, Function, Type};
use crate::{limits, words};

/// A file as it is written, before its calls are matched with functions.
pub(crate) struct Parsed {
    pub functions: Vec<Function>,
    /// The statements outside any function.
    pub main: Function,
    pub calls: Vec<CallSite>,
    /// Likely slips that do not stop the program from running.
    pub doubts: Vec<Problem>,
}

pub(crate) struct CallSite {
    pub name: String,
    pub span: Span,
    pub arguments: usize,
    pub names_a_variable: bool,
}

struct Parser<'a> {
    cursor: Cursor<'a>,
    scope: Scope,
    constants: Vec<(String, Form)>,
    calls: Vec<CallSite>,
    doubts: Vec<Problem>,
    has_end_words: bool,
    /// Whether `Si … Alors …` on one line may go without its `FinSi` whatever follows.
    one_line_ifs: bool,
    /// The blocks around the cursor, outermost first.
    open: Vec<Opening>,
    /// The first block that was closed by an end word further left than itself.
    misaligned: Option<Opening>,
    in_procedure: bool,
    nesting: usize,
    deepest: usize,
}

pub(crate) fn parse(tokens: &[Token]) -> Fallible<Parsed> {
    // Without indentation, only trying tells whether a FinSi belongs to a one-line Si.
    Parser::new(tokens, false).file().or_else(|problem| Parser::new(tokens, true).file().map_err(|_| problem))
}

impl<'a> Parser<'a> {
    fn new(tokens: &'a [Token], one_line_ifs: bool) -> Self {
        let cursor = Cursor::new(tokens);
        Self {
            has_end_words: blocks::has_end_words(cursor),
            cursor,
            scope: Scope::default(),
            constants: Vec::new(),
            calls: Vec::new(),
            doubts: Vec::new(),
            one_line_ifs,
            open: Vec::new(),
            misaligned: None,
            in_procedure: false,
            nesting: 0,
            deepest: 0,
        }
    }

    fn file(mut self) -> Fallible<Parsed> {
        let (mut functions, mut body) = (Vec::<Function>::new(), Vec::new());
        let mut has_begun = false;
        while self.cursor.skip_line_ends() != &Kind::FileEnd {
            if self.at_header() {
                let function = self.function()?;
                let name = &function.name;
                if functions.iter().any(|earlier| crate::program::same_name(&earlier.name, name)) {
                    return Err(problem!(
                        Unreadable,
                        function.span,
                        "`{name}` is defined twice.\nKeep only one of the two.",
                        "`{name}` est définie deux fois.\nN'en gardez qu'une."
                    ));
                }
                scope::within_limit(functions.len(), function.span)?;
                functions.push(function);
            } else if self.cursor.eat_command(words::ALGORITHM) {
                has_begun = true;
                self.cursor.skip_line();
            } else if self.cursor.eat_command(words::BEGIN) {
                has_begun = true;
            } else if has_begun && (self.cursor.eat(words::END_FUNCTION) || self.cursor.eat_command(words::END)) {
                has_begun = false;
            } else {
                self.statement(&mut body)?;
            }
        }
        let variables = std::mem::take(&mut self.scope).finish(&mut self.doubts)?;
        let main = Function {
            name: String::new(),
            span: Span::default(),
            parameters: 0,
            variables,
            result: None,
            body,
            nesting: limits::NESTING,
        };
        Ok(Parsed { functions, main, calls: self.calls, doubts: self.doubts })
    }

    fn at_header(&self) -> bool {
        !self.cursor.at_assignment() && (self.cursor.at(words::FUNCTION) || self.cursor.at(words::PROCEDURE))
    }

    fn function(&mut self) -> Fallible<Function> {
        self.in_procedure = self.cursor.at(words::PROCEDURE);
        let opening = Opening::new(
            if self.in_procedure { Construct::Procedure } else { Construct::Function },
            self.cursor.token(),
        );
        self.cursor.advance();
        let outer = std::mem::take(&mut self.scope);
        (self.deepest, self.misaligned) = (0, None);

        let (name, span) = self.cursor.name()?;
        let parameters = self.parameters()?;
        let has_result = self.cursor.eat_symbol(":") || self.cursor.eat(words::RETURNS);
        let result = if has_result && !self.cursor.at_line_end() { self.written_type()?.0 } else { Type::Any };
        self.cursor.eat_symbol(":");
        let body = self.block(opening)?;
        self.close(opening)?;
        self.cursor.eat_name(name);

        let variables = std::mem::replace(&mut self.scope, outer).finish(&mut self.doubts)?;
        let result = (!std::mem::take(&mut self.in_procedure)).then_some(result);
        Ok(Function { name: name.to_owned(), span, parameters, variables, result, body, nesting: self.deepest + 1 })
    }

    /// Goes one level down the tree. The caller comes back up by restoring `nesting`.
    fn descend(&mut self) -> Fallible<()> {
        const LIMIT: usize = limits::NESTING;
        self.nesting += 1;
        self.deepest = self.deepest.max(self.nesting);
        if self.nesting > LIMIT {
            return Err(problem!(
                Unreadable,
                self.cursor.span(),
                "Blocks, brackets and operators are nested past the limit of {LIMIT} levels.\nSplit this up with variables or functions.",
                "Blocs, parenthèses et opérateurs dépassent la limite de {LIMIT} niveaux d'imbrication.\nDécoupez avec des variables ou des fonctions."
            ));
        }
        Ok(())
    }
}
