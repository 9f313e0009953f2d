//! The class `alkort.Match`.

use alkort_bots::expert::model::Random;
use alkort_rules::{BySeat, Card, Deal, HAND_SIZE, Hand, Match, Move, Phase, Record, Shuffler, View};
use alkort_solver::Solver;
use numpy::PyArray1;
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict, PyString, PyTuple};
use rand::{Rng, SeedableRng};

use crate::actions::{action_of, card_number};
use crate::convert::{
    HouseRules, Seed, illegal_move, move_of, parse, player_number, rules_of, seat_in, to_python, value_error,
    view_from,
};
use crate::episode::Episode;
use crate::information::information_state;
use crate::sampling;
use crate::views::observation_of;

const NOTHING_DEALT: &str = "nothing has been dealt: call deal() first";

/// A whole match with every card open. Give a player only his `view` of it.
///
/// The seed decides every deal. Without one, it comes from the system's entropy.
#[pyclass(name = "Match", module = "alkort")]
#[derive(Clone)]
pub struct PyMatch {
    record: Record,
    seed: u64,
}

impl PyMatch {
    pub fn of(played: Match, seed: u64) -> PyMatch {
        PyMatch { record: Record::new(played), seed }
    }

    fn played(&self) -> &Match {
        &self.record.played
    }

    fn seen_by(&self, seat: Option<&str>) -> PyResult<View> {
        let seat = seat.map(|seat| seat_in(self.played().rules().game(), seat)).transpose()?;
        self.played().view(seat).ok_or_else(|| value_error(NOTHING_DEALT))
    }
}

#[pymethods]
impl PyMatch {
    #[new]
    #[pyo3(signature = (game = "alkort", *, rules = None, seed = None))]
    fn new(game: &str, rules: Option<HouseRules<'_>>, seed: Option<Seed>) -> PyResult<PyMatch> {
        Ok(PyMatch::of(Match::new(rules_of(game, rules)?), Seed::or_entropy(seed)?))
    }

    /// Reads the text of a record. The seed decides the deals still to come, and a stock that was left out.
    #[staticmethod]
    #[pyo3(signature = (text, *, seed = None))]
    fn from_record(text: &str, seed: Option<Seed>) -> PyResult<PyMatch> {
        let (mut record, seed): (Record, _) = (parse(text)?, Seed::or_entropy(seed)?);
        Shuffler::from_seed(seed).complete_stock(&mut record.played);
        Ok(PyMatch { record, seed })
    }

    /// A match of one hand that fits a view, with the unseen cards dealt at random.
    ///
    /// It has no earlier hands, so no score and no Pope. A tribute is dealt as already paid.
    #[staticmethod]
    #[pyo3(signature = (view, *, seed = None))]
    fn from_view(view: &Bound<'_, PyAny>, seed: Option<Seed>) -> PyResult<PyMatch> {
        let (view, mut random) = (view_from(view)?, Random::seed_from_u64(Seed::or_entropy(seed)?));
        if view.seat.is_none() {
            return Err(value_error("the view is not that of a player"));
        }
        if matches!(view.phase(), Phase::Tribute | Phase::Give { .. }) {
            return Err(value_error("a match cannot be made from a view until the tribute is settled"));
        }
        let played = sampling::single_hand(&view, &mut random).map_err(value_error)?;
        Ok(PyMatch::of(played, random.next_u64()))
    }

