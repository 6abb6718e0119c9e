//! The options that set an event's start, and the list in `/settings` of what is scheduled.

use std::sync::Arc;

use serenity::all::Permissions;

use super::definition::Parameter;
use super::options::Options;
use crate::competition::{Competition, LocalTime, Schedule, StartDay, TimeOfDay, Weekly, Zone};
use crate::discord::button_id::{ButtonId, Setting};
use crate::discord::interaction::{Context, Reply};
use crate::discord::message::{Form, Message};
use crate::discord::{limits, views};
use crate::game::{Choice, Refusal, refused};
use crate::host::Error;
use crate::session::CompetitionId;
use crate::text::text;

pub(crate) const ZONE: &str = "zone";
pub(super) const MANAGERS: Permissions =
    Permissions::MANAGE_EVENTS.union(Permissions::MANAGE_GUILD);

pub(super) fn parameters() -> [Parameter; 4] {
    let days = StartDay::ALL.iter().map(|(_, word)| (*word, text!("choice-day", day = *word)));
    [
        Parameter::choice(StartDay::WHAT, text!("option-day"), days),
        Parameter::text("at", text!("option-at"), 20),
        Parameter::text(ZONE, text!("option-zone"), 50).completed(),
        Parameter::switch("weekly", text!("option-weekly")),
    ]
}

pub(crate) fn suggest_zones(typed: &str) -> Reply {
    let zones = Zone::like(typed).into_iter().take(limits::CHOICES);
    Reply::Choices(
        zones.map(|zone| (zone.name().replace('_', " "), zone.name().to_owned())).collect(),
    )
}

/// `None` if no time was given.
pub(super) async fn read(
    ctx: &Context<'_>,
    options: Options<'_>,
) -> Result<Option<Schedule>, Error> {
    let (host, day, is_weekly) = (&ctx.bot.host, options.choice()?, options.is_on("weekly"));
    let given = options.text(ZONE).map(Zone::named).transpose()?;
    let (at, server) = match (options.text("at"), ctx.caller.server) {
        (None, _) if day.is_none() && given.is_none() && !is_weekly => return Ok(None),
        (_, None) => return refused!("needs-a-server"),
        _ if is_weekly && !ctx.may(MANAGERS) => {
            return refused!("schedule-weekly-needs-permission");
        }
        (None, _) => return refused!("schedule-needs-a-time"),
        (Some(at), Some(server)) => (TimeOfDay::read(at)?, server),
    };
    let zone = given
        .or(host.settings(Some(server)).zone)
        .ok_or_else(|| Refusal::from(text!("schedule-needs-a-zone")))?;
    let Some((starts, time)) = (LocalTime { day, at, zone }).next_after(host.clock().date()) else {
        return refused!("schedule-has-passed", zone = zone.name());
    };
    if given.is_some() && ctx.may(MANAGERS) {
        host.change_settings(server, |settings| settings.zone = given).await?;
    }

    let weekly =
        is_weekly.then(|| Weekly { time, next: CompetitionId(host.next_game().0), unplayed: 0 });
    Ok(Some(Schedule::new(starts, weekly)))
}

/// The server's, the soonest first.
pub(super) fn upcoming(ctx: &Context<'_>) -> Vec<Arc<Competition>> {
    let mut events = ctx.bot.host.open_competitions();
    events.retain(|event| event.server() == ctx.caller.server && event.upcoming().is_some());
    events.sort_by_key(|event| (event.upcoming().map(|schedule| schedule.starts), event.id()));
    events
}

pub(super) fn list(ctx: &Context<'_>) -> Message {
    let (mut list, mut choices) = (ctx.markdown(&text!("schedule-list")), Vec::new());
    for (number, event) in (1_usize..).zip(upcoming(ctx)) {
        let title = text!("schedule-numbered", number, title = views::tournament_title(&event));
        let when = event.upcoming().map(views::start_in_brief);
        let channel = format!("<#{}>", event.channel());
        list =
            list.with_lines(when.map(|when| text!("schedule-line", title = &title, channel, when)));
        choices.push((title.into(), event.id().0.to_string()));
    }
    let stop = |choices| {
        ButtonId::Settings(Setting::Events)
            .widget(text!("schedule-stop"), Form::Options(choices, None))
    };
    match choices.is_empty() {
        true => list.with_line(&text!("schedule-none")),
        false => list.with_row([stop(choices)]),
    }
}
