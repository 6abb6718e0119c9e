//! Draws a tournament: its sign-up, the matches of the moment, its whole bracket and its champion.

use crate::board::{Name, Request, Style};
use crate::competition::{
    Cancellation, Decision, ENTRANTS, MOST_DRAWS, Match, Seed, Stage, Tournament,
};
use crate::discord::button_id::{ButtonId, TournamentButton};
use crate::discord::message::{Component, Message, name};
use crate::host::Host;
use crate::text::{Language, Text, text};

/// A match may take two lines on a phone, and this many of those fit its screen.
const MATCHES_A_PAGE: usize = 7;
/// The sign-up names the latest so many to join.
const ENTRANTS_NAMED: usize = 12;

pub(in crate::discord) fn tournament_language(host: &Host, tournament: &Tournament) -> Language {
    host.language_in(Some(tournament.server()), tournament.language())
}

fn heading(language: Language, tournament: &Tournament) -> Message {
    let title = text!("tournament-title", game = tournament.game_setup().heading());
    let message = Message::markdown(language, &title);
    match tournament.best_of() {
        1 => message,
        games => message.with_line(&text!("series-of", games = games)),
    }
}

pub(in crate::discord) fn bracket(
    host: &Host,
    tournament: &Tournament,
    holdup: Option<Text>,
) -> Message {
    let language = tournament_language(host, tournament);
    let button = |label: String, style, pressed| {
        Component::button(label, style, &ButtonId::Tournament(tournament.id(), pressed))
    };
    let more = button(text!("button-more").words(language), Style::Quiet, TournamentButton::More);
    let message = heading(language, tournament);
    match tournament.stage() {
        Stage::SignUp => {
            let controls = [
                (Request::Join, TournamentButton::Join),
                (Request::Leave, TournamentButton::Leave),
                (Request::Start, TournamentButton::Start),
            ];
            let controls = controls.map(|(like, pressed)| (like.button(language), pressed));
            sign_up(message, tournament)
                .with_row(controls.map(|(like, pressed)| button(like.label, like.style, pressed)))
                .with_row([more])
        }
        Stage::Running => {
            let due: Vec<_> = tournament.due().map(|(fixture, _)| fixture).collect();
            let mut shown = &due[..due.len().min(MATCHES_A_PAGE)];
            // A small bracket is shown whole.
            let all: Vec<_> = tournament.matches().iter().collect();
            if all.len() <= MATCHES_A_PAGE {
                shown = &all;
            }
            let message =
                holdup.iter().fold(with_matches(message, tournament, shown), Message::with_line);
            match due.len().saturating_sub(shown.len()) {
                0 => message.with_note(&text!("tournament-tie-break", draws = MOST_DRAWS)),
                count => message.with_note(&text!("tournament-more-matches", count = count)),
            }
            .with_row([more])
        }
        Stage::Won => {
            let all: Vec<_> = tournament.matches().iter().collect();
            let last = &all[all.len().saturating_sub(MATCHES_A_PAGE)..];
            with_matches(message, tournament, last).with_line(&crown(tournament)).with_row([more])
        }
        Stage::Cancelled(why) => message.with_line(&match why {
            Cancellation::By(Some(by)) => text!("tournament-cancelled-by", name = name(&by.name)),
            Cancellation::By(None) | Cancellation::ChannelGone => text!("tournament-cancelled"),
            Cancellation::SignUpRanOut => text!("tournament-sign-up-ran-out"),
            Cancellation::NoThreads => text!("tournament-no-threads"),
            Cancellation::TooManyThreads => text!("tournament-too-many-threads"),
        }),
    }
}

fn sign_up(message: Message, tournament: &Tournament) -> Message {
    let names = Name::distinct(tournament.entrants().map(|member| &member.name));
    let unnamed = names.len().saturating_sub(ENTRANTS_NAMED);
    let latest =
        (unnamed > 0).then(|| "…".to_owned()).into_iter().chain(names[unnamed..].iter().map(name));
    let names_text = latest.collect::<Vec<_>>().join(", ");
    let (least, most) = ENTRANTS.into_inner();
    let organiser = tournament.organiser().map_or(text!("name-forgotten").into(), |member| {
        crate::text::Argument::from(name(&member.name))
    });
    message
        .with_line(&text!(
            "tournament-entrants",
            count = names.len(),
            most = most,
            names = names_text
        ))
        .with_line(&text!("tournament-sign-up", organiser = organiser, least = least))
        .with_note(&text!("tournament-tie-break", draws = MOST_DRAWS))
}

