//! What servers and members have chosen. Only a choice that differs from the default is stored.

use rusqlite::params;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Fault, Store, column, int, json, rows, run};
use crate::competition::Zone;
use crate::game::Look;
use crate::games::HouseRules;
use crate::session::{ChannelId, MemberId, ServerId};
use crate::text::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct ServerSettings {
    /// The time for a move. `None` is the host's.
    pub(crate) turn_secs: Option<u32>,
    pub(crate) pins: bool,
    pub(crate) pings: bool,
    pub(crate) daily_channel: Option<ChannelId>,
    /// That of whoever chose the channel, or else the server's own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) daily_language: Option<Language>,
    /// `None` is the language of whoever begins a game.
    pub(crate) language: Option<Language>,
    #[serde(skip_serializing_if = "HouseRules::are_usual")]
    pub(crate) house_rules: HouseRules,
    /// The last that a manager gave for an event.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) zone: Option<Zone>,
}

impl Default for ServerSettings {
    fn default() -> Self {
        Self {
            turn_secs: None,
            pins: true,
            pings: true,
            daily_channel: None,
            daily_language: None,
            house_rules: HouseRules::default(),
            language: None,
            zone: None,
        }
    }
}

impl Store {
    pub(crate) async fn save_settings(
        &self,
        server: ServerId,
        settings: ServerSettings,
    ) -> Result<(), Fault> {
        self.save_choice("settings", "server", server.0, settings).await
    }

    /// Of every server that does not have the defaults.
    pub(crate) async fn settings(&self) -> Result<Vec<(ServerId, ServerSettings)>, Fault> {
        self.choices("settings", ServerId).await
    }

    pub(crate) async fn save_look(&self, member: MemberId, look: Look) -> Result<(), Fault> {
        self.save_choice("looks", "member", member.0, Some(look)).await
    }

    /// Of every member who has chosen one.
    pub(crate) async fn looks(&self) -> Result<Vec<(MemberId, Look)>, Fault> {
        self.choices("looks", MemberId).await
    }

    async fn save_choice<T: Default + PartialEq + Serialize + Send + 'static>(
        &self,
        table: &'static str,
        key: &'static str,
        id: u64,
        choice: T,
    ) -> Result<(), Fault> {
        self.write(move |db| {
            run(db, &format!("DELETE FROM {table} WHERE {key} = ?"), [int(id)])?;
            if choice != T::default() {
                let row = params![int(id), serde_json::to_string(&choice)?];
                run(db, &format!("INSERT INTO {table} VALUES (?, ?)"), row)?;
            }
            Ok(())
        })
        .await
    }

    /// One that is unreadable gives way to the default, so that it cannot stop a start.
    async fn choices<K: Send + 'static, T: DeserializeOwned + Send + 'static>(
        &self,
        table: &'static str,
        key: fn(u64) -> K,
    ) -> Result<Vec<(K, T)>, Fault> {
        self.read(move |db| {
            let all = rows(db, &format!("SELECT * FROM {table}"), [], |row| {
                let choice = json(row, 1)
                    .inspect_err(|fault| tracing::warn!(table, %fault, "the default is used"));
                Ok(Some(key(column(row, 0)?)).zip(choice.ok()))
            })?;
            Ok(all.into_iter().flatten().collect())
        })
        .await
    }
}
