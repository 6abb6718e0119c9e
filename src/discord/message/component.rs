//! Buttons, select menus and the text box, as Discord takes them.

use serde::Serialize;
use serde_json::{Value, json};

use crate::board::{Button, Style};
use crate::discord::button_id::ButtonId;
use crate::session::{ChannelId, Session};
use crate::text::{Argument, Language, Text};

/// A button or a select menu. The message that it is added to puts it into its own language.
pub(crate) struct Widget {
    id: ButtonId,
    label: Argument,
    form: Form,
}

pub(crate) enum Form {
    Button(Style),
    /// Each option's label and value, and the value that is chosen now.
    Options(Vec<(Argument, String)>, Option<String>),
    Member,
    /// A text or announcement channel, or none.
    Channel(Option<ChannelId>),
}

#[derive(Clone, Debug, Serialize)]
pub(super) struct Row {
    pub(super) r#type: u8,
    pub(super) components: Vec<Component>,
}

#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
pub(super) enum Component {
    Button {
        r#type: u8,
        style: u8,
        label: String,
        custom_id: String,
    },
    /// It fills its row.
    Select(Value),
}

impl ButtonId {
    pub(crate) fn widget(self, label: impl Into<Argument>, form: Form) -> Widget {
        Widget { id: self, label: label.into(), form }
    }

    pub(crate) fn button(self, label: impl Into<Argument>, style: Style) -> Widget {
        self.widget(label, Form::Button(style))
    }

    pub(crate) fn quiet(self, label: impl Into<Argument>) -> Widget {
        self.button(label, Style::Quiet)
    }
}

impl Widget {
    /// A button of `session`'s that stands in a private menu.
    pub(crate) fn in_a_menu(session: &Session, button: Button) -> Self {
        ButtonId::in_a_menu(session, button.action).button(button.label, button.style)
    }

    pub(super) fn worded(self, language: Language) -> Component {
        let (label, custom_id) = (self.label.words(language), self.id.to_string());
        let mut menu = match self.form {
            Form::Button(style) => {
                let style = match style {
                    Style::Main => 1,
                    Style::Quiet => 2,
                    Style::Go => 3,
                    Style::Danger => 4,
                };
                return Component::Button { r#type: 2, style, label, custom_id };
            }
            Form::Options(options, chosen) => {
                let options = options.into_iter().map(|(label, value)| {
                    let is_chosen = chosen.as_ref() == Some(&value);
                    json!({ "default": is_chosen, "label": label.words(language), "value": value })
                });
                json!({ "type": 3, "options": options.collect::<Value>() })
            }
            Form::Member => json!({ "type": 5 }),
            Form::Channel(chosen) => json!({
                "type": 8, "channel_types": [0, 5], "min_values": 0, "required": false,
                "default_values": Vec::from_iter(chosen.map(|id| json!({ "type": "channel", "id": id.to_string() }))),
            }),
        };
        (menu["placeholder"], menu["custom_id"]) = (label.into(), custom_id.into());
        Component::Select(menu)
    }
}

impl Component {
    pub(super) fn id(&self) -> &str {
        match self {
            Self::Button { custom_id, .. } => custom_id,
            Self::Select(menu) => menu["custom_id"].as_str().unwrap_or_default(),
        }
    }
}

/// A modal with one text input, given its title, label and example. It stands in a row, because
/// serenity loses what is in a label.
pub(crate) fn text_box(
    texts: [Text; 3],
    language: Language,
    typed: Option<&str>,
    longest: usize,
    id: &ButtonId,
) -> Value {
    let [title, label, example] = texts.map(|text| text.words(language));
    let mut input = json!({
        "type": 4, "style": 2, "custom_id": "text", "label": label, "placeholder": example, "max_length": longest,
    });
    if let Some(typed) = typed {
        input["value"] = typed.into();
    }
    json!({ "custom_id": id.to_string(), "title": title, "components": [{ "type": 1, "components": [input] }] })
}
