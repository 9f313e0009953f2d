//! Finds out, before it is parsed, that a large file cannot be a record. The TOML parser builds a tree of
//! the whole file, which for dense keys or values takes hundreds of times the file's size.

use toml_parser::lexer::TokenKind;
use toml_parser::{Source, Span};

/// A file up to this size is cheap to parse whatever it holds, and the parser explains its faults better.
const SMALL_FILE_BYTES: usize = 32 << 10;
/// A record has dots outside its strings only in a few keys such as `rules.target`.
const MOST_DOTS: usize = 100;
/// The longest list in a record is of one hand's 44 moves, each with its comma.
const MOST_TOKENS_A_KEY: usize = 1000;
/// A record is mostly cards, in strings. Its hands have at least this many bytes of them for each word,
/// bracket or equals sign.
const STRING_BYTES_A_MARK: usize = 6;
/// Enough for everything before the hands, and for the longest match of the shortest hands.
const SPARE_MARKS: usize = 10_000;
/// A card in quotes.
const SHORTEST_USEFUL_STRING: usize = 4;

/// The first token that is more than any record could have at that point.
pub(super) fn first_excess(text: &str) -> Option<Span> {
    if text.len() <= SMALL_FILE_BYTES {
        return None;
    }
    let (mut dots, mut marks, mut string_bytes, mut tokens_since_key) = (0, 0, 0, 0);
    for token in Source::new(text).lex() {
        use TokenKind::*;
        let length = token.span().len();
        match token.kind() {
            Whitespace | Newline | Comment | Eof => continue,
            BasicString | LiteralString | MlBasicString | MlLiteralString
                if length >= SHORTEST_USEFUL_STRING =>
            {
                string_bytes += length;
            }
            Dot => dots += 1,
            Comma | RightSquareBracket | RightCurlyBracket => {}
            _ => marks += 1,
        }
        tokens_since_key = if token.kind() == Equals { 0 } else { tokens_since_key + 1 };
        if dots > MOST_DOTS
            || tokens_since_key > MOST_TOKENS_A_KEY
            || marks > SPARE_MARKS + string_bytes / STRING_BYTES_A_MARK
        {
            return Some(token.span());
        }
    }
    None
}
