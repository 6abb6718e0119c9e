//! Each game, and the host and the store, through nothing but the released API.

use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use recess::board::{Action, Control};
use recess::game::{Dice, Game, Level, Outcome, Seat, Seating};
use recess::games::cricket::{self, Cricket};
use recess::games::{AnyGame, Kind, Setup, chopsticks, rabbit};
use recess::host::{Clock, Host, News, Outage};
use recess::session::{
    Cast, ChannelId, Event, GameId, Member, MemberId, Moment, Opening, Place, ServerId, Session,
    Sight, Timeouts, Venue, Void,
};
use recess::store::Store;
use tokio::sync::mpsc::{UnboundedReceiver, unbounded_channel};

use crate::{after, apply, members, press, seating, typed};

const CHOPSTICKS: Setup = Setup::Chopsticks(chopsticks::Rules::Cutoff);
const CRICKET: Setup = Setup::Cricket(cricket::Options::DEFAULT);
const RABBIT: Setup = Setup::Rabbit(rabbit::Options::DEFAULT);
const SERVER: ServerId = ServerId(1);
const VENUE: Venue = Venue::Channel { channel: ChannelId(2), server: Some(SERVER), parent: None };

fn begun(setup: Setup, members: &[Member]) -> Session {
    let (opened, events) = seating(setup, members, 1);
    after(&opened, &events)
}

/// A random move of whoever has one, or the rabbit's next on a shortest route.
fn next_move(session: &Session, members: &[Member], dice: &mut Dice) -> Event {
    let game = session.game().unwrap();
    if let AnyGame::Rabbit(map) = game {
        return typed(&members[0], &map.route()[0].to_string());
    }
    let seat = Seat::all(members.len()).find(|seat| game.has_move(*seat)).unwrap();
    typed(&members[seat.index()], dice.choose(&game.legal_moves(seat)).unwrap())
}

async fn host() -> (Arc<Host>, UnboundedReceiver<News>, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(&folder.path().join("recess.db")).unwrap();
    let (host, news) = Host::restore(store, Clock::default(), Timeouts::DEFAULT).await.unwrap();
    host.clock().set(Outage::Gateway, false);
    (host, news, folder)
}

async fn host_a_game(host: &Arc<Host>, setup: Setup, members: &[Member]) -> Arc<Session> {
    let mut turn = host.enter(VENUE.place()).await;
    let [from, to] = members else {
        return turn
            .open(Opening::new(VENUE, setup, Cast::Solo(members[0].clone())))
            .await
            .unwrap();
    };
    turn.open(Opening::new(VENUE, setup, Cast::Challenge { from: from.clone(), to: to.id }))
        .await
        .unwrap();
    turn.apply(press(to, Control::Accept)).await.unwrap()
}

#[tokio::test]
async fn each_game_is_played_saved_replayed_and_counted() {
    for (setup, players) in [(CHOPSTICKS, 2), (CRICKET, 2), (RABBIT, 1)] {
        let (host, mut news, _folder) = host().await;
        let members = members(&["Ann", "Bob"][..players]);
        let mut dice = Dice::new(3);
        let mut session = host_a_game(&host, setup, &members).await;
        while session.is_running() {
            let event = next_move(&session, &members, &mut dice);
            session = host.enter(VENUE.place()).await.apply(event).await.unwrap();
        }
        assert_eq!((session.setup(), session.venue(), session.void()), (setup, VENUE, None));
        let newest = std::iter::from_fn(|| news.try_recv().ok()).last();
        assert!(matches!(newest, Some(News::Changed(told)) if told == session));

        let store = host.store();
        let history = store.history(session.id()).await.unwrap().unwrap();
        assert_eq!(after(&history.start, &history.events), *session);
        assert!(history.start.review(&history.events).is_ok());
        assert_eq!(store.restore().await.unwrap().sessions, [Arc::clone(&session)]);

        let line = session.report().unwrap().lines.remove(0);
        let record = store
            .stats(Some(SERVER), line.member.id, line.member.id)
            .await
            .unwrap()
            .records
            .remove(0);
        assert_eq!(
            (record.kind, record.played, record.score.won),
            (setup.kind(), 1, u32::from(line.outcome == Outcome::Won))
        );
        assert_eq!(
            [record.runs, record.best_score, record.balls],
            [line.tally.runs, line.tally.runs, line.tally.balls]
        );
        assert_eq!((record.balls > 0, record.at_par == 1), (setup == CRICKET, setup == RABBIT));
        let rated = store.ratings(SERVER, setup.kind(), line.member.id).await.unwrap();
        assert_eq!(rated.len(), if setup.kind().is_solo() { 0 } else { 2 });
    }
}

