//! What servers and members have chosen. Every board needs it, so it is kept in memory too.

use std::collections::HashMap;

use parking_lot::Mutex;

use super::Host;
use crate::game::Look;
use crate::games::Setup;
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
        server
            .and_then(|server| self.preferences.settings.lock().get(&server).copied())
            .unwrap_or_default()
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
        self.refresh_daily(server).await;
        Ok(())
    }

    /// The server's own language serves for its daily post where it is not known who asked for that.
    pub(crate) async fn report_language(&self, server: ServerId, language: Language) {
        let settings = self.settings(Some(server));
        if settings.daily_channel.is_some() && settings.daily_language.is_none() {
            // If this fails, the next start hears of the server again.
            let _ = self.change_settings(server, |it| it.daily_language = Some(language)).await;
        }
    }

    pub(crate) fn daily_channels(&self) -> Vec<(ServerId, ChannelId)> {
        let settings = self.preferences.settings.lock();
        settings
            .iter()
            .filter_map(|(server, chosen)| Some((*server, chosen.daily_channel?)))
            .collect()
    }

    /// For what a whole channel reads: the server's language, or else that of whoever asked.
    pub(crate) fn language_in(&self, server: Option<ServerId>, askers: Language) -> Language {
        self.settings(server).language.unwrap_or(askers)
    }

    /// A private board is in its member's language, wherever it is.
    pub(crate) fn language_of(&self, session: &Session) -> Language {
        let location = session.location();
        let server = location.server().filter(|_| !location.is_private());
        self.language_in(server, session.terms().language)
    }

    /// A board that others share is drawn as its game usually is.
    pub(crate) fn look(&self, member: Option<MemberId>, setup: Setup) -> Look {
        let chosen = member.and_then(|member| self.preferences.looks.lock().get(&member).copied());
        chosen.unwrap_or(setup.usual_look())
    }

    /// Returns the member's own open games, whose boards are drawn in it.
    pub(crate) async fn set_look(
        &self,
        member: MemberId,
        look: Look,
    ) -> Result<Vec<Session>, Fault> {
        self.store.save_look(member, look).await?;
        self.preferences.looks.lock().insert(member, look);
        let mut sessions = self.store.open_sessions_naming(member).await?;
        sessions.retain(|session| session.lone_player() == Some(member));
        Ok(sessions)
    }
}
