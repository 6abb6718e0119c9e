//! Has each server's channel for the daily map get one post a day.

use std::sync::Arc;
use std::time::Duration;

use super::publish::{Publisher, Shown, Subject, Wanted};
use crate::host::{Fault, Host};
use crate::session::{ChannelId, Place};

const RETRY: Duration = Duration::from_secs(10);

/// Today's posts, as the publisher is to keep them. It keeps each all day, so none is made twice.
pub(super) async fn wanted(host: &Host) -> Result<Vec<Wanted>, Fault> {
    let today = Subject::DailyPost(host.clock().today());
    Ok(host
        .daily_channels_due()
        .await?
        .into_iter()
        .map(|channel| Wanted::once(channel, today))
        .collect())
}

/// Makes sure of today's post. One that was refused before is tried again.
pub(super) fn post_now(
    host: &Host,
    publisher: &Arc<Publisher>,
    channel: ChannelId,
) -> impl Future<Output = Shown> + use<> {
    let (place, today) = (Place::Channel(channel), Subject::DailyPost(host.clock().today()));
    publisher.show(Wanted::once(channel, today));
    if let Shown::Failed(_) = publisher.shown(place, today) {
        publisher.try_afresh(place, today);
    }
    publisher.until_shown(place, today)
}

/// Never returns.
pub(super) async fn post_every_midnight(host: &Host, publisher: &Arc<Publisher>) {
    let mut posted_for = host.clock().today();
    loop {
        host.clock().sleep_until_date(posted_for.end()).await;
        let today = host.clock().today();
        let Ok(channels) = host.daily_channels_due().await else {
            tokio::time::sleep(RETRY).await;
            continue;
        };
        channels.into_iter().for_each(|channel| drop(post_now(host, publisher, channel)));
        publisher.retire_everywhere(Subject::DailyPost(std::mem::replace(&mut posted_for, today)));
    }
}
