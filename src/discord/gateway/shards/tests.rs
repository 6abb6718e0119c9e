//! What the shards tell the clock.

use futures_util::FutureExt;
use tokio::time::advance;

use super::*;

const MINUTE: Duration = Duration::from_secs(60);
const ON_SHARD_1: ServerId = ServerId(1 << 22);

fn connected(count: u32) -> (Shards, Vec<Arc<Shard>>) {
    let shards = Shards::new(Clock::default());
    let all = shards.reset(count);
    all.iter().for_each(|shard| shards.set_hearing(shard, true));
    (shards, all)
}

/// The minutes of downtime, and the minute at which the last gap ended.
fn minutes(shards: &Shards, server: ServerId) -> Option<(u64, u64)> {
    let connection = shards.clock.connection(Some(server), Moment(0))?;
    Some((connection.downtime.as_secs() / 60, connection.unbroken_since.0 / 60_000))
}

#[tokio::test(start_paused = true)]
async fn only_a_sign_of_life_after_a_deadline_settles_it() {
    let (shards, all) = connected(1);
    advance(MINUTE).await;
    for hears in [true, false] {
        let mut asked = Box::pin(shards.has_heard_after(None, shards.clock.now()));
        assert_eq!(asked.as_mut().now_or_never(), None);
        assert!(all[0].probe_wanted.notified().now_or_never().is_some());
        shards.set_hearing(&all[0], hears);
        assert_eq!((asked.await, shards.clock.is_running()), (hears, hears));
        assert_eq!(shards.has_heard_after(None, Moment(1)).now_or_never(), Some(hears));
    }
}

#[tokio::test(start_paused = true)]
async fn a_gap_counts_from_the_last_sign_of_life_and_survives_a_reset() {
    let (shards, all) = connected(2);
    for hears in [true, false, true, true] {
        advance(MINUTE).await;
        shards.set_hearing(&all[1], hears);
        shards.set_hearing(&all[0], true);
    }
    assert_eq!(
        [ServerId(1), ON_SHARD_1].map(|id| minutes(&shards, id)),
        [Some((0, 0)), Some((2, 3))]
    );
    shards.reset(3).iter().for_each(|shard| shards.set_hearing(shard, true));
    assert_eq!(minutes(&shards, ON_SHARD_1), Some((2, 4)));
}

#[tokio::test(start_paused = true)]
async fn ready_holds_no_server_down_but_a_late_return_ends_an_outage() {
    let (shards, all) = connected(1);
    let (listed, unlisted) = (ServerId(1), ServerId(2));
    shards.set_available(listed, false);
    shards.set_available(unlisted, false);
    assert_eq!(minutes(&shards, listed), None);
    shards.note_ready(&all[0], [listed].into_iter());
    advance(MINUTE).await;
    assert_eq!([listed, unlisted].map(|id| minutes(&shards, id)), [Some((0, 0)); 2]);
    shards.set_available(listed, true);
    assert_eq!(minutes(&shards, listed), Some((1, 1)));
}

#[test]
fn a_server_is_not_joined_only_when_its_shard_has_listed_others() {
    let shards = Shards::new(Clock::default());
    let all = shards.reset(2);
    *all[0].servers.lock() = Some(HashSet::new());
    assert_eq!(shards.has_joined(ServerId(1)), None);
    *all[0].servers.lock() = Some([ServerId(2)].into());
    let joined = [ServerId(1), ServerId(2), ON_SHARD_1].map(|it| shards.has_joined(it));
    assert_eq!(joined, [Some(false), Some(true), None]);
}
