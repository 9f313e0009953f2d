//! The browser's messages change without the terminal in mind. In a test, a message that is missing or
//! has a fault panics, so these tests only have to format each one.

use std::fs;

use alkort_bots::{Bot, HintReason, Level};
use alkort_rules::{Card, Game, Match, Move, Rules, Seat, Shuffler};
use clap::ValueEnum;
use proc_macro2::{Delimiter, TokenStream, TokenTree};
use serde_json::{Map, Value};

use super::{Language, People, reply, rules_text};

/// A call that names its message outright, as in `people.about("deals", seat, json!({ "hand": 1 }))`.
struct Call {
    method: String,
    id: String,
    variables: Map<String, Value>,
}

fn string_in(token: &TokenTree) -> Option<String> {
    let TokenTree::Literal(literal) = token else { return None };
    serde_json::from_str(&literal.to_string()).ok()
}

fn find_calls(source: TokenStream, calls: &mut Vec<Call>) {
    let mut method = String::new();
    for token in source {
        if let TokenTree::Group(group) = &token {
            let is_message =
                ["word", "text", "about", "about_all", "handing_over"].contains(&method.as_str());
            let first = group.stream().into_iter().next();
            if let Some(id) = first.as_ref().and_then(string_in).filter(|_| is_message) {
                calls.push(Call { method, id, variables: sample_variables(group.stream()) });
            }
            find_calls(group.stream(), calls);
        }
        method = token.to_string();
    }
}

/// A value of the right kind for each key of the `json!({ … })` among a call's arguments.
fn sample_variables(arguments: TokenStream) -> Map<String, Value> {
    let mut variables = Map::new();
    for token in arguments {
        let TokenTree::Group(group) = token else { continue };
        if group.delimiter() != Delimiter::Brace {
            variables.extend(sample_variables(group.stream()));
            continue;
        }
        for name in group.stream().into_iter().filter_map(|token| string_in(&token)) {
            let value = if name == "card" { "QC".into() } else { 2.into() };
            variables.insert(name, value);
        }
    }
    variables
}

#[test]
fn every_message_that_the_source_names_formats_in_both_languages() {
    let mut calls = Vec::new();
    for folder in ["src/terminal", "src/commands"] {
        let files = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
        for file in files.filter(|path| path.extension() == Some("rs".as_ref())) {
            find_calls(fs::read_to_string(file).unwrap().parse().unwrap(), &mut calls);
        }
    }
    assert!(calls.len() > 100, "only {} calls were found", calls.len());
    for &language in Language::value_variants() {
        let people = People { game: Game::Alkort, at_keyboard: &[], you: Some(Seat::South), language };
        for Call { method, id, variables } in &calls {
            let variables = Value::Object(variables.clone());
            let texts = match method.as_str() {
                "about" => {
                    [Seat::North, Seat::South].map(|seat| people.about(id, seat, variables.clone())).to_vec()
                }
                "about_all" => [&[Seat::North][..], &[Seat::South], &[Seat::North, Seat::South]]
                    .map(|seats| people.about_all(id, seats))
                    .to_vec(),
                "handing_over" => {
                    [(Seat::North, Seat::East), (Seat::North, Seat::South), (Seat::South, Seat::North)]
                        .map(|(from, to)| people.handing_over(id, from, to, "7C".parse().ok()))
                        .to_vec()
                }
                _ => vec![language.text(id, variables)],
            };
            assert!(texts.iter().all(|text| !text.is_empty() && !text.contains('{')), "{id}: {texts:?}");
        }
    }
}

/// Every reason for a trick or a move, and every refusal, that a few matches of each game meet.
#[test]
fn the_engines_reasons_have_words_in_both_languages() {
    let wrong_moves = ["7C", "pass", "keep:7C", "take:N", "take:W"].map(|text| text.parse::<Move>().unwrap());
    let mut causes = std::collections::BTreeMap::new();
    let mut note =
        |family: &'static str, cause: Value| causes.insert((family, cause["kind"].to_string()), cause);
    for (game, seed) in Game::ALL.into_iter().flat_map(|game| (0..8).map(move |seed| (game, seed))) {
        let (mut played, bot) = (Match::new(Rules::new(game)), Bot::new(Level::Beginner, seed));
        while played.winners().is_none() {
            let Some(view) = played.turn().and_then(|seat| played.view(Some(seat))) else {
                Shuffler::from_seed(seed).deal_next(&mut played).unwrap();
                continue;
            };
            for &choice in &view.legal {
                note("hint", serde_json::json!(HintReason::of(&view, choice).unwrap()));
            }
            for illegal in wrong_moves.iter().filter_map(|&choice| played.clone().play(choice).err()) {
                note("error", serde_json::json!(illegal));
            }
            if let Some(reason) = view.trick().and_then(|trick| trick.reason()) {
                note("reason", serde_json::json!(reason));
            }
            played.play(bot.choose(&view).unwrap()).unwrap();
        }
    }
    assert!(causes.len() > 30, "only {:?} were met", causes.keys());
    for &language in Language::value_variants() {
        let people = People { game: Game::Alkort, at_keyboard: &[], you: Some(Seat::South), language };
        for ((family, _), cause) in &causes {
            assert!(people.explain(family, cause).ends_with('.'), "{cause}");
        }
    }
}

#[test]
fn the_reasons_for_a_dealer_a_pope_and_an_extra_round_have_words_in_both_languages() {
    use alkort_table::{DealerReason::*, ExtraRound::*, PopeReason::*};
    use serde_json::json;
    let reasons = [
        ("why-deals", json!([Lot, PassesLeft, FewerTricks, LevelLosers])),
        ("why-pope", json!([ThirteenAgain, Thirteen, MoreTricks, FirstToThirteen])),
        ("why-extra-round", json!([NewPope, NoTitle, PlayedOn])),
    ];
    for &language in Language::value_variants() {
        let people = People { game: Game::Treikort, at_keyboard: &[], you: Some(Seat::South), language };
        for (family, reason) in reasons
            .iter()
            .flat_map(|(family, all)| all.as_array().unwrap().iter().map(move |reason| (family, reason)))
        {
            for seat in [Seat::North, Seat::South] {
                assert!(people.give_reason(family, reason, seat).ends_with('.'), "{family} {reason}");
            }
        }
    }
}

#[test]
fn help_rules_and_levels_have_words_in_both_languages() {
    for &language in Language::value_variants() {
        assert!(reply::help(language, |_| true).lines().count() > reply::COMMANDS.len());
        assert!(Level::ALL.iter().all(|level| language.has(&format!("level-{level}"))));
        for rules in Game::ALL.map(Rules::new) {
            assert!(rules_text::whole(rules, language).len() > rules_text::primer(rules, language).len());
        }
    }
}

#[test]
fn every_card_that_is_printed_is_read_back() {
    for &language in Language::value_variants() {
        for card in (0..Card::COUNT).filter_map(Card::from_index) {
            assert_eq!(language.card(card).parse(), Ok(card));
        }
    }
}
