//! Checks the expert's own machinery against the rules crate. Its play is tested in `tests/expert.rs`.

#[allow(dead_code)]
#[path = "../../../rules/tests/support/mod.rs"]
mod matches;

use alkort_rules::{
    BySeat, Event, Game, Match, Move, Opening, Phase, Position, Record, Rules, Seat, Shuffler, Tally, View,
};
use matches::{any_state, every_rules, seeded, states};
use proptest::prelude::*;
use rand::SeedableRng;

use super::cards::{PackCard, PackSet};
use super::contradiction::Contradiction;
use super::goal::Goal;
use super::history::History;
use super::imagined_deal::{Action, ImaginedDeal};
use super::knowledge::{Knowledge, REST};
use super::model::{Model, Random};
use super::network::{ONE, portable};
use super::networks::model_for;
use super::pack::Pack;
use super::position::{CompactPosition, side_sign};
use super::sampler::Sampler;
use super::{critic, policy};
use crate::inference::Inference;

fn on_turn(played: &Match) -> View {
    played.view(played.turn()).unwrap()
}

fn sampler<'a>(
    view: &View,
    known: &'a Knowledge,
    random: &mut Random,
) -> Result<Sampler<'a, Model>, Contradiction> {
    Sampler::new(view, known, model_for(view.game()).unwrap(), random)
}

/// Positions of deals imagined for a view of card play.
fn imagined(view: &View, deals: usize) -> Vec<CompactPosition> {
    let (known, mut random) = (Knowledge::of(view).unwrap(), Random::seed_from_u64(1));
    let mut sampler = sampler(view, &known, &mut random).unwrap();
    let next = |_| {
        sampler.advance(&mut random);
        sampler.history.as_ref().unwrap().position(&sampler.piles)
    };
    (0..deals).map(next).collect()
}

fn assert_same(compact: &CompactPosition, position: &Position) {
    let pack = compact.pack;
    assert!(!compact.is_over());
    assert_eq!(Some(pack.seat(compact.turn)), position.turn());
    assert_eq!(compact.legal(), pack.pack_set(position.legal()));
    assert_eq!(compact.takers, pack.pack_set(position.trick().beaten_by()));
    for (player, &seat) in pack.game.seats().iter().enumerate() {
        assert_eq!(compact.hands[player], pack.pack_set(position.held(seat)));
        assert_eq!(u32::from(compact.won[player]), position.tricks_won(seat));
    }
}

#[test]
fn the_compact_position_plays_by_the_rules() {
    for (rules, seed) in every_rules().into_iter().flat_map(|rules| (0..4).map(move |seed| (rules, seed))) {
        let pack = Pack::of(rules);
        let last = states(rules, seed).pop().unwrap();
        for index in 0..last.finished_hands() {
            let moves = last.hand(index).unwrap().moves();
            let opening = moves.iter().take_while(|choice| !matches!(choice, Move::Play(_))).count();
            let mut position = *last.rewound(index, opening).unwrap().current().unwrap().position().unwrap();
            let mut compact = CompactPosition::from_first_lead(pack, &position);
            for card in moves[opening..].iter().map(|choice| choice.card().unwrap()) {
                assert_same(&compact, &position);
                position.play(card).unwrap();
                compact.play(pack.pack_card(card).unwrap());
            }
            assert!(compact.is_over());
            let points: Vec<f32> =
                position.points().unwrap().iter().map(|(_, points)| points as f32).collect();
            match rules.game().tricks_score() {
                true => assert_eq!(compact.outcome()[..], points),
                false => assert_eq!(compact.outcome()[0], points[0] - points[1]),
            }
        }
    }
}

/// With the true cards for an imagined deal, every move must lead where it does in the real match.
#[test]
fn the_stock_and_the_tribute_are_settled_as_in_a_match() {
    let mut met = [0; 3];
    let games = every_rules().into_iter().flat_map(|rules| (0..120).map(move |seed| states(rules, seed)));
    for played in games.flatten().filter(|played| played.current().unwrap().position().is_none()) {
        let (view, hand, pack) = (on_turn(&played), played.current().unwrap(), Pack::of(played.rules()));
        let held = BySeat::from_fn(|seat| hand.held(seat));
        let opening = Opening::seen_in(&view, held, hand.deal().stock().unwrap_or_default()).unwrap();
        assert_eq!(opening.legal_moves(), view.legal);
        for &choice in &view.legal {
            let mut real = played.clone();
            real.play(choice).unwrap();
            while real.current().unwrap().position().is_none() {
                let cards = pack.pack_set(real.current().unwrap().held(real.turn().unwrap()));
                let usual = match real.current().unwrap().phase() {
                    Phase::Stock => Move::Keep(pack.card(pack.best_to_keep(cards))),
                    _ => Move::Give(pack.card(pack.best_to_give(cards))),
                };
                real.play(usual).unwrap();
            }
            let position = real.current().unwrap().position().unwrap();
            let compact = ImaginedDeal::BeforePlay(pack, opening).after(Action::BeforePlay(choice)).unwrap();
            assert_same(&compact, position);
            let thrown = Seat::ALL.map(|seat| hand.held(seat) - position.held(seat)).into_iter().flatten();
            let thrown = thrown.filter(|_| view.phase() == Phase::Stock).collect();
            assert_eq!(compact.gone, pack.pack_set(thrown));
        }
        met[match view.phase() {
            Phase::Stock => 0,
            Phase::Tribute => 1,
            _ => 2,
        }] += 1;
    }
    assert!(met.iter().all(|&count| count >= 10), "{met:?}");
}

