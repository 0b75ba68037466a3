//! Tokens to a tree, by recursive descent. Keywords are known by their place, so that `pas`, `fin`
//! and `a` remain good names for variables.
//!
//! This file holds the parser's state. The grammar goes from `functions` down through `statements`
//! and `declarations` to `expressions`.

mod blocks;
mod cursor;
mod declarations;
mod end_words;
mod expressions;
mod functions;
mod opening;
mod operands;
mod scope;
mod statements;
mod type_words;

use self::cursor::Cursor;
use self::opening::Opening;
use self::scope::Scope;
use crate::error::{Fallible, Problem, Span, problem};
use crate::lexer::Token;
use crate::limits;
use crate::tree::{Form, Function};

/// A file as it is written, before its calls are matched with functions.
pub(crate) struct Parsed {
    pub functions: Vec<Function>,
    /// The statements outside any function.
    pub main: Function,
    pub calls: Vec<CallSite>,
    /// The first likely slip that does not stop the program from running.
    pub doubt: Option<Box<Problem>>,
}

pub(crate) struct CallSite {
    pub name: String,
    pub span: Span,
    pub arguments: usize,
    pub names_a_variable: bool,
}

/// A name that stands for a literal in every function after it.
struct Constant {
    name: String,
    literal: Form,
}

/// When `Si … Alors …` on one line may go without its `FinSi`.
#[derive(Clone, Copy, PartialEq)]
enum OneLineBlocks {
    /// When the next line does not look like a part of it.
    ByIndentation,
    Always,
}

struct Parser<'a> {
    cursor: Cursor<'a>,
    scope: Scope,
    constants: Vec<Constant>,
    calls: Vec<CallSite>,
    doubt: Option<Box<Problem>>,
    has_end_words: bool,
    one_line_blocks: OneLineBlocks,
    /// The blocks around the cursor, outermost first.
    open: Vec<Opening>,
    /// The first block that was closed by an end word further left than itself.
    misaligned: Option<Opening>,
    in_procedure: bool,
    /// How far down the tree the cursor is.
    nesting: usize,
    /// The most that `nesting` has been in this function.
    deepest: usize,
}

pub(crate) fn parse(tokens: &[Token]) -> Fallible<Parsed> {
    let problem = match Parser::new(tokens, OneLineBlocks::ByIndentation).file() {
        Ok(parsed) => return Ok(parsed),
        Err(problem) => problem,
    };
    // Without indentation, only trying tells whether a FinSi belongs to a one-line Si.
    Parser::new(tokens, OneLineBlocks::Always)
        .file()
        .map_err(|_| problem)
}

impl<'a> Parser<'a> {
    fn new(tokens: &'a [Token], one_line_blocks: OneLineBlocks) -> Self {
        let cursor = Cursor::new(tokens);
        Self {
            cursor,
            scope: Scope::default(),
            constants: Vec::new(),
            calls: Vec::new(),
            doubt: None,
            has_end_words: end_words::has_end_words(cursor),
            one_line_blocks,
            open: Vec::new(),
            misaligned: None,
            in_procedure: false,
            nesting: 0,
            deepest: 0,
        }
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
                "Blocks, brackets and operators are nested past the limit of {LIMIT} levels.\n\
                 Split this up with variables or functions.",
                "Blocs, parenthèses et opérateurs dépassent la limite de {LIMIT} niveaux \
                 d'imbrication.\n\
                 Découpez avec des variables ou des fonctions."
            ));
        }
        Ok(())
    }
}
