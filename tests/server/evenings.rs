//! Card evenings on a real server: kills, several nodes, a full hall, retention and backup.

use std::thread;
use std::time::Duration;

use serde_json::{Value, json};

use crate::client::{Answer, Client};
use crate::cluster::Cluster;
use crate::evening_client::{Attendee, play_hands};
use crate::node::{Node, alkort, eventually};
use crate::nodes::nodes;

fn plan(rounds: usize) -> Value {
    json!({"game": "treikort", "rounds": rounds, "hands": 3, "level": "random"})
}

/// Adds each player's tricks, by the table's own record.
fn add_points(points: &mut [u32], players: &[Client]) {
    let totals = players[0].record().played.totals();
    for player in players {
        let guest = usize::from_str_radix(player.token.as_ref().unwrap(), 16).unwrap();
        points[guest] +=
            totals[serde_json::from_value::<alkort_rules::Seat>(player.room()["you"].take()).unwrap()];
    }
}

fn points_in_standings(organiser: &Attendee) -> Vec<u32> {
    let mut rows = organiser.look()["standings"].as_array().unwrap().clone();
    rows.sort_by_key(|row| row["guest"].as_u64());
    rows.iter().map(|row| row["points"].as_u64().unwrap() as u32).collect()
}

/// Kills the node while it starts `round`, and starts it again. In the first round the kill races the
/// request. Later it comes once the round is stored, and a little later each time, while tables are made.
fn kill_while_starting(node: &mut Node, organiser: &Attendee, round: usize) {
    let organiser = organiser.via(node);
    thread::scope(|scope| {
        scope.spawn(|| organiser.try_ask(&json!({"type": "start-round", "round": round})).map(drop).ok());
        if round > 1 {
            eventually(|| organiser.look()["rounds"].get(round - 1).map(drop));
        }
        thread::sleep(Duration::from_millis(1 << (round - 1)));
        node.kill();
    });
    node.restart();
}

/// `killed` dies as each round is seated, and again as soon as its last card is played. `count_logs` fails
/// unless the database has that many.
fn check_kills(killed: &mut Node, other: Option<&Node>, count_logs: impl Fn(&Node, usize)) {
    const ROUNDS: usize = 5;
    let organiser = Attendee::organise(killed, plan(ROUNDS));
    organiser.guests(7);
    let mut points = [0; 7];
    for round in 1..=ROUNDS {
        kill_while_starting(killed, &organiser, round);
        // Every node that is asked about the evening carries out its duties, so the two race.
        organiser.via(killed).look();
        let tables = organiser.via(other.unwrap_or(killed)).start(round);
        for players in &tables {
            play_hands(&players.iter().map(|player| player.via(killed)).collect::<Vec<_>>(), 3);
            add_points(&mut points, players);
        }
        killed.restart();
        organiser.via(killed).until_phase("over");
        assert_eq!(points_in_standings(&organiser.via(other.unwrap_or(killed))), points);
    }
    assert_eq!(organiser.via(killed).look()["over"], true);
    count_logs(killed, 1 + 3 * ROUNDS);
}

#[test]
fn kills_lose_no_result_and_make_no_table_twice() {
    check_kills(&mut Node::start(), None, |node, count| {
        node.sql(format!("CREATE TEMP TABLE counted (n CHECK (n = {count})); INSERT INTO counted SELECT count(*) FROM tables").leak());
    });
}

#[test]
#[ignore = "needs PostgreSQL; .ci/run runs it"]
fn postgres_nodes_share_an_evening_while_one_is_killed() {
    let cluster = Cluster::new();
    let [mut killed, other] = nodes(&cluster);
    check_kills(&mut killed, Some(&other), |_, count| {
        let query = ["--tuples-only", "--command", "SELECT count(*) FROM tables", &cluster.url()];
        let output = std::process::Command::new("psql").args(query).output().unwrap();
        assert_eq!(String::from_utf8_lossy(&output.stdout).trim(), count.to_string());
    });
}

