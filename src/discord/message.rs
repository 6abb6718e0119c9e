//! The body of a Discord message. Every word that the bot shows leaves through here.

mod component;
mod markup;

use std::time::Duration;

use serde::Serialize;

use self::component::{Component, Row};
pub(super) use self::component::{Form, Widget, text_box};
pub(super) use self::markup::{brief_names, escape, name};
use super::button_id::{ButtonId, Scope, Surface};
use super::limits;
use super::rest::{Body, Rest};
use crate::board::{Board, Button};
use crate::game::Look;
use crate::host::Clock;
use crate::session::{
    ChannelId, Member, MemberId, Moment, SLOW_SECS, ServerId, Session, SessionView, Wait,
    duration_text,
};
use crate::text::{Language, Text, text};

pub(super) const EPHEMERAL: u32 = 1 << 6;
const SILENT: u32 = 1 << 12;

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
    /// That of whatever is added to it.
    #[serde(skip)]
    language: Language,
    /// Those whom it mentions.
    #[serde(skip)]
    mentioned: Vec<Member>,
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

/// In each reader's own time. `style` is one of Discord's letters.
pub(super) fn timestamp(unix_time: Duration, style: char) -> String {
    format!("<t:{}:{style}>", unix_time.as_secs())
}

/// A time as Discord shows it to each reader: "in 4 minutes".
pub(super) fn relative(unix_time: Duration) -> String {
    timestamp(unix_time, 'R')
}

/// "20:15:30", by each reader's own clock.
pub(super) fn time_of_day(unix_time: Duration) -> String {
    timestamp(unix_time, 'T')
}

pub(super) fn channel_link(server: Option<ServerId>, channel: ChannelId) -> String {
    let server = server.map_or("@me".to_owned(), |server| server.to_string());
    format!("https://discord.com/channels/{server}/{channel}")
}

pub(super) fn page_of(page: usize, pages: usize) -> Option<Text> {
    (pages > 1).then(|| text!("page-of", page = page + 1, pages))
}

/// For a message that is [`pinging`](Message::pinging) them, or else [`mentioning`](Message::mentioning) them.
pub(super) fn mentions(members: &[MemberId]) -> String {
    members.iter().map(|member| format!("<@{member}>")).collect::<Vec<_>>().join(" ")
}

impl Message {
    /// A session's board, with its buttons and its deadline. The present wait is counted from
    /// `counted_from`, or else from now.
    pub(crate) fn of_session(
        language: Language,
        look: Look,
        surface: Surface,
        session: &Session,
        clock: &Clock,
        counted_from: Option<Moment>,
    ) -> Self {
        let SessionView { board, prompt, addressee } = session.view(language, look);
        let (scope, game) = (Scope::of(session, surface), session.id());
        let button = |Button { label, action, style }| {
            ButtonId::Board { scope, game, prompt, action }.button(label, style)
        };
        let message = Self {
            content: markup::layout(&board, addressee.as_ref().map(|member| member.id)),
            language,
            ..Self::default()
        }
        .mentioning(addressee);
        let rows = board.rows.into_iter().map(|row| row.into_iter().map(button));
        let message = rows.fold(message, Self::with_row);
        let Some(allowed) = session.time_allowed() else { return message };
        let end = clock.date_of(counted_from.unwrap_or_else(|| clock.now()) + allowed);
        // A relative time does not tick on phones, so a short wait gives the time of day.
        let (wait, when) = (duration_text(allowed), time_of_day(end));
        let deadline = match session.wait() {
            Wait::Offer => return message,
            _ if allowed.as_secs() >= SLOW_SECS.into() => {
                text!("deadline-far", when = relative(end))
            }
            Wait::Challenge => text!("deadline-challenge", when),
            Wait::Lobby => text!("deadline-lobby", wait),
            Wait::Idle => text!("deadline-idle", wait),
            Wait::TeamPick => text!("deadline-team", when),
            Wait::Move => text!("deadline-move", when, wait),
        };
        message.with_note(&deadline)
    }

    /// A session's board in English and in its usual look, for tests and benchmarks.
    pub fn board(session: &Session) -> Self {
        let (language, surface, clock) = Default::default();
        let look = session.setup().usual_look();
        Self::of_session(language, look, surface, session, &clock, Some(session.since()))
    }

    /// Boards with no buttons, one under another.
    pub fn pages(language: Language, boards: &[Board]) -> Self {
        let pages: Vec<_> = boards.iter().map(|board| markup::layout(board, None)).collect();
        Self { content: pages.join("\n"), language, ..Self::default() }
    }

    /// Text that may hold names or anything else that a user wrote.
    pub(super) fn plain(language: Language, text: &Text) -> Self {
        Self { content: escape(&text.words(language)), language, ..Self::default() }
    }

    /// Text in which Discord's markup takes effect. A name in it must have gone through [`name`].
    pub(super) fn markdown(language: Language, text: &Text) -> Self {
        Self { content: text.words(language), language, ..Self::default() }
    }

    /// Adds a line like [`markdown`](Self::markdown), if there is room for it.
    pub(super) fn with_line(self, text: &Text) -> Self {
        self.append("\n", text)
    }

    pub(super) fn with_lines(self, lines: impl IntoIterator<Item = Text>) -> Self {
        lines.into_iter().fold(self, |message, line| message.with_line(&line))
    }

