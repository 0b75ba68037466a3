//! Where a block ends: at its end word or, in a file that has none, where the indentation does.

use text::{Text, tr};

use super::Parser;
use super::cursor::Cursor;
use crate::error::{Fallible, Problem, Span, problem};
use crate::lexer::{Kind, Token};
use crate::tree::Block;
use crate::words;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Construct {
    Function,
    Procedure,
    If,
    For,
    While,
    Repeat,
}

/// The keyword that opened a block.
#[derive(Clone, Copy)]
pub(super) struct Opening {
    pub construct: Construct,
    pub span: Span,
    pub indent: u32,
    is_english: bool,
    /// Whether the block is all on its first line, and needs no end word.
    pub is_one_line: bool,
    /// Whether its `Sinon` is followed by a `Si` on the next line.
    pub has_nested_if: bool,
}

impl Opening {
    pub fn new(construct: Construct, token: &Token) -> Self {
        let english = ["function", "if", "for", "while", "repeat"];
        let is_english = matches!(&token.kind, Kind::Word(_, folded) if english.contains(&folded.as_str()));
        Self { construct, span: token.span, indent: token.indent, is_english, is_one_line: false, has_nested_if: false }
    }

    /// Its keyword and its end word, in the language that it was written in.
    fn words(self) -> (&'static str, &'static str) {
        let (french, english) = match self.construct {
            Construct::Function => (("Fonction", "FinFonction"), ("Function", "EndFunction")),
            Construct::Procedure => (("Procédure", "FinProcédure"), ("Procedure", "EndProcedure")),
            Construct::If => (("Si", "FinSi"), ("If", "EndIf")),
            Construct::For => (("Pour", "FinPour"), ("For", "EndFor")),
            Construct::While => (("Tant que", "FinTantQue"), ("While", "EndWhile")),
            Construct::Repeat => (("Répéter", "Jusqu'à"), ("Repeat", "Until")),
        };
        if self.is_english { english } else { french }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum EndWord {
    Of(Construct),
    /// A bare `Fin`, which closes anything.
    Any,
}

impl EndWord {
    fn closes(self, construct: Construct) -> bool {
        match (self, construct) {
            (Self::Any, Construct::Repeat) => false,
            (Self::Any, _) | (Self::Of(Construct::Function), Construct::Procedure) => true,
            (Self::Of(closed), _) => closed == construct,
        }
    }
}

/// The end word at the start of a statement, and the position after it.
fn end_word(mut cursor: Cursor) -> Option<(EndWord, Cursor)> {
    if cursor.word().is_none() || cursor.at_assignment() {
        return None;
    }
    let named = [
        (words::END_IF, Construct::If),
        (words::END_FOR, Construct::For),
        (words::END_WHILE, Construct::While),
        (words::END_FUNCTION, Construct::Function),
    ];
    if let Some((_, construct)) = named.into_iter().find(|(spellings, _)| cursor.eat(spellings)) {
        return Some((EndWord::Of(construct), cursor));
    }
    let (second, third) = (cursor.next(), cursor.next().next());
    if second.at_line_end() || (second.word().is_some() && third.at_line_end()) {
        // `i Suivant`, but not `Retourner suivant` or `Entier suivant`.
        let takes_a_name = [
            words::RETURN,
            words::PRINT,
            words::PRINT_IN_LINE,
            words::VARIABLES,
            words::IF,
            words::WHILE,
            words::UNTIL,
        ];
        let is_named_first = second.at(words::NEXT)
            && !takes_a_name.iter().any(|word| cursor.at(word))
            && !super::declarations::at_type(cursor);
        if cursor.at(words::NEXT) || is_named_first {
            return Some((EndWord::Of(Construct::For), if second.at_line_end() { second } else { third }));
        }
        if cursor.at(words::END) {
            return Some((EndWord::Any, second));
        }
    }
    None
}

/// Whether what stands here ends the statement before it, on the same line.
pub(super) fn ends_statement(cursor: Cursor) -> bool {
    let closers = [
        words::END_IF,
        words::END_FOR,
        words::END_WHILE,
        words::END_FUNCTION,
        words::ELSE,
        words::ELSE_IF,
        words::UNTIL,
    ];
    cursor.at_line_end() || closers.iter().any(|closer| cursor.at(closer))
}

pub(super) fn has_end_words(mut cursor: Cursor) -> bool {
    while *cursor.kind() != Kind::FileEnd {
        if (cursor.at_line_start() || ends_statement(cursor)) && end_word(cursor).is_some() {
            return true;
        }
        cursor.advance();
    }
    false
}

impl Parser<'_> {
    /// The statements up to whatever ends the block, which is left to [`Self::close`].
    pub(super) fn block(&mut self, opening: Opening) -> Fallible<Block> {
        self.descend()?;
        self.open.push(opening);
        let mut block = Vec::new();
        while !(opening.is_one_line && self.at_next_line()) && self.block_goes_on(opening) {
            self.statement(&mut block)?;
        }
        self.open.pop();
        self.nesting -= 1;
        let is_function = matches!(opening.construct, Construct::Function | Construct::Procedure);
        if block.is_empty() && !self.has_end_words && !is_function {
            return Err(problem!(
                Unreadable,
                opening.span,
                "This block is empty.\nIndent the lines that belong to it, or close it with `{}`.",
                "Ce bloc est vide.\nIndentez les lignes qui en font partie, ou fermez-le avec `{}`.",
                opening.words().1
            ));
        }
        Ok(block)
    }

    /// Passes any `;` or line end, and tells whether another line starts there.
    pub(super) fn at_next_line(&mut self) -> bool {
        self.cursor.skip_line_ends() == &Kind::FileEnd || self.cursor.at_line_start()
    }

    fn block_goes_on(&mut self, opening: Opening) -> bool {
        self.cursor.skip_line_ends();
        let cursor = self.cursor;
        let is_closer = !cursor.at_assignment() && (ends_statement(cursor) || end_word(cursor).is_some());
        let is_heading = cursor.at(words::BEGIN) || cursor.at(words::VARIABLES);
        let is_outdented = cursor.at_line_start() && cursor.token().indent <= opening.indent && !is_heading;
        !is_closer
            && !self.at_header()
            && (self.has_end_words || opening.construct == Construct::Repeat || !is_outdented)
    }

    /// Whether a block that starts on its keyword's line also ends there.
    pub(super) fn is_one_line(&self, opening: Opening) -> bool {
        let mut next = self.cursor;
        if next.at_line_end() || next.span().line != opening.span.line || !self.has_end_words {
            return false;
        }
        while next.span().line == opening.span.line && *next.kind() != Kind::FileEnd {
            next.advance();
        }
        let is_else = opening.construct == Construct::If && (next.at(words::ELSE) || next.at(words::ELSE_IF));
        let is_its_end = end_word(next).is_some_and(|(word, _)| word == EndWord::Of(opening.construct));
        let indent = next.token().indent;
        self.one_line_ifs || indent < opening.indent || (indent == opening.indent && !is_else && !is_its_end)
    }

    /// Whether a `Sinon` here would belong to this `Si`.
    pub(super) fn may_continue(&self, opening: Opening) -> bool {
        let is_aligned = !self.cursor.at_line_start() || self.cursor.token().indent >= opening.indent;
        is_aligned || (self.has_end_words && !opening.is_one_line)
    }

    /// Passes the block's end word, if it needs one.
    pub(super) fn close(&mut self, opening: Opening) -> Fallible<()> {
        if !self.has_end_words || (opening.is_one_line && self.at_next_line()) {
            return Ok(());
        }
        match end_word(self.cursor) {
            Some((word, after)) if word.closes(opening.construct) => {
                if self.cursor.token().indent < opening.indent {
                    self.misaligned.get_or_insert(opening);
                }
                self.cursor = after;
                Ok(())
            }
            _ => Err(self.unclosed(opening)),
        }
    }

    pub(super) fn unclosed(&self, opening: Opening) -> Box<Problem> {
        let found = end_word(self.cursor).map(|(word, _)| word);
        let belongs_outside = match found {
            Some(word) => self.open.iter().any(|outer| word.closes(outer.construct)),
            None if self.cursor.at(words::ELSE) || self.cursor.at(words::ELSE_IF) => {
                self.open.iter().any(|outer| outer.construct == Construct::If)
            }
            None => true,
        };
        let is_aligned = self.cursor.token().indent == opening.indent && found.is_some();
        if !belongs_outside && !is_aligned {
            return self.stray();
        }
        // An inner block may have taken this one's end word: the indentation tells.
        let culprit = self.misaligned.filter(|inner| inner.span.line > opening.span.line).unwrap_or(opening);
        let (keyword, end) = culprit.words();
        let mut problem = problem!(
            Unreadable,
            culprit.span,
            "This `{keyword}` has no `{end}`.\nAdd `{end}` after the last line of its block.",
            "Il manque le `{end}` de ce bloc `{keyword}`.\nAjoutez `{end}` après la dernière ligne du bloc."
        );
        if culprit.has_nested_if {
            problem.message += &tr!(
                "\nA `Si` on the line after `Sinon` has its own `FinSi`. `Sinon Si` on one line shares it.",
                "\nUn `Si` sur la ligne qui suit `Sinon` a son propre `FinSi`. `Sinon Si` sur une seule ligne le partage."
            );
        } else if found == Some(EndWord::Of(Construct::Function)) && self.open.len() > 1 {
            problem.message += &tr!(
                "\nTo rely on indentation alone, remove every end word, the function's too.",
                "\nPour n'utiliser que l'indentation, retirez tous les mots de fin, même celui de la fonction."
            );
        }
        problem
    }

    /// The error for an end word or a `Sinon` that nothing opened, if one stands here.
    pub(super) fn refuse_closer(&self) -> Fallible<()> {
        if ends_statement(self.cursor) || end_word(self.cursor).is_some() { Err(self.stray()) } else { Ok(()) }
    }

    fn stray(&self) -> Box<Problem> {
        let Some(word) = self.cursor.word() else {
            return self.cursor.expected(Text("a statement", "une instruction"));
        };
        problem!(
            Unreadable,
            self.cursor.span(),
            "This `{word}` belongs to no open block.\nIs there one end word too many above? `Sinon Si` on one line needs no `FinSi` of its own.",
            "Ce `{word}` ne correspond à aucun bloc ouvert.\nY a-t-il un mot de fin en trop plus haut ? `Sinon Si` sur une ligne n'a pas son propre `FinSi`."
        )
    }
}
