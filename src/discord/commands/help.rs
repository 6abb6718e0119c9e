//! `/help`: a short first page, one for each game that leads straight to a board, and privacy.

use super::definition::{Command, Parameter};
use crate::board::{Request, Style};
use crate::config::Contact;
use crate::discord::button_id::ButtonId;
use crate::discord::gateway::interaction::Room;
use crate::discord::interaction::{Context, Handled};
use crate::discord::message::{Component, Message};
use crate::discord::start_request::{Opponent, StartRequest};
use crate::discord::views::play_todays;
use crate::game::Choice;
use crate::games::GameKind;
use crate::text::text;

const COMMANDS: &str = "commands";
const PRIVACY: &str = "privacy";

pub(super) fn command() -> Command {
    let games = GameKind::all().map(|kind| (kind.word(), kind.description().title.clone()));
    let pages =
        games.chain([(COMMANDS, text!("button-commands")), (PRIVACY, text!("button-privacy"))]);
    Command::new("help", text!("command-help"), |ctx, options| {
        Box::pin(async move { page(ctx, options.text(GameKind::WHAT).unwrap_or_default()) })
    })
    .with([Parameter::choice(GameKind::WHAT, text!("option-help"), pages)])
}

pub(super) fn page(ctx: &Context<'_>, page: &str) -> Handled {
    let message = match page {
        "" => return ctx.show(with_contact(ctx, first_page(ctx))),
        COMMANDS => ctx.markdown(&text!("help-commands")),
        PRIVACY => with_contact(ctx, ctx.markdown(&text!("help-privacy"))),
        game => game_page(ctx, GameKind::from_word(game)?),
    };
    let back = ctx.button(&text!("button-back"), Style::Quiet, &ButtonId::Help(String::new()));
    // The first page is a list of commands.
    ctx.show(message.with_row(ctx.caller.has_commands.then_some(back)))
}

fn with_contact(ctx: &Context<'_>, page: Message) -> Message {
    // Inside either pair of marks Discord reads no markup, and shows no preview.
    let contact = match &ctx.bot.contact {
        Some(Contact::Link(url)) => format!("<{url}>"),
        Some(Contact::Email(address)) => format!("`{address}`"),
        None => return page,
    };
    page.with_line(&text!("help-contact", contact))
}

fn first_page(ctx: &Context<'_>) -> Message {
    let mut message = ctx.markdown(&text!("help"));
    let mut buttons = Vec::new();
    for kind in GameKind::all() {
        let game = kind.description();
        let command = format!("`/{}`", game.word);
        if kind.is_puzzle() {
            message = message.with_line(&text!("help-trail"));
        }
        message = message.with_line(&text!(
            "help-game",
            emoji = game.emoji,
            command,
            pitch = &game.pitch
        ));
        buttons.push(ctx.button(&game.title, Style::Main, &ButtonId::Help(game.word.to_owned())));
    }
    buttons.push(play_todays(ctx.language, None));
    let page =
        |label, page: &str| ctx.button(&label, Style::Quiet, &ButtonId::Help(page.to_owned()));
    let pages = [page(text!("button-commands"), COMMANDS), page(text!("button-privacy"), PRIVACY)];
    message
        .with_line(&text!("help-daily"))
        .with_line(&text!("help-race"))
        .with_pairs(buttons)
        .with_row(pages)
}

fn game_page(ctx: &Context<'_>, kind: GameKind) -> Message {
    let start = |label: String, opponent| {
        Some(Component::button(
            label,
            Style::Go,
            &ButtonId::Start(StartRequest::plain(ctx.house_rules(), kind, opponent)?),
        ))
    };
    let page = ctx.markdown(&kind.description().help);
    if kind.is_solo() {
        let trail = ctx.button(&text!("button-trail"), Style::Go, &ButtonId::Trail(0));
        let play = start(text!("button-play").words(ctx.language), None);
        return page.with_row(kind.is_puzzle().then_some(trail).into_iter().chain(play));
    }
    let computer =
        start(Request::PlayComputer.button(ctx.language).label, Some(Opponent::Computer));
    let lobby = start(text!("button-lobby").words(ctx.language), None);
    page.with_row(computer.filter(|_| kind.has_computer()))
        .with_row(lobby.filter(|_| ctx.caller.room != Room::BotDm))
}
