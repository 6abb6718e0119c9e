//! `/tournament`, which opens the sign-up for a knockout or an arena.

mod buttons;

use serenity::all::Permissions;

pub(super) use self::buttons::{menu, press};
use super::definition::{Command, Parameter};
use super::options::Options;
use super::{schedule, start};
use crate::competition::{ARENA_MINUTES, Competition, Format, Plan, Schedule};
use crate::discord::interaction::{Context, Handled, Reply};
use crate::discord::match_threads::MatchThreads;
use crate::discord::publish::Subject;
use crate::discord::threads::ThreadKind;
use crate::game::{Choice, GameOption, refused, within};
use crate::games::{AnyGame, Kind};
use crate::session::CompetitionId;
use crate::text::text;

const USUAL_MINUTES: u32 = 30;
const SECONDS_A_MOVE_IN_AN_ARENA: u32 = 30;

#[derive(Clone, Copy, PartialEq, Eq)]
enum FormatName {
    Knockout,
    Arena,
}

impl Choice for FormatName {
    const WHAT: &str = "format";
    const ALL: &[(Self, &str)] = &[(Self::Knockout, "knockout"), (Self::Arena, "arena")];
}

fn games() -> impl Iterator<Item = Kind> {
    Kind::all().filter(|kind| kind.is_for_two())
}

/// The options of all those games. Of two with one name, the first stands for both.
fn game_options() -> Vec<&'static GameOption> {
    let mut options: Vec<&GameOption> = Vec::new();
    for option in games().flat_map(|kind| kind.description().options) {
        if options.iter().all(|earlier| earlier.name != option.name) {
            options.push(option);
        }
    }
    options
}

pub(super) fn command() -> Command {
    let choices = games().map(|kind| (kind.word(), kind.description().title.clone()));
    let game = Parameter::choice(Kind::WHAT, text!("option-tournament-game"), choices).required();
    let formats =
        FormatName::ALL.iter().map(|(_, word)| (*word, text!("choice-format", format = *word)));
    let format = Parameter::choice(FormatName::WHAT, text!("option-format"), formats);
    let (least, most) = ARENA_MINUTES.into_inner();
    let minutes =
        Parameter::number("minutes", text!("option-arena-minutes"), least.into(), most.into());
    Command::new("tournament", text!("command-tournament"), |ctx, options| {
        Box::pin(read(ctx, options))
    })
    .with([game, format, minutes, start::best_of(), start::move_time()])
    .with(game_options().into_iter().map(Parameter::of_a_game))
    .with(schedule::parameters())
    .in_servers_for(Permissions::empty())
}

async fn read(ctx: &Context<'_>, options: Options<'_>) -> Handled {
    let (Some(_), Some(kind)) = (ctx.caller.server, options.choice::<Kind>()?) else {
        return refused!("needs-a-server");
    };
    let is_foreign = |option: &&GameOption| {
        options.get(option.name).is_some()
            && kind.description().options.iter().all(|own| own.name != option.name)
    };
    if let Some(foreign) = game_options().into_iter().find(is_foreign) {
        return refused!(
            "option-of-another-game",
            option = foreign.name,
            game = &kind.description().title
        );
    }
    let (best_of, minutes) = (options.best_of()?, options.number("minutes")?);
    let (format, usual_secs) = match options.choice()? {
        Some(FormatName::Arena) if best_of.is_some() => return refused!("arena-has-no-series"),
        Some(FormatName::Arena) => {
            let minutes =
                within("`minutes`", minutes.unwrap_or(USUAL_MINUTES.into()), ARENA_MINUTES)?;
            (Format::Arena { minutes }, Some(SECONDS_A_MOVE_IN_AN_ARENA))
        }
        _ if minutes.is_some() => return refused!("knockout-has-no-minutes"),
        _ => (Format::Knockout { best_of: best_of.unwrap_or(1) }, start::slow_by_default(ctx)),
    };
    let (setup, move_secs) =
        (options.setup(kind, ctx.house_rules())?, options.move_secs()?.or(usual_secs));
    let plan = Plan { setup, format, move_secs, language: ctx.language };
    open(ctx, plan, schedule::read(ctx, options).await?, None, None).await
}

/// Opens a knockout, an arena or a race here. `last` is one whose players it invites, and
/// `drawn` a map that is not to be dealt.
pub(super) async fn open(
    ctx: &Context<'_>,
    plan: Plan,
    schedule: Option<Schedule>,
    last: Option<&Competition>,
    drawn: Option<AnyGame>,
) -> Handled {
    let host = &ctx.bot.host;
    ctx.require_posting()?;
    let kind = match (plan.format, start::thread_kind(ctx)) {
        (Format::Race { .. }, _) => ThreadKind::InText,
        (_, Ok(kind)) => kind,
        (_, Err(why)) => return refused!("tournament-needs-threads", why = why.text()),
    };
    ctx.bot.allowances.posts.require(ctx.member_id())?;
    let (id, now) = (CompetitionId(host.next_game().0), host.clock().now());
    let (channel, server, organiser) = (ctx.caller.channel, ctx.caller.server, ctx.member());
    let map = if drawn.is_some() { drawn } else { host.deal(plan).await };
    let mut new = Competition::new(id, channel, server, organiser, plan, map, now)?;
    last.into_iter().for_each(|last| new.invite_from(last));
    let mut in_charge = Permissions::MANAGE_MESSAGES | Permissions::MANAGE_GUILD;
    if let Some(schedule) = schedule {
        (new, in_charge) = (new.scheduled(schedule), schedule::MANAGERS);
    }

    // If the channel has a tournament already, this brings back a post that was deleted.
    ctx.bot.publisher.redraw_brackets(ctx.place());
    let (hold, post) = (ctx.hold(ctx.place()), Subject::post_of(&new));
    let threads = MatchThreads { bot: ctx.bot.clone(), kind };
    host.add_competition(new, ctx.may(in_charge), threads).await?;
    Ok(Reply::Board(hold, post))
}
