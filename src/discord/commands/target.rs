//! Finds the game that a command or a button is for, and changes it.

use std::sync::Arc;

use super::daily;
use crate::board::Request;
use crate::discord::button_id::{Scope, Surface};
use crate::discord::interaction::{Context, Handled, Reply};
use crate::discord::publish::Subject;
use crate::game::refused;
use crate::host::{Error, Turn};
use crate::session::{Event, GameId, Place, Purpose, Session};
use crate::text::{Language, Text, text};

/// A session, with the sole right to change it.
pub(super) struct Target {
    pub(super) turn: Turn,
    pub(super) session: Arc<Session>,
}

impl Target {
    /// The running game that a typed command is for: the channel's if the caller is in it, else
    /// the private one that they used last, else the channel's all the same.
    pub(super) async fn of_a_command(ctx: &Context<'_>) -> Result<Self, Error> {
        // Held throughout, which keeps a member's quick commands in order.
        let turn = ctx.lock(ctx.place()).await?;
        let here = turn.current().filter(|session| session.is_running()).cloned();
        let is_in = |session: &Arc<Session>| session.players().contains(&ctx.member_id());
        let last = match here.as_ref().is_some_and(is_in) {
            true => None,
            false => ctx.bot.host.last_board(ctx.member_id()).await?,
        };
        if let Some(place) = last
            && let Some(own) = Self::running_at(ctx, place).await?
        {
            return Ok(own);
        }
        let today = ctx.bot.host.clock().today();
        match (here, last) {
            (Some(session), _) => Ok(Self { turn, session }),
            (_, Some(Place::Private(_, purpose))) if purpose.has_expired(today) => {
                Err(Error::DailyIsOver)
            }
            (_, Some(_)) => refused!("last-board-is-over"),
            (_, None) => refused!("no-game-here"),
        }
    }

    /// The session that a button is for, if it is still its place's.
    pub(super) async fn of_a_button(
        ctx: &Context<'_>,
        scope: Scope,
        game: GameId,
    ) -> Result<Self, Error> {
        if let Some(target) =
            Self::at(ctx, ctx.place_of(scope, game)).await?.filter(|it| it.session.id() == game)
        {
            return Ok(target);
        }
        if !scope.is_private {
            return refused!("button-of-an-earlier-game");
        }
        let closed = ctx.bot.host.last_state(game).await?;
        match closed.and_then(|closed| closed.location().purpose()) {
            Some(Purpose::Daily(_)) => Err(Error::DailyIsOver),
            Some(Purpose::Race(_)) => refused!("race-is-over"),
            _ => refused!("private-board-closed"),
        }
    }

    pub(super) async fn running_at(ctx: &Context<'_>, place: Place) -> Result<Option<Self>, Error> {
        Ok(Self::at(ctx, place).await?.filter(|target| target.session.is_running()))
    }

    async fn at(ctx: &Context<'_>, place: Place) -> Result<Option<Self>, Error> {
        let turn = ctx.lock(place).await?;
        Ok(turn.current().cloned().map(|session| Self { turn, session }))
    }

    /// The caller's move.
    pub(super) fn move_of(&self, ctx: &Context<'_>, text: &str, prompt: Option<u32>) -> Event {
        let languages =
            [ctx.language, ctx.bot.host.language_of(&self.session), Language::default()];
        Event::Move { by: ctx.member_id(), text: self.session.plain_move(text, &languages), prompt }
    }

    /// Answers with the board itself.
    pub(super) async fn handle_on_the_board(&mut self, ctx: &Context<'_>, event: Event) -> Handled {
        let hold = ctx.hold(self.session.location().place());
        let session = self.turn.handle(event).await?;
        daily::offer_if_finished(ctx, &self.session, &session);
        Ok(Reply::Board(hold, Subject::Game(session.id())))
    }

    /// Answers privately, since anybody could read a typed pick in a public answer.
    pub(super) async fn handle_privately(
        &mut self,
        ctx: &Context<'_>,
        event: Event,
        done: &Text,
    ) -> Handled {
        let session = self.turn.handle(event).await?;
        Ok(Reply::Done(ctx.plain(done), session.location().place(), Subject::Game(session.id())))
    }
}

/// `prompt` is the number that a button was drawn for.
pub(super) async fn play(
    ctx: &Context<'_>,
    scope: Scope,
    game: GameId,
    text: &str,
    prompt: Option<u32>,
) -> Handled {
    let target = Target::of_a_button(ctx, scope, game).await?;
    let event = target.move_of(ctx, text, prompt);
    answer(ctx, scope, target, event).await
}

pub(super) async fn request(
    ctx: &Context<'_>,
    scope: Scope,
    game: GameId,
    request: Request,
) -> Handled {
    let target = Target::of_a_button(ctx, scope, game).await?;
    if request.begins_a_game() {
        ctx.bot.allowances.starts.require(ctx.member_id())?;
        if !scope.is_private && !ctx.bot.publisher.is_reusable(&target.session) {
            ctx.require_posting()?;
        }
    }
    answer(ctx, scope, target, Event::Press { by: ctx.member(), request }).await
}

async fn answer(ctx: &Context<'_>, scope: Scope, mut target: Target, event: Event) -> Handled {
    match scope.surface {
        Surface::Board => target.handle_on_the_board(ctx, event).await,
        Surface::Menu => target.handle_privately(ctx, event, &text!("done")).await,
        // Every tap on a copy in words is answered with that copy.
        Surface::Words => target.turn.handle(event).await.map(|_| Reply::Nothing),
    }
}
