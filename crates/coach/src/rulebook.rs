//! Which chapters explain a rule set, and the tricks that they show. The words are in `messages/`.

use alkort_rules::{Card, FirstLead, Game, HAND_SIZE, Rules, Seat, Tier, Trick, TrickReason};
use alkort_table::{Refusal, RefusalCode, RulesChoice, Setup, TrickScene};
use serde::{Deserialize, Serialize};

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct Rulebook {
    pub setup: Setup,
    pub dealing: Dealing,
    pub chapters: Vec<Chapter>,
}

/// How a hand begins, for those who deal it themselves.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct Dealing {
    pub hand_size: usize,
    pub stock: usize,
    /// `highest-card`, `left-of-dealer` or `right-of-dealer`.
    pub first_lead: &'static str,
    /// If not, the deal passes to the left.
    pub loser_deals: bool,
}

impl Dealing {
    fn of(game: Game) -> Dealing {
        let first_lead = match game.first_lead() {
            FirstLead::HighestCard => "highest-card",
            FirstLead::LeftOfDealer => "left-of-dealer",
            FirstLead::RightOfDealer => "right-of-dealer",
        };
        Dealing {
            hand_size: HAND_SIZE,
            stock: game.stock_size(),
            first_lead,
            loser_deals: game.loser_deals(),
        }
    }
}

/// A trick to be decided, finished or not.
#[derive(Deserialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct AskTrick {
    rules: RulesChoice,
    /// In the order played. North is taken to have led.
    cards: Vec<Card>,
}

impl AskTrick {
    pub fn decide(&self) -> Result<TrickScene, Refusal> {
        let rules = self.rules.rules()?;
        let trick = Trick::of(rules, Seat::North, &self.cards);
        let scene = trick.as_ref().and_then(TrickScene::of).ok_or_else(|| {
            RefusalCode::Malformed.because("a trick has different cards of the pack, at most one a player")
        })?;
        Ok(TrickScene { reason: scene.reason.map(|reason| self.disputed_point(rules, reason)), ..scene })
    }

    /// Nobody asks why rubbish lost, if a seven lost too.
    fn disputed_point(&self, rules: Rules, reason: TrickReason) -> TrickReason {
        let seven =
            self.cards.iter().find(|card| card.is_seven() && rules.game().unled_seven_beats_nothing());
        match (reason, seven) {
            (TrickReason::Higher { card, over }, Some(&seven))
                if rules.ranking().tier(over) == Tier::Rubbish =>
            {
                TrickReason::SevenNotLed { card, over: seven }
            }
            (TrickReason::RubbishStands { card }, Some(&over)) => TrickReason::SevenNotLed { card, over },
            _ => reason,
        }
    }
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct Chapter {
    /// Names a message, whose value is the text and whose `.title` is the heading.
    pub id: &'static str,
    /// Whether the ranking is shown with it.
    pub ladder: bool,
    /// Whole tricks, decided by the rules.
    pub examples: Vec<TrickScene>,
}

impl Rulebook {
    pub fn of(rules: Rules) -> Rulebook {
        let game = rules.game();
        let with_examples = |id, tricks: &[&str]| Chapter {
            id,
            ladder: false,
            examples: tricks.iter().filter_map(|cards| example(rules, cards)).collect(),
        };
        let text = |id| with_examples(id, &[]);
        let chapters = [
            (true, text(aim(game))),
            (true, Chapter { ladder: true, ..text("rules-ranking") }),
            (true, with_examples("rules-tricks", &["JD 2H 6C 8H", "AC AS 6D JH"])),
            (true, with_examples("rules-sevens", &["7S KD 8C 3H"])),
            (game.has_unordered_rubbish(), with_examples("rules-rubbish", &["KS 2C 9C 4D"])),
            (game.weak_hand_may_take_stock(), text("rules-stock")),
            (game.shows_to_all(), text("rules-showing")),
            (game.shows_to_partner(), text("rules-showing-partner")),
            (game.draws(), text("rules-drawing")),
            (game.has_pope(), text("rules-pope")),
            (game.has_pope(), text("rules-tribute")),
            (true, text(ending(game))),
        ];
        let chapters = chapters.into_iter().filter(|(applies, _)| *applies).map(|(_, chapter)| chapter);
        Rulebook { setup: Setup::of(rules), dealing: Dealing::of(game), chapters: chapters.collect() }
    }
}

fn aim(game: Game) -> &'static str {
    match game {
        Game::Alkort => "rules-aim-alkort",
        Game::Treikort => "rules-aim-treikort",
        Game::AlkortTraditional => "rules-aim-traditional",
        Game::AlkortTwo => "rules-aim-two",
        Game::TreikortTraditional => "rules-aim-treikort-traditional",
    }
}

fn ending(game: Game) -> &'static str {
    if game.has_pope() {
        "rules-match-treikort"
    } else if game.runs_score() {
        "rules-runs"
    } else {
        "rules-match-alkort"
    }
}

/// `cards` is a trick for four, which is cut short where fewer play.
fn example(rules: Rules, cards: &str) -> Option<TrickScene> {
    let cards = cards.split(' ').take(rules.game().seats().len());
    let cards: Vec<Card> = cards.map(str::parse).collect::<Result<_, _>>().ok()?;
    TrickScene::of(&Trick::of(rules, Seat::North, &cards)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_example_shows_what_its_chapter_says_under_every_ranking() {
        let alkort =
            ["two-high", "reversed"].map(|order| Rules::new(Game::Alkort).with("ranking", order).unwrap());
        for rules in Game::ALL.map(Rules::new).into_iter().chain(alkort) {
            let examples = Rulebook::of(rules).chapters.into_iter().flat_map(|chapter| chapter.examples);
            let reasons: Vec<_> =
                examples.map(|trick| serde_json::json!(trick.reason)["kind"].clone()).collect();
            let shown = if rules.game().has_unordered_rubbish() { 4 } else { 3 };
            assert_eq!(
                reasons,
                ["higher", "earlier-of-equals", "led-seven", "rubbish-takes"][..shown],
                "{rules:?}"
            );
        }
    }
}
