//! What is written in the comments of a Rust file.

use super::pieces::lay_out;
use checks::rust_tokens;

/// The comments without their marks, each on its own line number.
pub fn text(rust: &str) -> String {
    let comments = rust_tokens::all(rust, 0).filter(|token| token.is_comment());
    lay_out(
        rust,
        comments.map(|token| (token.start, unmarked(token.text))),
    )
}

fn unmarked(comment: &str) -> String {
    let Some(block) = comment.strip_prefix("/*") else {
        return comment.trim_start_matches(['/', '!']).to_owned();
    };
    let block = block.strip_suffix("*/").unwrap_or(block);
    let block = block.trim_start_matches(['*', '!']).trim_end_matches('*');
    // Editors start each line of a block with a star.
    let lines: Vec<&str> = block
        .split('\n')
        .map(|line| line.trim_start().strip_prefix('*').unwrap_or(line))
        .collect();
    lines.join("\n")
}
