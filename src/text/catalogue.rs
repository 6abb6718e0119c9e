//! One language's messages, parsed. The only file that knows Fluent's own types.

use std::borrow::Cow;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::{Argument, Language, Text};

pub(crate) struct Catalogue(FluentBundle<FluentResource>);

impl Catalogue {
    /// A message that does not parse is left out. A test fails if there is one.
    pub(super) fn parse<'a>(tag: &str, sources: impl Iterator<Item = &'a str>) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![tag.parse().unwrap_or_default()]);
        // A name that runs from right to left brings its own isolating marks.
        bundle.set_use_isolating(false);
        // Every number is whole, and printing it as a fraction is slow.
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(number) => Some((number.value as i64).to_string()),
            _ => None,
        }));
        for source in sources {
            let resource = FluentResource::try_new(source.to_owned());
            bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
        }
        Self(bundle)
    }

    /// A message that this language lacks is given in English. A text among its arguments is
    /// looked up by itself, so it is still in this language if it can be.
    pub(crate) fn words(&self, text: &Text) -> Cow<'_, str> {
        let mut arguments = FluentArgs::with_capacity(text.arguments.len());
        for (name, argument) in &text.arguments {
            let value = match argument {
                Argument::Number(number) => FluentValue::from(*number),
                Argument::Verbatim(words) => FluentValue::from(words.as_str()),
                Argument::Text(inner) => FluentValue::String(self.words(inner)),
            };
            arguments.set(*name, value);
        }
        self.format(text.key, &arguments)
            .or_else(|| Language::default().catalogue().format(text.key, &arguments))
            .unwrap_or(Cow::Borrowed(text.key))
    }

    fn format(&self, key: &str, arguments: &FluentArgs<'_>) -> Option<Cow<'_, str>> {
        let pattern = self.0.get_message(key)?.value()?;
        let mut errors = Vec::new();
        let words = self.0.format_pattern(pattern, Some(arguments), &mut errors);
        debug_assert!(errors.is_empty(), "{key}: {errors:?}");
        Some(words)
    }
}
