//! The SQLite file: who may open it, and a disk that takes no more.

use std::fs;

use alkort_rules::Game;
use tempfile::TempDir;

use crate::client::step;
use crate::node::{Node, alkort};

/// Why a server on `node`'s database does not start.
fn refusal(node: &Node, name: &str) -> String {
    let home = TempDir::new().unwrap();
    let output = alkort(&home).arg("serve").env("ALKORT_DATABASE", node.file(name)).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn a_second_server_on_the_file_is_told_who_has_it() {
    let mut node = Node::start();
    let players = node.api.table(Game::AlkortTwo, 2);
    let holder = format!("process {}, listening on {}", node.child.id(), node.api.url);
    assert!(refusal(&node, "tables.sqlite").contains(&holder));
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("tables.sqlite", node.file("link")).unwrap();
        assert!(refusal(&node, "link").contains(&holder));
    }
    step(&players).unwrap();
    node.restart();
    players[0].via(&node).look();
}

#[test]
fn every_read_only_file_is_named_and_allowing_those_is_enough() {
    let mut node = Node::start();
    let host = node.api.host(Game::Alkort, 2);
    node.kill();
    let writable = fs::metadata(node.file("tables.sqlite")).unwrap().permissions();
    let mut read_only = writable.clone();
    read_only.set_readonly(true);
    for name in ["tables.sqlite", "tables.sqlite-shm"] {
        fs::set_permissions(node.file(name), read_only.clone()).unwrap();
        let message = refusal(&node, "tables.sqlite");
        assert!(message.contains("read-only") && message.trim_end().ends_with(name), "{message}");
        fs::set_permissions(node.file(name), writable.clone()).unwrap();
    }
    node.restart();
    host.via(&node).look();
}

#[cfg(unix)]
#[test]
fn other_users_cannot_read_the_cards() {
    use std::os::unix::fs::PermissionsExt;
    let mut node = Node::start();
    node.api.host(Game::Alkort, 1);
    let files = ["tables.sqlite", "tables.sqlite-wal", "tables.sqlite-shm"].map(|name| node.file(name));
    let modes = || files.each_ref().map(|file| fs::metadata(file).unwrap().permissions().mode() & 0o777);
    assert_eq!(modes(), [0o600; 3]);
    for (before, after) in [(0o644, 0o600), (0o640, 0o640)] {
        node.kill();
        files.iter().for_each(|file| fs::set_permissions(file, fs::Permissions::from_mode(before)).unwrap());
        node.restart();
        assert_eq!(modes(), [after; 3]);
    }
}

/// A limit on the size of the server's files stands in for the disk.
#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_unhealthy_until_there_is_room() {
    use std::process::Command;

    use rlimit::{INFINITY, Resource, prlimit};

    use crate::client::{finish, next_turn};
    use crate::node::{eventually, listening};

    struct Killed(std::process::Child);
    impl Drop for Killed {
        fn drop(&mut self) {
            let _ = self.0.kill().and_then(|()| self.0.wait());
        }
    }

    let home = TempDir::new().unwrap();
    let serve = r#"trap "" XFSZ; exec "$0" serve --listen=127.0.0.1:0 --database=tables.sqlite 2>/dev/null"#;
    let (child, api) =
        listening(Command::new("sh").args(["-c", serve, env!("CARGO_BIN_EXE_alkort")]).current_dir(&home));
    let server = Killed(child);
    let limit_files_to = |bytes| prlimit(server.0.id() as _, Resource::FSIZE, Some((bytes, INFINITY)), None);
    let players = api.table(Game::AlkortTwo, 2);
    let (player, seen) = next_turn(&players).unwrap();

    limit_files_to(fs::metadata(home.path().join("tables.sqlite-wal")).unwrap().len()).unwrap();
    api.get("/healthz").refused(503, "database-unavailable");
    player.play(&seen).refused(503, "database-unavailable");
    assert_eq!(player.look(), seen);
    limit_files_to(INFINITY).unwrap();
    eventually(|| (api.get("/healthz").status == 200).then_some(()));
    finish(&players);
}
