#[allow(dead_code)]
#[path = "../../rules/tests/support/mod.rs"]
mod matches;

use std::num::NonZero;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use alkort_bots::Level;
use alkort_lab::arena::{Arena, Entrant};
use matches::every_rules;

#[test]
fn each_rule_of_thumb_level_clearly_beats_the_one_below() {
    for rules in every_rules() {
        for pair in [
            [Level::Beginner, Level::Random],
            [Level::Casual, Level::Beginner],
            [Level::Regular, Level::Casual],
        ] {
            let arena = Arena {
                rules,
                entrants: pair.map(Entrant::Level),
                deals: NonZero::new(400).unwrap(),
                whole_matches: false,
                seed: 1,
                think_time: None,
                timeout: Duration::MAX,
                threads: NonZero::<usize>::MIN,
                save: None,
            };
            let report = arena.run(&AtomicBool::new(false), || {}).unwrap();
            assert!(report.interval.unwrap()[0] > 0.0, "{report:?}");
        }
    }
}
