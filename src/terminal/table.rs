//! Any game for several players at one keyboard, which is how hand cricket is played.

use super::{Args, Aside, Error, computer, player, prompt};
use crate::board::Name;
use crate::game::{Dice, Given, Level, Scene, Seat, Seating, refused};
use crate::games::{AnyGame, Brain};
use crate::text::{self, text};

pub(super) fn play(args: &Args) -> Result<(), Error> {
    let (names, setup) = (names(args)?, args.kind.setup(&Given(&args.given))?);
    let brain = Brain::default();
    if *prompt::INTERACTIVE {
        prompt::tell(text!("terminal-asides"))?;
    }
    for round in 0.. {
        let game = setup.start(Seating { players: names.len(), round }, rand::random());
        play_one(game, &names, args, &brain)?;
        if !prompt::wants_a_rematch()? {
            break;
        }
    }
    Ok(())
}

fn play_one(mut game: AnyGame, names: &[Name], args: &Args, brain: &Brain) -> Result<(), Error> {
    let (scene, mut dice) = (Scene::plain(names), Dice::new(rand::random()));
    prompt::say(game.draw(&scene).title)?;
    let mut shown = None;
    while let Some(seat) = game.next_seat() {
        let level = args.computer.filter(|_| seat == Seat::SECOND);
        if let Some(chosen) =
            level.and_then(|level| game.computer_move(seat, level, brain, &mut dice))
        {
            game = game.play(seat, &chosen)?;
            continue;
        }
        if shown.replace(game.prompt()) != Some(game.prompt()) {
            prompt::show(&game.draw(&scene))?;
        }
        game = take_turn(&game, seat, &names[seat.index()], brain)?;
    }
    prompt::show(&game.draw(&scene))
}

fn take_turn(game: &AnyGame, seat: Seat, name: &Name, brain: &Brain) -> Result<AnyGame, Error> {
    let moves = game.legal_moves(seat);
    let [least, most] = [moves.first(), moves.last()].map(|text| text.map_or("", String::as_str));
    loop {
        let text = match game.is_secret() {
            true => prompt::ask_unseen(text!("terminal-ask-pick", name, least, most))?,
            false => {
                prompt::ask(text!("terminal-ask-move", name, moves = text::or(moves.clone())))?
            }
        };
        if let Some(aside) = Aside::of(&text) {
            let perfect =
                || game.computer_move(seat, Level::Perfect, brain, &mut Dice::new(rand::random()));
            let hint = || game.hint().or_else(|| Some(text!("terminal-hint", chosen = perfect()?)));
            match aside {
                Aside::Help => {
                    prompt::say(without_markdown(&game.kind().description().help.english()))?
                }
                Aside::Hint => prompt::tell(hint().unwrap_or(text!("hint-not-in-this-game")))?,
                Aside::Undo => prompt::tell(text!("terminal-no-undo"))?,
            }
            continue;
        }
        match game.play(seat, &text) {
            Ok(next) => return Ok(next),
            // The usual refusal quotes the slip, which would give away what was meant.
            Err(_) if game.is_secret() => prompt::tell(text!("terminal-bad-pick", least, most))?,
            Err(refusal) => prompt::say(refusal)?,
        }
    }
}

/// A page of `/help`, less its small print, which is about Discord.
fn without_markdown(page: &str) -> String {
    let lines = page.lines().filter(|line| !line.starts_with("-# "));
    lines.map(|line| line.replace("**", "") + "\n").collect::<String>()
        + &text!("terminal-asides").english()
}

fn names(args: &Args) -> Result<Vec<Name>, Error> {
    let mut given: Vec<_> = args.players.iter().map(|name| Name::new(name)).collect();
    let computer = computer();
    let (least, most) = args.kind.players().into_inner();
    match (args.computer, given.len()) {
        (Some(_), 0) => given = vec![player(1), computer],
        (Some(_), 1) => given.push(computer),
        (Some(_), _) => return refused!("terminal-one-name"),
        (None, 0) => given = (1..).take(least).map(player).collect(),
        (None, count) if args.kind.players().contains(&count) => {}
        (None, count) => {
            return refused!("terminal-names", least, most, given = count);
        }
    }
    Ok(Name::distinct(&given))
}
