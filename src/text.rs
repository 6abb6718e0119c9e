//! What a player is told, as a key and its arguments. The words are in the Fluent catalogues under
//! `locales/`, and a front end asks for them once it knows the reader's language.

mod catalogue;
mod language;
#[cfg(test)]
mod tests;

pub(crate) use self::catalogue::Catalogue;
pub(crate) use self::language::Language;

/// Makes a [`Text`]: `text!("key")` or `text!("key", count = 3)`. As in `format!`, `name` alone stands
/// for `name = name`. The key must be a literal, so that the tests can check each use against every
/// catalogue.
macro_rules! text {
    ($key:literal) => {
        $crate::text::Text::new($key, Vec::new())
    };
    ($key:literal, $($name:ident $(= $value:expr)?),+ $(,)?) => {
        $crate::text::Text::new($key, vec![
            $((stringify!($name), $crate::text::text!(@first $($value,)? $name).into())),+
        ])
    };
    (@first $first:expr $(, $unused:ident)?) => {
        $first
    };
}
pub(crate) use text;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Text {
    key: &'static str,
    arguments: Vec<(&'static str, Argument)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Argument {
    /// Chooses among plural forms.
    Number(i64),
    /// Shown as it is, or chooses the variant of that name.
    Verbatim(String),
    Text(Text),
}

impl Text {
    /// Use [`text!`].
    pub(crate) const fn new(key: &'static str, arguments: Vec<(&'static str, Argument)>) -> Self {
        Self { key, arguments }
    }

    pub(crate) fn words(&self, language: Language) -> String {
        language.catalogue().words(self).into_owned()
    }

    pub(crate) fn english(&self) -> String {
        self.words(Language::default())
    }
}

impl Argument {
    pub(crate) fn words(self, language: Language) -> String {
        match self {
            Self::Number(number) => number.to_string(),
            Self::Verbatim(words) => words,
            Self::Text(text) => text.words(language),
        }
    }
}

/// `Ann`, `Ann and Bob`, `Ann, Bob and Cat`.
pub(crate) fn and(items: impl IntoIterator<Item = impl Into<Argument>>) -> Argument {
    join(items, |rest, last| text!("list-and", rest, last))
}

/// As [`and`], for some of a list that has `all` items: `Ann, Bob and 3 more`.
pub(crate) fn and_more(
    named: impl IntoIterator<Item = impl Into<Argument>>,
    all: usize,
) -> Argument {
    let named: Vec<Argument> = named.into_iter().map(Into::into).collect();
    match all.saturating_sub(named.len()) {
        0 => and(named),
        more => text!(
            "list-and-more",
            names = join(named, |rest, next| text!("list-comma", rest, next)),
            more
        )
        .into(),
    }
}

/// The last line of a list from which `count` lines are cut, if any are.
pub(crate) fn more(count: usize) -> Option<Text> {
    (count > 0).then(|| text!("list-more", count))
}

/// `2`, `2 or 3`, `2, 3 or 4`.
pub(crate) fn or(items: impl IntoIterator<Item = impl Into<Argument>>) -> Argument {
    join(items, |rest, last| text!("list-or", rest, last))
}

/// `Chopsticks · cutoff · no splits`.
pub(crate) fn heading(title: Text, parts: impl IntoIterator<Item = Option<Text>>) -> Text {
    let add = |heading: Text, rule: Text| text!("heading-with", heading, rule);
    parts.into_iter().flatten().fold(title, add)
}

/// `Ann 2, Bob 1`. `None` if there is nothing to list.
pub(crate) fn commas(items: impl IntoIterator<Item = Text>) -> Option<Text> {
    items.into_iter().reduce(|rest, next| text!("list-comma", rest, next))
}

fn join(
    items: impl IntoIterator<Item = impl Into<Argument>>,
    ending: fn(Argument, Argument) -> Text,
) -> Argument {
    let mut items: Vec<Argument> = items.into_iter().map(Into::into).collect();
    let last = items.pop().unwrap_or_else(|| "".into());
    let comma = |rest: Argument, next: Argument| text!("list-comma", rest, next).into();
    match items.into_iter().reduce(comma) {
        Some(rest) => ending(rest, last).into(),
        None => last,
    }
}

macro_rules! number_arguments {
    ($($number:ty),*) => {$(
        impl From<$number> for Argument {
            fn from(number: $number) -> Self {
                Self::Number(number.try_into().unwrap_or(i64::MAX))
            }
        }
    )*};
}

number_arguments!(u8, u16, u32, u64, usize, i32, i64);

impl From<String> for Argument {
    fn from(text: String) -> Self {
        Self::Verbatim(text)
    }
}

impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        Self::Verbatim(text.to_owned())
    }
}

impl From<Text> for Argument {
    fn from(text: Text) -> Self {
        Self::Text(text)
    }
}

impl From<&Text> for Argument {
    fn from(text: &Text) -> Self {
        Self::Text(text.clone())
    }
}
