//! `alkort bot --join`, against a real server.

#[allow(dead_code)]
#[path = "server/client.rs"]
mod client;
#[allow(dead_code)]
#[path = "server/node.rs"]
mod node;
#[allow(dead_code)]
mod support;

use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::path::Path;
use std::process::Child;
use std::sync::{Arc, Mutex};
use std::thread;

use alkort_rules::{Game, Seat};
use client::{Client, seats};
use node::{Node, eventually};
use serde_json::{Value, json};

const ALKORT: &str = env!("CARGO_BIN_EXE_alkort");

/// A running `alkort bot --join`, which does not outlive its test.
struct Guest(Child);

impl Guest {
    fn start(link: &str, args: &[&str]) -> Guest {
        let args = [&["bot", "--join", link], args].concat();
        Guest(support::command(Path::new("."), &args).spawn().unwrap())
    }

    /// Waits for it to end, and returns its standard error.
    #[track_caller]
    fn ends(mut self, status: i32, phrases: &[&str]) -> String {
        let (ended, mut said) = (eventually(|| self.0.try_wait().unwrap()), String::new());
        self.0.stderr.take().unwrap().read_to_string(&mut said).unwrap();
        assert_eq!(ended.code(), Some(status), "{said}");
        for phrase in phrases {
            assert!(said.contains(phrase), "{phrase:?} is not in {said}");
        }
        said
    }
}

impl Drop for Guest {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// Serves a node under `/spil`, as a proxy might. Its port stays the same when the node's changes.
struct Proxy {
    url: String,
    node_address: Arc<Mutex<String>>,
    connections: Arc<Mutex<Vec<TcpStream>>>,
}

impl Proxy {
    fn to(node: &Node) -> Proxy {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("http://{}/spil", listener.local_addr().unwrap());
        let proxy = Proxy { url, node_address: Arc::default(), connections: Arc::default() };
        proxy.aim_at(node);
        let (address, connections) = (Arc::clone(&proxy.node_address), Arc::clone(&proxy.connections));
        thread::spawn(move || {
            for guest in listener.incoming().flatten() {
                let Ok(server) = TcpStream::connect(&*address.lock().unwrap()) else { continue };
                connections.lock().unwrap().push(guest.try_clone().unwrap());
                for (from, to) in [(&guest, &server), (&server, &guest)] {
                    let (from, to) = (from.try_clone().unwrap(), to.try_clone().unwrap());
                    thread::spawn(move || pass_on(from, to));
                }
            }
        });
        proxy
    }

    fn aim_at(&self, node: &Node) {
        *self.node_address.lock().unwrap() = node.api.url.replace("http://", "");
    }

