//! One file of an answer, as tokens.

mod function;
mod outline;
mod rust;

use std::ops::Range;

use checks::Step;

pub use self::function::Function;
pub use self::outline::{Line, Role, Statement};
use crate::interpreted;
pub use crate::token::{Sort, Token};

pub struct Code<'a> {
    pub text: &'a str,
    pub step: Step,
    pub tokens: Vec<Token>,
    /// Whether each token has no effect on results, as in a header, a test or a print.
    is_idle: Vec<bool>,
}

impl<'a> Code<'a> {
    pub fn new(text: &'a str, step: Step) -> Self {
        let tokens = match step {
            Step::Rust => rust::tokens(text),
            Step::Pseudocode => interpreted::tokens(text),
        };
        let mut code = Self {
            text,
            step,
            is_idle: vec![false; tokens.len()],
            tokens,
        };
        for stretch in code.idle_stretches() {
            code.is_idle[stretch].fill(true);
        }
        code
    }

    /// The meaning of a token. Past the end, it is that of the end of a statement.
    pub fn meaning(&self, index: usize) -> &str {
        self.tokens.get(index).map_or(";", |token| &token.meaning)
    }

    /// The meaning of the token before this one.
    pub fn meaning_before(&self, index: usize) -> &str {
        index
            .checked_sub(1)
            .map_or(";", |index| self.meaning(index))
    }

    pub fn is_live(&self, index: usize) -> bool {
        self.is_idle.get(index) == Some(&false)
    }

    /// The index of each token of this sort that has an effect.
    pub fn live(&self, sort: Sort) -> impl Iterator<Item = usize> {
        (0..self.tokens.len())
            .filter(move |&index| self.is_live(index) && self.tokens[index].sort == sort)
    }

    /// The bytes of some tokens. An empty range of tokens lies just after the token before it.
    pub fn bytes(&self, tokens: Range<usize>) -> Range<usize> {
        let end = self.tokens[..tokens.end]
            .last()
            .map_or(0, |last| last.bytes.end);
        if tokens.is_empty() {
            end..end
        } else {
            self.tokens[tokens.start].bytes.start..end
        }
    }

    pub fn spelling(&self, tokens: Range<usize>) -> &'a str {
        &self.text[self.bytes(tokens)]
    }

    /// The line of a byte, counted from 0.
    pub fn line_of(&self, byte: usize) -> usize {
        let before = self.text.bytes().take(byte);
        before.filter(|&byte| byte == b'\n').count()
    }

    /// The index after this token or, if it opens a bracket, after the one that closes it.
    pub fn after(&self, index: usize) -> usize {
        let mut depth = 0;
        for at in index..self.tokens.len() {
            depth += bracket(self.meaning(at));
            if depth <= 0 {
                return at + 1;
            }
        }
        self.tokens.len()
    }

    /// The first token with one of these meanings from `start` on, outside brackets, or else the end.
    pub fn find(&self, start: usize, meanings: &[&str]) -> usize {
        let mut at = start;
        while at < self.tokens.len() && !meanings.contains(&self.meaning(at)) {
            at = self.after(at);
        }
        at.min(self.tokens.len())
    }

    /// Whether a byte lies directly between the round brackets of a call, or the square ones of an index.
    pub fn is_an_argument(&self, byte: usize) -> bool {
        let before = self
            .tokens
            .partition_point(|token| token.bytes.start < byte);
        let mut depth = 0;
        let opening = (0..before).rev().find(|&at| {
            depth += bracket(self.meaning(at));
            depth > 0
        });
        let is_a_callee = |at: usize| self.tokens[at].sort == Sort::Name || self.meaning(at) == "]";
        opening.is_some_and(|at| self.meaning(at) != "{" && at > 0 && is_a_callee(at - 1))
    }

    fn idle_stretches(&self) -> Vec<Range<usize>> {
        let mut stretches = Vec::new();
        for function in self.functions() {
            let is_main = function.name == "main";
            let end = if is_main {
                function.body.end
            } else {
                function.header.end
            };
            stretches.push(function.header.start..end);
        }
        if self.step == Step::Pseudocode {
            return stretches;
        }
        let item_end = |start| self.after(self.find(start, &["{", ";"]));
        for start in 0..self.tokens.len() {
            let end = match self.meaning(start) {
                "#" if matches!(self.meaning(start + 2), "cfg" | "test") => item_end(start),
                "#" if self.meaning(start + 1) == "!" => self.after(start + 2),
                "#" | "print!" | "println!" | "eprint!" | "eprintln!" | "todo!" => {
                    self.after(start + 1)
                }
                "use" => self.find(start, &[";"]),
                _ => continue,
            };
            stretches.push(start..end);
        }
        stretches
    }
}

/// 1 for a bracket that opens, -1 for one that closes, and 0 for any other token.
pub fn bracket(meaning: &str) -> i32 {
    match meaning {
        "(" | "[" | "{" => 1,
        ")" | "]" | "}" => -1,
        _ => 0,
    }
}
