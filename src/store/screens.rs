//! Keeps a front end's record of what each channel shows. Knows nothing of what is in one.

use rusqlite::params;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Fault, Store, column, int, json, rows, run};
use crate::session::ChannelId;

impl Store {
    /// `None` erases a channel's record.
    pub(crate) async fn save_screens<T: Serialize + Send + 'static>(
        &self,
        records: Vec<(ChannelId, Option<T>)>,
    ) -> Result<(), Fault> {
        self.write(move |db| {
            for (channel, record) in &records {
                let channel = int(channel.0);
                let Some(record) = record else {
                    run(db, "DELETE FROM screens WHERE channel = ?", [channel])?;
                    continue;
                };
                let sql =
                    "INSERT INTO screens VALUES (?1, ?2) ON CONFLICT DO UPDATE SET record = ?2";
                run(db, sql, params![channel, serde_json::to_string(record)?])?;
            }
            Ok(())
        })
        .await
    }

    /// Folds every record into `into`, one at a time, since there may be very many.
    pub async fn fold_channel_states<T: DeserializeOwned + 'static, C: Send + 'static>(
        &self,
        mut into: C,
        add: fn(&mut C, ChannelId, Result<T, Fault>),
    ) -> Result<C, Fault> {
        self.read(move |db| {
            rows(db, "SELECT channel, record FROM screens", [], |row| {
                add(&mut into, ChannelId(column(row, 0)?), json(row, 1));
                Ok(())
            })?;
            Ok(into)
        })
        .await
    }
}
