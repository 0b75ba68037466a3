//! A text typed into Moodle's or Canvas's editor.

use html5gum::{StartTag, Token, Tokenizer};

use super::{end_line, spaces};

const BLOCKS: &[&str] = &[
    "p",
    "div",
    "pre",
    "li",
    "tr",
    "td",
    "th",
    "blockquote",
    "h1",
    "h2",
    "h3",
    "h4",
    "h5",
    "h6",
];
const UNSEEN: &[&str] = &["script", "style", "title", "del", "s"];
const PIXELS_PER_SPACE: usize = 10;

pub fn text(html: &str) -> String {
    let mut text = String::new();
    let mut unseen = 0_usize;
    let mut is_preformatted = false;
    for Ok(token) in Tokenizer::new(html) {
        match token {
            Token::StartTag(tag) => match &*String::from_utf8_lossy(&tag.name) {
                "br" => text.push('\n'),
                name if UNSEEN.contains(&name) => unseen += 1,
                name if BLOCKS.contains(&name) => {
                    is_preformatted |= name == "pre";
                    end_line(&mut text);
                    text += &spaces(indentation(&tag).unwrap_or(0));
                }
                _ => {}
            },
            Token::EndTag(tag) => match &*String::from_utf8_lossy(&tag.name) {
                name if UNSEEN.contains(&name) => unseen = unseen.saturating_sub(1),
                name if BLOCKS.contains(&name) => {
                    is_preformatted &= name != "pre";
                    end_line(&mut text);
                }
                _ => {}
            },
            Token::String(words) if unseen == 0 => {
                let words = String::from_utf8_lossy(&words);
                // Line ends are kept, as in the plain text box, but one after a `<br>` is layout.
                let is_layout = !is_preformatted && text.ends_with('\n');
                text += words
                    .strip_prefix('\n')
                    .filter(|_| is_layout)
                    .unwrap_or(&words);
            }
            _ => {}
        }
    }
    text.replace('\u{a0}', " ")
}

/// The spaces that the editor's indent button stands for.
fn indentation(tag: &StartTag<()>) -> Option<usize> {
    let style = String::from_utf8_lossy(tag.attributes.get(&b"style"[..])?);
    let (_, rest) = style.split_once("-left:")?;
    let (pixels, _) = rest.split_once("px")?;
    Some(pixels.trim().parse::<usize>().ok()? / PIXELS_PER_SPACE)
}
