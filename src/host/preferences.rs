//! What servers and members have chosen. Every board needs it, so it is kept in memory too.

use std::collections::HashMap;

use parking_lot::Mutex;

use super::Host;
use crate::game::Look;
use crate::session::{ChannelId, MemberId, ServerId, Session};
use crate::store::{Fault, ServerSettings, Store};
use crate::text::Language;

pub(super) struct Preferences {
    settings: Mutex<HashMap<ServerId, ServerSettings>>,
    pub(super) looks: Mutex<HashMap<MemberId, Look>>,
    /// Held from reading a server's settings until their change is saved, so that none is lost.
    changing: tokio::sync::Mutex<()>,
}

impl Preferences {
    pub(super) async fn restore(store: &Store) -> Result<Self, Fault> {
        Ok(Self {
            settings: Mutex::new(store.settings().await?.into_iter().collect()),
            looks: Mutex::new(store.looks().await?.into_iter().collect()),
            changing: tokio::sync::Mutex::default(),
        })
    }
}

impl Host {
    /// A DM has the defaults.
    pub(crate) fn settings(&self, server: Option<ServerId>) -> ServerSettings {
        server.and_then(|it| self.preferences.settings.lock().get(&it).copied()).unwrap_or_default()
    }

    pub(crate) async fn change_settings(
        &self,
        server: ServerId,
        change: impl FnOnce(&mut ServerSettings),
    ) -> Result<(), Fault> {
        let _changing = self.preferences.changing.lock().await;
        let mut settings = self.settings(Some(server));
        change(&mut settings);
        self.store.save_settings(server, settings).await?;
        self.preferences.settings.lock().insert(server, settings);
        Ok(())
    }

    pub(crate) fn daily_channels(&self) -> Vec<(ServerId, ChannelId)> {
        let settings = self.preferences.settings.lock();
        settings.iter().filter_map(|(server, it)| Some((*server, it.daily_channel?))).collect()
    }

    /// A shared board follows its server, or else whoever began the game.
    pub(crate) fn language_of(&self, session: &Session) -> Language {
        let shared_in = session.venue().server().filter(|_| session.venue().day().is_none());
        self.settings(shared_in).language.unwrap_or(session.terms().language)
    }

    pub(crate) fn look(&self, member: MemberId) -> Look {
        self.preferences.looks.lock().get(&member).copied().unwrap_or_default()
    }

    pub(crate) async fn set_look(&self, member: MemberId, look: Look) -> Result<(), Fault> {
        self.store.save_look(member, look).await?;
        self.preferences.looks.lock().insert(member, look);
        Ok(())
    }
}
