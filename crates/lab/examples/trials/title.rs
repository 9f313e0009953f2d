//! What `expert` gains by playing for the title already in the first of the three hands that make a Pope.

use std::collections::BTreeMap;
use std::ops::Range;

use alkort_bots::expert::assumptions::Assumptions;
use alkort_bots::expert::cards::PackCard;
use alkort_bots::expert::compare_assuming;
use alkort_bots::expert::model::{Model, Random};
use alkort_bots::expert::network::Network;
use alkort_bots::expert::position::{CompactPosition, Outcome};
use alkort_bots::{BotError, Effort};
use alkort_lab::best_response::duel::{play_hand, remembering};
use alkort_rules::{Game, Hand, Seat, TRICKS_FOR_POPE, View};
use rand::SeedableRng;

use crate::stakes::{Gains, self_play};

pub fn gains(game: Game, effort: Effort, seeds: Range<u64>) -> Result<Gains, BotError> {
    let model = &crate::networks::experts(game);
    let chances = TitleChances::new(&self_play(game, model, &mut Random::seed_from_u64(0)));
    let for_title = |view: &View| compare_assuming(model, view, 0, effort).map(|found| found.best());
    let mut gains = Gains::default();
    for seed in seeds {
        let for_tricks =
            remembering(|view| Ok(compare_assuming(&ForTricks { model }, view, 0, effort)?.best()));
        let play = |seat| play_hand(game, seed, seat, &for_title, &for_tricks);
        gains.add_deal(game, play, |hand, player| chances.edge(hand, player))?;
    }
    Ok(gains)
}

struct ForTricks<'a> {
    model: &'a Model,
}

impl Assumptions for ForTricks<'_> {
    fn own_policy(&self) -> &Network {
        self.model.own_policy()
    }

    fn chance_of_playing(&self, position: &CompactPosition, card: PackCard) -> f32 {
        self.model.chance_of_playing(position, card)
    }

    fn plays_for_title(&self) -> bool {
        false
    }

    fn outcome(&self, position: CompactPosition, tricks: usize, luck: Random) -> Outcome {
        self.model.outcome(position, tricks, luck)
    }
}

type Tricks = [u32; 3];

/// Each player's chance of the title, by the tricks of the first hand toward it.
struct TitleChances(BTreeMap<Tricks, [f32; 3]>);

impl TitleChances {
    fn new(outcomes: &[Outcome]) -> TitleChances {
        let mut shares: BTreeMap<Tricks, f32> = BTreeMap::new();
        for tricks in (0..=9).flat_map(|one| (0..=9 - one).map(move |two| [one, two, 9 - one - two])) {
            shares.insert(tricks, 0.0);
        }
        for outcome in outcomes {
            let [one, two, three] = outcome.map(|tricks| tricks as u32);
            for tricks in [[one, two, three], [two, three, one], [three, one, two]] {
                *shares.entry(tricks).or_default() += 1.0 / (3 * outcomes.len()) as f32;
            }
        }
        let chances = |first: &Tricks| {
            let mut chances = [0.0; 3];
            for (second, second_share) in &shares {
                for (third, third_share) in &shares {
                    let totals = [0, 1, 2].map(|player| first[player] + second[player] + third[player]);
                    let most = totals.into_iter().fold(TRICKS_FOR_POPE, u32::max);
                    let claimants: Vec<usize> = (0..3).filter(|&player| totals[player] == most).collect();
                    for &player in &claimants {
                        chances[player] += second_share * third_share / claimants.len() as f32;
                    }
                }
            }
            chances
        };
        TitleChances(shares.keys().map(|first| (*first, chances(first))).collect())
    }

    /// His own chance, less the mean of all three players'.
    fn edge(&self, hand: &Hand, player: usize) -> f32 {
        let points = hand.points().expect("the hand is over");
        let chances = self.0[&[Seat::North, Seat::East, Seat::South].map(|seat| points[seat])];
        chances[player] - chances.iter().sum::<f32>() / 3.0
    }
}
