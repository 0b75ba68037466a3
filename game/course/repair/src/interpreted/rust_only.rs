//! A lab with no interpreter, in which nobody has any pseudocode.

use checks::{Assessment, Callee, Exercise, Source, Work};

use crate::refusal::Refusal;
use crate::token::Token;

pub fn usual_spellings() -> impl Iterator<Item = &'static str> {
    std::iter::empty()
}

pub fn start(_: &Work, _: Exercise) -> Result<Box<dyn Callee>, Refusal> {
    Err(Refusal::default())
}

pub fn start_variant(_: &Work, _: Exercise) -> Option<Box<dyn Callee>> {
    None
}

pub fn tokens(_: &str) -> Vec<Token> {
    Vec::new()
}

pub fn share_not_understood(_: &Assessment, _: &Source) -> f64 {
    1.0
}
