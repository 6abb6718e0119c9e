//! Buttons, select menus and the text box, as Discord takes them.

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use crate::board::{BoardButton, Style};
use crate::discord::button_id::{ButtonId, Surface};
use crate::session::{ChannelId, Session};

#[derive(Clone, Debug)]
pub(super) struct Row(pub(super) Vec<Component>);

#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
pub(crate) enum Component {
    Button {
        r#type: u8,
        style: u8,
        label: String,
        custom_id: String,
    },
    /// It fills its row.
    Select(Value),
}

/// What a select menu offers.
pub(crate) enum Select {
    /// Each option's label and value, and the value that is chosen now.
    Options(Vec<(String, String)>, Option<String>),
    Member,
    /// A text or announcement channel, or none.
    Channel(Option<ChannelId>),
}

impl Serialize for Row {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut row = serializer.serialize_map(Some(2))?;
        row.serialize_entry("type", &1)?;
        row.serialize_entry("components", &self.0)?;
        row.end()
    }
}

impl Component {
    pub(crate) fn button(label: String, style: Style, id: &ButtonId) -> Self {
        let style = match style {
            Style::Main => 1,
            Style::Quiet => 2,
            Style::Go => 3,
            Style::Danger => 4,
        };
        Self::Button { r#type: 2, style, label, custom_id: id.to_string() }
    }

    /// A button of `session`'s that stands in a private menu.
    pub(crate) fn in_a_menu(session: &Session, button: BoardButton) -> Self {
        Self::button(button.label, button.style, &ButtonId::in_a_menu(session, button.action))
    }

    pub(super) fn move_to_words(&mut self) {
        if let Self::Button { custom_id, .. } = self
            && let Ok(ButtonId::Board { mut scope, game, prompt, action }) = custom_id.parse()
        {
            scope.surface = Surface::Words;
            *custom_id = ButtonId::Board { scope, game, prompt, action }.to_string();
        }
    }

    pub(crate) fn select(placeholder: String, offers: Select, id: &ButtonId) -> Self {
        let mut menu = match offers {
            Select::Options(options, chosen) => {
                let option = |(label, value): (String, String)| json!({ "default": chosen.as_ref() == Some(&value), "label": label, "value": value });
                json!({ "type": 3, "options": options.into_iter().map(option).collect::<Value>() })
            }
            Select::Member => json!({ "type": 5 }),
            Select::Channel(chosen) => {
                let chosen = Vec::from_iter(
                    chosen.map(|id| json!({ "type": "channel", "id": id.to_string() })),
                );
                json!({ "type": 8, "channel_types": [0, 5], "min_values": 0, "required": false, "default_values": chosen })
            }
        };
        (menu["placeholder"], menu["custom_id"]) = (placeholder.into(), id.to_string().into());
        Self::Select(menu)
    }

    pub(super) fn id(&self) -> &str {
        match self {
            Self::Button { custom_id, .. } => custom_id,
            Self::Select(menu) => menu["custom_id"].as_str().unwrap_or_default(),
        }
    }

    pub(super) fn label(&self) -> Option<&str> {
        if let Self::Button { label, .. } = self { Some(label) } else { None }
    }
}

/// A modal with one text input. It stands in a row, because serenity loses what is in a label.
pub(crate) fn text_box(
    title: &str,
    label: &str,
    example: &str,
    longest: usize,
    id: &ButtonId,
) -> Value {
    let input = json!({
        "type": 4, "style": 2, "custom_id": "text", "label": label, "placeholder": example, "max_length": longest,
    });
    json!({ "custom_id": id.to_string(), "title": title, "components": [{ "type": 1, "components": [input] }] })
}