#[test]
fn two_hundred_behind_one_address_meet_no_limit_and_one_more_is_refused() {
    let node = Node::with(&[]);
    let organiser = Attendee::organise(&node, json!({"game": "alkort", "rounds": 2, "hands": 1}));
    let guests = organiser.guests(200);
    let late = organiser.device(200).ask(json!({"type": "join", "name": "Late"}));
    assert_eq!(late.refused(409, "evening-full")["limit"], 200);

    let tables = organiser.start(1);
    assert_eq!(tables.len(), 50);
    let _streams: Vec<_> = tables.iter().flatten().map(Client::watch).collect();
    let known = format!("?seq={}", organiser.look()["seq"]);
    assert!(guests.iter().all(|guest| guest.send("GET", &known).status == 204));
    organiser.ask(json!({"type": "end-round", "round": 1})).ok();
    organiser.until_phase("over");
    assert_eq!(organiser.start(2).len(), 50);
}

#[test]
fn the_organiser_sees_whom_a_table_waits_for_and_seats_a_bot() {
    let node = Node::start();
    let organiser = Attendee::organise(&node, plan(1));
    let guest = organiser.guests(1).remove(0);
    let table = organiser.start(1).remove(0).remove(0);
    let seat = table.room()["you"].take();
    eventually(|| (organiser.look()["progress"][0]["waits_for"] == seat).then_some(()));
    assert_eq!(guest.look()["progress"], json!([]));
    guest.ask(json!({"type": "stand-in", "guest": 0})).refused(403, "not-organiser");
    guest.send("DELETE", "").refused(403, "not-organiser");
    table.send("DELETE", "", "").refused(409, "evening-table");

    organiser.ask(json!({"type": "stand-in", "guest": 0})).ok();
    assert_eq!(organiser.until_phase("over")["tables"][0]["hands"], 3);
    let csv = guest.send("GET", "/standings.csv?separator=semicolon");
    assert_eq!(csv.headers["content-type"], "text/csv; charset=utf-8");
    assert!(csv.text.starts_with('\u{feff}') && csv.text.contains("\r\n1;\"Guest 0\";"), "{}", csv.text);

    assert_eq!(organiser.send("DELETE", "").status, 204);
    guest.send("GET", "").refused(404, "unknown-evening");
    table.get("").refused(404, "unknown-table");
    assert_eq!(node.log(), "");
}

#[test]
fn bad_requests_are_refused_with_the_cause() {
    let node = Node::start();
    let mut body = plan(1);
    body["token"] = json!("a".repeat(32));
    let organiser = Attendee::organise(&node, body.clone());
    assert_eq!(node.api.post("/api/evenings", body).ok()["id"], organiser.look()["id"]);
    node.api.post("/api/evenings", plan(31)).refused(422, "bad-plan");
    node.api.get("/api/evenings/nothing").refused(404, "unknown-evening");
    node.api.at(&organiser.look()["id"]).get("").refused(404, "unknown-table");

    let join = json!({"type": "join", "name": "Þóra"});
    organiser.with_token(None).ask(join.clone()).refused(401, "bad-token");
    organiser.with_token(Some("short".to_owned())).ask(join).refused(400, "malformed");
    organiser.ask(json!({"type": "dance"})).refused(400, "malformed");
    organiser.ask(json!({"type": "attend", "guest": 7, "present": false})).refused(404, "not-found");
    organiser.send("GET", "?seq=soon").refused(400, "malformed");
    organiser.send("GET", "/rounds/0/tables/0").refused(404, "not-found");
}

#[test]
fn a_damaged_table_does_not_stop_the_evening() {
    let mut node = Node::start();
    let organiser = Attendee::organise(&node, plan(2));
    organiser.guests(3);
    organiser.start(1);
    node.kill();
    node.sql("UPDATE entries SET changes = 'damaged' WHERE table_id NOT LIKE 'ev%'");
    node.restart();
    let organiser = organiser.via(&node);
    organiser.ask(json!({"type": "end-round", "round": 1})).ok();
    organiser.until_phase("over");
    assert_eq!(organiser.start(2).len(), 1);
}

