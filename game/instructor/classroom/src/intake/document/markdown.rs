//! Markdown, line for line. A real parser would join lines, and take `*` for emphasis.

pub fn is_fence(line: &str) -> bool {
    let line = line.trim_start();
    line.starts_with("```") || line.starts_with("~~~")
}

/// The text without the marks that people put on code outside a fence. The fences stay.
pub fn text(markdown: &str) -> String {
    let mut text = String::new();
    let mut is_fenced = false;
    for line in markdown.lines() {
        if is_fence(line) {
            is_fenced = !is_fenced;
        }
        if is_fenced || is_fence(line) {
            text += line;
        } else {
            text += &unmarked(line);
        }
        text.push('\n');
    }
    text
}

fn unmarked(line: &str) -> String {
    let line = line.strip_prefix('>').unwrap_or(line).trim_end();
    let line = line.trim_end_matches('\\').trim_end_matches("<br>");
    line.replace("**", "")
        .replace('`', "")
        .replace("&nbsp;", " ")
        .replace("\\*", "*")
        .replace("\\[", "[")
        .replace("\\]", "]")
}
