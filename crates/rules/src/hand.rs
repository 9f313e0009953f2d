use serde::Serialize;

use crate::{BySeat, Card, CardSet, Deal, Event, HAND_SIZE, IllegalMove, Move, Position, Rules, Seat, Tally};

/// What the player on turn is being asked.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Phase {
    /// A weak hand chooses whether to take the stock.
    Stock,
    /// The Pope chooses whom to take tribute from, if anyone.
    Tribute,
    /// The Pope gives a card in return.
    Give {
        /// Who has just paid him.
        to: Seat,
    },
    /// A card is to be played.
    Play,
    /// The hand is over.
    Over,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Stage {
    Stock { weak: Seat },
    Tribute { pope: Seat },
    Give { pope: Seat, to: Seat, ask_for_seven: bool },
    Play(Position),
}

/// One hand from its deal to its last trick, with every card open.
///
/// Show it to players only when it is over; until then give them a [`View`](crate::View).
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Hand {
    rules: Rules,
    deal: Deal,
    /// The cards before the first lead; from then on the position holds them.
    held: BySeat<CardSet>,
    stage: Stage,
    moves: Vec<Move>,
    events: Vec<Event>,
}

impl Hand {
    /// `tribute_to` is the Pope, if he is owed his tribute in this hand.
    pub(crate) fn new(rules: Rules, deal: Deal, tribute_to: Option<Seat>) -> Hand {
        let first = rules.game().left_of(deal.dealer());
        let stage = tribute_to.map_or(Stage::Stock { weak: first }, |pope| Stage::Tribute { pope });
        let mut hand = Hand { rules, held: deal.hands(), deal, stage, moves: Vec::new(), events: Vec::new() };
        if tribute_to.is_none() {
            hand.offer_stock(None);
        }
        hand
    }

    /// The cards as dealt.
    pub fn deal(&self) -> &Deal {
        &self.deal
    }

    /// Every move so far.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Everything that has happened, with every card named.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// What `viewer`, or a spectator, has seen happen.
    pub fn events_seen_by(&self, viewer: Option<Seat>) -> Vec<Event> {
        self.events.iter().map(|event| event.seen_by(viewer, self.rules.game())).collect()
    }

    /// The state of card play; `None` while the tribute or the stock is being settled.
    pub fn position(&self) -> Option<&Position> {
        match &self.stage {
            Stage::Play(position) => Some(position),
            _ => None,
        }
    }

    /// The cards that `seat` holds now.
    pub fn held(&self, seat: Seat) -> CardSet {
        self.position().map_or(self.held[seat], |position| position.held(seat))
    }

    /// Who moves next; `None` once the hand is over.
    pub fn turn(&self) -> Option<Seat> {
        match self.stage {
            Stage::Stock { weak } => Some(weak),
            Stage::Tribute { pope } | Stage::Give { pope, .. } => Some(pope),
            Stage::Play(position) => position.turn(),
        }
    }

    /// What the player on turn is being asked.
    pub fn phase(&self) -> Phase {
        match self.stage {
            Stage::Stock { .. } => Phase::Stock,
            Stage::Tribute { .. } => Phase::Tribute,
            Stage::Give { to, .. } => Phase::Give { to },
            Stage::Play(position) if position.turn().is_some() => Phase::Play,
            Stage::Play(_) => Phase::Over,
        }
    }

