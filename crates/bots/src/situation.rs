//! The trick in play as one seat sees it: the facts that rules of thumb and hints are made from.

use alkort_rules::{Card, CardSet, Game, Ranking, Seat, View};

use crate::inference::Inference;

pub struct Situation {
    pub game: Game,
    pub ranking: &'static Ranking,
    pub me: Seat,
    pub hand: CardSet,
    pub(crate) inference: Inference,
    /// The card now winning and its player; `None` on lead.
    pub winning: Option<(Seat, Card)>,
    /// The cards that would be winning if played now.
    pub takers: CardSet,
    pub seven_led: bool,
    /// Who has yet to play to this trick after the seat.
    pub to_come: Vec<Seat>,
    /// Tricks taken by the seat's side, and by all others.
    pub ours: u32,
    pub theirs: u32,
}

impl Situation {
    pub fn new(view: &View, me: Seat) -> Situation {
        let (game, ranking, trick) = (view.game(), view.rules.ranking(), view.trick());
        let on_table = trick.map_or(0, |trick| trick.cards().len());
        let won = view.tricks_won();
        let taken = |ours| won.iter().filter(move |&(seat, _)| game.same_side(seat, me) == ours);
        Situation {
            game,
            ranking,
            me,
            hand: view.hand.iter().copied().collect(),
            inference: Inference::new(view, me),
            winning: trick.and_then(|trick| trick.winning()),
            takers: trick.map_or(ranking.pack(), |trick| trick.beaten_by()),
            seven_led: trick.is_some_and(|trick| trick.cards()[0].is_seven()),
            to_come: game.clockwise_from(me).take(game.seats().len() - on_table).skip(1).collect(),
            ours: taken(true).map(|(_, tricks)| tricks).sum(),
            theirs: taken(false).map(|(_, tricks)| tricks).sum(),
        }
    }

    pub fn is_ours(&self, seat: Seat) -> bool {
        self.game.same_side(seat, self.me)
    }

    pub fn opponents_to_come(&self) -> impl Iterator<Item = Seat> + '_ {
        self.to_come.iter().copied().filter(|&seat| !self.is_ours(seat))
    }

    pub fn partner_to_come(&self) -> Option<Seat> {
        self.to_come.iter().copied().find(|&seat| self.is_ours(seat))
    }

    /// The cards that could take this trick over from `winning`.
    pub fn threats_to(&self, winning: Card) -> CardSet {
        let led_seven = self.seven_led || (self.winning.is_none() && winning.is_seven());
        if led_seven { CardSet::EMPTY } else { self.ranking.beaten_by(winning) }
    }

    /// The cards that beat `winning` and that an opponent still to play might hold.
    pub fn may_beat(&self, winning: Card) -> CardSet {
        self.may_be_held_by(self.opponents_to_come()) & self.threats_to(winning)
    }

    /// Whether no opponent still to play can possibly beat `winning`.
    pub fn is_safe(&self, winning: Card) -> bool {
        self.may_beat(winning).is_empty()
    }

    /// Every card that an opponent might hold.
    pub fn opponents_may_hold(&self) -> CardSet {
        self.may_be_held_by(self.game.seats().iter().copied().filter(|&seat| !self.is_ours(seat)))
    }

    fn may_be_held_by(&self, seats: impl Iterator<Item = Seat>) -> CardSet {
        seats.fold(CardSet::EMPTY, |cards, seat| cards | self.inference.may_hold(seat))
    }

    /// Every card that another player holds or may yet draw.
    pub fn unseen(&self) -> CardSet {
        self.inference.at_large() - self.hand
    }

    /// Partner's card, if it is winning.
    pub fn partners_card(&self) -> Option<Card> {
        self.winning.filter(|&(seat, _)| self.is_ours(seat)).map(|(_, card)| card)
    }
}
