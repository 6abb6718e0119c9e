//! The daily map's small print, and a server's daily post.

use crate::board::{Name, Style};
use crate::discord::button_id::ButtonId;
use crate::discord::message::{Message, Widget, name, relative};
use crate::host::{Aftermath, DailyPost, SessionNews};
use crate::records::Tie;
use crate::session::Day;
use crate::text::{Argument, and_more, more, text};

/// Adds the time left or, once the map is won, the rank and the streak.
pub(super) fn with_standing(news: &SessionNews, day: Day, board: Message) -> Message {
    let midnight = relative(day.end());
    if news.session.is_running() {
        return board.with_note(&text!("daily-one-try", when = midnight));
    }
    let Some(&Aftermath::Daily { rank, winners, days }) = news.aftermath.as_deref() else {
        return board;
    };
    let forgiven = (days.forgiven == Some(day.before(1))).then_some(text!("daily-forgiven"));
    let standing = text!("daily-standing", rank, winners, days = days.streak.days, when = midnight);
    board.with_lines(forgiven).with_note(&standing)
}

pub(crate) fn play_todays(posted_on: Option<Day>) -> Widget {
    ButtonId::PlayDaily(posted_on).button(text!("button-play-todays"), Style::Go)
}

pub(crate) fn daily_post(post: &DailyPost) -> Message {
    let &DailyPost { day, language, setup, ref today, ref yesterday, streak_days, .. } = post;
    let title = text!("title-and-map", title = day.title(), map = setup.heading());
    let mut post = Message::markdown(language, &text!("daily-post-heading", title));
    let (named, rest) = today.split_at(today.partition_point(|tie| !tie.named.is_empty()));
    let line = |tie: &Tie| text!("daily-post-group", moves = tie.figure, names = names(tie));
    let lead =
        if today.is_empty() { text!("daily-post-be-first") } else { text!("daily-post-home") };
    post = post.with_line(&lead).with_lines(named.iter().map(line)).with_lines(more(count(rest)));
    if streak_days > 1 {
        post = post.with_line(&text!("daily-post-streak", days = streak_days));
    }
    let summary = match yesterday.first() {
        Some(best) => text!(
            "daily-post-yesterday",
            count = count(yesterday),
            names = names(best),
            moves = best.figure
        ),
        None => text!("daily-post-nobody"),
    };
    post.with_note(&summary).with_row([play_todays(Some(day)), play_yesterdays()])
}

pub(crate) fn play_yesterdays() -> Widget {
    ButtonId::Yesterday.quiet(text!("button-yesterday"))
}

fn names(tie: &Tie) -> Argument {
    let names = Name::distinct(tie.named.iter().map(|member| &member.name));
    and_more(names.iter().map(|player| name(&player.brief())), tie.count)
}

fn count(ties: &[Tie]) -> usize {
    ties.iter().map(|tie| tie.count).sum()
}
