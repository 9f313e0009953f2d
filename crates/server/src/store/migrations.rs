use sqlx::SqlSafeStr;
use sqlx::migrate::{Migration, MigrationType, Migrator};

/// Numbers the scripts from 1. A released script never changes: add another.
pub fn migrator(scripts: &[&'static str]) -> Migrator {
    let migration = |(version, script): (i64, &&'static str)| {
        Migration::new(version, "alkort".into(), MigrationType::Simple, script.into_sql_str(), false)
    };
    Migrator::with_migrations((1..).zip(scripts).map(migration).collect())
}
