//! Draws a lobby: who has joined, and where each would sit.

use crate::board::{Board, Menu, Name, Request};
use crate::game::Ability;
use crate::session::Session;
use crate::session::lobby::Lobby;
use crate::session::table::Who;
use crate::text::{Argument, Language, and, text};

impl Session {
    pub(super) fn lobby_board(&self, lobby: &Lobby, language: Language) -> Board {
        let (kind, opener) = (self.setup.kind(), lobby.opener());
        let seating = lobby.seating(kind);
        let names = Name::distinct(seating.iter().map(|member| &member.name));
        let opener = seating
            .iter()
            .position(|member| member.id == opener.id)
            .map_or(&opener.name, |member| &names[member]);
        let row = |requests: &[Request]| {
            requests.iter().map(|request| request.button(language)).collect()
        };
        let mut rows = vec![row(&[Request::Join, Request::Leave, Request::Start])];
        let (taken, most) = (names.len(), *kind.players().end());
        let list =
            |names: Vec<&Name>| and(names.into_iter().map(|name| Argument::from(&name.briefest())));
        let mut news = Vec::new();
        if kind.has(Ability::Teams) && names.len() > 1 {
            let mut switch = Request::EverybodyPlays.button(language);
            if lobby.everybody_plays {
                switch.label = text!("button-everybody-plays-on").words(language);
            }
            rows.push(row(&[Request::Shuffle, Request::ChangeSides]));
            rows.push(vec![switch, Menu::Remove.button(language)]);
            for side in 0..2 {
                let players = names.as_chunks::<2>().0.iter().map(|pair| &pair[side]).collect();
                let captain = &names[side].briefest();
                news.push(text!("lobby-team", captain, names = list(players)));
            }
            let common = names.last().filter(|_| names.len() % 2 == 1);
            news.extend(common.map(|name| text!("lobby-common", name)));
            news.extend(lobby.everybody_plays.then_some(text!("lobby-everybody-plays")));
            news.push(text!("lobby-count", taken, most));
        } else {
            news.push(text!("lobby-players", taken, most, names = and(&names)));
        }
        let status = if names.len() == 1 {
            rows.extend(kind.has(Ability::Computer).then(|| row(&[Request::PlayComputer])));
            rows.extend(
                self.removals.members().next().map(|_| vec![Menu::Remove.button(language)]),
            );
            text!("lobby-looking", opener)
        } else {
            text!("lobby-ready", opener)
        };
        let seated: Vec<_> = seating.iter().map(|member| Who::Member(member.id)).collect();
        news.extend(self.score_line(&seated, &names));
        Board {
            title: self.setup.heading().words(language),
            news: news.iter().map(|line| line.words(language)).collect(),
            status: status.words(language),
            rows,
            ..Board::default()
        }
    }
}