    fn drop_connections(&self) {
        for connection in self.connections.lock().unwrap().drain(..) {
            let _ = connection.shutdown(Shutdown::Both);
        }
    }
}

fn pass_on(mut from: TcpStream, mut to: TcpStream) {
    to.set_nodelay(true).unwrap();
    let mut buffer = [0; 8192];
    while let Ok(length @ 1..) = from.read(&mut buffer) {
        let mut bytes = buffer[..length].to_vec();
        if let Some(method) = ["GET ", "POST "].iter().find(|method| bytes.starts_with(method.as_bytes())) {
            let folder: Vec<u8> = bytes.drain(method.len()..method.len() + "/spil".len()).collect();
            assert_eq!(folder, b"/spil");
        }
        if to.write_all(&bytes).is_err() {
            break;
        }
    }
    let _ = to.shutdown(Shutdown::Both);
}

fn link(server: &str, host: &Client) -> String {
    format!("{server}/#/t/{}", host.id.as_ref().unwrap())
}

/// One hand for two, with the host at North and South open.
fn short_table(node: &Node) -> Client {
    let seats = seats(Game::AlkortTwo, 2, "regular");
    node.api.create(json!({"game": "alkort-two", "rules": {"target": 1}, "name": "Þóra", "seats": seats}))
}

fn second_seat(host: &Client) -> Value {
    host.room()["seats"][1].clone()
}

fn wait_until_present(host: &Client) -> Value {
    eventually(|| Some(second_seat(host)).filter(|seat| seat["connected"] == true))
}

/// Plays the host's cards until `is_enough` holds of what he sees.
fn play_until(host: &Client, is_enough: impl Fn(&Value) -> bool) {
    eventually(|| {
        let seen = host.look();
        if is_enough(&seen) {
            return Some(());
        }
        if seen["view"]["turn"] == "N" {
            host.play(&seen).ok();
        }
        None
    });
}

fn is_over(seen: &Value) -> bool {
    !seen["view"]["winners"].is_null()
}

#[test]
fn a_program_sits_as_a_bot_plays_the_match_and_leaves() {
    let node = Node::start();
    let host = short_table(&node);
    let pasted = format!("Come and play ({}).", link(&node.api.url, &host));
    let guest = Guest::start(&pasted, &[&format!("'{ALKORT}' bot beginner"), "--name", "Glámur"]);
    let seat = wait_until_present(&host);
    assert_eq!((&seat["name"], &seat["bot"]), (&json!("Glámur"), &json!(true)), "{seat}");
    play_until(&host, is_over);
    guest.ends(0, &["sits South", "The match is over", "The seat is given up"]);
    assert!(host.record().players[Seat::South].as_ref().unwrap().contains("Glámur"));
    assert_eq!(second_seat(&host)["kind"], "bot");
}

#[test]
fn it_plays_on_under_a_sub_path_after_a_dropped_link_and_a_restart() {
    let mut node = Node::start();
    let (host, proxy) = (short_table(&node), Proxy::to(&node));
    let guest = Guest::start(&link(&proxy.url, &host), &["beginner"]);
    assert_eq!(wait_until_present(&host)["name"], "beginner");
    play_until(&host, |seen| seen["version"].as_u64() >= Some(4));
    proxy.drop_connections();
    play_until(&host, |seen| seen["version"].as_u64() >= Some(10));
    node.restart();
    proxy.aim_at(&node);
    let host = host.via(&node);
    wait_until_present(&host);
    play_until(&host, is_over);
    guest.ends(0, &["Disconnected", "Connected again", "The match is over"]);
}

#[test]
fn it_takes_over_a_built_in_bots_seat_only_when_that_is_named() {
    let node = Node::start();
    let host = node.api.host(Game::Treikort, 1);
    let link = link(&node.api.url, &host);
    Guest::start(&link, &["random"]).ends(1, &["no seat is open", "--seat"]);
    Guest::start(&link, &["random", "--seat", "N"]).ends(1, &["North is taken"]);
    let _guest = Guest::start(&link, &["random", "--seat", "E"]);
    eventually(|| (second_seat(&host)["next_name"] == "random").then_some(()));
    play_until(&host, |seen| seen["view"]["past"].as_array().unwrap().len() == 2);
    assert_eq!(second_seat(&host)["name"], "random");
}

#[test]
fn it_ends_when_the_host_removes_it_or_deletes_the_table() {
    let node = Node::start();
    for (method, route, body) in [("PUT", "/seats/E", r#"{"occupant": "open"}"#), ("DELETE", "", "")] {
        let host = node.api.host(Game::Treikort, 3);
        let guest = Guest::start(&link(&node.api.url, &host), &["random"]);
        wait_until_present(&host);
        assert!(host.send(method, route, body).status < 300);
        guest.ends(1, &["lost its seat"]);
    }
}

#[test]
fn a_wrong_link_or_command_takes_no_seat() {
    let mut node = Node::start();
    let host = short_table(&node);
    let link = link(&node.api.url, &host);
    Guest::start(&node.api.url, &["random"]).ends(2, &["an invitation is a link like"]);
    Guest::start(&format!("{link}0"), &["random"]).ends(1, &["cannot join the table at"]);
    Guest::start(&link.replace("/#", "/elsewhere/#"), &["random"]).ends(1, &["cannot join the table at"]);
    Guest::start(&link, &["no-such-program"]).ends(2, &["nor a command that starts"]);
    assert_eq!(second_seat(&host)["kind"], "open");
    node.kill();
    let said = Guest::start(&format!("{link}/secret"), &["random"]).ends(1, &["cannot join the table at"]);
    assert!(!said.contains("secret"));
    assert_eq!(support::alkort(Path::new("."), &["bot", "random", "--seat", "N"], "").status, Some(2));
}

#[cfg(unix)]
#[test]
fn a_program_that_fails_is_explained_and_a_built_in_bot_finishes_the_match() {
    let node = Node::start();
    for (script, timeout_ms, explanation) in [
        (
            "read view; echo broken >&2; exit 3",
            "60000",
            "(exit status: 3)\nIts standard error ends:\n  broken",
        ),
        ("sleep 600", "200", "no answer within 200ms"),
        ("read view; echo hello; sleep 600", "60000", "it answered \"hello\""),
        (r#"read view; echo "{\"move\": \"pass\"}"; sleep 600"#, "60000", "the illegal move pass"),
    ] {
        let host = short_table(&node);
        let command = format!("sh -c '{script}'");
        let guest = Guest::start(&link(&node.api.url, &host), &[&command, "--timeout-ms", timeout_ms]);
        play_until(&host, is_over);
        guest.ends(1, &[explanation, "It had been sent", "The seat is given up"]);
        assert_eq!(second_seat(&host)["level"], "regular");
    }
}

#[cfg(unix)]
#[test]
fn ctrl_c_or_the_programs_end_in_the_waiting_room_opens_the_seat_again() {
    use std::process::Command;

    let node = Node::start();
    let signal = |name: &str, process: &str| {
        Command::new("sh").args(["-c", &format!("kill -{name} {process}")]).output().unwrap().status.success()
    };
    for (is_interrupted, explanation) in [(true, "interrupted"), (false, "it ended")] {
        let (host, folder) = (node.api.host(Game::Treikort, 3), tempfile::tempdir().unwrap());
        let file = folder.path().join("pid");
        let command = format!("sh -c 'echo $$ > {}; exec sleep 600'", file.display());
        let guest = Guest::start(&link(&node.api.url, &host), &[&command]);
        assert_eq!(wait_until_present(&host)["name"], "sh");
        let program = eventually(|| std::fs::read_to_string(&file).ok().filter(|pid| pid.ends_with('\n')));
        assert!(if is_interrupted {
            signal("INT", &guest.0.id().to_string())
        } else {
            signal("KILL", &program)
        });
        guest.ends(1, &[explanation, "The seat is given up"]);
        assert_eq!(second_seat(&host)["kind"], "open");
        assert!(!signal("0", &program), "the program is still running");
    }
}
