//! One language's messages, parsed. The only file that knows Fluent's own types.

use std::borrow::Cow;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::{Argument, Text};

pub(crate) struct Catalogue(FluentBundle<FluentResource>);

impl Catalogue {
    /// A message that does not parse is left out. The tests allow none.
    pub(super) fn parse<'a>(tag: &str, sources: impl Iterator<Item = &'a str>) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![tag.parse().unwrap_or_default()]);
        // A name that runs from right to left brings its own isolating marks.
        bundle.set_use_isolating(false);
        for source in sources {
            let resource = FluentResource::try_new(source.to_owned());
            bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
        }
        Self(bundle)
    }

    pub(crate) fn words<'a>(&'a self, text: &'a Text) -> Cow<'a, str> {
        let value = |argument: &'a Argument| match argument {
            Argument::Number(number) => FluentValue::from(*number),
            Argument::Verbatim(text) => FluentValue::from(text.as_str()),
            Argument::Text(text) => FluentValue::String(self.words(text)),
        };
        let arguments = text.arguments.iter().map(|(name, argument)| (*name, value(argument)));
        self.format(text.key, &arguments.collect())
    }

    /// `None` for a message with a placeable in it.
    pub(super) fn fixed_words(&self, key: &'static str) -> Option<&str> {
        match self.format(key, &FluentArgs::new()) {
            Cow::Borrowed(words) => Some(words),
            Cow::Owned(_) => None,
        }
    }

    fn format(&self, key: &'static str, arguments: &FluentArgs<'_>) -> Cow<'_, str> {
        let Some(pattern) = self.0.get_message(key).and_then(|message| message.value()) else {
            return key.into();
        };
        let mut errors = Vec::new();
        let words = self.0.format_pattern(pattern, Some(arguments), &mut errors);
        debug_assert!(errors.is_empty(), "{key}: {errors:?}");
        words
    }
}
