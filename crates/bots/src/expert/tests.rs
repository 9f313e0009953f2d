//! Checks the expert's own machinery against the rules crate. Its play is tested in `tests/expert.rs`.

#[allow(dead_code)]
#[path = "../../../rules/tests/support/mod.rs"]
mod matches;

use alkort_rules::{CardSet, Event, Game, Match, Phase, Record, View};
use matches::{any_state, every_rules, seeded, states};
use proptest::prelude::*;
use rand::{RngExt, SeedableRng};

use super::history::History;
use super::knowledge::{Knowledge, REST, number};
use super::model::{Model, Random};
use super::options::{Action, Moment};
use super::pack::{Cards, Pack, ascending, bit, count};
use super::sampler::Sampler;
use super::table::Table;
use super::{critic, policy, training};

fn cards(pack: &Pack, set: CardSet) -> Cards {
    set.iter().fold(0, |cards, card| cards | bit(pack.place(card).unwrap()))
}

fn on_turn(played: &Match) -> View {
    played.view(played.turn()).unwrap()
}

/// Tables of deals imagined for a view of card play.
fn imagined(view: &View, deals: usize) -> Vec<Table> {
    let (known, mut random) = (Knowledge::of(view).unwrap(), Random::seed_from_u64(1));
    let mut sampler = Sampler::new(view, &known, &mut random).unwrap();
    let next = |_| {
        sampler.advance(&mut random);
        sampler.history.as_ref().unwrap().table(&known, &sampler.piles)
    };
    (0..deals).map(next).collect()
}

#[test]
fn the_table_plays_by_the_rules() {
    for (rules, seed) in every_rules().into_iter().flat_map(|rules| (0..4).map(move |seed| (rules, seed))) {
        let (game, pack) = (rules.game(), Pack::of(rules));
        let last = states(rules, seed).pop().unwrap();
        for index in 0..last.finished_hands() {
            let moves = last.hand(index).unwrap().moves();
            let opening =
                moves.iter().take_while(|choice| !matches!(choice, alkort_rules::Move::Play(_))).count();
            let mut position = *last.rewound(index, opening).unwrap().current().unwrap().position().unwrap();
            let hands = std::array::from_fn(|at| {
                game.seats().get(at).map_or(0, |&seat| cards(pack, position.held(seat)))
            });
            let stock: Vec<u8> =
                position.stock().iter().map(|&card| pack.place(card).unwrap() as u8).collect();
            let mut table =
                Table::new(pack, hands, &stock, 0, number(game, position.turn().unwrap()).unwrap());
            for card in moves[opening..].iter().map(|choice| choice.card().unwrap()) {
                assert!(!table.is_over());
                assert_eq!(Some(game.seats()[table.turn]), position.turn());
                assert_eq!(table.legal(), cards(pack, position.legal()));
                position.play(card).unwrap();
                table.play(pack.place(card).unwrap());
            }
            assert!(table.is_over());
            let points: Vec<f32> =
                position.points().unwrap().iter().map(|(_, points)| points as f32).collect();
            match game.is_treikort() {
                true => assert_eq!(table.outcome()[..], points),
                false => assert_eq!(table.outcome()[0], points[0] - points[1]),
            }
        }
    }
}

#[test]
fn a_wasted_card_tells_the_others_what_the_thrifty_one_would() {
    let record = "game = 'treikort'
        [[hand]]
        dealer = 'E'
        N = 'QC 2S AC AD JC 6C 6D 8C 7C'
        E = 'KD 2H 4C AH JD JH 6H 8D 7D'
        S = '8S 9H 9D AS JS 6S 8H 7H 7S'
        moves = 'QC'";
    let table = imagined(&on_turn(&record.parse::<Record>().unwrap().played), 1)[0];
    let [ace, eight] = ["AH", "8D"].map(|card| table.pack.place(card.parse().unwrap()).unwrap());
    let wasted = Moment::Play(table).after(Action::Waste(ace));
    assert_eq!(wasted.discarded, Moment::Play(table).after(Action::Play(eight)).discarded);
    assert_eq!(wasted.hands[table.turn], table.hands[table.turn] & !bit(ace));
}

