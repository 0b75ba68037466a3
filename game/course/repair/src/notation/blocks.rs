//! Edits that close the blocks of a file.

use checks::Step;

use crate::code::{Code, Line, Role};
use crate::edit::Edit;
use crate::kind::BLOCK;

/// Closes each block where the indentation shows that it ends, and nowhere else.
pub fn by_indentation(code: &Code) -> Option<Edit> {
    let lines = code.lines();
    let mut open: Vec<&Line> = Vec::new();
    let mut edits = Vec::new();
    for line in &lines {
        let ends_block = matches!(line.role, Role::Closes | Role::Reopens);
        let is_left = |opener: &mut &Line| {
            let is_level =
                width(opener) == width(line) && code.meaning(line.tokens.start) != "begin";
            width(opener) > width(line) || (is_level && !ends_block)
        };
        while let Some(opener) = open.pop_if(is_left) {
            edits.push(close(code, opener, line.bytes.start));
        }
        let opener = open.last().filter(|opener| width(opener) == width(line));
        match (line.role, opener) {
            (Role::Opens, _) => open.push(line),
            (Role::Closes, None) => edits.push(Edit::new(BLOCK, line.bytes.clone(), "")),
            (Role::Closes, Some(opener)) => {
                edits.extend(other_end_word(code, opener, line));
                open.pop();
            }
            _ => {}
        }
    }
    while let Some(opener) = open.pop() {
        edits.push(close(code, opener, code.text.len()));
    }
    Edit::together(&edits)
}

/// For a file whose indentation says nothing: one more end at each place, or one less.
pub fn anywhere(code: &Code) -> Vec<Edit> {
    let lines = code.lines();
    let with_role = |role| lines.iter().filter(move |line| line.role == role);
    let mut edits = Vec::new();
    let missing =
        with_role(Role::Opens).count() as isize - with_role(Role::Closes).count() as isize;
    if missing < 0 {
        edits.extend(with_role(Role::Closes).map(|line| Edit::new(BLOCK, line.bytes.clone(), "")));
    } else if missing > 0 {
        for (index, line) in lines.iter().enumerate() {
            let opener = innermost_open(&lines[..=index]);
            let is_worth_trying = line.role != Role::Opens && line.role != Role::Reopens;
            if let Some(opener) = opener.filter(|_| is_worth_trying) {
                edits.push(close(code, opener, line.bytes.end));
            }
        }
    }
    edits
}

fn innermost_open<'l, 'a>(lines: &'l [Line<'a>]) -> Option<&'l Line<'a>> {
    let mut open = Vec::new();
    for line in lines {
        match line.role {
            Role::Opens => open.push(line),
            Role::Closes => drop(open.pop()),
            Role::Plain | Role::Reopens => {}
        }
    }
    open.pop()
}

fn width(line: &Line) -> usize {
    line.indent.replace('\t', "    ").chars().count()
}

/// Ends the block of `opener` at a byte. The mistake is said to be at the opener.
fn close(code: &Code, opener: &Line, at: usize) -> Edit {
    let (_, end) = end_of(code, opener);
    let place = opener.bytes.start..opener.bytes.start;
    Edit::new(BLOCK, place, "\n").and(at..at, format!("{}{end}\n", opener.indent))
}

fn other_end_word(code: &Code, opener: &Line, closer: &Line) -> Option<Edit> {
    let (meaning, end) = end_of(code, opener);
    let at = closer.tokens.start;
    let is_right = [meaning, "end", "until"].contains(&code.meaning(at));
    (!is_right && code.step == Step::Pseudocode)
        .then(|| Edit::new(BLOCK, code.bytes(at..at + 1), end))
}

/// The meaning and the spelling of what ends a line's block.
fn end_of(code: &Code, opener: &Line) -> (&'static str, &'static str) {
    match code.meaning(opener.tokens.start) {
        _ if code.step == Step::Rust => ("}", "}"),
        "if" => ("end_if", "FinSi"),
        "for" => ("end_for", "FinPour"),
        "while" => ("end_while", "FinTantQue"),
        _ => ("end_function", "Fin"),
    }
}
