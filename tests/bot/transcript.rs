//! Messages written out as a member would read them, for snapshots.

use crate::standin::{Message, StandIn, User};

pub struct Transcript<'a> {
    discord: &'a StandIn,
    /// Those who may be mentioned.
    users: &'a [User],
    pub text: String,
}

impl<'a> Transcript<'a> {
    pub fn new(discord: &'a StandIn, users: &'a [User]) -> Self {
        Self { discord, users, text: String::new() }
    }

    pub fn add(&mut self, caption: &str, message: &Message) {
        let content = self.with_mentions_spelled_out(&without_addresses(&message.content));
        self.text += &format!("> {caption}\n{content}\n");
        for row in &message.components {
            let parts: Vec<_> = row["components"].as_array().unwrap().iter().map(label).collect();
            self.text += &format!("[{}]\n", parts.join("] ["));
        }
        self.text += "\n";
    }

    fn with_mentions_spelled_out(&self, content: &str) -> String {
        let spell = |mention: &str| {
            let (sign, rest) = mention.split_at_checked(1)?;
            let id = rest.parse::<u64>();
            Some(match sign {
                "/" => format!("/{}", rest.split_once(':')?.0),
                "t" if rest.ends_with(":R") => "in 5 minutes".to_owned(),
                "t" if rest.ends_with(":F") => "Friday, 8 January 2027 20:00".to_owned(),
                "t" => if rest.ends_with(":T") { "20:05:00" } else { "20:00" }.to_owned(),
                "@" => format!("@{}", self.users.iter().find(|it| Ok(it.id) == id)?.name),
                "#" => self.discord.with(|it| format!("#{}", it.channels[&id.unwrap()].name)),
                _ => return None,
            })
        };
        let mut parts = content.split('<');
        let start = parts.next().unwrap().to_owned();
        parts.fold(start, |text, part| {
            let spelled = part.split_once('>').and_then(|(it, rest)| Some(spell(it)? + rest));
            text + &spelled.unwrap_or_else(|| format!("<{part}"))
        })
    }
}

/// A link shows as its own words, or else as the name of its channel.
fn without_addresses(content: &str) -> String {
    let mut parts = content.split("https://discord.com/channels/");
    let start = parts.next().unwrap().to_owned();
    parts.fold(start, |text, part| {
        let rest = part.trim_start_matches(|c: char| c.is_ascii_digit() || c == '/');
        match text.strip_suffix("](").and_then(|it| it.rsplit_once('[')) {
            Some((before, words)) => format!("{before}{words}{}", &rest[1..]),
            None => format!("{text}#channel{rest}"),
        }
    })
}

/// A select menu shows what is chosen in it, or else its placeholder.
fn label(part: &serde_json::Value) -> String {
    if let Some(label) = part["label"].as_str() {
        return label.to_owned();
    }
    let chosen = part["options"].as_array().into_iter().flatten().find(|it| it["default"] == true);
    format!("{} ▾", chosen.map_or(&part["placeholder"], |it| &it["label"]).as_str().unwrap())
}

/// Members whose names are as long as Discord allows, and differ only at the end.
pub fn long_names(count: u64) -> Vec<User> {
    (1..=count)
        .map(|n| User::new(5000 + n, format!("Wilhelmina Featherstonehaugh {n:03}")))
        .collect()
}
