//! The compact form of a position that the search works on.
//!
//! All that matters about the [row](crate::row) of cards is who owns each, and which are equal:
//!
//! ```text
//! card         K♦  4♣  A♥  A♠  J♣  3♦
//! owner         2   1   0   3   0   1
//! owners[0]     0   1   0   1   0   1     the owner's low bit
//! owners[1]     1   0   0   1   0   0     and his high bit
//! ties          0   0   1   0   0   0     equal to the next card
//! ```
//!
//! The row closes up after each trick, so positions that differ only in which cards have gone get the
//! same layout.

use std::cmp::Reverse;

use alkort_rules::{Card, Position, Rank, Seat, Tier};

use crate::players::{Player, PlayerCounts};
use crate::row::{RowCard, RowSet};

/// Unordered rubbish, sevens included, by what it takes and is taken by.
#[derive(Debug, Clone, Copy, Default)]
struct Rubbish {
    all: RowSet,
    twos: RowSet,
    threes: RowSet,
    kings: RowSet,
    queens: RowSet,
}

/// The cards between two tricks. The two parameters, the number of players and whether rubbish is
/// unordered, give each game a search with no tests for the others.
#[derive(Debug, Clone, Copy)]
pub struct Layout<const PLAYERS: usize, const UNORDERED: bool> {
    pub owners: [RowSet; 2],
    pub ties: RowSet,
    pub sevens: RowSet,
    rubbish: Rubbish,
    /// Its first `undrawn` entries are the indexes in the row of the cards to be drawn, top first. Until
    /// then they have owner 0.
    stock: [u8; 8],
    pub undrawn: u32,
    /// Kept only once the stock is used up.
    pub seven_counts: PlayerCounts,
    /// How many cards the row has.
    pub len: u32,
    pub leader: Player,
}

/// It is not generic, so that a browser downloads one sort and not one for each kind of layout.
fn sort_row(row: &mut [(Card, Player)], strength: &dyn Fn(Card) -> u8) {
    // An unstable sort would order equal cards, and so count nodes, differently on another platform.
    row.sort_by_key(|&(card, owner)| (Reverse(strength(card)), owner));
}

impl<const PLAYERS: usize, const UNORDERED: bool> Layout<PLAYERS, UNORDERED> {
    /// The layout before the current trick began, and the cards played to it since.
    pub fn new(position: &Position, attacker: Seat) -> (Self, Vec<RowCard>) {
        let (game, ranking, trick) = (position.rules().game(), position.rules().ranking(), position.trick());
        let is_rubbish = |card| UNORDERED && matches!(ranking.tier(card), Tier::Rubbish | Tier::Seven);
        let strength = |card: Card| match card.rank() {
            // A rubbish nine is shown before a four, but in play the two are alike.
            Rank::Nine if is_rubbish(card) => ranking.strength(card) - 1,
            _ => ranking.strength(card),
        };
        let player = |seat| game.clockwise_from(attacker).take_while(|&other| other != seat).count();

        let mut row: Vec<(Card, Player)> = Vec::with_capacity(ranking.pack().len());
        row.extend(trick.plays().map(|(seat, card)| (card, player(seat))));
        for (owner, seat) in game.clockwise_from(attacker).enumerate() {
            row.extend(position.held(seat).iter().map(|card| (card, owner)));
        }
        row.extend(position.stock().iter().map(|&card| (card, 0)));
        sort_row(&mut row, &strength);

        let len = row.len();
        let select = |test: &dyn Fn(Card) -> bool| RowSet::from_fn(len, |index| test(row[index].0));
        let rubbish = |rank| select(&|card| is_rubbish(card) && card.rank() == rank);
        let in_row = |card: &Card| RowCard(row.iter().take_while(|(other, _)| other != card).count() as u32);
        let mut layout = Layout {
            owners: [0b01, 0b10].map(|bit| RowSet::from_fn(len, |index| row[index].1 & bit != 0)),
            ties: RowSet::from_fn(len, |index| {
                index + 1 < len && strength(row[index + 1].0) == strength(row[index].0)
            }),
            sevens: select(&Card::is_seven),
            rubbish: Rubbish {
                all: select(&is_rubbish),
                twos: rubbish(Rank::Two),
                threes: rubbish(Rank::Three),
                kings: rubbish(Rank::King),
                queens: rubbish(Rank::Queen),
            },
            stock: std::array::from_fn(|index| {
                position.stock().get(index).map_or(0, |card| in_row(card).0 as u8)
            }),
            undrawn: position.stock().len() as u32,
            seven_counts: PlayerCounts::default(),
            len: len as u32,
            leader: player(trick.leader()),
        };
        layout.normalise();
        (layout, trick.cards().iter().map(in_row).collect())
    }

