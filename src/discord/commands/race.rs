//! `/race`, and the buttons of its post.

use std::time::Duration;

use super::definition::{Command, Parameter};
use super::options::Options;
use super::schedule;
use super::tournament::open;
use crate::board::{Board, Style};
use crate::competition::{Format, Plan, RACE_MINUTES, Schedule};
use crate::discord::button_id::{ButtonId, Drawing};
use crate::discord::gateway::interaction::Value;
use crate::discord::interaction::{Context, Handled, Reply};
use crate::discord::message::{Message, text_box};
use crate::game::{Choice, refused, within};
use crate::games::rabbit::Difficulty;
use crate::games::{Map, Rabbit, Setup};
use crate::host::{Error, think};
use crate::session::RaceId;
use crate::text::text;

const USUAL_MINUTES: u32 = 5;

pub(crate) const DRAW: &str = "draw";
/// Leaves room for a map that is too large, and for an answer that quotes it.
const LONGEST_DRAWING: usize = 1500;

pub(super) fn command() -> Command {
    let (least, most) = RACE_MINUTES.into_inner();
    let about = [text!("option-race-map"), text!("option-race-difficulty")];
    let options = Setup::race_options().zip(about);
    Command::new("race", text!("command-race"), |ctx, options| Box::pin(read(ctx, options)))
        .with(options.map(|(option, about)| Parameter::of_a_game(option).about(about)))
        .with([
            Parameter::number("minutes", text!("option-race-minutes"), least.into(), most.into()),
            Parameter::switch(DRAW, text!("option-race-draw")),
        ])
        .with(schedule::parameters())
}

async fn read(ctx: &Context<'_>, options: Options<'_>) -> Handled {
    let minutes = options.number("minutes")?.unwrap_or(USUAL_MINUTES.into());
    let setup = Setup::of_a_race(|name| options.text(name))?;
    let minutes = within("`minutes`", minutes, RACE_MINUTES)?;
    let schedule = schedule::read(ctx, options).await?;
    match setup.puzzle().filter(|_| options.is_on(DRAW)).map(|options| options.map()) {
        Some(Map::Yard) => refused!("drawing-no-yards"),
        Some(_) if options.text(Difficulty::WHAT).is_some() => refused!("drawing-no-difficulty"),
        Some(_) if options.is_on("weekly") => refused!("drawing-not-weekly"),
        Some(map) => {
            ask_for_a_drawing(ctx, Drawing(map, minutes, schedule.map(|set| set.starts.as_secs())))
        }
        None => open(ctx, plan(ctx, setup, minutes), schedule, None, None).await,
    }
}

fn plan(ctx: &Context<'_>, setup: Setup, minutes: u32) -> Plan {
    Plan { setup, format: Format::Race { minutes }, move_secs: None, language: ctx.language }
}

/// From a refusal's button, the box holds the drawing that the refusal quotes.
fn ask_for_a_drawing(ctx: &Context<'_>, race: Drawing) -> Handled {
    ctx.require_posting()?;
    let texts = [text!("drawing-title"), text!("drawing-label"), text!("drawing-example")];
    let quoted = ctx.clicked.and_then(|refusal| refusal.content.split("```").nth(1)).map(str::trim);
    Ok(Reply::Modal(text_box(texts, ctx.language, quoted, LONGEST_DRAWING, &ButtonId::Draw(race))))
}

pub(super) async fn draw(ctx: &Context<'_>, race: Drawing, values: &[Value]) -> Handled {
    let Drawing(map, minutes, starts) = race;
    let [Value::Text(drawing)] = values else { return ask_for_a_drawing(ctx, race) };
    let opened = async {
        let minutes = within("`minutes`", minutes.into(), RACE_MINUTES)?;
        ctx.bot.allowances.starts.require(ctx.member_id())?;
        let text = drawing.clone();
        let game = think(move || Rabbit::drawn(&text, map)).await?;
        let schedule = starts
            .map(|starts| Schedule::new(Duration::from_secs(starts.min(u32::MAX.into())), None));
        let plan = plan(ctx, Setup::Rabbit(game.chosen_options()), minutes);
        open(ctx, plan, schedule, None, Some(game.into())).await
    };
    let why = match opened.await {
        Err(Error::Refused(refusal)) => refusal.text().clone(),
        Err(Error::Store(_)) => text!("store-failed"),
        other => return other,
    };
    let quoted = Rabbit::unfenced(drawing).trim().replace('`', "");
    let page = Board { panel: quoted, news: vec![why.words(ctx.language)], ..Board::default() };
    let edit = ButtonId::Draw(race).button(text!("button-edit-the-map"), Style::Main);
    ctx.show(
        Message::pages(ctx.language, &[page]).with_note(&text!("drawing-key")).with_row([edit]),
    )
}

pub(super) async fn again(ctx: &Context<'_>, id: RaceId) -> Handled {
    let Some(last) = ctx.bot.host.competition(id.number).await? else {
        return refused!("race-is-over");
    };
    let setup = last.setup().puzzle().map_or(last.setup(), |it| Setup::Rabbit(it.dealt()));
    open(ctx, Plan { setup, language: ctx.language, ..last.plan() }, None, None, None).await
}

pub(super) async fn play(ctx: &Context<'_>, id: RaceId) -> Handled {
    let session = ctx.bot.host.open_race(id, ctx.language, ctx.member()).await?;
    Ok(ctx.private_board(&session))
}
