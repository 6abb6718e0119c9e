//! A player's name, made safe for a fixed-width panel.

use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::text::Argument;

/// One to twelve printable ASCII characters, none a backtick.
///
/// Discord's code blocks give every other script a width that differs from phone to phone, so
/// ASCII is the only way to keep columns straight.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct Name(Box<str>);

impl Name {
    pub const LONGEST: usize = 12;

    pub fn new(text: &str) -> Self {
        Self::first_of([text])
    }

    /// The first candidate that can be spelled in ASCII, accents and decoration aside. Failing
    /// that, the first of which anything is left.
    pub fn first_of<'a>(candidates: impl IntoIterator<Item = &'a str>) -> Self {
        let mut remnant = None;
        for candidate in candidates {
            let (ascii, whole) = to_ascii(candidate);
            if !ascii.chars().any(|c| c.is_ascii_alphanumeric()) {
                continue;
            }
            if whole {
                return Self::cut(&ascii, Self::LONGEST);
            }
            remnant.get_or_insert(ascii);
        }
        Self::cut(remnant.as_deref().unwrap_or("Player"), Self::LONGEST)
    }

    /// The same names, with a number after each that an earlier one already has.
    pub fn distinct<'a>(names: impl IntoIterator<Item = &'a Self>) -> Vec<Self> {
        let mut taken: Vec<Self> = Vec::new();
        for name in names {
            let mut unique = name.clone();
            let mut number = 1;
            while taken.iter().any(|other| other.0.eq_ignore_ascii_case(&unique.0)) {
                number += 1;
                let stem = Self::cut(&name.0, Self::LONGEST - 3);
                unique = Self(format!("{stem} {number}").into());
            }
            taken.push(unique);
        }
        taken
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// As the server spells it.
    pub(crate) fn shown(&self) -> &str {
        &self.0
    }

    fn cut(ascii: &str, length: usize) -> Self {
        Self(ascii[..ascii.len().min(length)].trim_end().into())
    }
}

/// The printable ASCII in `text`, and whether every letter and digit survived.
fn to_ascii(text: &str) -> (String, bool) {
    let mut ascii = String::new();
    let mut whole = true;
    for c in text.nfkd().filter(|c| !is_combining_mark(*c)) {
        match c {
            '`' | '’' => ascii.push('\''),
            c if c.is_ascii_graphic() => ascii.push(c),
            c if c.is_whitespace() && !ascii.is_empty() && !ascii.ends_with(' ') => ascii.push(' '),
            c => whole &= !c.is_alphanumeric(),
        }
    }
    (ascii, whole)
}

impl From<String> for Name {
    fn from(text: String) -> Self {
        let plain = text.bytes().all(|byte| (b' '..=b'~').contains(&byte) && byte != b'`');
        if plain && (1..=Self::LONGEST).contains(&text.len()) {
            Self(text.into())
        } else {
            Self::new(&text)
        }
    }
}

impl From<&Name> for Argument {
    fn from(name: &Name) -> Self {
        name.shown().into()
    }
}

impl Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_become_short_plain_ascii() {
        for (shown, expected) in [
            ("Zoë 🥕", "Zoe"),
            ("𝓐𝓷𝓷", "Ann"),
            ("Ｗｉｄｅ", "Wide"),
            ("```a\nb", "'''a b"),
            ("\u{202e}Bo\u{200b}b", "Bob"),
            ("A very long name indeed", "A very long"),
            ("山田太郎", "handle"),
            ("مريم 1", "handle"),
            ("\u{3164}", "handle"),
        ] {
            assert_eq!(Name::first_of([shown, "handle"]).as_str(), expected);
        }
        assert_eq!(Name::new("山田").as_str(), "Player");
    }

    #[test]
    fn namesakes_are_told_apart() {
        let names = ["Alexandria I", "alexandria i", "Alexandri 2"].map(Name::new);
        let distinct: Vec<_> = Name::distinct(&names).iter().map(Name::to_string).collect();
        assert_eq!(distinct, ["Alexandria I", "alexandri 2", "Alexandri 3"]);
    }
}
