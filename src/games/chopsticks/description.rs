//! What Chopsticks says of itself.

use super::{Chopsticks, Move, Options, PLAYERS, Rules, board, buttons, hint, review};
use crate::board::{BoardView, Name};
use crate::game::{
    Choice, Computer, Described, Description, GameOption, Given, Refusal, Review, Scene, Values,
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
        options: &[GameOption {
            name: Rules::WHAT,
            about: text!("chopsticks-option-rules"),
            values: Values::Words(&[
                ("rollover", text!("chopsticks-rollover")),
                ("cutoff", text!("chopsticks-cutoff")),
            ]),
        }],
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
        Ok(Options { rules: given.choice()? })
    }

    fn values(Options { rules }: Options) -> Vec<String> {
        vec![rules.word().to_owned()]
    }

    fn heading(Options { rules }: Options) -> Text {
        board::heading(rules)
    }

    fn draw(&self, scene: &Scene<'_>) -> BoardView {
        board::draw(self, scene)
    }

    fn meaning(&self, chosen: &Move, names: &[Name]) -> Text {
        buttons::meaning(self, chosen, names)
    }
}
