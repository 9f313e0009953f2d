//! The networks of a player who knows how his opponents choose, and his search with them.

use alkort_bots::expert::assumptions::Assumptions;
use alkort_bots::expert::cards::PackCard;
use alkort_bots::expert::likelihood::{Predictability, chance_of_playing};
use alkort_bots::expert::model::Random;
use alkort_bots::expert::network::Network;
use alkort_bots::expert::pack::{Pack, Player};
use alkort_bots::expert::position::{CompactPosition, Outcome};
use alkort_bots::expert::{compare_assuming, critic, policy};
use alkort_bots::{BotError, Effort, seat_on_turn};
use alkort_rules::{Game, Move, View};
use rand::RngExt;

/// The imitation is not exact, so a card that it rules out must stay possible.
const KNOWN_PLAYER: Predictability =
    Predictability { sharpness: 0.9, random_share: 0.02, other_rubbish: 0.1, wasteful: 0.005 };

/// How many standard errors better than `expert`'s move another must look.
const ERRORS_TO_DEPART: f64 = 1.5;

pub struct Responder {
    /// For his partner too.
    pub policy: Network,
    pub imitation: Network,
    /// One for each side that may be on lead, clockwise from his own.
    pub critics: Vec<Network>,
}

/// How many sides play against one another.
pub fn sides(game: Game) -> usize {
    if game.tricks_score() { game.seats().len() } else { 2 }
}

impl Responder {
    /// `experts_move`, unless his search of the same view finds a move that is clearly better. Departing in
    /// close calls would win nothing, and would make duplicate results much noisier.
    pub fn improve_on(
        &self,
        experts_move: Move,
        view: &View,
        seed: u64,
        effort: Effort,
    ) -> Result<Move, BotError> {
        let me = Pack::of(view.rules).player(seat_on_turn(view)?).ok_or(BotError::ImpossibleView)?;
        let found = compare_assuming(&Seated { responder: self, me }, view, seed, effort)?;
        let best = found.best();
        if found.interchangeable(best, experts_move) {
            return Ok(experts_move);
        }
        let (Some(own), Some(experts)) = (found.value(best), found.value(experts_move)) else {
            return Ok(best);
        };
        let error = found.standard_error(best, experts_move).unwrap_or_default();
        Ok(if own - experts > ERRORS_TO_DEPART * error { best } else { experts_move })
    }
}

pub struct Seated<'a> {
    pub responder: &'a Responder,
    pub me: Player,
}

impl Seated<'_> {
    /// Counted clockwise, with 0 for the responder's own.
    pub fn side_on_turn(&self, position: &CompactPosition) -> usize {
        (position.turn + position.pack.players - self.me) % self.responder.critics.len()
    }

    fn policy_on_turn(&self, position: &CompactPosition) -> &Network {
        if self.side_on_turn(position) == 0 { &self.responder.policy } else { &self.responder.imitation }
    }

    /// A card for whoever is on turn, without search.
    pub fn card(&self, position: &CompactPosition, random: &mut Random) -> PackCard {
        policy::choices(self.policy_on_turn(position), position, 1.0).pick(random.random())
    }
}

impl Assumptions for Seated<'_> {
    fn own_policy(&self) -> &Network {
        &self.responder.policy
    }

    fn chance_of_playing(&self, position: &CompactPosition, card: PackCard) -> f32 {
        chance_of_playing(self.policy_on_turn(position), &KNOWN_PLAYER, position, card)
    }

    /// It is scored by single hands.
    fn plays_for_title(&self) -> bool {
        false
    }

    fn outcome(&self, mut position: CompactPosition, tricks: usize, mut luck: Random) -> Outcome {
        while !position.is_over() {
            if position.tricks_played >= tricks && critic::can_judge(&position) {
                return critic::estimate(&self.responder.critics[self.side_on_turn(&position)], &position);
            }
            position.play(self.card(&position, &mut luck));
        }
        position.outcome()
    }
}
