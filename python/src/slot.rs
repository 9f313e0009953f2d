//! One place in a batch, where episodes follow one another for ever.

use alkort_bots::{Bot, Level};
use alkort_rules::{BySeat, Hand, IllegalMove, Match, Move, Position, Rules, Seat, Shuffler};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::episode::Episode;
use crate::observation::{self, Moment, Observer};

/// What all the slots of a batch share.
pub struct Setup {
    pub rules: Rules,
    pub episode: Episode,
    /// `None` at each seat that the caller plays. There is at least one.
    pub bots: BySeat<Option<Level>>,
}

/// Between calls, one of the caller's seats is always on turn.
pub struct Slot {
    pub played: Match,
    pub deal_seed: u64,
    bot_seed: u64,
    /// Each slot has its own, so that its deals do not depend on the batch's size or on the play.
    seeds: ChaCha8Rng,
    /// One for each of the caller's seats.
    observers: Vec<(Seat, Observer)>,
    events_noted: usize,
}

impl Slot {
    pub fn new(setup: &Setup, seed: u64, index: usize) -> Slot {
        let mut seeds = ChaCha8Rng::seed_from_u64(seed);
        seeds.set_stream(index as u64);
        let played = Match::new(setup.rules);
        let mut slot =
            Slot { played, deal_seed: 0, bot_seed: 0, seeds, observers: Vec::new(), events_noted: 0 };
        slot.start_episode(setup);
        slot.play_until_callers_turn(setup);
        slot
    }

    pub fn hand(&self) -> &Hand {
        self.played.current().expect("a hand is in play")
    }

    pub fn turn(&self) -> Seat {
        self.hand().turn().expect("a hand is in play")
    }

    /// Whether [`step`](Slot::step) may be given `choice`.
    pub fn check(&self, choice: Move) -> Result<(), IllegalMove> {
        match (self.hand().position(), choice) {
            (Some(position), Move::Play(card)) if position.legal().contains(card) => Ok(()),
            _ => self.played.clone().play(choice),
        }
    }

    /// Makes a legal move and lets the bots answer. Returns the rewards if that ended an episode.
    pub fn step(&mut self, setup: &Setup, choice: Move) -> Option<Vec<f64>> {
        self.played.play(choice).expect("the move was checked");
        self.play_until_callers_turn(setup)
    }

    /// The observation of the seat on turn. Its observer is given only events as that seat saw them.
    pub fn observe(&mut self) -> &[i8; observation::SIZE] {
        let (game, turn) = (self.played.rules().game(), self.turn());
        let hand = self.played.current().expect("a hand is in play");
        for &event in &hand.events()[self.events_noted..] {
            for (seat, observer) in &mut self.observers {
                observer.note(event.seen_by(Some(*seat), game));
            }
        }
        self.events_noted = hand.events().len();
        let trick = hand.position().map(Position::trick).copied();
        let moment = Moment { hand: hand.held(turn), turn: Some(turn), phase: hand.phase(), trick };
        let on_turn = self.observers.iter_mut().find(|(seat, _)| *seat == turn);
        on_turn.expect("the caller is on turn").1.at(&moment)
    }

    /// Every seat has a move in every hand, so at most one episode ends on the way.
    fn play_until_callers_turn(&mut self, setup: &Setup) -> Option<Vec<f64>> {
        let mut rewards = None;
        loop {
            if let Some(seat) = self.played.turn() {
                let Some(level) = setup.bots[seat] else { return rewards };
                let view = self.played.view(Some(seat)).expect("a hand is in play");
                let choice = Bot::new(level, self.bot_seed).choose(&view).expect("the view is a true one");
                self.played.play(choice).expect("a bot's move is legal");
            } else if let Some(earned) = setup.episode.rewards(&self.played) {
                rewards = Some(earned);
                self.start_episode(setup);
            } else {
                self.deal(setup);
            }
        }
    }

    fn start_episode(&mut self, setup: &Setup) {
        (self.deal_seed, self.bot_seed) = (self.seeds.next_u64(), self.seeds.next_u64());
        self.played = Match::new(setup.rules);
        self.deal(setup);
    }

    fn deal(&mut self, setup: &Setup) {
        Shuffler::from_seed(self.deal_seed).deal_next(&mut self.played).expect("the match goes on");
        let public = self.played.view(None).expect("a hand was dealt");
        let callers = setup.rules.game().seats().iter().filter(|&&seat| setup.bots[seat].is_none());
        self.observers.clear();
        self.observers.extend(callers.map(|&seat| (seat, Observer::before_events(&public, seat))));
        self.events_noted = 0;
    }
}
