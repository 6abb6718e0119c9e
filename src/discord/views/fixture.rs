//! What a board says of the tournament that its game belongs to.

use crate::competition::{Competition, DRAW_POINTS, Decision, MOST_DRAWS, WIN_POINTS};
use crate::discord::button_id::{ButtonId, TournamentButton};
use crate::discord::message::{Message, name};
use crate::session::{Fixture, MemberId, Session, Stake, Verdict};
use crate::text::{Text, text};

/// `link` leads to the tournament's post.
pub(crate) fn with_its_tournament(
    session: &Session,
    fixture: Fixture,
    tournament: &Competition,
    link: &str,
    board: Message,
) -> Message {
    match (fixture.stake, session.verdict()) {
        _ if tournament.arena().is_some_and(|arena| arena.late_games.contains(&session.id())) => {
            board.with_note(&text!("arena-late-game", link))
        }
        (Some(Stake::Points { only_if_played_out, .. }), None) => {
            let warning = only_if_played_out.then(|| text!("arena-play-it-out"));
            board.with_notes(warning).with_note(&text!("arena-board", link))
        }
        (Some(Stake::Points { .. }), Some(verdict)) => {
            let id = |pressed| ButtonId::Tournament(fixture.competition, pressed);
            let button = match verdict {
                Verdict::Walkover(_) => id(TournamentButton::Resume).quiet(text!("control-back")),
                _ => id(TournamentButton::Pause).quiet(text!("button-pause")),
            };
            board
                .with_line(&points(session, verdict))
                .with_note(&text!("arena-board-over", link))
                .with_row([id(TournamentButton::Page(0)).quiet(text!("button-next-game")), button])
        }
        (Some(Stake::Round { round, rounds_after, is_a_replay }), None) => {
            let replay = is_a_replay.then(|| text!("tournament-replay", draws = MOST_DRAWS));
            board
                .with_note(&text!("tournament-board", round, after = rounds_after, link))
                .with_notes(replay)
        }
        (None, None) => board,
        (_, Some(verdict)) => {
            let next = what_comes_next(tournament, fixture.number, verdict);
            board.with_lines(next).with_note(&text!("tournament-board-over", link))
        }
    }
}

fn points(session: &Session, verdict: Verdict) -> Text {
    let named = |is_meant: &dyn Fn(MemberId) -> bool| {
        let player = session.seated().into_iter().find(|player| is_meant(player.id));
        player.map(|player| name(&player.name)).unwrap_or_default()
    };
    match verdict {
        Verdict::Walkover(present) => text!("arena-no-show", name = named(&|id| id != present)),
        Verdict::NoResult => text!("arena-no-points"),
        _ if !session.scores() => text!("arena-not-played-out"),
        Verdict::Won(winner) => {
            text!("arena-won", name = named(&|id| id == winner), points = WIN_POINTS)
        }
        Verdict::Drawn => text!("arena-drawn", points = DRAW_POINTS),
    }
}

fn what_comes_next(tournament: &Competition, number: u8, verdict: Verdict) -> Option<Text> {
    let fixture = tournament.matches().iter().find(|fixture| fixture.number == number)?;
    let Some((winner, how)) = fixture.winner else {
        return (verdict == Verdict::Drawn).then(|| text!("tournament-replay", draws = MOST_DRAWS));
    };
    let loser = fixture.players.into_iter().flatten().find(|seed| *seed != winner)?;
    let [winner, loser] =
        [winner, loser].map(|seed| tournament.entrant(seed).map(|it| name(&it.name)));
    let (round, after) = (fixture.round + 1, tournament.rounds_after(fixture.round));
    let next = text!("tournament-goes-on", name = winner?, round, after);
    Some(match (how, loser) {
        (Decision::TieBreak, _) => {
            text!("tournament-after-a-tie-break", draws = MOST_DRAWS, next)
        }
        (Decision::Walkover, Some(loser)) => {
            text!("tournament-after-a-walkover", name = loser, next)
        }
        _ => next,
    })
}
