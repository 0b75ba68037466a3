//! Finds the functions and the globals of pseudocode among other lines.

use checks::{Exercise, Step};
use pseudocode::lexemes::{self, LexedLine};
use pseudocode::vocabulary::{keyword, may_start_a_header};
use text::fold;

use super::pieces::{MOST_DEFINITIONS, Piece, lay_out, needed};
use crate::intake::document::markdown::is_fence;

const CONSTANT_WORDS: &[&str] = &["constantes", "constante", "constant", "const"];
/// No keyword is longer. It spares a look at each word of a long line.
const KEYWORD_BYTES: usize = 12;

pub struct File<'a> {
    text: &'a str,
    functions: Vec<Function>,
    globals: Vec<Piece>,
}

struct Function {
    piece: Piece,
    parameters: usize,
    has_body: bool,
}

struct Line<'a> {
    start: usize,
    end: usize,
    /// What it says, without its comment.
    code: &'a str,
    is_fence: bool,
}

impl<'a> File<'a> {
    pub fn read(text: &'a str) -> Self {
        let mut file = Self {
            text,
            functions: Vec::new(),
            globals: Vec::new(),
        };
        let lines = lines(text);
        let is_boundary = |line: &Line| line.is_fence || header_name(line.code).is_some();
        for section in lines.chunk_by(|_, next| !is_boundary(next)) {
            let mut rest = section;
            if let Some(name) = header_name(section[0].code) {
                let own;
                (own, rest) = section.split_at(function_length(section));
                file.functions.push(Function::new(name, own));
            }
            file.globals.extend(constants(rest));
            file.globals.extend(rest.iter().filter_map(variable));
        }
        file
    }

    /// Whether the exercise's header is there, even with nothing under it.
    pub fn has_header(&self, exercise: Exercise) -> bool {
        self.definitions(exercise).next().is_some()
    }

    /// A file for each definition of the exercise's function that has a body, the last one first.
    pub fn cuts(&self, exercise: Exercise) -> Vec<String> {
        self.definitions(exercise)
            .filter(|&index| self.functions[index].has_body)
            .take(MOST_DEFINITIONS)
            .map(|root| self.cut(root, exercise))
            .collect()
    }

    /// The exercise's header and end alone, if they have nothing between them.
    pub fn stub(&self, exercise: Exercise) -> Option<String> {
        let root = self.definitions(exercise).next()?;
        Some(self.cut(root, exercise))
    }

    fn definitions(&self, exercise: Exercise) -> impl Iterator<Item = usize> {
        let name = [letters(exercise.function(Step::Pseudocode))];
        (0..self.functions.len())
            .rev()
            .filter(move |&index| self.functions[index].piece.defines == name)
    }

    fn cut(&self, root: usize, exercise: Exercise) -> String {
        // The lent one takes the grid or not. A callee with yet other parameters has to stay.
        let lent = exercise.needs().and_then(|callee| {
            let usual = parameter_count(callee.header());
            self.definitions(callee)
                .find(|&index| [usual, usual - 1].contains(&self.functions[index].parameters))
        });
        let functions = self.functions.iter().map(|function| &function.piece);
        let pieces: Vec<&Piece> = functions.chain(&self.globals).collect();
        let mut parts: Vec<(usize, String)> = needed(&pieces, vec![root], lent)
            .into_iter()
            .filter(|&index| Some(index) != lent)
            .map(|index| pieces[index].bytes.clone())
            .map(|bytes| (bytes.start, self.text[bytes].to_owned()))
            .collect();
        parts.sort();
        lay_out(self.text, parts)
    }
}

impl Function {
    fn new(name: String, lines: &[Line]) -> Self {
        let is_statement = |line: &Line| {
            let is_frame = matches!(
                first_keyword(line.code),
                Some("begin" | "end" | "end function")
            );
            !is_frame && !line.code.trim().is_empty()
        };
        Self {
            piece: piece(vec![name], lines),
            parameters: parameter_count(lines[0].code),
            has_body: lines[1..].iter().any(is_statement),
        }
    }
}

fn lines(text: &str) -> Vec<Line<'_>> {
    let line = |LexedLine { bytes, lexemes }| Line {
        start: bytes.start,
        end: bytes.end,
        code: lexemes
            .last()
            .map_or("", |last| &text[bytes.start..last.bytes.end]),
        is_fence: is_fence(&text[bytes]),
    };
    lexemes::lines(text).into_iter().map(line).collect()
}

/// A name as the interpreter compares it.
fn letters(name: &str) -> String {
    fold(name).replace(|c: char| c == '_' || c.is_whitespace(), "")
}

fn words(code: &str) -> impl Iterator<Item = &str> {
    // An accent may be a character of its own, which is no letter.
    let is_in_word =
        |c: char| c.is_alphanumeric() || c == '_' || ('\u{300}'..'\u{370}').contains(&c);
    code.split(move |c| !is_in_word(c))
        .filter(|word| !word.is_empty())
}

/// The keyword, of two words or one, that starts a line. `fin = 3` starts with none.
fn first_keyword(code: &str) -> Option<&'static str> {
    match code.trim() {
        "{" => return Some("begin"),
        "}" => return Some("end"),
        _ => {}
    }
    let mut words = words(code);
    let first = words
        .next()
        .filter(|word| word.len() <= 2 * KEYWORD_BYTES)?;
    let second = words.next().filter(|word| word.len() <= KEYWORD_BYTES);
    let found = second
        .and_then(|second| keyword(&format!("{first}{second}")))
        .or_else(|| keyword(first))?;
    // `Fin` may be followed by the function's name, but by no sentence.
    let is_more = words.next().is_some() || code.contains(['=', '←', '<']);
    (found != "end" || !is_more).then_some(found)
}

