//! The compact form of a position that the search works on.
//!
//! Suits mean nothing, so the cards still in play are one row from strongest to weakest, and only
//! their owners and their ties matter. A card is its *place* in that row, and a set of cards is a mask
//! of places. Played cards are squeezed out after each trick, which makes positions alike that differ
//! only in which cards have gone. Seats are numbered clockwise from the one whose goal is searched.

use std::cmp::Reverse;

use alkort_rules::{Card, CardSet, Position, Rank, Seat, Tier};

/// The mask of the first `count` places.
#[inline]
pub fn first(count: u32) -> u64 {
    (1 << count) - 1
}

/// The weakest card of a set that has one.
#[inline]
pub fn weakest(cards: u64) -> u32 {
    63 - cards.leading_zeros()
}

/// Traditional rubbish, which has no order, by what it takes and is taken by.
#[derive(Debug, Clone, Copy, Default)]
struct Rubbish {
    all: u64,
    twos: u64,
    threes: u64,
    kings: u64,
    queens: u64,
}

/// The cards between two tricks, for `SEATS` players, with or without `UNORDERED` rubbish.
#[derive(Debug, Clone, Copy)]
pub struct Layout<const SEATS: usize, const UNORDERED: bool> {
    /// The low and the high bit of each card's owner.
    pub owners: [u64; 2],
    /// The cards that are equal to the next one. Equal cards form a *rung*.
    pub ties: u64,
    pub sevens: u64,
    rubbish: Rubbish,
    /// The places of the cards still to be drawn, a byte each, the top card lowest.
    stock: u64,
    pub undrawn: u32,
    /// How many sevens each seat holds, a byte each.
    pub seven_counts: u32,
    pub len: u32,
    pub leader: usize,
}

impl<const SEATS: usize, const UNORDERED: bool> Layout<SEATS, UNORDERED> {
    /// The layout before the current trick began, and the places of the cards played to it since.
    pub fn new(position: &Position, hero: Seat) -> (Self, Vec<u32>) {
        let (game, ranking) = (position.rules().game(), position.rules().ranking());
        let trick = position.trick();
        let is_rubbish = |card| UNORDERED && matches!(ranking.tier(card), Tier::Rubbish | Tier::Seven);
        let rung = |card: Card| match card.rank() {
            Rank::Nine if is_rubbish(card) => ranking.strength(card) - 1, // No different from a four.
            _ => ranking.strength(card),
        };
        let number = |seat| game.clockwise_from(hero).take_while(|&other| other != seat).count();

        let mut row: Vec<(Card, usize)> = Vec::with_capacity(ranking.pack().len());
        row.extend(trick.plays().map(|(seat, card)| (card, number(seat))));
        for (owner, seat) in game.clockwise_from(hero).enumerate() {
            row.extend(position.held(seat).iter().map(|card| (card, owner)));
        }
        row.extend(position.stock().iter().map(|&card| (card, 0)));
        // An unstable sort would order equal cards, and so count nodes, differently on another platform.
        row.sort_by_key(|&(card, owner)| (Reverse(rung(card)), owner));

        let mask = |test: &dyn Fn(usize) -> bool| (0..row.len()).map(|at| u64::from(test(at)) << at).sum();
        let place = |card: &Card| row.iter().take_while(|(other, _)| other != card).count() as u32;
        let rubbish = |rank| mask(&|at| is_rubbish(row[at].0) && CardSet::of_rank(rank).contains(row[at].0));
        let mut layout = Layout {
            owners: [1, 2].map(|bit| mask(&|at| row[at].1 & bit != 0)),
            ties: mask(&|at| row.get(at + 1).is_some_and(|next| rung(next.0) == rung(row[at].0))),
            sevens: mask(&|at| row[at].0.is_seven()),
            rubbish: Rubbish {
                all: mask(&|at| is_rubbish(row[at].0)),
                twos: rubbish(Rank::Two),
                threes: rubbish(Rank::Three),
                kings: rubbish(Rank::King),
                queens: rubbish(Rank::Queen),
            },
            stock: position.stock().iter().rfold(0, |stock, card| stock << 8 | u64::from(place(card))),
            undrawn: position.stock().len() as u32,
            seven_counts: 0,
            len: row.len() as u32,
            leader: number(trick.leader()),
        };
        layout.tidy();
        (layout, trick.cards().iter().map(place).collect())
    }

    /// Whether `seat` plays for the goal. In Treikort both others play against it.
    #[inline]
    pub fn is_hero(seat: usize) -> bool {
        if SEATS == 4 { seat & 1 == 0 } else { seat == 0 }
    }

    #[inline]
    pub fn tricks_left(&self) -> u32 {
        self.len / SEATS as u32
    }

    #[inline]
    pub fn owner(&self, place: u32) -> usize {
        (self.owners[0] >> place & 1 | (self.owners[1] >> place & 1) << 1) as usize
    }

    #[inline]
    pub fn hands(&self) -> [u64; 4] {
        let [low, high] = self.owners;
        let stock = (0..self.undrawn).fold(0, |stock, at| stock | 1 << (self.stock >> (8 * at) & 0xFF));
        [first(self.len) & !(low | high | stock), low & !high, high & !low, low & high]
    }

    /// How many cards come before the first that its place does not fully describe.
    #[inline]
    pub fn plain_len(&self) -> u32 {
        (self.sevens | self.rubbish() | 1 << self.len).trailing_zeros()
    }