#[test]
fn a_backup_holds_evenings_and_retention_deletes_only_abandoned_ones() {
    let mut node = Node::start();
    let [finished, abandoned] = [1, 2].map(|rounds| {
        let organiser = Attendee::organise(&node, plan(rounds));
        organiser.guests(3);
        let players = organiser.start(1).remove(0);
        play_hands(&players, 3);
        organiser.until_phase("over");
        (organiser.look(), organiser, players)
    });
    node.sql("UPDATE entries SET at = at - 31 * CAST(86400000 AS BIGINT)");
    let (live, copy) = (node.file("tables.sqlite"), node.file("copy.sqlite"));
    let home = tempfile::TempDir::new().unwrap();
    assert!(
        alkort(&home).arg("backup").arg("--database").arg(live).arg(&copy).output().unwrap().status.success()
    );
    node.kill();

    let copy = copy.to_str().unwrap();
    let mut restored = Node::with(&["--database", copy]);
    assert_eq!(abandoned.1.via(&restored).look(), abandoned.0);
    restored.kill();

    let sweeper = Node::with(&["--database", copy, "--retention-days=30"]);
    eventually(|| (abandoned.2[0].via(&sweeper).get("").status == 404).then_some(()));
    abandoned.1.via(&sweeper).send("GET", "").refused(404, "unknown-evening");
    assert_eq!(finished.1.via(&sweeper).look(), finished.0);
    assert_eq!(finished.2[0].via(&sweeper).record().played.finished_hands(), 3);
}

#[test]
fn ending_or_deleting_while_tables_are_made_leaves_none_playing() {
    let node = Node::start();
    for deletes in [true, false, true, false, true, true] {
        let organiser = Attendee::organise(&node, json!({"game": "alkort-two", "rounds": 1, "hands": 1}));
        organiser.guests(60);
        let started = organiser.ask(json!({"type": "start-round", "round": 1})).ok();
        if deletes {
            assert_eq!(organiser.send("DELETE", "").status, 204);
        } else {
            organiser.ask(json!({"type": "end-round", "round": 1})).ok();
            organiser.until_phase("over");
        }
        for table in started["rounds"][0]["tables"].as_array().unwrap() {
            let table = node.api.at(&table["id"]);
            let has_stopped = |room: Answer| room.status == 404 || (!deletes && room.ok()["over"] == true);
            eventually(|| has_stopped(table.get("/room")).then_some(()));
        }
    }
}

#[test]
fn a_stand_in_outlasts_a_phone_that_only_reconnects() {
    let node = Node::start();
    let organiser = Attendee::organise(&node, plan(1));
    organiser.guests(3);
    let players = organiser.start(1).remove(0);
    let guest = usize::from_str_radix(players[0].token.as_ref().unwrap(), 16).unwrap();
    organiser.ask(json!({"type": "stand-in", "guest": guest})).ok();
    players[0].watch();
    assert_eq!(players[0].room()["seats"][0]["stand_in"], true);
    assert_eq!(players[0].post("/reclaim", json!({})).ok()["seats"][0]["stand_in"], false);
}

#[test]
fn a_guests_poll_is_small_whatever_the_names() {
    let node = Node::start();
    let organiser = Attendee::organise(&node, json!({"game": "alkort", "rounds": 30, "hands": 12}));
    for number in 0..200 {
        let name = format!("{number:03}{}", "🃏".repeat(37));
        organiser.device(number).ask(json!({"type": "join", "name": name})).ok();
    }
    organiser.start(1);
    let guest = organiser.device(199);
    let brief = guest.send("GET", "/brief");
    assert!(brief.text.len() < 6_000, "{}", brief.text.len());
    let brief = brief.ok();
    assert_eq!((&brief["you"]["situation"], &brief["ranked"]), (&json!("playing"), &json!(200)));
    assert_eq!(guest.send("GET", &format!("/brief?seq={}", brief["seq"])).status, 204);

    organiser.ask(json!({"type": "end-round", "round": 1})).ok();
    organiser.until_phase("over");
    organiser.start(2);
    let latest = organiser.send("GET", "?history=false").ok();
    assert!(latest["rounds"][0]["number"] == 2 && latest["standings"][0]["by_round"].is_null());
}
