//! What a view says about where each card can be.
//!
//! A deal is a division of the pack into piles, and nearly all that is known limits which cards a
//! pile may hold. A seat's pile is his hand as it was when play began.

use alkort_rules::{Card, Event, Game, HAND_SIZE, Phase, Seat, View};

use super::pack::{Cards, Pack, Place, bit, count};

/// Piles 0 to 3 are the seats'. Then in `alkort` each card of the stock is a pile, top first.
pub const STOCK: usize = 4;
/// The card kept by whoever took the stock, and the eight that he threw away.
pub const KEPT: usize = 12;
pub const THROWN: usize = 13;
/// What is left of a traditional stock.
pub const REST: usize = 14;
pub const PILES: usize = 15;

pub type Piles = [Cards; PILES];

/// No hand has this many.
const TOO_MANY_EVENTS: usize = 100;

pub struct Knowledge {
    pub pack: &'static Pack,
    pub seat: usize,
    pub hand: Cards,
    pub played: Cards,
    pub sizes: [usize; PILES],
    pub allowed: Piles,
    /// Whose cards each pile's became.
    pub owners: [Option<usize>; PILES],
    /// The seats that would have been announced as weak if they had been.
    pub not_weak: [bool; 4],
    /// Tribute of which this seat saw nothing: who paid his highest card, and who a seven.
    pub unseen_highest: Option<usize>,
    pub unseen_seven: Option<usize>,
    pub pope: Option<usize>,
    /// The highest card paid, if this seat saw it.
    pub paid: Cards,
    game: Game,
    draws: usize,
}

/// A seat's number at a [`Table`](super::table::Table).
pub fn number(game: Game, seat: Seat) -> Option<usize> {
    game.seats().iter().position(|&other| other == seat)
}

impl Knowledge {
    /// `None` if the view names a card or a seat that its game has not, or is otherwise malformed.
    pub fn of(view: &View) -> Option<Knowledge> {
        let (game, pack) = (view.game(), Pack::of(view.rules));
        let mut sizes = [0; PILES];
        sizes[..pack.seats].fill(HAND_SIZE);
        match game {
            Game::Alkort => sizes[STOCK..KEPT].fill(1),
            _ => sizes[REST] = game.stock_size(),
        }
        let mut known = Knowledge {
            pack,
            seat: number(game, view.seat?)?,
            hand: 0,
            played: 0,
            sizes,
            allowed: [pack.all; PILES],
            owners: std::array::from_fn(|pile| (pile < pack.seats).then_some(pile)),
            not_weak: [false; 4],
            unseen_highest: None,
            unseen_seven: None,
            pope: None,
            paid: 0,
            game,
            draws: 0,
        };
        known.hand = known.cards(view.hand.iter().copied())?;
        (view.events.len() < TOO_MANY_EVENTS).then_some(())?;
        for &event in &view.events {
            known.note(event)?;
        }
        known.note_unannounced(view)?;
        known.confine(known.hand, known.seat);
        let mut own = known.hand;
        for event in &view.events {
            if let Event::Play { seat, card } = *event
                && Some(seat) == view.seat
            {
                own |= bit(pack.place(card)?);
            }
        }
        known.limit(known.seat, own);
        (known.hand & known.played == 0).then_some(known)
    }

    fn cards(&self, cards: impl IntoIterator<Item = Card>) -> Option<Cards> {
        cards.into_iter().try_fold(0, |set, card| Some(set | bit(self.pack.place(card)?)))
    }

    /// `seat`'s piles so far hold nothing but `cards`.
    fn limit(&mut self, seat: usize, cards: Cards) {
        for (allowed, owner) in self.allowed.iter_mut().zip(self.owners) {
            *allowed &= if owner == Some(seat) { cards } else { !0 };
        }
    }

    /// `cards` are in `seat`'s piles so far.
    fn confine(&mut self, cards: Cards, seat: usize) {
        for (allowed, owner) in self.allowed.iter_mut().zip(self.owners) {
            *allowed &= if owner == Some(seat) { !0 } else { !cards };
        }
    }

