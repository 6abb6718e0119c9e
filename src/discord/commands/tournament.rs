//! `/tournament`, the buttons of its bracket, and its private menu.

use serenity::all::Permissions;

use super::definition::{Definition, Parameter};
use super::options::Options;
use super::start;
use crate::board::{Control, Style};
use crate::discord::button_id::{ButtonId, TournamentButton};
use crate::discord::context::{Handled, Invocation, Reply};
use crate::discord::gateway::interaction::Value;
use crate::discord::message::{Component, Select};
use crate::discord::publish::Subject;
use crate::discord::views;
use crate::game::{Choice, GameOption, Refusal, refused};
use crate::games::Kind;
use crate::host::Error;
use crate::session::{Event, Place, TournamentId};
use crate::text::{Text, text};
use crate::tournament::{Cancellation, Stage, Tournament};

fn games() -> impl Iterator<Item = Kind> {
    Kind::all().filter(|kind| kind.is_for_two())
}

/// The options of all those games. Of two with one name, the first stands for both.
fn game_options() -> Vec<&'static GameOption> {
    let all = || games().flat_map(|kind| kind.description().options);
    all()
        .enumerate()
        .filter(|(index, it)| all().take(*index).all(|earlier| earlier.name != it.name))
        .map(|(_, it)| it)
        .collect()
}

pub(super) fn definitions() -> Vec<Definition> {
    let choices = games().map(|kind| (kind.word(), kind.description().title.clone()));
    let game = Parameter::choice(Kind::WHAT, text!("option-tournament-game"), choices).required();
    let parameters = [game, start::best_of()]
        .into_iter()
        .chain(game_options().into_iter().map(Parameter::of_a_game));
    vec![
        Definition::new("tournament", text!("command-tournament"), parameters)
            .in_servers_for(Permissions::empty()),
    ]
}

