use std::cmp::Reverse;

use alkort_rules::{Move, Seat, View};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use crate::{Level, beginner, expert, regular};

/// How much a searching bot thinks. The other levels ignore it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Effort {
    /// A fixed amount of work, so that play repeats.
    #[default]
    Default,
    /// That share of the default work.
    Percent(u8),
}

/// Why a bot cannot answer a view.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum BotError {
    #[error("the view's seat is not on turn, or has no legal move")]
    NotOnTurn,
    #[error("no deal could have led to this view")]
    ImpossibleView,
    #[error("the {name} network is not loaded")]
    NetworkMissing { name: &'static str },
}

/// A built-in player. It keeps nothing between moves: the same view always gets the same answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Bot {
    level: Level,
    seed: u64,
    effort: Effort,
}

impl Bot {
    pub fn new(level: Level, seed: u64) -> Bot {
        Bot { level, seed, effort: Effort::Default }
    }

    #[must_use]
    pub fn with_effort(self, effort: Effort) -> Bot {
        Bot { effort, ..self }
    }

    /// One of the view's legal moves.
    pub fn choose(&self, view: &View) -> Result<Move, BotError> {
        let seat = seat_on_turn(view)?;
        let view = &in_order(view);
        let choice = match self.level {
            Level::Random => view.legal.choose(&mut random_for(view, self.seed)).copied(),
            Level::Beginner => beginner::choose(view, seat, &mut random_for(view, self.seed)),
            Level::Regular => regular::choose(view, seat),
            Level::Expert => Some(expert::choose(view, self.seed, self.effort)?),
        };
        choice.filter(|choice| view.legal.contains(choice)).ok_or(BotError::ImpossibleView)
    }

    /// Like [`choose`](Bot::choose), but `expert` thinks until `time_is_up`, whatever its effort. Its
    /// move then depends on the machine.
    pub fn choose_until(&self, view: &View, time_is_up: &dyn Fn() -> bool) -> Result<Move, BotError> {
        match self.level {
            Level::Expert => expert::choose_until(view, self.seed, time_is_up),
            _ => self.choose(view),
        }
    }
}

/// The view's seat, if it has a choice to make.
pub fn seat_on_turn(view: &View) -> Result<Seat, BotError> {
    let seat = view.seat.filter(|_| view.seat == view.turn && !view.legal.is_empty());
    let seat = seat.ok_or(BotError::NotOnTurn)?;
    let is_held = |choice: &Move| choice.card().is_none_or(|card| view.hand.contains(&card));
    let possible = view.game().seats().contains(&seat) && view.legal.iter().all(is_held);
    possible.then_some(seat).ok_or(BotError::ImpossibleView)
}

/// The view with `hand` and `legal` strongest first, since the protocol leaves their order free.
pub(crate) fn in_order(view: &View) -> View {
    let ranking = view.rules.ranking();
    let mut view = view.clone();
    view.hand = ranking.sorted(view.hand.iter().copied().collect());
    view.legal.sort_by_key(|&choice| match choice {
        Move::Play(card) | Move::Keep(card) | Move::Give(card) => {
            (0, Reverse(ranking.strength(card)), card.index())
        }
        Move::Take(seat) => (1, Reverse(0), seat.index()),
        Move::Pass => (2, Reverse(0), 0),
    });
    view
}

/// Randomness from the seed and a view that is [`in_order`], the same on every platform.
pub(crate) fn random_for(view: &View, seed: u64) -> ChaCha8Rng {
    let seen = (view.seat, view.dealer, &view.hand, &view.events, view.past.len());
    let seen = serde_json::to_vec(&seen).expect("a view serializes");
    // FNV-1a, since the standard hashers differ between platforms and releases.
    let digest = seen.iter().fold(0xcbf2_9ce4_8422_2325_u64, |hash, &byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    });
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    random.set_stream(digest);
    random
}
