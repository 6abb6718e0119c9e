//! `/tournament`, the buttons of its bracket, and its private menu.

use serenity::all::Permissions;

use super::definition::{Command, Parameter};
use super::options::Options;
use super::start;
use crate::board::{Request, Style};
use crate::competition::{Cancellation, Tournament};
use crate::discord::button_id::{ButtonId, TournamentButton};
use crate::discord::gateway::interaction::Value;
use crate::discord::interaction::{Context, Handled, Reply};
use crate::discord::match_threads::MatchThreads;
use crate::discord::message::{Component, Select};
use crate::discord::publish::Subject;
use crate::discord::{Message, views};
use crate::game::{Choice, GameOption, Refusal, refused};
use crate::games::GameKind;
use crate::host::Error;
use crate::session::TournamentId;
use crate::text::{Text, text};

fn games() -> impl Iterator<Item = GameKind> {
    GameKind::all().filter(|kind| kind.is_for_two())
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
    let game =
        Parameter::choice(GameKind::WHAT, text!("option-tournament-game"), choices).required();
    Command::new("tournament", text!("command-tournament"), |ctx, options| {
        Box::pin(open(ctx, options))
    })
    .with([game, start::best_of()])
    .with(game_options().into_iter().map(Parameter::of_a_game))
    .in_servers_for(Permissions::empty())
}

async fn open(ctx: &Context<'_>, options: Options<'_>) -> Handled {
    let (Some(server), Some(kind)) = (ctx.caller.server, options.choice::<GameKind>()?) else {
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
    ctx.require_posting()?;
    let threads = start::thread_kind(ctx)
        .map_err(|why| Refusal::from(text!("tournament-needs-threads", why = why.text())))?;
    let host = &ctx.bot.host;
    let id = TournamentId(host.next_game().0);
    let best_of = options.best_of()?.unwrap_or(1);
    let new = Tournament::new(
        id,
        ctx.caller.channel,
        server,
        ctx.member(),
        options.setup(kind, ctx.house_rules())?,
        best_of,
        ctx.language,
    )?;
    ctx.bot.allowances.posts.require(ctx.member_id())?;
    // If the channel has one already, this brings back a bracket that was deleted.
    ctx.bot.publisher.redraw_brackets(ctx.place());
    let hold = ctx.hold(ctx.place());
    host.open_tournament(new, MatchThreads::new(ctx.bot, threads)).await?;
    Ok(Reply::Board(hold, Subject::Bracket(id)))
}

async fn read(ctx: &Context<'_>, id: TournamentId) -> Result<Tournament, Error> {
    ctx.bot.host.tournament(id).await?.map_or_else(|| refused!("tournament-is-over"), Ok)
}

fn is_in_charge(ctx: &Context<'_>, tournament: &Tournament) -> bool {
    tournament.organiser().is_some_and(|organiser| organiser.id == ctx.member_id())
        || ctx.may(Permissions::MANAGE_MESSAGES)
}

pub(super) async fn press(
    ctx: &Context<'_>,
    id: TournamentId,
    button: TournamentButton,
    values: &[Value],
) -> Handled {
    use TournamentButton::{Cancel, Join, Leave, More, Page, Remove, Start, Withdraw};
    let host = &ctx.bot.host;
    let member = ctx.member();
    if matches!(button, Start | Remove | Cancel { .. }) && !is_in_charge(ctx, &read(ctx, id).await?)
    {
        return refused!("tournament-not-in-charge");
    }
    let confirm = |question: Text, label: Text, button| {
        let yes = ctx.button(&label, Style::Danger, &ButtonId::Tournament(id, button));
        ctx.show(ctx.plain(&question).with_row([yes]).with_row([ctx.button(
            &text!("button-back"),
            Style::Quiet,
            &ButtonId::Tournament(id, Page(0)),
        )]))
    };
    let hold = button.is_on_the_bracket().then(|| ctx.hold(ctx.place()));
    match (button, values) {
        (Join, _) => {
            host.change_tournament(id, move |tournament| tournament.join(member.clone())).await?
        }
        (Leave, _) => {
            host.change_tournament(id, move |tournament| tournament.leave_sign_up(member.id))
                .await?
        }
        (Start, _) => host.start_tournament(id).await?,
        (Withdraw { confirmed: true }, _) => host.withdraw(id, member.id).await?,
        (Remove, [Value::User(user)]) if user.id == member.id => {
            host.withdraw(id, member.id).await?
        }
        (Remove, [Value::User(user)]) => {
            let removed = user.id;
            host.change_tournament(id, move |tournament| tournament.remove(removed)).await?;
        }
        (Cancel { confirmed: true }, _) => {
            let why = Cancellation::By(Some(member));
            host.change_tournament(id, move |tournament| tournament.cancel(why.clone())).await?;
        }
        (Withdraw { .. }, _) => {
            return confirm(
                text!("tournament-leave-are-you-sure"),
                text!("button-withdraw"),
                Withdraw { confirmed: true },
            );
        }
        (Cancel { .. }, _) => {
            return confirm(
                text!("tournament-cancel-are-you-sure"),
                text!("button-cancel-tournament"),
                Cancel { confirmed: true },
            );
        }
        (Page(page), _) => return menu(ctx, id, page).await,
        (More | Remove, _) => return menu(ctx, id, 0).await,
    }
    Ok(match hold {
        Some(hold) => Reply::Board(hold, Subject::Bracket(id)),
        None => Reply::Done(ctx.plain(&text!("done")), ctx.place(), Subject::Bracket(id)),
    })
}

/// A page of the whole bracket, with the member's own match and what they may do.
pub(super) async fn menu(ctx: &Context<'_>, id: TournamentId, page: usize) -> Handled {
    let tournament = read(ctx, id).await?;
    let (mut message, pages) = views::bracket_page(ctx.language, &tournament, page);
    let button =
        |label: Text, button| ctx.button(&label, Style::Quiet, &ButtonId::Tournament(id, button));
    let own = tournament.match_of(ctx.member_id());
    if let Some(own) = own {
        message = message
            .with_line(&text!("tournament-your-match", line = views::match_line(&tournament, own)));
    }
    let publisher = &ctx.bot.publisher;
    let troubles = [publisher.holdup(&tournament), publisher.bracket_trouble(&tournament)];
    message = troubles.iter().flatten().fold(message, Message::with_line);
    if pages > 1 {
        message = message.with_note(&text!("page-of", page = page + 1, pages = pages));
    }
    let page_buttons = ctx
        .page_buttons(page, pages, |page| ButtonId::Tournament(id, TournamentButton::Page(page)));
    let rules = ctx.button(
        &text!("button-rules"),
        Style::Quiet,
        &ButtonId::Help(tournament.game_setup().kind().word().to_owned()),
    );
    let withdraw = own.map(|_| {
        let id = ButtonId::Tournament(id, TournamentButton::Withdraw { confirmed: false });
        Component::button(Request::Leave.button(ctx.language).label, Style::Quiet, &id)
    });
    message = message.with_row(page_buttons).with_row([rules].into_iter().chain(withdraw));
    if is_in_charge(ctx, &tournament) && !tournament.is_over() {
        let remove = ButtonId::Tournament(id, TournamentButton::Remove);
        let list = Component::select(
            text!("tournament-remove-a-player").words(ctx.language),
            Select::Member,
            &remove,
        );
        message = message.with_row([list]).with_row([button(
            text!("button-cancel-tournament"),
            TournamentButton::Cancel { confirmed: false },
        )]);
    }
    ctx.show(message)
}
