//! One person's way through a set. Cards are only ever added, so there is nothing to take back.

use alkort_bots::{Bot, Level};
use alkort_rules::{Card, Match};
use alkort_table::{Entry, Key, Millis, Occupant, Player, Refusal, TableStart, Update};
use serde::Serialize;

use super::deals::{Day, Deals, HANDS};
use super::fault::Fault;
use super::letters::{NUMBER_WIDTH, Reader, Writer};
use super::played_hand::{PlayedHand, SEAT, TABLE_LEVEL};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Play {
    pub deals: Deals,
    pub begun: Day,
    /// Every seat's cards in each finished hand. A text of 0.2 may also have those of the hand in play.
    pub(super) own: [Vec<Card>; HANDS],
    /// The same with `expert` in the seat. A hand has them once it is finished, and keeps them, so that a
    /// score stays when the bots change.
    pub(super) experts: [Vec<Card>; HANDS],
}

/// What a host stores.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct SavedPlay {
    pub id: String,
    pub play: String,
}

impl Play {
    pub fn new(deals: Deals, begun: Day) -> Play {
        Play { deals, begun, own: Default::default(), experts: Default::default() }
    }

    pub fn read(text: &str) -> Result<Play, Fault> {
        let play = Reader::read_whole(text, |from| {
            let mut play = Play::new(Deals::read(from)?, from.number(NUMBER_WIDTH)?);
            for cards in play.own.iter_mut().chain(&mut play.experts) {
                *cards = from.cards()?;
            }
            Some(play)
        });
        play.map_err(|fault| if fault == Fault::DealsNewer { fault } else { Fault::DealsDamaged })
    }

    pub fn saved(&self) -> SavedPlay {
        let mut text = Writer::default();
        self.deals.write(&mut text);
        text.number(self.begun, NUMBER_WIDTH);
        self.own.iter().chain(&self.experts).for_each(|cards| text.cards(cards));
        SavedPlay { id: self.deals.id(), play: text.wrapped() }
    }

    pub fn finished_hands(&self) -> usize {
        self.experts.iter().take_while(|cards| !cards.is_empty()).count()
    }

    pub fn is_finished(&self) -> bool {
        self.finished_hands() == HANDS
    }

    /// The one that counts, of a set that was played on several devices: the furthest, and then the best.
    /// It was begun when the first of them was.
    pub fn best(plays: Vec<Play>) -> Option<Play> {
        let begun = plays.iter().map(|play| play.begun).min()?;
        let rank =
            |play: &Play| (play.finished_hands(), play.total(), play.own.concat().len(), play.saved().play);
        Some(Play { begun, ..plays.into_iter().max_by_key(rank)? })
    }

    /// The same of a set's stored texts. One that cannot be read matters only if none can.
    pub fn best_of(texts: &[String]) -> Result<Play, Fault> {
        let readable = texts.iter().filter_map(|text| Play::read(text).ok()).collect();
        Play::best(readable).map_or_else(|| Play::read(texts.first().ok_or(Fault::DealsUnknown)?), Ok)
    }

    /// Whether this is `other`, or `other` played on.
    pub fn includes(&self, other: &Play) -> bool {
        let mut hands = self.own.iter().chain(&self.experts).zip(other.own.iter().chain(&other.experts));
        self.deals == other.deals
            && self.begun <= other.begun
            && hands.all(|(ours, theirs)| ours.starts_with(theirs))
    }

    /// The player's score in the finished hands.
    pub fn total(&self) -> u32 {
        (0..self.finished_hands())
            .flat_map(|hand| self.replayed(hand, &self.own))
            .map(|hand| hand.score())
            .sum()
    }

    /// The first entry in the log of a table for the next hand, at which `player` sits.
    pub fn next_table(&self, player: Key, now: Millis) -> Result<Entry, Refusal> {
        let begun = self.next_hand()?.played;
        let person = Occupant::human(Player::new("", player)?);
        let occupant =
            |seat| if seat == SEAT { person.clone() } else { Occupant::Bot { level: TABLE_LEVEL } };
        let seats = self.deals.game.seats().iter().map(|&seat| (seat, occupant(seat)));
        Ok(Update::of_single_hand(TableStart::new(begun.rules(), seats.collect()), &begun, now)?.entry)
    }

    /// The first unfinished hand, as far as the text has it.
    pub fn next_hand(&self) -> Result<PlayedHand, Fault> {
        if self.is_finished() {
            return Err(Fault::DealsUnknown);
        }
        self.replayed(self.finished_hands(), &self.own)
    }

    /// Takes in the next hand from its table, and has `expert` play the same deal. False if it is not over.
    pub fn finish_hand(&mut self, at_table: &Match) -> Result<bool, Fault> {
        let hand = self.finished_hands();
        let (game, &seed) = (self.deals.game, self.deals.seeds.get(hand).ok_or(Fault::DealsUnknown)?);
        let cards = PlayedHand { played: at_table.clone() }.cards();
        if !PlayedHand::replayed(game, seed, &cards)?.is_over() {
            return Ok(false);
        }
        self.experts[hand] = PlayedHand::of_bot(game, seed, Bot::new(Level::Expert, 0))?.cards();
        self.own[hand] = cards;
        Ok(true)
    }

    /// `cards` are `own` or `experts`.
    pub(super) fn replayed(&self, hand: usize, cards: &[Vec<Card>; HANDS]) -> Result<PlayedHand, Fault> {
        PlayedHand::replayed(self.deals.game, self.deals.seeds[hand], &cards[hand])
            .map_err(|_| Fault::DealsDamaged)
    }
}
