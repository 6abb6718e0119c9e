//! A command as it is registered, with its words in every language.

use futures_util::future::BoxFuture;
use serde_json::{Value, json};
use serenity::all::Permissions;

use super::options::Options;
use crate::discord::interaction::{Context, Handled};
use crate::game::{GameOption, Values};
use crate::text::{Catalogue, Language, Text};

/// The locales of Discord's app that are not English.
const LOCALES: &str = "bg cs da de el es-419 es-ES fi fr hi hr hu id it ja ko lt nl no pl pt-BR ro ru \
                       sv-SE th tr uk vi zh-CN zh-TW";

type Handler = for<'a> fn(&'a Context<'a>, Options<'a>) -> BoxFuture<'a, Handled>;

pub(super) struct Command {
    pub(super) name: &'static str,
    pub(super) handler: Handler,
    /// `None` for a command in a member's Apps menu.
    about: Option<Text>,
    parameters: Vec<Parameter>,
    /// `Some` for a command that needs the bot in a server, with what it takes to be shown it.
    in_servers_for: Option<Permissions>,
}

pub(super) struct Parameter {
    name: &'static str,
    about: Text,
    /// Its type and limits, as Discord spells them.
    shape: Value,
    choices: Vec<(Value, Text)>,
}

impl Command {
    pub(super) fn new(name: &'static str, about: Text, handler: Handler) -> Self {
        Self { about: Some(about), ..Self::on_a_member(name, handler) }
    }

    pub(super) fn on_a_member(name: &'static str, handler: Handler) -> Self {
        Self { name, handler, about: None, parameters: Vec::new(), in_servers_for: None }
    }

    pub(super) fn with(mut self, parameters: impl IntoIterator<Item = Parameter>) -> Self {
        self.parameters.extend(parameters);
        self
    }

    pub(super) fn in_servers_for(self, permissions: Permissions) -> Self {
        Self { in_servers_for: Some(permissions), ..self }
    }

    fn skeleton(&self) -> Value {
        let Some(_) = self.about else { return json!({ "type": 2, "name": self.name }) };
        let options: Vec<_> = self.parameters.iter().map(Parameter::skeleton).collect();
        let mut command = json!({ "type": 1, "name": self.name, "options": options });
        if let Some(permissions) = self.in_servers_for {
            command["contexts"] = json!([0]);
            command["integration_types"] = json!([0]);
            command["default_member_permissions"] =
                (!permissions.is_empty()).then(|| permissions.bits()).into();
        }
        command
    }

    /// Shows `put` each object that has words, with the field that they go in.
    fn fill(&self, command: &mut Value, mut put: impl FnMut(&mut Value, &str, &Text)) {
        self.about.iter().for_each(|about| put(command, "description", about));
        for (index, parameter) in self.parameters.iter().enumerate() {
            let option = &mut command["options"][index];
            put(option, "description", &parameter.about);
            for (index, (_, name)) in parameter.choices.iter().enumerate() {
                put(&mut option["choices"][index], "name", name);
            }
        }
    }
}

impl Parameter {
    fn new(name: &'static str, about: Text, shape: Value) -> Self {
        Self { name, about, shape, choices: Vec::new() }
    }

    pub(super) fn about(self, about: Text) -> Self {
        Self { about, ..self }
    }

    pub(super) fn member(name: &'static str, about: Text) -> Self {
        Self::new(name, about, json!({ "type": 6 }))
    }

    pub(super) fn switch(name: &'static str, about: Text) -> Self {
        Self::new(name, about, json!({ "type": 5 }))
    }

    pub(super) fn number(name: &'static str, about: Text, least: i64, most: i64) -> Self {
        Self::new(name, about, json!({ "type": 4, "min_value": least, "max_value": most }))
    }

    pub(super) fn text(name: &'static str, about: Text, longest: usize) -> Self {
        Self::new(name, about, json!({ "type": 3, "max_length": longest }))
    }

    /// The bot suggests values as it is typed.
    pub(super) fn completed(mut self) -> Self {
        self.shape["autocomplete"] = true.into();
        self
    }

    pub(super) fn choice(
        name: &'static str,
        about: Text,
        choices: impl IntoIterator<Item = (impl Into<Value>, Text)>,
    ) -> Self {
        let choices: Vec<(Value, _)> =
            choices.into_iter().map(|(value, name)| (value.into(), name)).collect();
        let is_numbers = choices.iter().any(|(value, _)| value.is_number());
        Self { name, about, shape: json!({ "type": if is_numbers { 4 } else { 3 } }), choices }
    }

    pub(super) fn of_a_game(GameOption { name, about, values }: &'static GameOption) -> Self {
        match values {
            Values::Numbers(range) => {
                Self::number(name, about.clone(), *range.start(), *range.end())
            }
            Values::Words(words) => Self::choice(name, about.clone(), words.iter().cloned()),
        }
    }

    pub(super) fn required(mut self) -> Self {
        self.shape["required"] = true.into();
        self
    }

    fn skeleton(&self) -> Value {
        let mut option = self.shape.clone();
        option["name"] = self.name.into();
        if !self.choices.is_empty() {
            option["choices"] =
                self.choices.iter().map(|(value, _)| json!({ "value": value })).collect();
        }
        option
    }
}

/// Each language is loaded for this alone and then dropped, so that it costs no memory until a
/// player uses it.
pub(super) fn to_json(definitions: &[Command]) -> Vec<Value> {
    let mut commands: Vec<_> = definitions.iter().map(Command::skeleton).collect();
    for language in Language::all() {
        let catalogue = language.load();
        for (definition, command) in definitions.iter().zip(&mut commands) {
            definition.fill(command, |object, field, text| {
                put(&catalogue, language, object, field, text)
            });
        }
    }
    commands
}

fn put(catalogue: &Catalogue, language: Language, object: &mut Value, field: &str, text: &Text) {
    let words = catalogue.words(text);
    if language == Language::default() {
        object[field] = words.into();
        return;
    }
    for locale in LOCALES.split(' ').filter(|locale| Language::of(locale) == language) {
        object[format!("{field}_localizations")][locale] = words.clone().into();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check(value: &Value) {
        for (field, inner) in value.as_object().into_iter().flatten() {
            let translations = inner.as_object().into_iter().flatten().map(|(_, words)| words);
            for words in translations.chain([inner]).filter_map(Value::as_str) {
                assert!((1..=100).contains(&words.encode_utf16().count()), "{field}: {words}");
            }
            inner.as_array().into_iter().flatten().for_each(check);
        }
    }

    #[test]
    fn every_description_and_choice_fits_in_every_language() {
        let commands = super::super::definitions();
        commands.iter().for_each(check);
        let translated = commands[0]["description_localizations"].as_object().into_iter().flatten();
        let mut languages: Vec<_> = translated.map(|(locale, _)| Language::of(locale)).collect();
        languages.dedup();
        assert_eq!(languages.len() + 1, Language::all().count(), "a folder matches no locale");
    }
}
