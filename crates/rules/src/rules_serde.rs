//! [`Rules`] as `{"game": …, "rules": {…}}`.

use std::fmt;

use serde::de::{Error, IgnoredAny, MapAccess, Visitor};
use serde::ser::SerializeMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::house_rule::{Allowed, Setting};
use crate::{Game, Rules};

#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
struct Written {
    game: Game,
    #[serde(default)]
    #[cfg_attr(feature = "internal-openapi", schema(inline, required))]
    rules: WrittenValues,
}

/// The value given for each of [`Setting::ALL`], not yet checked against the game or the bounds.
#[derive(Default)]
struct WrittenValues([Option<WrittenValue>; Setting::ALL.len()]);

#[derive(Serialize)]
#[serde(untagged)]
enum WrittenValue {
    Word(&'static str),
    Number(u32),
}

impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let values = Setting::ALL.map(|setting| {
            self.value(setting).map(|value| match setting.allowed() {
                Allowed::Words(words) => WrittenValue::Word(words[usize::from(value)]),
                Allowed::OneTo(_) => WrittenValue::Number(value.into()),
            })
        });
        Written { game: self.game(), rules: WrittenValues(values) }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Rules, D::Error> {
        let written = Written::deserialize(deserializer)?;
        let set = |rules: Rules, (key, value): (&str, &WrittenValue)| match value {
            WrittenValue::Word(word) => rules.with(key, word),
            WrittenValue::Number(number) => rules.with(key, &number.to_string()),
        };
        written.rules.entries().try_fold(Rules::as_stored(written.game), set).map_err(Error::custom)
    }
}

impl WrittenValues {
    fn entries(&self) -> impl Iterator<Item = (&'static str, &WrittenValue)> {
        Setting::ALL.iter().zip(&self.0).filter_map(|(setting, value)| Some((setting.key(), value.as_ref()?)))
    }
}

impl Serialize for WrittenValues {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(Some(self.entries().count()))?;
        self.entries().try_for_each(|(key, value)| map.serialize_entry(key, value))?;
        map.end()
    }
}

impl<'de> Deserialize<'de> for WrittenValues {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<WrittenValues, D::Error> {
        deserializer.deserialize_map(WrittenValues::default())
    }
}

impl<'de> Visitor<'de> for WrittenValues {
    type Value = WrittenValues;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("struct HouseRules")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<WrittenValues, A::Error> {
        while let Some(key) = map.next_key::<String>()? {
            let Some(setting) = Setting::ALL.into_iter().find(|setting| setting.key() == key) else {
                // The bot protocol has both sides ignore the keys that they do not know.
                map.next_value::<IgnoredAny>()?;
                continue;
            };
            if self.0[setting as usize].is_some() {
                return Err(Error::duplicate_field(setting.key()));
            }
            self.0[setting as usize] = match setting.allowed() {
                Allowed::Words(words) => {
                    map.next_value::<Option<String>>()?.map(|text| one_of(words, &text)).transpose()?
                }
                Allowed::OneTo(_) => map.next_value::<Option<u32>>()?.map(WrittenValue::Number),
            };
        }
        Ok(self)
    }
}

fn one_of<E: Error>(words: &'static [&'static str], text: &str) -> Result<WrittenValue, E> {
    let word = words.iter().find(|&&word| word == text).ok_or_else(|| E::unknown_variant(text, words))?;
    Ok(WrittenValue::Word(word))
}

#[cfg(feature = "internal-openapi")]
mod schema {
    use utoipa::openapi::{ObjectBuilder, RefOr, Schema, Type};
    use utoipa::{PartialSchema, ToSchema};

    use super::{Allowed, Rules, Setting, Written, WrittenValues};

    impl ToSchema for WrittenValues {}

    impl PartialSchema for WrittenValues {
        fn schema() -> RefOr<Schema> {
            let values = |setting: Setting| match setting.allowed() {
                Allowed::Words(words) => {
                    ObjectBuilder::new().schema_type(Type::String).enum_values(Some(words.iter().copied()))
                }
                Allowed::OneTo(most) => {
                    ObjectBuilder::new().schema_type(Type::Integer).minimum(Some(1)).maximum(Some(most))
                }
            };
            let add =
                |object: ObjectBuilder, setting: Setting| object.property(setting.key(), values(setting));
            Setting::ALL.into_iter().fold(ObjectBuilder::new(), add).into()
        }
    }

    impl ToSchema for Rules {
        fn schemas(schemas: &mut Vec<(String, RefOr<Schema>)>) {
            Written::schemas(schemas);
        }
    }

    impl PartialSchema for Rules {
        fn schema() -> RefOr<Schema> {
            Written::schema()
        }
    }
}
