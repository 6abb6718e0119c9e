//! The daily map's small print, and a server's daily post.

use crate::board::Style;
use crate::discord::button_id::ButtonId;
use crate::discord::message::{Message, Widget, brief_names, relative};
use crate::game::Choice;
use crate::host::{Aftermath, DailyPost, SessionNews};
use crate::records::Tie;
use crate::session::Day;
use crate::text::{Argument, Text, and_more, more, text};

/// Adds the time left or, between tries and after the last, how the player stands.
pub(super) fn with_standing(news: &SessionNews, day: Day, board: Message) -> Message {
    let (session, when) = (&news.session, relative(day.end()));
    let clock = match session.is_running() {
        true => text!("daily-closes", when),
        false => text!("daily-next", when),
    };
    let Some(Aftermath::Daily { rank: (rank, winners), week, days }) = news.aftermath.as_deref()
    else {
        return board.with_note(&clock);
    };
    let has_won = session.solved().is_some();
    let forgiven =
        (has_won && days.forgiven == Some(day.before(1))).then_some(text!("daily-forgiven"));
    let week = week.as_ref().map(|(own, count)| {
        text!("daily-your-week", place = own.rank, count = *count, points = own.figure)
    });
    let standing = has_won.then(|| {
        text!("daily-standing", rank = *rank, winners = *winners, days = days.streak.days)
    });
    board.with_lines(week).with_lines(forgiven).with_notes(standing).with_note(&clock)
}

/// Points, or the moves on a map that had one try.
pub(crate) fn daily_score(score: i64) -> Text {
    match score {
        ..0 => text!("daily-moves", moves = -score),
        points => text!("daily-points", points),
    }
}

pub(crate) fn play_todays(posted_on: Option<Day>) -> Widget {
    ButtonId::PlayDaily(posted_on).button(text!("button-play-todays"), Style::Go)
}

pub(crate) fn daily_post(post: &DailyPost) -> Message {
    let &DailyPost { day, setup, ref today, ref yesterday, streak_days, .. } = post;
    let title = text!("title-and-map", title = day.title(), map = setup.heading());
    let map = setup.puzzle().map_or("", |options| options.map().word());
    let crown = |best: &Tie| {
        let score = daily_score(best.figure);
        text!("daily-post-champions", count = best.count, names = names(best), score)
    };
    let mut post = Message::markdown(post.language, &text!("daily-post-heading", title, map))
        .with_lines(post.champions.as_ref().map(crown));
    let (named, rest) = today.split_at(today.partition_point(|tie| !tie.named.is_empty()));
    let line =
        |tie: &Tie| text!("daily-post-group", score = daily_score(tie.figure), names = names(tie));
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
            score = daily_score(best.figure)
        ),
        None => text!("daily-post-nobody"),
    };
    post.with_note(&summary).with_row([play_todays(Some(day)), play_yesterdays()])
}

pub(crate) fn play_yesterdays() -> Widget {
    ButtonId::Yesterday.quiet(text!("button-yesterday"))
}

fn names(tie: &Tie) -> Argument {
    and_more(brief_names(&tie.named), tie.count)
}

fn count(ties: &[Tie]) -> usize {
    ties.iter().map(|tie| tie.count).sum()
}