#[test]
fn move_text_is_only_ever_a_move() {
    let members = members(["Ann", "Bob", "Cat"]);
    let rabbit = begun(RABBIT, &members[..1]);
    let rabbit = apply(&rabbit, &next_move(&rabbit, &members, &mut Dice::new(0))).unwrap();
    let (lobby, joins) = seating(CRICKET, &members[..2], 0);
    for session in [begun(CHOPSTICKS, &members[..2]), after(&lobby, &joins[..1]), rabbit] {
        for text in ["!stop x", "!unrate", "!remove 2", "!undo", "!again", "!draw", "!everybody"] {
            for member in &members {
                assert!(apply(&session, &typed(member, text)).is_err(), "{text}");
            }
        }
    }
}

#[test]
fn a_history_with_requests_in_its_moves_still_replays() {
    let members = members(["Ann", "Bob", "Mod"]);
    let start = begun(CHOPSTICKS, &members[..2]);
    let replayed = |moves: &[(usize, &str)]| {
        let events = moves.iter().map(|(by, text)| (Moment(0), typed(&members[*by], text)));
        after(&start, &events.collect::<Vec<_>>())
    };
    assert_eq!(replayed(&[(2, "!stop Mod")]).void(), Some(Void::Stopped));
    let drawn = replayed(&[(0, "A L L"), (1, "A L L"), (0, "!draw"), (1, "!draw")]);
    assert_eq!(drawn.report().unwrap().lines[0].outcome, Outcome::Drawn);
}

#[test]
fn every_button_of_a_card_works_for_somebody() {
    let members = members(["Ann", "Bob", "Cat", "Dev", "Eve"]);
    for (setup, players) in [(CHOPSTICKS, 2), (CRICKET, 4), (RABBIT, 1)] {
        let mut dice = Dice::new(1);
        let mut session = begun(setup, &members[..players]);
        let (opened, events) = seating(setup, &members[..players], 1);
        let mut sessions = vec![after(&opened, &events[..events.len().saturating_sub(1)])];
        while session.is_running() {
            session =
                apply(&session, &next_move(&session, &members[..players], &mut dice)).unwrap();
            sessions.push(session.clone());
        }
        for session in sessions {
            let card = session.card();
            for button in card.board.rows.concat() {
                let event = |member: &Member| match button.action.clone() {
                    Action::Move(text) => {
                        Event::Move { by: member.id, text, prompt: Some(card.prompt) }
                    }
                    Action::Control(control) => press(member, control),
                };
                let works = members.iter().any(|member| apply(&session, &event(member)).is_ok());
                assert!(works || button.action == Action::Control(Control::Review), "{button:?}");
            }
        }
    }
}

#[test]
fn a_rematch_carries_its_score_on() {
    let members = members(["Ann", "Bob"]);
    let events = [
        typed(&members[0], "A L L"),
        typed(&members[1], "A L L"),
        Event::Resign(members[1].id),
        press(&members[0], Control::Rematch),
    ];
    let offered = after(&begun(CHOPSTICKS, &members), &events.map(|event| (Moment(0), event)));
    let sequel =
        offered.apply(&press(&members[1], Control::Rematch), Moment(0)).unwrap().sequel.unwrap();
    let rematch = Session::open(sequel, GameId(7), Timeouts::DEFAULT, 0, Moment(0));
    assert!(rematch.card().board.news[0].contains("Ann 1, Bob 0"));
    assert_eq!(rematch.series(), offered.series());
}

