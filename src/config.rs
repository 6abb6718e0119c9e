//! The settings, from the environment and from `.env`. The environment wins.

mod env_file;

use std::collections::HashMap;
use std::fmt;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use reqwest::Url;
use tracing_subscriber::filter::Targets;

use crate::game::quote;
use crate::session::Timeouts;

const SETTINGS: [&str; 9] = [
    "DISCORD_TOKEN",
    "DISCORD_TOKEN_FILE",
    "DATABASE_PATH",
    "CONTACT_URL",
    "TURN_TIMEOUT_SECS",
    "IDLE_TIMEOUT_SECS",
    "DISCORD_API_URL",
    "DISCORD_GLOBAL_RATE",
    "RUST_LOG",
];

/// Far more than a token, so that a wrong path cannot have a huge file read.
const TOKEN_FILE_BYTES: u64 = 4096;

/// So that a page of `/help` always has room for it.
const CONTACT_CHARS: usize = 200;

pub(crate) const TOKEN_STEPS: &str = "\
To get a token:
  1. Open https://discord.com/developers/applications and press New Application.
  2. On its Bot page, press Reset Token and copy the token.
  3. Put DISCORD_TOKEN=<the token> in a file named .env in this folder.

The games need no token in a terminal: recess play chopsticks (or cricket, or rabbit).";

/// No message quotes a token, or a line that might hold one.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("DISCORD_TOKEN is not set.{0}\n\n{TOKEN_STEPS}")]
    NoToken(&'static str),
    #[error(
        "DISCORD_TOKEN is not a bot token, which is three parts with dots between. A client \
         secret, public key or application id will not do.\n\n{TOKEN_STEPS}"
    )]
    NotAToken,
    #[error("{name} must be {allowed}, not {found}.")]
    Setting { name: &'static str, allowed: String, found: String },
    #[error("{0} is not readable text. Save .env as UTF-8.")]
    NotText(&'static str),
    #[error("Line {0} of .env is not of the form NAME=value, or has a quote that is never closed.")]
    Line(usize),
    #[error(".env cannot be read: {0}")]
    Unreadable(String),
}

#[derive(Clone, PartialEq, Eq)]
pub struct Token(String);

impl Token {
    fn parse(text: &str) -> Result<Self, Error> {
        let bare = match text.split_once(char::is_whitespace) {
            Some((prefix, rest)) if prefix.eq_ignore_ascii_case("bot") => rest.trim_start(),
            _ => text,
        };
        let is_part = |part: &str| !part.is_empty() && part.chars().all(|c| c.is_ascii_graphic());
        let well_formed = bare.split('.').count() == 3 && bare.split('.').all(is_part);
        well_formed.then(|| Self(bare.to_owned())).ok_or(Error::NotAToken)
    }

    pub(crate) fn reveal(&self) -> &str {
        &self.0
    }
}

impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Token(hidden)")
    }
}

/// Where players can report a problem. It holds no space, backtick or angle bracket, so it cannot
/// break out of the markup that is put round it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Contact {
    Link(String),
    Email(String),
}

impl Contact {
    fn parse(text: &str) -> Option<Self> {
        // The parser would drop some white space and encode the rest, which hides a slip.
        if text.contains(char::is_whitespace) {
            return None;
        }
        let url = Url::parse(text).ok()?;
        let is_plain = |c: char| c.is_ascii_alphanumeric() || "-._~:/?#@!$&'()+,;=%".contains(c);
        if url.as_str().len() > CONTACT_CHARS || !url.as_str().chars().all(is_plain) {
            return None;
        }
        match url.scheme() {
            "http" | "https" => {
                let has_login = !url.username().is_empty() || url.password().is_some();
                (!has_login).then(|| Self::Link(url.into()))
            }
            "mailto" => {
                let (name, domain) = url.path().split_once('@')?;
                let is_whole = !name.is_empty() && !domain.is_empty();
                is_whole.then(|| Self::Email(url.path().to_owned()))
            }
            _ => None,
        }
    }
}

