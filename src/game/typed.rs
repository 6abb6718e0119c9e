//! Reads a move as a phone keyboard types it. Knows nothing of any one game's notation.

use unicode_normalization::UnicodeNormalization;

use super::{Refusal, refused};

/// Room for the rabbit's 200 moves, spelled out with commas.
pub const MAX_MOVE_CHARS: usize = 1500;

const QUOTED_CHARS: usize = 20;

/// The words of a typed move, in lower case and with full-width forms made plain.
pub fn words(text: &str) -> Result<Vec<String>, Refusal> {
    if text.chars().nth(MAX_MOVE_CHARS).is_some() {
        return refused!("move-too-long", most = MAX_MOVE_CHARS);
    }
    let plain: String =
        text.nfkc().flat_map(char::to_lowercase).filter(|c| !is_invisible(*c)).collect();
    let is_gap = |c: char| c.is_whitespace() || matches!(c, ',' | '、' | '،');
    let unpunctuated = plain.trim_end_matches(|c| is_gap(c) || matches!(c, '.' | '。'));
    Ok(unpunctuated.split(is_gap).filter(|word| !word.is_empty()).map(str::to_owned).collect())
}

/// Somebody's text as a short span of inline code, which it cannot break out of.
pub fn quote(text: &str) -> String {
    let mut shown = text.trim().chars().filter(|c| !is_invisible(*c)).map(|c| match c {
        '`' => '\'',
        c if c.is_control() || c.is_whitespace() => ' ',
        c => c,
    });
    let head: String = shown.by_ref().take(QUOTED_CHARS).collect();
    match (head.trim(), shown.next()) {
        ("", _) => "` `".to_owned(),
        (head, Some(_)) => format!("`{head}…`"),
        // A span that holds just a command is shown as that command, ready to tap.
        (head, None) if head.starts_with('/') => format!("` {head} `"),
        (head, None) => format!("`{head}`"),
    }
}

/// Zero-width characters, direction marks and variation selectors.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}'
        | '\u{2060}'..='\u{2069}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_a_phone_adds_is_ignored() {
        for typed in ["A l r.", " a,l, r ", "a\u{a0}l\u{a0}r", "Ａ　Ｌ，Ｒ。", "\u{200e}a l r. "]
        {
            assert_eq!(words(typed).unwrap(), ["a", "l", "r"], "{typed:?}");
        }
    }

    #[test]
    fn the_longest_move_fits_and_the_next_does_not() {
        assert!(words(&"é".repeat(MAX_MOVE_CHARS)).is_ok());
        assert!(words(&"é".repeat(MAX_MOVE_CHARS + 1)).is_err());
    }

    #[test]
    fn a_quote_stays_inside_its_backticks() {
        assert_eq!(quote("```\n@everyone\u{202e}"), "`''' @everyone`");
        assert_eq!(quote(&"x".repeat(99)), format!("`{}…`", "x".repeat(20)));
        assert_eq!(quote(" \u{200b}"), "` `");
    }

    #[test]
    fn a_quote_is_never_just_a_command() {
        for typed in ["/help", " /help\n", "\u{200b}/help"] {
            assert_eq!(quote(typed), "` /help `");
        }
    }
}
