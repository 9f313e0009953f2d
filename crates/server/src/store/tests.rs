//! The same tests for both databases.

use futures_util::future::join_all;

use super::cluster::Cluster;
use super::*;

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
    a_newer_schema_is_refused,
);

fn entry(seq: u64, changes: &str) -> Entry {
    Entry { seq, at: 1_800_000_000_000 + seq as Millis, changes: changes.to_owned() }
}

async fn with_tables(database: &Database, ids: &[&str]) -> Store {
    let store = Store::open(database, &Clock::system()).await.unwrap();
    for id in ids {
        store.create(id, &entry(0, "[]")).await.unwrap();
    }
    store
}

async fn a_log_reads_back_whole_after_reopening(database: &Database) {
    let store = with_tables(database, &["a", "b"]).await;
    let log = [entry(0, "[]"), entry(2, r#"["Þóra \"x\" \\ '); --"]"#), entry(3, "[1]")];
    for entry in &log[1..] {
        assert!(store.append("a", entry.clone()).await.unwrap());
    }
    store.close().await;
    assert!(store.ping().await.is_err());

    let store = Store::open(database, &Clock::system()).await.unwrap();
    store.ping().await.unwrap();
    assert_eq!(store.read("a", 0).await.unwrap().unwrap(), log);
    assert_eq!(store.read("a", 3).await.unwrap().unwrap(), log[2..]);
    assert_eq!(store.read("b", 1).await.unwrap(), Some(Vec::new()));
    assert_eq!(store.read("c", 0).await.unwrap(), None);
    assert!(store.create("a", &entry(0, "[2]")).await.is_err());
}

async fn one_of_many_racers_gets_each_place(database: &Database) {
    let ids = ["a", "b", "c", "d"];
    let stores = [with_tables(database, &ids).await, Store::open(database, &Clock::system()).await.unwrap()];
    for seq in 1..20 {
        let racers: Vec<_> =
            (0..24).map(|n| (&stores[n / 12], ids[n % 4], entry(seq, &format!("[{n}]")))).collect();
        let outcomes =
            join_all(racers.iter().map(|(store, id, entry)| store.append(id, entry.clone()))).await;
        for table in ids {
            let won = racers
                .iter()
                .zip(&outcomes)
                .filter(|((_, id, _), won)| *id == table && *won.as_ref().unwrap());
            let won: Vec<Entry> = won.map(|((_, _, entry), _)| entry.clone()).collect();
            assert_eq!(won.len(), 1);
            assert_eq!(stores[0].read(table, seq).await.unwrap().unwrap(), won);
        }
    }
}

async fn a_deleted_table_takes_no_entry_and_spoils_no_group(database: &Database) {
    let store = with_tables(database, &["gone", "kept"]).await;
    store.delete("gone").await.unwrap();
    let (gone, kept) =
        tokio::join!(store.append("gone", entry(1, "[]")), store.append("kept", entry(1, "[]")));
    assert_eq!((gone.unwrap(), kept.unwrap()), (false, true));
    assert_eq!(store.read("gone", 0).await.unwrap(), None);
    let count = "SELECT count(*) FROM entries WHERE table_id = 'gone'";
    let left: i64 = on_pool!(store, readers, |pool| sqlx::query_scalar(count).fetch_one(pool).await).unwrap();
    assert_eq!(left, 0);
}

async fn a_newer_schema_is_refused(database: &Database) {
    let store = Store::open(database, &Clock::system()).await.unwrap();
    let upgrade = "UPDATE _sqlx_migrations SET version = 999 WHERE version = 1";
    on_pool!(store, writer, |pool| sqlx::query(upgrade).execute(pool).await.map(drop)).unwrap();
    store.close().await;
    assert!(matches!(Store::open(database, &Clock::system()).await, Err(StoreError::Newer(999))));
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
        here.append("a", entry(1, "[]")).await.unwrap();
        there.append("b", entry(1, "[]")).await.unwrap();
        assert_eq!(notices.recv().await.unwrap(), "Log(\"b\")");
        cluster.stop();
        cluster.start();
        assert_eq!(notices.recv().await.unwrap(), "Anything");
        assert_eq!(here.read("b", 1).await.unwrap().unwrap(), [entry(1, "[]")]);
    };
    tokio::select! {
        () = listening => unreachable!(),
        done = tokio::time::timeout(Duration::from_secs(120), checks) => done.unwrap(),
    }
}