    #[inline]
    pub fn tricks_left(&self) -> u32 {
        self.len / PLAYERS as u32
    }

    /// Who plays to the next trick after `turn` cards.
    #[inline]
    pub fn player_at(&self, turn: usize) -> Player {
        (self.leader + turn) % PLAYERS
    }

    #[inline]
    pub fn owner(&self, card: RowCard) -> Player {
        let [low, high] = self.owners;
        usize::from(low.contains(card)) + 2 * usize::from(high.contains(card))
    }

    #[inline]
    pub fn hands(&self) -> [RowSet; 4] {
        let [low, high] = self.owners;
        let undrawn = self.stock.iter().take(self.undrawn as usize);
        let stock = undrawn.fold(RowSet::EMPTY, |stock, &index| stock | RowSet::of(RowCard(index.into())));
        [RowSet::top(self.len) - (low | high | stock), low - high, high - low, low & high]
    }

    /// How many cards come before the first seven or unordered rubbish. Owners and ties say all about those.
    #[inline]
    pub fn ordered_depth(&self) -> u32 {
        (self.sevens | self.rubbish()).cards_before(self.len)
    }

    /// A number below 63 that tells what owners and ties do not about the cards past
    /// [`ordered_depth`](Self::ordered_depth): which kinds of rubbish there are, or where the sevens begin.
    #[inline]
    pub fn tail_code(&self) -> u32 {
        if !UNORDERED {
            return self.ordered_depth();
        }
        let Rubbish { all, twos, threes, kings, queens } = self.rubbish;
        let others = all - (twos | threes | kings | queens | self.sevens);
        [others, twos, threes, kings, queens]
            .iter()
            .fold(0, |code, kind| code * 2 + u32::from(!kind.is_empty()))
    }

    #[inline]
    pub fn rubbish(&self) -> RowSet {
        if UNORDERED { self.rubbish.all } else { RowSet::EMPTY }
    }

    /// Whether the strongest `depth` cards include unordered rubbish.
    #[inline]
    pub fn reaches_rubbish(&self, depth: u32) -> bool {
        self.rubbish().overlaps(RowSet::top(depth))
    }

    /// The cards that are equal to the one before them.
    #[inline]
    fn tied_to_previous(&self) -> RowSet {
        self.ties.weaker_neighbours()
    }

    /// The cards that take a trick over from `card`, unless that is a led seven.
    #[inline]
    pub fn takers(&self, card: RowCard) -> RowSet {
        if !self.rubbish().contains(card) {
            let first_of_its_equals = (RowSet::top(card.depth()) - self.tied_to_previous()).weakest();
            return RowSet::before(first_of_its_equals);
        }
        let Rubbish { all, twos, threes, kings, queens } = self.rubbish;
        let by_twos = if (kings | queens).contains(card) { twos } else { RowSet::EMPTY };
        let by_threes = if queens.contains(card) { threes } else { RowSet::EMPTY };
        RowSet::before(all.strongest()) | by_twos | by_threes
    }

    /// The cards that are interchangeable with the one before them, if one player holds both. Either the
    /// two are equal, or neither has an equal and they are both sevens or both not.
    #[inline]
    pub fn like_previous(&self) -> RowSet {
        let untied = !(self.ties | self.tied_to_previous() | self.rubbish());
        let differs_in_being_a_seven = self.sevens ^ self.sevens.weaker_neighbours();
        self.tied_to_previous() | ((untied & untied.weaker_neighbours()) - differs_in_being_a_seven)
    }

    /// The rubbish in `hand` that can neither take nor be taken by any rubbish outside it. Such cards are
    /// interchangeable to the end, since no card changes hands.
    #[inline]
    pub fn harmless_rubbish(&self, hand: RowSet) -> RowSet {
        let Rubbish { twos, threes, kings, queens, .. } = self.rubbish;
        let meetings = [(twos, kings | queens), (threes, queens), (kings, twos), (queens, twos | threes)];
        let meeting = meetings.into_iter().filter(|&(_, others)| !(others - hand).is_empty());
        meeting.fold((hand & self.rubbish()) - self.sevens, |harmless, (kind, _)| harmless - kind)
    }

