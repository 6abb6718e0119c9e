//! Has each server's channel for the daily map get one post a day.

use std::sync::Arc;

use super::publish::{Publisher, Shown, Subject, Wanted};
use crate::host::Host;
use crate::session::{ChannelId, PlaceId};

/// Today's posts, as the publisher is to keep them. It keeps each all day, so none is made twice.
pub(super) fn wanted(host: &Host) -> Vec<Wanted> {
    let today = Subject::DailyPost(host.clock().today());
    host.daily_channels().into_iter().map(|(_, channel)| Wanted::once(channel, today)).collect()
}

/// Makes sure of today's post. One that was refused before is tried again.
pub(super) async fn post_now(host: &Host, publisher: &Arc<Publisher>, channel: ChannelId) -> Shown {
    let (place, today) = (PlaceId::Channel(channel), Subject::DailyPost(host.clock().today()));
    publisher.show(Wanted::once(channel, today));
    publisher.try_afresh(place, today);
    publisher.until_shown(place, today).await
}

/// Never returns.
pub(super) async fn post_every_midnight(host: &Host, publisher: &Arc<Publisher>) {
    loop {
        let yesterday = host.clock().today();
        host.clock().until_the_end_of(yesterday).await;
        for post in wanted(host) {
            let (place, subject) = (PlaceId::Channel(post.channel), post.subject);
            publisher.show(post);
            if let Shown::Failed(_) = publisher.shown(place, subject) {
                publisher.try_afresh(place, subject);
            }
        }
        publisher.retire_everywhere(Subject::DailyPost(yesterday));
    }
}
