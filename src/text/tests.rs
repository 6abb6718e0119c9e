//! Holds every use of `text!` in the source against every catalogue.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use proc_macro2::{TokenStream, TokenTree};

use super::*;

type Names = BTreeSet<String>;

/// The terminal speaks English only.
const ENGLISH_ONLY: &str = "terminal.ftl";

/// The plural forms of whole numbers, in the languages that have more than `one` and `other`.
const MORE_PLURAL_FORMS: [(&str, &[&str]); 3] =
    [("pl", &["one", "few"]), ("ru", &["one", "few"]), ("uk", &["one", "few"])];

#[derive(Default)]
struct Message {
    file: &'static str,
    arguments: Names,
    /// For each choice in it, the argument that decides and the variants' names.
    choices: Vec<(String, Names)>,
    prose: String,
}

impl Message {
    fn read(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.prose += value,
                PatternElement::Placeable { expression } => self.read_placeable(expression),
            }
        }
    }

    fn read_placeable(&mut self, expression: &Expression<&str>) {
        let (inline, variants) = match expression {
            Expression::Inline(inline) => (inline, &[][..]),
            Expression::Select { selector, variants } => (selector, &variants[..]),
        };
        let name = match inline {
            InlineExpression::VariableReference { id } => id.name.to_owned(),
            InlineExpression::StringLiteral { .. } => return,
            other => panic!("a message uses only its arguments and literals, not {other:?}"),
        };
        self.arguments.insert(name.clone());
        let named = variants.iter().filter_map(|variant| match variant.key {
            VariantKey::Identifier { name } => Some(name.to_owned()),
            VariantKey::NumberLiteral { .. } => None,
        });
        self.choices.extend((!variants.is_empty()).then(|| (name, named.collect())));
        variants.iter().for_each(|variant| self.read(&variant.value));
    }

    /// Whether something is left for a reader who is shown no line that names a command.
    fn has_a_line_without_commands(&self) -> bool {
        self.prose.lines().any(|line| !line.trim().is_empty() && !line.contains("`/"))
    }

    /// What the player is to type, which is the same in every language.
    fn commands(&self) -> Names {
        let spans = self.prose.split('`').skip(1).step_by(2);
        spans.filter(|span| span.starts_with('/')).map(str::to_owned).collect()
    }
}

fn messages(language: Language) -> BTreeMap<String, Message> {
    let mut messages = BTreeMap::new();
    for (file, source) in language.files() {
        let resource = fluent_syntax::parser::parse(source)
            .unwrap_or_else(|(_, errors)| panic!("{language:?}/{file}: {errors:?}"));
        for entry in resource.body {
            let Entry::Message(entry) = entry else { continue };
            let mut message = Message { file, ..Message::default() };
            message.read(&entry.value.unwrap());
            let earlier = messages.insert(entry.id.name.to_owned(), message);
            assert!(earlier.is_none(), "{language:?} has {} twice", entry.id.name);
        }
    }
    messages
}

/// The key and the arguments' names of each `text!` and `refused!` in `tokens`.
fn find_uses(tokens: TokenStream, uses: &mut Vec<(String, Names)>) {
    let tokens: Vec<_> = tokens.into_iter().collect();
    let is = |token: &TokenTree, text: &str| token.to_string() == text;
    for (index, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        find_uses(group.stream(), uses);
        if !matches!(&tokens[..index], [.., name @ TokenTree::Ident(_), bang @ TokenTree::Punct(_)]
            if (is(name, "text") || is(name, "refused")) && is(bang, "!"))
        {
            continue;
        }
        let inside: Vec<_> = group.stream().into_iter().collect();
        let Some(TokenTree::Literal(key)) = inside.first() else { continue };
        let ends_a_name = |token: &TokenTree| is(token, "=") || is(token, ",");
        let named = inside
            .split_inclusive(|token| is(token, ","))
            .skip(1)
            .filter(|part| part.get(1).is_none_or(ends_a_name));
        let key = key.to_string().trim_matches('"').to_owned();
        uses.push((key, named.map(|part| part[0].to_string()).collect()));
    }
}

fn uses_under(path: &Path, uses: &mut Vec<(String, Names)>) {
    match std::fs::read_dir(path) {
        Ok(folder) => folder.for_each(|entry| uses_under(&entry.unwrap().path(), uses)),
        Err(_) if path.extension().is_some_and(|it| it == "rs") && !path.ends_with("tests.rs") => {
            find_uses(std::fs::read_to_string(path).unwrap().parse().unwrap(), uses);
        }
        Err(_) => {}
    }
}

