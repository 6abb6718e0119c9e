//! The buttons of a board that show or ask something privately: `More`, and all that it offers.

use super::target::Target;
use super::{daily, help, hint, resign, start, target, trail};
use crate::board::{Action, Menu, Name, Style};
use crate::discord::button_id::{ButtonId, Scope, Surface};
use crate::discord::gateway::interaction::{Room, Value};
use crate::discord::interaction::{Context, Handled, Reply};
use crate::discord::message::{Form, Message, Widget, fits, text_box};
use crate::discord::start_request::StartRequest;
use crate::discord::{limits, views};
use crate::game::{Choice, Look, MAX_MOVE_CHARS, refused};
use crate::session::{Event, GameId, MemberId, Session};
use crate::text::{self, text};

pub(super) async fn open(
    ctx: &Context<'_>,
    scope: Scope,
    game: GameId,
    item: Menu,
    values: &[Value],
) -> Handled {
    let target = Target::of_a_button(ctx, scope, game);
    match (item, values) {
        (Menu::More, _) => {
            // The board of a match of teams keeps its `More`, for the scorecard.
            let session = match target.await {
                Ok(target) => target.session,
                Err(error) => {
                    let has_teams =
                        |it: &Session| it.state().is_some_and(|game| game.teams().is_some());
                    ctx.bot.host.last_state(game).await?.filter(has_teams).ok_or(error)?.into()
                }
            };
            let news = ctx.bot.host.news_of(session).await;
            ctx.show(views::with_summary(&news, more(ctx, scope, &news.session)))
        }
        (Menu::Challenge, [Value::User(user)]) => {
            let setup = target.await?.session.setup();
            start::here(ctx, StartRequest::of(setup, Some(start::opponent(ctx, user)?))).await
        }
        (Menu::Challenge, _) if ctx.caller.room == Room::BotDm => refused!("challenge-from-my-dm"),
        (Menu::Challenge, _) => {
            let id = ButtonId::in_a_menu(&target.await?.session, Action::Menu(item));
            let list = id.widget(text!("button-challenge-a-friend"), Form::Member);
            ctx.show(ctx.plain(&text!("challenge-whom")).with_row([list]))
        }
        // The menu becomes the copy in words, as a tap on that copy renews it.
        (Menu::Describe, _) => target.await.map(|_| Reply::Nothing),
        (Menu::Hint, _) => hint::hint(ctx, target).await,
        (Menu::Resign, _) => target.await.and_then(|_| resign::ask(ctx, game)),
        (Menu::Review, _) => review(ctx, game).await,
        (Menu::Levels, _) => trail::levels(ctx).await,
        (Menu::Yesterday, _) => daily::yesterday(ctx).await,
        (Menu::Share, _) => daily::share(ctx, &target.await?.session).await,
        (Menu::Route, [Value::Text(line)]) => target::play(ctx, scope, game, line, None).await,
        (Menu::Route, _) => ask_for_a_route(ctx, scope, &target.await?.session),
        (Menu::Remove, [Value::Text(member)]) => {
            let member = MemberId(member.parse().unwrap_or_default());
            let event = Event::Remove { by: ctx.member_id(), member, holds: true };
            target.await?.handle_privately(ctx, event, &text!("done")).await
        }
        (Menu::Remove, _) => ask_whom_to_remove(ctx, &target.await?.session),
    }
}

async fn review(ctx: &Context<'_>, game: GameId) -> Handled {
    let pages = ctx.bot.host.review(ctx.member_id(), ctx.language, game).await?;
    let whole = Message::pages(ctx.language, &pages);
    Ok(Reply::Private(match fits(whole.content(), limits::CONTENT_CHARS) {
        true => vec![whole],
        false => pages.chunks(1).map(|page| Message::pages(ctx.language, page)).collect(),
    }))
}

fn ask_for_a_route(ctx: &Context<'_>, scope: Scope, session: &Session) -> Handled {
    if !session.members().contains(&ctx.member_id()) {
        return refused!("not-playing");
    }
    let action = Action::Menu(Menu::Route);
    let id = ButtonId::Board { scope, game: session.id(), prompt: 0, action };
    let texts = [text!("button-route"), text!("route-label"), text!("route-example")];
    Ok(Reply::Modal(text_box(texts, ctx.language, None, MAX_MOVE_CHARS, &id)))
}

fn more(ctx: &Context<'_>, scope: Scope, session: &Session) -> Message {
    let kind = session.setup().kind();
    // Whoever taps it on a copy in words is listening, whatever their look.
    let look =
        if scope.surface == Surface::Words { Look::Words } else { ctx.look(session.setup()) };
    let message = match session.full_scorecard(ctx.language, look) {
        Some(scorecard) => Message::pages(ctx.language, &[scorecard]),
        None => ctx.plain(&session.setup().heading()),
    };
    let pick = session.pending_move(ctx.member_id()).map(|pick| text!("your-pick", pick));
    let seed = session.practice_seed().map(|seed| text!("your-seed", seed = seed.to_string()));
    let is_a_garden = session.setup().puzzle().is_some_and(|options| options.is_a_garden());
    let rules = ButtonId::Help(if is_a_garden { help::GARDENS } else { kind.word() }.to_owned())
        .quiet(text!("button-rules"));
    let own = session.more_for(ctx.member_id(), ctx.language).into_iter();
    let own = own.map(|button| Widget::in_a_menu(session, button));
    let start = StartRequest::plain(ctx.house_rules(), kind, None)
        .filter(|_| !session.members().contains(&ctx.member_id()));
    let start =
        start.map(|it| ButtonId::Start(it).button(text!("button-start-your-own"), Style::Go));
    message
        .with_lines(pick)
        .with_lines(seed)
        .with_pairs([rules].into_iter().chain(own))
        .with_row(start)
}

fn ask_whom_to_remove(ctx: &Context<'_>, session: &Session) -> Handled {
    let members = session.lobby().unwrap_or_default();
    match &members[..] {
        [] => refused!("already-begun"),
        [opener, ..] if opener.id != ctx.member_id() => {
            refused!("lobby-opener-only", opener = &opener.name)
        }
        [_] if session.removals().members().next().is_none() => refused!("lobby-already-gone"),
        _ => {
            let listed: Vec<_> = members[1..]
                .iter()
                .chain(session.removals().members())
                .take(limits::CHOICES)
                .collect();
            let names = Name::distinct(listed.iter().map(|member| &member.name));
            let options = names.iter().zip(&listed).map(|(name, member)| {
                let label = match session.removals().has(member.id) {
                    true => text!("let-back-in", name).into(),
                    false => name.shown().into(),
                };
                (label, member.id.to_string())
            });
            let id = ButtonId::in_a_menu(session, Action::Menu(Menu::Remove));
            let list = id.widget(text!("button-remove"), Form::Options(options.collect(), None));
            let unlisted = members.len() - 1 + session.removals().members().count() - listed.len();
            ctx.show(
                ctx.plain(&text!("remove-whom")).with_notes(text::more(unlisted)).with_row([list]),
            )
        }
    }
}
