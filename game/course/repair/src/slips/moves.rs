//! Edits that move a whole statement, take one away, or add one to a loop.

use std::ops::Range;

use crate::code::{Code, Line, Sort, Statement};
use crate::edit::Edit;
use crate::kind::{COUNTER, EXTRA, PLACE};

const INDENT: &str = "    ";

/// A place between two lines.
#[derive(Clone)]
struct Gap {
    /// The index of the line that it comes before.
    line: usize,
    indent: String,
}

impl Gap {
    fn byte(&self, code: &Code, lines: &[Line]) -> usize {
        lines
            .get(self.line)
            .map_or(code.text.len(), |line| line.bytes.start)
    }
}

/// Each statement moved out of its block, into a block beside it, or along its own.
pub fn moves(code: &Code) -> Vec<Edit> {
    let lines = code.lines();
    let mut edits = Vec::new();
    visit_all(code, &lines, &mut |statement, gaps| {
        let moved = &lines[statement.lines.clone()];
        for gap in gaps {
            let is_elsewhere = gap.line < statement.lines.start
                || gap.line > statement.lines.end
                || gap.indent != moved[0].indent;
            if is_elsewhere {
                let at = gap.byte(code, &lines);
                let text = indented(code, moved, &gap.indent);
                edits.push(Edit::new(PLACE, bytes(moved), "").and(at..at, text));
            }
        }
    });
    edits
}

/// Each statement of one line, taken away.
pub fn removals(code: &Code) -> Vec<Edit> {
    let lines = code.lines();
    let mut edits = Vec::new();
    visit_all(code, &lines, &mut |statement, _| {
        if let [line] = &lines[statement.lines.clone()]
            && code.meaning(line.tokens.start) != "let"
        {
            edits.push(Edit::new(EXTRA, line.bytes.clone(), ""));
        }
    });
    edits
}

/// An increment at the end of each `while` whose counter nothing in it assigns.
pub fn increments(code: &Code) -> Vec<Edit> {
    let lines = code.lines();
    let mut edits = Vec::new();
    let mut statements = Statement::read_all(&lines);
    while let Some(statement) = statements.pop() {
        let header = &lines[statement.lines.start];
        let tokens = header.tokens.start..lines[statement.lines.end - 1].tokens.end;
        let counter = tokens
            .clone()
            .find(|&at| code.tokens[at].sort == Sort::Name);
        if let Some(counter) = counter.map(|at| code.meaning(at))
            && let Some(gap) = end_of(&lines, &statement)
            && code.meaning(tokens.start) == "while"
            && !tokens.clone().any(|at| {
                code.meaning(at) == counter && matches!(code.meaning(at + 1), "=" | "+=" | "++")
            })
        {
            let at = gap.byte(code, &lines);
            let text = format!("{}{counter} += 1;\n", gap.indent);
            let place = header.bytes.start..header.bytes.start;
            edits.push(Edit::new(COUNTER, place, "\n").and(at..at, text));
        }
        statements.extend(
            statement
                .blocks
                .into_iter()
                .flat_map(|block| block.statements),
        );
    }
    Edit::with_repeats(edits)
}

fn bytes(lines: &[Line]) -> Range<usize> {
    lines[0].bytes.start..lines[lines.len() - 1].bytes.end
}

fn indented(code: &Code, lines: &[Line], indent: &str) -> String {
    let mut text = String::new();
    for line in lines {
        let own = &code.text[line.bytes.clone()];
        text += indent;
        text += own.strip_prefix(lines[0].indent).unwrap_or(own);
    }
    text
}

type Visitor<'v> = dyn FnMut(&Statement, &[Gap]) + 'v;

/// Visits each statement of each function that could be misplaced, with the places where it could go.
fn visit_all(code: &Code, lines: &[Line], visitor: &mut Visitor) {
    for function in Statement::read_all(lines) {
        for body in &function.blocks {
            visit(code, lines, &body.statements, &[], visitor);
        }
    }
}

/// `outside` has the places around the statements that hold this block, from the innermost.
fn visit(code: &Code, lines: &[Line], block: &[Statement], outside: &[Gap], visitor: &mut Visitor) {
    /// How many of those places are tried: before and after two statements.
    const MOST_OUTSIDE: usize = 4;
    let (Some(first), Some(last)) = (block.first(), block.last()) else {
        return;
    };
    for (index, statement) in block.iter().enumerate() {
        let line = &lines[statement.lines.start];
        let gap = |at| Gap {
            line: at,
            indent: line.indent.to_owned(),
        };
        let is_loop = matches!(code.meaning(line.tokens.start), "for" | "while" | "loop");
        if !is_loop && code.is_live(line.tokens.start) {
            let mut gaps: Vec<Gap> = outside.iter().take(MOST_OUTSIDE).cloned().collect();
            gaps.extend(
                block[index + 1..]
                    .iter()
                    .filter_map(|later| start_of(lines, later)),
            );
            gaps.extend(
                block[..index]
                    .last()
                    .and_then(|earlier| end_of(lines, earlier)),
            );
            if !outside.is_empty() {
                gaps.extend([gap(first.lines.start), gap(last.lines.end)]);
            }
            visitor(statement, &gaps);
        }
        let around = [gap(statement.lines.end), gap(statement.lines.start)];
        for inner in &statement.blocks {
            visit(
                code,
                lines,
                &inner.statements,
                &[&around, outside].concat(),
                visitor,
            );
        }
    }
}

/// The start of a statement's first block, if it has any.
fn start_of(lines: &[Line], statement: &Statement) -> Option<Gap> {
    Some(inside(
        lines,
        statement,
        statement.blocks.first()?.lines.start,
    ))
}

/// The end of a statement's last block, if it has any.
fn end_of(lines: &[Line], statement: &Statement) -> Option<Gap> {
    Some(inside(lines, statement, statement.blocks.last()?.lines.end))
}

fn inside(lines: &[Line], statement: &Statement, line: usize) -> Gap {
    let opener = lines[statement.lines.start].indent;
    let indent = match lines.get(statement.lines.start + 1) {
        Some(inner) if inner.indent.len() > opener.len() => inner.indent.to_owned(),
        _ => format!("{opener}{INDENT}"),
    };
    Gap { line, indent }
}
