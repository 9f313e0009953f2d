//! What comes before the first lead: a weak hand taking the stock, and the Pope's tribute.

use crate::{BySeat, Card, CardSet, Event, IllegalMove, Move, Phase, Position, Rules, Seat, View};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Choice {
    Stock,
    Tribute,
    /// After a card in return for the highest, the Pope goes on to ask the third player for a seven.
    Give {
        to: Seat,
        ask_for_seven: bool,
    },
}

/// A hand before its first lead, with every card open: small and `Copy`, so that bots can try it out.
///
/// Internal to the `alkort` binary: it may change in any release.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Opening {
    rules: Rules,
    dealer: Seat,
    held: BySeat<CardSet>,
    /// As much of the stock as can be drawn or taken, top first.
    stock: Option<[Card; 8]>,
    /// Who must choose what; `None` once play can begin.
    awaited: Option<(Seat, Choice)>,
}

impl Opening {
    /// Just after the deal. `tribute_to` is the Pope, if he is owed his tribute in this hand.
    pub fn new(
        rules: Rules,
        dealer: Seat,
        held: BySeat<CardSet>,
        stock: Option<&[Card]>,
        tribute_to: Option<Seat>,
    ) -> Opening {
        let stock = stock.and_then(<[Card]>::first_chunk).copied();
        let mut opening = Opening { rules, dealer, held, stock, awaited: None };
        opening.awaited = match tribute_to {
            Some(pope) => Some((pope, Choice::Tribute)),
            None => opening.first_weak_hand_from(rules.game().left_of(dealer)),
        };
        opening
    }

    /// The choice that `view` shows, if the cards now lay as given; `None` if it shows none before play.
    pub fn seen_in(view: &View, held: BySeat<CardSet>, stock: &[Card]) -> Option<Opening> {
        let choice = match view.phase() {
            Phase::Stock => Choice::Stock,
            Phase::Tribute => Choice::Tribute,
            Phase::Give { to } => Choice::Give {
                to,
                ask_for_seven: matches!(view.events.last(), Some(Event::GiveHighest { .. })),
            },
            Phase::Play | Phase::Over => return None,
        };
        let (stock, awaited) = (stock.first_chunk().copied(), Some((view.turn?, choice)));
        Some(Opening { rules: view.rules, dealer: view.dealer, held, stock, awaited })
    }

    /// The cards that `seat` holds now.
    pub fn held(&self, seat: Seat) -> CardSet {
        self.held[seat]
    }

    /// Who must choose; `None` once play can begin.
    pub fn turn(&self) -> Option<Seat> {
        self.awaited.map(|(seat, _)| seat)
    }

    /// What he is being asked.
    pub fn phase(&self) -> Phase {
        match self.awaited {
            Some((_, Choice::Stock)) => Phase::Stock,
            Some((_, Choice::Tribute)) => Phase::Tribute,
            Some((_, Choice::Give { to, .. })) => Phase::Give { to },
            None => Phase::Play,
        }
    }

    /// His moves: cards from strongest to weakest, `pass` last.
    pub fn legal_moves(&self) -> Vec<Move> {
        let Some((seat, choice)) = self.awaited else { return Vec::new() };
        let cards = self.rules.ranking().sorted(self.held[seat]).into_iter();
        let others = self.rules.game().clockwise_from(seat).skip(1);
        match choice {
            Choice::Stock => cards.map(Move::Keep).chain([Move::Pass]).collect(),
            Choice::Tribute => others.map(Move::Take).chain([Move::Pass]).collect(),
            Choice::Give { .. } => cards.map(Move::Give).collect(),
        }
    }

