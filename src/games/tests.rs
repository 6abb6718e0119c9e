//! What every game owes the rest of the program, checked by seeded play. No game is named here:
//! the tables come from the descriptions, and the moves to try from what the games list.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{AnyGame, Brain, Kind, Setup};
use crate::board::{Action, Board, Button, COLUMNS, Name, Request};
use crate::discord::{Message, limits};
use crate::game::{Ability, Choice, Dice, Given, Level, Look, Scene, Seat, Values};
use crate::session::{
    ChannelId, Event, GameId, Location, Member, MemberId, Moment, NewSession, Participants,
    Session, Timeouts,
};
use crate::text::{Language, Text};

/// A game that has not ended by then is left unfinished.
const MOST_MOVES: usize = 150;
/// For slow checks, such as trying every move there is, one state in so many.
const SAMPLE: usize = 10;
/// What a game's board leaves for the session: a deadline in small print, and a row of buttons.
const ROOM_CHARS: usize = 100;
const ROOM_ROWS: usize = 1;
/// Discord's limit on the description of a command or an option.
const DESCRIPTION_CHARS: usize = 100;

/// One game, played through a session.
struct Run {
    setup: Setup,
    names: Vec<Name>,
    /// The session as the game began, and after each move.
    sessions: Vec<Session>,
}

static RUNS: LazyLock<Vec<Run>> = LazyLock::new(|| {
    let mut tables = Vec::new();
    for kind in Kind::all() {
        let (least, most) = kind.players().into_inner();
        let counts = BTreeSet::from([least, most.min(least + 1), most]);
        tables.extend(counts.iter().map(|players| (default_setup(kind), *players)));
        for setup in other_setups(kind) {
            tables.extend(BTreeSet::from([least, most]).iter().map(|players| (setup, *players)));
        }
    }
    tables
        .into_iter()
        .zip(1..)
        .map(|((setup, players), seed)| Run::play(setup, players, seed))
        .collect()
});

fn default_setup(kind: Kind) -> Setup {
    kind.setup(&Given(&[])).unwrap()
}

/// Each option at each of its extremes, and all options at their last, where the game allows it.
fn other_setups(kind: Kind) -> Vec<Setup> {
    let (mut given, mut all_at_their_last) = (Vec::new(), Vec::new());
    for option in kind.description().options {
        let values: Vec<_> = match &option.values {
            Values::Numbers(range) => vec![range.start().to_string(), range.end().to_string()],
            Values::Words(words) => words.iter().map(|(word, _)| (*word).to_owned()).collect(),
        };
        all_at_their_last.extend(values.last().map(|last| (option.name, last.clone())));
        given.extend(values.into_iter().map(|value| vec![(option.name, value)]));
    }
    given.push(all_at_their_last);
    let allowed = given.iter().filter_map(|given| kind.setup(&Given(given)).ok());
    let mut setups = Vec::new();
    for setup in allowed.chain([default_setup(kind).where_everybody_plays()]) {
        if setup != default_setup(kind) && !setups.contains(&setup) {
            setups.push(setup);
        }
    }
    setups
}

impl Run {
    /// Moves at random. With the default options it soon follows hints, so that a puzzle is won.
    fn play(setup: Setup, players: usize, seed: u64) -> Self {
        // The longest names, of the character that takes most escaping.
        let names: Vec<_> = (0..players).map(|it| Name::new(&format!("{it:*<32}"))).collect();
        let members: Vec<_> =
            (1..).zip(names.clone()).map(|(id, name)| Member { id: MemberId(id), name }).collect();
        let (mut sessions, mut dice) = (vec![begin(setup, &members, seed)], Dice::new(seed));
        while let Some(session) =
            sessions.last().filter(|it| it.is_running() && sessions.len() <= MOST_MOVES)
        {
            let game = session.state().unwrap();
            let seats: Vec<_> = Seat::all(players).filter(|seat| game.has_move(*seat)).collect();
            let seat = *dice.choose(&seats).unwrap();
            let takes_hints = sessions.len() > SAMPLE && setup == default_setup(setup.kind());
            let hinted = takes_hints.then(|| hinted_move(game)).flatten();
            let text =
                hinted.unwrap_or_else(|| dice.choose(&game.legal_moves(seat)).unwrap().clone());
            sessions.push(apply(
                session,
                &Event::Move { by: members[seat.index()].id, text, prompt: None },
            ));
        }
        Self { setup, names, sessions }
    }

    fn games(&self) -> impl Iterator<Item = &AnyGame> {
        self.sessions.iter().filter_map(Session::state)
    }

    fn seats(&self) -> impl Iterator<Item = Seat> {
        Seat::all(self.names.len())
    }

