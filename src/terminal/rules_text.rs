//! The rules as the browser's rules page has them. The ranking and the numbers follow the house rules.

use alkort_coach::rulebook::{Chapter, Rulebook};
use alkort_rules::{Ending, HouseRule, RuleValues, Rules, Tier};
use alkort_table::{Rung, Setup, TrickScene};
use serde_json::{Value, json};

use super::language::{Language, rank_variable};
use super::screen::{STRONG, styled};
use crate::words::joined;

/// Just enough to play the first trick.
pub fn primer(rules: Rules, language: Language) -> String {
    let about = language.word(&format!("game-{}.about", rules.game()));
    let length = match rules.target() {
        Some(target) => language.text("house-target.summary", json!({ "target": target })),
        None => language.text("house-rounds.summary", json!({ "rounds": rules.rounds() })),
    };
    let length = match rules.ending() {
        Some(Ending::Title) => format!("{length} {}", language.word("house-ending.title-note")),
        _ => length,
    };
    let tricks = language.word("rules-tricks");
    format!("{}\n{about} {length}\n\n{tricks}\n\n{}", title(rules, language), ranking(rules, language))
}

/// The whole game.
pub fn whole(rules: Rules, language: Language) -> String {
    let chapters = Rulebook::of(rules).chapters;
    let mut sections = vec![title(rules, language)];
    sections.extend(chapters.iter().map(|chapter| chapter_text(chapter, rules, language)));
    sections.push(section(language.word("terminal-house-rules"), house_rules(rules, language)));
    sections.push(section(language.word("rules-sources.title"), language.word("rules-sources")));
    sections.join("\n\n")
}

/// Which card beats which.
pub fn ranking(rules: Rules, language: Language) -> String {
    let (ladder, game) = (Setup::of(rules).ladder, rules.game());
    let name = |rung: &Rung| match rung.cards[..] {
        [card] => language.card(card),
        _ => language.text("terminal-ranking.rank", json!({ "rank": rank_variable(rung.cards[0].rank()) })),
    };
    let ranked = ladder.iter().filter(|rung| matches!(rung.tier, Tier::Top | Tier::Ranked));
    let mut lines = vec![language.word("terminal-ranking"), format!("  {}", joined(ranked.map(name), " > "))];
    if ladder.iter().any(|rung| rung.tier == Tier::Rubbish) {
        let note = language.text("ladder-rubbish.note", json!({ "game": game }));
        lines.push(format!("{}: {note}", language.word("ladder-rubbish")));
    }
    let note = language.text("ladder-seven.note", json!({ "game": game }));
    lines.push(format!("{}: {note}", language.word("ladder-seven")));
    lines.join("\n")
}

fn title(rules: Rules, language: Language) -> String {
    styled(STRONG, language.word(&format!("game-{}", rules.game())))
}

fn section(heading: String, text: String) -> String {
    format!("{}\n  {}", styled(STRONG, heading), text.replace('\n', "\n  "))
}

fn chapter_text(chapter: &Chapter, rules: Rules, language: Language) -> String {
    let mut lines = vec![language.text(chapter.id, variables(rules))];
    if chapter.ladder {
        lines.push(ranking(rules, language));
    }
    lines.extend(chapter.examples.iter().filter_map(|trick| example(trick, language)));
    section(language.word(&format!("{}.title", chapter.id)), lines.join("\n"))
}

fn variables(rules: Rules) -> Value {
    let mut variables = json!(rules)["rules"].take();
    variables["game"] = json!(rules.game());
    // Only a card evening plays a fixed number of hands.
    variables["hands"] = json!(0);
    // A game may have a tribute that no house rule changes.
    variables["tribute"] = json!(rules.tribute());
    variables
}

fn example(trick: &TrickScene, language: Language) -> Option<String> {
    let cards = language.cards(trick.plays.iter().map(|play| play.card));
    let reason = json!(trick.reason?);
    Some(format!("  {cards}: {}", language.text(&format!("reason-{}", reason["kind"].as_str()?), &reason)))
}

/// Each with its value, and what else it could be.
fn house_rules(rules: Rules, language: Language) -> String {
    let describe = |(rule, (key, value)): (HouseRule, (&str, String))| {
        let name = language.word(&format!("house-{key}"));
        format!("{key}={value}: {name} ({})", allowed_values(rule, language))
    };
    let lines = joined(HouseRule::of(rules.game()).into_iter().zip(rules.house_rules()).map(describe), "\n");
    format!("{lines}\n{}", language.word("terminal-house-rules.change"))
}

/// "1 to 100", or the words that the rule takes.
pub fn allowed_values(rule: HouseRule, language: Language) -> String {
    match rule.values {
        RuleValues::Choice { choices, .. } => choices.join(", "),
        RuleValues::Number { least, most, .. } => {
            language.text("terminal-house-rules.range", json!({ "least": least, "most": most }))
        }
    }
}
