//! The `--language` argument.

use crate::terminal::Language;

#[derive(Debug, clap::Args)]
pub struct LanguageChoice {
    /// The language to speak [default: the system's, or else English]
    #[arg(long, env = "ALKORT_LANGUAGE", ignore_case = true)]
    language: Option<Language>,
}

impl LanguageChoice {
    pub fn or_locale(&self) -> Language {
        self.language.unwrap_or_else(Language::of_locale)
    }
}
