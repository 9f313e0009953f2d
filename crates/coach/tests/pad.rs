//! The score pad against played matches, and what it refuses.

use alkort_coach::pad::{Pad, PadHand, PadNext, PadQuestion, PadScore};
use alkort_rules::{Game, Hand, Match, Phase, Rules, Seat, Shuffler, Tally};
use alkort_table::{Refusal, SheetRow};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

const MATCHES: u64 = 3000;

fn random_rules(game: Game, random: &mut ChaCha8Rng) -> Rules {
    let length = if game.has_pope() { "rounds" } else { "target" };
    let rules = Rules::new(game).with(length, &(random.next_u32() % 3 + 1).to_string()).unwrap();
    let tribute = ["first-hand", "every-hand"][random.next_u32() as usize % 2];
    rules.with("tribute", tribute).unwrap_or(rules)
}

/// What the players would tap first.
fn written_down(row: &SheetRow) -> PadHand {
    let winner = row.won_by.last().copied();
    PadHand { tricks: winner.is_none().then_some(row.tricks), winner, run: row.run, answer: None }
}

/// What they would answer, from what they saw of the hand.
fn answer(about: PadQuestion, row: &SheetRow, hand: &Hand, toward_pope: Option<Tally>) -> Vec<Seat> {
    match about {
        PadQuestion::FewerTricks => {
            let losers = || row.tricks.iter().filter(|(seat, _)| !row.won_by.contains(seat));
            let fewest = losers().map(|(_, tricks)| tricks).min().unwrap();
            losers().filter(|&(_, tricks)| tricks == fewest).map(|(seat, _)| seat).collect()
        }
        PadQuestion::FirstToThirteen => {
            let mut tricks = toward_pope.unwrap();
            let first = hand.trick_winners().find(|&seat| {
                tricks[seat] += 1;
                tricks[seat] == 13
            });
            vec![first.unwrap()]
        }
    }
}

#[test]
fn the_pad_agrees_with_thousands_of_played_matches() {
    let (mut questions, mut runs, mut tributes) = (Vec::new(), 0, 0);
    for seed in 0..MATCHES {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let rules = random_rules(Game::ALL[seed as usize % Game::ALL.len()], &mut random);
        let (shuffler, mut played, mut hands) = (Shuffler::from_seed(seed), Match::new(rules), Vec::new());
        shuffler.deal_next(&mut played).unwrap();
        let first_dealer = played.current().unwrap().deal().dealer();
        let score = |hands: &[PadHand]| PadScore::of(rules, first_dealer, hands).unwrap();
        let mut pad = score(&hands);

        while let PadNext::Hand { dealer, leader, tribute, .. } = pad.next {
            let view = played.view(None).unwrap();
            assert_eq!((dealer, pad.toward_pope), (Some(view.dealer), view.toward_pope()), "seed {seed}");
            assert_eq!(tribute, view.turn.filter(|_| view.phase() == Phase::Tribute), "seed {seed}");
            while let legal @ [_, ..] = &played.legal_moves()[..] {
                played.play(legal[random.next_u32() as usize % legal.len()]).unwrap();
            }
            let first_leader = played.view(None).unwrap().tricks()[0].leader();
            assert_eq!(leader, (!rules.game().shows_to_all()).then_some(first_leader), "seed {seed}");

            let (row, toward_pope) = (SheetRow::of(&played, hands.len()).unwrap(), pad.toward_pope);
            hands.push(written_down(&row));
            pad = score(&hands);
            if let PadNext::Question { about, .. } = pad.next {
                questions.push(about);
                hands[row.number - 1].answer =
                    Some(answer(about, &row, played.current().unwrap(), toward_pope));
                pad = score(&hands);
            }
            let whole_row = json!(row);
            for (key, value) in json!(pad.rows[row.number - 1]).as_object().unwrap() {
                assert_eq!(value, &whole_row[key], "seed {seed}: {key}");
            }
            assert_eq!((pad.totals, pad.titles, pad.pope), (played.totals(), played.titles(), played.pope()));
            runs += usize::from(row.run.is_some());
            tributes += usize::from(tribute.is_some());
            if played.winners().is_none() {
                shuffler.deal_next(&mut played).unwrap();
            }
        }
        let mut longer = played.clone();
        let play_on = longer.play_on().then(|| longer.rules());
        assert_eq!(pad.next, PadNext::Over { winners: played.winners().unwrap(), play_on }, "seed {seed}");
    }
    assert!(
        questions.contains(&PadQuestion::FewerTricks) && questions.contains(&PadQuestion::FirstToThirteen)
    );
    assert!(runs > 0 && tributes > 0);
}

fn score(game: &str, rules: Value, hands: Value) -> Result<Value, Refusal> {
    let pad = json!({"rules": {"game": game, "rules": rules}, "first_dealer": "N", "hands": hands});
    Ok(json!(serde_json::from_value::<Pad>(pad).unwrap().score()?))
}

