//! What a player plays for: the hand, and beyond it the match or the title of Pope.

use alkort_rules::{Ending, ROUND_HANDS, Scoring, TRICKS_FOR_POPE, View};

use super::match_score::MatchScore;
use super::network::exp_of_negative;
use super::pack::{Pack, Player};
use super::position::{CompactPosition, Outcome, side_sign};

/// What a title is worth, in tricks. A rival's title costs half as much.
const TITLE_WORTH: f32 = 8.0;
/// What the match is worth, in tricks, in a hand that can end it.
const MATCH_WORTH: f32 = 8.0;
/// A rough guess at how often the player who leads on titles and tricks still does after an extra round.
const LEAD_HOLDS: f32 = 0.75;
/// No hand is worth more points or tricks, whatever the critic says.
const LARGEST_RESULT: f32 = 9.0;
/// The tricks that a hand gives a player on average.
const TRICKS_A_HAND: f32 = 3.0;
/// With one hand to go, how quickly the chance of the title changes with each trick more or less.
const CHANCE_STEEPNESS: f32 = 1.15;

pub struct Goal {
    scoring: Scoring,
    me: Player,
    title: Option<TitleContest>,
    score: Option<MatchScore>,
}

/// One of the three hands that make a Pope.
struct TitleContest {
    earlier_tricks: [f32; 3],
    hands_to_come: usize,
    sitting_pope: Option<Player>,
    /// Set if the match can end with this hand.
    last_hand: Option<Standings>,
}

/// How a match of Treikort stands before its last hand.
struct Standings {
    ending: Ending,
    titles: [u32; 3],
    tricks: [u32; 3],
}

impl Standings {
    fn before_last_hand(view: &View, pack: &Pack) -> Option<Standings> {
        let (hands, titles, totals) = (view.hand_index() + 1, view.titles?, view.totals());
        let seats = [0, 1, 2].map(|player| pack.seat(player));
        let can_end =
            hands.is_multiple_of(ROUND_HANDS) && hands >= view.rules.rounds()? as usize * ROUND_HANDS;
        can_end.then_some(Standings {
            ending: view.rules.ending()?,
            titles: seats.map(|seat| titles[seat]),
            tricks: seats.map(|seat| totals[seat]),
        })
    }

    /// `me`'s chance of the match after a hand with these `tricks`, which leaves `pope` with the title.
    fn chance_of_match(&self, me: Player, tricks: Outcome, pope: Option<Player>, is_new_pope: bool) -> f32 {
        let titles = |player: Player| self.titles[player] + u32::from(pope == Some(player));
        let score = |player: Player| (titles(player), self.tricks[player] + tricks[player] as u32);
        let leaders = (0..3).filter(|&player| (0..3).all(|other| score(other) <= score(player)));
        let share =
            if leaders.clone().any(|player| player == me) { 1.0 / leaders.count() as f32 } else { 0.0 };
        match self.ending {
            Ending::Rounds if is_new_pope => LEAD_HOLDS * share + (1.0 - LEAD_HOLDS) * (1.0 - share) / 2.0,
            Ending::Title if (0..3).all(|player| titles(player) == 0) => 1.0 / 3.0,
            Ending::Rounds | Ending::Title => share,
        }
    }
}

impl Goal {
    pub fn of(view: &View, pack: &Pack, me: Player, plays_for_title: bool) -> Goal {
        let earlier_hands = view.earlier_hands_toward_pope().unwrap_or(0);
        let title = view.toward_pope().filter(|_| plays_for_title).map(|toward| {
            let won = view.tricks_won();
            TitleContest {
                earlier_tricks: [0, 1, 2]
                    .map(|player| pack.seat(player))
                    .map(|seat| (toward[seat] - won[seat]) as f32),
                hands_to_come: ROUND_HANDS - 1 - earlier_hands,
                sitting_pope: view.pope.and_then(|pope| pack.player(pope)),
                last_hand: Standings::before_last_hand(view, pack),
            }
        });
        Goal { scoring: pack.game.scoring(), me, title, score: MatchScore::of(view, pack.seat(0)) }
    }

    /// Whether [`utility`](Goal::utility) needs real outcomes, and not the critic's averages. With two hands to
    /// come, the chance of the title changes gently enough for averages.
    pub fn needs_whole_hands(&self) -> bool {
        self.score.is_some() || self.title.as_ref().is_some_and(|contest| contest.hands_to_come < 2)
    }

    /// The hand's result in the units of a review.
    pub fn result(&self, outcome: Outcome) -> f32 {
        let our_points = side_sign(self.me) * outcome[0];
        match self.scoring {
            Scoring::Majority => (1.0 + our_points) / 2.0,
            Scoring::MajorityOrRun => our_points.clamp(-LARGEST_RESULT, LARGEST_RESULT),
            Scoring::EachTrick => outcome[self.me].clamp(0.0, LARGEST_RESULT),
        }
    }

    /// What the search tries to make as large as it can.
    pub fn utility(&self, position: &CompactPosition, mut outcome: Outcome) -> f32 {
        if let Some(score) = &self.score {
            outcome[0] = score.worth(outcome[0]);
        }
        let titles = self.title.as_ref().map_or(0.0, |contest| {
            let share = |player| if player == self.me { 1.0 } else { -0.5 };
            (0..3).map(|player| share(player) * contest.chance_of_title(player, outcome)).sum()
        });
        let match_won = self.title.as_ref().map_or(0.0, |contest| contest.chance_of_match(self.me, outcome));
        position.utility(outcome, self.me) + TITLE_WORTH * titles + MATCH_WORTH * match_won
    }
}

impl TitleContest {
    /// 0 unless the match can end with this hand.
    fn chance_of_match(&self, me: Player, tricks: Outcome) -> f32 {
        let Some(standings) = &self.last_hand else { return 0.0 };
        let popes = (0..3).map(|player| (Some(player), self.chance_of_title(player, tricks)));
        let no_pope = (None, 1.0 - popes.clone().map(|(_, chance)| chance).sum::<f32>());
        let is_new = |pope: Option<Player>| pope.is_some() && pope != self.sitting_pope;
        let worth = |(pope, chance)| chance * standings.chance_of_match(me, tricks, pope, is_new(pope));
        popes.chain([no_pope]).map(worth).sum()
    }

    fn chance_of_title(&self, player: Player, tricks: Outcome) -> f32 {
        let need = |player: Player| TRICKS_FOR_POPE as f32 - self.earlier_tricks[player] - tricks[player];
        if self.hands_to_come > 0 {
            // A logistic curve, as a rough guess at the tricks of the hands not yet dealt.
            let hands = self.hands_to_come as f32;
            let shortfall = need(player) - (TRICKS_A_HAND * hands + 0.5);
            let odds = exp_of_negative(-CHANCE_STEEPNESS / hands.sqrt() * shortfall.abs());
            return if shortfall > 0.0 { odds } else { 1.0 } / (1.0 + odds);
        }
        // Of two who reach thirteen, the sitting Pope wins, and else the one with more tricks. A tie goes to
        // whoever got there first, which an outcome does not say.
        let claim =
            |player| (need(player) <= 0.0).then_some((self.sitting_pope == Some(player), -need(player)));
        let rivals = || (0..3).filter(|&other| other != player).map(claim);
        if claim(player).is_none() || rivals().any(|rival| rival > claim(player)) {
            0.0
        } else if rivals().any(|rival| rival == claim(player)) {
            0.5
        } else {
            1.0
        }
    }
}
