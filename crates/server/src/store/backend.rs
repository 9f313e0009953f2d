use super::postgres::Postgres;
use super::sqlite::Sqlite;

pub enum Backend {
    Sqlite(Sqlite),
    Postgres(Postgres),
}

/// Runs the same statements on either database, on a connection of its `readers` or its `writer`.
macro_rules! on_connection {
    ($backend:expr, $role:ident, |$connection:ident| $body:expr) => {
        match &*$backend {
            $crate::store::backend::Backend::Sqlite(database) => {
                $crate::store::pool::on_pool!(database.$role, |$connection| $body)
            }
            $crate::store::backend::Backend::Postgres(database) => {
                $crate::store::pool::on_pool!(database.$role, |$connection| $body)
            }
        }
    };
}

pub(super) use on_connection;
