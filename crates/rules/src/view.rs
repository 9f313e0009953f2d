use serde::{Deserialize, Serialize};

use crate::{Card, Event, Game, IllegalMove, Move, Phase, Rules, Seat, Tally, Trick, pope};

/// All that one seat knows, and nothing more. It serializes as the view of the bot protocol.
///
/// The methods only restate the fields. They never panic, even on a view that no match could give.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct View {
    /// The game and its house rules.
    #[serde(flatten)]
    pub rules: Rules,
    /// Whose view this is; `None` for a spectator.
    pub seat: Option<Seat>,
    /// Who dealt the current hand.
    pub dealer: Seat,
    /// Who moves next; `None` when the hand is over.
    pub turn: Option<Seat>,
    /// The seat's cards.
    pub hand: Vec<Card>,
    /// The seat's moves; empty unless it is on turn.
    pub legal: Vec<Move>,
    /// What the seat has seen of the current hand, oldest first.
    pub events: Vec<Event>,
    /// What it saw of the hand before.
    pub previous: Option<Vec<Event>>,
    /// The points of each finished hand.
    pub past: Vec<Tally>,
    /// The sitting Pope.
    pub pope: Option<Seat>,
    /// Each player's titles, in Treikort.
    pub titles: Option<Tally>,
    /// The winning seats, once the match is over.
    pub winners: Option<Vec<Seat>>,
}

impl View {
    /// The rule set.
    pub fn game(&self) -> Game {
        self.rules.game()
    }

    /// The current hand's place in the match, counted from 0.
    pub fn hand_index(&self) -> usize {
        self.past.len().saturating_sub(usize::from(self.turn.is_none()))
    }

    /// What the player on turn is being asked.
    pub fn phase(&self) -> Phase {
        if self.turn.is_none() {
            return Phase::Over;
        }
        match self.events.last() {
            Some(Event::Weak { .. }) => Phase::Stock,
            Some(&(Event::GiveHighest { seat, .. } | Event::GiveSeven { seat, .. })) => {
                Phase::Give { to: seat }
            }
            None if self.pope.is_some() && pope::is_owed_tribute(self.rules, self.hand_index()) => {
                Phase::Tribute
            }
            _ => Phase::Play,
        }
    }

    /// The tricks of the current hand that have a card in them; the last may be unfinished.
    pub fn tricks(&self) -> Vec<Trick> {
        let mut tricks: Vec<Trick> = Vec::new();
        for event in &self.events {
            let Event::Play { seat, card } = *event else { continue };
            let mut trick =
                tricks.pop_if(|trick| !trick.is_complete()).unwrap_or(Trick::new(self.rules, seat));
            trick.add(seat, card);
            tricks.push(trick);
        }
        tricks
    }

    /// The trick being played; `None` between tricks.
    pub fn trick(&self) -> Option<Trick> {
        self.tricks().pop().filter(|trick| !trick.is_complete())
    }

    /// The tricks that each player has won himself in the current hand.
    pub fn tricks_won(&self) -> Tally {
        let won = |seat| self.events.iter().filter(|&&event| event == Event::Trick { seat }).count() as u32;
        Tally::from_fn(self.game(), won)
    }

    /// Each seat's points over the finished hands.
    pub fn totals(&self) -> Tally {
        sum(Tally::new(self.game()), &self.past)
    }

    /// In Treikort, how many finished hands count toward thirteen together with the current one.
    pub fn earlier_hands_toward_pope(&self) -> Option<usize> {
        let index = self.hand_index();
        self.game().has_pope().then(|| index - pope::first_hand_counted(self.game(), index))
    }

    /// In Treikort, each player's tricks that count toward thirteen, the current hand's included.
    pub fn toward_pope(&self) -> Option<Tally> {
        let index = self.hand_index();
        let earlier = &self.past[index - self.earlier_hands_toward_pope()?..index];
        Some(sum(self.tricks_won(), earlier))
    }

    /// Why the seat cannot play a card that it holds although a card is wanted from it.
    pub fn why_not(&self, card: Card) -> Option<IllegalMove> {
        let seat = self.seat.filter(|_| self.seat == self.turn && self.phase() == Phase::Play)?;
        let barred = self.hand.contains(&card) && !self.legal.contains(&Move::Play(card));
        barred.then_some(IllegalMove::OpeningSeven { seat, card })
    }
}

fn sum(mut total: Tally, hands: &[Tally]) -> Tally {
    for &points in hands {
        total += points;
    }
    total
}