/// One page of every match, and how many pages there are.
pub(in crate::discord) fn bracket_page(
    language: Language,
    tournament: &Tournament,
    page: usize,
) -> (Message, usize) {
    let all: Vec<_> = tournament.matches().iter().collect();
    let shown = all.chunks(MATCHES_A_PAGE).nth(page).unwrap_or_default();
    let title =
        text!("tournament-title", game = &tournament.game_setup().kind().description().title);
    (
        with_matches(Message::markdown(language, &title), tournament, shown),
        all.len().div_ceil(MATCHES_A_PAGE),
    )
}

fn with_matches(mut message: Message, tournament: &Tournament, matches: &[&Match]) -> Message {
    let rounds = tournament.rounds().count();
    for round in matches.chunk_by(|a, b| a.round == b.round) {
        message = message.with_line(&match rounds - usize::from(round[0].round) {
            0 => text!("tournament-final"),
            1 => text!("tournament-semi-finals"),
            2 => text!("tournament-quarter-finals"),
            _ => text!("tournament-round", round = round[0].round),
        });
        message = round
            .iter()
            .fold(message, |message, fixture| message.with_line(&match_line(tournament, fixture)));
    }
    message
}

/// A player is shown with their seed, which also tells namesakes apart.
pub(in crate::discord) fn match_line(tournament: &Tournament, fixture: &Match) -> Text {
    let player = |seed: Option<Seed>| match (seed, seed.and_then(|seed| tournament.entrant(seed))) {
        (Some(seed), Some(entrant)) => {
            text!("tournament-player", name = name(&entrant.name.brief()), seed = seed.number())
        }
        (Some(seed), None) => {
            text!("tournament-player", name = text!("name-forgotten"), seed = seed.number())
        }
        (None, _) => text!("tournament-player-unknown"),
    };
    let ([lower, higher], [lower_wins, higher_wins]) = (fixture.players, fixture.wins);
    let Some((winner, how)) = fixture.winner else {
        let (first, second) = (player(higher), player(lower));
        let Some(thread) = fixture.thread.filter(|_| !tournament.is_over()) else {
            return text!("tournament-match", first = first, second = second);
        };
        // A mention of the thread would spell out both names once more.
        let link = format!("https://discord.com/channels/{}/{thread}", tournament.server());
        let line = text!("tournament-match-live", first = first, second = second, link = link);
        return match lower_wins + higher_wins {
            0 => line,
            _ => text!(
                "tournament-match-score",
                line = line,
                first = higher_wins,
                second = lower_wins
            ),
        };
    };
    let (winner, loser) =
        (player(Some(winner)), player(if Some(winner) == lower { higher } else { lower }));
    match how {
        Decision::Played => {
            let score = format!("{}–{}", lower_wins.max(higher_wins), lower_wins.min(higher_wins));
            text!("tournament-match-won", winner = winner, loser = loser, score = score)
        }
        Decision::Walkover => text!("tournament-match-walkover", winner = winner, loser = loser),
        Decision::TieBreak => text!("tournament-match-tie-break", winner = winner, loser = loser),
    }
}

/// For the board of a match's last game, where that game's own result does not say who goes on.
pub(super) fn decision(tournament: &Tournament, number: u8) -> Option<Text> {
    let (winner, how) =
        tournament.matches().iter().find(|fixture| fixture.number == number)?.winner?;
    let winner = name(&tournament.entrant(winner)?.name);
    match how {
        Decision::Played => None,
        Decision::Walkover => Some(text!("tournament-won-by-walkover", name = winner)),
        Decision::TieBreak => Some(text!("tournament-won-by-tie-break", name = winner)),
    }
}

fn crown(tournament: &Tournament) -> Text {
    let game = &tournament.game_setup().kind().description().title;
    match tournament.champion() {
        Some(champion) => text!("tournament-champion", name = name(&champion.name), game = game),
        None => text!("tournament-champion", name = text!("name-forgotten"), game = game),
    }
}

pub(in crate::discord) fn champion(host: &Host, tournament: &Tournament) -> Message {
    let (language, id) =
        (tournament_language(host, tournament), ButtonId::Champion(tournament.id()));
    let bracket = Component::button(text!("button-bracket").words(language), Style::Quiet, &id);
    Message::markdown(language, &crown(tournament)).with_row([bracket])
}
