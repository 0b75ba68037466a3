//! Tokens to a tree, by recursive descent. Keywords are known by their place, so that `pas`, `fin`
//! and `a` remain good names for variables.
//!
//! This file holds the parser's state. The grammar goes from `file` and `functions` down through
//! `statements` to `expressions`. Where a rule has to know what the whole file holds, it asks the
//! `survey`. A line that is not understood is noted by `recovery`, and the parser goes on.

mod assignments;
mod blocks;
mod calls;
mod choices;
mod console;
mod cursor;
mod declarations;
mod end_words;
mod expressions;
mod file;
mod forms;
mod functions;
mod headers;
mod keywords;
mod layout;
mod loops;
mod mend;
mod named_sizes;
mod opening;
mod operands;
mod ranges;
mod recovery;
mod relations;
mod scope;
mod sections;
mod statements;
mod survey;
mod switch;
mod type_words;
mod types;

use self::cursor::Cursor;
use self::layout::{Layout, Seen};
pub(crate) use self::mend::{MOST_SHOWN, edited};
use self::opening::Opening;
pub(crate) use self::recovery::Flaw;
pub(crate) use self::scope::{Binding, Scope};
use self::sections::Section;
use self::survey::Survey;
use crate::BuiltIn;
use crate::error::{Fallible, Span, problem};
use crate::lab::Lab;
use crate::lexer::{self, Token};
use crate::limits;
use crate::tree::{Block, Form, Function, Slot};

/// A file as it is written, before its calls and its names are matched with what they stand for.
pub(crate) struct Parsed {
    pub functions: Vec<Written>,
    /// The statements outside any function.
    pub main: Written,
    /// Whether those do more than declare things.
    pub has_statements: bool,
    pub calls: Vec<CallSite>,
    /// What was not understood, in the order that it was found.
    pub flaws: Vec<Flaw>,
}

/// A function, whose variables are still in its scope.
pub(crate) struct Written {
    pub function: Function,
    pub scope: Scope,
    /// The parameters through which the caller gets a value back.
    pub outputs: Vec<Slot>,
    /// Whether its header gives a type to its result.
    pub has_result_type: bool,
}

pub(crate) struct CallSite {
    pub name: String,
    pub span: Span,
    /// For each argument, its slot if it is a variable.
    pub arguments: Vec<Option<Slot>>,
    /// The index of the function that it is in, if any.
    pub caller: Option<usize>,
    /// What it calls, where that is a piece of notation and not a name to look up.
    pub built_in: Option<BuiltIn>,
}

/// A name that stands for a literal in every function after it.
struct Constant {
    name: String,
    literal: Form,
}

struct Parser<'a> {
    cursor: Cursor<'a>,
    survey: &'a Survey<'a>,
    lab: &'a Lab,
    scope: Scope,
    /// The variables outside any function, while a function is being read.
    outer_scope: Scope,
    constants: Vec<Constant>,
    /// Each name given to a type, and where that type is written.
    type_names: Vec<(&'a str, Cursor<'a>)>,
    calls: Vec<CallSite>,
    flaws: Vec<Flaw>,
    has_statements: bool,

    layout: Layout,
    seen: Seen,
    /// How many more tokens may be read again, under another layout or in a look ahead.
    patience: usize,
    /// The blocks around the cursor, outermost first.
    open: Vec<Opening>,
    /// For each loop among those, what it does between two turns.
    updates: Vec<Block>,
    /// The first block that was closed by an end word further left than itself.
    misaligned: Option<Opening>,
    section: Section,
    function: Option<functions::InHand<'a>>,
    /// How far down the tree the cursor is.
    nesting: usize,
    /// The most that `nesting` has been in this function.
    deepest: usize,
}

pub(crate) fn parse(source: &str, lab: &Lab) -> Parsed {
    let mut parsed = parse_tokens(&lexer::tokens(source), lab);
    mend::find_mends(&mut parsed.flaws, source, lab);
    parsed
}

fn parse_tokens(tokens: &[Token], lab: &Lab) -> Parsed {
    let cursor = Cursor::new(tokens);
    let survey = Survey::of(cursor, lab);
    let parser = Parser {
        cursor,
        survey: &survey,
        lab,
        scope: Scope::default(),
        outer_scope: Scope::default(),
        constants: Vec::new(),
        type_names: Vec::new(),
        calls: Vec::new(),
        flaws: Vec::new(),
        has_statements: false,
        layout: Layout::default(),
        seen: Seen::default(),
        patience: layout::PATIENCE,
        open: Vec::new(),
        updates: Vec::new(),
        misaligned: None,
        section: Section::default(),
        function: None,
        nesting: 0,
        deepest: 0,
    };
    parser.file()
}

impl Parser<'_> {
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
