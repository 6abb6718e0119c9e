//! Turns boards and plain text into Discord messages. Every word that the bot shows leaves through
//! here, so this is where users' text is kept from becoming markup or a ping.

use std::fmt::Write;

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use super::button_id::ButtonId;
use super::limits;
use crate::board::{Board, Style};
use crate::host::Clock;
use crate::session::{Card, MemberId, Session};

const EPHEMERAL: u32 = 1 << 6;

/// The body of any request that creates or edits a message.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Message {
    content: String,
    components: Vec<Row>,
    allowed_mentions: Mentions,
    #[serde(skip_serializing_if = "Option::is_none")]
    flags: Option<u32>,
    #[serde(flatten)]
    nonce: Option<Nonce>,
}

/// Discord forgets this between edits, so every request carries it.
#[derive(Clone, Debug, Default, Serialize)]
struct Mentions {
    parse: [(); 0],
    #[serde(skip_serializing_if = "Vec::is_empty")]
    users: Vec<String>,
}

#[derive(Clone, Debug, Serialize)]
struct Nonce {
    nonce: String,
    enforce_nonce: bool,
}

#[derive(Clone, Debug)]
struct Row(Vec<Button>);

#[derive(Clone, Debug, Serialize)]
struct Button {
    r#type: u8,
    style: u8,
    label: String,
    custom_id: String,
}

impl Serialize for Row {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut row = serializer.serialize_map(Some(2))?;
        row.serialize_entry("type", &1)?;
        row.serialize_entry("components", &self.0)?;
        row.end()
    }
}

impl Button {
    fn new(label: String, style: Style, id: &ButtonId) -> Self {
        let style = match style {
            Style::Main => 1,
            Style::Quiet => 2,
            Style::Go => 3,
            Style::Danger => 4,
        };
        Self { r#type: 2, style, label, custom_id: id.to_string() }
    }
}

impl Message {
    /// A session's board, with its buttons and its deadline.
    pub fn board(session: &Session, clock: &Clock) -> Self {
        let Card { mut board, prompt, addressee, countdown } = session.card();
        let (daily, game) = (session.venue().day().is_some(), session.id());
        let button = |crate::board::Button { label, action, style }| {
            Button::new(label, style, &ButtonId::Board { daily, game, prompt, action })
        };
        let rows = std::mem::take(&mut board.rows).into_iter();
        let components = rows.map(|row| Row(row.into_iter().map(button).collect())).collect();
        let mut content = layout(&board, addressee);
        if let Some((label, moment)) = countdown {
            let _ = write!(content, "\n-# {label} <t:{}:R>", clock.wall_at(moment).as_secs());
        }
        Self { content, components, ..Self::default() }
    }

    /// A board with no buttons.
    pub fn page(board: &Board) -> Self {
        Self::markdown(layout(board, None))
    }

    /// Several short boards, one under another.
    pub(super) fn pages(boards: &[Board]) -> Self {
        Self::markdown(
            boards.iter().map(|board| layout(board, None)).collect::<Vec<_>>().join("\n"),
        )
    }

    /// Text that may hold names or anything else that a user wrote.
    pub(super) fn plain(text: &str) -> Self {
        Self::markdown(escape(text))
    }

    /// Text of our own, in which Discord's markup takes effect.
    pub(super) fn markdown(content: impl Into<String>) -> Self {
        Self { content: content.into(), ..Self::default() }
    }

    /// Adds a line of our own in small print, if there is room for it.
    pub(super) fn with_note(mut self, markdown: &str) -> Self {
        let note = format!("\n-# {markdown}");
        if length(&self.content) + length(&note) <= limits::CONTENT_CHARS {
            self.content += &note;
        }
        self
    }

    /// Adds a row of buttons.
    pub(super) fn with_buttons(mut self, row: &[(&str, Style, ButtonId)]) -> Self {
        let button =
            |(label, style, id): &(&str, _, _)| Button::new((*label).to_owned(), *style, id);
        self.components.push(Row(row.iter().map(button).collect()));
        self
    }

    pub(super) fn without_buttons(self) -> Self {
        Self { components: Vec::new(), ..self }
    }

