//! What Chopsticks says of itself.

use super::{Chopsticks, Move, Options, PLAYERS, Rules, Splits, board, buttons, hint, review};
use crate::board::{BoardView, Name};
use crate::game::{
    Choice, Computer, Described, Description, GameOption, Given, Refusal, Review, Scene, Seat,
    Values,
};
use crate::text::{Text, text};

impl Described for Chopsticks {
    const DESCRIPTION: &Description = &Description {
        word: "chopsticks",
        emoji: "✋",
        title: text!("chopsticks-title"),
        pitch: text!("chopsticks-pitch"),
        help: text!("chopsticks-help"),
        players: PLAYERS,
        options: &[
            GameOption {
                name: Rules::WHAT,
                about: text!("chopsticks-option-rules"),
                values: Values::Words(&[
                    ("rollover", text!("chopsticks-rollover")),
                    ("cutoff", text!("chopsticks-cutoff")),
                ]),
            },
            GameOption {
                name: Splits::WHAT,
                about: text!("chopsticks-option-splits"),
                values: Values::Words(&[
                    ("free", text!("chopsticks-splits-free")),
                    ("no-empty", text!("chopsticks-splits-no-empty")),
                    ("even", text!("chopsticks-splits-even")),
                    ("no-revive", text!("chopsticks-splits-no-revive")),
                    ("none", text!("chopsticks-splits-none")),
                ]),
            },
        ],
        figures: &[],
        tables: &[],
    };
    const COMPUTER: Option<Computer<Self>> = Some(|game, seat, level, (), dice| {
        (game.mover() == Some(seat)).then(|| game.computer_move(level, dice))?
    });
    const HINT: Option<fn(&Self) -> Option<Text>> = Some(hint::best_move);
    const REVIEW: Option<Review<Self>> = Some(|states, scene| vec![review::page(states, scene)]);
    const AGREED_DRAW: Option<fn(&Self) -> Self> = Some(Self::drawn_by_agreement);

    type Memory = ();

    fn options(given: &Given<'_>) -> Result<Options, Refusal> {
        Ok(Options { rules: given.choice()?, splits: given.choice()? })
    }

    fn values(Options { rules, splits }: Options) -> Vec<String> {
        let splits = (!splits.is_free()).then(|| splits.word());
        [rules.word()].into_iter().chain(splits).map(str::to_owned).collect()
    }

    fn heading(options: Options) -> Text {
        board::heading(options)
    }

    fn summit(options: Options) -> Option<Text> {
        hint::summit(options)
    }

    fn has_move(&self, seat: Seat) -> bool {
        self.mover() == Some(seat)
    }

    fn was_agreed_drawn(&self) -> bool {
        self.draw_agreed
    }

    fn draw(&self, scene: &Scene<'_>) -> BoardView {
        board::draw(self, scene)
    }

    fn meaning(&self, chosen: &Move, names: &[Name]) -> Text {
        buttons::meaning(self, chosen, names)
    }

    fn vocabulary() -> Vec<(Text, String)> {
        ["a", "s", "l", "r"]
            .map(|it| (text!("chopsticks-typed", letter = it), it.to_owned()))
            .into()
    }
}
