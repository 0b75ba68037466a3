//! The functions of a file.

use std::ops::Range;

use checks::{Exercise, Step};

use super::{Code, Sort};

/// A function's parts, as ranges of tokens.
pub struct Function<'a> {
    pub name: &'a str,
    /// From `pub` or the keyword, up to the body.
    pub header: Range<usize>,
    pub parameters: Vec<Parameter<'a>>,
    /// The type after `->` in Rust, or nothing.
    pub result: &'a str,
    /// What lies between the braces, or between the header and the end word.
    pub body: Range<usize>,
}

pub struct Parameter<'a> {
    pub name: &'a str,
    /// What follows the colon, if there is one.
    pub declared: &'a str,
}

impl<'a> Code<'a> {
    pub fn functions(&self) -> Vec<Function<'a>> {
        let starts = 0..self.tokens.len().saturating_sub(2);
        starts.filter_map(|start| self.function_at(start)).collect()
    }

    /// The function that answers an exercise: the one of the nearest name, or else the first.
    pub fn answer_to(&self, exercise: Exercise) -> Option<Function<'a>> {
        let functions = self.functions();
        let names = functions.iter().map(|function| function.name);
        let nearest = text::closest(exercise.function(self.step), names);
        functions
            .into_iter()
            .find(|function| nearest.is_none_or(|nearest| nearest == function.name))
    }

    fn function_at(&self, keyword: usize) -> Option<Function<'a>> {
        if self.meaning(keyword) != "fn" || self.tokens[keyword + 1].sort != Sort::Name {
            return None;
        }
        let start = keyword - usize::from(self.meaning_before(keyword) == "pub");
        let end = self.find(keyword, &["{", ";"]);
        let body_start = (end + 1).min(self.tokens.len());
        let body_end = match self.step {
            Step::Rust => self.after(end).saturating_sub(1).max(body_start),
            Step::Pseudocode => {
                let next = self.find(body_start, &["fn"]);
                let is_end = |at: &usize| matches!(self.meaning(*at), "end_function" | "end");
                (body_start..next).rfind(is_end).unwrap_or(next)
            }
        };
        let arrow = self.find(keyword, &["->", "{", ";"]);
        Some(Function {
            name: self.spelling(keyword + 1..keyword + 2),
            header: start..end,
            parameters: self.parameters(self.find(keyword, &["(", "{", ";"])),
            result: self.spelling((arrow + 1).min(end)..end),
            body: body_start..body_end,
        })
    }

    fn parameters(&self, opening: usize) -> Vec<Parameter<'a>> {
        let mut parameters = Vec::new();
        if self.meaning(opening) != "(" {
            return parameters;
        }
        let closing = self.after(opening) - 1;
        let mut start = opening + 1;
        while start < closing {
            let end = self.find(start, &[",", ")"]).min(closing);
            let colon = self.find(start, &[":", ",", ")"]).min(end);
            let name = (start..colon).rfind(|&at| self.tokens[at].sort == Sort::Name);
            parameters.extend(name.map(|name| Parameter {
                name: self.spelling(name..name + 1),
                declared: self.spelling((colon + 1).min(end)..end),
            }));
            start = end + 1;
        }
        parameters
    }
}
