//! Saves the channels' states: at once where a restart must know, and otherwise in batches.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::sleep;

use super::Publisher;
use crate::host::Fault;
use crate::session::{ChannelId, Place};

/// Changes wait this long for others to share their transaction. Losing one costs a needless edit.
const BATCH: Duration = Duration::from_millis(300);

impl Publisher {
    /// For a stop. Notes too which revision each message shows, so that the next start edits none.
    pub(crate) async fn save_everything(self: &Arc<Self>) -> Result<(), Fault> {
        let edited = std::mem::take(&mut *self.edited.lock());
        self.unsaved.lock().extend(edited);
        self.save_all().await
    }

    /// Saves every state that has changed.
    pub(crate) async fn save_all(self: &Arc<Self>) -> Result<(), Fault> {
        let channels = std::mem::take(&mut *self.unsaved.lock());
        self.save(channels.into_iter().collect()).await
    }

    /// A private daily board is not saved, since `/daily` brings a new one.
    pub(super) async fn save_now(self: &Arc<Self>, place: Place) -> Result<(), Fault> {
        let Place::Channel(channel) = place else { return Ok(()) };
        self.save(vec![channel]).await
    }

    pub(super) fn save_soon(self: &Arc<Self>, place: Place) {
        let Place::Channel(channel) = place else { return };
        let mut unsaved = self.unsaved.lock();
        if unsaved.insert(channel) && unsaved.len() == 1 {
            let publisher = Arc::clone(self);
            tokio::spawn(async move {
                sleep(BATCH).await;
                // The host logs an outage of the store, and these only have to wait for its end.
                let _ = publisher.save_all().await;
            });
        }
    }

    async fn save(self: &Arc<Self>, channels: Vec<ChannelId>) -> Result<(), Fault> {
        if channels.is_empty() {
            return Ok(());
        }
        let stored = |id: &ChannelId| {
            self.edited.lock().remove(id);
            (*id, self.read(Place::Channel(*id), |channel| channel.state.to_store()).flatten())
        };
        let saved = self.host.save_screens(channels.iter().map(stored).collect()).await;
        saved.inspect_err(|_| {
            channels.into_iter().for_each(|channel| self.save_soon(Place::Channel(channel)))
        })
    }
}