    /// What the owners and ties leave unsaid about the cards past [`Self::plain_len`], below 63.
    #[inline]
    pub fn detail(&self) -> u32 {
        if UNORDERED {
            let Rubbish { all, twos, threes, kings, queens } = self.rubbish;
            let idle = all & !(twos | threes | kings | queens | self.sevens);
            [idle, twos, threes, kings, queens]
                .iter()
                .fold(0, |kinds, &kind| kinds << 1 | u32::from(kind != 0))
        } else {
            self.plain_len()
        }
    }

    #[inline]
    fn rubbish(&self) -> u64 {
        if UNORDERED { self.rubbish.all } else { 0 }
    }

    /// Whether the first `count` cards reach into rubbish that has no order.
    #[inline]
    pub fn is_rubbish(&self, count: u32) -> bool {
        self.rubbish() & first(count) != 0
    }

    /// The cards that take a trick over from the one at `place`, unless that is a led seven.
    #[inline]
    pub fn beating(&self, place: u32) -> u64 {
        let card = 1 << place;
        if self.rubbish() & card == 0 {
            let rung_starts = !(self.ties << 1) & first(place + 1);
            return first(weakest(rung_starts));
        }
        let Rubbish { all, twos, threes, kings, queens } = self.rubbish;
        let by_twos = if card & (kings | queens) != 0 { twos } else { 0 };
        let by_threes = if card & queens != 0 { threes } else { 0 };
        first(all.trailing_zeros()) | by_twos | by_threes
    }

    /// The cards that are interchangeable with the one before them, if one player holds both.
    #[inline]
    pub fn repeats(&self) -> u64 {
        let alone = !(self.ties | self.ties << 1 | self.rubbish());
        (self.ties << 1) | (alone & alone << 1 & !(self.sevens ^ self.sevens << 1))
    }

    /// Extends the first `count` cards to the end of their last rung.
    #[inline]
    pub fn whole_rungs(&self, count: u32) -> u32 {
        if self.is_rubbish(count) {
            return self.len;
        }
        count + (self.ties << 1 >> count).trailing_ones()
    }

    /// The layout once the cards `played` have gone to `winner`, and any draws are made.
    #[inline]
    pub fn after(&self, played: u64, winner: usize) -> Self {
        let mut next = *self;
        next.leader = winner;
        next.len -= SEATS as u32;
        let mut left = played;
        for _ in 0..SEATS {
            let place = weakest(left);
            left ^= 1 << place;
            next.squeeze_out(place);
        }
        if self.undrawn > 0 {
            next.draw(played);
            return next;
        }
        let mut sevens = played & self.sevens;
        while sevens != 0 {
            next.seven_counts -= 1 << (8 * self.owner(sevens.trailing_zeros()));
            sevens &= sevens - 1;
        }
        next.untie_own_rungs();
        next
    }

    #[inline]
    fn squeeze_out(&mut self, place: u32) {
        let before = first(place);
        let squeeze = |cards: &mut u64| *cards = *cards & before | *cards >> 1 & !before;
        // The card before stays tied only if the tie went on through this one.
        self.ties &= !((!self.ties & 1 << place) >> 1);
        self.owners.iter_mut().for_each(squeeze);
        squeeze(&mut self.ties);
        squeeze(&mut self.sevens);
        if UNORDERED {
            let Rubbish { all, twos, threes, kings, queens } = &mut self.rubbish;
            [all, twos, threes, kings, queens].into_iter().for_each(squeeze);
        }
    }

    #[cold]
    fn draw(&mut self, played: u64) {
        let places =
            self.stock.to_le_bytes().map(|place| place - (played & first(place.into())).count_ones() as u8);
        for (turn, &place) in places[..SEATS].iter().enumerate() {
            self.set_owner(place.into(), (self.leader + turn) % SEATS);
        }
        self.stock = u64::from_le_bytes(places) >> (8 * SEATS);
        self.undrawn -= SEATS as u32;
        self.tidy();
    }

    fn set_owner(&mut self, place: u32, owner: usize) {
        for (bit, plane) in self.owners.iter_mut().enumerate() {
            *plane = *plane & !(1 << place) | (owner as u64 >> bit & 1) << place;
        }
    }

    /// Gives a layout with no stock the one form that the table knows it by.
    fn tidy(&mut self) {
        if self.undrawn > 0 {
            return;
        }
        for mut place in 1..self.len {
            while place > 0 && self.ties >> (place - 1) & 1 == 1 && self.owner(place - 1) > self.owner(place)
            {
                let (earlier, later) = (self.owner(place - 1), self.owner(place));
                self.set_owner(place - 1, later);
                self.set_owner(place, earlier);
                place -= 1;
            }
        }
        self.untie_own_rungs();
        self.seven_counts =
            u32::from_le_bytes(self.hands().map(|hand| (hand & self.sevens).count_ones() as u8));
    }

    /// Cards of one hand never meet, so a rung that one player holds alone need not be a rung.
    #[inline]
    fn untie_own_rungs(&mut self) {
        let [low, high] = self.owners;
        let mut shared = self.ties & ((low ^ low >> 1) | (high ^ high >> 1) | self.rubbish());
        // An ordered rung has at most four cards.
        for _ in 0..2 {
            shared |= (shared << 1 | shared >> 1) & self.ties;
        }
        self.ties = shared;
    }
}
