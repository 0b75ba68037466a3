//! What stands to the left of the code: its indentation, and what a page adds to it.

const TAB_WIDTH: u32 = 4;
/// What notes draw down the side of a block.
const RULES: [char; 6] = ['|', '│', '┃', '└', '├', '─'];

/// The lines of a file, with spaces in place of Markdown fences, underlining, line numbers and rules.
pub(super) fn lines(source: &str) -> Vec<Vec<char>> {
    let mut lines: Vec<Vec<char>> = Vec::new();
    for line in source.split('\n') {
        let is_fence = ["```", "~~~"].map(|fence| line.trim_start().starts_with(fence));
        lines.push(if is_fence.contains(&true) || is_underlining(line.trim()) {
            Vec::new()
        } else {
            line.chars().collect()
        });
    }
    let is_numbered = is_numbered(&lines);
    for line in &mut lines {
        if is_numbered {
            let end = number_end(line).unwrap_or(0);
            blank(&mut line[..end]);
        }
        let margin = line
            .iter()
            .take_while(|c| is_space(**c) || RULES.contains(c));
        let margin = margin.count();
        // A line may also start with the `||` of a long condition.
        if !line[..margin].windows(2).any(|pair| pair == ['|', '|']) {
            blank(&mut line[..margin]);
        }
    }
    lines
}

/// Whether a line is one sign many times over. A few dots stand for something left to write.
fn is_underlining(line: &str) -> bool {
    const SHORTEST: usize = 8;
    let is_made_of = |sign| line.chars().all(|character| character == sign);
    line.len() >= SHORTEST && ['.', '=', '-', '_', '*'].into_iter().any(is_made_of)
}

/// Whether most lines start with a number, or several with a number and a dot. No program does that of
/// itself.
fn is_numbered(lines: &[Vec<char>]) -> bool {
    const SEVERAL: usize = 3;
    let is_written = |line: &&Vec<char>| !line.iter().copied().all(is_space);
    let is_dotted = |line: &&Vec<char>| {
        number_end(line).is_some_and(|end| line[end - 1..].starts_with(&['.', ' ']))
    };
    let written = lines.iter().filter(is_written).count();
    let numbered = lines.iter().filter_map(|line| number_end(line)).count();
    (numbered >= SEVERAL && 3 * numbered >= 2 * written)
        || lines.iter().filter(is_dotted).count() >= SEVERAL
}

/// Where the `12`, `12.` or `12:` that starts a line ends.
fn number_end(line: &[char]) -> Option<usize> {
    let start = line.iter().position(|&c| !is_space(c))?;
    let end = start + leading_digits(&line[start..]);
    match line.get(end) {
        _ if end == start => None,
        Some('.' | ':' | ')') => Some(end + 1),
        Some(&next) if !is_space(next) => None,
        _ => Some(end),
    }
}

fn blank(characters: &mut [char]) {
    for character in characters.iter_mut().filter(|c| !is_space(**c)) {
        *character = ' ';
    }
}

pub(super) fn indent(line: &[char]) -> u32 {
    let mut indent = 0;
    for &space in line.iter().take_while(|&&c| is_space(c)) {
        if space == '\t' {
            indent += TAB_WIDTH - indent % TAB_WIDTH;
        } else {
            indent += 1;
        }
    }
    indent
}

pub(super) fn is_space(character: char) -> bool {
    character.is_whitespace()
        || matches!(character, '\u{200b}' | '\u{feff}' | '\u{fe0f}' | '\u{1a}')
}

pub(super) fn leading_digits(characters: &[char]) -> usize {
    characters.iter().take_while(|c| c.is_ascii_digit()).count()
}