    /// As [`with_line`](Self::with_line), in small print.
    pub(super) fn with_note(self, text: &Text) -> Self {
        self.append("\n-# ", text)
    }

    pub(super) fn with_notes(self, notes: impl IntoIterator<Item = Text>) -> Self {
        notes.into_iter().fold(self, |message, note| message.with_note(&note))
    }

    fn append(mut self, separator: &str, text: &Text) -> Self {
        let before = self.content.len();
        self.content += separator;
        self.content += &text.words(self.language);
        if !fits(&self.content, limits::CONTENT_CHARS) {
            self.content.truncate(before);
        }
        self
    }

    /// Adds a row, unless it is empty.
    pub(super) fn with_row(mut self, row: impl IntoIterator<Item = Widget>) -> Self {
        let row: Vec<_> = row.into_iter().map(|widget| widget.worded(self.language)).collect();
        self.components.extend((!row.is_empty()).then_some(Row { r#type: 1, components: row }));
        self
    }

    /// Adds buttons two to a row, as many as a phone shows side by side.
    pub(super) fn with_pairs(mut self, buttons: impl IntoIterator<Item = Widget>) -> Self {
        let mut buttons = buttons.into_iter().peekable();
        while buttons.peek().is_some() {
            self = self.with_row(buttons.by_ref().take(2));
        }
        self
    }

    /// Where there are several pages: the number of this one, and `Previous` and `Next` as far as
    /// there are such pages. `id` gives a page's button.
    pub(super) fn with_paging(
        self,
        page: usize,
        pages: usize,
        id: impl Fn(usize) -> ButtonId,
    ) -> Self {
        let earlier = page.checked_sub(1).map(|page| id(page).quiet(text!("button-previous")));
        let later = (page + 1 < pages).then(|| id(page + 1).quiet(text!("button-next")));
        self.with_notes(page_of(page, pages)).with_row(earlier.into_iter().chain(later))
    }

    pub(super) fn without_buttons(self) -> Self {
        Self { components: Vec::new(), ..self }
    }

    /// For a reader who has none of our commands. A message of nothing else is left as it is.
    pub(super) fn without_commands(self) -> Self {
        let lines: Vec<_> = self.content.lines().filter(|line| !line.contains("`/")).collect();
        if lines.is_empty() { self } else { Self { content: lines.join("\n"), ..self } }
    }

    pub(super) fn pinging(mut self, members: impl IntoIterator<Item = MemberId>) -> Self {
        self.allowed_mentions.users.extend(members.into_iter().map(|member| member.to_string()));
        self
    }

    /// A mention that is not allowed can show as "@unknown-user". So each of these whom it does not
    /// ping in the end is named instead.
    pub(super) fn mentioning(mut self, members: impl IntoIterator<Item = Member>) -> Self {
        self.mentioned.extend(members);
        self
    }

    /// For a post that brings no notification.
    pub(super) fn silent(self) -> Self {
        Self { flags: Some(SILENT), ..self }
    }

    pub(super) fn private(self) -> Self {
        Self { flags: Some(EPHEMERAL), ..self }
    }

    /// For a few minutes, posting again with the same nonce returns the first message.
    pub(super) fn once(self, nonce: u64) -> Self {
        Self { nonce: Some(Nonce { nonce: nonce.to_string(), enforce_nonce: true }), ..self }
    }

    /// Makes each command that it names a mention that can be tapped, and each mention that is not allowed
    /// a name, if there is room for that.
    pub(super) fn with_mentions(mut self, rest: &Rest) -> Self {
        let mut content = markup::mention_commands(&self.content, |name| rest.command_id(name));
        for member in &self.mentioned {
            if !self.allowed_mentions.users.contains(&member.id.to_string()) {
                let text = content.as_ref().unwrap_or(&self.content);
                content = Some(text.replace(&mentions(&[member.id]), &name(&member.name.brief())));
            }
        }
        if let Some(content) = content.filter(|content| fits(content, limits::CONTENT_CHARS)) {
            self.content = content;
        }
        self
    }

    pub(super) fn body(self, rest: &Rest) -> Body {
        Body::of(&self.with_mentions(rest))
    }

    pub(super) fn language(&self) -> Language {
        self.language
    }

    pub fn content(&self) -> &str {
        &self.content
    }

    /// Whether a message with this content and these buttons is this one, but for what differs from
    /// one drawing to the next: the small print, and mentions of commands.
    pub(super) fn looks_like(&self, content: &str, button_ids: &[String]) -> bool {
        fn steady(content: &str) -> impl Iterator<Item = &str> {
            let varies =
                |line: &&str| line.starts_with("-# ") || line.contains("`/") || line.contains("</");
            content.lines().filter(move |line| !varies(line))
        }
        self.parts().map(Component::id).eq(button_ids) && steady(&self.content).eq(steady(content))
    }

    fn parts(&self) -> impl Iterator<Item = &Component> {
        self.components.iter().flat_map(|row| &row.components)
    }
}

/// Counts UTF-16 units, the strictest way that Discord might, of which there are never more than bytes.
pub(super) fn fits(text: &str, most: usize) -> bool {
    !text.is_empty() && (text.len() <= most || text.encode_utf16().count() <= most)
}

#[cfg(test)]
mod tests;
