//! The daily map's small print, and a server's daily post.

use crate::board::{Name, Style};
use crate::discord::button_id::ButtonId;
use crate::discord::message::{Message, Widget, name, relative};
use crate::host::{Aftermath, DailyPost, SessionNews};
use crate::records::Standing;
use crate::session::Day;
use crate::text::{Argument, and, text};

/// A post has a line for each of the best so many counts of moves.
const MOST_GROUPS: usize = 5;
/// Of those who share yesterday's best, this many are named.
const MOST_NAMED: usize = 5;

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
    post = match today {
        (_, 0) => post.with_line(&text!("daily-post-be-first")),
        (best, all) => {
            let groups = best.chunk_by(|a, b| a.figure == b.figure).take(MOST_GROUPS);
            let line = |group: &[Standing]| {
                text!("daily-post-group", moves = group[0].figure, names = names(group))
            };
            let more = all - groups.clone().flatten().count();
            let lines =
                groups.map(line).chain((more > 0).then(|| text!("daily-post-more", count = more)));
            post.with_line(&text!("daily-post-home")).with_lines(lines)
        }
    };
    if streak_days > 1 {
        post = post.with_line(&text!("daily-post-streak", days = streak_days));
    }
    let summary = match yesterday.0.chunk_by(|a, b| a.figure == b.figure).next() {
        Some(best) => {
            let names = names(&best[..best.len().min(MOST_NAMED)]);
            text!("daily-post-yesterday", count = yesterday.1, names, moves = best[0].figure)
        }
        None => text!("daily-post-nobody"),
    };
    post.with_note(&summary).with_row([play_todays(Some(day)), play_yesterdays()])
}

pub(crate) fn play_yesterdays() -> Widget {
    ButtonId::Yesterday.quiet(text!("button-yesterday"))
}

fn names(standings: &[Standing]) -> Argument {
    and(Name::distinct(standings.iter().map(|it| &it.member.name))
        .iter()
        .map(|it| name(&it.brief())))
}
