//! The host with a real store, and a front end that says whatever a test wants it to.

mod competitions;

use std::time::Duration;

use super::*;
use crate::board::{Name, Request};
use crate::game::{Given, Level};
use crate::games::Kind;
use crate::host::limits::MOST_OPEN_GAMES;
use crate::session::{
    ChannelId, Day, Event, Location, Member, MemberId, Moment, NoResult, Participants, Purpose,
    ServerId,
};
use crate::text::Language;

const SERVER: ServerId = ServerId(1);
const CHANNEL: ChannelId = ChannelId(2);
const PLACE: Place = Place::Channel(CHANNEL);
const TURN: Duration = Duration::from_secs(Timeouts::DEFAULT.turn_secs as u64);

fn member(id: u64) -> Member {
    Member { id: MemberId(id), name: Name::new(&format!("P{id}")) }
}

fn game(channel: ChannelId, parent: Option<ChannelId>, participants: Participants) -> NewSession {
    let location = Location::Channel { channel, server: Some(SERVER), parent };
    NewSession::new(location, Kind::Chopsticks.setup(&Given(&[])).unwrap(), participants)
}

fn against_the_computer(channel: u64) -> NewSession {
    game(ChannelId(channel), None, Participants::Computer(member(1), Level::Easy))
}

async fn host() -> (Arc<Host>, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(&folder.path().join("recess.db")).unwrap();
    let host = Host::load(store, Clock::default(), Timeouts::DEFAULT).await.unwrap();
    host.clock.learn_date(Duration::from_secs(1_800_000_000));
    host.clock.set(Outage::Gateway, false);
    (host, folder)
}

/// The clock is not left paused, or it would leap whenever the test waits for the store's thread.
async fn advance(time: Duration) {
    tokio::time::pause();
    tokio::time::advance(time).await;
    tokio::time::resume();
}

async fn start(host: &Arc<Host>, new: NewSession) -> Result<Arc<Session>, Error> {
    host.lock(new.location.place()).await.start(new).await
}

/// Both have moved, so the game will have a result.
async fn contest(host: &Arc<Host>) -> GameId {
    let id = start(host, game(CHANNEL, None, Participants::Match([member(1), member(2)])))
        .await
        .unwrap()
        .id();
    for by in [1, 2].map(MemberId) {
        let event = Event::Move { by, text: "A L L".to_owned(), prompt: None };
        host.lock(PLACE).await.handle(event).await.unwrap();
    }
    id
}

async fn latest(host: &Arc<Host>, game: GameId) -> Session {
    let open = host.lock(PLACE).await.current().map(|session| Session::clone(session));
    open.or(host.last_state(game).await.unwrap()).unwrap()
}

struct Witness {
    visibility: Visibility,
    verified: Visibility,
    is_heard: bool,
}

impl Witness {
    /// Of a board that has been shown, and players who have been heard, since `since`.
    fn since(since: Moment) -> Self {
        let visibility = Visibility::Shown { since, counted_from: since };
        Self { visibility, verified: visibility, is_heard: true }
    }
}

impl Observer for Witness {
    fn visibility(&self, _: &Session) -> Visibility {
        self.visibility
    }

    async fn verify(&self, _: &Session) -> Visibility {
        self.verified
    }

    async fn has_heard_after(&self, _: &Session, _: Moment) -> bool {
        self.is_heard
    }

    fn show_deadline(&self, _: &Session, _: Moment) {}
}

#[tokio::test]
async fn nobody_loses_on_time_until_they_have_seen_the_board_and_been_heard_for_all_of_it() {
    let (host, _folder) = host().await;
    let game = contest(&host).await;
    let began = host.clock.now();
    advance(TURN).await;
    let late = host.clock.now();

    for (witness, earliest_end) in [
        (Witness { visibility: Visibility::Pending, ..Witness::since(began) }, late),
        (Witness { verified: Visibility::Pending, ..Witness::since(began) }, late),
        (Witness { is_heard: false, ..Witness::since(began) }, late),
        (Witness::since(late), late + TURN),
    ] {
        assert!(host.ring(CHANNEL, &witness).await >= Some(earliest_end));
        assert!(latest(&host, game).await.is_running());
    }
    host.clock
        .change_gaps(|gaps, now| gaps.add(Unheard::Server(SERVER), Moment(now.0 - 7000)..now));
    assert!(host.ring(CHANNEL, &Witness::since(began)).await >= Some(late + TURN));
    let back = host.clock.now();
    advance(TURN).await;
    assert_eq!(host.ring(CHANNEL, &Witness::since(back)).await, None);
    assert!(latest(&host, game).await.result().is_some());
}

