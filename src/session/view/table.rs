//! Draws a game that is being played, or is over.

use super::{join_next, reason};
use crate::board::{Board, Button, Menu, Name, Request, Style};
use crate::game::{Ability, Choice, Level, Look, Scene, Seat};
use crate::games::{Map, Rabbit};
use crate::session::finish::{Finish, Offer};
use crate::session::table::{Notice, Player, Table, Who};
use crate::session::{Purpose, Session};
use crate::text::{Language, Text, and, commas, text};

/// More of the away than this are counted, not named.
const MOST_NAMED: usize = 4;

impl Session {
    pub(super) fn playing_board(&self, table: &Table, language: Language, look: Look) -> Board {
        let (mut board, names) = self.table_board(table, language, look);
        let mut own_row = Vec::new();
        let away = table.seats().filter(|(_, player)| player.is_away());
        let away: Vec<_> = away.map(|(seat, _)| &names[seat.index()]).collect();
        if !away.is_empty() {
            let line = match away.len() {
                ..=MOST_NAMED => text!("away", count = away.len(), names = and(away)),
                count => text!("away-many", count),
            };
            board.news.push(line.words(language));
            own_row.extend([Request::Back, Request::StandIn].map(|it| it.button(language)));
        } else if table.is_teams() {
            let has_a_stand_in = table.players.iter().any(|player| player.stands_in_for.is_some());
            own_row.extend(has_a_stand_in.then(|| Request::Back.button(language)));
            own_row.push(join_next(language));
        }
        if !table.next_up.is_empty() {
            board
                .news
                .push(text!("latecomers-waiting", count = table.next_up.len()).words(language));
        }
        if let Some(seat) = table.draw_offer {
            board.news.push(text!("draw-offered", name = &names[seat.index()]).words(language));
            let label = text!("button-accept-draw").words(language);
            own_row.push(Button { label, ..Request::Draw.button(language) });
        }
        if let Some(puzzle) = table.game.puzzle() {
            if let Some(row) = board.rows.last_mut() {
                row.push(Menu::Route.button(language));
            }
            own_row = self.puzzle_buttons(puzzle, language);
            // The daily leaves as much room as it can to its map.
            if let (Some(_), Some(row)) = (puzzle.tries(), board.rows.last_mut()) {
                row.push(Menu::More.button(language));
                board.rows.extend((!own_row.is_empty()).then_some(own_row));
                return board;
            }
        }
        // `More` comes first, so that it stays in one place.
        own_row.insert(0, Menu::More.button(language));
        board.rows.push(own_row);
        board
    }

    fn puzzle_buttons(&self, puzzle: &Rabbit, language: Language) -> Vec<Button> {
        let style = if puzzle.has_ended_a_try() { Style::Go } else { Style::Quiet };
        let again = Button { style, ..Request::TryAgain.button(language) };
        if self.is_redealable() {
            return vec![Request::NewMap.button(language)];
        } else if self.location.is_a_contest() {
            let may_share = puzzle.has_ended_a_try() && puzzle.score().is_some();
            let share =
                may_share.then(|| Button { style: Style::Quiet, ..Menu::Share.button(language) });
            return puzzle.may_try_again().then_some(again).into_iter().chain(share).collect();
        }
        let again = (self.location.is_private() || puzzle.is_stuck()).then_some(again);
        [Request::Undo.button(language)].into_iter().chain(again).collect()
    }

    pub(super) fn finished_board(&self, finish: &Finish, language: Language, look: Look) -> Board {
        let Finish { table, void, offer } = finish;
        let (mut board, names) = self.table_board(table, language, look);
        if let Some(why) = void {
            board.status = text!("no-result", why = reason(why)).words(language);
        }
        let winner = table.seats().find(|(_, player)| Some(player.who) == self.series_winner());
        let is_perfect = table.computer().is_some_and(|(_, level)| level == Level::Perfect);
        let epilogue = [
            (is_perfect && void.is_none()).then(|| self.setup.summit()).flatten(),
            winner.map(|(seat, _)| text!("series-won", name = &names[seat.index()])),
            match offer {
                Offer::TakenBy(seat) if self.is_mid_series() => {
                    Some(text!("series-ready", name = &names[seat.index()]))
                }
                Offer::TakenBy(seat) => Some(text!("rematch-wanted", name = &names[seat.index()])),
                Offer::LongerFor(seat) => {
                    Some(text!("longer-match-wanted", name = &names[seat.index()]))
                }
                Offer::Open | Offer::Gone => None,
            },
        ];
        for line in epilogue.into_iter().flatten() {
            board.status = format!("{}\n{}", board.status, line.words(language));
        }
        board.rows = self.finished_rows(finish, language);
        board.rows.retain(|row| !row.is_empty());
        board
    }