    fn announce(&self) {
        println!("{:?} for {}", self.setup, self.names.len());
    }
}

fn begin(setup: Setup, members: &[Member], seed: u64) -> Session {
    let open = |participants| {
        let location = Location::Channel { channel: ChannelId(1), server: None, parent: None };
        let new = NewSession::new(location, setup, participants);
        Session::start(new, GameId(u64::MAX), Timeouts::DEFAULT, seed, Moment(0))
    };
    let opener = members[0].clone();
    if members.len() == 1 {
        return open(Participants::Solo(opener));
    }
    let presses = members[1..].iter().map(|member| (member, Request::Join));
    let presses = presses.chain([(&members[0], Request::Start)]);
    presses
        .fold(open(Participants::Lobby { opener, level: Level::Easy }), |session, (by, request)| {
            apply(&session, &Event::Press { by: by.clone(), request })
        })
}

fn apply(session: &Session, event: &Event) -> Session {
    session.handle(event, session.since()).unwrap().session
}

/// A hint names its move first, in backticks.
fn hinted_move(game: &AnyGame) -> Option<String> {
    Some(game.hint()?.english().split('`').nth(1).unwrap().to_owned())
}

/// Every move that any game lists in any of the runs.
fn every_move() -> Vec<String> {
    let listed = |run: &'static Run| {
        run.games().flat_map(|game| run.seats().flat_map(|seat| game.legal_moves(seat)))
    };
    RUNS.iter().flat_map(listed).collect::<BTreeSet<_>>().into_iter().collect()
}

fn descriptions_under(path: &Path) -> usize {
    match std::fs::read_dir(path) {
        Ok(folder) => folder.map(|entry| descriptions_under(&entry.unwrap().path())).sum(),
        Err(_) if path.ends_with("tests.rs") => 0,
        Err(_) => std::fs::read_to_string(path).map_or(0, |it| it.matches("Game for ").count()),
    }
}

/// The compiler does not mind a game that is written and never listed.
#[test]
fn every_game_that_describes_itself_is_in_the_list() {
    let written = descriptions_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/games"));
    assert_eq!(written, Kind::all().count(), "add the game to `gather!` in src/games.rs");
}

#[test]
fn listed_moves_work_and_any_other_is_refused_or_comes_to_the_same() {
    let every_move = every_move();
    for run in RUNS.iter() {
        run.announce();
        for (number, game) in run.games().enumerate() {
            assert_eq!(run.seats().all(|seat| !game.has_move(seat)), game.is_over());
            assert!(run.seats().all(|seat| game.outcome(seat).is_some() == game.is_over()));
            // One seat more than the table has.
            for seat in Seat::all(run.names.len() + 1) {
                let listed = game.legal_moves(seat);
                let reached: Vec<_> =
                    listed.iter().map(|it| game.play(seat, it).unwrap()).collect();
                let is_sampled = number % SAMPLE == 0 || game.is_over();
                for text in every_move.iter().filter(|_| is_sampled && seat.index() < 5) {
                    let next = game.play(seat, text).ok();
                    assert!(next.is_none_or(|next| reached.contains(&next)), "{text} by {seat:?}");
                }
            }
        }
    }
}

#[test]
fn a_session_of_any_game_is_saved_shown_and_reported() {
    for run in RUNS.iter() {
        run.announce();
        for session in &run.sessions {
            let saved = serde_json::to_string(session).unwrap();
            assert_eq!(&serde_json::from_str::<Session>(&saved).unwrap(), session);
            let message = Message::board(session);
            assert_eq!(message.broken_limit(), None, "{}", message.content());
            if !session.is_running() {
                assert_eq!(session.result().unwrap().players.len(), run.names.len());
            }
        }
    }
    for kind in Kind::all() {
        let mut runs = RUNS.iter().filter(|run| run.setup.kind() == kind);
        assert!(runs.any(|run| run.games().any(AnyGame::is_over)), "no game of {kind:?} ended");
    }
}

#[test]
fn buttons_are_moves_and_whoever_is_to_move_has_one_that_works() {
    for run in RUNS.iter() {
        run.announce();
        for game in run.games() {
            let buttons = game.draw(&Scene::plain(&run.names)).rows.concat();
            let moves = buttons.iter().map(|button| match &button.action {
                Action::Move(text) => text,
                other => panic!("{other:?} is for the session to add"),
            });
            let moves: Vec<_> = moves.collect();
            assert_eq!(BTreeSet::from_iter(&moves).len(), moves.len(), "{moves:?}");
            for text in &moves {
                // The session's own buttons begin with `!`.
                assert!(
                    !text.starts_with('!') && game.plain_form(text).as_ref() == Ok(text),
                    "{text}"
                );
                let works = run.seats().any(|seat| game.play(seat, text).is_ok());
                assert!(works || game.stumble(text).is_some(), "{text} in {game:?}");
            }
            for seat in run.seats().filter(|seat| game.has_move(*seat)) {
                assert!(moves.iter().any(|text| game.play(seat, text).is_ok()), "{game:?}");
            }
        }
    }
}