    fn note(&mut self, event: Event) -> Option<()> {
        let (pack, game) = (self.pack, self.game);
        let number = |seat| number(game, seat);
        let seen = |card: Option<Card>| card.map_or(Some(None), |card| pack.place(card).map(Some));
        let (opening, traditional) = (self.played == 0, game.is_traditional_alkort());
        let tribute = opening && game.is_treikort();
        match event {
            Event::Play { seat, card } => {
                let card = bit(pack.place(card)?);
                self.confine(card, number(seat)?);
                self.played |= card;
                if self.allowed[KEPT] & card != 0 && self.owners[KEPT].is_some() {
                    self.allowed[KEPT] = card;
                }
            }
            Event::Trick { .. } if !opening => {}
            Event::Show { seat, card } if opening && pack.seats == 4 => {
                if let Some(card) = seen(card)? {
                    self.confine(bit(card), number(seat)?);
                    self.limit(number(seat)?, !pack.shown_before[card]);
                }
            }
            Event::Draw { seat, card } if game == Game::Alkort && STOCK + self.draws < KEPT => {
                self.owners[STOCK + self.draws] = Some(number(seat)?);
                self.allowed[STOCK + self.draws] &= seen(card)?.map_or(!0, bit);
                self.draws += 1;
            }
            Event::Weak { seat } if opening && traditional => _ = number(seat)?,
            Event::Pass { seat } if opening && traditional => self.limit(number(seat)?, !pack.strong),
            Event::Pass { .. } if tribute => {}
            Event::Exchange { seat, cards } if opening && traditional && self.owners[KEPT].is_none() => {
                let (seat, cards) = (number(seat)?, self.cards(cards)?);
                (count(cards) == HAND_SIZE && cards & pack.strong == 0).then_some(())?;
                (self.allowed[KEPT], self.allowed[THROWN], self.owners[KEPT]) = (cards, cards, Some(seat));
                (self.sizes[KEPT], self.sizes[THROWN], self.sizes[seat]) = (1, HAND_SIZE - 1, HAND_SIZE - 1);
                self.sizes[REST] -= HAND_SIZE - 1;
                self.allowed[..STOCK].iter_mut().for_each(|allowed| *allowed &= !cards);
            }
            Event::GiveHighest { seat, to, card } if tribute => {
                (self.pope, self.paid) = (Some(number(to)?), seen(card)?.map_or(0, bit));
                match seen(card)? {
                    Some(card) => self.limit(number(seat)?, !pack.shown_before[card]),
                    None => self.unseen_highest = Some(number(seat)?),
                }
                self.hand_over(seen(card)?, number(seat)?, number(to)?)?;
            }
            Event::GiveSeven { seat, to, card } if tribute => {
                match seen(card)? {
                    Some(card) => self.limit(number(seat)?, !(pack.sevens & pack.shown_before[card])),
                    None => self.unseen_seven = Some(number(seat)?),
                }
                self.hand_over(seen(card)?, number(seat)?, number(to)?)?;
            }
            Event::GiveBack { seat, to, card } if tribute => {
                self.hand_over(seen(card)?, number(seat)?, number(to)?)?;
            }
            Event::NoSeven { seat } if tribute => self.limit(number(seat)?, !pack.sevens),
            _ => return None,
        }
        Some(())
    }

    fn hand_over(&mut self, card: Option<Place>, from: usize, to: usize) -> Option<()> {
        self.sizes[from] -= 1;
        self.sizes[to] += 1;
        self.allowed[to] |= card.map_or(self.allowed[from], bit);
        self.confine(card.map_or(0, bit), to);
        (self.sizes[from] >= HAND_SIZE - 1 && self.sizes[to] <= HAND_SIZE + 1).then_some(())
    }

    /// Weak hands are announced in turn until one takes the stock, so the silence of the others tells.
    fn note_unannounced(&mut self, view: &View) -> Option<()> {
        number(self.game, view.dealer)?;
        if !self.game.is_traditional_alkort() {
            return Some(());
        }
        for seat in self.game.clockwise_from(self.game.left_of(view.dealer)) {
            let index = number(self.game, seat)?;
            if self.owners[KEPT] == Some(index) || view.phase() == Phase::Stock && index == self.seat {
                break;
            }
            self.not_weak[index] = !view.events.contains(&Event::Weak { seat });
        }
        Some(())
    }

    /// Each seat's cards when play began.
    pub fn hands(&self, piles: &Piles) -> [Cards; 4] {
        let mut hands = [piles[0], piles[1], piles[2], piles[3]];
        if let Some(seat) = self.owners[KEPT] {
            hands[seat] |= piles[KEPT];
        }
        hands
    }

    /// The unplayed cards that another player may hold or draw.
    pub fn rivals(&self) -> Cards {
        let piles = (0..=KEPT).filter(|&pile| self.sizes[pile] > 0 && self.owners[pile] != Some(self.seat));
        piles.fold(0, |all, pile| all | self.allowed[pile]) & !self.played
    }
}