    fn finished_rows(&self, finish: &Finish, language: Language) -> Vec<Vec<Button>> {
        let (kind, is_open) = (self.setup.kind(), !finish.is_closed());
        let offer = |request: Request| is_open.then(|| request.button(language));
        let lead_on = |request| finish.next_setup(self, request).and(offer(request));
        let named = |button: Option<Button>, label: Text| {
            button.map(|button| Button { label: label.words(language), ..button })
        };
        let table = &finish.table;
        let was_played = table
            .game
            .puzzle_moves()
            .map_or_else(|| table.players.iter().any(|it| it.moved), |moves| moves > 0);
        let review = (kind.has(Ability::Review) && was_played && table.game.is_worth_a_review())
            .then(|| Menu::Review.button(language));
        let level = |request| finish.next_level(self, request).and(offer(request));
        let longer = finish.longer(self).and(offer(Request::Longer));
        let rows = match self.location.purpose() {
            Some(Purpose::Daily(_)) if finish.void.is_none() => {
                let review =
                    review.filter(|_| table.game.puzzle().and_then(Rabbit::tries).is_some());
                vec![
                    [Some(Menu::Share.button(language)), review],
                    [Some(Menu::Yesterday.button(language)), None],
                ]
            }
            Some(Purpose::Daily(_) | Purpose::Race(_)) => Vec::new(),
            Some(Purpose::PastDaily(_)) => vec![[offer(Request::TryAgain), review]],
            Some(Purpose::Trail) => vec![
                [named(lead_on(Request::Harder), text!("button-next")), offer(Request::TryAgain)],
                [Some(Menu::Levels.button(language)), review],
            ],
            None if kind.has(Ability::Puzzle) => vec![
                [offer(Request::NewMap), review],
                [offer(Request::TryAgain), lead_on(Request::Harder)],
                match self.setup.puzzle().map(|options| options.map()) {
                    Some(Map::Garden) => {
                        [named(lead_on(Request::OtherMap), text!("button-orchard")), None]
                    }
                    _ => [lead_on(Request::OtherMap), None],
                },
            ],
            None if self.is_mid_series() => {
                vec![[named(offer(Request::Rematch), text!("button-next-game")), review]]
            }
            None if table.computer().is_some() => vec![
                [offer(Request::Rematch), review],
                [
                    named(level(Request::Harder), text!("button-harder-computer")),
                    level(Request::Easier),
                ],
                [is_open.then(|| Menu::Challenge.button(language)), longer],
            ],
            None if table.is_teams() => {
                vec![[offer(Request::Rematch), review], [Some(Menu::More.button(language)), None]]
            }
            None => vec![
                [offer(if kind.is_solo() { Request::NewMap } else { Request::Rematch }), review],
                [longer, None],
            ],
        };
        rows.into_iter().map(|row| row.into_iter().flatten().collect()).collect()
    }

    /// A match of teams with all its players, for which its board has no room.
    pub(crate) fn full_scorecard(&self, language: Language, look: Look) -> Option<Board> {
        let table = self.table().filter(|table| table.is_teams())?;
        let Board { title, panel, mut news, .. } =
            table.game.draw(&Scene { language, look, ..Scene::plain(&names_in(table, language)) });
        if look != Look::Words {
            news = vec![text!("cricket-legend").words(language)];
        }
        Some(Board { title, panel, news, ..Board::default() })
    }

    /// The game's board with the table's news, and the names that it uses.
    fn table_board(&self, table: &Table, language: Language, look: Look) -> (Board, Vec<Name>) {
        let names = names_in(table, language);
        let counts = table.practice.is_none() && self.is_running();
        let mut board = table.game.draw(&Scene {
            language,
            look,
            counts,
            is_brief: true,
            computer: table.computer().map(|(seat, _)| seat),
            ..Scene::plain(&names)
        });

        let kind_of_game = match (table.computer(), table.practice) {
            (Some((_, level)), None) => Some(text!("title-computer", level = level.word())),
            (Some(_), Some(_)) => Some(text!("title-practice-computer")),
            (None, practice) => practice.map(|_| text!("title-practice")),
        };
        board.title.extend(kind_of_game.map(|part| format!(" · {}", part.words(language))));
        let name = |seat: &Seat| &names[seat.index()];
        let notice = table.notice.as_ref().map(|notice| match notice {
            Notice::Resigned(seat) => text!("notice-resigned", name = name(seat)),
            Notice::TimedOut(seat) => text!("notice-timed-out", name = name(seat)),
            Notice::PickedFor(seats) => {
                text!("notice-picked-for", names = and(seats.iter().map(name)))
            }
            Notice::StandsIn(seat) => text!("notice-stands-in", name = name(seat)),
            Notice::Back(seat) => text!("notice-back", name = name(seat)),
        });
        let seated: Vec<_> = table.players.iter().map(|player| player.who).collect();
        let mut ends = [self.score_line(&seated, &names), notice];
        // Somebody who listens to the board hears what has just happened first.
        ends.rotate_left((look == Look::Words).into());
        let [first, last] = ends.map(|line| line.map(|line| line.words(language)));
        board.news.splice(..0, first);
        board.news.extend(last);
        (board, names)
    }

    /// The running score, and the result of the game before. A side goes by its captain's name.
    pub(super) fn score_line(&self, seated: &[Who], names: &[Name]) -> Option<Text> {
        if self.score.is_none() && self.terms.best_of.is_none() {
            return None;
        }
        let score = self.score_so_far().unwrap_or_default();
        let count = if self.setup.kind().has(Ability::Teams) { 2 } else { names.len() };
        let sides = seated.iter().zip(names).take(count);
        let wins = sides
            .clone()
            .map(|(who, name)| text!("score-of", name = &name.brief(), wins = score.wins_of(*who)));
        let wins = commas(wins)?;
        let line = match self.terms.best_of {
            Some(games) => text!("score-series", games, wins),
            None => text!("score", wins),
        };
        let Some(winners) = score.last_winners.filter(|_| self.is_running()) else {
            return Some(line);
        };
        Some(match sides.clone().find(|(who, _)| winners.contains(who)) {
            Some((_, name)) => text!("score-after-a-win", score = line, name),
            None if winners.is_empty() => text!("score-after-a-draw", score = line),
            None => line,
        })
    }
}

fn names_in(table: &Table, language: Language) -> Vec<Name> {
    let name_of = |player: &Player| match player.who.label() {
        Some(label) => Name::new(&label.words(language)),
        None => player.name.clone(),
    };
    Name::distinct(&table.players.iter().map(name_of).collect::<Vec<_>>())
}
