//! Decides whether one side, the *heroes*, can force a number of tricks.
//!
//! Every answer says how many of the strongest cards it rests on. The cards below those won no trick
//! in the proof, so it holds however they lie: a player who has tried one of them has tried them all,
//! and the table can answer for layouts it has never seen. It also says whether it is *firm*, which is
//! what makes it safe to try only a player's lowest discard.

use alkort_rules::{Game, Position};

use crate::layout::{Layout, first, weakest};
use crate::limits::Meter;
use crate::order::favourite;
use crate::sure::sure_of;
use crate::table::{Key, Table};
use crate::value::Goal;

#[derive(Debug, Clone, Copy)]
pub struct Proof {
    /// Whether the heroes get their tricks.
    pub made: bool,
    /// How many of the strongest cards that depends on, besides the number of sevens in each hand.
    pub cards: u32,
    /// Whether it also holds if the losing side swaps any of its cards for ones below all it holds,
    /// sevens aside. That is no given: a high card can be a burden, when it must overtake partner.
    pub firm: bool,
}

/// A layout with what every turn of its next trick needs.
pub struct Deal<'a, const SEATS: usize, const UNORDERED: bool> {
    pub layout: &'a Layout<SEATS, UNORDERED>,
    pub hands: [u64; 4],
    /// One card of each player's for every set of interchangeable ones: the first.
    choices: u64,
    /// Each player's weakest choice that is not a seven.
    lows: u64,
    pub need: i32,
}

impl<'a, const SEATS: usize, const UNORDERED: bool> Deal<'a, SEATS, UNORDERED> {
    #[inline]
    fn new(layout: &'a Layout<SEATS, UNORDERED>, need: i32) -> Self {
        let (hands, repeats) = (layout.hands(), layout.repeats());
        let (mut choices, mut lows) = (0, 0);
        for hand in &hands[..SEATS] {
            let distinct = hand & !(repeats & hand << 1);
            choices |= distinct;
            lows |= distinct & !layout.sevens & 1 << weakest(distinct & !layout.sevens | 1);
        }
        Deal { layout, hands, choices, lows, need }
    }

    /// Whether the trick is being won with a card that [`Proof::firm`] lets its player lower.
    #[inline]
    fn hangs_on_a_low(&self, trick: &Trick) -> bool {
        self.lows << 1 >> trick.decided_by & 1 == 1
    }

    /// The finished trick if the cards `void` could not win it.
    fn without(&self, trick: Trick, void: u64) -> Trick {
        let mut rest = Trick { played: trick.played, ..Trick::EMPTY };
        for seat in (0..SEATS).map(|turn| (self.layout.leader + turn) % SEATS) {
            let card = trick.played & self.hands[seat] & !void;
            if card != 0 {
                rest = rest.with(self.layout, seat, card.trailing_zeros());
            }
        }
        rest
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Trick {
    pub played: u64,
    /// The cards that would be winning if played next.
    pub beating: u64,
    pub winner: usize,
    /// How many of the strongest cards it takes to tell who is winning.
    pub decided_by: u32,
}

impl Trick {
    const EMPTY: Trick = Trick { played: 0, beating: u64::MAX, winner: 0, decided_by: 0 };

    #[inline]
    fn with<const SEATS: usize, const UNORDERED: bool>(
        self,
        layout: &Layout<SEATS, UNORDERED>,
        seat: usize,
        place: u32,
    ) -> Trick {
        let played = self.played | 1 << place;
        if self.played == 0 && played & layout.sevens != 0 {
            Trick { played, beating: 0, winner: seat, decided_by: 0 }
        } else if self.beating >> place & 1 == 1 {
            Trick { played, beating: layout.beating(place), winner: seat, decided_by: place + 1 }
        } else {
            Trick { played, ..self }
        }
    }
}

/// Whether the goal can be forced; `None` if the meter runs out. The opening lead must have been made,
/// since a layout does not know that it may not be a seven.
pub fn can_force(position: &Position, goal: Goal, table: &mut Table, meter: &mut Meter) -> Option<bool> {
    let mut search = Search { table, meter, in_a_row: goal.in_a_row };
    let proof = match position.rules().game() {
        Game::Alkort => search.resume::<4, false>(position, goal),
        Game::AlkortTraditional => search.resume::<4, true>(position, goal),
        Game::AlkortTwo => search.resume::<2, true>(position, goal),
        Game::Treikort | Game::TreikortTraditional => search.resume::<3, false>(position, goal),
    };
    proof.map(|proof| proof.made)
}

struct Search<'a> {
    table: &'a mut Table,
    meter: &'a mut Meter,
    in_a_row: bool,
}

impl Search<'_> {
    fn resume<const SEATS: usize, const UNORDERED: bool>(
        &mut self,
        position: &Position,
        goal: Goal,
    ) -> Option<Proof> {
        let (layout, played) = Layout::<SEATS, UNORDERED>::new(position, goal.seat);
        let mut trick = Trick::EMPTY;
        for (turn, &place) in played.iter().enumerate() {
            trick = trick.with(&layout, (layout.leader + turn) % SEATS, place);
        }
        let deal = Deal::new(&layout, goal.tricks);
        match played.len() {
            0 => self.lead(&layout, goal.tricks),
            1 => self.turn::<SEATS, UNORDERED, 1>(&deal, trick),
            2 => self.turn::<SEATS, UNORDERED, 2>(&deal, trick),
            _ => self.turn::<SEATS, UNORDERED, 3>(&deal, trick),
        }
    }

