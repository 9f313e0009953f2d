use serde::Serialize;

/// Text that is not the card, move, seat or game it should be.
///
/// `text` is an excerpt with control characters escaped, so it is safe to print.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum ParseError {
    #[error("\"{text}\" is not a card: write a rank and a suit, such as KD or 7♣")]
    NotACard { text: String },
    #[error("\"{text}\" is not a move: write a card such as KD, or pass, keep:CARD, take:SEAT or give:CARD")]
    NotAMove { text: String },
    #[error("\"{text}\" is not a seat: write N, E, S or W")]
    NotASeat { text: String },
    #[error(
        "\"{text}\" is not a game: choose alkort, treikort, alkort-traditional, alkort-two or treikort-traditional"
    )]
    NotAGame { text: String },
}

/// The start of someone's text, made safe to quote in a one-line message.
pub(crate) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let mut shown = String::new();
    for letter in text.chars().take(LONGEST) {
        match letter {
            '"' | '\'' | '\\' => shown.push(letter),
            _ => shown.extend(letter.escape_debug()),
        }
    }
    if text.chars().nth(LONGEST).is_some() {
        shown.push('…');
    }
    shown
}

/// Deserializes a type with `FromStr`, and describes that text for the API.
macro_rules! read_as_text {
    ($name:ident, $description:literal, $values:expr) => {
        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
            }
        }

        #[cfg(feature = "internal-openapi")]
        impl utoipa::ToSchema for $name {}

        #[cfg(feature = "internal-openapi")]
        impl utoipa::PartialSchema for $name {
            fn schema() -> utoipa::openapi::RefOr<utoipa::openapi::Schema> {
                crate::text::text_schema::<$name>($description, &$values)
            }
        }
    };
}
pub(crate) use read_as_text;

/// The OpenAPI schema of a type that travels as text, limited to `values` if there are any.
#[cfg(feature = "internal-openapi")]
pub(crate) fn text_schema<T: ToString>(
    description: &str,
    values: &[T],
) -> utoipa::openapi::RefOr<utoipa::openapi::Schema> {
    utoipa::openapi::ObjectBuilder::new()
        .schema_type(utoipa::openapi::Type::String)
        .description(Some(description))
        .enum_values((!values.is_empty()).then(|| values.iter().map(T::to_string)))
        .into()
}