#[test]
fn a_false_view_is_refused_for_its_own_fault() {
    let card = |text: &str| text.parse().unwrap();
    type Fault<'a> = &'a dyn Fn(&mut View);
    let faults: [(Fault, _); 6] = [
        (
            &|view| view.events[0] = Event::Play { seat: Seat::North, card: card("5C") },
            Contradiction::CardNotInPack,
        ),
        (&|view| view.dealer = Seat::West, Contradiction::SeatNotInGame),
        (&|view| view.events.insert(0, Event::Weak { seat: Seat::North }), Contradiction::MisplacedEvent),
        (&|view| view.events = view.events.repeat(100), Contradiction::TooManyEvents),
        (&|view| view.hand.push(card("AC")), Contradiction::NoDealFits),
        (
            &|view| view.events[0] = Event::Play { seat: Seat::South, card: card("QC") },
            Contradiction::IllegalPlay,
        ),
    ];
    for (fault, cause) in faults {
        let mut view = treikort_after("QC");
        fault(&mut view);
        let found = Knowledge::of(&view)
            .and_then(|known| sampler(&view, &known, &mut Random::seed_from_u64(0)).map(drop));
        assert_eq!(found, Err(cause));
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
    let position = imagined(&on_turn(&record.parse::<Record>().unwrap().played), 1)[0];
    let [ace, eight] = ["AH", "8D"].map(|card| position.pack.pack_card(card.parse().unwrap()).unwrap());
    let after = |action| ImaginedDeal::InPlay(position).after(action).unwrap();
    let wasted = after(Action::Waste(ace));
    assert_eq!(wasted.discarded, after(Action::Play(eight)).discarded);
    assert_eq!(wasted.hands[position.turn], position.hand() - PackSet::of(ace));
}

/// Both the expert's deductions and those of the rules of thumb, in every phase.
#[test]
fn what_is_known_never_rules_out_the_true_cards() {
    for (rules, seed) in every_rules().into_iter().flat_map(|rules| (0..20).map(move |seed| (rules, seed))) {
        for played in states(rules, seed).iter().filter(|played| played.turn().is_some()) {
            let view = on_turn(played);
            let (known, inference) =
                (Knowledge::of(&view).unwrap(), Inference::new(&view, view.seat.unwrap()));
            for (player, &seat) in rules.game().seats().iter().enumerate() {
                let piles =
                    known.owners.iter().zip(known.allowed).filter(|(owner, _)| **owner == Some(player));
                let possible = piles.fold(PackSet::EMPTY, |all, (_, allowed)| all | allowed);
                let cards = played.current().unwrap().held(seat);
                let held = known.pack.pack_set(cards);
                assert!((held - possible).is_empty(), "{played:?}");
                assert!(player == known.me || (held - known.rivals()).is_empty());
                assert!((cards - inference.may_hold(seat)).is_empty(), "{played:?}");
                assert!((inference.holds(seat) - cards).is_empty(), "{played:?}");
            }
            assert!(sampler(&view, &known, &mut Random::seed_from_u64(seed)).is_ok());
        }
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    /// The rules crate, given an imagined deal and the same moves, must show the seat the same view.
    #[test]
    fn an_imagined_alkort_deal_gives_the_same_view(played in any_state(), seed: u64) {
        use super::knowledge::{KEPT, STOCK, THROWN};
        use alkort_rules::Deal;
        if played.turn().is_none() || played.rules().game().has_pope() {
            return Ok(());
        }
        let (view, mut random) = (on_turn(&played), Random::seed_from_u64(seed));
        let (game, known) = (view.game(), Knowledge::of(&view).unwrap());
        let mut sampler = sampler(&view, &known, &mut random).unwrap();
        sampler.advance(&mut random);
        let piles = sampler.piles;
        let listed = |cards: PackSet| cards.ascending().map(|card| known.pack.card(card)).collect::<Vec<_>>();
        let mut stock: Vec<_> = known.owners[KEPT].map(|seat| listed(piles[seat])).unwrap_or_default();
        stock.extend((STOCK..KEPT).chain([REST]).flat_map(|pile| listed(piles[pile])));
        let hands = BySeat::from_fn(|seat| match known.pack.player(seat) {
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
        let (model, positions) = (model_for(view.game()).unwrap(), imagined(&view, 2));
        let seen = |position: &CompactPosition| policy::inputs(position).iter().collect::<Vec<_>>();
        // Which card an exchanger kept is the one thing that a position settles for everyone.
        if !view.events.iter().any(|event| matches!(event, Event::Exchange { .. })) {
            prop_assert_eq!(seen(&positions[0]), seen(&positions[1]));
        }
        let position = &positions[0];
        for (network, inputs) in [(&model.policy, policy::inputs(position)), (&model.critic, critic::inputs(position))] {
            let (activations, question) = (network.activate(&inputs), critic::question(position, 0));
            prop_assert_eq!(&activations, &portable::activate(network, &inputs));
            let portable = portable::answer(network, &activations, question) as f32 / ONE.powi(2);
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

#[test]
fn in_a_first_hand_the_title_makes_a_rivals_big_hand_worse_and_its_own_better() {
    let view = treikort_after("");
    let (known, position) = (Knowledge::of(&view).unwrap(), imagined(&view, 1)[0]);
    let worth = |plays_for_title, mut tricks: [f32; 3]| {
        tricks.rotate_right(known.me);
        Goal::of(&view, known.pack, known.me, plays_for_title).utility(&position, tricks)
    };
    assert_eq!(worth(false, [3.0, 6.0, 0.0]), worth(false, [3.0, 3.0, 3.0]));
    assert!(worth(true, [3.0, 6.0, 0.0]) < worth(true, [3.0, 3.0, 3.0]) - 0.5);
    assert!(worth(true, [7.0, 1.0, 1.0]) > worth(false, [7.0, 1.0, 1.0]) + 1.0);
}

#[test]
fn with_no_pope_in_sight_the_last_hand_is_played_against_the_leader_unless_the_match_goes_on_to_a_title() {
    let mut view = treikort_after("");
    let (known, position) = (Knowledge::of(&view).unwrap(), imagined(&view, 1)[0]);
    let (game, pack, me) = (view.game(), known.pack, known.me);
    let tally =
        |tricks: [u32; 3]| Tally::from_fn(game, |seat| tricks[(pack.player(seat).unwrap() + 3 - me) % 3]);
    // The searcher has 25 tricks, the next player 26 and the third 21.
    view.past = [[4, 5, 0], [3, 3, 3], [3, 3, 3], [3, 3, 3], [3, 3, 3], [3, 3, 3], [3, 3, 3], [3, 3, 3]]
        .map(tally)
        .into();
    let mut gain_from_starving_the_leader = |ending| {
        view.rules = view.rules.with("ending", ending).unwrap();
        let [starved, fed] = [[3.0, 1.0, 5.0], [3.0, 5.0, 1.0]].map(|mut tricks: [f32; 3]| {
            tricks.rotate_right(me);
            Goal::of(&view, pack, me, true).utility(&position, tricks)
        });
        starved - fed
    };
    assert!(gain_from_starving_the_leader("rounds") > 4.0);
    assert_eq!(gain_from_starving_the_leader("title"), 0.0);
}

#[test]
fn near_the_end_of_a_match_a_run_counts_by_the_score() {
    let mut played = Match::new(Rules::new(Game::AlkortTraditional));
    Shuffler::from_seed(1).deal_next(&mut played).unwrap();
    let mut view = on_turn(&played);
    let (known, position) = (Knowledge::of(&view).unwrap(), imagined(&view, 1)[0]);
    let (pack, me) = (known.pack, known.me);
    let mut stroka_at = |own_points, their_points| {
        let (game, seat) = (view.game(), pack.seat(me));
        let points = |other| if game.same_side(seat, other) { own_points } else { their_points };
        view.past = vec![Tally::from_fn(game, points)];
        Goal::of(&view, pack, me, true).utility(&position, [9.0 * side_sign(me), 0.0, 0.0])
    };
    assert_eq!([stroka_at(0, 0), stroka_at(9, 3)], [9.0, 1.0]);
    assert!(stroka_at(1, 9) > 9.0);
}

/// How often each seat holds `card` in imagined deals.
fn shares(view: &View, card: &str) -> [f64; 3] {
    let card = Pack::of(view.rules).pack_card(card.parse().unwrap()).unwrap();
    let positions = imagined(view, 4000);
    [0, 1, 2].map(|seat| {
        positions.iter().filter(|position| position.hands[seat].contains(card)).count() as f64 / 4000.0
    })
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
    let start = sampler(&view, &known, &mut random).unwrap().piles;
    let mut history = History::of(&view, &known, model_for(view.game()).unwrap(), &start).unwrap();
    let hidden: Vec<PackCard> = ((start[0] | start[1]) - known.played_cards).ascending().collect();
    let watched = hidden[0];
    let (mut with_north, mut total) = (0.0, 0.0);
    for split in (0..1_u32 << hidden.len()).filter(|split| split.count_ones() as usize * 2 == hidden.len()) {
        let north = (0..hidden.len())
            .filter(|index| split >> index & 1 == 1)
            .map(|index| hidden[index])
            .collect::<PackSet>();
        let mut piles = start;
        piles[0] = start[0] & known.played_cards | north;
        piles[1] = (start[0] | start[1]) - piles[0];
        let weight: f64 = (0..2).map(|seat| history.likelihood(&piles, seat, 0.0)).product();
        total += weight;
        with_north += if north.contains(watched) { weight } else { 0.0 };
    }
    let sampled = shares(&view, &known.pack.card(hidden[0]).to_string())[0];
    assert!((sampled - with_north / total).abs() < 0.05, "{sampled} against {}", with_north / total);
}
