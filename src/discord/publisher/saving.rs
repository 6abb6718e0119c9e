//! Saves the channels' records: at once where a restart must know, and otherwise in batches.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use tokio::time::{sleep, timeout};

use super::Publisher;
use crate::discord::rest::Failure;
use crate::session::ChannelId;
use crate::store::Fault;

/// News that boards are up to date is saved after a lull this long, or failing one after
/// `MOST_UNSAVED`. Losing it costs one needless edit.
const LULL: Duration = Duration::from_millis(50);
const MOST_UNSAVED: Duration = Duration::from_secs(1);

#[derive(Default)]
pub(super) struct Unsaved {
    channels: HashSet<ChannelId>,
    /// Whether any has changed since this was last looked at.
    stirred: bool,
}

impl Publisher {
    /// Saves every record that has changed.
    pub(in crate::discord) async fn save_records(self: &Arc<Self>) -> Result<(), Fault> {
        let channels = std::mem::take(&mut self.unsaved.lock().channels);
        let record = |channel: &ChannelId| {
            let record = self.screens.lock().get(channel).map(|screen| screen.record.clone());
            (*channel, record.filter(|record| !record.is_empty()))
        };
        let records: Vec<_> = channels.iter().map(record).collect();
        if records.is_empty() {
            return Ok(());
        }
        self.host.store().save_screens(records).await.inspect_err(|_| {
            // The host logs an outage of the store; these only have to wait for its end.
            let publisher = Arc::clone(self);
            tokio::spawn(async move {
                sleep(Duration::from_secs(1)).await;
                channels.into_iter().for_each(|channel| publisher.save_soon(channel));
            });
        })
    }

    /// For what a restart must know before a request is made. Failing, it holds the request up.
    pub(super) async fn save_now(self: &Arc<Self>, channel: ChannelId) -> Result<(), Failure> {
        self.unsaved.lock().channels.insert(channel);
        self.save_records().await.map_err(|fault| Failure::Unknown(fault.to_string()))
    }

    pub(super) fn save_soon(self: &Arc<Self>, channel: ChannelId) {
        let mut unsaved = self.unsaved.lock();
        unsaved.stirred = true;
        if unsaved.channels.insert(channel) && unsaved.channels.len() == 1 {
            let publisher = Arc::clone(self);
            tokio::spawn(async move {
                let lull = async {
                    while std::mem::take(&mut publisher.unsaved.lock().stirred) {
                        sleep(LULL).await;
                    }
                };
                let _ = timeout(MOST_UNSAVED, lull).await;
                let _ = publisher.save_records().await;
            });
        }
    }
}
