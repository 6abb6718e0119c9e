//! `/help`: a short first page, one for each game that leads straight to a board, and privacy.

use super::daily;
use super::definition::{Command, Parameter};
use crate::board::Style;
use crate::config::Contact;
use crate::discord::button_id::ButtonId;
use crate::discord::gateway::interaction::Room;
use crate::discord::interaction::{Context, Handled};
use crate::discord::message::Message;
use crate::discord::start_request::{Opponent, StartRequest};
use crate::discord::views::play_todays;
use crate::game::{Ability, Choice};
use crate::games::Kind;
use crate::text::{Text, text};

const COMMANDS: &str = "commands";
pub(super) const GARDENS: &str = "gardens";
const PRIVACY: &str = "privacy";

pub(super) fn command() -> Command {
    let games = Kind::all().map(|kind| (kind.word(), kind.description().title.clone()));
    let pages =
        games.chain([(COMMANDS, text!("button-commands")), (PRIVACY, text!("button-privacy"))]);
    Command::new("help", text!("command-help"), |ctx, options| {
        Box::pin(async move { page(ctx, options.text(Kind::WHAT).unwrap_or_default()) })
    })
    .with([Parameter::choice(Kind::WHAT, text!("option-help"), pages)])
}

pub(super) fn page(ctx: &Context<'_>, page: &str) -> Handled {
    let message = match page {
        "" => return ctx.show(with_contact(ctx, first_page(ctx))),
        COMMANDS => ctx.markdown(&text!("help-commands")),
        GARDENS => ctx.markdown(&text!("garden-help")),
        PRIVACY => with_contact(ctx, ctx.markdown(&text!("help-privacy"))),
        game => game_page(ctx, Kind::from_word(game)?),
    };
    let back = ButtonId::Help(String::new()).quiet(text!("button-back"));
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
    for kind in Kind::all() {
        let game = kind.description();
        let command = format!("`/{}`", game.word);
        if kind.has(Ability::Puzzle) {
            message = message.with_line(&text!("help-trail"));
        }
        let line = text!("help-game", emoji = game.emoji, command, pitch = &game.pitch);
        message = message.with_line(&line);
        buttons.push(ButtonId::Help(game.word.to_owned()).button(&game.title, Style::Main));
    }
    buttons.push(play_todays(None));
    let page = |label, page: &str| ButtonId::Help(page.to_owned()).quiet(label);
    let pages = [page(text!("button-commands"), COMMANDS), page(text!("button-privacy"), PRIVACY)];
    message
        .with_line(&text!("help-daily"))
        .with_line(&text!("help-race"))
        .with_pairs(buttons)
        .with_row(pages)
        .with_row(daily::offer(ctx))
}

fn game_page(ctx: &Context<'_>, kind: Kind) -> Message {
    let start = |label: Text, opponent| {
        let request = StartRequest::plain(ctx.house_rules(), kind, opponent)?;
        Some(ButtonId::Start(request).button(label, Style::Go))
    };
    let page = ctx.markdown(&kind.description().help);
    if kind.is_solo() {
        let trail = ButtonId::Trail(0).button(text!("button-trail"), Style::Go);
        let play = start(text!("button-play"), None);
        let gardens = ButtonId::Help(GARDENS.to_owned()).quiet(text!("button-gardens"));
        let is_a_puzzle = kind.has(Ability::Puzzle);
        return page
            .with_row(is_a_puzzle.then_some(trail).into_iter().chain(play))
            .with_row(is_a_puzzle.then_some(gardens));
    }
    let computer = start(text!("control-play-computer"), Some(Opponent::Computer));
    let lobby = start(text!("button-lobby"), None);
    page.with_row(computer.filter(|_| kind.has(Ability::Computer)))
        .with_row(lobby.filter(|_| ctx.caller.room != Room::BotDm))
}