#[tokio::test]
async fn a_board_that_can_never_be_shown_ends_its_game_with_no_result() {
    let (host, _folder) = host().await;
    let game = contest(&host).await;
    advance(TURN).await;
    let witness = Witness { visibility: Visibility::Refused, ..Witness::since(Moment(0)) };
    host.ring(CHANNEL, &witness).await;
    assert_eq!(latest(&host, game).await.no_result(), Some(&NoResult::Unreachable));
}

#[tokio::test]
async fn trouble_ends_or_unrates_only_the_game_that_it_is_about() {
    let (host, _folder) = host().await;
    let game = contest(&host).await;
    assert!(!host.report_trouble(PLACE, GameId(1), BoardTrouble::PlaceClosed).await);
    assert!(
        !host
            .report_trouble(
                PLACE,
                game,
                BoardTrouble::NoAccess { never_had_it: false, seems_gone: false }
            )
            .await
    );
    assert!(
        host.report_trouble(
            PLACE,
            game,
            BoardTrouble::NoAccess { never_had_it: true, seems_gone: false }
        )
        .await
    );
    let unrated = latest(&host, game).await;
    assert!(unrated.is_running() && unrated.terms().unrated);

    assert!(host.report_trouble(PLACE, game, BoardTrouble::OnlyOneSeesIt).await);
    assert!(latest(&host, game).await.is_closed());
    let solo = start(&host, against_the_computer(CHANNEL.0)).await.unwrap().id();
    assert!(!host.report_trouble(PLACE, solo, BoardTrouble::OnlyOneSeesIt).await);
}

#[tokio::test]
async fn a_member_has_only_so_many_games_open_and_an_ended_one_makes_room() {
    let (host, _folder) = host().await;
    for channel in 0..MOST_OPEN_GAMES.into() {
        start(&host, against_the_computer(channel)).await.unwrap();
    }
    assert!(matches!(start(&host, against_the_computer(99)).await, Err(Error::Refused(_))));
    host.report_unreachable(ChannelId(0)).await;
    start(&host, against_the_computer(99)).await.unwrap();
}

#[tokio::test]
async fn a_declined_challenge_cannot_be_repeated_at_once() {
    let (host, _folder) = host().await;
    let challenge =
        || game(CHANNEL, None, Participants::Challenge { from: member(1), to: MemberId(2) });
    start(&host, challenge()).await.unwrap();
    host.lock(PLACE)
        .await
        .handle(Event::Press { by: member(2), request: Request::Decline })
        .await
        .unwrap();
    assert!(host.may_start(&challenge()).await.is_err());
    advance(TURN).await;
    assert!(host.may_start(&challenge()).await.is_ok());
}

#[tokio::test]
async fn a_channel_is_found_with_its_threads() {
    let (host, _folder) = host().await;
    for (channel, parent) in [(2, None), (3, Some(CHANNEL)), (4, None)] {
        start(
            &host,
            game(ChannelId(channel), parent, Participants::Computer(member(1), Level::Easy)),
        )
        .await
        .unwrap();
    }
    assert_eq!(host.channels_in(SERVER, Some(CHANNEL)), [2, 3].map(ChannelId));
    assert_eq!(host.channels_in(SERVER, None).len(), 3);
}

#[tokio::test]
async fn a_private_board_is_its_members_alone_and_closes_when_its_time_is_over() {
    let (host, _folder) = host().await;
    let session = host.open_daily(Language::default(), member(1), None).await.unwrap();
    let place = session.location().place();
    assert!(matches!(place, Place::Private(MemberId(1), Purpose::Daily(_))));
    assert_eq!(host.private_boards(MemberId(1)), [(place, session.id())]);
    assert_eq!(host.private_boards(MemberId(0)), []);

    advance(Duration::from_secs(24 * 60 * 60)).await;
    assert!(host.lock_fresh(place).await.unwrap().current().is_none());
    assert_eq!(host.private_boards(MemberId(1)), []);
}