    /// Makes his move, and reports what happens. On an error nothing changes.
    pub fn play(&mut self, made: Move, report: &mut impl FnMut(Event)) -> Result<(), IllegalMove> {
        let (seat, choice) = self.awaited.ok_or(IllegalMove::NoHandInPlay)?;
        self.awaited = match (choice, made) {
            (Choice::Stock, Move::Keep(kept)) => {
                report(self.take_stock(seat, kept)?);
                None
            }
            (Choice::Stock, Move::Pass) => {
                report(Event::Pass { seat });
                if seat == self.dealer {
                    None
                } else {
                    self.first_weak_hand_from(self.rules.game().left_of(seat))
                }
            }
            (Choice::Stock, _) => return Err(IllegalMove::MustChooseStock { seat }),
            (Choice::Tribute, Move::Take(payer)) => {
                report(self.take_highest(seat, payer)?);
                Some((seat, Choice::Give { to: payer, ask_for_seven: true }))
            }
            (Choice::Tribute, Move::Pass) => {
                report(Event::Pass { seat });
                None
            }
            (Choice::Tribute, _) => return Err(IllegalMove::MustChooseTribute { seat }),
            (Choice::Give { to, ask_for_seven }, Move::Give(card)) => {
                self.require_held(seat, card)?;
                self.hand_over(card, seat, to);
                report(Event::GiveBack { seat, to, card: Some(card) });
                if ask_for_seven { self.ask_for_seven(seat, to, report) } else { None }
            }
            (Choice::Give { to, .. }, _) => return Err(IllegalMove::MustGive { seat, to }),
        };
        Ok(())
    }

    /// The position from which the first card is led, once nobody has a choice left.
    pub fn first_lead(&self) -> Position {
        let ranking = self.rules.ranking();
        let strength_shown = |seat| ranking.highest(self.held[seat]).map(|card| ranking.strength(card));
        let leader = self.rules.game().first_leader(self.dealer, strength_shown);
        Position::new(self.rules, self.held, self.stock, leader)
    }

    /// The stock is offered clockwise, to the dealer last.
    fn first_weak_hand_from(&self, first: Seat) -> Option<(Seat, Choice)> {
        let game = self.rules.game();
        if !game.weak_hand_may_take_stock() {
            return None;
        }
        let mut seats = game.clockwise_from(game.left_of(self.dealer)).skip_while(|&seat| seat != first);
        seats.find(|&seat| self.rules.ranking().is_weak(self.held[seat])).map(|weak| (weak, Choice::Stock))
    }

    fn take_stock(&mut self, seat: Seat, kept: Card) -> Result<Event, IllegalMove> {
        self.require_held(seat, kept)?;
        let stock = self.stock.ok_or(IllegalMove::StockUnknown { seat })?;
        let cards = self.held[seat];
        self.held[seat] = CardSet::from_iter(stock).with(kept);
        Ok(Event::Exchange { seat, cards })
    }

    fn take_highest(&mut self, pope: Seat, payer: Seat) -> Result<Event, IllegalMove> {
        if payer == pope {
            return Err(IllegalMove::TributeFromSelf { seat: pope });
        }
        let card =
            self.rules.ranking().highest(self.held[payer]).ok_or(IllegalMove::NoSuchSeat { seat: payer })?;
        self.hand_over(card, payer, pope);
        Ok(Event::GiveHighest { seat: payer, to: pope, card: Some(card) })
    }

    /// Asks the player who did not pay his highest card.
    fn ask_for_seven(
        &mut self,
        pope: Seat,
        paid: Seat,
        report: &mut impl FnMut(Event),
    ) -> Option<(Seat, Choice)> {
        let &third = self.rules.game().seats().iter().find(|&&seat| seat != pope && seat != paid)?;
        let Some(seven) = (self.held[third] & CardSet::SEVENS).first() else {
            report(Event::NoSeven { seat: third });
            return None;
        };
        self.hand_over(seven, third, pope);
        report(Event::GiveSeven { seat: third, to: pope, card: Some(seven) });
        Some((pope, Choice::Give { to: third, ask_for_seven: false }))
    }

    fn require_held(&self, seat: Seat, card: Card) -> Result<(), IllegalMove> {
        if self.held[seat].contains(card) { Ok(()) } else { Err(IllegalMove::NotHeld { seat, card }) }
    }

    fn hand_over(&mut self, card: Card, from: Seat, to: Seat) {
        self.held[from] = self.held[from].without(card);
        self.held[to] = self.held[to].with(card);
    }
}
