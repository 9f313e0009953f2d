#[path = "../../bots/tests/common/mod.rs"]
mod common;

use std::collections::BTreeSet;

use alkort_bots::Situation;
use alkort_coach::review::{Contrast, Habit, diagnose};
use alkort_rules::{Card, Game, Match, Move, Position, Rules, Seat};
use common::matches::states;

#[test]
fn the_names_never_change() {
    let names = "threw-seven beat-partner overpaid missed-sevens hasty-seven let-trick-go spent-top-card \
                 led-too-high led-too-low beat-too-low threw-good-card clung-to-seven";
    assert_eq!(serde_json::json!(Habit::ALL), serde_json::json!(names.split(' ').collect::<Vec<_>>()));
}

/// Who takes the trick if `card` is played and each opponent after it beats whatever he can.
fn winner_after(position: &Position, card: Card) -> Seat {
    let (mut position, me, mut card) = (*position, position.turn().unwrap(), card);
    loop {
        if let Some(trick) = position.play(card).unwrap() {
            return trick.winning().unwrap().0;
        }
        let is_partner = position.rules().game().same_side(position.turn().unwrap(), me);
        let takers = position.legal() & position.trick().beaten_by();
        let wanted = if is_partner { position.legal() - takers } else { takers };
        card = wanted.first().or(position.legal().first()).unwrap();
    }
}

/// Checks what a contrast claims against the real cards, which it was not shown.
fn check(state: &Match, contrast: Contrast, played: Card, better: Card) {
    let position = state.current().unwrap().position().unwrap();
    let (me, game, ranking) = (position.turn().unwrap(), state.rules().game(), state.rules().ranking());
    let wins = |card| game.same_side(winner_after(position, card), me);
    let takes = |card| position.trick().beaten_by().contains(card);
    let (leads, winning) = (position.trick().cards().is_empty(), position.trick().winning());
    let is_partners = |card| winning.is_some_and(|(seat, held)| held == card && game.same_side(seat, me));
    let is_winning = |card| winning.is_some_and(|(_, held)| held == card);
    let is_lower = ranking.strength(better) < ranking.strength(played);
    let holds = match contrast {
        Contrast::KeepsToTake { card } => takes(played) && wins(played) && ranking.beats(played, card),
        Contrast::AtRisk { card } => {
            takes(played) && ranking.beats(card, played) && !position.held(me).contains(card) && is_lower
        }
        Contrast::AsSure => takes(better) && wins(better) && is_lower,
        Contrast::EasyToBeat { many, few } => takes(better) && many > few && (few > 0 || wins(better)),
        Contrast::PartnerSafe { card } => is_partners(card) && !takes(better) && wins(better),
        Contrast::PartnerWinning { card } => is_partners(card) && !takes(better),
        Contrast::SureTrickMissed { card } => {
            is_winning(card) && !takes(played) && takes(better) && wins(better)
        }
        Contrast::FightMissed { card } => is_winning(card) && !takes(played) && takes(better),
        Contrast::SevenNow => leads && better.is_seven() && !played.is_seven(),
        Contrast::WayToSeven { card } => {
            takes(better)
                && wins(better)
                && card.is_seven()
                && position.held(me).without(better).contains(card)
        }
        Contrast::SevenCanWait => leads && played.is_seven() && !better.is_seven(),
        Contrast::SevenWasted => !leads && played.is_seven() && !better.is_seven(),
        Contrast::SevenNeedsLead => !takes(played) && !takes(better) && better.is_seven(),
        Contrast::LowerDiscard => !takes(played) && !takes(better) && is_lower,
        Contrast::OnAverage => true,
    };
    assert!(holds, "{contrast:?} for {played} against {better} in {position:?}");
}

/// Whether someone who had chosen `played`, and then did as the habit's advice says, would move toward `better`.
fn advice_helps(state: &Match, habit: Habit, played: Card, better: Card) -> bool {
    let position = state.current().unwrap().position().unwrap();
    let (me, game, ranking) = (position.turn().unwrap(), state.rules().game(), state.rules().ranking());
    let (leads, takes) = (position.trick().cards().is_empty(), position.trick().beaten_by().contains(better));
    let is_sure = takes && game.same_side(winner_after(position, better), me);
    let place = |card| ranking.sorted(position.held(me)).iter().position(|&held| held == card).unwrap();
    let (is_lower, is_higher) = (place(better) > place(played), place(better) < place(played));
    match habit {
        Habit::LedTooHigh | Habit::SpentTopCard => is_lower,
        Habit::LedTooLow | Habit::BeatTooLow => is_higher && takes && !better.is_seven(),
        Habit::Overpaid => is_lower && is_sure,
        Habit::LetTrickGo => takes,
        Habit::MissedSevens => is_sure && (leads || position.held(me).iter().any(Card::is_seven)),
        Habit::HastySeven | Habit::ThrewSeven => !better.is_seven(),
        Habit::ThrewGoodCard => is_lower && !takes && !better.is_seven(),
        Habit::ClungToSeven => better.is_seven() && !leads,
        Habit::BeatPartner => !takes,
    }
}

/// Every pair of legal cards stands for a mistake, so this covers all that a review could find there.
#[test]
fn a_habit_points_to_the_better_card_and_its_contrast_is_true_of_the_real_cards() {
    let (mut habits, mut contrasts, mut mistakes) = (BTreeSet::new(), BTreeSet::new(), 0);
    for state in Game::ALL.into_iter().flat_map(|game| states(Rules::new(game), 1).into_iter().take(400)) {
        let Some(seat) = state.turn() else { continue };
        let situation = Situation::new(&state.view(Some(seat)).unwrap(), seat);
        let legal = state.legal_moves();
        for (&one, &other) in legal.iter().flat_map(|one| legal.iter().map(move |other| (one, other))) {
            let (habit, contrast) = diagnose(&situation, one, other);
            let (Some(habit), Move::Play(played), Move::Play(better)) = (habit, one, other) else {
                assert_eq!((habit, contrast), (None, Contrast::OnAverage));
                continue;
            };
            assert!(habit.is_shown_by(&situation, played) && !habit.is_shown_by(&situation, better));
            check(&state, contrast, played, better);
            assert!(advice_helps(&state, habit, played, better), "{habit:?}: {played} for {better}");
            mistakes += 1;
            habits.insert(habit);
            contrasts.insert(serde_json::json!(contrast)["kind"].to_string());
        }
    }
    assert_eq!((habits.len(), contrasts.len()), (Habit::ALL.len(), 15));
    assert!(mistakes > 10_000, "{mistakes}");
}
