//! Rust's tokens, by the compiler's own lexer, which accepts any text. Every tool reads Rust through this.

pub use rustc_lexer::{LiteralKind, TokenKind};

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub kind: TokenKind,
    pub text: &'a str,
    /// The offset of its first byte.
    pub start: usize,
}

impl Token<'_> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }

    pub fn is_name(&self) -> bool {
        matches!(self.kind, TokenKind::Ident | TokenKind::RawIdent)
    }

    pub fn is_comment(&self) -> bool {
        matches!(
            self.kind,
            TokenKind::LineComment | TokenKind::BlockComment { .. }
        )
    }

    /// 1 for a bracket that opens, and -1 for one that closes.
    pub fn nesting(&self) -> isize {
        match self.text {
            "(" | "[" | "{" => 1,
            ")" | "]" | "}" => -1,
            _ => 0,
        }
    }

    /// Whether it is a string or a character.
    pub fn is_text(&self) -> bool {
        use LiteralKind::{Float, Int};
        matches!(self.kind, TokenKind::Literal { kind, .. } if !matches!(kind, Int { .. } | Float { .. }))
    }

    pub fn is_open_string(&self) -> bool {
        let open = LiteralKind::Str { terminated: false };
        matches!(self.kind, TokenKind::Literal { kind, .. } if kind == open)
    }
}

/// The tokens of a text that starts at `offset` in its file.
pub fn all(text: &str, offset: usize) -> impl Iterator<Item = Token<'_>> {
    let mut at = 0;
    rustc_lexer::tokenize(text).map(move |token| {
        let start = at;
        at += token.len;
        Token {
            kind: token.kind,
            text: &text[start..at],
            start: offset + start,
        }
    })
}

/// The same without spaces and comments.
pub fn code(text: &str, offset: usize) -> Vec<Token<'_>> {
    all(text, offset)
        .filter(|token| token.kind != TokenKind::Whitespace && !token.is_comment())
        .collect()
}