#[test]
fn cricket_takes_its_own_moves_and_only_one_to_six() {
    let called = Cricket::start(cricket::Options::DEFAULT, Seating::of(2), 0)
        .play(Seat::FIRST, &"odd".parse().unwrap())
        .unwrap();
    assert!(called.wants_picks());
    assert_eq!(called.legal_moves(Seat::SECOND), cricket::Pick::ALL.map(cricket::Move::Show));
    let chosen = called.computer_move(
        Seat::SECOND,
        Level::Easy,
        &cricket::Tables::default(),
        &mut Dice::new(0),
    );
    assert!(matches!(chosen, Some(cricket::Move::Show(_))));
    assert!(["0", "7", "10"].iter().all(|text| text.parse::<cricket::Move>().is_err()));
    assert!(Kind::Cricket.title().contains("ricket"));
}

#[test]
fn an_alarm_costs_nobody_a_game_that_they_cannot_see() {
    let session = begun(CHOPSTICKS, &members(["Ann", "Bob"]));
    let rung = [Sight::Clear, Sight::Delayed, Sight::Blocked]
        .map(|sight| session.ring(sight, session.deadline().unwrap()));
    assert_eq!(rung, [Event::Alarm, Event::Reprieve, Event::End(Void::Unreachable)]);
}

#[tokio::test]
async fn a_player_has_their_whole_time_once_a_delayed_board_comes_into_sight() {
    // Until after the deadline, and until just before it.
    for hidden_for in [400, 298] {
        let (host, mut news, _folder) = host().await;
        let game = host_a_game(&host, CHOPSTICKS, &members(["Ann", "Bob"])).await.id();
        let sight = Arc::new(Mutex::new(Sight::Delayed));
        let (looks, mut looked) = unbounded_channel();
        let seen = Arc::clone(&sight);
        tokio::spawn(Arc::clone(&host).upkeep(Arc::new(move |_| {
            let _ = looks.send(());
            *seen.lock()
        })));
        let mut pass = async |seconds| {
            while looked.try_recv().is_ok() {}
            host.clock().skip(Duration::from_secs(seconds));
            looked.recv().await;
        };
        pass(hidden_for).await;
        *sight.lock() = Sight::Clear;
        pass(1).await;
        let in_sight = host.clock().now();
        for _ in 0..29 {
            pass(10).await;
        }
        host.clock().skip(Duration::from_secs(10));
        let ended = loop {
            match news.recv().await.unwrap() {
                News::Changed(session) if session.id() == game && !session.is_running() => {
                    break session;
                }
                _ => {}
            }
        };
        assert!(ended.since().since(in_sight) >= Duration::from_secs(299));
    }
}

#[tokio::test]
async fn the_daily_map_is_opened_won_and_ranked() {
    let (host, _news, _folder) = host().await;
    let clock = host.clock();
    clock.skip(clock.today().end() - clock.wall());
    let members = members(["Ann"]);
    let mut session = host.daily(&members[0], Some(SERVER)).await.unwrap();
    assert_eq!(
        (session.venue().place(), session.venue().day()),
        (Place::Daily(MemberId(1)), Some(clock.today()))
    );
    while session.is_running() {
        let event = next_move(&session, &members, &mut Dice::new(0));
        session = host.enter_daily(MemberId(1)).await.unwrap().apply(event).await.unwrap();
    }
    assert_eq!(
        host.store().daily_leaders(SERVER, clock.today(), MemberId(1)).await.unwrap().len(),
        1
    );
    assert_eq!(host.store().streak(MemberId(1), clock.today()).await.unwrap().days, 1);

    clock.skip(Duration::from_secs(24 * 60 * 60));
    assert!(host.enter(Place::Daily(MemberId(1))).await.session().is_some());
    assert!(host.enter_daily(MemberId(1)).await.unwrap().session().is_none());
}
