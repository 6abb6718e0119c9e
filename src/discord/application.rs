//! What Discord knows of the bot's application, and the links that install it.

use serde::Deserialize;
use serenity::all::Permissions;

use super::Error;
use super::rest::{Rest, Route};
use crate::config::Config;
use crate::host::Clock;

/// What Discord knows of the bot's application.
#[derive(Debug, Default, Deserialize)]
pub struct Application {
    id: String,
    #[serde(default)]
    pub name: String,
    /// While this is set, Discord sends interactions there and none to the gateway.
    pub interactions_endpoint_url: Option<String>,
    /// Has the key "0" if servers may install the application, and "1" if users may.
    #[serde(default)]
    integration_types_config: serde_json::Value,
}

impl Application {
    pub const ENDPOINT_ADVICE: &str = "The application has an Interactions Endpoint URL, so \
        Discord sends the bot no commands. Clear it on the General Information page of the \
        developer portal.";

    /// Proves the token without joining the gateway.
    pub async fn fetch(config: &Config) -> Result<Self, Error> {
        Ok(Rest::new(config, Clock::default())?.call(&Route::application(), None).await?.json()?)
    }

    /// An application of which only the id is known.
    pub(super) fn with_id(id: u64) -> Self {
        Self { id: id.to_string(), ..Self::default() }
    }

    pub fn has_endpoint(&self) -> bool {
        self.interactions_endpoint_url.as_ref().is_some_and(|url| !url.is_empty())
    }

    pub(super) fn has_user_install(&self) -> bool {
        self.integration_types_config.get("1").is_some()
    }

    /// Adds the bot to a server.
    pub fn invite_link(&self) -> String {
        /// serenity does not know this permission.
        const PIN_MESSAGES: u64 = 1 << 51;
        let known = Permissions::VIEW_CHANNEL
            | Permissions::SEND_MESSAGES
            | Permissions::READ_MESSAGE_HISTORY
            | Permissions::SEND_MESSAGES_IN_THREADS
            | Permissions::CREATE_PUBLIC_THREADS;
        self.link(&format!("scope=bot&permissions={}", known.bits() | PIN_MESSAGES))
    }

    /// Adds the commands to somebody's own account, if User Install is on.
    pub fn user_install_link(&self) -> Option<String> {
        self.has_user_install().then(|| self.link("scope=applications.commands&integration_type=1"))
    }

    fn link(&self, query: &str) -> String {
        format!("https://discord.com/oauth2/authorize?client_id={}&{query}", self.id)
    }
}