    /// The rule set.
    #[getter]
    fn game(&self) -> &'static str {
        self.played().rules().game().name()
    }

    /// Every house rule of the game, defaults included.
    #[getter]
    fn rules<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        to_python(py, &self.played().rules())?.get_item("rules")
    }

    /// The seats in use, clockwise. A player's number is his place here.
    #[getter]
    fn seats<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.played().rules().game().seats().iter().map(ToString::to_string))
    }

    /// Who moves next; None when no hand is in play.
    #[getter]
    fn turn(&self) -> Option<String> {
        self.played().turn().map(|seat| seat.to_string())
    }

    /// The winning seats, once the match is over.
    #[getter]
    fn winners(&self) -> Option<Vec<String>> {
        Some(self.played().winners()?.iter().map(ToString::to_string).collect())
    }

    /// Whether a match of Treikort has ended with no title, so that `play_on` can give it another round.
    #[getter]
    fn can_play_on(&self) -> bool {
        self.played().can_play_on()
    }

    /// Gives a match that has ended with no Pope one more round. Then `deal` goes on.
    fn play_on(&mut self) -> PyResult<()> {
        let refusal =
            || value_error("only a match of Treikort that has ended with no title can be played on");
        self.record.played.play_on().then_some(()).ok_or_else(refusal)
    }

    /// Deals the next hand.
    fn deal(&mut self) -> PyResult<()> {
        Shuffler::from_seed(self.seed).deal_next(&mut self.record.played).map_err(value_error)
    }

    /// The actions open to the player on turn, in ascending order.
    fn legal_actions(&self) -> Vec<usize> {
        let mut actions: Vec<usize> = self.played().legal_moves().into_iter().filter_map(action_of).collect();
        actions.sort_unstable();
        actions
    }

    /// Makes a move, such as "KD", or an action for the player on turn. On an error nothing changes.
    #[pyo3(signature = (choice, /))]
    fn play(&mut self, choice: &Bound<'_, PyAny>) -> PyResult<()> {
        let made: Move = match choice.cast::<PyString>() {
            Ok(text) => parse(text.to_str()?)?,
            Err(_) => move_of(choice.extract()?).map_err(value_error)?,
        };
        self.record.played.play(made).map_err(|why| illegal_move(choice.py(), why, ""))
    }

    /// All that a seat knows, or a spectator for None, as the bot protocol sends it.
    fn view<'py>(&self, py: Python<'py>, seat: Option<&str>) -> PyResult<Bound<'py, PyAny>> {
        to_python(py, &self.seen_by(seat)?)
    }

    /// The same as `alkort.observe(match.view(seat))`, but quicker.
    fn observe<'py>(&self, py: Python<'py>, seat: &str) -> PyResult<Bound<'py, PyArray1<i8>>> {
        observation_of(py, &self.seen_by(Some(seat))?)
    }

    /// Each player's reward for the last hand dealt or for the whole match; None until that is over.
    #[pyo3(signature = (episode = "hand"))]
    fn rewards(&self, episode: &str) -> PyResult<Option<Vec<f64>>> {
        Ok(parse::<Episode>(episode)?.rewards(self.played()))
    }

    /// The text of the match's record, with every card open.
    fn record(&self) -> String {
        self.record.to_string()
    }

    /// A copy that plays on by itself, and has the same deals to come.
    #[pyo3(name = "clone")]
    fn copied(&self) -> PyMatch {
        self.clone()
    }

    /// A match that gives `seat` the same view, with its unseen cards and the deals to come drawn again.
    #[pyo3(signature = (seat, *, seed = None))]
    fn resample(&self, seat: &str, seed: Option<Seed>) -> PyResult<PyMatch> {
        let (view, mut random) = (self.seen_by(Some(seat))?, Random::seed_from_u64(Seed::or_entropy(seed)?));
        let mut resampled = PyMatch { record: self.record.clone(), seed: random.next_u64() };
        // A finished hand is open to all.
        if view.turn.is_some() {
            let earlier = self.played().first_hands(view.hand_index());
            resampled.record.played =
                sampling::continued(&earlier, &view, &mut random).map_err(value_error)?;
        }
        Ok(resampled)
    }

    /// What the player on turn can guarantee with each legal card, if every hand is open.
    fn solve<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let position = self.played().current().and_then(Hand::position).filter(|now| now.turn().is_some());
        let position = *position.ok_or_else(|| value_error("no card is to be played now"))?;
        let values = py.detach(|| Solver::default().values(&position));
        values.into_iter().map(|(card, value)| (card.to_string(), value)).into_py_dict(py)
    }

    fn __copy__(&self) -> PyMatch {
        self.clone()
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> PyMatch {
        self.clone()
    }

    fn __getstate__(&self) -> (String, u64) {
        (self.record(), self.seed)
    }

    #[pyo3(signature = (state, /))]
    fn __setstate__(&mut self, state: (String, u64)) -> PyResult<()> {
        *self = PyMatch { record: parse(&state.0)?, seed: state.1 };
        Ok(())
    }

    fn __repr__(&self) -> String {
        let (hands, moves) = (self.played().hands().len(), self.played().current().map(Hand::moves));
        format!("<alkort.Match of {}: hand {hands}, {} moves>", self.game(), moves.map_or(0, <[Move]>::len))
    }

    // The rest serves `alkort.openspiel`, whose chance nodes do the dealing. Players and cards are numbers.

    #[getter]
    fn _hands_dealt(&self) -> usize {
        self.played().hands().len()
    }

    fn _pack(&self) -> Vec<usize> {
        self.played().rules().ranking().pack().iter().filter_map(card_number).collect()
    }

    /// `cards` has nine for each seat in turn, and then the stock. The rules choose every dealer but the first.
    fn _deal_cards(&mut self, first_dealer: usize, cards: Vec<i64>) -> PyResult<()> {
        let game = self.played().rules().game();
        let card_of = |number| move_of(number).ok().and_then(Move::card);
        let cards: Option<Vec<Card>> = cards.into_iter().map(card_of).collect();
        let dealer = self.played().next_dealer().or(game.seats().get(first_dealer).copied());
        let (cards, dealer) = cards.zip(dealer).ok_or_else(|| value_error("no such card or player"))?;
        let mut hands: BySeat<Vec<Card>> = BySeat::default();
        for (&seat, hand) in game.seats().iter().zip(cards.chunks(HAND_SIZE)) {
            hands[seat] = hand.to_vec();
        }
        let deal = Deal::new(game, dealer, &hands, cards.get(game.seats().len() * HAND_SIZE..));
        deal.and_then(|deal| self.record.played.start_hand(deal)).map_err(value_error)
    }

    /// The first dealer, and then for each hand its cards as `_deal_cards` takes them and its actions.
    fn _history(&self) -> Vec<usize> {
        let rules = self.played().rules();
        let first_dealer =
            self.played().hand(0).map(|hand| player_number(rules.game(), hand.deal().dealer()));
        let mut history = Vec::from_iter(first_dealer);
        for hand in self.played().hands() {
            let hands = hand.deal().hands().0;
            let undealt = hands.into_iter().fold(rules.ranking().pack(), |left, held| left - held);
            let stock = hand.deal().stock().map_or_else(|| undealt.iter().collect(), <[Card]>::to_vec);
            history.extend(hands.into_iter().flatten().chain(stock).filter_map(card_number));
            history.extend(hand.moves().iter().copied().filter_map(action_of));
        }
        history
    }

    fn _information_state(&self, seat: &str) -> PyResult<String> {
        Ok(information_state(self.played(), seat_in(self.played().rules().game(), seat)?))
    }
}