    /// Who won each finished trick.
    pub fn trick_winners(&self) -> impl Iterator<Item = Seat> + '_ {
        self.events.iter().filter_map(|event| match *event {
            Event::Trick { seat } => Some(seat),
            _ => None,
        })
    }

    /// Each seat's points, once the hand is over.
    pub fn points(&self) -> Option<Tally> {
        self.position()?.points()
    }

    /// The moves open to the player on turn: cards from strongest to weakest, `pass` last.
    pub fn legal_moves(&self) -> Vec<Move> {
        let sorted = |cards| self.rules.ranking().sorted(cards).into_iter();
        match self.stage {
            Stage::Stock { weak } => sorted(self.held[weak]).map(Move::Keep).chain([Move::Pass]).collect(),
            Stage::Tribute { pope } => {
                self.rules.game().clockwise_from(pope).skip(1).map(Move::Take).chain([Move::Pass]).collect()
            }
            Stage::Give { pope, .. } => sorted(self.held[pope]).map(Move::Give).collect(),
            Stage::Play(position) => sorted(position.legal()).map(Move::Play).collect(),
        }
    }

    /// Makes a move for the player on turn. Each step checks before it changes anything.
    pub(crate) fn play(&mut self, choice: Move) -> Result<(), IllegalMove> {
        let seat = self.turn().ok_or(IllegalMove::HandOver)?;
        match (self.stage, choice) {
            (Stage::Stock { .. }, Move::Keep(card)) => self.take_stock(seat, card)?,
            (Stage::Stock { .. }, Move::Pass) => {
                self.events.push(Event::Pass { seat });
                self.offer_stock(Some(seat));
            }
            (Stage::Stock { .. }, _) => return Err(IllegalMove::MustChooseStock { seat }),
            (Stage::Tribute { .. }, Move::Take(from)) => self.take_highest(seat, from)?,
            (Stage::Tribute { .. }, Move::Pass) => {
                self.events.push(Event::Pass { seat });
                self.begin_play();
            }
            (Stage::Tribute { .. }, _) => return Err(IllegalMove::MustChooseTribute { seat }),
            (Stage::Give { to, ask_for_seven, .. }, Move::Give(card)) => {
                self.give_back(seat, to, card, ask_for_seven)?
            }
            (Stage::Give { to, .. }, _) => return Err(IllegalMove::MustGive { seat, to }),
            (Stage::Play(position), Move::Play(card)) => self.play_card(position, seat, card)?,
            (Stage::Play(_), _) => return Err(IllegalMove::MustPlay { seat }),
        }
        self.moves.push(choice);
        Ok(())
    }

    /// Announces the next weak hand after the one that `declined`, or begins play if there is none.
    fn offer_stock(&mut self, declined: Option<Seat>) {
        let game = self.rules.game();
        let mut seats = game.clockwise_from(game.left_of(self.deal.dealer()));
        if let Some(declined) = declined {
            seats.find(|&seat| seat == declined);
        }
        match seats
            .find(|&seat| game.weak_hand_may_take_stock() && self.rules.ranking().is_weak(self.held[seat]))
        {
            Some(weak) => {
                self.events.push(Event::Weak { seat: weak });
                self.stage = Stage::Stock { weak };
            }
            None => self.begin_play(),
        }
    }

    fn take_stock(&mut self, seat: Seat, kept: Card) -> Result<(), IllegalMove> {
        self.require_held(seat, kept)?;
        let stock = self.deal.stock().ok_or(IllegalMove::StockUnknown { seat })?;
        self.events.push(Event::Exchange { seat, cards: self.held[seat] });
        self.held[seat] = stock[..HAND_SIZE - 1].iter().copied().chain([kept]).collect();
        self.begin_play();
        Ok(())
    }

    fn take_highest(&mut self, pope: Seat, from: Seat) -> Result<(), IllegalMove> {
        if from == pope {
            return Err(IllegalMove::TributeFromSelf { seat: pope });
        }
        let card =
            self.rules.ranking().highest(self.held[from]).ok_or(IllegalMove::NoSuchSeat { seat: from })?;
        self.hand_over(card, from, pope);
        self.events.push(Event::GiveHighest { seat: from, to: pope, card: Some(card) });
        self.stage = Stage::Give { pope, to: from, ask_for_seven: true };
        Ok(())
    }

    fn give_back(
        &mut self,
        pope: Seat,
        to: Seat,
        card: Card,
        ask_for_seven: bool,
    ) -> Result<(), IllegalMove> {
        self.require_held(pope, card)?;
        self.hand_over(card, pope, to);
        self.events.push(Event::GiveBack { seat: pope, to, card: Some(card) });
        let third =
            self.rules.game().seats().iter().find(|&&seat| ask_for_seven && seat != pope && seat != to);
        match third.map(|&third| (third, (self.held[third] & CardSet::SEVENS).first())) {
            Some((third, Some(seven))) => {
                self.hand_over(seven, third, pope);
                self.events.push(Event::GiveSeven { seat: third, to: pope, card: Some(seven) });
                self.stage = Stage::Give { pope, to: third, ask_for_seven: false };
            }
            Some((third, None)) => {
                self.events.push(Event::NoSeven { seat: third });
                self.begin_play();
            }
            None => self.begin_play(),
        }
        Ok(())
    }

    fn require_held(&self, seat: Seat, card: Card) -> Result<(), IllegalMove> {
        if self.held[seat].contains(card) { Ok(()) } else { Err(IllegalMove::NotHeld { seat, card }) }
    }

    fn hand_over(&mut self, card: Card, from: Seat, to: Seat) {
        self.held[from] = self.held[from].without(card);
        self.held[to] = self.held[to].with(card);
    }

    /// Shows the highest cards where four play, and finds the first leader.
    fn begin_play(&mut self) {
        let (game, ranking, held) = (self.rules.game(), self.rules.ranking(), self.held);
        let left = game.left_of(self.deal.dealer());
        let shown = game.clockwise_from(left).map(|seat| (seat, ranking.highest(held[seat])));
        if game.shows_highest() {
            self.events.extend(shown.map(|(seat, card)| Event::Show { seat, card }));
        }
        let strength_shown = |seat| ranking.highest(held[seat]).map(|card| ranking.strength(card));
        let leader = game.first_leader(self.deal.dealer(), strength_shown);
        self.stage = Stage::Play(Position::new(self.rules, held, self.deal.stock(), leader));
    }

    fn play_card(&mut self, before: Position, seat: Seat, card: Card) -> Result<(), IllegalMove> {
        let mut position = before;
        let finished = position.play(card)?;
        self.stage = Stage::Play(position);
        self.events.push(Event::Play { seat, card });
        if let Some((winner, _)) = finished.and_then(|trick| trick.winning()) {
            self.events.push(Event::Trick { seat: winner });
            let draws = self.rules.game().clockwise_from(winner).zip(before.stock());
            self.events.extend(draws.map(|(seat, &card)| Event::Draw { seat, card: Some(card) }));
        }
        Ok(())
    }
}
