//! The play so far, and how well an imagined deal explains each player's part in it.

use alkort_rules::{Event, HAND_SIZE, View};

use super::assumptions::Assumptions;
use super::cards::{PackCard, PackSet};
use super::contradiction::Contradiction;
use super::knowledge::{Knowledge, Piles, STOCK, THROWN};
use super::likelihood::ChanceCache;
use super::pack::{Player, partner};
use super::position::{CompactPosition, Stock};

/// One card played. The hands in `before` are replaced for each imagined deal.
struct Turn {
    before: CompactPosition,
    card: PackCard,
}

pub struct History<'a, A> {
    known: &'a Knowledge,
    assumed: &'a A,
    turns: [Vec<Turn>; 4],
    /// The position now, in the deal that the history was checked with.
    now: CompactPosition,
    cache: ChanceCache,
}

impl<'a, A: Assumptions> History<'a, A> {
    /// Replays a view of card play in one deal that fits what is known, checking it against the rules.
    pub fn of(
        view: &View,
        known: &'a Knowledge,
        assumed: &'a A,
        piles: &Piles,
    ) -> Result<Self, Contradiction> {
        let pack = known.pack;
        let mut now = first_lead(view, known, piles)?;
        let mut turns: [Vec<Turn>; 4] = Default::default();
        let mut events = view.events.iter().copied().skip_while(|event| !matches!(event, Event::Play { .. }));
        while let Some(event) = events.next() {
            let Event::Play { seat, card } = event else { return Err(Contradiction::MisplacedEvent) };
            let (card, before) = (known.card(card)?, now);
            if now.is_over() || seat != pack.seat(now.turn) || !now.legal().contains(card) {
                return Err(Contradiction::IllegalPlay);
            }
            turns[now.turn].push(Turn { before, card });
            now.play(card);
            if now.in_trick == 0 && events.next() != Some(Event::Trick { seat: pack.seat(now.turn) }) {
                return Err(Contradiction::IllegalPlay);
            }
            for steps in 0..before.undrawn - now.undrawn {
                let drawer = pack.seat(now.player_in(steps));
                if !matches!(events.next(), Some(Event::Draw { seat, .. }) if seat == drawer) {
                    return Err(Contradiction::IllegalPlay);
                }
            }
        }
        if now.is_over() || now.turn != known.me || now.hand() != known.my_hand {
            return Err(Contradiction::WrongChoice);
        }
        Ok(History { known, assumed, turns, now, cache: ChanceCache::new() })
    }

    /// How many times the policy has been run.
    pub fn work(&self) -> usize {
        self.cache.misses
    }

    /// The position now, if the cards lie as in `piles`.
    pub fn position(&self, piles: &Piles) -> CompactPosition {
        let (known, mut position) = (self.known, self.now);
        position.hands = std::array::from_fn(|player| hand_at(known, piles, player, &self.now));
        position.stock = stock(piles);
        position.gone |= piles[THROWN];
        // A card shown to all is the same in every imagined deal, but one shown to a partner is not.
        if known.pack.game.shows_to_partner() {
            position.shown = known.first_hands(piles).map(|hand| known.pack.highest(hand));
        }
        position
    }

    /// The chance that `player` would have played as he did, or 0 as soon as that is sure to be below `floor`.
    pub fn likelihood(&mut self, piles: &Piles, player: Player, floor: f64) -> f64 {
        let (known, pack) = (self.known, self.known.pack);
        let shown = (pack.game.shows_to_partner() && !self.turns[player].is_empty()).then(|| {
            let hands = known.first_hands(piles);
            (pack.highest(hands[player]), pack.highest(hands[partner(player)]))
        });
        let mut product = 1.0;
        for turn in self.turns[player].iter().rev() {
            let hand = hand_at(known, piles, player, &turn.before);
            let key = ChanceCache::key(pack, turn.card, hand, shown.map(|(_, partners)| partners));
            product *= f64::from(self.cache.get_or_compute(key, || {
                let mut position = turn.before;
                position.hands[player] = hand;
                position.gone |= piles[THROWN];
                if let Some(shown) = shown {
                    (position.shown[player], position.shown[partner(player)]) = shown;
                }
                self.assumed.chance_of_playing(&position, turn.card)
            }));
            if product < floor {
                return 0.0;
            }
        }
        product
    }
}

fn first_lead(view: &View, known: &Knowledge, piles: &Piles) -> Result<CompactPosition, Contradiction> {
    let (pack, hands) = (known.pack, known.first_hands(piles));
    if hands[..pack.players].iter().any(|hand| hand.len() != HAND_SIZE) {
        return Err(Contradiction::WrongNumberOfCards);
    }
    let class_shown = |seat| pack.player(seat).map(|player| pack.class[pack.highest(hands[player])]);
    let leader = known.player(pack.game.first_leader(view.dealer, class_shown))?;
    Ok(CompactPosition::new(pack, hands, stock(piles), leader))
}

fn stock(piles: &Piles) -> Stock {
    std::array::from_fn(|depth| piles[STOCK + depth].lowest())
}

/// What `player` held at the time of `position`, if the cards lie as in `piles`.
#[inline]
fn hand_at(known: &Knowledge, piles: &Piles, player: Player, position: &CompactPosition) -> PackSet {
    let draws = (STOCK..STOCK + position.drawn()).filter(|&pile| known.owners[pile] == Some(player));
    draws.fold(known.first_hands(piles)[player], |hand, pile| hand | piles[pile]) - position.gone
}
