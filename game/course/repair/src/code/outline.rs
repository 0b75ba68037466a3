//! The lines of a file, and the statements that they make up.

use std::ops::Range;

use checks::Step;

use super::Code;

/// What a line does to blocks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Plain,
    Opens,
    /// It closes one block and opens the next, as `else` does.
    Reopens,
    Closes,
}

/// A line that has code.
pub struct Line<'a> {
    pub role: Role,
    pub indent: &'a str,
    /// The whole line, with its end.
    pub bytes: Range<usize>,
    pub tokens: Range<usize>,
}

/// A statement, as ranges of indexes of [lines](Code::lines).
pub struct Statement {
    pub lines: Range<usize>,
    pub blocks: Vec<Block>,
}

pub struct Block {
    pub lines: Range<usize>,
    pub statements: Vec<Statement>,
}

/// The most blocks inside one another. Deeper ones are read as plain lines.
const MOST_DEPTH: usize = 20;

impl<'a> Code<'a> {
    pub fn lines(&self) -> Vec<Line<'a>> {
        let mut lines = Vec::new();
        let mut start = 0;
        for same_line in self.tokens.chunk_by(|one, next| one.line == next.line) {
            let tokens = start..start + same_line.len();
            start = tokens.end;
            if self.spelling(tokens.clone()) == "\n" {
                continue;
            }
            let first = same_line[0].bytes.start;
            let line_start = self.text[..first].rfind('\n').map_or(0, |end| end + 1);
            let line_end = self.text[first..]
                .find('\n')
                .map_or(self.text.len(), |end| first + end + 1);
            let text = &self.text[line_start..line_end];
            lines.push(Line {
                role: match self.step {
                    Step::Rust => self.role_in_rust(tokens.clone()),
                    Step::Pseudocode => self.role_in_pseudocode(tokens.clone()),
                },
                indent: &text[..text.len() - text.trim_start().len()],
                bytes: line_start..line_end,
                tokens,
            });
        }
        lines
    }

    fn role_in_rust(&self, tokens: Range<usize>) -> Role {
        let mut open = 0;
        let mut closes = false;
        for at in tokens {
            match self.meaning(at) {
                "{" => open += 1,
                "}" if open > 0 => open -= 1,
                "}" => closes = true,
                _ => {}
            }
        }
        match (closes, open > 0) {
            (false, false) => Role::Plain,
            (false, true) => Role::Opens,
            (true, true) => Role::Reopens,
            (true, false) => Role::Closes,
        }
    }

    fn role_in_pseudocode(&self, tokens: Range<usize>) -> Role {
        let has_its_body = tokens
            .clone()
            .any(|at| self.meaning(at) == "then" && !matches!(self.meaning(at + 1), ";" | ":"));
        match self.meaning(tokens.start) {
            "if" | "for" | "while" | "repeat" | "fn" if !has_its_body => Role::Opens,
            "else" | "else_if" => Role::Reopens,
            "end_if" | "end_for" | "end_while" | "end_function" | "end" | "until" => Role::Closes,
            _ => Role::Plain,
        }
    }
}

impl Statement {
    /// The statements at the top of a file.
    pub fn read_all(lines: &[Line]) -> Vec<Self> {
        let reader = Reader {
            lines,
            has_end_words: lines.iter().any(|line| line.role == Role::Closes),
        };
        reader.block(0, None, 0).statements
    }
}

struct Reader<'a> {
    lines: &'a [Line<'a>],
    /// Without end words, pseudocode marks its blocks by indentation.
    has_end_words: bool,
}

impl Reader<'_> {
    fn block(&self, start: usize, opener: Option<&Line>, depth: usize) -> Block {
        let mut statements = Vec::new();
        let mut next = start;
        while let Some(line) = self.lines.get(next) {
            let is_outside = |opener: &Line| match line.role {
                Role::Reopens | Role::Closes => true,
                _ => !self.has_end_words && line.indent.len() <= opener.indent.len(),
            };
            if opener.is_some_and(is_outside) {
                break;
            }
            let statement = self.statement(next, depth);
            next = statement.lines.end;
            statements.push(statement);
        }
        Block {
            lines: start..next,
            statements,
        }
    }

    fn statement(&self, start: usize, depth: usize) -> Statement {
        let opener = &self.lines[start];
        let mut blocks = Vec::new();
        let mut next = start + 1;
        let mut has_block = opener.role == Role::Opens && depth < MOST_DEPTH;
        while has_block {
            let block = self.block(next, Some(opener), depth + 1);
            next = block.lines.end;
            blocks.push(block);
            let own_line = self.lines.get(next).filter(|line| {
                line.role != Role::Plain
                    && line.role != Role::Opens
                    && (self.has_end_words || line.indent == opener.indent)
            });
            next += usize::from(own_line.is_some());
            has_block = own_line.is_some_and(|line| line.role == Role::Reopens);
        }
        Statement {
            lines: start..next,
            blocks,
        }
    }
}
