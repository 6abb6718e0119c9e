//! The command line: runs the bot, checks or backs up its set-up, or plays in the terminal.

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use clap::{Parser, Subcommand};
use recess::config::{self, Config, Settings};
use recess::{discord, logging, store, terminal};

/// serenity allocates heavily for each event, and a move takes about 7% less CPU with this.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// `EX_CONFIG`: starting again will not help until somebody changes a setting.
const MISCONFIGURED: u8 = 78;

/// A Discord bot for Chopsticks, hand cricket and a rabbit puzzle.
///
/// With no command, runs the bot. It needs DISCORD_TOKEN or DISCORD_TOKEN_FILE, in the environment
/// or in a file named .env in the current folder.
#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Play in this terminal, with no token or network
    #[command(subcommand)]
    Play(terminal::Args),
    /// Verify the settings, database, token and gateway, and print the invite links
    Check,
    /// Say whether the bot is running and connected, and how much is played. Exits with 1 if it is not
    Status {
        /// Print JSON, for a monitor
        #[arg(long)]
        json: bool,
    },
    /// Copy the database to a new file, even while the bot runs
    Backup { file: PathBuf },
}

type Error = Box<dyn std::error::Error>;

fn main() -> ExitCode {
    let done = match Cli::parse().command {
        None => run(),
        Some(Command::Play(game)) => game.play().map_err(Error::from),
        Some(Command::Check) => check(),
        Some(Command::Status { json }) => match status(json) {
            Ok(true) => Ok(()),
            Ok(false) => return ExitCode::FAILURE,
            // Not the error itself, since a monitor expects 1 even for a bad setting.
            Err(error) => Err(error.to_string().into()),
        },
        Some(Command::Backup { file }) => backup(&file),
    };
    let Err(error) = done else { return ExitCode::SUCCESS };
    let _ = writeln!(std::io::stderr(), "{error}");
    let is_rejected = matches!(error.downcast_ref(), Some(discord::Error::TokenRejected));
    if is_rejected || error.is::<config::Error>() {
        MISCONFIGURED.into()
    } else {
        ExitCode::FAILURE
    }
}

fn run() -> Result<(), Error> {
    let config = Settings::load()?.check()?;
    let _ = tracing::dispatcher::set_global_default(logging::to(std::io::stderr, &config.log));
    tracing::info!(version = %env!("CARGO_PKG_VERSION"), "starting");
    block_on(async { Ok(discord::run(&config, stop_signal()?).await?) })
}

fn check() -> Result<(), Error> {
    let config: Config = Settings::load()?.check()?;
    let (mut out, path) = (std::io::stdout(), config.database.display());
    writeln!(out, "Settings: ok")?;
    match store::inspect(&config.database)? {
        Some(format) => writeln!(out, "Database: ok ({path}, format {format})")?,
        None => writeln!(out, "Database: ok ({path} will be made on the first start)")?,
    }
    let application = block_on(async { Ok(discord::Application::fetch(&config).await?) })?;
    writeln!(out, "Token:    ok ({})", application.name.escape_debug())?;
    writeln!(out, "Invite:   {}", application.invite_link())?;
    match application.user_install_link() {
        Some(link) => writeln!(out, "Account:  {link}")?,
        None => writeln!(out, "Account:  no link, since User Install is off in the portal")?,
    }
    block_on(async { Ok(discord::try_gateway(&config).await?) })?;
    writeln!(out, "Gateway:  ok")?;
    if application.has_endpoint() {
        Err(discord::Application::ENDPOINT_ADVICE.into())
    } else {
        Ok(())
    }
}

fn status(json: bool) -> Result<bool, Error> {
    let status = store::Status::of(&Settings::load()?.database())?;
    match json {
        true => writeln!(std::io::stdout(), "{}", serde_json::json!(status))?,
        false => write!(std::io::stdout(), "{status}")?,
    }
    Ok(status.connected)
}

fn backup(file: &std::path::Path) -> Result<(), Error> {
    let database = Settings::load()?.database();
    store::backup(&database, file)?;
    Ok(writeln!(std::io::stdout(), "Copied {} to {}", database.display(), file.display())?)
}

fn block_on<T>(work: impl Future<Output = Result<T, Error>>) -> Result<T, Error> {
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .max_blocking_threads(8)
        .build()?;
    let result = runtime.block_on(work);
    runtime.shutdown_timeout(Duration::from_millis(200));
    result
}

/// Listens from now on, so that a signal during the start is not fatal.
#[cfg(unix)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) =
        (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move { drop(interrupt.recv().await) })
}
