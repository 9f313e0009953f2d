use alkort_rules::Game;
use alkort_table::*;

use crate::host::*;

/// The names that guests get who give these.
fn seated(names: &[&str]) -> Vec<String> {
    let mut host = Host::new(Game::Alkort, 4);
    for (index, name) in names.iter().enumerate() {
        let join = Request::Join { name: (*name).to_owned(), seat: None, bot: false };
        assert_eq!(host.ask(&index.to_string(), join), Ok(true));
    }
    host.table.players().skip(1).map(|(_, player)| player.name.clone()).collect()
}

#[test]
fn names_that_look_alike_are_numbered() {
    assert_eq!(seated(&["Jón", "Jón", "JÓN"]), ["Jón", "Jón 2", "JÓN 3"]);
    assert_eq!(seated(&["Jón", "Jo\u{301}n", "Jó\u{200b}n"]), ["Jón", "Jón 2", "Jó\u{200b}n 3"]);
    // A Cyrillic А, and full-width letters.
    assert_eq!(seated(&["Ari", "\u{410}ri", "ＡＲＩ"]), ["Ari", "\u{410}ri 2", "ＡＲＩ 3"]);
    assert_eq!(seated(&["Jón 2", "Jón", "Jón"]), ["Jón 2", "Jón", "Jón 3"]);
    let long = "þ".repeat(40);
    assert_eq!(seated(&[&long, &long])[1], format!("{} 2", "þ".repeat(38)));
}

#[test]
fn names_that_differ_are_left_alone() {
    for names in [["Jón", "Jon", "Jóna"], ["Óli", "Öli", "Дмитрий"], ["👩\u{200d}🚀", "李", "Þórá"]]
    {
        assert_eq!(seated(&names), names);
    }
}

#[test]
fn an_invisible_name_is_no_name() {
    assert_eq!(seated(&["\u{200b}", "\u{3164}\u{2800}", ""]), ["", "", ""]);
    assert_eq!(seated(&["\u{202e}nóJ", "Jón \u{a0} Þór", "\u{301}"]), ["nóJ", "Jón Þór", ""]);
}
