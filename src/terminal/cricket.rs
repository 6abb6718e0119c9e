//! Hand cricket at one keyboard.

use super::flags::{Flags, choice};
use super::{Error, Prompt, player};
use crate::board::Name;
use crate::game::{Dice, Game, Level, Seat, Seating, refused};
use crate::games::cricket::{Cricket, PLAYERS, Tables};
use crate::text::{self, text};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    flags: Flags<Cricket>,
    #[arg(long, value_name = "NAME", num_args = 1..)]
    #[arg(help = text!("terminal-flag-players").english())]
    players: Vec<String>,
    #[arg(long, value_name = "LEVEL", ignore_case = true, value_parser = choice::<Level>())]
    #[arg(help = text!("terminal-flag-cricket-computer").english())]
    computer: Option<Level>,
}

pub(super) fn play(args: &Args, prompt: &mut Prompt) -> Result<(), Error> {
    let names = names(args)?;
    let mut game = Cricket::start(args.flags.options()?, Seating::of(names.len()), 0);
    let (tables, mut dice) = (Tables::default(), Dice::new(rand::random()));
    let mut shown = None;
    prompt.say(game.board(&names).title)?;
    while let Some(&seat) = game.waiting().first() {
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
            prompt.ask_unseen(text!("terminal-cricket-ask-pick", name = name))?
        } else {
            let moves = text::or(game.legal_moves(seat).iter().map(ToString::to_string));
            prompt.ask(text!("terminal-cricket-ask-word", name = name, moves = moves))?
        };
        match text.parse().and_then(|chosen| game.play(seat, &chosen)) {
            Ok(next) => game = next,
            // The usual refusal quotes the slip, which would give away what was meant.
            Err(_) if game.wants_picks() => prompt.tell(text!("terminal-cricket-bad-pick"))?,
            Err(refusal) => prompt.say(refusal)?,
        }
    }
    prompt.show(&game.board(&names))
}

fn names(args: &Args) -> Result<Vec<Name>, Error> {
    let mut given: Vec<_> = args.players.iter().map(|name| Name::new(name)).collect();
    let computer = Name::new(&text!("terminal-computer").english());
    match (args.computer, given.len()) {
        (Some(_), 0) => given = vec![player(1), computer],
        (Some(_), 1) => given.push(computer),
        (Some(_), _) => return refused!("terminal-cricket-one-name"),
        (None, 0) => given = vec![player(1), player(2)],
        (None, count) if PLAYERS.contains(&count) => {}
        (None, count) => {
            let (least, most) = PLAYERS.into_inner();
            return refused!("terminal-cricket-names", least = least, most = most, given = count);
        }
    }
    Ok(Name::distinct(&given))
}
