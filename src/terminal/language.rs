//! The Fluent messages in `messages/`, which the terminal shares with the browser.

use std::collections::HashMap;
use std::sync::LazyLock;

use alkort_rules::{Card, Rank, Seat};
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use rust_embed::Embed;
use serde::Serialize;
use serde_json::{Value, json};

type Bundle = FluentBundle<FluentResource>;

#[derive(Embed)]
#[folder = "messages"]
struct MessageFiles;

#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Language {
    /// English
    #[value(name = "en", alias = "english")]
    English,
    /// Íslenska
    #[value(name = "is", aliases = ["icelandic", "íslenska"])]
    Icelandic,
}

impl Language {
    /// Icelandic if that is the system's language, and otherwise English.
    pub fn of_locale() -> Language {
        let locale = sys_locale::get_locale().unwrap_or_default();
        if locale.split('-').next() == Some("is") { Language::Icelandic } else { Language::English }
    }

    /// A message that has no variables. `id` is `message` or `message.attribute`.
    pub fn word(self, id: &str) -> String {
        self.text(id, json!({}))
    }

    /// A message whose variables are the fields of `variables`.
    pub fn text(self, id: &str, variables: impl Serialize) -> String {
        format_message(self.bundle(), id, &json!(variables))
    }

    pub fn has(self, id: &str) -> bool {
        try_format(self.bundle(), id, &json!({})).is_some()
    }

    /// "North".
    pub fn seat(self, seat: Seat) -> String {
        self.word(&format!("seat-{seat}"))
    }

    /// "K♦", with the rank's letter in this language.
    pub fn card(self, card: Card) -> String {
        self.text("a-card", json!({ "card": card }))
    }

    /// The cards in a row.
    pub fn cards(self, cards: impl IntoIterator<Item = Card>) -> String {
        cards.into_iter().map(|card| self.card(card)).collect::<Vec<_>>().join(" ")
    }

    /// "North, East and South".
    pub fn list(self, items: impl IntoIterator<Item = String>) -> String {
        let mut items: Vec<String> = items.into_iter().collect();
        let last = items.pop().unwrap_or_default();
        if items.is_empty() {
            return last;
        }
        self.text("list", json!({ "most": items.join(", "), "last": last }))
    }

    /// A number with this many places after the language's decimal mark.
    pub fn decimal(self, number: f64, places: usize) -> String {
        let mark = match self {
            Language::English => ".",
            Language::Icelandic => ",",
        };
        format!("{number:.places$}").replace('.', mark)
    }

    fn bundle(self) -> &'static Bundle {
        static ENGLISH: LazyLock<Bundle> = LazyLock::new(|| load(Language::English, "en"));
        static ICELANDIC: LazyLock<Bundle> = LazyLock::new(|| load(Language::Icelandic, "is"));
        match self {
            Language::English => &ENGLISH,
            Language::Icelandic => &ICELANDIC,
        }
    }
}

/// Fluent reads the variant `[6]` as a number, which only a number matches.
pub fn rank_variable(rank: Rank) -> Value {
    rank.letter().to_digit(10).map_or(json!(rank.letter()), Value::from)
}

fn load(language: Language, tag: &str) -> Bundle {
    let mut bundle = Bundle::new_concurrent(vec![tag.parse().expect("a language tag")]);
    // Terminals draw the marks that isolate text direction as boxes.
    bundle.set_use_isolating(false);
    for path in MessageFiles::iter().filter(|path| path.starts_with(tag) && path.ends_with(".ftl")) {
        let file = MessageFiles::get(&path).expect("a listed file");
        let source = String::from_utf8_lossy(&file.data).into_owned();
        let resource =
            FluentResource::try_new(source).unwrap_or_else(|(_, faults)| panic!("{path}: {faults:?}"));
        bundle.add_resource_overriding(resource);
    }
    add_card_function(&mut bundle);
    add_number_function(&mut bundle, language);
    bundle
}

/// `CARD("QC")` is Q♣ in English and D♣ in Icelandic.
fn add_card_function(bundle: &mut Bundle) {
    let letter_of =
        |rank: Rank| format_message(bundle, "rank-letter", &json!({ "rank": rank_variable(rank) }));
    let letters: HashMap<Rank, String> = Rank::ALL.into_iter().map(|rank| (rank, letter_of(rank))).collect();
    let added = bundle.add_function("CARD", move |arguments, _| match arguments {
        [FluentValue::String(text)] => text.parse().map_or(FluentValue::Error, |card: Card| {
            format!("{}{}", letters[&card.rank()], card.suit().symbol()).into()
        }),
        _ => FluentValue::Error,
    });
    added.expect("a new function");
}

/// The library's own `NUMBER` neither rounds nor writes a decimal comma.
fn add_number_function(bundle: &mut Bundle, language: Language) {
    let added = bundle.add_function("NUMBER", move |arguments, options| {
        match (arguments, options.get("maximumFractionDigits")) {
            ([FluentValue::Number(number)], Some(FluentValue::Number(places))) => {
                language.decimal(number.value, places.value as usize).into()
            }
            _ => FluentValue::Error,
        }
    });
    added.expect("a new function");
}

/// A fault in a message stops a test, but not a player's match.
fn format_message(bundle: &Bundle, id: &str, variables: &Value) -> String {
    let (text, is_sound) = try_format(bundle, id, variables).unwrap_or((id.to_owned(), false));
    debug_assert!(is_sound, "the message {id} is missing or faulty with {variables}: {text}");
    text
}

/// The text, and whether it was formatted without a fault; `None` if there is no such message.
fn try_format(bundle: &Bundle, id: &str, variables: &Value) -> Option<(String, bool)> {
    let pattern = match id.split_once('.') {
        Some((name, attribute)) => bundle.get_message(name)?.get_attribute(attribute)?.value(),
        None => bundle.get_message(id)?.value()?,
    };
    let mut arguments = FluentArgs::new();
    for (name, value) in variables.as_object().into_iter().flatten() {
        match value {
            Value::String(text) => arguments.set(name, text),
            Value::Number(number) => arguments.set(name, number.as_f64()),
            _ => {}
        }
    }
    let mut faults = Vec::new();
    let text = bundle.format_pattern(pattern, Some(&arguments), &mut faults);
    // A function that fails is written out by name, and not listed among the faults.
    let is_sound = faults.is_empty() && !text.contains("CARD()") && !text.contains("NUMBER()");
    // Line breaks in a message file are only there to keep its lines short.
    Some((text.replace('\n', " "), is_sound))
}