/// The settings as they were written, not yet checked.
pub struct Settings(HashMap<&'static str, String>);

#[derive(Clone, Debug)]
pub struct Config {
    pub token: Token,
    pub database: PathBuf,
    pub timeouts: Timeouts,
    pub(crate) contact: Option<Contact>,
    /// An origin with no slash at the end, to which `/api/v10` is added.
    pub api_url: String,
    pub global_rate: u32,
    pub log: Targets,
}

impl Settings {
    /// Reads `.env` in the current folder, if there is one, and then the environment.
    pub fn load() -> Result<Self, Error> {
        let mut entries = match std::fs::read(".env") {
            Ok(bytes) => env_file::parse(&bytes)?,
            Err(error) if error.kind() == std::io::ErrorKind::NotFound => Vec::new(),
            Err(error) => return Err(Error::Unreadable(error.to_string())),
        };
        for name in SETTINGS {
            let value = std::env::var_os(name).map(|value| value.to_string_lossy().into_owned());
            entries.extend(value.map(|value| (name.to_owned(), value)));
        }
        Self::from_entries(entries)
    }

    /// Of several entries for one setting, the last that is not empty counts.
    pub fn from_entries(
        entries: impl IntoIterator<Item = (String, String)>,
    ) -> Result<Self, Error> {
        let mut settings = HashMap::new();
        for (name, value) in entries {
            let Some(name) = SETTINGS.into_iter().find(|known| known.eq_ignore_ascii_case(&name))
            else {
                continue;
            };
            if value.contains(char::REPLACEMENT_CHARACTER) {
                return Err(Error::NotText(name));
            }
            // `docker run --env-file` passes a value on with its quotes.
            let value = unquoted(&value);
            if !value.is_empty() {
                settings.insert(name, value.to_owned());
            }
        }
        Ok(Self(settings))
    }

    pub fn database(&self) -> PathBuf {
        self.get("DATABASE_PATH").unwrap_or("recess.db").into()
    }

    pub fn check(&self) -> Result<Config, Error> {
        let seconds = |name, default| self.number(name, default, "seconds");
        Ok(Config {
            database: self.database(),
            timeouts: Timeouts {
                turn_secs: seconds("TURN_TIMEOUT_SECS", Timeouts::DEFAULT.turn_secs)?,
                idle_secs: seconds("IDLE_TIMEOUT_SECS", Timeouts::DEFAULT.idle_secs)?,
            },
            contact: self.contact()?,
            api_url: self.api_url()?,
            global_rate: self.number("DISCORD_GLOBAL_RATE", 50, "requests a second")?,
            log: self.log()?,
            token: self.token()?,
        })
    }

    fn contact(&self) -> Result<Option<Contact>, Error> {
        let Some(text) = self.get("CONTACT_URL") else { return Ok(None) };
        let allowed = format!(
            "one plain link of up to {CONTACT_CHARS} characters, like https://example.com/help or \
             mailto:you@example.com"
        );
        Contact::parse(text).map(Some).ok_or_else(|| self.bad("CONTACT_URL", allowed))
    }

    fn token(&self) -> Result<Token, Error> {
        match (self.get("DISCORD_TOKEN"), self.get("DISCORD_TOKEN_FILE")) {
            (Some(token), None) => Token::parse(token),
            (None, Some(path)) => token_in(path),
            (None, None) => Err(no_token()),
            (Some(_), Some(_)) => Err(Error::Setting {
                name: "DISCORD_TOKEN_FILE",
                allowed: "set instead of DISCORD_TOKEN".to_owned(),
                found: "as well. Remove one of them, from the environment or from .env".to_owned(),
            }),
        }
    }

    fn get(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(String::as_str)
    }

    fn bad(&self, name: &'static str, allowed: impl Into<String>) -> Error {
        let value = self.get(name).unwrap_or_default();
        let is_secret = value.len() > 40 || value.contains('@');
        let found = if is_secret { "what it is now".to_owned() } else { quote(value) };
        Error::Setting { name, allowed: allowed.into(), found }
    }

    fn number(&self, name: &'static str, default: u32, unit: &str) -> Result<u32, Error> {
        let Some(text) = self.get(name) else { return Ok(default) };
        let bad = || self.bad(name, format!("a whole number of {unit}, from 1 to {}", u32::MAX));
        text.parse().ok().filter(|number| *number > 0).ok_or_else(bad)
    }

    fn api_url(&self) -> Result<String, Error> {
        let url = Url::parse(self.get("DISCORD_API_URL").unwrap_or("https://discord.com")).ok();
        let is_origin = |url: &Url| {
            matches!(url.scheme(), "http" | "https")
                && matches!(url.path().trim_end_matches('/'), "" | "/api" | "/api/v10")
                && url.username().is_empty()
                && url.query().is_none()
        };
        let origin = url.filter(is_origin).map(|url| url.origin().ascii_serialization());
        origin.ok_or_else(|| self.bad("DISCORD_API_URL", "an origin, like http://127.0.0.1:3000"))
    }

    fn log(&self) -> Result<Targets, Error> {
        let filter = self.get("RUST_LOG").unwrap_or("warn,recess=info").replace(' ', "").parse();
        filter.map_err(|_| self.bad("RUST_LOG", "a log filter, like `warn` or `recess=debug`"))
    }
}

fn unquoted(value: &str) -> &str {
    let value = value.trim();
    let inside = |mark| value.strip_prefix(mark)?.strip_suffix(mark);
    inside('"').or_else(|| inside('\'')).unwrap_or(value).trim()
}

/// No message quotes the path, because a token may have been pasted in its place.
fn token_in(path: &str) -> Result<Token, Error> {
    let bad = |found| Error::Setting {
        name: "DISCORD_TOKEN_FILE",
        allowed: "the path of a file that holds the bot's token and nothing else".to_owned(),
        found,
    };
    let mut bytes = Vec::new();
    let read =
        File::open(path).and_then(|file| file.take(TOKEN_FILE_BYTES).read_to_end(&mut bytes));
    read.map_err(|error| bad(format!("one that cannot be read: {error}")))?;
    match unquoted(&env_file::text(&bytes)) {
        "" => Err(bad("an empty one".to_owned())),
        text if text.contains('=') => Err(bad("one of the form NAME=value".to_owned())),
        text => Token::parse(text).map_err(|_| {
            bad("one with other text. A token is three parts with dots between".to_owned())
        }),
    }
}

fn no_token() -> Error {
    let renamed = Path::new(".env.txt").exists();
    Error::NoToken(if renamed { " There is a .env.txt here: rename it to .env." } else { "" })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check(text: &str) -> Result<Config, Error> {
        Settings::from_entries(env_file::parse(text.as_bytes())?)?.check()
    }

    #[test]
    fn the_example_file_holds_the_defaults() {
        let example = include_str!("../.env.example");
        let uncommented = SETTINGS.iter().fold(example.to_owned(), |text, name| {
            assert!(text.contains(&format!("{name}=")), "{name} is not in the example");
            text.replace(&format!("#{name}="), &format!("{name}="))
        });
        let [all, none] =
            [&uncommented, ""].map(|text| check(&format!("{text}\nDISCORD_TOKEN=a.b.c")));
        assert_eq!(format!("{:?}", all.unwrap()), format!("{:?}", none.unwrap()));
    }

    #[test]
    fn a_token_may_be_pasted_with_its_prefix() {
        for value in ["a.b.c", "Bot a.b.c", "\"bot  a.b.c\"", "' a.b.c '"] {
            assert_eq!(check(&format!("DISCORD_TOKEN={value}")).unwrap().token.reveal(), "a.b.c");
        }
        for value in ["abc", "a.b", "a..c", "a.b.c.d", "a.b.c d", "a.b.é"] {
            assert_eq!(check(&format!("DISCORD_TOKEN={value}")).unwrap_err(), Error::NotAToken);
        }
    }

    #[test]
    fn a_token_file_holds_the_token_alone_and_no_message_quotes_it() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("token");
        let setting = format!("DISCORD_TOKEN_FILE='{}'", path.display());
        let holding = |text: &str| {
            std::fs::write(&path, text).unwrap();
            check(&setting)
        };
        for text in ["a.b.c", "a.b.c\n", "\u{feff}Bot a.b.c\r\n\r\n", "\"a.b.c\" \n"] {
            assert_eq!(holding(text).unwrap().token.reveal(), "a.b.c");
        }
        for (refused, cause) in [
            (holding("\n"), "empty"),
            (holding("DISCORD_TOKEN=s3cret.b.c"), "NAME=value"),
            (holding("s3cret.b.c\nmore"), "three parts"),
            (check("DISCORD_TOKEN_FILE=s3cret.b.c"), "cannot be read"),
            (check(&format!("{setting}\nDISCORD_TOKEN=s3cret.b.c")), "Remove one"),
        ] {
            let message = refused.unwrap_err().to_string();
            assert!(message.starts_with("DISCORD_TOKEN_FILE must be"), "{message}");
            assert!(message.contains(cause) && !message.contains("s3cret"), "{message}");
        }
    }

    #[test]
    fn a_contact_is_one_plain_link() {
        let longest = format!("{:a<CONTACT_CHARS$}", "https://a.example/");
        for link in ["http://a.example/b_c?d=e#f", "https://a.example/@ann", &longest] {
            assert_eq!(Contact::parse(link), Some(Contact::Link(link.to_owned())));
        }
        let email = Contact::parse("MAILTO:a_b@c.example?subject=Recess");
        assert_eq!(email, Some(Contact::Email("a_b@c.example".to_owned())));
        for refused in [
            "a@b.example",
            "ftp://a.example",
            "mailto:",
            "mailto:<@1>",
            "mailto:a`@everyone",
            "https://a.example/ @everyone",
            "https://a.example/?`/help`",
            "https://a.example/[b](c)",
            "https://ann:secret@a.example",
            &format!("{longest}a"),
        ] {
            assert_eq!(Contact::parse(refused), None, "{refused}");
        }
    }

    #[test]
    fn a_bad_setting_is_named_with_what_is_allowed() {
        for (line, allowed) in [
            ("TURN_TIMEOUT_SECS=0", "from 1"),
            ("IDLE_TIMEOUT_SECS=5m", "whole number of seconds"),
            ("DISCORD_GLOBAL_RATE=-1", "requests a second"),
            ("DISCORD_API_URL=localhost:3000", "an origin"),
            ("CONTACT_URL=example.com", "like https://"),
            ("RUST_LOG=recess=loud", "a log filter"),
        ] {
            let message = check(&format!("DISCORD_TOKEN=a.b.c\n{line}")).unwrap_err().to_string();
            assert!(line.starts_with(message.split(' ').next().unwrap()), "{message}");
            assert!(message.contains(allowed), "{message}");
        }
    }
}
