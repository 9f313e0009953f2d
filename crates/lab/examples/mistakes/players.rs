//! The players whose mistakes are studied.

use alkort_bots::{Bot, Level, Situation};
use alkort_rules::{CardSet, Move, Phase, View};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Player {
    Beginner,
    Regular,
    /// Leads his highest card, and takes every trick that he can with his highest.
    Eager,
    /// Leads a seven or else his lowest card, and takes an opponent's trick as cheaply as he can.
    Thrifty,
}

impl Player {
    pub const ALL: [Player; 4] = [Player::Beginner, Player::Regular, Player::Eager, Player::Thrifty];

    pub fn choose(self, view: &View, seed: u64) -> Move {
        let level = if self == Player::Beginner { Level::Beginner } else { Level::Regular };
        if matches!(self, Player::Beginner | Player::Regular) || view.phase() != Phase::Play {
            return Bot::new(level, seed).choose(view).expect("the player is on turn");
        }
        let situation = Situation::new(view, view.seat.expect("a player's view"));
        let legal: CardSet = view.legal.iter().filter_map(|choice| choice.card()).collect();
        let highest = |cards| situation.ranking.highest(cards);
        let lowest = |cards| situation.ranking.sorted(cards - CardSet::SEVENS).pop();
        let wanted = match situation.winning {
            None if self == Player::Eager => (legal & CardSet::SEVENS).first().or(highest(legal)),
            None => (legal & CardSet::SEVENS).first(),
            Some(_) if situation.partners_card().is_some() => None,
            Some(_) if self == Player::Eager => highest(legal & situation.takers),
            Some(_) => lowest(legal & situation.takers),
        };
        Move::Play(wanted.or(lowest(legal)).or(legal.first()).expect("a legal card"))
    }
}
