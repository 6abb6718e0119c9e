//! Chopsticks at a prompt.

use super::{Error, Prompt, choice};
use crate::board::Name;
use crate::game::{Dice, Game, Level, Outcome, Seat, Seating, quote, words};
use crate::games::chopsticks::{Chopsticks, Rules};

#[derive(clap::Args)]
pub struct Args {
    /// Above five a hand rolls over, or is cut off
    #[arg(long, default_value = "rollover", ignore_case = true, value_parser = choice::<Rules>())]
    rules: Rules,
    /// The computer takes Player 2
    #[arg(long, value_name = "LEVEL", ignore_case = true, value_parser = choice::<Level>())]
    computer: Option<Level>,
}

pub(super) fn play(args: &Args, prompt: &mut Prompt) -> Result<(), Error> {
    let names = ["Player1", "Player2"].map(Name::new);
    let mut dice = Dice::new(rand::random());
    let mut game = Chopsticks::start(args.rules, Seating::of(names.len()), 0);
    if prompt.interactive {
        prompt
            .say("A then L R: your left attacks their right. S then L 1 1: your left gives, and")?;
        prompt
            .say("you split into 1 and 1. A hand is dead at five. Knock out both of theirs.\n")?;
    }
    loop {
        prompt.say("Current Status")?;
        for (name, hands) in names.iter().zip(game.hands()) {
            prompt.say(format_args!("{name} - {hands}"))?;
        }
        let Some(mover) = game.mover() else { break };
        let level = args.computer.filter(|_| mover == Seat::SECOND);
        game = match level.and_then(|level| game.computer_move(level, &mut dice)) {
            Some(chosen) => {
                prompt.say(format_args!("\nThe computer plays {chosen}"))?;
                game.play(mover, &chosen)?
            }
            None => take_turn(&game, mover, prompt)?,
        };
        prompt.say("")?;
    }
    match Seat::all(names.len()).find(|seat| game.outcome(*seat) == Some(Outcome::Won)) {
        Some(winner) => prompt.say(format_args!("Player {} wins!", winner.number())),
        None => prompt.say("A draw: the same hands stood three times."),
    }
}

fn take_turn(game: &Chopsticks, mover: Seat, prompt: &mut Prompt) -> Result<Chopsticks, Error> {
    loop {
        let mut text = prompt.ask(&format!("Enter move for Player {} - ", mover.number()))?;
        match &*words(&text).unwrap_or_default().join(" ") {
            kind @ ("a" | "s" | "attack" | "split") => {
                let combination = prompt.ask("Enter the move combination - ")?;
                text = format!("{} {combination}", kind.to_uppercase());
            }
            // A whole move on one line is welcome too.
            whole if whole.starts_with(['a', 's']) => {}
            _ => {
                prompt
                    .say(format_args!("Type A to attack or S to split, not {}.", quote(&text)))?;
                continue;
            }
        }
        match text.parse().and_then(|chosen| game.play(mover, &chosen)) {
            Ok(next) => return Ok(next),
            Err(refusal) => prompt.say(refusal)?,
        }
    }
}
