//! Discord's markup: lays a board out in it, and keeps users' text from becoming it.

use crate::board::{Board, Name};
use crate::session::{Member, MemberId};
use crate::text::text;

pub(super) fn layout(board: &Board, addressee: Option<MemberId>) -> String {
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
        None if board.status_calls => lines.push(format!("**👉 {}**", escape(&board.status))),
        None if !board.status.is_empty() => lines.push(escape(&board.status)),
        None => {}
    }
    if board.status_comes_first
        && let Some(after_the_title) = lines.get_mut(1..)
    {
        after_the_title.rotate_right(1);
    }
    lines.join("\n")
}

/// Makes markup, mentions and links plain. Spans in backticks are left alone: no name has a
/// backtick, and users' other text arrives inside a span that it cannot close.
pub(crate) fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len() + 8);
    let mut in_code = false;
    // Lists and headings are markup only at the start of a line.
    let mut at_start = true;
    for (index, c) in text.char_indices() {
        let is_markup = match c {
            '\\' | '*' | '_' | '~' | '|' | '<' | '>' | '[' | '@' => true,
            // As in `discord.gg/invite`.
            '.' if text[index + 1..].starts_with(|c: char| c.is_ascii_alphabetic()) => true,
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

/// A name as an argument of text that is not escaped as a whole.
pub(crate) fn name(name: &Name) -> String {
    escape(&text!("verbatim", text = name).english())
}

/// Each member's [`name`] in brief, no two alike.
pub(crate) fn brief_names<'a>(members: impl IntoIterator<Item = &'a Member>) -> Vec<String> {
    let names = Name::distinct(members.into_iter().map(|member| &member.name));
    names.iter().map(|it| name(&it.brief())).collect()
}

/// Turns each span such as `` `/help` `` into a mention. `None` if it names no command.
pub(super) fn mention_commands(
    content: &str,
    id_of: impl Fn(&str) -> Option<u64>,
) -> Option<String> {
    content.contains("`/").then(|| {
        let mut mentioned = String::with_capacity(content.len());
        for (number, part) in content.split('`').enumerate() {
            match part.strip_prefix('/').and_then(&id_of) {
                _ if number % 2 == 0 => mentioned += part,
                Some(id) => mentioned += &format!("<{part}:{id}>"),
                None => mentioned += &format!("`{part}`"),
            }
        }
        mentioned
    })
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
            (r"http://a.b\ :x:", r"http\://a\.b\\ \:x\:"),
            ("I can't read `*@_`, a_b", r"I can't read `*@_`, a\_b"),
        ] {
            assert_eq!(escape(text), escaped);
        }
    }

    #[test]
    fn only_a_span_that_is_just_a_command_becomes_a_mention() {
        let text = "```\n/help\n```Try `/help`, `/help me`, `/none` or `w`, not /help.";
        let mentioned = mention_commands(text, |name| (name == "help").then_some(7)).unwrap();
        assert_eq!(mentioned, text.replace("`/help`", "</help:7>"));
    }
}
