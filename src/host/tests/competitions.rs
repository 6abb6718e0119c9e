//! Competitions in the host: what is saved, and how results reach them.

use super::*;
use crate::competition::{
    Action, Cancellation, Competition, Format, Pairing, Plan, RunnerState, ThreadFailure,
    next_action,
};
use crate::game::Seating;
use crate::session::CompetitionId;

/// Opens no threads, so that a test can play the runner's part.
#[derive(Clone)]
struct Unreachable;

impl CompetitionFrontEnd for Unreachable {
    async fn open_thread(
        &mut self,
        _: &Competition,
        _: &Pairing,
    ) -> Result<ChannelId, ThreadFailure> {
        Err(ThreadFailure::Unanswered)
    }

    async fn find_threads(
        &mut self,
        _: &Competition,
        _: &[Pairing],
    ) -> Option<Vec<Option<ChannelId>>> {
        None
    }

    async fn archive_thread(&mut self, _: ChannelId) -> bool {
        true
    }

    async fn has_announced(&mut self, _: &Competition) -> bool {
        true
    }
}

pub(super) const KNOCKOUT: Format = Format::Knockout { best_of: 1 };

pub(super) async fn organise(
    host: &Arc<Host>,
    organiser: u64,
    channel: u64,
    format: Format,
) -> Result<CompetitionId, Error> {
    let kind = if let Format::Race { .. } = format { Kind::Rabbit } else { Kind::Chopsticks };
    let plan = Plan {
        setup: kind.setup(&Given(&[]))?,
        format,
        move_secs: None,
        language: Language::default(),
    };
    let (id, now) = (CompetitionId(host.next_game().0), host.clock.now());
    let new = Competition::new(
        id,
        ChannelId(channel),
        Some(SERVER),
        member(organiser),
        plan,
        Some(plan.setup.start(Seating::of(2), 42)),
        now,
    )?;
    host.add_competition(new, false, Unreachable).await?;
    host.stop_runners();
    Ok(id)
}

pub(super) async fn join(host: &Host, id: CompetitionId, number: u64) -> Result<(), Error> {
    host.change_competition(id, |open| {
        host.recognise(open, &member(number));
        open.join(member(number))
    })
    .await
}

/// Member 1 organises, and joins before 2 and 3.
pub(super) async fn of_three(host: &Arc<Host>, format: Format) -> CompetitionId {
    let id = organise(host, 1, 1, format).await.unwrap();
    for number in 1..=3 {
        join(host, id, number).await.unwrap();
    }
    host.start_competition(id, None).await.unwrap();
    id
}

/// Begins a game of the first match that is due, in which both then move.
pub(super) async fn begin_match(host: &Arc<Host>, id: CompetitionId) -> GameId {
    let seat = |open: &mut Competition| {
        open.advance(host.clock.now())?;
        let number = open.due().next().unwrap().0.number;
        open.set_thread(number, Some(CHANNEL))
    };
    host.change_competition(id, seat).await.unwrap();
    let action = next_action(&newest(host, id).await, &RunnerState::default(), host.clock.now());
    let Action::BeginGame(new) = action else { panic!("{action:?}") };
    let session = start(host, *new).await.unwrap();
    for by in session.members() {
        let event = Event::Move { by, text: "A L L".to_owned(), prompt: None };
        host.lock(PLACE).await.handle(event).await.unwrap();
    }
    session.id()
}

/// It is the same in memory and on the disk.
pub(super) async fn newest(host: &Host, id: CompetitionId) -> Competition {
    let saved = host.store.competition(id).await.unwrap().unwrap();
    assert_eq!(host.find_open_competition(id).as_deref(), Some(&saved));
    saved
}

async fn cancel(host: &Host, id: CompetitionId) {
    host.change_competition(id, |open| open.cancel(Cancellation::NoThreads)).await.unwrap();
}

#[tokio::test]
async fn a_channel_has_one_unfinished_tournament_and_an_organiser_three_even_once_forgotten() {
    let (host, _folder) = host().await;
    let first = organise(&host, 1, 1, KNOCKOUT).await.unwrap();
    for (organiser, channel, is_opened) in
        [(2, 1, false), (1, 2, true), (1, 3, true), (1, 4, false), (2, 4, true)]
    {
        assert_eq!(organise(&host, organiser, channel, KNOCKOUT).await.is_ok(), is_opened);
    }
    assert!(organise(&host, 1, 1, Format::Race { minutes: 5 }).await.is_ok());
    host.erase(MemberId(1)).await.unwrap();
    assert!(organise(&host, 1, 5, KNOCKOUT).await.is_err());
    cancel(&host, first).await;
    assert!(organise(&host, 1, 1, KNOCKOUT).await.is_ok());
}

#[tokio::test]
async fn a_refused_change_saves_none_of_itself() {
    let (host, _folder) = host().await;
    let id = organise(&host, 1, 1, KNOCKOUT).await.unwrap();
    let twice = |open: &mut Competition| open.join(member(2)).and_then(|()| open.join(member(2)));
    assert!(host.change_competition(id, twice).await.is_err());
    assert_eq!(newest(&host, id).await.entrants().count(), 0);
}

#[tokio::test]
async fn entrants_are_seeded_by_rating_and_a_newcomer_has_a_fresh_one() {
    let (host, _folder) = host().await;
    contest(&host).await;
    host.lock(PLACE).await.handle(Event::Resign(MemberId(1))).await.unwrap();
    let started = newest(&host, of_three(&host, KNOCKOUT).await).await;
    assert_eq!(Vec::from_iter(started.entrants().map(|entrant| entrant.id.0)), [2, 3, 1]);
}

#[tokio::test]
async fn each_result_reaches_the_bracket_once_and_the_last_brings_a_title() {
    let (host, _folder) = host().await;
    let id = of_three(&host, KNOCKOUT).await;
    for loser in [2, 1] {
        let game = begin_match(&host, id).await;
        assert_eq!(newest(&host, id).await.match_of(MemberId(3)).unwrap().game, Some(game));
        host.lock(PLACE).await.handle(Event::Resign(MemberId(loser))).await.unwrap();
    }
    assert_eq!(newest(&host, id).await.champion(), Some(&member(3)));
    host.erase(MemberId(1)).await.unwrap();
    host.close_competition(id).await.unwrap();
    host.erase(MemberId(2)).await.unwrap();
    assert_eq!(host.competition(id).await.unwrap().unwrap().entrants().count(), 1);
    let (stats, _) = host.member_stats(Some(SERVER), MemberId(3), MemberId(3)).await.unwrap();
    assert_eq!(stats.titles, [(Some(Kind::Chopsticks), 1)]);
}

#[tokio::test]
async fn closed_competitions_are_kept_for_thirty_days_and_a_hundred_to_an_organiser() {
    let (host, _folder) = host().await;
    let mut ids = vec![organise(&host, 1, 2, KNOCKOUT).await.unwrap()];
    for _ in 0..102 {
        let id = organise(&host, 1, 1, KNOCKOUT).await.unwrap();
        cancel(&host, id).await;
        host.close_competition(id).await.unwrap();
        ids.push(id);
    }
    for (later, expected) in [(30, 101), (31, 1)] {
        host.store.clear_dailies(Day(host.clock.today().0 + later)).await.unwrap();
        let mut kept = 0;
        for id in &ids {
            kept += host.store.competition(*id).await.unwrap().iter().count();
        }
        assert_eq!(kept, expected);
    }
}