#[test]
fn an_impossible_hand_is_refused_with_the_reason() {
    for (game, hand, code) in [
        ("treikort", json!({"tricks": {"N": 6, "S": 5}}), "too-many-tricks"),
        ("treikort", json!({"tricks": {"N": u32::MAX, "S": 5}}), "too-many-tricks"),
        ("treikort", json!({"tricks": {"N": 1, "E": 2, "S": 3}}), "too-few-tricks"),
        ("treikort", json!({"tricks": {"N": 9}}), "tricks-missing"),
        ("treikort", json!({"tricks": {"N": 4, "W": 5}}), "no-such-seat"),
        ("alkort", json!({}), "winner-missing"),
        ("alkort", json!({"winner": "N", "run": 6}), "run-does-not-score"),
        ("alkort-traditional", json!({"winner": "N", "run": 4}), "run-does-not-score"),
        ("alkort-traditional", json!({"winner": "N", "run": 10}), "run-does-not-score"),
        ("alkort-two", json!({"winner": "E"}), "no-such-seat"),
    ] {
        let refusal = score(game, json!({}), json!([hand])).unwrap_err();
        assert_eq!((refusal.code.to_string().as_str(), &refusal.args["hand"]), (code, &json!(1)), "{hand}");
    }
}

#[test]
fn who_reached_thirteen_first_is_asked_only_when_the_tricks_do_not_tell() {
    let round = |tricks: [(u32, u32); 3]| {
        let hands = tricks.map(|(north, east)| json!({"tricks": {"N": north, "E": east}}));
        score("treikort", json!({}), json!(hands)).unwrap()
    };
    assert_eq!(round([(4, 5), (5, 4), (4, 4)])["next"]["choices"], json!([["N"], ["E"]]));
    assert_eq!(round([(0, 9), (4, 4), (9, 0)])["pope"], "E");
    assert_eq!(round([(4, 5), (5, 4), (5, 4)])["pope"], "N");
}

#[test]
fn who_deals_never_holds_up_a_score() {
    let corrected = json!({"winner": "E", "answer": ["W"]});
    let pad = score("alkort", json!({}), json!([corrected, {"winner": "N"}])).unwrap();
    assert_eq!((&pad["totals"]["N"], &pad["totals"]["E"]), (&json!(1), &json!(1)));
    assert_eq!(pad["rows"][1]["dealer"], Value::Null);
    assert_eq!(
        (&pad["next"]["hand"], &pad["next"]["choices"]),
        (&json!(2), &json!([["E"], ["W"], ["E", "W"]]))
    );

    for (answer, dealer) in [(json!([]), Value::Null), (json!(["W"]), json!("W"))] {
        let pad = score("alkort", json!({}), json!([corrected, {"winner": "N", "answer": answer}])).unwrap();
        assert_eq!((&pad["next"]["kind"], &pad["next"]["dealer"]), (&json!("hand"), &dealer));
    }
}

#[test]
fn a_pope_who_waits_for_an_answer_hides_no_hand() {
    let hands =
        [(4, 5), (5, 4), (4, 4), (9, 0)].map(|(north, east)| json!({"tricks": {"N": north, "E": east}}));
    let pad = score("treikort", json!({}), json!(hands)).unwrap();
    assert_eq!((&pad["next"]["hand"], &pad["next"]["about"]), (&json!(3), &json!("first-to-thirteen")));
    assert_eq!(pad["totals"], json!({"N": 22, "E": 13, "S": 1}));
    assert_eq!((&pad["titles"], &pad["pope"]), (&json!({"N": 0, "E": 0, "S": 0}), &Value::Null));
    assert_eq!(pad["rows"][2]["pope_decided"], false);
}

#[test]
fn a_correction_can_end_the_match_sooner() {
    let over = score("alkort", json!({"target": 1}), json!([{"winner": "E"}, {"winner": "N"}])).unwrap();
    assert_eq!(over["next"], json!({"kind": "over", "winners": ["E", "W"], "play_on": null}));
    assert_eq!((&over["totals"]["N"], &over["uncounted"][0]["N"]), (&json!(0), &json!(1)));
}

#[test]
fn an_edit_changes_the_points_of_no_other_hand() {
    for seed in 0..500 {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let rules = random_rules(Game::ALL[seed as usize % Game::ALL.len()], &mut random);
        let seats = rules.game().seats();
        let mut any_hand = || {
            let mut any_seat = || seats[random.next_u32() as usize % seats.len()];
            let (winner, answer) = (Some(any_seat()), Some(vec![any_seat()]).filter(|_| seed % 2 == 0));
            let [north, east] = [(); 2].map(|()| 4 + random.next_u32() % 2);
            let tricks = serde_json::from_value(json!({"N": north, "E": east.min(9 - north)})).unwrap();
            PadHand { tricks, winner, run: None, answer }
        };
        let points = |hands: &[PadHand]| {
            let score = PadScore::of(rules, Seat::North, hands).unwrap();
            score.rows.iter().map(|row| row.points).chain(score.uncounted).collect::<Vec<_>>()
        };
        let (mut hands, edited) = ([(); 9].map(|()| any_hand()), seed as usize % 9);
        let mut expected = points(&hands);
        hands[edited] = any_hand();
        expected[edited] = points(&hands[edited..=edited])[0];
        assert_eq!((points(&hands), expected.len()), (expected, 9), "seed {seed}");
    }
}
