//! Where the cards that a seat has not seen can be, from what is public.

use alkort_rules::{BySeat, Card, CardSet, Event, HAND_SIZE, Seat, View};

use crate::deduction::{known_not_weak, shown_before, strong_cards};

/// What is known of another player's cards.
#[derive(Debug, Clone, Copy, Default)]
struct Holding {
    /// Cards that he certainly holds.
    known: CardSet,
    /// How many others he holds.
    hidden: usize,
    /// Cards that he cannot have been dealt, given what he showed, paid or lacked.
    ruled_out: CardSet,
    /// How many of the hidden cards may have been drawn since, and so escape `ruled_out`.
    drawn: usize,
    /// He holds at least one of these, unless the set is empty.
    one_of: CardSet,
}

impl Holding {
    /// How many places in this hand are open to an unplaced card.
    fn places_for(&self, card: Card) -> usize {
        if self.ruled_out.contains(card) { self.drawn.min(self.hidden) } else { self.hidden }
    }

    fn receive(&mut self, card: Option<Card>) {
        match card {
            Some(card) => self.known = self.known.with(card),
            None => self.hidden += 1,
        }
    }

    fn lose(&mut self, card: Option<Card>) {
        match card {
            Some(card) if self.known.contains(card) => self.known = self.known.without(card),
            Some(card) => {
                self.hidden = self.hidden.saturating_sub(1);
                self.drawn = self.drawn.saturating_sub(self.ruled_out.contains(card).into());
            }
            // It may have been any card, a known one too.
            None => {
                self.hidden = (self.hidden + self.known.len()).saturating_sub(1);
                self.known = CardSet::EMPTY;
            }
        }
        if card.is_none_or(|card| self.one_of.contains(card)) {
            self.one_of = CardSet::EMPTY;
        }
    }
}

/// One seat's deductions. [`may_hold`](Inference::may_hold) is never wrong; the odds are estimates.
#[derive(Debug, Clone)]
pub(crate) struct Inference {
    holdings: BySeat<Holding>,
    /// Neither played, nor the seat's own, nor known to be in a hand.
    unplaced: CardSet,
    /// Shown by a weak hand that took the stock: he kept one, and the rest are out of play.
    thrown: CardSet,
    /// How many unplaced cards are in nobody's hand.
    undealt: usize,
}

impl Inference {
    pub(crate) fn new(view: &View, me: Seat) -> Inference {
        let (game, ranking) = (view.game(), view.rules.ranking());
        let mut holdings = BySeat::<Holding>::default();
        for &seat in game.seats() {
            holdings[seat].hidden = HAND_SIZE;
        }
        let strong = strong_cards(ranking);
        for seat in known_not_weak(view) {
            holdings[seat].one_of = strong;
        }
        let (mut played, mut thrown) = (CardSet::EMPTY, CardSet::EMPTY);
        for &event in &view.events {
            match event {
                Event::Show { seat, card: Some(card) } => {
                    holdings[seat].lose(Some(card));
                    holdings[seat].receive(Some(card));
                    holdings[seat].ruled_out = holdings[seat].ruled_out | shown_before(ranking, card);
                }
                Event::Play { seat, card } => {
                    holdings[seat].lose(Some(card));
                    played = played.with(card);
                }
                Event::Draw { seat, card } => {
                    holdings[seat].receive(card);
                    holdings[seat].drawn += 1;
                }
                Event::Weak { seat } => holdings[seat].ruled_out = strong,
                Event::Exchange { seat, cards } => {
                    thrown = cards;
                    for other in Seat::ALL {
                        holdings[other].ruled_out = holdings[other].ruled_out | cards;
                    }
                    holdings[seat].ruled_out = CardSet::EMPTY;
                }
                Event::GiveHighest { seat, to, card } => {
                    holdings[seat].lose(card);
                    holdings[to].receive(card);
                    holdings[seat].ruled_out =
                        card.map_or(CardSet::EMPTY, |card| shown_before(ranking, card));
                }
                Event::GiveSeven { seat, to, card } | Event::GiveBack { seat, to, card } => {
                    holdings[seat].lose(card);
                    holdings[to].receive(card);
                }
                Event::NoSeven { seat } => holdings[seat].ruled_out = CardSet::SEVENS,
                Event::Show { card: None, .. } | Event::Trick { .. } | Event::Pass { .. } => {}
            }
        }
        holdings[me] = Holding { known: view.hand.iter().copied().collect(), ..Holding::default() };
        let mut unplaced = holdings.0.iter().fold(ranking.pack() - played, |left, held| left - held.known);
        if view.events.contains(&Event::Exchange { seat: me, cards: thrown }) {
            unplaced = unplaced - thrown;
        }
        let hidden: usize = holdings.0.iter().map(|held| held.hidden).sum();
        Inference { holdings, unplaced, thrown, undealt: (unplaced - thrown).len().saturating_sub(hidden) }
    }

    /// The cards that `seat` certainly holds.
    pub(crate) fn holds(&self, seat: Seat) -> CardSet {
        self.holdings[seat].known
    }

    /// Every card that may still be played.
    pub(crate) fn at_large(&self) -> CardSet {
        self.holdings.0.iter().fold(self.unplaced, |cards, held| cards | held.known)
    }

    /// Every card that `seat` might hold.
    pub(crate) fn may_hold(&self, seat: Seat) -> CardSet {
        let open = self.unplaced.iter().filter(|&card| self.holdings[seat].places_for(card) > 0);
        self.holds(seat) | open.collect()
    }

    /// Roughly how likely `seat` is to hold at least one of `cards`.
    pub(crate) fn odds_of_any(&self, seat: Seat, cards: CardSet) -> f32 {
        let (one_of, possible) = (self.holdings[seat].one_of, self.may_hold(seat));
        if !one_of.is_empty() && ((one_of & possible) - cards).is_empty() {
            return 1.0;
        }
        1.0 - (cards & possible).iter().map(|card| 1.0 - self.odds(seat, card)).product::<f32>()
    }

    /// Roughly how likely `seat` is to hold `card`.
    pub(crate) fn odds(&self, seat: Seat, card: Card) -> f32 {
        if self.holds(seat).contains(card) {
            return 1.0;
        }
        if !self.unplaced.contains(card) || self.holdings[seat].places_for(card) == 0 {
            return 0.0;
        }
        if self.thrown.contains(card) {
            return 1.0 / HAND_SIZE as f32;
        }
        let places: usize = self.holdings.0.iter().map(|held| held.places_for(card)).sum();
        self.holdings[seat].places_for(card) as f32 / (places + self.undealt) as f32
    }
}
