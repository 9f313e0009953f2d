//! Requests from other sites' pages.

use alkort_rules::Game;
use serde_json::json;
use tungstenite::HandshakeError;
use tungstenite::client::IntoClientRequest;

use crate::client::{Client, seats};
use crate::node::Node;

type Headers<'a> = &'a [(&'static str, &'a str)];

fn opens_socket(table: &Client, headers: Headers) -> bool {
    let url =
        format!("{}/api/tables/{}/live", table.url.replacen("http", "ws", 1), table.id.as_ref().unwrap());
    let mut request = url.into_client_request().unwrap();
    for &(name, value) in headers {
        request.headers_mut().insert(name, value.parse().unwrap());
    }
    match tungstenite::client(request, table.connect()) {
        Ok(_) => true,
        Err(HandshakeError::Failure(tungstenite::Error::Http(answer))) if answer.status() == 403 => false,
        Err(other) => panic!("{other}"),
    }
}

#[test]
fn another_origin_may_only_read() {
    let node = Node::with(&["--public-url=https://cards.example/alkort/"]);
    let (own, host) = (node.api.url.as_str(), node.api.host(Game::Alkort, 2));
    let new_table =
        json!({"game": "alkort", "name": "", "seats": seats(Game::Alkort, 2, "random")}).to_string();
    let foreign: [Headers; 8] = [
        &[("origin", "https://other.example")],
        &[("origin", "http://127.0.0.1:1")],
        &[("origin", "null")],
        &[("origin", "http://cards.example")],
        &[("origin", "https://cards.example.other.example")],
        &[("origin", "chrome-extension://abc"), ("host", "abc")],
        &[("sec-fetch-site", "cross-site")],
        &[("sec-fetch-site", "same-site"), ("origin", own)],
    ];
    for headers in foreign {
        let send =
            |client: &Client, method, path, body| client.try_send(method, path, headers, body).unwrap();
        send(&node.api, "POST", "/api/tables", &new_table).refused(403, "other-origin");
        for (method, path) in [("POST", "/join"), ("POST", "/live"), ("PUT", "/seats/E"), ("DELETE", "")] {
            send(&host, method, path, r#"{"name": "Stranger"}"#).refused(403, "other-origin");
        }
        assert!(!opens_socket(&host, headers), "{headers:?}");
        for read in [send(&host, "GET", "/room", ""), send(&node.api, "GET", "/", "")] {
            assert!(read.status == 200 && !read.headers.contains_key("access-control-allow-origin"));
        }
    }
    assert_eq!(host.room()["seats"][1]["kind"], "open");

    let welcome: [Headers; 7] = [
        &[],
        &[("origin", own)],
        &[("origin", "https://cards.example")],
        &[("origin", "http://192.0.2.5:7427"), ("host", "192.0.2.5:7427")],
        &[("origin", "https://second.example"), ("host", "Second.example:443")],
        &[("origin", "https://second.example"), ("x-forwarded-host", "second.example")],
        &[("origin", "https://second.example"), ("sec-fetch-site", "same-origin")],
    ];
    for headers in welcome {
        node.api.try_send("POST", "/api/tables", headers, &new_table).unwrap().ok();
        assert!(opens_socket(&host, headers), "{headers:?}");
    }
}

#[test]
fn a_server_for_this_computer_alone_answers_to_no_other_name() {
    let get = |node: &Node, path, host| node.api.try_send("GET", path, &[("host", host)], "").unwrap();
    let node = Node::start();
    for host in ["localhost:7427", "LOCALHOST", "cards.localhost", "127.0.0.1:80", "[::1]:7427", "0.0.0.0"] {
        get(&node, "/api/games", host).ok();
    }
    for host in ["other.example:7427", "localhost.other.example", "127.0.0.1.other.example", "192.0.2.5"] {
        for path in ["/", "/api/games"] {
            let answer = get(&node, path, host);
            answer.refused(403, "foreign-host");
            assert!(answer.text.contains("--public-url"));
        }
    }
    let rebound = [("host", "other.example"), ("origin", "http://other.example")];
    assert!(!opens_socket(&node.api.host(Game::Alkort, 2), &rebound));
    for flag in ["--public-url=https://cards.example/", "--trusted-proxy=127.0.0.1"] {
        get(&Node::with(&[flag]), "/api/games", "other.example").ok();
    }
}