    pub(super) fn pinging(mut self, member: Option<MemberId>) -> Self {
        self.allowed_mentions.users.extend(member.map(|member| member.to_string()));
        self
    }

    pub(super) fn private(self) -> Self {
        Self { flags: Some(EPHEMERAL), ..self }
    }

    /// For a few minutes, posting again with the same nonce returns the first message.
    pub(super) fn once(self, nonce: u64) -> Self {
        Self { nonce: Some(Nonce { nonce: nonce.to_string(), enforce_nonce: true }), ..self }
    }

    pub fn content(&self) -> &str {
        &self.content
    }

    /// The first of Discord's limits that the message breaks, if any.
    pub fn broken_limit(&self) -> Option<&'static str> {
        let buttons = || self.components.iter().flat_map(|row| &row.0);
        let ids: std::collections::HashSet<_> = buttons().map(|button| &button.custom_id).collect();
        let within = |text: &str, most| (1..=most).contains(&length(text));
        let row_fits = |row: &Row| (1..=limits::BUTTONS_IN_A_ROW).contains(&row.0.len());
        [
            ("content", within(&self.content, limits::CONTENT_CHARS)),
            ("rows", self.components.len() <= limits::ROWS),
            ("buttons in a row", self.components.iter().all(row_fits)),
            ("label", buttons().all(|button| within(&button.label, limits::LABEL_CHARS))),
            ("button id", ids.iter().all(|id| within(id, limits::BUTTON_ID_CHARS))),
            ("unique button ids", ids.len() == buttons().count()),
        ]
        .into_iter()
        .find_map(|(limit, kept)| (!kept).then_some(limit))
    }
}

/// In UTF-16 units, the strictest way that Discord might count.
fn length(text: &str) -> usize {
    text.encode_utf16().count()
}

fn layout(board: &Board, addressee: Option<MemberId>) -> String {
    let mut lines = Vec::new();
    if !board.title.is_empty() {
        lines.push(format!("**{}**", escape(&board.title)));
    }
    if !board.panel.is_empty() {
        lines.push(format!("```\n{}\n```", board.panel));
    }
    lines.extend(board.news.iter().map(|line| escape(line)));
    match addressee {
        Some(member) => lines.push(format!("<@{member}>, {}", escape(&board.status))),
        None if !board.status.is_empty() => lines.push(escape(&board.status)),
        None => {}
    }
    lines.join("\n")
}

/// Makes markup, mentions and links plain. Spans in backticks are left alone: no name has a
/// backtick, and users' other text arrives inside a span that it cannot close.
fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len() + 8);
    let mut in_code = false;
    // Lists and headings are markup only at the start of a line.
    let mut at_start = true;
    for (index, c) in text.char_indices() {
        let is_markup = match c {
            '\\' | '*' | '_' | '~' | '|' | '<' | '>' | '[' | '@' => true,
            '#' | '-' | '+' | '.' | ')' => at_start,
            // As in `https://` and `:smile:`.
            ':' => !text[index + 1..].starts_with(' '),
            _ => false,
        };
        if is_markup && !in_code {
            escaped.push('\\');
        }
        escaped.push(c);
        in_code ^= c == '`';
        at_start = c == '\n' || at_start && c.is_ascii_digit();
    }
    escaped
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_stay_text() {
        for (text, escaped) in [
            ("**_a_** wins", r"\*\*\_a\_\*\* wins"),
            ("@everyone <@1> ||x||", r"\@everyone \<\@1\> \|\|x\|\|"),
            ("# Big to move.", r"\# Big to move."),
            ("1. Ann is up-left: go", r"1\. Ann is up-left: go"),
            (r"http://a.b\ :x:", r"http\://a.b\\ \:x\:"),
            ("I can't read `*@_`, a_b", r"I can't read `*@_`, a\_b"),
        ] {
            assert_eq!(escape(text), escaped);
        }
    }

    #[test]
    fn the_longest_content_fits_and_the_next_does_not() {
        let of = |length| Message::markdown("x".repeat(length));
        assert_eq!(of(limits::CONTENT_CHARS).with_note("no room").broken_limit(), None);
        assert_eq!(of(limits::CONTENT_CHARS + 1).broken_limit(), Some("content"));
    }
}
