//! Has each server's channel for the daily map get one post a day.

use std::sync::Arc;

use super::publish::{Presence, Publisher, Shown, Subject, Wanted};
use crate::host::Host;
use crate::session::{ChannelId, PlaceId};

/// Today's posts, as the publisher is to keep them. It keeps each all day, so none is made twice.
pub(super) fn wanted(host: &Host) -> Vec<Wanted> {
    let today = Subject::DailyPost(host.clock().today());
    host.daily_channels().into_iter().map(|(_, channel)| Wanted::once(channel, today)).collect()
}

/// For a channel that has just been chosen. A post that was refused there before is tried again.
pub(super) async fn post_now(host: &Host, publisher: &Arc<Publisher>, channel: ChannelId) -> Shown {
    let (place, today) = (PlaceId::Channel(channel), Subject::DailyPost(host.clock().today()));
    publisher.show(Wanted::once(channel, today));
    if let Shown::Failed(_) = publisher.shown(place, today) {
        publisher.note_presence(place, Presence::Member);
        publisher.redraw(place, today);
    }
    publisher.until_shown(place, today).await
}

/// Never returns.
pub(super) async fn post_every_midnight(host: &Host, publisher: &Arc<Publisher>) {
    loop {
        let yesterday = host.clock().today();
        host.clock().until_the_end_of(yesterday).await;
        publisher.retire_everywhere(Subject::DailyPost(yesterday));
        for post in wanted(host) {
            // Nobody may ever use the bot in this channel, to show that it has been let back in.
            publisher.note_presence(PlaceId::Channel(post.channel), Presence::Member);
            publisher.show(post);
        }
    }
}