    /// The least depth from `depth` on that does not part equal cards, or unordered rubbish.
    #[inline]
    pub fn rounded_depth(&self, depth: u32) -> u32 {
        if self.reaches_rubbish(depth) { self.len } else { depth + self.tied_to_previous().run_after(depth) }
    }

    /// The layout once the cards of `trick` have gone to `winner`, and any draws are made.
    #[inline]
    pub fn after(&self, trick: RowSet, winner: Player) -> Self {
        let mut next = *self;
        next.leader = winner;
        next.len -= PLAYERS as u32;
        // Weakest first, so that removing one card does not move the others.
        let mut left = trick;
        for _ in 0..PLAYERS {
            let card = left.weakest();
            left = left ^ RowSet::of(card);
            next.remove(card);
        }
        if self.undrawn > 0 {
            next.draw(trick);
            return next;
        }
        let mut sevens = trick & self.sevens;
        while !sevens.is_empty() {
            next.seven_counts.remove_one(self.owner(sevens.strongest()));
            sevens = sevens.without_strongest();
        }
        next.untie_cards_of_one_owner();
        next
    }

    #[inline]
    fn remove(&mut self, card: RowCard) {
        let close_up = |cards: &mut RowSet| *cards = cards.closed_up(card);
        // The card before stays tied only if the tie went on through this one.
        self.ties = self.ties - (RowSet::of(card) - self.ties).stronger_neighbours();
        self.owners.iter_mut().for_each(close_up);
        close_up(&mut self.ties);
        close_up(&mut self.sevens);
        if UNORDERED {
            let Rubbish { all, twos, threes, kings, queens } = &mut self.rubbish;
            [all, twos, threes, kings, queens].into_iter().for_each(close_up);
        }
    }

    /// `removed` is the last trick, in the row as it was before that closed up.
    #[cold]
    fn draw(&mut self, removed: RowSet) {
        let stock = self.stock.map(|index| index - (removed & RowSet::top(index.into())).len() as u8);
        for (turn, &index) in stock[..PLAYERS].iter().enumerate() {
            self.set_owner(RowCard(index.into()), self.player_at(turn));
        }
        self.stock = std::array::from_fn(|index| stock.get(index + PLAYERS).copied().unwrap_or(0));
        self.undrawn -= PLAYERS as u32;
        self.normalise();
    }

    fn set_owner(&mut self, card: RowCard, owner: Player) {
        for (bit, cards) in [0b01, 0b10].into_iter().zip(&mut self.owners) {
            *cards = if owner & bit == 0 { *cards - RowSet::of(card) } else { *cards | RowSet::of(card) };
        }
    }

    /// Gives a layout with no stock the one form that the cache knows it by: equal cards are sorted by owner.
    fn normalise(&mut self) {
        if self.undrawn > 0 {
            return;
        }
        for unsorted in 1..self.len {
            for index in (0..unsorted).rev() {
                let (earlier, later) = (RowCard(index), RowCard(index + 1));
                if !self.ties.contains(earlier) || self.owner(earlier) <= self.owner(later) {
                    break;
                }
                let owners = (self.owner(earlier), self.owner(later));
                self.set_owner(earlier, owners.1);
                self.set_owner(later, owners.0);
            }
        }
        self.untie_cards_of_one_owner();
        self.seven_counts = PlayerCounts::new(self.hands().map(|hand| (hand & self.sevens).len() as u8));
    }

    /// Cards of one hand never meet, so equals that one player holds alone need not count as equal.
    #[inline]
    fn untie_cards_of_one_owner(&mut self) {
        let [low, high] = self.owners;
        let next_has_other_owner = (low ^ low.stronger_neighbours()) | (high ^ high.stronger_neighbours());
        let mut kept = self.ties & (next_has_other_owner | self.rubbish());
        // A tie that is kept keeps the others of its group, which has at most four cards.
        for _ in 0..2 {
            kept = kept | ((kept.weaker_neighbours() | kept.stronger_neighbours()) & self.ties);
        }
        self.ties = kept;
    }
}
