mod common;

use alkort_bots::{Bot, BotError, Effort, Level};
use alkort_rules::{CardSet, Game, Move, Phase, Rules, Seat};
use common::matches::{any_state, seeded};
use common::redeal::redeal;
use common::{ALKORT, TREIKORT, after, self_play, view_on_turn};
use proptest::prelude::*;

fn regular(deal: &str, moves: &str) -> String {
    Bot::new(Level::Regular, 0).choose(&view_on_turn(&after(deal, moves))).unwrap().to_string()
}

#[test]
fn regular_cashes_its_sevens() {
    assert_eq!(regular(ALKORT, "KD 2D 3D 2S"), "7C");
    assert_eq!(regular(TREIKORT, "QC 8D 8H"), "7C");
}

#[test]
fn regular_wins_cheaply() {
    assert_eq!(regular(ALKORT, "2C JD 3D"), "2S", "partner is winning");
    assert_eq!(regular(ALKORT, "2C 2D JH"), "QH");
    assert_eq!(regular(TREIKORT, "8C 6H"), "JS");
}

#[test]
fn regular_discards_low_and_keeps_a_seven_it_can_still_lead() {
    assert_eq!(regular(TREIKORT, "QC"), "8D");
}

#[test]
fn regular_knows_the_limit_that_a_shown_card_puts_on_a_hand() {
    // West showed 8♠, which only South's 2♥ is above; had he shown an ace, South's own ace would do.
    let west_shows_an_ace = ALKORT.replace("\"8S AS", "\"QS AS").replace("\"QS JS", "\"8S JS");
    assert_eq!(regular(&west_shows_an_ace, "2C KH"), "AH");
    assert_eq!(regular(ALKORT, "2C KH"), "2H");
}

#[test]
fn regular_never_spends_a_good_card_on_partners_sure_trick_and_beginner_does() {
    let count = |level| {
        let (mut chances, mut wasted) = (0, 0);
        for (game, seed) in
            [Game::Alkort, Game::AlkortTraditional].into_iter().flat_map(|g| (0..40).map(move |s| (g, s)))
        {
            for (played, choice) in self_play(Rules::new(game), seed, Bot::new(level, seed)) {
                let Some(position) = played.current().unwrap().position() else { continue };
                let (trick, ranking) = (position.trick(), position.rules().ranking());
                let last_after_partner = trick.cards().len() == 3
                    && game.same_side(trick.winning().unwrap().0, position.turn().unwrap());
                if last_after_partner {
                    let card = choice.card().unwrap();
                    let cheaper = |other| ranking.beats(card, other) && trick.beaten_by().contains(card);
                    chances += 1;
                    wasted += usize::from(
                        (position.legal() - CardSet::SEVENS - trick.beaten_by()).iter().any(cheaper)
                            && !card.is_seven(),
                    );
                }
            }
        }
        assert!(chances > 300, "{chances}");
        wasted
    };
    assert_eq!(count(Level::Regular), 0);
    assert!(count(Level::Beginner) > 10);
}

#[test]
fn beginner_and_regular_take_the_tribute_and_the_stock_and_give_away_the_weakest() {
    for level in [Level::Beginner, Level::Regular] {
        let mut met = [0; 3];
        for (rules, seed) in [(Game::AlkortTraditional, 80), (Game::TreikortTraditional, 10)]
            .into_iter()
            .flat_map(|(game, seeds)| (0..seeds).map(move |seed| (Rules::new(game), seed)))
        {
            for (played, choice) in self_play(rules, seed, Bot::new(level, seed)) {
                let view = view_on_turn(&played);
                let others: Vec<_> = view.hand.iter().filter(|card| !card.is_seven()).collect();
                match (view.phase(), choice) {
                    (Phase::Play, _) => {}
                    (Phase::Stock, Move::Keep(card)) if card.is_seven() || others.len() == 9 => met[0] += 1,
                    (Phase::Tribute, Move::Take(_)) => met[1] += 1,
                    (Phase::Give { .. }, Move::Give(card)) if Some(&&card) == others.last() => met[2] += 1,
                    _ => panic!("{level} chose {choice} in {view:?}"),
                }
            }
        }
        assert!(met.iter().all(|&count| count > 0), "{met:?}");
    }
}

#[test]
fn a_level_between_two_others_makes_the_move_of_one_or_the_other() {
    let bot = |level| Bot::new(level, 3).with_effort(Effort::Percent(2));
    for [below, between, above] in [0, 2].map(|first| [0, 1, 2].map(|step| Level::LADDER[first + step])) {
        let mut followed = [0; 2];
        for (played, choice) in self_play(Rules::new(Game::Alkort), 3, bot(between)) {
            let moves = [below, above].map(|level| bot(level).choose(&view_on_turn(&played)).unwrap());
            let which = moves.iter().position(|&each| each == choice).expect("it is one of theirs");
            followed[which] += usize::from(moves[0] != moves[1]);
        }
        assert!(followed.iter().all(|&count| count > 5), "{between}: {followed:?}");
    }
}

#[test]
fn a_view_with_no_choice_in_it_is_an_error() {
    let played = after(TREIKORT, "");
    let mut foreign = view_on_turn(&played);
    foreign.legal = vec!["KD".parse().unwrap()];
    for bot in Level::ALL.map(|level| Bot::new(level, 0)) {
        assert_eq!(bot.choose(&played.view(None).unwrap()), Err(BotError::NotOnTurn));
        assert_eq!(bot.choose(&played.view(Some(Seat::East)).unwrap()), Err(BotError::NotOnTurn));
        assert_eq!(bot.choose(&foreign), Err(BotError::ImpossibleView));
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn neither_unseen_cards_nor_the_order_of_a_hand_change_a_move(played in any_state(), seed: u64) {
        prop_assume!(played.turn().is_some());
        let view = view_on_turn(&played);
        let mut other = view_on_turn(&redeal(&played, played.turn(), seed));
        other.hand.reverse();
        other.legal.reverse();
        for bot in Level::ALL.map(|level| Bot::new(level, seed).with_effort(Effort::Percent(2))) {
            let choice = bot.choose(&view).unwrap();
            prop_assert!(view.legal.contains(&choice));
            prop_assert_eq!(bot.choose(&other), Ok(choice));
        }
    }

    #[test]
    fn a_mangled_view_gets_a_legal_move_or_an_error(
        played in any_state(),
        donor in any_state(),
        places: [prop::sample::Index; 2],
        fault in 0..5,
    ) {
        prop_assume!(played.turn().is_some());
        let (mut view, donor) = (view_on_turn(&played), view_on_turn(&donor));
        let [from, to] = places.map(|place| place.index(view.events.len() + 1));
        match fault {
            0 => drop(view.events.drain(from.min(to)..from.max(to))),
            1 => drop(view.events.splice(from..from, donor.events)),
            2 => view.rules = donor.rules,
            3 => view.hand.extend(donor.hand),
            _ => (view.dealer, view.pope, view.past) = (donor.dealer, donor.pope, donor.past),
        }
        for bot in Level::ALL.map(|level| Bot::new(level, 0).with_effort(Effort::Percent(2))) {
            prop_assert!(bot.choose(&view).map_or(true, |choice| view.legal.contains(&choice)));
        }
    }
}
