//! As little of a record as shows one hand, so that a link to it is short.

use alkort_rules::{Match, Record};

use crate::replay::{ChosenHand, HandOfRecord};

impl ChosenHand {
    /// In Alkort that is the hand alone. In Treikort it has as many before it as give the same tricks
    /// toward a Pope, and begins with whoever was Pope then.
    pub fn excerpt(&self) -> HandOfRecord {
        let whole = self.record.played.first_hands(self.index + 1);
        let mut endings = (1..=self.index).rev().filter_map(|first| hands_from(&whole, first));
        let played = endings.find(|ending| ends_alike(ending, &whole)).unwrap_or_else(|| whole.clone());
        let mut record = Record::new(played);
        record.players = self.record.players.clone();
        HandOfRecord { hand: record.played.hands().len(), record: record.to_string() }
    }
}

/// A match of the hands from `first` on, if they are legal without the earlier ones.
fn hands_from(whole: &Match, first: usize) -> Option<Match> {
    let mut played = Match::new(whole.rules().with_first_pope(whole.pope_before(first)));
    for hand in whole.hands().skip(first) {
        played.start_hand(hand.deal().clone()).ok()?;
        hand.moves().iter().try_for_each(|&choice| played.play(choice)).ok()?;
    }
    Some(played)
}

fn ends_alike(one: &Match, other: &Match) -> bool {
    let stakes = |played: &Match| {
        let view = played.rewound(played.hands().len() - 1, 0)?.view(None)?;
        Some((view.pope, view.toward_pope(), view.earlier_hands_toward_pope()))
    };
    let events = |played: &Match| played.current().map(|hand| hand.events().to_vec());
    events(one) == events(other) && stakes(one) == stakes(other) && one.pope() == other.pope()
}

#[cfg(test)]
mod tests {
    use alkort_rules::{Game, Rules, Shuffler};

    use super::*;

    #[test]
    fn an_excerpt_ends_with_the_hand_and_has_only_what_the_pope_needs() {
        for game in Game::ALL {
            let mut played = Match::new(Rules::new(game));
            while played.hands().len() < 6 && Shuffler::from_seed(1).deal_next(&mut played).is_ok() {
                while let Some(&choice) = played.legal_moves().first() {
                    played.play(choice).unwrap();
                }
            }
            for index in 0..played.hands().len() {
                let excerpt = ChosenHand { record: Record::new(played.clone()), index }.excerpt();
                let short = excerpt.record.parse::<Record>().unwrap().played;
                let (shown, real) = (short.hand(excerpt.hand - 1).unwrap(), played.hand(index).unwrap());
                assert_eq!((shown.deal(), shown.events()), (real.deal(), real.events()));
                assert_eq!(short.pope(), played.pope_after(index));
                // No match changes its Pope within its first three hands, as the traditional game can later.
                let pope_has_changed = game == Game::TreikortTraditional
                    && (index.saturating_sub(2)..index)
                        .any(|earlier| played.pope_before(earlier) != played.pope_before(index));
                assert_eq!(excerpt.hand > 3, pope_has_changed, "{game}, hand {index}");
                let toward_pope = |played: &Match| played.view(None).unwrap().toward_pope();
                assert_eq!(toward_pope(&short), toward_pope(&played.first_hands(index + 1)));
                assert!(game.has_pope() || excerpt.hand == 1);
            }
        }
    }
}
