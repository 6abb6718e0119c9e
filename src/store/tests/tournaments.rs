//! Saving tournaments, and how results reach them.

use super::*;
use crate::competition::{Cancellation, Format, Plan, Tournament};
use crate::game::Refusal;
use crate::session::{Fixture, TournamentId};
use crate::text::Language;

impl World {
    async fn organise(&self, organiser: u64, channel: u64) -> Result<TournamentId, Refusal> {
        let id = TournamentId(self.now.fetch_add(1, Ordering::Relaxed));
        let (channel, by, language) = (ChannelId(channel), person(organiser), Language::default());
        let plan = Plan {
            setup: chopsticks(),
            format: Format::Knockout { best_of: 1 },
            move_secs: None,
            language,
        };
        let new = Tournament::new(id, channel, SERVER, by, plan)?;
        self.store.open_tournament(new).await.unwrap().map(|it| it.id())
    }

    /// Ann organises, and joins before Bob and Cat.
    pub(super) async fn tournament_of_three(&self) -> Tournament {
        let id = self.organise(ANN, 1).await.unwrap();
        let join =
            |it: &mut Tournament| [ANN, BOB, CAT].into_iter().try_for_each(|n| it.join(person(n)));
        self.store.change_tournament(id, join).await.unwrap().unwrap();
        self.store.start_tournament(id, Duration::ZERO).await.unwrap().unwrap()
    }

    async fn newest(&self, id: TournamentId) -> Tournament {
        self.store.tournament(id).await.unwrap().unwrap()
    }

    /// Begins a game of the first match that is due, in which both then move.
    pub(super) async fn begin_match(&self, id: TournamentId) -> Arc<Session> {
        let tournament = self.newest(id).await;
        let (due, [first, second]) = tournament.due().next().unwrap();
        let fixture = Fixture { tournament: id, number: due.number, stake: None };
        let location =
            Location::Channel { channel: ChannelId(9), server: Some(SERVER), parent: None };
        let players = [first, second].map(|member| (member.clone(), 0));
        let mut new = NewSession::of_a_match(location, chopsticks(), players, 0);
        new.terms.fixture = Some(fixture);
        let session = self.begin(new).await;
        self.play(&*self.play(&session).await).await
    }

    async fn cancel(&self, id: TournamentId) {
        let cancel = |it: &mut Tournament| it.cancel(Cancellation::NoThreads);
        self.store.change_tournament(id, cancel).await.unwrap().unwrap();
    }
}

#[tokio::test]
async fn a_channel_has_one_unfinished_tournament_and_an_organiser_three() {
    let world = World::new().await;
    let first = world.organise(ANN, 1).await.unwrap();
    for (organiser, channel, is_opened) in
        [(BOB, 1, false), (ANN, 2, true), (ANN, 3, true), (ANN, 4, false), (BOB, 4, true)]
    {
        assert_eq!(world.organise(organiser, channel).await.is_ok(), is_opened);
    }
    world.cancel(first).await;
    assert!(world.organise(ANN, 1).await.is_ok());
}

#[tokio::test]
async fn a_refused_change_saves_none_of_itself() {
    let world = World::new().await;
    let id = world.organise(ANN, 1).await.unwrap();
    let twice = |it: &mut Tournament| it.join(person(BOB)).and_then(|()| it.join(person(BOB)));
    assert!(world.store.change_tournament(id, twice).await.unwrap().is_err());
    assert_eq!(world.newest(id).await.entrants().count(), 0);
}

#[tokio::test]
async fn entrants_are_seeded_by_rating_and_a_newcomer_has_a_fresh_one() {
    let world = World::new().await;
    world.beat(CAT, ANN).await;
    let seeds: Vec<_> = world.tournament_of_three().await.entrants().map(|it| it.id).collect();
    assert_eq!(seeds, [CAT, BOB, ANN].map(id));
}

#[tokio::test]
async fn each_result_reaches_the_bracket_once_and_the_last_brings_a_title() {
    let mut world = World::new().await;
    let tournament = world.tournament_of_three().await.id();
    for loser in [BOB, ANN] {
        let session = world.begin_match(tournament).await;
        assert_eq!(
            world.newest(tournament).await.match_of(id(CAT)).unwrap().game,
            Some(session.id())
        );
        let over = world.apply(&session, Event::Resign(id(loser))).await;
        let decided = world.newest(tournament).await;
        world = world.restart();
        if !over.is_closed() {
            world.apply(&over, Event::End(NoResult::Replaced)).await;
        }
        assert_eq!(world.newest(tournament).await, decided);
    }
    assert_eq!(world.newest(tournament).await.champion(), Some(&person(CAT)));
    world.store.erase(id(ANN)).await.unwrap();
    assert_eq!(world.stats(CAT).await.titles, [(Kind::Chopsticks, 1)]);
}

#[tokio::test]
async fn a_game_that_is_set_aside_is_replayed() {
    let world = World::new().await;
    let id = world.tournament_of_three().await.id();
    world.store.set_aside(world.begin_match(id).await.id()).await.unwrap();
    let tournament = world.newest(id).await;
    assert_eq!(tournament.due().map(|(it, _)| (it.number, it.game)).next(), Some((1, None)));
}

#[tokio::test]
async fn closed_tournaments_are_kept_for_thirty_days_and_a_hundred_to_an_organiser() {
    let world = World::new().await;
    let open = world.organise(ANN, 2).await.unwrap();
    for _ in 0..102 {
        let id = world.organise(ANN, 1).await.unwrap();
        world.cancel(id).await;
        world.store.close_tournament(id, TODAY).await.unwrap();
    }
    assert_eq!(world.store.open_tournaments().await.unwrap(), [world.newest(open).await]);
    for (later, kept) in [(30, 101), (31, 1)] {
        world.begin_day(Day(TODAY.0 + later)).await;
        assert_eq!(world.count("tournaments"), kept);
    }
}
