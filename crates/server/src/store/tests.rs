//! The same tests for both databases.

use std::time::Duration;

use alkort_table::{Entry, Millis};
use futures_util::future::join_all;

use super::backend::on_connection;
use super::cluster::Cluster;
use super::{EntryId, Page, Store, StoreError};
use crate::clock::Clock;
use crate::config::Database;

macro_rules! on_both {
    ($($test:ident),* $(,)?) => {
        mod sqlite {$(
            #[tokio::test]
            async fn $test() {
                let directory = tempfile::tempdir().unwrap();
                super::$test(&super::Database::Sqlite(directory.path().join("a b?þ%20.sqlite"))).await;
            }
        )*}
        mod postgres {$(
            #[tokio::test]
            #[ignore = "needs PostgreSQL; .ci/run runs it"]
            async fn $test() {
                let cluster = super::Cluster::new();
                super::$test(&super::Database::Postgres(cluster.url())).await;
            }
        )*}
    };
}

on_both!(
    a_log_reads_back_whole_after_reopening,
    one_of_many_racers_gets_each_place,
    a_deleted_table_takes_no_entry_and_spoils_no_group,
    an_entry_must_follow_the_last_one_stored,
    a_newer_schema_is_refused,
);

fn entry(seq: u64, changes: &str) -> Entry {
    Entry { seq, at: 1_800_000_000_000 + seq as Millis, changes: changes.to_owned() }
}

/// The id of what `entry` makes.
fn id(seq: u64) -> EntryId {
    EntryId::of(&entry(seq, ""))
}

fn page(entries: &[Entry]) -> Page {
    Page::Entries { entries: entries.to_vec(), has_more: false }
}

async fn open(database: &Database) -> Result<Store, StoreError> {
    Store::open(database, &Clock::system(), Duration::from_secs(60)).await
}

async fn with_tables(database: &Database, ids: &[&str]) -> Store {
    let store = open(database).await.unwrap();
    for id in ids {
        store.create(id, &entry(0, "[]")).await.unwrap();
    }
    store
}

async fn a_log_reads_back_whole_after_reopening(database: &Database) {
    let store = with_tables(database, &["a", "b"]).await;
    let log = [entry(0, "[]"), entry(2, r#"["Þóra \"x\" \\ '); --"]"#), entry(3, "[1]")];
    for pair in log.windows(2) {
        assert!(store.append("a", EntryId::of(&pair[0]), pair[1].clone()).await.unwrap());
    }
    store.close().await;
    assert!(store.check_health().await.is_err());

    let store = open(database).await.unwrap();
    store.check_health().await.unwrap();
    assert_eq!(store.read("a", None).await.unwrap(), page(&log));
    assert_eq!(store.read("a", Some(id(2))).await.unwrap(), page(&log[2..]));
    assert_eq!(store.read("b", Some(id(0))).await.unwrap(), page(&[]));
    assert_eq!(store.read("c", None).await.unwrap(), Page::NoSuchLog);
    assert!(store.create("a", &entry(0, "[2]")).await.is_err());
}

async fn one_of_many_racers_gets_each_place(database: &Database) {
    let ids = ["a", "b", "c", "d"];
    let stores = [with_tables(database, &ids).await, open(database).await.unwrap()];
    for seq in 1..20 {
        let racers: Vec<_> =
            (0..24).map(|n| (&stores[n / 12], ids[n % 4], entry(seq, &format!("[{n}]")))).collect();
        let outcomes = join_all(
            racers.iter().map(|(store, table, entry)| store.append(table, id(seq - 1), entry.clone())),
        )
        .await;
        for table in ids {
            let won = racers
                .iter()
                .zip(&outcomes)
                .filter(|((_, id, _), won)| *id == table && *won.as_ref().unwrap());
            let won: Vec<Entry> = won.map(|((_, _, entry), _)| entry.clone()).collect();
            assert_eq!(won.len(), 1);
            assert_eq!(stores[0].read(table, Some(id(seq - 1))).await.unwrap(), page(&won));
        }
    }
}

async fn a_deleted_table_takes_no_entry_and_spoils_no_group(database: &Database) {
    let store = with_tables(database, &["gone", "kept"]).await;
    store.delete("gone").await.unwrap();
    let (gone, kept) = tokio::join!(
        store.append("gone", id(0), entry(1, "[]")),
        store.append("kept", id(0), entry(1, "[]"))
    );
    assert_eq!((gone.unwrap(), kept.unwrap()), (false, true));
    assert_eq!(store.read("gone", None).await.unwrap(), Page::NoSuchLog);
    let count = "SELECT count(*) FROM entries WHERE table_id = 'gone'";
    let left: i64 =
        on_connection!(store.backend, readers, |db| sqlx::query_scalar(count).fetch_one(db).await).unwrap();
    assert_eq!(left, 0);
}

async fn an_entry_must_follow_the_last_one_stored(database: &Database) {
    let store = with_tables(database, &["a"]).await;
    let replaced = EntryId { at: 7, ..id(0) };
    for lost in [id(1), replaced] {
        assert!(!store.append("a", lost, entry(lost.seq + 1, "[]")).await.unwrap());
        assert_eq!(store.read("a", Some(lost)).await.unwrap(), Page::Diverged);
    }
    assert_eq!(store.read("a", None).await.unwrap(), page(&[entry(0, "[]")]));
}

async fn a_newer_schema_is_refused(database: &Database) {
    let store = open(database).await.unwrap();
    let upgrade = "UPDATE _sqlx_migrations SET version = 999 WHERE version = 1";
    on_connection!(store.backend, writer, |db| sqlx::query(upgrade).execute(db).await.map(drop)).unwrap();
    store.close().await;
    assert!(matches!(open(database).await, Err(StoreError::Newer(999))));
}

#[tokio::test]
#[ignore = "needs PostgreSQL; .ci/run runs it"]
async fn postgres_tells_other_nodes_and_owns_up_to_a_gap() {
    let cluster = Cluster::new();
    let database = Database::Postgres(cluster.url());
    let (here, there) = tokio::join!(with_tables(&database, &["a"]), with_tables(&database, &["b"]));
    let (sender, mut notices) = tokio::sync::mpsc::unbounded_channel();
    let listening = here
        .shared()
        .unwrap()
        .listen(Duration::from_secs(60), |notice| sender.send(format!("{notice:?}")).unwrap());
    let checks = async {
        assert_eq!(notices.recv().await.unwrap(), "Anything");
        here.append("a", id(0), entry(1, "[]")).await.unwrap();
        there.append("b", id(0), entry(1, "[]")).await.unwrap();
        assert_eq!(notices.recv().await.unwrap(), "Log(\"b\")");
        cluster.stop();
        cluster.start();
        assert_eq!(notices.recv().await.unwrap(), "Anything");
        assert_eq!(here.read("b", Some(id(0))).await.unwrap(), page(&[entry(1, "[]")]));
    };
    tokio::select! {
        () = listening => unreachable!(),
        done = tokio::time::timeout(Duration::from_secs(120), checks) => done.unwrap(),
    }
}
