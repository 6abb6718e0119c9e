//! Chopsticks at a prompt.

use super::{Args, Error, Prompt, player};
use crate::game::{Described, Dice, GameRules, Given, Outcome, Seat, Seating, quote, words};
use crate::games::chopsticks::Chopsticks;
use crate::text::text;

pub(super) fn play(args: &Args, prompt: &mut Prompt) -> Result<(), Error> {
    let names = [1, 2].map(player);
    let mut dice = Dice::new(rand::random());
    let mut game =
        Chopsticks::start(Chopsticks::options(&Given(&args.given))?, Seating::of(names.len()), 0);
    if prompt.interactive {
        prompt.tell(text!("terminal-chopsticks-rules"))?;
        prompt.say("")?;
    }
    loop {
        prompt.tell(text!("terminal-chopsticks-status"))?;
        for (name, hands) in names.iter().zip(game.hands()) {
            prompt.say(format_args!("{name} - {hands}"))?;
        }
        let Some(mover) = game.mover() else { break };
        let level = args.computer.filter(|_| mover == Seat::SECOND);
        game = match level.and_then(|level| game.computer_move(level, &mut dice)) {
            Some(chosen) => {
                prompt.say("")?;
                prompt.tell(text!("terminal-computer-plays", chosen = chosen.to_string()))?;
                game.play(mover, &chosen)?
            }
            None => take_turn(&game, mover, prompt)?,
        };
        prompt.say("")?;
    }
    match Seat::all(names.len()).find(|seat| game.outcome(*seat) == Some(Outcome::Won)) {
        Some(winner) => prompt.tell(text!("terminal-chopsticks-wins", player = winner.number())),
        None => prompt.tell(text!("terminal-chopsticks-draw")),
    }
}

fn take_turn(game: &Chopsticks, mover: Seat, prompt: &mut Prompt) -> Result<Chopsticks, Error> {
    loop {
        let mut text =
            prompt.ask(text!("terminal-chopsticks-ask-kind", player = mover.number()))?;
        match &*words(&text).unwrap_or_default().join(" ") {
            kind @ ("a" | "s" | "attack" | "split") => {
                let combination = prompt.ask(text!("terminal-chopsticks-ask-hands"))?;
                text = format!("{} {combination}", kind.to_uppercase());
            }
            // A whole move on one line is welcome too.
            whole if whole.starts_with(['a', 's']) => {}
            _ => {
                prompt.tell(text!("terminal-chopsticks-unknown-kind", typed = quote(&text)))?;
                continue;
            }
        }
        match text.parse().and_then(|chosen| game.play(mover, &chosen)) {
            Ok(next) => return Ok(next),
            Err(refusal) => prompt.say(refusal)?,
        }
    }
}
