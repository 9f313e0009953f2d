//! The routes for real cards. The scoring itself is compared with played matches in the coach's tests.

use serde_json::json;

use crate::node::Node;

#[test]
fn a_trick_is_decided_under_its_house_rules() {
    let node = Node::start();
    let ask = |rules, cards| {
        node.api.post("/api/tricks", json!({"rules": {"game": "alkort", "rules": rules}, "cards": cards}))
    };
    let usual = ask(json!({}), json!(["KD", "2H"])).ok();
    assert_eq!(usual["reason"], json!({"kind": "higher", "card": "KD", "over": "2H"}));
    assert_eq!(usual["winner"], "N");
    assert_eq!(ask(json!({"ranking": "two-high"}), json!(["KD", "2H"])).ok()["winner"], "E");
    for cards in [json!([]), json!(["KD", "KD"]), json!(["KD", "2H", "3C", "4C", "6C"])] {
        ask(json!({}), cards).refused(400, "malformed");
    }
}

#[test]
fn a_seven_that_loses_among_rubbish_is_what_is_explained() {
    let node = Node::start();
    for (game, cards, over) in [
        ("alkort", ["8D", "7C", "3S", "4H"], "7C"),
        ("alkort-traditional", ["8D", "7C", "3S", "4H"], "7C"),
        ("alkort-traditional", ["3C", "KS", "2D", "7C"], "7C"),
        ("alkort-traditional", ["KD", "7C", "2H", "4H"], "2H"),
    ] {
        let trick = node.api.post("/api/tricks", json!({"rules": {"game": game}, "cards": cards})).ok();
        assert_eq!(trick["reason"]["over"], over, "{game}: {cards:?}");
    }
}

#[test]
fn a_pad_is_scored_and_an_impossible_hand_is_refused() {
    let node = Node::start();
    let score = |hands| {
        let pad = json!({"rules": {"game": "treikort"}, "first_dealer": "N", "hands": hands});
        node.api.post("/api/pad-scores", pad)
    };
    let scored = score(json!([{"tricks": {"N": 5, "E": 3}}])).ok();
    assert_eq!(scored["totals"], json!({"N": 5, "E": 3, "S": 1}));
    assert_eq!(json!([scored["next"]["kind"], scored["next"]["dealer"]]), json!(["hand", "E"]));
    score(json!([{"tricks": {"N": 5, "E": 6}}])).refused(422, "too-many-tricks");
}
