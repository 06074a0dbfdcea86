//! The table of languages, and how their games spell.

use serde::{Deserialize, Serialize};
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

/// Whose words a game uses, by ISO 639-1 code.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Language {
    /// English.
    #[default]
    En,
    /// Spanish, with Ñ as a letter of its own.
    Es,
    /// French.
    Fr,
    /// German, with Ä, Ö, Ü and ß as letters of their own.
    De,
    /// Italian.
    It,
    /// Portuguese.
    Pt,
    /// Dutch, with IJ as two letters.
    Nl,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct LanguageSpec {
    pub code: &'static str,
    pub name: &'static str,
    pub own_name: &'static str,
    /// Its letters beyond a to z. Any other accent is dropped.
    pub letters: &'static str,
}

impl Language {
    pub(crate) const fn spec(self) -> LanguageSpec {
        let (code, name, own_name, letters) = match self {
            Self::En => ("en", "English", "English", ""),
            Self::Es => ("es", "Spanish", "Español", "ñ"),
            Self::Fr => ("fr", "French", "Français", ""),
            Self::De => ("de", "German", "Deutsch", "äöüß"),
            Self::It => ("it", "Italian", "Italiano", ""),
            Self::Pt => ("pt", "Portuguese", "Português", ""),
            Self::Nl => ("nl", "Dutch", "Nederlands", ""),
        };
        LanguageSpec { code, name, own_name, letters }
    }

    /// `text` as the language's games spell it: in lower case, and with no accent but on its own
    /// letters. English leaves it as it is, so that a player's own list may be in any language.
    ///
    /// ```
    /// use tilewise_core::Language;
    ///
    /// assert_eq!(Language::Es.spell("CAÑÓN"), "cañon");
    /// assert_eq!(Language::Fr.spell("Cœur"), "coeur");
    /// ```
    pub fn spell(self, text: &str) -> String {
        if self == Self::En {
            return text.into();
        }
        let mut spelled = String::new();
        for letter in text.to_lowercase().nfc() {
            match letter {
                'œ' => spelled.push_str("oe"),
                'æ' => spelled.push_str("ae"),
                _ if self.spec().letters.contains(letter) => spelled.push(letter),
                _ => spelled.extend(std::iter::once(letter).nfkd().filter(|&part| !is_combining_mark(part))),
            }
        }
        spelled
    }
}
