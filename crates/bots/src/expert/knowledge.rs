//! What a view says about where each card can be.
//!
//! A deal is a division of the pack into piles, and nearly all that is known limits which cards a
//! pile may hold.
//!
//! ```text
//! pile   0 … 3                  4 … 11                 12      13        14
//!        each player's cards    each card to be        KEPT    THROWN    REST
//!        when play began        drawn, from STOCK
//! ```

use alkort_rules::{Card, CardSet, Event, HAND_SIZE, Seat, View};

use super::cards::{PackCard, PackSet};
use super::contradiction::Contradiction;
use super::pack::{Pack, Player};
use crate::deduction::known_not_weak;

/// The top card of a stock that is drawn from.
pub const STOCK: usize = 4;
/// The card kept by whoever took the stock. His own pile is then the eight that he took.
pub const KEPT: usize = 12;
/// The eight that he threw away.
pub const THROWN: usize = 13;
/// What is left of a stock that is not drawn from.
pub const REST: usize = 14;
pub const PILES: usize = 15;

pub type Piles = [PackSet; PILES];

/// No hand has this many.
const TOO_MANY_EVENTS: usize = 100;

pub struct Knowledge {
    pub pack: &'static Pack,
    /// Whose view it is.
    pub me: Player,
    pub my_hand: PackSet,
    pub played_cards: PackSet,
    /// How many cards each pile has.
    pub sizes: [usize; PILES],
    /// Which cards each pile may have.
    pub allowed: Piles,
    /// Who has received each pile.
    pub owners: [Option<Player>; PILES],
    /// The players who must have been dealt a strong card.
    pub not_weak: [bool; 4],
    pub tribute: Tribute,
    draws: usize,
}

/// What is known of this hand's tribute, beyond the limits that it puts on the piles.
#[derive(Default)]
pub struct Tribute {
    /// Who took it, if anyone has.
    pub pope: Option<Player>,
    /// The highest card paid, if the view shows it.
    pub highest: PackSet,
    /// Who paid his highest card, if the view does not show the card.
    pub unseen_highest_from: Option<Player>,
    /// Who paid a seven, if the view does not show which.
    pub unseen_seven_from: Option<Player>,
}

impl Knowledge {
    pub fn of(view: &View) -> Result<Knowledge, Contradiction> {
        if view.events.len() >= TOO_MANY_EVENTS {
            return Err(Contradiction::TooManyEvents);
        }
        let mut known = Knowledge::before_any_event(view)?;
        for &event in &view.events {
            known.note(event)?;
        }
        known.player(view.dealer)?;
        for seat in known_not_weak(view) {
            known.not_weak[known.player(seat)?] = true;
        }

        let played_by_me = view.events.iter().filter_map(|&event| match event {
            Event::Play { seat, card } if Some(seat) == view.seat => Some(card),
            _ => None,
        });
        let ever_mine = known.my_hand | known.cards(played_by_me)?;
        known.note_held(known.me, known.my_hand);
        known.note_not_held(known.me, known.pack.all - ever_mine);
        if known.my_hand.overlaps(known.played_cards) {
            return Err(Contradiction::NoDealFits);
        }
        Ok(known)
    }

    fn before_any_event(view: &View) -> Result<Knowledge, Contradiction> {
        let (game, pack) = (view.game(), Pack::of(view.rules));
        let mut sizes = [0; PILES];
        sizes[..pack.players].fill(HAND_SIZE);
        if game.draws() {
            sizes[STOCK..KEPT].fill(1);
        } else {
            sizes[REST] = game.stock_size();
        }
        let mut known = Knowledge {
            pack,
            me: view.seat.and_then(|seat| pack.player(seat)).ok_or(Contradiction::SeatNotInGame)?,
            my_hand: PackSet::EMPTY,
            played_cards: PackSet::EMPTY,
            sizes,
            allowed: [pack.all; PILES],
            owners: std::array::from_fn(|pile| (pile < pack.players).then_some(pile)),
            not_weak: [false; 4],
            tribute: Tribute::default(),
            draws: 0,
        };
        known.my_hand = known.cards(view.hand.iter().copied())?;
        Ok(known)
    }

    pub fn player(&self, seat: Seat) -> Result<Player, Contradiction> {
        self.pack.player(seat).ok_or(Contradiction::SeatNotInGame)
    }

    pub fn card(&self, card: Card) -> Result<PackCard, Contradiction> {
        self.pack.pack_card(card).ok_or(Contradiction::CardNotInPack)
    }

    fn card_if_seen(&self, card: Option<Card>) -> Result<Option<PackCard>, Contradiction> {
        card.map(|card| self.card(card)).transpose()
    }

    fn cards(&self, cards: impl IntoIterator<Item = Card>) -> Result<PackSet, Contradiction> {
        cards.into_iter().map(|card| self.card(card)).collect()
    }

    /// None of `cards` is in a pile that `player` has received so far.
    fn note_not_held(&mut self, player: Player, cards: PackSet) {
        for (allowed, owner) in self.allowed.iter_mut().zip(self.owners) {
            if owner == Some(player) {
                *allowed -= cards;
            }
        }
    }

    /// All of `cards` are in piles that `player` has received so far.
    fn note_held(&mut self, player: Player, cards: PackSet) {
        for (allowed, owner) in self.allowed.iter_mut().zip(self.owners) {
            if owner != Some(player) {
                *allowed -= cards;
            }
        }
    }

