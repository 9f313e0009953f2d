//! One person's way through a set. Cards are only ever added, so there is nothing to take back.

use alkort_bots::{Bot, Level};
use alkort_rules::{Card, IllegalMove, Move};
use alkort_table::{Frame, Setup, Step};
use serde::Serialize;

use super::deals::{Day, Deals, HANDS};
use super::fault::Fault;
use super::letters::{NUMBER_WIDTH, Reader, Writer};
use super::line::{Line, SEAT};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Play {
    pub deals: Deals,
    pub begun: Day,
    /// Every seat's cards in each hand.
    pub(super) own: [Vec<Card>; HANDS],
    /// The same with `expert` in the seat. A hand has them once it is finished, and keeps them, so that a
    /// score stays when the bots change.
    pub(super) experts: [Vec<Card>; HANDS],
}

/// What a host stores. Of two texts with one id, the longer has got further.
#[derive(Debug, Serialize)]
pub struct SavedPlay {
    pub id: String,
    pub play: String,
}

/// A hand of a set up to the player's next choice, or to its end.
#[derive(Debug, Serialize)]
pub struct Turn {
    pub saved: SavedPlay,
    setup: Setup,
    /// From 1.
    pub hand: usize,
    /// What the player has not yet seen: everything from the deal or from his card, or else how things stand.
    pub frames: Vec<Frame>,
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

    /// Makes the player's `choice`, if any, in the first unfinished hand, and lets the bots answer. There is
    /// no turn once all five are finished. On an error nothing changes.
    pub fn advance(&mut self, choice: Option<Move>) -> Result<Option<Turn>, Fault> {
        let hand = self.finished_hands();
        if self.is_finished() {
            return choice.map_or(Ok(None), |_| Err(IllegalMove::HandOver.into()));
        }
        let mut line = self.line(hand, &self.own)?;
        let mut frames = Vec::new();
        let first = match choice {
            Some(_) if line.played.turn() != Some(SEAT) => return Err(IllegalMove::NoHandInPlay.into()),
            Some(choice) => Step::play(&mut line.played, choice)?,
            None if self.own[hand].is_empty() => Step::Dealt,
            None => Step::Standing,
        };
        frames.extend(Frame::seen_by(Some(SEAT), &line.played, first));
        while line.played.turn().is_some_and(|turn| turn != SEAT) {
            let answer = line.tables_choice()?;
            let step = Step::play(&mut line.played, answer)?;
            frames.extend(Frame::seen_by(Some(SEAT), &line.played, step));
        }
        if line.is_over() {
            let expert = Bot::new(Level::Expert, 0);
            self.experts[hand] = Line::of_bot(self.deals.game, self.deals.seeds[hand], expert)?.cards();
        }
        self.own[hand] = line.cards();
        Ok(Some(Turn { saved: self.saved(), setup: Setup::of(line.played.rules()), hand: hand + 1, frames }))
    }

    /// `cards` are `own` or `experts`.
    pub(super) fn line(&self, hand: usize, cards: &[Vec<Card>; HANDS]) -> Result<Line, Fault> {
        Line::replayed(self.deals.game, self.deals.seeds[hand], &cards[hand]).map_err(|_| Fault::DealsDamaged)
    }
}
