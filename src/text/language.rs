//! The languages that are built in: one for each folder of `locales/`.

use std::fmt;
use std::sync::{LazyLock, OnceLock};

use include_dir::{Dir, include_dir};
use serde::{Deserialize, Serialize};

use super::Catalogue;

static LOCALES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/locales");

/// English first. A catalogue is parsed when its first word is asked for.
static FOLDERS: LazyLock<Vec<(&Dir<'_>, OnceLock<Catalogue>)>> = LazyLock::new(|| {
    let mut folders: Vec<_> = LOCALES.dirs().map(|folder| (folder, OnceLock::new())).collect();
    folders.sort_by_key(|(folder, _)| (folder.path() != "en", folder.path()));
    folders
});

/// English by default. It is stored as its tag, and a tag with no folder reads as English.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub struct Language(u8);

impl Language {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..=u8::MAX).take(FOLDERS.len()).map(Self)
    }

    /// The best match for a locale such as `pt-BR`, or `es-419` where there is only `es`.
    pub(crate) fn of(locale: &str) -> Self {
        let without_region = locale.split('-').next().unwrap_or_default();
        let find = |tag| Self::all().find(|language| language.tag() == tag);
        find(locale).or_else(|| find(without_region)).unwrap_or_default()
    }

    pub(crate) fn tag(self) -> &'static str {
        FOLDERS[usize::from(self.0)].0.path().to_str().unwrap_or_default()
    }

    /// A catalogue of the caller's own, for words that are needed only once.
    pub(crate) fn load(self) -> Catalogue {
        Catalogue::parse(self.tag(), self.files().map(|(_, source)| source))
    }

    pub(super) fn catalogue(self) -> &'static Catalogue {
        FOLDERS[usize::from(self.0)].1.get_or_init(|| self.load())
    }

    /// Each file's name and contents.
    pub(super) fn files(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        let files = FOLDERS[usize::from(self.0)].0.files();
        files.filter_map(|file| Some((file.path().file_name()?.to_str()?, file.contents_utf8()?)))
    }
}

impl From<String> for Language {
    fn from(tag: String) -> Self {
        Self::of(&tag)
    }
}

impl From<Language> for String {
    fn from(language: Language) -> Self {
        language.tag().to_owned()
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.tag())
    }
}
