//! What is said of a scheduled start.

use super::tournament::{tournament_language, tournament_title};
use crate::board::Style;
use crate::competition::{Competition, Phase, Schedule};
use crate::discord::button_id::ButtonId;
use crate::discord::message::{Message, mentions, name, timestamp};
use crate::host::Host;
use crate::text::{Text, text};

pub(crate) fn start_in_brief(schedule: &Schedule) -> Text {
    match (schedule.phase, schedule.weekly) {
        (Phase::Resting, _) => text!("schedule-resting-in-brief"),
        (_, Some(_)) => text!("schedule-weekly", when = timestamp(schedule.starts, 'F')),
        (_, None) => text!("schedule-once", when = timestamp(schedule.starts, 'F')),
    }
}

/// The lines that head a sign-up.
pub(super) fn announcement(schedule: &Schedule) -> impl Iterator<Item = Text> {
    let when = match schedule.phase {
        Phase::Resting => text!("schedule-resting"),
        _ => text!("schedule-starts", when = start_in_brief(schedule)),
    };
    let reigning = schedule
        .reigning
        .iter()
        .map(|champion| text!("schedule-reigning", name = name(&champion.name)));
    [when].into_iter().chain(reigning)
}

pub(crate) fn roll_call(host: &Host, event: &Competition, part: usize) -> Message {
    let called = event.calls().into_iter().nth(part).unwrap_or_default();
    let names = mentions(&Vec::from_iter(called.iter().map(|member| member.id)));
    let when = event.upcoming().map(|schedule| timestamp(schedule.starts, 't')).unwrap_or_default();
    let call = text!("schedule-roll-call", names, title = tournament_title(event), when);
    let here = ButtonId::Here(event.id(), part).button(text!("button-here"), Style::Go);

    Message::markdown(tournament_language(host, event), &call).mentioning(called).with_row([here])
}