#[test]
fn what_is_known_never_rules_out_the_true_cards() {
    for (rules, seed) in every_rules().into_iter().flat_map(|rules| (0..3).map(move |seed| (rules, seed))) {
        for played in states(rules, seed).iter().filter(|played| played.turn().is_some()) {
            let known = Knowledge::of(&on_turn(played)).unwrap();
            for (index, &seat) in rules.game().seats().iter().enumerate() {
                let piles =
                    known.owners.iter().zip(known.allowed).filter(|(owner, _)| **owner == Some(index));
                let possible = piles.fold(0, |all, (_, allowed)| all | allowed);
                let held = cards(known.pack, played.current().unwrap().held(seat));
                assert_eq!(held & !possible, 0, "{played:?}");
                assert!(index == known.seat || held & !known.rivals() == 0);
            }
            assert!(Sampler::new(&on_turn(played), &known, &mut Random::seed_from_u64(seed)).is_some());
        }
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    /// The rules crate, given an imagined deal and the same moves, must show the seat the same view.
    #[test]
    fn an_imagined_alkort_deal_gives_the_same_view(played in any_state(), seed: u64) {
        use super::knowledge::{KEPT, STOCK, THROWN};
        use alkort_rules::{BySeat, Deal, Move};
        if played.turn().is_none() || played.rules().game().is_treikort() {
            return Ok(());
        }
        let (view, mut random) = (on_turn(&played), Random::seed_from_u64(seed));
        let (game, known) = (view.game(), Knowledge::of(&view).unwrap());
        let mut sampler = Sampler::new(&view, &known, &mut random).unwrap();
        sampler.advance(&mut random);
        let piles = sampler.piles;
        let listed = |cards: Cards| ascending(cards).map(|card| known.pack.card(card)).collect::<Vec<_>>();
        let mut stock: Vec<_> = known.owners[KEPT].map(|seat| listed(piles[seat])).unwrap_or_default();
        stock.extend((STOCK..KEPT).chain([REST]).flat_map(|pile| listed(piles[pile])));
        let hands = BySeat::from_fn(|seat| match number(game, seat) {
            None => Vec::new(),
            seat if seat == known.owners[KEPT] => listed(piles[KEPT] | piles[THROWN]),
            Some(seat) => listed(piles[seat]),
        });
        let mut other = Match::new(view.rules);
        other.start_hand(Deal::new(game, view.dealer, &hands, Some(&stock)).unwrap()).unwrap();
        for &choice in played.current().unwrap().moves() {
            other.play(if let Move::Keep(_) = choice { Move::Keep(listed(piles[KEPT])[0]) } else { choice }).unwrap();
        }
        let other = on_turn(&other);
        prop_assert_eq!((other.seat, other.hand, other.events), (view.seat, view.hand, view.events));
    }

    #[test]
    fn the_policy_sees_no_hidden_card_and_simd_changes_nothing(played in any_state()) {
        if played.turn().is_none() || on_turn(&played).phase() != Phase::Play {
            return Ok(());
        }
        let view = on_turn(&played);
        let (model, tables) = (Model::of(view.game()), imagined(&view, 2));
        let seen = |table: &Table| policy::inputs(table).iter().collect::<Vec<_>>();
        // Which card an exchanger kept is the one thing that a table settles for everyone.
        if !view.events.iter().any(|event| matches!(event, Event::Exchange { .. })) {
            prop_assert_eq!(seen(&tables[0]), seen(&tables[1]));
        }
        let table = &tables[0];
        for (network, inputs) in [(&model.policy, policy::inputs(table)), (&model.critic, critic::inputs(table))] {
            let (activations, question) = (network.activate(&inputs), critic::question(table, 0));
            prop_assert_eq!(&activations, &super::network::portable::activate(network, &inputs));
            let portable = super::network::portable::answer(network, &activations, question) as f32 / super::network::ONE.powi(2);
            prop_assert_eq!(network.answer(&activations, question), portable);
        }
    }
}

const TREIKORT: &str = r#"
    game = "treikort"
    [[hand]]
    dealer = "E"
    N = "QC 2S AC AD JC 6C 6D 8C 7C"
    E = "KD 2H 4C AH JD JH 6H 8D 7D"
    S = "8S 9H 9D AS JS 6S 8H 7H 7S"
"#;

fn treikort_after(moves: &str) -> View {
    on_turn(&format!("{TREIKORT}\nmoves = '{moves}'").parse::<Record>().unwrap().played)
}

/// How often each seat holds `card` in imagined deals.
fn shares(view: &View, card: &str) -> [f64; 3] {
    let card = bit(Pack::of(view.rules).place(card.parse().unwrap()).unwrap());
    let tables = imagined(view, 4000);
    [0, 1, 2].map(|seat| tables.iter().filter(|table| table.hands[seat] & card != 0).count() as f64 / 4000.0)
}

#[test]
fn with_nothing_to_go_on_a_card_is_as_likely_in_either_hand() {
    for card in ["KD", "8H", "7S"] {
        let [north, east, _] = shares(&treikort_after(""), card);
        assert!(north == 0.0 && (east - 0.5).abs() < 0.05, "{card}: {east}");
    }
}

#[test]
fn a_high_discard_suggests_no_lower_card() {
    // Under North's Q♣, East threw a six and South an eight.
    let [_, east, south] = shares(&treikort_after("QC 6H 8H"), "8D");
    assert!(south > 0.75 && east > 0.0, "{east} {south}");
}

#[test]
fn the_chain_visits_deals_as_often_as_their_likelihood_says() {
    let view = treikort_after("QC 8D 8H, 7C 6H 6S, 2S JD JS, 8C JH AS, 7H 6C 7D, 7S 6D AH");
    let (known, mut random) = (Knowledge::of(&view).unwrap(), Random::seed_from_u64(0));
    let start = Sampler::new(&view, &known, &mut random).unwrap().piles;
    let mut history = History::of(&view, &known, &start).unwrap();
    let hidden: Vec<usize> = ascending((start[0] | start[1]) & !known.played).collect();
    let watched = bit(hidden[0]);
    let (mut with_north, mut total) = (0.0, 0.0);
    for split in (0..1 << hidden.len()).filter(|&split| count(split) * 2 == hidden.len()) {
        let north = ascending(split).fold(0, |hand, index| hand | bit(hidden[index]));
        let mut piles = start;
        piles[0] = start[0] & known.played | north;
        piles[1] = (start[0] | start[1]) & !piles[0];
        let weight: f64 = (0..2).map(|seat| history.likelihood(&known, &piles, seat, 0.0)).product();
        total += weight;
        with_north += if north & watched != 0 { weight } else { 0.0 };
    }
    let sampled = shares(&view, &known.pack.card(hidden[0]).to_string())[0];
    assert!((sampled - with_north / total).abs() < 0.05, "{sampled} against {}", with_north / total);
}

#[test]
fn a_little_training_beats_none() {
    let [trained, untrained] =
        [15_000, 0].map(|hands| Model::from_bytes(&training::train(Game::AlkortTwo, hands, |_| {})).unwrap());
    let (mut random, mut total) = (Random::seed_from_u64(0), 0.0);
    for hand in 0..2000 {
        let (mut table, seat) = (training::dealer::deal(Game::AlkortTwo, &mut random), hand % 2);
        while !table.is_over() {
            let model = if table.turn == seat { &trained } else { &untrained };
            table.play(policy::choices(&model.policy, &table, 1.0).pick(random.random()));
        }
        total += table.utility(table.outcome(), seat);
    }
    assert!(total / 2000.0 > 0.3, "{total}");
}
