//! `/help`: a short first page, one for each game that leads straight to a board, and privacy.

use super::definition::{Definition, Parameter};
use crate::board::{Control, Style};
use crate::discord::button_id::ButtonId;
use crate::discord::context::{Handled, Invocation};
use crate::discord::gateway::interaction::Room;
use crate::discord::message::{Component, Message};
use crate::discord::start_request::{Opponent, StartRequest};
use crate::discord::views::play_todays;
use crate::game::Choice;
use crate::games::Kind;
use crate::text::text;

const COMMANDS: &str = "commands";
const PRIVACY: &str = "privacy";

pub(super) fn definitions() -> Vec<Definition> {
    let games = Kind::all().map(|kind| (kind.word(), kind.description().title.clone()));
    let pages =
        games.chain([(COMMANDS, text!("button-commands")), (PRIVACY, text!("button-privacy"))]);
    vec![Definition::new(
        "help",
        text!("command-help"),
        [Parameter::choice(Kind::WHAT, text!("option-help"), pages)],
    )]
}

pub(super) fn page(it: &Invocation<'_>, page: &str) -> Handled {
    let message = match page {
        "" => return it.show(first_page(it)),
        COMMANDS => it.markdown(&text!("help-commands")),
        PRIVACY => it.markdown(&text!("help-privacy")),
        game => game_page(it, Kind::from_word(game)?),
    };
    it.show(message.with_row([it.button(
        &text!("button-back"),
        Style::Quiet,
        &ButtonId::Help(String::new()),
    )]))
}

fn first_page(it: &Invocation<'_>) -> Message {
    let (mut message, mut buttons) = (it.markdown(&text!("help")), Vec::new());
    for game in Kind::all().map(Kind::description) {
        let command = format!("`/{}`", game.word);
        message = message.with_line(&text!(
            "help-game",
            emoji = game.emoji,
            command = command,
            pitch = &game.pitch
        ));
        buttons.push(it.button(&game.title, Style::Main, &ButtonId::Help(game.word.to_owned())));
    }
    buttons.push(play_todays(it.language, None));
    let page =
        |label, page: &str| it.button(&label, Style::Quiet, &ButtonId::Help(page.to_owned()));
    let pages = [page(text!("button-commands"), COMMANDS), page(text!("button-privacy"), PRIVACY)];
    message.with_line(&text!("help-daily")).with_pairs(buttons).with_row(pages)
}

fn game_page(it: &Invocation<'_>, kind: Kind) -> Message {
    let start = |label: String, opponent| {
        Some(Component::button(
            label,
            Style::Go,
            &ButtonId::Start(StartRequest::plain(kind, opponent)?),
        ))
    };
    let page = it.markdown(&kind.description().help);
    if kind.is_solo() {
        return page.with_row(start(text!("button-play").words(it.language), None));
    }
    let computer = start(Control::PlayComputer.button(it.language).label, Some(Opponent::Computer));
    let lobby = start(text!("button-lobby").words(it.language), None);
    page.with_row(computer.filter(|_| kind.has_computer()))
        .with_row(lobby.filter(|_| it.caller.room != Room::BotDm))
}