#[test]
fn the_source_and_the_english_catalogue_have_the_same_keys_and_arguments() {
    let (english, mut uses) = (messages(Language::default()), Vec::new());
    uses_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &mut uses);
    let mut faults = Vec::new();
    for (key, given) in &uses {
        match english.get(key) {
            None => faults.push(format!("{key} is missing")),
            Some(message) if message.arguments != *given => {
                faults.push(format!("{key} takes {:?}, not {given:?}", message.arguments));
            }
            Some(_) => {}
        }
    }
    let unused = english.keys().filter(|key| uses.iter().all(|(used, _)| used != *key));
    faults.extend(unused.map(|key| format!("{key} is never used")));
    assert!(faults.is_empty(), "{faults:#?}");
}

/// What is wrong with a translation, if anything.
fn fault(language: Language, english: &Message, translated: &Message) -> Option<String> {
    let is_plural = |variants: &Names| {
        variants.iter().all(|it| ["zero", "one", "two", "few", "many", "other"].contains(&&**it))
    };
    let forms = MORE_PLURAL_FORMS.iter().find(|(tag, _)| *tag == language.tag());
    for (name, variants) in &translated.choices {
        let original = english.choices.iter().find(|it| it.0 == *name && !is_plural(&it.1));
        let lacks_a_form = forms.is_some_and(|(_, forms)| {
            variants.len() > 1 && forms.iter().any(|form| !variants.contains(*form))
        });
        match original {
            Some((_, wanted)) if wanted != variants => {
                return Some(format!("${name} has the variants {wanted:?}"));
            }
            None if is_plural(variants) && lacks_a_form => {
                return Some(format!("${name} lacks a plural form"));
            }
            _ => {}
        }
    }
    let english_words = english.prose.split('`').step_by(2).flat_map(str::split_whitespace);
    let is_a_sentence = english_words.filter(|it| it.contains(char::is_alphabetic)).count() > 2;
    match () {
        () if translated.arguments != english.arguments => {
            Some(format!("it takes {:?}", english.arguments))
        }
        () if translated.commands() != english.commands() => {
            Some(format!("it names {:?}", english.commands()))
        }
        () if !english.commands().is_empty()
            && english.has_a_line_without_commands()
            && !translated.has_a_line_without_commands() =>
        {
            Some("its command has a line of its own".into())
        }
        () if translated.prose.matches('`').count() % 2 == 1 => Some("a backtick is open".into()),
        () if is_a_sentence && translated.prose == english.prose => Some("it is English".into()),
        () => None,
    }
}

#[test]
fn every_language_has_every_message_with_its_arguments_and_plurals() {
    let mut english = messages(Language::default());
    english.retain(|_, message| message.file != ENGLISH_ONLY);
    let mut faults = Vec::new();
    for language in Language::all().skip(1) {
        let mut translated = messages(language);
        for (key, original) in &english {
            let fault = match translated.remove(key) {
                Some(translation) => fault(language, original, &translation),
                None => Some("it is missing".to_owned()),
            };
            faults.extend(fault.map(|fault| format!("{language:?}: {key}: {fault}")));
        }
        faults.extend(translated.keys().map(|key| format!("{language:?}: {key} is never used")));
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_missing_message_is_in_english_and_the_texts_inside_it_are_not() {
    let french = Catalogue::parse("fr", ["button-more = Plus"].into_iter());
    let list = text!("list-and", rest = text!("button-more"), last = text!("button-undo"));
    assert_eq!(french.words(&list), "Plus and Undo");
    // French would count zero as singular.
    let no_time = text!("duration-seconds", count = 0);
    assert_eq!(french.words(&no_time), "0 seconds");
}

#[test]
fn every_way_to_the_words_falls_back_to_english() {
    let english = messages(Language::default());
    let is_untranslated =
        |message: &Message| message.file == ENGLISH_ONLY && message.arguments.is_empty();
    let (key, _) = english.into_iter().find(|(_, message)| is_untranslated(message)).unwrap();
    let text = Text::new(key.leak(), Vec::new());
    assert_ne!(text.english(), text.key);
    for language in Language::all() {
        assert_eq!(text.words(language), text.english());
        assert_eq!(language.load().words(&text), text.english());
    }
}

#[test]
fn lists_are_joined_as_the_language_does() {
    let joined =
        |count| text!("verbatim", text = and(["Ann", "Bob", "Cat"].into_iter().take(count)));
    let lists = [0, 1, 2, 3].map(|count| joined(count).english());
    assert_eq!(lists, ["", "Ann", "Ann and Bob", "Ann, Bob and Cat"]);
}
