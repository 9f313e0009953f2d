//! `alkort --lan` and `alkort health`.

mod support;

use std::io::{BufRead, BufReader};
use std::process::{Child, ChildStdout};

use support::{alkort, command, finish};
use tempfile::{TempDir, tempdir};

struct Server {
    child: Child,
    out: BufReader<ChildStdout>,
    address: String,
}

impl Server {
    fn start(folder: &TempDir, flags: &[&str]) -> Server {
        Server::on("127.0.0.1:0", folder, flags)
    }

    fn on(address: &str, folder: &TempDir, flags: &[&str]) -> Server {
        let mut serve = command(folder.path(), &["serve", "--listen", address, "--database=a.sqlite"]);
        let mut child = serve.args(flags).spawn().unwrap();
        let (mut out, mut ready) = (BufReader::new(child.stdout.take().unwrap()), String::new());
        out.read_line(&mut ready).unwrap();
        Server { child, out, address: ready.trim().strip_prefix("listening on http://").unwrap().to_owned() }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

#[test]
fn it_prints_the_address_of_invitations_with_a_qr_code() {
    let folder = tempdir().unwrap();
    let mut server = Server::start(&folder, &["--lan", "--public-url=http://192.0.2.5:7427"]);
    let lines = (&mut server.out).lines().map(Result::unwrap).take_while(|line| !line.contains("firewall"));
    let (code, text): (Vec<String>, Vec<String>) = lines.partition(|line| line.contains(['█', '▀']));
    assert!(text.contains(&"  http://192.0.2.5:7427/".to_owned()), "{text:?}");
    // 25 modules and a margin of 4 on each side, two rows to a line.
    assert!(code.len() == 17 && code.iter().all(|line| line.chars().count() == 2 + 33), "{code:?}");
}

#[test]
fn it_says_when_no_phone_could_join() {
    let folder = tempdir().unwrap();
    let mut server = Server::start(&folder, &["--lan"]);
    assert!((&mut server.out).lines().next().unwrap().unwrap().starts_with("No other device can join"));

    let mut again = command(folder.path(), &["--lan"]);
    let ran = finish(again.env("ALKORT_LISTEN", &server.address).env("ALKORT_DATABASE", "a.sqlite"), "");
    assert_eq!(ran.status, Some(1));
    assert!(ran.err.contains("already running, for this computer only"), "{}", ran.err);
}

#[cfg(target_os = "linux")]
#[test]
fn it_names_the_usual_causes_until_another_device_connects() {
    let folder = tempdir().unwrap();
    // Linux connects to 127.0.0.2 from 127.0.0.1, which makes this test another device.
    let flags = ["--lan", "--public-url=http://192.0.2.5:7427", "--test-away-ms=1"];
    let mut server = Server::on("127.0.0.2:0", &folder, &flags);
    let mut lines = (&mut server.out).lines().map(Result::unwrap);
    let said: String = lines.by_ref().take_while(|line| !line.contains("mobile data")).collect();
    for phrase in ["reserve it", "seat back", "No phone has connected", "firewall keeps", "guest", "Android"]
    {
        assert!(said.contains(phrase), "{phrase}: {said}");
    }
    assert!(!said.contains("Another device"));
    assert_eq!(alkort(folder.path(), &["health", "--listen", &server.address], "").status, Some(0));
    assert!(lines.any(|line| line == "Another device has connected."));
}

#[test]
fn health_succeeds_only_while_the_server_runs() {
    let folder = tempdir().unwrap();
    let server = Server::start(&folder, &[]);
    let address = server.address.replace("127.0.0.1", "0.0.0.0");
    let health = || alkort(folder.path(), &["health", "--listen", &address], "");
    let running = health();
    assert_eq!((running.status, running.out.as_str()), (Some(0), "healthy\n"));
    drop(server);
    let stopped = health();
    assert_eq!(stopped.status, Some(1));
    assert!(stopped.err.contains("no healthy server at http://127.0.0.1:"), "{}", stopped.err);
}
