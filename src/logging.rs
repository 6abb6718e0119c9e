//! Writes the log, and keeps secrets out of it whatever `RUST_LOG` says.

use tracing::Dispatch;
use tracing::level_filters::LevelFilter;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::fmt::MakeWriter;
use tracing_subscriber::prelude::*;

pub fn to(
    writer: impl for<'a> MakeWriter<'a> + Send + Sync + 'static,
    filter: &Targets,
) -> Dispatch {
    // Below WARN, libraries log whole events and URLs, with their tokens and picks. serenity's
    // socket does so even in a warning.
    let safe = Targets::new()
        .with_default(LevelFilter::WARN)
        .with_target("serenity::gateway::ws", LevelFilter::OFF)
        .with_target("recess", LevelFilter::TRACE);
    let lines = tracing_subscriber::fmt::layer().with_writer(writer).with_target(false);
    tracing_subscriber::registry()
        .with(lines.log_internal_errors(false))
        .with(safe)
        .with(filter.clone())
        .into()
}
