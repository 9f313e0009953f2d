use alkort_rules::{Game, HouseRule, RuleValues, Rules};
use serde_json::json;

#[test]
fn every_described_value_can_be_set_and_comes_back_from_json() {
    for game in Game::ALL {
        let defaults = Rules::new(game).house_rules();
        assert_eq!(defaults.len(), HouseRule::of(game).len());
        for (rule, (key, default_text)) in HouseRule::of(game).into_iter().zip(defaults.clone()) {
            assert_eq!(rule.key, key);
            let values: Vec<String> = match rule.values {
                RuleValues::Choice { choices, default } => {
                    assert_eq!(default, default_text);
                    choices.iter().map(|&choice| choice.to_owned()).collect()
                }
                RuleValues::Number { least, most, default } => {
                    assert_eq!(default.to_string(), default_text);
                    for outside in [least - 1, most + 1] {
                        assert!(Rules::new(game).with(key, &outside.to_string()).is_err());
                    }
                    vec![least.to_string(), most.to_string()]
                }
            };
            for value in values {
                let rules = Rules::new(game).with(key, &value).unwrap();
                let mut expected = defaults.clone();
                expected.iter_mut().find(|(other, _)| *other == key).unwrap().1 = value;
                assert_eq!(rules.house_rules(), expected, "only {key} changes");
                assert_eq!(serde_json::from_value::<Rules>(json!(rules)).unwrap(), rules);
            }
        }
    }
}

#[test]
fn the_typed_values_have_the_described_names() {
    for name in ["king-high", "two-high", "reversed"] {
        assert_eq!(json!(Rules::new(Game::Alkort).with("ranking", name).unwrap().ranking_order()), name);
    }
    for name in ["first-hand", "every-hand"] {
        assert_eq!(json!(Rules::new(Game::Treikort).with("tribute", name).unwrap().tribute()), name);
    }
}

#[test]
fn rules_and_their_description_travel_as_json() {
    assert_eq!(
        serde_json::to_string(&Rules::new(Game::Treikort)).unwrap(),
        r#"{"game":"treikort","rules":{"rounds":3,"tribute":"first-hand","ending":"rounds","first-pope":"none"}}"#
    );
    assert_eq!(
        json!(HouseRule::of(Game::Treikort)),
        json!([
            {"key": "rounds", "values": {"kind": "number", "least": 1, "most": 100, "default": 3}},
            {"key": "tribute", "values": {"kind": "choice", "choices": ["first-hand", "every-hand"], "default": "first-hand"}},
            {"key": "ending", "values": {"kind": "choice", "choices": ["rounds", "title"], "default": "rounds"}},
            {"key": "first-pope", "values": {"kind": "choice", "choices": ["none", "N", "E", "S"], "default": "none"}},
        ])
    );
}

#[test]
fn json_may_have_unknown_keys_but_no_wrong_values() {
    let read = |rules| {
        serde_json::from_value::<Rules>(json!({"game": "alkort", "rules": rules}))
            .map_err(|error| error.to_string())
    };
    assert_eq!(read(json!({"later": 7, "target": null})), Ok(Rules::new(Game::Alkort)));
    for (rules, message) in [
        (json!({"rounds": 1}), "alkort has no house rule \"rounds\": it has ranking, target"),
        (
            json!({"target": 300}),
            "the house rule target cannot be \"300\": choose a whole number from 1 to 100",
        ),
        (json!({"target": "3"}), "invalid type: string \"3\", expected u32"),
        (json!({"ranking": "x"}), "unknown variant `x`, expected one of `king-high`, `two-high`, `reversed`"),
    ] {
        assert_eq!(read(rules), Err(message.to_owned()));
    }
}