/// A phone cuts a label after about this many characters.
const SHOWN_CHARS: usize = 9;

#[test]
fn what_a_button_says_can_be_typed_and_no_two_begin_alike_in_every_language() {
    let keyboards = ["{}", "{}.", "« {}\u{202f}! »", "¡{}!", "{}।", "「{}」。"];
    let mut keyboards = keyboards.iter().cycle();
    for run in RUNS
        .iter()
        .filter(|run| run.names.len() <= 4 && run.setup == default_setup(run.setup.kind()))
    {
        run.announce();
        let sessions = run.sessions.iter().filter(|it| it.is_running()).take(3 * SAMPLE);
        let sampled =
            sessions.enumerate().filter(|(number, _)| number < &5 || number % SAMPLE == 0);
        for ((_, session), language) in
            sampled.flat_map(|it| Language::all().map(move |other| (it, other)))
        {
            let (game, names) = (session.state().unwrap(), session.seated());
            let names = Name::distinct(names.iter().map(|member| &member.name));
            let reached =
                |text: &str| Vec::from_iter(run.seats().map(|seat| game.play(seat, text).ok()));
            for look in [Look::Letters, Look::Words] {
                let buttons =
                    game.draw(&Scene { language, look, ..Scene::plain(&names) }).rows.concat();
                for button in &buttons {
                    let Action::Move(notation) = &button.action else { continue };
                    let typed = keyboards.next().unwrap().replace("{}", &button.label);
                    let read = session.plain_move(&typed, &[Language::default(), language]);
                    assert!(game.plain_form(&read).is_ok(), "{language:?}: {typed}");
                    assert_eq!(
                        reached(&read),
                        reached(notation),
                        "{language:?}: {typed} as {read}"
                    );
                }
                let beginning = |it: &Button| String::from_iter(it.label.chars().take(SHOWN_CHARS));
                let beginnings = BTreeSet::from_iter(buttons.iter().map(beginning));
                assert!(
                    look == Look::Words || beginnings.len() == buttons.len(),
                    "{language:?}: {buttons:?}"
                );
            }
        }
    }
}

#[test]
fn the_computer_moves_legally_at_every_level() {
    let (brain, mut dice) = (Brain::default(), Dice::new(1));
    for run in
        RUNS.iter().filter(|run| run.setup.kind().has(Ability::Computer) && run.names.len() == 2)
    {
        run.announce();
        for (game, (level, _)) in run.games().zip(Level::ALL.iter().cycle()) {
            for seat in run.seats() {
                let chosen = game.computer_move(seat, *level, &brain, &mut dice);
                assert_eq!(
                    chosen.is_some_and(|it| game.play(seat, &it).is_ok()),
                    game.has_move(seat)
                );
            }
        }
    }
}

fn length(text: &str) -> usize {
    text.encode_utf16().count()
}

fn page(board: &Board) -> Message {
    Message::pages(Language::default(), std::slice::from_ref(board))
}

/// A message that is missing shows as its key, and an argument that is missing as `{$name}`.
fn assert_in_words(kind: Kind, text: &str) {
    let prefix = format!("{}-", kind.word());
    let is_a_key = |word: &str| word.starts_with(&prefix) && word.is_ascii();
    assert!(!text.split_whitespace().any(is_a_key) && !text.contains("{$"), "{text}");
}

fn assert_fits(run: &Run, board: &Board, look: Look) {
    let kind = run.setup.kind();
    let message = page(board);
    let content = message.content();
    assert_in_words(kind, content);
    assert!(length(content) <= limits::CONTENT_CHARS, "{content}");
    assert!(board.rows.len() + ROOM_ROWS <= limits::ROWS, "{board:?}");
    for row in &board.rows {
        assert!((1..=limits::BUTTONS_IN_A_ROW).contains(&row.len()), "{row:?}");
        for button in row {
            assert_in_words(kind, &button.label);
            assert!((1..=limits::LABEL_CHARS).contains(&length(&button.label)), "{button:?}");
        }
    }
    match look {
        Look::Letters => assert!(board.panel.is_ascii() && !board.panel.contains('`'), "{content}"),
        Look::Emoji => {}
        Look::Words => assert_eq!(board.panel, ""),
    }
    // Only an option may ask for more than a phone shows.
    if look == Look::Letters && run.setup == default_setup(kind) {
        assert!(board.panel.lines().all(|line| line.len() <= COLUMNS), "{content}");
    }
}

