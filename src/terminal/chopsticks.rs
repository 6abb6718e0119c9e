//! Chopsticks at a prompt.

use super::{Args, Aside, Error, computer, player, prompt};
use crate::game::{Dice, Game, Given, Level, Outcome, Scene, Seat, Seating, quote, words};
use crate::games::chopsticks::Chopsticks;
use crate::text::text;

pub(super) fn play(args: &Args) -> Result<(), Error> {
    let options = Chopsticks::options(&Given(&args.given))?;
    if *prompt::INTERACTIVE {
        prompt::tell(text!("terminal-chopsticks-rules"))?;
        prompt::tell(text!("terminal-asides"))?;
    }
    for round in 0.. {
        play_one(Chopsticks::start(options, Seating { players: 2, round }, 0), args.computer)?;
        if !prompt::wants_a_rematch()? {
            break;
        }
    }
    Ok(())
}

fn play_one(mut game: Chopsticks, level: Option<Level>) -> Result<(), Error> {
    let mut dice = Dice::new(rand::random());
    // The game as it stood before each of the person's moves against the computer.
    let mut earlier = Vec::new();
    loop {
        let level_now = level.filter(|_| game.mover() == Some(Seat::SECOND));
        if !*prompt::INTERACTIVE {
            list_hands(&game)?;
        } else if level_now.is_none() {
            let names = [player(1), level.map_or(player(2), |_| computer())];
            prompt::show(&game.draw(&Scene::plain(&names)))?;
        }
        let Some(mover) = game.mover() else { return Ok(()) };
        game = match level_now.and_then(|level| game.choose(level, &mut dice)) {
            Some(chosen) => {
                prompt::say("")?;
                prompt::tell(text!("terminal-computer-plays", chosen = chosen.to_string()))?;
                game.play(mover, &chosen)?
            }
            None => take_turn(game, mover, level.map(|_| &mut earlier))?,
        };
        if !*prompt::INTERACTIVE {
            prompt::say("")?;
        }
    }
}

/// Programs may read these lines, so they must stay as they are.
fn list_hands(game: &Chopsticks) -> Result<(), Error> {
    prompt::tell(text!("terminal-chopsticks-status"))?;
    for (name, hands) in [1, 2].map(player).iter().zip(game.hands()) {
        prompt::say(format_args!("{name} - {hands}"))?;
    }
    match Seat::all(2).find(|seat| game.outcome(*seat) == Some(Outcome::Won)) {
        _ if game.mover().is_some() => Ok(()),
        Some(winner) => prompt::tell(text!("terminal-chopsticks-wins", player = winner.number())),
        None => prompt::tell(text!("terminal-chopsticks-draw")),
    }
}

/// `earlier` is `None` between two people, where nothing is taken back.
fn take_turn(
    game: Chopsticks,
    mover: Seat,
    mut earlier: Option<&mut Vec<Chopsticks>>,
) -> Result<Chopsticks, Error> {
    loop {
        let mut text = prompt::ask(text!("terminal-chopsticks-ask-kind", player = mover.number()))?;
        let typed = words(&text).unwrap_or_default().join(" ");
        if matches!(&*typed, "a" | "s" | "attack" | "hit" | "split") {
            let hands = prompt::ask(text!("terminal-chopsticks-ask-hands"))?;
            text = if Aside::of(&hands).is_some() {
                hands
            } else {
                format!("{} {hands}", typed.to_uppercase())
            };
        }
        let answer = match (Aside::of(&text), &mut earlier) {
            (Some(Aside::Help), _) => text!("terminal-chopsticks-help"),
            (Some(Aside::Hint), _) => game.hint().unwrap_or(text!("game-over")),
            (Some(Aside::Undo), None) => text!("terminal-no-undo"),
            (Some(Aside::Undo), Some(earlier)) => match earlier.pop() {
                Some(before) => return Ok(before),
                None => text!("nothing-to-undo"),
            },
            (None, _) if !typed.starts_with(['a', 's']) && !typed.starts_with("hit") => {
                text!("terminal-chopsticks-unknown-kind", typed = quote(&text))
            }
            (None, _) => match text.parse().and_then(|chosen| game.play(mover, &chosen)) {
                Ok(next) => {
                    earlier.into_iter().for_each(|earlier| earlier.push(game.clone()));
                    return Ok(next);
                }
                Err(refusal) => refusal.text().clone(),
            },
        };
        prompt::tell(answer)?;
    }
}
