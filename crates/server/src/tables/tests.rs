use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};

use alkort_rules::Seat;
use alkort_table::{Key, NewTable, Request};
use serde_json::json;

use super::TableCache;
use crate::clock::Clock;
use crate::config::{Database, Delays};
use crate::secret;
use crate::services::Services;
use crate::store::Store;

#[tokio::test]
async fn a_bot_may_stand_in_once_the_clock_says_that_a_minute_has_passed() {
    let (folder, time) = (tempfile::tempdir().unwrap(), Arc::new(AtomicI64::new(0)));
    let clock = Clock::new({
        let time = Arc::clone(&time);
        move || time.load(Ordering::SeqCst)
    });
    let store =
        Store::open(&Database::Sqlite(folder.path().join("tables")), &clock, Delays::default().database)
            .await
            .unwrap();
    let tables = TableCache::new(Arc::new(Services::new(store, clock, Delays::default())));

    let (host, guest) = (Key::of("host"), Key::of("guest"));
    let new = json!({"game": "alkort-two", "name": "", "seats": {"N": "human", "S": "human"}});
    let new: NewTable = serde_json::from_value(new).unwrap();
    let id = secret::new_id();
    tables.create(&id, new.start(host.clone(), &secret::shuffler).unwrap().1).await.unwrap();
    let table = tables.get(&id).await.unwrap();
    let join = Request::Join { name: "Jón".to_owned(), seat: None, bot: false };
    drop(table.carry_out(Some(&guest), join).await.unwrap());

    let stand_in = async || table.carry_out(Some(&host), Request::StandIn { seat: Seat::South }).await;
    time.store(59_999, Ordering::SeqCst);
    assert_eq!(stand_in().await.err().unwrap().code, "not-away");
    time.store(60_000, Ordering::SeqCst);
    assert!(stand_in().await.unwrap().table.has_stand_in(Seat::South));
}
