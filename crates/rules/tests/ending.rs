//! How a match of Treikort ends. `cases/ending` has the results of whole records.

use alkort_rules::{Ending, Game, Match, Record, Rules, Seat, Shuffler, View};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use serde_json::json;

const GAMES: [Game; 2] = [Game::Treikort, Game::TreikortTraditional];

fn play_out(played: &mut Match, seed: u64) {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    while Shuffler::from_seed(seed).deal_next(played).is_ok() {
        while played.turn().is_some() {
            let legal = played.legal_moves();
            played.play(legal[random.next_u32() as usize % legal.len()]).unwrap();
        }
    }
}

fn finished(game: Game, seed: u64) -> Match {
    let mut played = Match::new(Rules::new(game));
    play_out(&mut played, seed);
    played
}

#[test]
fn a_new_match_ends_by_rounds_and_a_stored_one_that_does_not_say_by_a_title() {
    for game in GAMES {
        assert_eq!(Rules::new(game).ending(), Some(Ending::Rounds));
        let record: Record = format!("game = '{game}'").parse().unwrap();
        assert_eq!(record.played.rules().ending(), Some(Ending::Title));
        let mut view = json!(finished(game, 1).view(None));
        view["rules"] = json!({"rounds": 3});
        assert_eq!(serde_json::from_value::<View>(view).unwrap().rules.ending(), Some(Ending::Title));
        let written = Record::new(Match::new(Rules::new(game))).to_string();
        assert_eq!(written.parse::<Record>().unwrap().played.rules(), Rules::new(game));
    }
}

#[test]
fn every_pope_has_his_tribute() {
    let mut late_popes = 0;
    for (game, seed) in GAMES.into_iter().flat_map(|game| (0..60).map(move |seed| (game, seed))) {
        let played = finished(game, seed);
        let last = played.finished_hands() - 1;
        assert!(played.pope().is_none() || played.pope() == played.pope_before(last));
        if last > 8 {
            late_popes += 1;
            assert!(played.pope_after(8).is_some() && played.pope_after(8) != played.pope_before(8));
        }
    }
    assert!(late_popes > 0);
}

#[test]
fn only_a_match_that_ended_with_no_title_plays_on_and_nothing_else_changes() {
    let mut longer_matches = 0;
    for seed in 0..30 {
        let before = finished(Game::Treikort, seed);
        let has_title = before.titles().unwrap().iter().any(|(_, count)| count > 0);
        let mut after = before.clone();
        assert_eq!((before.can_play_on(), after.play_on()), (!has_title, !has_title));
        if has_title {
            assert_eq!(after, before);
            continue;
        }
        longer_matches += 1;
        assert_eq!(after.rules(), before.rules().with("rounds", "4").unwrap());
        assert_eq!((after.winners(), after.totals(), after.can_play_on()), (None, before.totals(), false));
        play_out(&mut after, seed);
        assert!(after.finished_hands() >= 12);
        assert_eq!(Record::new(after.clone()).to_string().parse::<Record>().unwrap().played, after);
    }
    assert!(longer_matches > 0);
    assert!(!finished(Game::Alkort, 1).can_play_on());
}

#[test]
fn a_first_pope_is_asked_for_his_tribute_and_has_no_title() {
    for game in GAMES {
        let mut played = Match::new(Rules::new(game).with("first-pope", "e").unwrap());
        Shuffler::from_seed(1).deal_next(&mut played).unwrap();
        let view = played.view(Some(Seat::East)).unwrap();
        assert_eq!((view.pope, view.phase()), (Some(Seat::East), alkort_rules::Phase::Tribute));
        assert_eq!(json!(view.titles), json!({"N": 0, "E": 0, "S": 0}));
    }
}
