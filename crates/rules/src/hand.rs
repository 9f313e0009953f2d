use crate::{Card, CardSet, Deal, Event, IllegalMove, Move, Opening, Phase, Position, Rules, Seat, Tally};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Stage {
    Opening(Opening),
    Play(Position),
}

/// One hand from its deal to its last trick, with every card open.
///
/// Show it to players only when it is over; until then give them a [`View`](crate::View).
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Hand {
    rules: Rules,
    deal: Deal,
    stage: Stage,
    moves: Vec<Move>,
    events: Vec<Event>,
}

impl Hand {
    /// `tribute_to` is the Pope, if he is owed his tribute in this hand.
    pub(crate) fn new(rules: Rules, deal: Deal, tribute_to: Option<Seat>) -> Hand {
        let opening = Opening::new(rules, deal.dealer(), deal.hands(), deal.stock(), tribute_to);
        let mut hand =
            Hand { rules, deal, stage: Stage::Opening(opening), moves: Vec::new(), events: Vec::new() };
        hand.go_on_from(opening);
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
            Stage::Opening(_) => None,
        }
    }

    /// The cards that `seat` holds now.
    pub fn held(&self, seat: Seat) -> CardSet {
        match &self.stage {
            Stage::Opening(opening) => opening.held(seat),
            Stage::Play(position) => position.held(seat),
        }
    }

    /// Who moves next; `None` once the hand is over.
    pub fn turn(&self) -> Option<Seat> {
        match self.stage {
            Stage::Opening(opening) => opening.turn(),
            Stage::Play(position) => position.turn(),
        }
    }

    /// What the player on turn is being asked.
    pub fn phase(&self) -> Phase {
        match self.stage {
            Stage::Opening(opening) => opening.phase(),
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
        match &self.stage {
            Stage::Opening(opening) => opening.legal_moves(),
            Stage::Play(position) => {
                self.rules.ranking().sorted(position.legal()).into_iter().map(Move::Play).collect()
            }
        }
    }

    /// Makes a move for the player on turn. On an error nothing changes.
    pub(crate) fn play(&mut self, choice: Move) -> Result<(), IllegalMove> {
        let seat = self.turn().ok_or(IllegalMove::HandOver)?;
        match (self.stage, choice) {
            (Stage::Opening(mut opening), _) => {
                opening.play(choice, &mut |event| self.events.push(event))?;
                self.go_on_from(opening);
            }
            (Stage::Play(position), Move::Play(card)) => self.play_card(position, seat, card)?,
            (Stage::Play(_), _) => return Err(IllegalMove::MustPlay { seat }),
        }
        self.moves.push(choice);
        Ok(())
    }

    /// Announces a weak hand if one must choose. Once nobody must, shows the highest cards and begins play.
    fn go_on_from(&mut self, opening: Opening) {
        if let Some(seat) = opening.turn() {
            self.stage = Stage::Opening(opening);
            if opening.phase() == Phase::Stock {
                self.events.push(Event::Weak { seat });
            }
            return;
        }
        let (game, ranking) = (self.rules.game(), self.rules.ranking());
        if game.shows_highest() {
            let seats = game.clockwise_from(game.left_of(self.deal.dealer()));
            self.events
                .extend(seats.map(|seat| Event::Show { seat, card: ranking.highest(opening.held(seat)) }));
        }
        self.stage = Stage::Play(opening.first_lead());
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
