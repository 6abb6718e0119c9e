//! Which games are rated, and by how much.

use super::*;
use crate::records::{RatingChange, Score, Summary};

const FIRST_WIN: RatingChange =
    RatingChange::Rated { before: 1000, after: 1105, is_provisional: true };

impl World {
    async fn change_of(&self, game: GameId, number: u64) -> RatingChange {
        let ratings = self.store.summary(game).await.unwrap().ratings;
        ratings.into_iter().find(|(member, _)| member.id == id(number)).unwrap().1
    }

    async fn is_rated(&self, game: GameId, number: u64) -> bool {
        matches!(self.change_of(game, number).await, RatingChange::Rated { .. })
    }

    /// The loser uses `/forget` in the middle of the game.
    async fn outlast(&self, winner: u64, loser: u64) -> GameId {
        let session = self.under_way(Some(SERVER), &[winner, loser]).await;
        self.apply(&session, Event::Forget(id(loser))).await;
        self.store.erase(id(loser)).await.unwrap();
        session.id()
    }
}

#[tokio::test]
async fn a_summary_has_both_ratings_and_the_head_to_head() {
    let world = World::new().await;
    let mut summary = world.store.summary(world.beat(ANN, BOB).await).await.unwrap();
    let won = u32::from(summary.ratings[0].0.id == id(ANN));
    assert_eq!(summary.head_to_head, Some(Score { won, lost: 1 - won, drawn: 0 }));
    summary.ratings.sort_by_key(|(member, _)| member.id);
    let loss = RatingChange::Rated { before: 1000, after: 895, is_provisional: true };
    assert_eq!(summary.ratings, [(person(ANN), FIRST_WIN), (person(BOB), loss)]);
    assert_eq!(world.store.summary(GameId(1)).await.unwrap(), Summary::default());
}

#[tokio::test]
async fn a_game_in_a_dm_counts_only_in_its_players_own_stats() {
    let world = World::new().await;
    let game = world.game(None, &[ANN, BOB]).await;
    assert_eq!(world.change_of(game, ANN).await, RatingChange::Unrated);
    let stats = world.store.member_stats(None, id(ANN), id(ANN)).await.unwrap();
    assert_eq!((stats.records[0].score.won, stats.records[0].rating), (1, None));
    assert_eq!((stats.rivals[0].0.id, world.count("standings")), (id(BOB), 0));
}

#[tokio::test]
async fn five_games_a_day_are_rated_across_servers_and_forgetting() {
    let world = World::new().await;
    for played in 1..=8 {
        let game = match played % 2 {
            0 => world.outlast(ANN, BOB).await,
            _ => world.game(Some(ServerId(played)), &[ANN, BOB]).await,
        };
        let is_over_limit = world.change_of(game, ANN).await == RatingChange::OverDailyLimit;
        assert_eq!((world.is_rated(game, ANN).await, is_over_limit), (played <= 5, played > 5));
    }
    assert_eq!(
        (world.count("forgotten_players"), world.stats(ANN).await.records[0].played),
        (0, 4)
    );
    assert!(world.is_rated(world.beat(ANN, CAT).await, ANN).await);

    let overnight = world.under_way(Some(SERVER), &[ANN, BOB]).await;
    world.begin_day(Day(TODAY.0 + 1)).await;
    assert_eq!(world.count("pairs"), 0);
    world.apply(&overnight, Event::Resign(id(BOB))).await;
    assert!(world.is_rated(overnight.id(), ANN).await);
    for played in 2..=6 {
        assert_eq!(world.is_rated(world.beat(BOB, ANN).await, ANN).await, played <= 5);
    }
}

#[tokio::test]
async fn in_a_game_of_many_only_those_over_the_limit_go_unrated() {
    let world = World::new().await;
    for _ in 0..5 {
        world.beat(ANN, BOB).await;
    }
    let rating = world.stats(ANN).await.records[0].rating;
    let game = world.game(Some(SERVER), &[ANN, BOB, CAT]).await;
    assert_eq!(world.change_of(game, BOB).await, RatingChange::OverDailyLimit);
    assert_eq!(world.stats(ANN).await.records[0].rating, rating);
    assert!(world.is_rated(game, CAT).await);
}

#[tokio::test]
async fn outlasting_a_forgotten_opponent_is_worth_a_win_over_a_fresh_rating() {
    let world = World::new().await;
    assert_eq!(world.change_of(world.outlast(ANN, BOB).await, ANN).await, FIRST_WIN);
}

#[tokio::test]
async fn a_rating_is_provisional_until_its_tenth_game() {
    let world = World::new().await;
    for played in 1..=10 {
        world.beat(ANN, 10 + played).await;
        let on_table = world.standings(RATINGS, None).await.own.unwrap();
        let in_stats = world.stats(ANN).await.provisional == [Kind::Chopsticks];
        assert_eq!((on_table.is_provisional, in_stats), (played < 10, played < 10));
    }
}

#[tokio::test]
async fn somebody_who_never_moved_is_on_no_leaderboard() {
    let world = World::new().await;
    let lobby = Participants::Lobby { opener: person(ANN), level: Level::Normal };
    let mut session = world.open(Some(SERVER), chopsticks(), lobby).await;
    for event in [press(BOB, Request::Join), press(CAT, Request::Join), press(ANN, Request::Start)]
    {
        session = world.apply(&session, event).await;
    }
    let [first, second, idle] = session.members()[..] else { panic!("three are playing") };
    session = world.play(&*world.play(&session).await).await;
    session = world.apply(&session, Event::Resign(idle)).await;
    world.apply(&session, Event::Resign(second)).await;
    let rows = world.standings(RATINGS, None).await.rows;
    assert_eq!(rows.iter().map(|it| it.member.id).collect::<Vec<_>>(), [first, second]);
}
