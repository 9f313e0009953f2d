//! A private PostgreSQL for one test, made with the `initdb` and `pg_ctl` on the `PATH`.

use std::net::TcpListener;
use std::process::Command;
use std::sync::atomic::{AtomicU16, Ordering};

use tempfile::TempDir;

/// PostgreSQL refuses to run as root.
#[cfg(unix)]
const NOBODY: u32 = 65534;

pub struct Cluster {
    directory: TempDir,
    port: u16,
}

impl Cluster {
    pub fn new() -> Cluster {
        let cluster = Cluster { directory: TempDir::new().unwrap(), port: free_port() };
        cluster.run(
            "initdb",
            &["--no-sync", "--auth=trust", "--username=alkort", "--encoding=UTF8", "--locale=C"],
        );
        cluster.start();
        cluster
    }

    pub fn url(&self) -> String {
        format!("postgres://alkort@127.0.0.1:{}/postgres", self.port)
    }

    pub fn start(&self) {
        let options =
            format!("-h 127.0.0.1 -p {} -c unix_socket_directories= -c shared_buffers=8MB", self.port);
        self.run("pg_ctl", &["start", "--wait", "--log=log", "--options", &options]);
    }

    /// As in a crash: there is no checkpoint, and no goodbye to clients.
    pub fn stop(&self) {
        self.run("pg_ctl", &["stop", "--wait", "--mode=immediate"]);
    }

    fn run(&self, program: &str, args: &[&str]) {
        let output = self.command(program).args(args).output();
        let output =
            output.unwrap_or_else(|error| panic!("cannot run PostgreSQL's {program} from the PATH: {error}"));
        assert!(output.status.success(), "{program}: {}", String::from_utf8_lossy(&output.stderr));
    }

    fn command(&self, program: &str) -> Command {
        let (mut command, path) = (Command::new(program), self.directory.path());
        command.current_dir(path).env("PGDATA", path.join("data"));
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, chown};
            use std::os::unix::process::CommandExt;
            if [0, NOBODY].contains(&path.metadata().unwrap().uid()) {
                chown(path, Some(NOBODY), Some(NOBODY)).unwrap();
                command.uid(NOBODY).gid(NOBODY);
            }
        }
        command
    }
}

impl Drop for Cluster {
    fn drop(&mut self) {
        let _ = self.command("pg_ctl").args(["stop", "--wait", "--mode=immediate"]).output();
    }
}

/// Below the ports that the system hands out, so that it is still free after a stop.
fn free_port() -> u16 {
    static TRIED: AtomicU16 = AtomicU16::new(0);
    let first = 20_000 + (std::process::id() % 200) as u16 * 50;
    std::iter::repeat_with(|| first + TRIED.fetch_add(1, Ordering::Relaxed))
        .find(|&port| TcpListener::bind(("127.0.0.1", port)).is_ok())
        .unwrap()
}