    /// Searches from between two tricks.
    fn lead<const SEATS: usize, const UNORDERED: bool>(
        &mut self,
        layout: &Layout<SEATS, UNORDERED>,
        need: i32,
    ) -> Option<Proof> {
        if layout.undrawn > 0 {
            return self.turn::<SEATS, UNORDERED, 0>(&Deal::new(layout, need), Trick::EMPTY);
        }
        if let Some(cards) = sure_of(layout, false, layout.tricks_left() as i32 - need + 1) {
            return Some(Proof { made: false, cards, firm: true });
        }
        if !self.in_a_row
            && let Some(cards) = sure_of(layout, true, need)
        {
            return Some(Proof { made: true, cards, firm: true });
        }
        let key = Key::new(layout, self.in_a_row);
        if let Some(proof) = self.table.find(&key, need) {
            return Some(proof);
        }
        let proof = self.turn::<SEATS, UNORDERED, 0>(&Deal::new(layout, need), Trick::EMPTY)?;
        self.table.store(&key, need, proof);
        Some(proof)
    }

    /// Searches from the point where `TURN` cards have been played to the trick.
    fn turn<const SEATS: usize, const UNORDERED: bool, const TURN: usize>(
        &mut self,
        deal: &Deal<SEATS, UNORDERED>,
        trick: Trick,
    ) -> Option<Proof> {
        let layout = deal.layout;
        let seat = (layout.leader + TURN) % SEATS;
        let wanted = Layout::<SEATS, UNORDERED>::is_hero(seat);
        let hand = deal.hands[seat];
        let mut choices = hand & deal.choices;
        // `named` is the cards that no other card's proof has answered for.
        let (mut cards, mut named, mut tried, mut firm) = (0, hand, 0, true);
        while choices != 0 {
            let place = favourite(deal, &trick, TURN, choices, tried);
            let next = trick.with(layout, seat, place);
            let proof = match TURN {
                _ if TURN + 1 >= SEATS => self.gather(deal, next),
                0 => self.turn::<SEATS, UNORDERED, 1>(deal, next),
                1 => self.turn::<SEATS, UNORDERED, 2>(deal, next),
                _ => self.turn::<SEATS, UNORDERED, 3>(deal, next),
            }?;
            if proof.made == wanted {
                return Some(proof);
            }
            if place >= proof.cards {
                let alike = if layout.sevens >> place & 1 == 1 { layout.sevens } else { !layout.sevens };
                named &= first(proof.cards) | !alike;
            }
            // If throwing his lowest card fails firmly, so does throwing a higher one.
            if TURN > 0 && proof.firm && (deal.lows & !trick.beating) >> place & 1 == 1 {
                let partners = Layout::<SEATS, UNORDERED>::is_hero(trick.winner) == wanted;
                // Over a card that may really be lower, or has no order, a higher one might be no discard.
                let unsure = (partners && deal.hangs_on_a_low(&trick)) || layout.is_rubbish(trick.decided_by);
                if !unsure {
                    named &= trick.beating | layout.sevens | !first(place);
                }
            }
            firm &= proof.firm;
            choices &= named & !(1 << place);
            cards = cards.max(proof.cards);
            tried += 1;
        }
        // A card left out as a repeat of its neighbour is one only as long as both keep their places.
        if named >> cards != 0 {
            cards = layout.whole_rungs(weakest(named) + 1);
        }
        Some(Proof { made: !wanted, cards, firm })
    }

    /// Searches on from a finished trick, and finds out whether the proof is firm.
    #[inline]
    fn gather<const SEATS: usize, const UNORDERED: bool>(
        &mut self,
        deal: &Deal<SEATS, UNORDERED>,
        mut trick: Trick,
    ) -> Option<Proof> {
        let mut proof = self.award(deal, trick)?;
        proof.firm &= deal.layout.undrawn == 0 && !deal.layout.is_rubbish(trick.decided_by);
        let (mut cards, mut void) = (proof.cards, 0);
        // A loser who won with his lowest card might have lost the trick with a lower one.
        while proof.firm
            && deal.hangs_on_a_low(&trick)
            && Layout::<SEATS, UNORDERED>::is_hero(trick.winner) != proof.made
        {
            void |= 1 << (trick.decided_by - 1);
            trick = deal.without(trick, void);
            if deal.layout.is_rubbish(trick.decided_by) {
                return Some(Proof { firm: false, ..proof });
            }
            let other = self.award(deal, trick)?;
            proof.firm = other.firm && other.made == proof.made;
            cards = cards.max(other.cards);
        }
        Some(if proof.firm { Proof { cards, ..proof } } else { proof })
    }

    /// Searches on with the trick going to its winner.
    fn award<const SEATS: usize, const UNORDERED: bool>(
        &mut self,
        deal: &Deal<SEATS, UNORDERED>,
        trick: Trick,
    ) -> Option<Proof> {
        self.meter.count()?;
        let layout = deal.layout;
        let won = Layout::<SEATS, UNORDERED>::is_hero(trick.winner);
        let need = deal.need - i32::from(won);
        let mut proof = Proof { made: need == 0, cards: 0, firm: true };
        if need > 0 && need < layout.tricks_left() as i32 && (won || !self.in_a_row) {
            proof = self.lead(&layout.after(trick.played, trick.winner), need)?;
            // Count the proof's cards in the layout that still has this trick's.
            let mut played = trick.played;
            for _ in 0..SEATS {
                proof.cards += u32::from(played.trailing_zeros() < proof.cards);
                played &= played - 1;
            }
        }
        Some(Proof { cards: layout.whole_rungs(proof.cards.max(trick.decided_by)), ..proof })
    }
}
