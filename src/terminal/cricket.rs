//! Hand cricket at one keyboard.

use super::{Error, Prompt, choice};
use crate::board::Name;
use crate::game::{Dice, Game, Level, Seat, Seating, refuse};
use crate::games::cricket::{Cricket, Options, PLAYERS, Tables};

#[derive(clap::Args)]
pub struct Args {
    /// Overs in an innings, 1 to 20 [default: no limit]
    #[arg(long, allow_negative_numbers = true)]
    overs: Option<i64>,
    /// Wickets for each batter, 1 to 10 [default: 1]
    #[arg(long, allow_negative_numbers = true)]
    wickets: Option<i64>,
    /// 2 to 23 names. They go to the two sides in turn, and an odd last one bats for both
    #[arg(long, value_name = "NAME", num_args = 1..)]
    players: Vec<String>,
    /// Play one against one with the computer
    #[arg(long, value_name = "LEVEL", ignore_case = true, value_parser = choice::<Level>())]
    computer: Option<Level>,
}

pub(super) fn play(args: &Args, prompt: &mut Prompt) -> Result<(), Error> {
    let names = names(args)?;
    let options = Options::new(args.overs, args.wickets)?;
    let mut game = Cricket::start(options, Seating::of(names.len()), 0);
    let (tables, mut dice) = (Tables::default(), Dice::new(rand::random()));
    let mut shown = None;
    prompt.say(game.board(&names).title)?;
    while let Some(seat) = Seat::all(names.len()).find(|seat| !game.legal_moves(*seat).is_empty()) {
        let level = args.computer.filter(|_| seat == Seat::SECOND);
        if let Some(chosen) = level.and_then(|it| game.computer_move(seat, it, &tables, &mut dice))
        {
            game = game.play(seat, &chosen)?;
            continue;
        }
        if shown.replace(game.prompt()) != Some(game.prompt()) {
            prompt.show(&game.board(&names))?;
        }
        let name = &names[seat.index()];
        let text = if game.wants_picks() {
            prompt.ask_unseen(&format!("{name}, pick 1 to 6 (hidden) - "))?
        } else {
            let moves: Vec<_> = game.legal_moves(seat).iter().map(ToString::to_string).collect();
            prompt.ask(&format!("{name}, {} - ", moves.join(" or ")))?
        };
        match text.parse().and_then(|chosen| game.play(seat, &chosen)) {
            Ok(next) => game = next,
            // The usual refusal quotes the slip, which would give away what was meant.
            Err(_) if game.wants_picks() => prompt.say("A pick is one number, from 1 to 6.")?,
            Err(refusal) => prompt.say(refusal)?,
        }
    }
    prompt.show(&game.board(&names))
}

fn names(args: &Args) -> Result<Vec<Name>, Error> {
    let mut given: Vec<_> = args.players.iter().map(String::as_str).collect();
    match (args.computer, given.len()) {
        (Some(_), 0) => given = vec!["Player1", "Computer"],
        (Some(_), 1) => given.push("Computer"),
        (Some(_), _) => refuse("The computer plays one against one: give one name at most.")?,
        (None, 0) => given = vec!["Player1", "Player2"],
        (None, count) if PLAYERS.contains(&count) => {}
        (None, count) => {
            let (least, most) = PLAYERS.into_inner();
            refuse(format!("`--players` takes {least} to {most} names, not {count}."))?
        }
    }
    Ok(Name::distinct(&given.into_iter().map(Name::new).collect::<Vec<_>>()))
}
