//! The rating and the trend over simulated careers. Their hands are drawn from those that each level has
//! really played, as the `levels` example of `alkort-lab` judged them.

use std::sync::LazyLock;

use alkort_bots::Level;
use alkort_coach::progress::{JudgedHand, LevelMark, MeasuredLevel, Rating, Trend};
use alkort_rules::Game;
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

type Sample = (Game, Level, Vec<(u32, f64)>);

static SAMPLES: LazyLock<Vec<Sample>> = LazyLock::new(|| {
    include_str!("levels.jsonl").lines().map(|line| serde_json::from_str(line).unwrap()).collect()
});

fn hand(&(choices, loss): &(u32, f64)) -> JudgedHand {
    JudgedHand { choices, loss, worth: 0.0, result: 0.0, mistakes: Vec::new() }
}

fn career(game: Game, level: Level, hands: usize, random: &mut ChaCha8Rng) -> Vec<JudgedHand> {
    let (.., played) = SAMPLES.iter().find(|sample| (sample.0, sample.1) == (game, level)).unwrap();
    let drawn = std::iter::repeat_with(|| hand(played.choose(random).unwrap()));
    drawn.filter(|hand| hand.choices > 0).take(hands).collect()
}

/// In percent of `runs`.
fn share(runs: usize, mut happens: impl FnMut(&mut ChaCha8Rng) -> bool) -> f64 {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    100.0 * (0..runs).filter(|_| happens(&mut random)).count() as f64 / runs as f64
}

/// What he is told if he looks after every match of three hands.
fn trends(game: Game, hands: &[JudgedHand]) -> impl Iterator<Item = Trend> {
    (1..=hands.len()).step_by(3).map(move |count| Trend::of(game, &hands[..count]))
}

#[test]
fn the_marks_are_those_of_the_samples_and_rise_with_the_levels() {
    for (game, level, played) in SAMPLES.iter() {
        let hands: Vec<JudgedHand> = played.iter().map(hand).collect();
        let measured = MeasuredLevel::all_of(*game).into_iter().find(|each| each.level == *level).unwrap();
        assert!((JudgedHand::loss_per_choice(*game, &hands).unwrap().mean - measured.loss.mean).abs() < 1e-6);
        let alike = vec![hand(&(1, measured.loss.mean)); 2];
        let mark = LevelMark::all().find(|mark| mark.level == *level).unwrap();
        assert_eq!(Rating::of(*game, &alike).unwrap().value, mark.rating);
    }
    for measured in Game::ALL.map(MeasuredLevel::all_of) {
        assert!(measured.iter().map(|each| each.level).eq(Level::LADDER));
        assert!(measured.is_sorted_by(|weaker, stronger| weaker.loss.mean > stronger.loss.mean));
    }
}

#[test]
fn each_level_is_placed_nearest_its_own_mark_after_100_hands() {
    let mut missed = Vec::new();
    for &(game, level, _) in SAMPLES.iter() {
        let placed =
            share(1000, |random| Rating::of(game, &career(game, level, 100, random)).unwrap().level == level);
        println!("{game} {level}: {placed}%");
        missed.extend((placed < 80.0).then_some((game, level, placed)));
    }
    assert_eq!(missed, []);
}

#[test]
fn under_5_percent_of_those_who_never_change_are_ever_told_that_they_have() {
    for (game, level) in [(Game::Alkort, Level::Regular), (Game::Treikort, Level::Beginner)] {
        let told = share(400, |random| {
            let hands = career(game, level, 520, random);
            trends(game, &hands).any(|trend| matches!(trend, Trend::Better | Trend::Worse))
        });
        println!("{game} {level}: {told}%");
        assert!(told < 5.0);
    }
}

#[test]
fn one_who_goes_from_beginner_to_regular_at_hand_60_is_usually_told_by_hand_200() {
    for game in [Game::Alkort, Game::Treikort] {
        let told = share(400, |random| {
            let hands =
                [career(game, Level::Beginner, 60, random), career(game, Level::Regular, 140, random)];
            trends(game, &hands.concat()).any(|trend| trend == Trend::Better)
        });
        println!("{game}: {told}%");
        assert!(told > 70.0);
    }
}
