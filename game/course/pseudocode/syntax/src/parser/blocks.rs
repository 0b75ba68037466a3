//! Where a block ends: at its end word or, in a file that has none, where the indentation does.

use text::{Text, tr};

use super::end_words::{EndWord, at_closer, at_else, eat_end_word, end_word};
use super::opening::{Construct, Opening};
use super::{OneLineBlocks, Parser};
use crate::error::{Fallible, Problem, problem};
use crate::tree::Block;
use crate::words;

impl Parser<'_> {
    /// The statements up to whatever ends the block, which is left to [`Self::close`].
    pub(super) fn block(&mut self, opening: Opening) -> Fallible<Block> {
        self.descend()?;
        self.open.push(opening);
        let mut block = Vec::new();
        loop {
            self.cursor.skip_line_ends();
            if self.at_end_of_block(opening) {
                break;
            }
            self.statement(&mut block)?;
        }
        self.open.pop();
        self.nesting -= 1;
        if block.is_empty() && !self.has_end_words && !opening.construct.is_function() {
            return Err(problem!(
                Unreadable,
                opening.span,
                "This block is empty.\nIndent the lines that belong to it, or close it with `{}`.",
                "Ce bloc est vide.\n\
                 Indentez les lignes qui en font partie, ou fermez-le avec `{}`.",
                opening.end_word()
            ));
        }
        Ok(block)
    }

    fn at_end_of_block(&self, opening: Opening) -> bool {
        if opening.is_one_line && self.at_next_line() {
            return true;
        }
        if self.at_header() || (!self.cursor.at_assignment() && at_closer(self.cursor)) {
            return true;
        }
        // `Répéter` always ends at its `Jusqu'à`, so indentation never closes it.
        let goes_by_indentation = !self.has_end_words && opening.construct != Construct::Repeat;
        goes_by_indentation && self.is_outdented(opening)
    }

    fn at_next_line(&self) -> bool {
        self.cursor.at_file_end() || self.cursor.at_line_start()
    }

    /// Whether the line here is too far left to be in the block. `Début` and `Variables` may stand
    /// level with the header that they belong to.
    fn is_outdented(&self, opening: Opening) -> bool {
        self.cursor.at_line_start()
            && self.cursor.token().indent <= opening.indent
            && !self.cursor.at_any(&[words::BEGIN, words::VARIABLES])
    }

    /// Whether a block that starts on its keyword's line also ends there.
    pub(super) fn is_one_line(&self, opening: Opening) -> bool {
        let starts_on_the_line =
            !self.cursor.at_line_end() && self.cursor.span().line == opening.span.line;
        if !starts_on_the_line || !self.has_end_words {
            return false;
        }
        if self.one_line_blocks == OneLineBlocks::Always {
            return true;
        }
        let mut next_line = self.cursor;
        while next_line.span().line == opening.span.line && !next_line.at_file_end() {
            next_line.advance();
        }
        let is_its_else = opening.construct == Construct::If && at_else(next_line);
        let is_its_end = end_word(next_line) == Some(EndWord::Of(opening.construct));
        let indent = next_line.token().indent;
        indent < opening.indent || (indent == opening.indent && !is_its_else && !is_its_end)
    }

    /// Whether a `Sinon` here would belong to this `Si`.
    pub(super) fn may_continue(&self, opening: Opening) -> bool {
        let is_aligned =
            !self.cursor.at_line_start() || self.cursor.token().indent >= opening.indent;
        is_aligned || (self.has_end_words && !opening.is_one_line)
    }

    /// Passes the block's end word, if it needs one.
    pub(super) fn close(&mut self, opening: Opening) -> Fallible<()> {
        if !self.has_end_words || (opening.is_one_line && self.at_next_line()) {
            return Ok(());
        }
        let mut after = self.cursor;
        let word = eat_end_word(&mut after);
        if !word.is_some_and(|word| word.closes(opening.construct)) {
            return Err(self.unclosed(opening));
        }
        if self.misaligned.is_none() && self.cursor.token().indent < opening.indent {
            self.misaligned = Some(opening);
        }
        self.cursor = after;
        Ok(())
    }

    /// The error for a block that is not followed by its end word.
    pub(super) fn unclosed(&self, opening: Opening) -> Box<Problem> {
        let found = end_word(self.cursor);
        let is_aligned = found.is_some() && self.cursor.token().indent == opening.indent;
        if !self.belongs_outside(found) && !is_aligned {
            return self.stray();
        }
        // An inner block may have taken this one's end word: the indentation tells.
        let culprit = match self.misaligned {
            Some(inner) if inner.span.line > opening.span.line => inner,
            _ => opening,
        };
        let keyword = culprit.keyword();
        let end = culprit.end_word();
        let mut problem = problem!(
            Unreadable,
            culprit.span,
            "This `{keyword}` has no `{end}`.\nAdd `{end}` after the last line of its block.",
            "Il manque le `{end}` de ce bloc `{keyword}`.\n\
             Ajoutez `{end}` après la dernière ligne du bloc."
        );
        if culprit.has_nested_if {
            problem.message += &tr!(
                "\nA `Si` on the line after `Sinon` has its own `FinSi`. \
                 `Sinon Si` on one line shares it.",
                "\nUn `Si` sur la ligne qui suit `Sinon` a son propre `FinSi`. \
                 `Sinon Si` sur une seule ligne le partage."
            );
        } else if found == Some(EndWord::Of(Construct::Function)) && self.open.len() > 1 {
            problem.message += &tr!(
                "\nTo rely on indentation alone, remove every end word, the function's too.",
                "\nPour n'utiliser que l'indentation, retirez tous les mots de fin, \
                 même celui de la fonction."
            );
        }
        problem
    }

    /// Whether what stands here would make sense to one of the blocks that are still open.
    fn belongs_outside(&self, found: Option<EndWord>) -> bool {
        let mut outer = self.open.iter().map(|opening| opening.construct);
        match found {
            Some(word) => outer.any(|construct| word.closes(construct)),
            None if at_else(self.cursor) => outer.any(|construct| construct == Construct::If),
            None => true,
        }
    }

    /// The error for an end word or a `Sinon` that nothing opened.
    pub(super) fn stray(&self) -> Box<Problem> {
        let Some(word) = self.cursor.word() else {
            return self.cursor.expected(Text("a statement", "une instruction"));
        };
        problem!(
            Unreadable,
            self.cursor.span(),
            "This `{word}` belongs to no open block.\n\
             Is there one end word too many above? \
             `Sinon Si` on one line needs no `FinSi` of its own.",
            "Ce `{word}` ne correspond à aucun bloc ouvert.\n\
             Y a-t-il un mot de fin en trop plus haut ? \
             `Sinon Si` sur une ligne n'a pas son propre `FinSi`."
        )
    }
}