pub(super) async fn open(it: &Invocation<'_>, options: &Options) -> Handled {
    let (Some(server), Some(kind)) = (it.caller.server, options.choice::<Kind>()?) else {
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
    it.require_posting()?;
    let threads = start::thread_kind(it)
        .map_err(|why| Refusal::from(text!("tournament-needs-threads", why = why.text())))?;
    let (host, best_of) = (&it.bot.host, options.best_of()?.unwrap_or(1));
    let id = TournamentId(host.next_game().0);
    let new = Tournament::new(
        id,
        it.caller.channel,
        server,
        it.member(),
        options.setup(kind)?,
        best_of,
        it.language,
    )?;
    it.bot.allowances.posts.require(it.member_id())?;
    // If the channel has one already, this brings back a bracket that was deleted.
    it.bot.publisher.redraw_brackets(it.place());
    let tournament = host.store().open_tournament(new).await??;
    let hold = it.hold(it.place());
    it.bot.tournaments.run(id, threads);
    it.bot.tournaments.changed(&tournament);
    Ok(Reply::Board(hold, Subject::Bracket(id)))
}

async fn read(it: &Invocation<'_>, id: TournamentId) -> Result<Tournament, Error> {
    it.bot.host.store().tournament(id).await?.map_or_else(|| refused!("tournament-is-over"), Ok)
}

fn is_in_charge(it: &Invocation<'_>, tournament: &Tournament) -> bool {
    tournament.organiser().is_some_and(|organiser| organiser.id == it.member_id())
        || it.may(Permissions::MANAGE_MESSAGES)
}

pub(super) async fn press(
    it: &Invocation<'_>,
    id: TournamentId,
    button: TournamentButton,
    values: &[Value],
) -> Handled {
    use TournamentButton::{Cancel, Join, Leave, More, Page, Remove, Start, Withdraw};
    let (store, member, member_id) = (it.bot.host.store(), it.member(), it.member_id());
    if matches!(button, Start | Remove | Cancel { .. }) && !is_in_charge(it, &read(it, id).await?) {
        return refused!("tournament-not-in-charge");
    }
    let confirm = |question: Text, label: Text, button| {
        let yes = it.button(&label, Style::Danger, &ButtonId::Tournament(id, button));
        it.show(it.plain(&question).with_row([yes]).with_row([it.button(
            &text!("button-back"),
            Style::Quiet,
            &ButtonId::Tournament(id, Page(0)),
        )]))
    };
    let hold = button.is_on_the_bracket().then(|| it.hold(it.place()));
    let changed = match (button, values) {
        (Join, _) => store.change_tournament(id, move |it| it.join(member.clone())).await,
        // This button was drawn for the sign-up, and must not forfeit a match.
        (Leave, _) => {
            let leave = move |it: &mut Tournament| match it.stage() {
                Stage::Running => refused!("tournament-has-started"),
                _ => it.leave(member_id),
            };
            store.change_tournament(id, leave).await
        }
        (Start, _) => store.start_tournament(id).await,
        (Withdraw { confirmed: true }, _) => Ok(Ok(withdraw(it, id).await?)),
        (Remove, [Value::User(user)]) if user.id == member_id => Ok(Ok(withdraw(it, id).await?)),
        (Remove, [Value::User(user)]) => {
            let removed = user.id;
            store.change_tournament(id, move |it| it.remove(removed)).await
        }
        (Cancel { confirmed: true }, _) => {
            store
                .change_tournament(id, move |it| it.cancel(Cancellation::By(Some(member.clone()))))
                .await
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
        (Page(page), _) => return menu(it, id, page).await,
        (More | Remove, _) => return show_bracket(it, id).await,
    };
    it.bot.tournaments.changed(&changed??);
    Ok(match hold {
        Some(hold) => Reply::Board(hold, Subject::Bracket(id)),
        None => Reply::Done(it.plain(&text!("done")), it.place(), Subject::Bracket(id)),
    })
}

/// A game that is under way is resigned, so that walking out of it saves nobody's rating.
async fn withdraw(it: &Invocation<'_>, id: TournamentId) -> Result<Tournament, Error> {
    let member = it.member_id();
    let thread = read(it, id).await?.match_of(member).and_then(|own| own.thread);
    // Held from here on, or the tournament's runner could stop the game first.
    let mut turn = match thread {
        Some(thread) => Some(it.enter(Place::Channel(thread)).await?),
        None => None,
    };
    let left = it.bot.host.store().change_tournament(id, move |it| it.leave(member)).await??;
    if let Some(turn) = &mut turn {
        // If this fails, the runner stops the game.
        let _ = turn.apply(Event::Resign(member)).await;
    }
    Ok(left)
}

pub(super) async fn show_bracket(it: &Invocation<'_>, id: TournamentId) -> Handled {
    menu(it, id, 0).await
}

/// A page of the whole bracket, with the member's own match and what they may do.
async fn menu(it: &Invocation<'_>, id: TournamentId, page: usize) -> Handled {
    let tournament = read(it, id).await?;
    let (mut message, pages) = views::bracket_page(it.language, &tournament, page);
    let button =
        |label: Text, button| it.button(&label, Style::Quiet, &ButtonId::Tournament(id, button));
    let own = tournament.match_of(it.member_id());
    if let Some(own) = own {
        message = message
            .with_line(&text!("tournament-your-match", line = views::match_line(&tournament, own)));
    }
    if pages > 1 {
        message = message.with_note(&text!("page-of", page = page + 1, pages = pages));
    }
    let earlier = page
        .checked_sub(1)
        .map(|page| button(text!("button-previous"), TournamentButton::Page(page)));
    let later =
        (page + 1 < pages).then(|| button(text!("button-next"), TournamentButton::Page(page + 1)));
    let rules = it.button(
        &text!("button-rules"),
        Style::Quiet,
        &ButtonId::Help(tournament.setup().kind().word().to_owned()),
    );
    let withdraw = own.map(|_| {
        let id = ButtonId::Tournament(id, TournamentButton::Withdraw { confirmed: false });
        Component::button(Control::Leave.button(it.language).label, Style::Quiet, &id)
    });
    message = message
        .with_row(earlier.into_iter().chain(later))
        .with_row([rules].into_iter().chain(withdraw));
    if is_in_charge(it, &tournament) && !tournament.is_over() {
        let remove = ButtonId::Tournament(id, TournamentButton::Remove);
        let list = Component::select(
            text!("tournament-remove-a-player").words(it.language),
            Select::Member,
            &remove,
        );
        message = message.with_row([list]).with_row([button(
            text!("button-cancel-tournament"),
            TournamentButton::Cancel { confirmed: false },
        )]);
    }
    it.show(message)
}
