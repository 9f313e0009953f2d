//! A policy network that predicts a bot's cards. It stands in for the bot in imagined deals, where asking
//! the bot itself would take far too long.

use alkort_bots::expert::cards::PackCard;
use alkort_bots::expert::model::Random;
use alkort_bots::expert::network::{Network, Weights};
use alkort_bots::expert::pack::Pack;
use alkort_bots::expert::policy;
use alkort_bots::expert::position::CompactPosition;
use alkort_bots::{Bot, BotError};
use alkort_rules::{Event, Game, Hand, Match, Move, Rules, Shuffler};
use rand::seq::SliceRandom;

use crate::training::optimiser::Optimiser;

const CHOICES_A_STEP: usize = 256;
const PASSES: usize = 3;
const HIGHEST_RATE: f32 = 0.0015;

/// A turn with more than one candidate, and the candidate that stands for the card played.
pub struct Choice {
    pub position: CompactPosition,
    pub card: PackCard,
}

/// The choices that `bot` makes in every seat of one hand for each of `seeds`.
pub fn watch(game: Game, bot: Bot, seeds: impl Iterator<Item = u64>) -> Result<Vec<Choice>, BotError> {
    let mut choices = Vec::new();
    for seed in seeds {
        let mut played = Match::new(Rules::new(game));
        Shuffler::from_seed(seed).deal_next(&mut played).expect("a new match takes a deal");
        let mut compact = None;
        while let Some(seat) = played.turn() {
            let choice = bot.choose(&played.view(Some(seat)).expect("a hand is in play"))?;
            if let (Move::Play(card), Some(hand)) = (choice, played.current()) {
                let position = compact.get_or_insert_with(|| first_lead(hand));
                let card = position.pack.pack_card(card).expect("the card is of the pack");
                if policy::candidates(position).len() > 1 {
                    choices.push(Choice { position: *position, card: candidate_for(position, card) });
                }
                position.play(card);
            }
            played.play(choice).expect("a level's move is legal");
        }
    }
    Ok(choices)
}

fn first_lead(hand: &Hand) -> CompactPosition {
    let position = hand.position().expect("play has begun");
    let pack = Pack::of(position.rules());
    let mut compact = CompactPosition::from_first_lead(pack, position);
    for &event in hand.events() {
        if let Event::Exchange { seat, cards } = event {
            compact.gone = pack.pack_set(cards - position.held(seat));
        }
    }
    compact
}

/// The policy considers one seven, one discard, and the lowest of interchangeable cards that take over.
fn candidate_for(position: &CompactPosition, card: PackCard) -> PackCard {
    let (candidates, sevens) = (policy::candidates(position), position.pack.sevens);
    if sevens.contains(card) {
        (candidates & sevens).lowest()
    } else if position.discards().contains(card) {
        position.discards().lowest()
    } else {
        let takers = (candidates - sevens) & position.takers;
        takers.descending().find(|&taker| taker <= card).expect("the lowest taker is a candidate")
    }
}

/// Makes `choices` more likely, with a learning rate that falls to 0.
pub fn imitate(start: Weights, choices: &mut [Choice], random: &mut Random) -> Network {
    let mut optimiser = Optimiser::starting_from(start);
    let all_steps = PASSES * choices.len().div_ceil(CHOICES_A_STEP);
    let mut steps = 0;
    for _ in 0..PASSES {
        choices.shuffle(random);
        for batch in choices.chunks(CHOICES_A_STEP) {
            let network = optimiser.weights.network();
            batch.iter().for_each(|choice| make_more_likely(&mut optimiser, &network, choice));
            optimiser.step(HIGHEST_RATE * (1.0 - steps as f32 / all_steps as f32));
            steps += 1;
        }
    }
    optimiser.weights.network()
}

fn make_more_likely(optimiser: &mut Optimiser, network: &Network, Choice { position, card }: &Choice) {
    let (candidates, inputs) = (policy::candidates(position), policy::inputs(position));
    let activations = network.activate(&inputs);
    let predicted = policy::weigh(network, &activations, position, candidates, 1.0);
    let gradient = |(candidate, chance): (PackCard, f32)| {
        (policy::question(position, candidates, candidate), f32::from(candidate == *card) - chance)
    };
    let gradients: Vec<_> = candidates.ascending().zip(predicted.chances).map(gradient).collect();
    optimiser.add_gradients(&inputs, &activations, &gradients);
}

/// The share of `choices` in which the card played is the one that `network` finds most likely.
pub fn share_foreseen(network: &Network, choices: &[Choice]) -> f64 {
    let is_foreseen = |Choice { position, card }: &&Choice| {
        let predicted = policy::choices(network, position, 1.0);
        let chances = predicted.cards.into_iter().zip(predicted.chances).take(predicted.len);
        chances
            .max_by(|one, other| one.1.total_cmp(&other.1))
            .is_some_and(|(likeliest, _)| likeliest == *card)
    };
    choices.iter().filter(is_foreseen).count() as f64 / choices.len() as f64
}
