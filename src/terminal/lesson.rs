//! The rules in a newcomer's words. The ranking and the numbers come from the rules in force.

use alkort_rules::{CardSet, Game, Rank, Rules, Tier, TributeRule};

use super::screen::{STRONG, styled};
use super::voice::cards;
use crate::words::{counted, joined};

const TRICKS: &str = "Play goes clockwise, one card each. Suits mean nothing, and you may play any card. \
    The first card is winning until a later one beats it, so of equal cards the earlier wins. Who takes \
    a trick leads to the next.";
const SEVENS: &str =
    "A seven that is led cannot be beaten, but you must have won a trick in this hand before you lead one.";

pub fn title(game: Game) -> &'static str {
    match game {
        Game::Alkort => "Alkort",
        Game::Treikort => "Treikort",
        Game::AlkortTraditional => "Traditional Alkort",
        Game::AlkortTwo => "Alkort for two",
        Game::TreikortTraditional => "Traditional Treikort",
    }
}

/// Just enough to play the first trick.
pub fn primer(rules: Rules) -> String {
    format!("{}\n\nSuits mean nothing: play any card. {SEVENS}\n\n{}", aim(rules), ranking(rules))
}

/// The whole game.
pub fn lesson(rules: Rules) -> String {
    let game = rules.game();
    let house_rules = joined(rules.house_rules().iter().map(|(key, value)| format!("{key}={value}")), ", ");
    let sections = [
        (title(game), aim(rules)),
        ("The deal", deal(game).to_owned()),
        ("Tricks", format!("{TRICKS}\n{SEVENS}")),
        ("The cards", ranking(rules)),
        if game.is_treikort() { ("The Pope", pope(rules)) } else { ("Scoring", scoring(game).to_owned()) },
        (
            "House rules",
            format!("In force: {house_rules}. Change one with --rule KEY=VALUE: {}.", options(game)),
        ),
    ];
    joined(
        sections
            .map(|(heading, text)| format!("{}\n  {}", styled(STRONG, heading), text.replace('\n', "\n  "))),
        "\n\n",
    )
}

fn aim(rules: Rules) -> String {
    let game = rules.game();
    let Some(target) = rules.target() else {
        let rounds = counted(rules.rounds().unwrap_or_default() as usize, "round");
        return format!(
            "Three play, each for himself. Take 13 tricks in three hands to become Pope and earn a title. \
             Most titles after {rounds} of three hands wins."
        );
    };
    let (players, side) = match game {
        Game::AlkortTwo => ("Two play", "player"),
        _ => ("Two play against two, partners sitting opposite", "side"),
    };
    let (most, points) = (game.tricks() / 2 + 1, counted(target as usize, "point"));
    let worth = if game == Game::Alkort { "a point" } else { "a point, or more for taking the first five" };
    format!(
        "{players}. Take {most} of the {} tricks to win the hand and {worth}. The first {side} to {points} wins.",
        game.tricks()
    )
}

fn deal(game: Game) -> &'static str {
    match game {
        Game::Alkort => {
            "The pack has no fives or tens. Everyone gets nine cards, and eight stay face down as the stock. \
             Each player shows his highest card, and the highest of those leads. After each of the first two \
             tricks everyone draws a card from the stock, the trick's winner first."
        }
        Game::AlkortTraditional => {
            "The pack has no fives or tens. Everyone gets nine cards, and eight stay face down as the stock. \
             A player with nothing as high as a six may show his hand, keep one card and take the stock; only \
             one player can. Then partners show each other their highest cards, and the dealer's left leads."
        }
        Game::AlkortTwo => {
            "The pack has no fives or tens. Each gets nine cards, and the rest stay face down as the stock. \
             A player with nothing as high as a six may show his hand, keep one card and take eight from the \
             stock; only one player can. The dealer's opponent leads."
        }
        Game::Treikort => {
            "All 27 cards are dealt, nine each. The dealer's right leads. The deal passes to the left."
        }
        Game::TreikortTraditional => {
            "All 27 cards are dealt, nine each. The dealer's left leads. The deal passes to the left."
        }
    }
}

fn scoring(game: Game) -> &'static str {
    match game {
        Game::Alkort => {
            "All eleven tricks are played, and the side with six or more scores 1. Of the losers, the one who \
             took fewer tricks deals next."
        }
        _ => {
            "Five tricks win the hand and score 1. Taking the first five is a múkur and scores 5; a longer \
             opening run is a stroka and scores its length, 6 to 9. The hand stops as soon as its score is \
             settled, and the deal passes to the left."
        }
    }
}

fn pope(rules: Rules) -> String {
    let judged = match rules.game() {
        Game::Treikort => "After each round of three hands, a player with 13 tricks in it",
        _ => "After every hand from the third on, a player with 13 tricks in the last three",
    };
    let when = match rules.tribute() {
        Some(TributeRule::FirstHand) => "the first hand of a round",
        _ => "each hand",
    };
    format!(
        "{judged} is Pope and earns a title. If two have 13, a sitting Pope stays; otherwise more tricks \
         decide, then who got there first. If nobody has, there is no Pope.\n\
         Before {when} the Pope may take tribute: one player's highest card, then a seven from the other if \
         he has one. He gives each any card in return.\n\
         The match goes on, a round at a time, until somebody has a title. Tricks settle a tie on titles."
    )
}

fn options(game: Game) -> &'static str {
    match game {
        Game::Alkort => "ranking is king-high, two-high or reversed, and target is 1 to 100",
        Game::AlkortTraditional | Game::AlkortTwo => "target is 1 to 100",
        Game::Treikort => "rounds is 1 to 100, and tribute is first-hand or every-hand",
        Game::TreikortTraditional => "rounds is 1 to 100",
    }
}

/// Which card beats which.
pub fn ranking(rules: Rules) -> String {
    let (game, ranking) = (rules.game(), rules.ranking());
    let is_ranked =
        |rung: &CardSet| rung.iter().all(|card| matches!(ranking.tier(card), Tier::Top | Tier::Ranked));
    let (ranked, rest): (Vec<CardSet>, Vec<CardSet>) = ranking.ladder().into_iter().partition(is_ranked);
    let name = |rung: CardSet| match rung.first().map(|card| card.rank()) {
        Some(Rank::Ace) => "aces".to_owned(),
        Some(Rank::Jack) => "jacks".to_owned(),
        Some(Rank::Six) => "sixes".to_owned(),
        Some(Rank::Eight) if rung.len() > 1 => "eights".to_owned(),
        _ => cards(rung),
    };
    let below = match game {
        Game::Alkort => {
            let ranks = rest.iter().filter_map(|rung| Some(rung.first()?.rank().letter()));
            format!("Then rubbish, equal across suits:\n  {}", joined(ranks, " > "))
        }
        Game::Treikort | Game::TreikortTraditional => "A seven that is not led beats nothing.".to_owned(),
        Game::AlkortTraditional | Game::AlkortTwo => {
            "The rest is rubbish, which beats other rubbish only thus: \
            a two takes a king or a queen, and a three takes a queen. A seven that is not led beats nothing."
                .to_owned()
        }
    };
    format!("Strongest first, after a led seven:\n  {}\n{below}", joined(ranked.into_iter().map(name), " > "))
}
