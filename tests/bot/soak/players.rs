//! Players who do anything at all, while anything at all goes wrong.

use std::time::Duration;

use recess::game::{Choice, Dice};
use recess::games::Kind;
use serde_json::json;

use crate::standin::{BOT, Chat, Effect, Fault, Message, Sent, User, permission};
use crate::world::{World, against, restore, revoke};

const CHANNELS: u64 = 40;
/// Interactions sent together, before their answers are awaited.
const WAVE: u64 = 50;

/// Who, and the text.
pub type Move = (u64, String);

#[derive(Debug)]
pub struct SentMove {
    pub what: Move,
    pub interaction: u64,
    /// `SCOPE:GAME:PROMPT:MOVE`, unless the move was typed.
    pub button: Option<String>,
}

pub struct Table<'a> {
    pub chat: Chat<'a>,
    pub users: Vec<User>,
    /// A copy of the board from some time ago.
    stale: Option<Message>,
    /// The last board that a moderator deleted.
    pub deleted: Option<Message>,
    pub moves: Vec<SentMove>,
}

pub fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |value| value.parse().unwrap())
}

impl<'a> Table<'a> {
    pub fn new(chat: Chat<'a>, users: Vec<User>) -> Self {
        Self { chat, users, stale: None, deleted: None, moves: Vec::new() }
    }

    fn act(&mut self, dice: &mut Dice) -> Sent<'a> {
        let (chat, user) = (self.chat, dice.choose(&self.users).unwrap().clone());
        let fresh = chat.with(|channel| channel.board().cloned());
        if dice.below(10) == 0 {
            self.stale.clone_from(&fresh);
        }
        let is_stale = dice.below(10) == 0;
        let board = if is_stale { self.stale.clone() } else { fresh };
        let mut buttons = board.as_ref().map(Message::buttons).unwrap_or_default();
        // Nothing is kept of a map that is dealt away, so its blocked taps could not be checked.
        if buttons.iter().any(|(label, _)| *label == "More") {
            buttons.retain(|(label, _)| *label != "New map");
        }

        let button = dice.choose(&buttons).map(|(_, id)| (*id).to_owned());
        let text =
            button.as_ref().and_then(|id| id.rsplit(':').next()).filter(|it| !it.starts_with('!'));
        let (sent, played) = match (dice.below(100), &board, &button) {
            (0..65, Some(board), Some(id)) => (chat.click_id(&user, board, id), text),
            (65..85, ..) => {
                let text = text.filter(|_| dice.below(4) > 0).unwrap_or("w 7 ☃");
                (chat.send(&user, "move", json!({ "move": text })), Some(text))
            }
            (85..89, ..) => {
                let name = dice.choose(&["board", "resign", "hint", "help"]).unwrap();
                (chat.send(&user, name, json!({})), None)
            }
            _ => {
                let opponents = [json!({}), against(&User::bot(BOT)), against(&self.users[1])];
                let (kind, name) = *dice.choose(Kind::ALL).unwrap();
                let options = dice.choose(&opponents).filter(|_| !kind.is_solo()).cloned();
                (chat.send(&user, name, options.unwrap_or_default()), None)
            }
        };
        self.moves.extend(played.map(|text| SentMove {
            what: (user.id, text.to_owned()),
            interaction: sent.id,
            button: sent.payload["data"]["custom_id"].as_str().map(str::to_owned),
        }));
        if dice.below(50) == 0 {
            sent.deliver_again();
        }
        sent
    }

    pub fn misfortune(&mut self, world: &World, dice: &mut Dice) {
        let effects = [
            Effect::error(500, 0),
            Effect::LoseAnswer,
            Effect::limited(0.2, false, 0),
            Effect::limited(0.2, false, 30046),
            Effect::limited(0.1, true, 0),
        ];
        let effect = dice.choose(&effects).unwrap().clone();
        match dice.below(40) {
            0 => world.with(|state| state.gateway.disconnect(Some(4000))),
            1..5 => self.chat.with(|channel| {
                if let Some(board) = channel.board() {
                    self.deleted = channel.delete(board.id);
                }
            }),
            5..12 => world.inject(Fault::once("", "/webhooks", effect)),
            18..22 => {
                use permission::{PIN_MESSAGES, SEND_MESSAGES, VIEW_CHANNEL};
                revoke(
                    self.chat,
                    *dice.choose(&[PIN_MESSAGES, SEND_MESSAGES, VIEW_CHANNEL]).unwrap(),
                )
            }
            22..24 => restore(self.chat),
            12..18 => world.inject(Fault::once("POST", "/callback", Effect::LoseAnswer)),
            _ => world
                .inject(Fault::once("", format!("/channels/{}", self.chat.id), effect).times(2)),
        }
    }
}

/// Sends so many interactions in waves, with a misfortune before each.
pub fn play(
    world: &World,
    interactions: u64,
    kills: u64,
    mut after_a_wave: impl FnMut(),
) -> Vec<Table<'_>> {
    let seed = setting("SOAK_SEED", 1);
    println!("seed {seed}");
    world.with(|state| {
        (state.faults.global_rate, state.faults.jitter) = (usize::MAX, Duration::from_millis(20));
        state.forgetful = true;
    });
    let table = |number| {
        let users = (0..3).map(|seat| User::numbered(number * 3 + seat)).collect();
        Table::new(world.channel(), users)
    };
    let (mut tables, mut dice): (Vec<_>, _) = ((0..CHANNELS).map(table).collect(), Dice::new(seed));

    let waves = interactions / WAVE;
    for wave in 1..=waves {
        tables[dice.below(CHANNELS as usize)].misfortune(world, &mut dice);
        let act = |_| tables[dice.below(CHANNELS as usize)].act(&mut dice);
        let sent: Vec<_> = (0..WAVE).map(act).collect();
        if wave * kills / waves > (wave - 1) * kills / waves {
            // The kill comes with a part of the wave answered.
            sent[dice.below(30)].answer();
            world.restart();
        } else {
            sent.iter().for_each(|sent| _ = sent.answer());
        }
        after_a_wave();
    }
    tables.iter().for_each(|table| restore(table.chat));
    tables
}