    fn note(&mut self, event: Event) -> Result<(), Contradiction> {
        let (pack, game) = (self.pack, self.pack.game);
        let before_play = self.played_cards.is_empty();
        let stock_is_open = before_play && game.weak_hand_may_take_stock();
        let tribute_is_open = before_play && game.has_pope();
        match event {
            Event::Play { seat, card } => self.note_play(self.player(seat)?, self.card(card)?),
            Event::Trick { .. } if !before_play => {}
            Event::Show { seat, card } if before_play && game.shows_highest() => {
                if let Some(card) = self.card_if_seen(card)? {
                    self.note_held(self.player(seat)?, PackSet::of(card));
                    self.note_not_held(self.player(seat)?, pack.shown_before[card]);
                }
            }
            Event::Draw { seat, card } if game.draws() && STOCK + self.draws < KEPT => {
                let pile = STOCK + self.draws;
                self.owners[pile] = Some(self.player(seat)?);
                self.allowed[pile] &= self.card_if_seen(card)?.map_or(pack.all, PackSet::of);
                self.draws += 1;
            }
            // What it tells is noted with the choice that follows.
            Event::Weak { seat } if stock_is_open => _ = self.player(seat)?,
            Event::Pass { seat } if stock_is_open => self.note_not_held(self.player(seat)?, pack.strong),
            Event::Exchange { seat, cards } if stock_is_open && self.owners[KEPT].is_none() => {
                self.note_exchange(self.player(seat)?, cards)?;
            }
            Event::Pass { .. } if tribute_is_open => {}
            Event::GiveHighest { seat, to, card } if tribute_is_open => {
                let (payer, pope, card) = (self.player(seat)?, self.player(to)?, self.card_if_seen(card)?);
                (self.tribute.pope, self.tribute.highest) = (Some(pope), card.into_iter().collect());
                match card {
                    Some(card) => self.note_not_held(payer, pack.shown_before[card]),
                    None => self.tribute.unseen_highest_from = Some(payer),
                }
                self.note_handed_over(card, payer, pope)?;
            }
            Event::GiveSeven { seat, to, card } if tribute_is_open => {
                let (payer, pope, card) = (self.player(seat)?, self.player(to)?, self.card_if_seen(card)?);
                match card {
                    Some(card) => self.note_not_held(payer, pack.sevens & pack.shown_before[card]),
                    None => self.tribute.unseen_seven_from = Some(payer),
                }
                self.note_handed_over(card, payer, pope)?;
            }
            Event::GiveBack { seat, to, card } if tribute_is_open => {
                self.note_handed_over(self.card_if_seen(card)?, self.player(seat)?, self.player(to)?)?;
            }
            Event::NoSeven { seat } if tribute_is_open => self.note_not_held(self.player(seat)?, pack.sevens),
            _ => return Err(Contradiction::MisplacedEvent),
        }
        Ok(())
    }

    fn note_play(&mut self, player: Player, card: PackCard) {
        self.note_held(player, PackSet::of(card));
        self.played_cards |= PackSet::of(card);
        // Of the cards shown at an exchange, only the kept one can be played.
        if self.owners[KEPT].is_some() && self.allowed[KEPT].contains(card) {
            self.allowed[KEPT] = PackSet::of(card);
        }
    }

    fn note_exchange(&mut self, player: Player, shown: CardSet) -> Result<(), Contradiction> {
        let shown = self.cards(shown)?;
        if shown.len() != HAND_SIZE {
            return Err(Contradiction::WrongNumberOfCards);
        }
        if shown.overlaps(self.pack.strong) {
            return Err(Contradiction::MisplacedEvent);
        }
        (self.allowed[KEPT], self.sizes[KEPT], self.owners[KEPT]) = (shown, 1, Some(player));
        (self.allowed[THROWN], self.sizes[THROWN]) = (shown, HAND_SIZE - 1);
        self.sizes[player] = HAND_SIZE - 1;
        self.sizes[REST] -= HAND_SIZE - 1;
        self.allowed[..STOCK].iter_mut().for_each(|allowed| *allowed -= shown);
        Ok(())
    }

    /// `card` is `None` if the view does not show it.
    fn note_handed_over(
        &mut self,
        card: Option<PackCard>,
        from: Player,
        to: Player,
    ) -> Result<(), Contradiction> {
        self.sizes[from] -= 1;
        self.sizes[to] += 1;
        if self.sizes[from] < HAND_SIZE - 1 || self.sizes[to] > HAND_SIZE + 1 {
            return Err(Contradiction::WrongNumberOfCards);
        }
        let arrived = card.map_or(self.allowed[from], PackSet::of);
        self.allowed[to] |= arrived;
        self.note_held(to, card.into_iter().collect());
        Ok(())
    }

    /// Each player's cards when play began, if the cards lie as in `piles`.
    pub fn first_hands(&self, piles: &Piles) -> [PackSet; 4] {
        let mut hands = [piles[0], piles[1], piles[2], piles[3]];
        if let Some(player) = self.owners[KEPT] {
            hands[player] |= piles[KEPT];
        }
        hands
    }

    /// The unplayed cards that another player may hold or draw.
    pub fn rivals(&self) -> PackSet {
        let piles = (0..=KEPT).filter(|&pile| self.sizes[pile] > 0 && self.owners[pile] != Some(self.me));
        piles.fold(PackSet::EMPTY, |all, pile| all | self.allowed[pile]) - self.played_cards
    }
}