/// The name in a header. A sentence such as "Fonction qui compte (sans le bord)" is none.
fn header_name(code: &str) -> Option<String> {
    let code = code.trim();
    let (first, _) = code.split_once(char::is_whitespace)?;
    if first.len() > 2 * KEYWORD_BYTES || !words(first).next().is_some_and(may_start_a_header) {
        return None;
    }
    let before = code.split(['(', ':']).next().unwrap_or_default();
    let written: Vec<&str> = words(before)
        .skip_while(|word| may_start_a_header(word))
        .collect();
    let name = letters(&written.concat());
    let is_named = |exercise: &Exercise| letters(exercise.function(Step::Pseudocode)) == name;
    let is_helper = code[before.len()..].starts_with('(') && written.len() == 1;
    let is_statement = before.contains(['=', '←', '<']);
    (!is_statement && (is_helper || Exercise::ALL.iter().any(is_named))).then_some(name)
}

fn parameter_count(header: &str) -> usize {
    let mut depth = 0;
    let mut count = 1;
    for character in header.chars() {
        match character {
            '(' | '[' => depth += 1,
            ')' | ']' => depth -= 1,
            ',' | ';' if depth == 1 => count += 1,
            _ => {}
        }
    }
    count
}

/// How many lines of a section, from its header on, are the function.
fn function_length(section: &[Line]) -> usize {
    let keywords: Vec<_> = section
        .iter()
        .map(|line| first_keyword(line.code))
        .collect();
    if let Some(end) = keywords
        .iter()
        .position(|&word| word == Some("end function"))
    {
        return end + 1;
    }
    // Otherwise it goes as far as its indentation, or as its last end word.
    let indentation = |line: &Line| line.code.chars().take_while(|c| c.is_whitespace()).count();
    let margin = indentation(&section[0]);
    let mut length = 1;
    let mut is_unbroken = true;
    for (index, line) in section.iter().enumerate().skip(1) {
        if line.code.trim().is_empty() {
            continue;
        }
        let is_indented = indentation(line) > margin;
        let word = keywords[index].unwrap_or_default();
        let is_end = word.starts_with("end");
        is_unbroken &= is_indented || word == "begin";
        // "Retourne" also starts sentences, so it counts only where the function has just stopped.
        let is_last_return = word == "return" && index == length;
        if is_unbroken || is_end || is_last_return {
            length = index + 1;
        }
        if word == "end" && !is_indented && is_indented_above(section, index, margin) {
            break;
        }
    }
    length
}

/// Whether the body is indented, in which case a `Fin` at the margin is the function's.
fn is_indented_above(section: &[Line], index: usize, margin: usize) -> bool {
    let above = section[index - 1].code;
    !above.trim().is_empty() && above.chars().take_while(|c| c.is_whitespace()).count() > margin
}

/// Each `Constante N = 3`, and each `Constantes` with the lines under it.
fn constants(lines: &[Line]) -> Vec<Piece> {
    let opens = |line: &Line| {
        words(line.code)
            .next()
            .is_some_and(|word| CONSTANT_WORDS.contains(&fold(word).as_str()))
    };
    let goes_on = |line: &Line| !opens(line) && line.code.contains(['=', '←', '<']);
    let mut constants = Vec::new();
    for run in lines
        .chunk_by(|_, next| goes_on(next))
        .filter(|run| opens(&run[0]))
    {
        let is_block = words(run[0].code).count() == 1;
        let run = if is_block { run } else { &run[..1] };
        let declarations = run.iter().flat_map(|line| line.code.split(','));
        let names = declarations.filter_map(|declaration| {
            let (before, _) = declaration.split_once(['=', '←', '<'])?;
            words(
                before
                    .split(':')
                    .rfind(|part| words(part).any(is_own_name))?,
            )
            .filter(|word| is_own_name(word))
            .last()
        });
        constants.push(piece(names.map(letters).collect(), run));
    }
    constants
}

/// A line such as `static bool[,] plateau;` or `Entier seuil = 3`.
fn variable(line: &Line) -> Option<Piece> {
    let declaration = line.code.split(['=', '←', '<']).next()?;
    let is_qualified = words(declaration).next().is_some_and(may_start_a_header);
    let mut names = words(declaration).filter(|word| !may_start_a_header(word));
    let name = names
        .next()
        .filter(|_| is_qualified && names.next().is_none())?;
    let has_sign = line.code.contains(['=', '←', '<', '[', ';']);
    has_sign.then(|| piece(vec![letters(name)], std::slice::from_ref(line)))
}

fn is_own_name(word: &str) -> bool {
    keyword(word) != Some("type") && !CONSTANT_WORDS.contains(&fold(word).as_str())
}

fn piece(defines: Vec<String>, lines: &[Line]) -> Piece {
    let words = lines.iter().flat_map(|line| words(line.code));
    Piece {
        bytes: lines[0].start..lines[lines.len() - 1].end,
        defines,
        follows: Vec::new(),
        mentions: words.map(letters).collect(),
    }
}
