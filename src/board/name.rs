//! A player's name: as the server spells it, and in short ASCII for a fixed-width panel.

use std::collections::{HashMap, HashSet};
use std::fmt::{self, Display};

use any_ascii::any_ascii_char;
use serde::{Deserialize, Serialize, Serializer};
use unicode_normalization::char::is_combining_mark;

use crate::text::Argument;

/// Discord's limit on a name.
const LONGEST_SHOWN: usize = 32;
/// Neither form can hold a line break.
const BETWEEN_FORMS: char = '\n';

/// A name in two forms, neither with a backtick. It displays as the short one: one to twelve
/// printable ASCII characters.
///
/// Discord's code blocks give every other script a width that differs from phone to phone, so
/// ASCII is the only way to keep columns straight. One string holds the short form and then, only
/// if it differs, the real one.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(from = "String")]
pub struct Name(Box<str>);

impl Name {
    pub(crate) const LONGEST: usize = 12;
    /// Two names of so many characters, with their figures, fit two lines of a phone.
    const LONGEST_IN_A_LIST: usize = 16;

    pub fn new(text: &str) -> Self {
        Self::first_of([text])
    }

    /// The first candidate that is not blank. If that has no letter or digit, as when it is all
    /// emoji, the short form comes from the next that has.
    pub(crate) fn first_of<'a>(candidates: impl IntoIterator<Item = &'a str>) -> Self {
        let mut names = candidates.into_iter().map(harmless).filter(|name| !name.is_empty());
        let shown = names.next().unwrap_or_else(|| "?".to_owned());
        let has_a_letter = |name: &String| name.contains(char::is_alphanumeric);
        let stand_in = if has_a_letter(&shown) { None } else { names.find(has_a_letter) };
        Self::of(&short(stand_in.as_ref().unwrap_or(&shown)), &shown)
    }

    /// The same names, no two alike in either form. Long names that begin alike show how they end,
    /// and any that is still like an earlier one gets a number.
    pub(crate) fn distinct<'a>(names: impl IntoIterator<Item = &'a Self>) -> Vec<Self> {
        let names: Vec<_> = names.into_iter().collect();
        let mut spellings: HashMap<&str, HashSet<String>> = HashMap::new();
        for name in &names {
            spellings.entry(name.as_str()).or_default().insert(name.shown().to_ascii_lowercase());
        }
        // Both forms of the names so far, and the last number that each name has been given.
        let (mut taken, mut numbers) = ([HashSet::new(), HashSet::new()], HashMap::new());
        let distinct = |name: &Self| {
            let is_cut = name.0.len() > Self::LONGEST && spellings[name.as_str()].len() > 1;
            let ending = is_cut.then(|| name.with_its_ending()).flatten();
            let mut unique = ending.unwrap_or_else(|| name.clone());
            loop {
                let [short, shown] = [unique.as_str(), unique.shown()].map(str::to_ascii_lowercase);
                if !taken[0].contains(&short) && !taken[1].contains(&shown) {
                    taken[0].insert(short);
                    taken[1].insert(shown);
                    return unique;
                }
                let stem = cut(name.as_str(), Self::LONGEST - " 2".len() - 1).to_ascii_lowercase();
                let number = numbers.entry(stem).or_insert(1);
                *number += 1;
                unique = name.numbered(*number);
            }
        };
        names.into_iter().map(distinct).collect()
    }

    /// The short ASCII form, for code blocks.
    pub fn as_str(&self) -> &str {
        self.forms().0
    }

    /// As the server spells it. Its Markdown is not escaped.
    pub(crate) fn shown(&self) -> &str {
        self.forms().1
    }

    /// For a line that lists names beside figures.
    pub(crate) fn brief(&self) -> Self {
        self.cut_to(Self::LONGEST_IN_A_LIST)
    }

    /// For two names and their figures on one line of a phone.
    pub(crate) fn briefest(&self) -> Self {
        self.cut_to(Self::LONGEST)
    }

    /// A long name is cut with an ellipsis, unless it has been given a short form that tells it
    /// from a namesake's.
    fn cut_to(&self, longest: usize) -> Self {
        let (ours, shown) = self.forms();
        match () {
            () if shown.chars().count() <= longest => self.clone(),
            () if ours != short(shown) => Self(ours.into()),
            () => Self::of(ours, &format!("{}…", cut(shown, longest - 1))),
        }
    }

    fn of(short: &str, shown: &str) -> Self {
        Self(if short == shown {
            short.into()
        } else {
            format!("{short}{BETWEEN_FORMS}{shown}").into()
        })
    }

    fn forms(&self) -> (&str, &str) {
        self.0.split_once(BETWEEN_FORMS).unwrap_or((&self.0, &self.0))
    }

    fn numbered(&self, number: usize) -> Self {
        let room = format!(" {number:2}").len();
        let number = |form, longest| format!("{} {number}", cut(form, longest - room));
        Self::of(&number(self.as_str(), Self::LONGEST), &number(self.shown(), LONGEST_SHOWN))
    }

    /// `Wilhel~First` for Wilhelmina the First. `None` if the short form leaves nothing out.
    fn with_its_ending(&self) -> Option<Self> {
        let whole = Some(ascii(self.shown())).filter(|whole| whole.len() > Self::LONGEST)?;
        let half = Self::LONGEST / 2;
        let ending = whole[whole.len() - (half - 1)..].trim_start();
        Some(Self::of(&format!("{}~{ending}", cut(&whole, half)), self.shown()))
    }
}

