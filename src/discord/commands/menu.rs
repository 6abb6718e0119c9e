//! The buttons of a board that show or ask something privately: `More`, and all that it offers.

use super::{coach, play};
use crate::board::{Action, Name, Style};
use crate::discord::button_id::{ButtonId, Scope};
use crate::discord::context::{Handled, Invocation, Reply};
use crate::discord::gateway::interaction::Value;
use crate::discord::message::{Component, Message, Select, text_box};
use crate::discord::start_request::StartRequest;
use crate::game::{Choice, Look, MAX_MOVE_CHARS, refused};
use crate::session::{GameId, MemberId, Menu, Request, Session};
use crate::text::text;

pub(super) async fn open(
    it: &Invocation<'_>,
    scope: Scope,
    game: GameId,
    menu: Menu,
    values: &[Value],
) -> Handled {
    let (turn, session) = play::clicked(it, scope.is_daily, game).await?;
    match (menu, values) {
        (Menu::More, _) => it.show(more(it, &session)),
        (Menu::Describe, _) => {
            let words = Message::board_in(
                it.language,
                Look::Words,
                &session,
                it.bot.host.clock(),
                session.since(),
            );
            let again = ButtonId::in_a_menu(&session, Action::Move(menu.to_string()));
            it.show(words.without_buttons().with_row([it.button(
                &text!("button-refresh"),
                Style::Quiet,
                &again,
            )]))
        }
        (Menu::Hint, _) => {
            drop(turn);
            coach::hint_for(it, async { play::clicked(it, scope.is_daily, game).await }).await
        }
        (Menu::Resign, _) => it.show(it.plain(&text!("resign-are-you-sure")).with_row([
            it.button(&text!("button-resign"), Style::Danger, &ButtonId::Resign(game)),
            it.button(&text!("button-cancel"), Style::Quiet, &ButtonId::Cancel),
        ])),
        (Menu::Route, [Value::Text(line)]) => {
            let event = play::a_move(it, &session, line, None);
            play::apply_on_the_board(it, turn, &session, event).await
        }
        (Menu::Route, _) if !session.members().contains(&it.member_id()) => refused!("not-playing"),
        (Menu::Route, _) => {
            let id =
                ButtonId::Board { scope, game, prompt: 0, action: Action::Move(menu.to_string()) };
            let [title, label, example] =
                [text!("button-route"), text!("route-label"), text!("route-example")]
                    .map(|text| text.words(it.language));
            Ok(Reply::Modal(text_box(&title, &label, &example, MAX_MOVE_CHARS, &id)))
        }
        (Menu::Remove, [Value::Text(member)]) => {
            let request = Request::Remove(MemberId(member.parse().unwrap_or_default()));
            play::apply(it, turn, request.by(it.member_id()), &text!("done")).await
        }
        (Menu::Remove, _) => ask_whom_to_remove(it, &session),
    }
}

fn more(it: &Invocation<'_>, session: &Session) -> Message {
    let kind = session.setup().kind();
    let mut message = it.plain(&session.setup().heading());
    if let Some(pick) = session.pending_move(it.member_id()) {
        message = message.with_line(&text!("your-pick", pick = pick));
    }
    let rules =
        it.button(&text!("button-rules"), Style::Quiet, &ButtonId::Help(kind.word().to_owned()));
    let own = session.more_for(it.member_id(), it.language).into_iter();
    let own = own
        .map(|it| Component::button(it.label, it.style, &ButtonId::in_a_menu(session, it.action)));
    let start =
        StartRequest::plain(kind, None).filter(|_| !session.members().contains(&it.member_id()));
    let start = start.map(|request| {
        it.button(&text!("button-start-your-own"), Style::Go, &ButtonId::Start(request))
    });
    message.with_pairs([rules].into_iter().chain(own)).with_row(start)
}

fn ask_whom_to_remove(it: &Invocation<'_>, session: &Session) -> Handled {
    let members = session.lobby().unwrap_or_default();
    match &members[..] {
        [] => refused!("already-begun"),
        [opener, ..] if opener.id != it.member_id() => {
            refused!("lobby-opener-only", opener = &opener.name)
        }
        [_] => refused!("lobby-already-gone"),
        _ => {
            let names = Name::distinct(members.iter().map(|member| &member.name));
            let options = names
                .iter()
                .zip(&members)
                .skip(1)
                .map(|(name, it)| (name.shown().to_owned(), it.id.to_string()));
            let id = ButtonId::in_a_menu(session, Action::Move(Menu::Remove.to_string()));
            let list = Component::select(
                text!("button-remove").words(it.language),
                Select::Options(options.collect(), None),
                &id,
            );
            it.show(it.plain(&text!("remove-whom")).with_row([list]))
        }
    }
}
