//! Who takes a trick, and the reason given.

use alkort_rules::{Card, Game, Rules, Trick, View};
use serde_json::{Value, json};

fn cards(written: &str) -> Vec<Card> {
    written.split_whitespace().map(|card| card.parse().unwrap()).collect()
}

fn trick(rules: Rules, cards: &[Card]) -> Trick {
    let plays = rules.game().seats().iter().zip(cards);
    let events: Value =
        plays.map(|(seat, card)| json!({"type": "play", "seat": seat, "card": card})).collect();
    let mut view = json!({"dealer": "N", "hand": [], "legal": [], "past": [], "events": events});
    view.as_object_mut().unwrap().extend(json!(rules).as_object().unwrap().clone());
    serde_json::from_value::<View>(view).unwrap().tricks()[0]
}

#[test]
fn each_kind_of_trick_has_its_reason() {
    for (game, played, kind, card, over) in [
        (Game::Alkort, "7C KD 2H 7S", "led-seven", "7C", None),
        (Game::Alkort, "AC 9D KD 2H", "higher", "KD", Some("2H")),
        (Game::Alkort, "6C 7D 4H 3S", "higher", "7D", Some("6C")),
        (Game::Alkort, "8C 7D", "higher", "8C", Some("7D")),
        (Game::Alkort, "3C AS AC KH", "earlier-of-equals", "AS", Some("AC")),
        (Game::Alkort, "AC AD 9D", "higher", "9D", Some("AC")),
        (Game::Treikort, "7H QC 2S", "led-seven", "7H", None),
        (Game::Treikort, "8C 7D 7S", "seven-not-led", "8C", Some("7D")),
        (Game::Treikort, "8C 7D 6S", "higher", "6S", Some("8C")),
        (Game::Treikort, "JS JC 6S", "earlier-of-equals", "JS", Some("JC")),
        (Game::AlkortTraditional, "KC 2C 2D 3S", "rubbish-takes", "2C", Some("KC")),
        (Game::AlkortTraditional, "QC KC 3S 2D", "rubbish-takes", "3S", Some("QC")),
        (Game::AlkortTraditional, "KC 3S QD 9C", "rubbish-stands", "KC", None),
        (Game::AlkortTraditional, "3C KS 2D 7C", "rubbish-stands", "3C", None),
        (Game::AlkortTraditional, "KC 2C 8D 7C", "higher", "8D", Some("2C")),
        (Game::AlkortTwo, "QC 7C", "seven-not-led", "QC", Some("7C")),
        (Game::AlkortTwo, "9S 9C", "earlier-of-equals", "9S", Some("9C")),
        (Game::AlkortTwo, "KD 2C", "higher", "KD", Some("2C")),
    ] {
        let trick = trick(Rules::new(game), &cards(played));
        let reason = json!(trick.reason().unwrap());
        let given = (reason["kind"].as_str(), reason["card"].as_str(), reason["over"].as_str());
        assert_eq!(given, (Some(kind), Some(card), over), "{game}: {played}");
        assert_eq!(trick.winning().unwrap().1.to_string(), card);
    }
    assert_eq!(trick(Rules::new(Game::Alkort), &cards("KD")).reason(), None);
}

/// The first word of `ladder` that names the card or its rank.
fn rung(ladder: &str, card: Card) -> Option<usize> {
    ladder.split(' ').position(|word| card.to_string().starts_with(word))
}

#[test]
fn every_pair_of_cards_falls_as_the_rules_page_says() {
    let alkort = |order| Rules::new(Game::Alkort).with("ranking", order).unwrap();
    for (rules, ladder) in [
        (alkort("king-high"), "KD 2H 4C 8S 9H 9D A K Q J 9 8 7 6 4 3 2"),
        (alkort("two-high"), "2H 4C 8S 9H 9D A KD K Q J 9 8 7 6 4 3 2"),
        (alkort("reversed"), "KD A 9D 9H 8S 4C 2H K Q J 9 8 7 6 4 3 2"),
        (Rules::new(Game::Treikort), "QC 2S KD 2H 4C 8S 9H 9D A J 6 8"),
        (Rules::new(Game::AlkortTraditional), "KD 2H 4C 8S 9H 9D A J 6 8"),
    ] {
        let pack = rules.ranking().pack();
        for (led, later) in
            pack.iter().flat_map(|led| pack.without(led).iter().map(move |later| (led, later)))
        {
            let takes_over = match (rung(ladder, led), rung(ladder, later)) {
                _ if led.is_seven() => false,
                (Some(led), Some(later)) => later < led,
                (Some(_), None) => false,
                (None, Some(_)) => true,
                (None, None) => {
                    matches!((later.rank().letter(), led.rank().letter()), ('2', 'K' | 'Q') | ('3', 'Q'))
                }
            };
            let winning = trick(rules, &[led, later]).winning().unwrap().1;
            assert_eq!(winning, if takes_over { later } else { led }, "{rules:?}: {led} then {later}");
        }
    }
}