/// `text` on one line, with nothing that could close a code span, hide, or turn what follows it.
fn harmless(text: &str) -> String {
    let mut name = String::new();
    for c in text.chars() {
        let in_a_word = !name.is_empty() && !name.ends_with(' ');
        match c {
            '`' => name.push('\''),
            c if c.is_whitespace() => name.extend(in_a_word.then_some(' ')),
            c if is_joiner(c) => name.extend(in_a_word.then_some(c)),
            c if c.is_control() || is_invisible(c) => {}
            c => name.push(c),
        }
    }
    cut(&name, LONGEST_SHOWN).to_owned()
}

/// The letters, digits and punctuation of `name` in ASCII. Emoji and other symbols are left out.
fn ascii(name: &str) -> String {
    let is_text = |c: &char| {
        c.is_ascii() || c.is_alphanumeric() || is_combining_mark(*c) || ('‐'..='‧').contains(c)
    };
    // A few emoji count as letters, and would be spelled like `:this:`.
    let is_emoji = |spelled: &str| spelled.len() > 2 && spelled.starts_with(':');
    let spelled =
        name.chars().filter(is_text).map(any_ascii_char).filter(|spelled| !is_emoji(spelled));
    harmless(&spelled.collect::<String>())
}

fn short(name: &str) -> String {
    match cut(&ascii(name), Name::LONGEST) {
        "" => "?".to_owned(),
        short => short.to_owned(),
    }
}

fn cut(text: &str, chars: usize) -> &str {
    text.char_indices().nth(chars).map_or(text, |(end, _)| &text[..end]).trim_end()
}

/// Stored as the real name. The short form goes before it only when it can't be made from that.
impl Serialize for Name {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (ours, shown) = self.forms();
        serializer.serialize_str(if ours == shown || ours == short(shown) {
            shown
        } else {
            &self.0
        })
    }
}

impl From<String> for Name {
    fn from(stored: String) -> Self {
        match stored.split_once(BETWEEN_FORMS) {
            Some((short, shown)) => Self::of(Self::new(short).as_str(), Self::new(shown).shown()),
            None => Self::new(&stored),
        }
    }
}

/// The real name. Isolating marks keep right-to-left text from reordering the sentence around it.
impl From<&Name> for Argument {
    fn from(name: &Name) -> Self {
        match name.shown() {
            shown if shown.contains(is_right_to_left) => format!("\u{2068}{shown}\u{2069}").into(),
            shown => shown.into(),
        }
    }
}

impl Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

/// Takes no room or looks blank, and may turn the text around it.
pub(crate) fn is_invisible(c: char) -> bool {
    is_joiner(c)
        || matches!(c, '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{17b4}'
            | '\u{17b5}' | '\u{180e}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{206f}' | '\u{2800}' | '\u{3164}' | '\u{feff}' | '\u{ffa0}'
            | '\u{fff0}'..='\u{fffb}' | '\u{1bca0}'..='\u{1bca3}' | '\u{1d173}'..='\u{1d17a}'
            | '\u{e0000}'..='\u{e0fff}')
}

/// Invisible itself, but shapes what it follows: joiners, variation selectors and a flag's tags.
pub(super) fn is_joiner(c: char) -> bool {
    matches!(c, '\u{180b}'..='\u{180d}' | '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}'
        | '\u{e0020}'..='\u{e007f}' | '\u{e0100}'..='\u{e01ef}')
}

/// In one of the blocks that Unicode keeps for scripts that run from right to left.
pub(super) fn is_right_to_left(c: char) -> bool {
    matches!(c, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}'
        | '\u{10800}'..='\u{10fff}' | '\u{1e800}'..='\u{1efff}')
}

#[cfg(test)]
mod tests;