#[test]
fn every_board_fits_in_every_language_and_look_and_its_drawing_has_no_words() {
    for run in RUNS.iter() {
        run.announce();
        let (plain, first) = (Scene::plain(&run.names), run.games().next().unwrap());
        let endings = [Some(first.forfeit(Seat::FIRST)), first.drawn_by_agreement()];
        // The languages take turns, so that more of them do not make this slower.
        let mut languages = Vec::from_iter(Language::all()).into_iter().cycle();
        for game in run.games().chain(endings.iter().flatten()) {
            let turns = if game == first || game.is_over() { Language::all().count() } else { 1 };
            for language in languages.by_ref().take(turns) {
                for &(look, _) in Look::ALL {
                    let board = game.draw(&Scene { language, look, ..plain });
                    assert_fits(run, &board, look);
                    let content = page(&board).content().to_owned();
                    assert!(length(&content) + ROOM_CHARS <= limits::CONTENT_CHARS, "{content}");
                    if language != plain.language {
                        assert_eq!(board.panel, game.draw(&Scene { look, ..plain }).panel);
                    }
                }
            }
        }
    }
}

#[test]
fn every_review_fits_in_every_language_and_look() {
    for run in RUNS.iter().filter(|run| run.setup.kind().has(Ability::Review)) {
        run.announce();
        let states: Vec<_> = run.games().cloned().collect();
        let is_default = run.setup == default_setup(run.setup.kind());
        for language in Language::all().take(if is_default { usize::MAX } else { 1 }) {
            for &(look, _) in Look::ALL {
                let scene = Scene { language, look, ..Scene::plain(&run.names) };
                let pages = AnyGame::review(&states, &scene).unwrap();
                assert!(!pages.is_empty());
                pages.iter().for_each(|page| assert_fits(run, page, look));
            }
        }
    }
}

#[test]
fn every_description_fits_in_every_language() {
    for (kind, language) in Kind::all().flat_map(|it| Language::all().map(move |other| (it, other)))
    {
        let fits = |text: &Text, most| {
            let words = text.words(language);
            assert_in_words(kind, &words);
            assert!((1..=most).contains(&length(&words)), "{language:?}: {words}");
        };
        let description = kind.description();
        fits(&description.title, limits::LABEL_CHARS);
        fits(&description.pitch, DESCRIPTION_CHARS);
        fits(&description.help, limits::CONTENT_CHARS - ROOM_CHARS);
        for option in description.options {
            fits(&option.about, DESCRIPTION_CHARS);
            if let Values::Words(words) = option.values {
                words.iter().for_each(|(_, shown)| fits(shown, limits::CHOICE_CHARS));
            }
        }
    }
}

#[test]
fn a_setups_values_give_it_again() {
    for Run { setup, .. } in RUNS.iter() {
        let names = setup.kind().description().options.iter().map(|option| option.name);
        let given: Vec<_> = names.zip(setup.values()).collect();
        let again = setup.kind().setup(&Given(&given)).unwrap();
        // That everybody plays is a lobby's switch, and no option.
        assert!([again, again.where_everybody_plays()].contains(setup), "{setup:?}");
    }
}

/// Any text, or moves that are run together, cut short or typed as a phone types them.
fn typed_text() -> impl Strategy<Value = String> {
    let piece = prop_oneof![
        4 => prop::sample::select(every_move()),
        1 => "[ ,.`ｗ\u{a0}\u{200b}]{0,3}",
        1 => "[-+]?[0-9]{1,25}",
    ];
    let pieces = (prop::collection::vec(piece, 0..4), 1..30usize);
    prop_oneof![1 => ".*", 3 => pieces.prop_map(|(it, kept)| it.concat().chars().take(kept).collect())]
}

#[test]
fn any_text_is_a_move_that_reads_back_or_gets_a_short_reason() {
    let config = ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::with_cases(2000)
    };
    let first_of = |kind| RUNS.iter().flat_map(Run::games).find(|game| game.kind() == kind);
    let games: Vec<_> = Kind::all().filter_map(first_of).collect();
    proptest!(config, |(text in typed_text())| {
        for game in &games {
            match game.plain_form(&text) {
                Ok(plain) => prop_assert_eq!(game.plain_form(&plain), Ok(plain)),
                Err(why) => {
                    let why = why.to_string();
                    prop_assert!(why.len() < 300 && why.matches('`').count() % 2 == 0, "{why}");
                }
            }
        }
    });
}
