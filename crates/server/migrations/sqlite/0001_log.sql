CREATE TABLE tables (
    id TEXT PRIMARY KEY,
    created_at INTEGER NOT NULL -- milliseconds since 1970, like every time here
) STRICT, WITHOUT ROWID;

-- A table's log. `changes` is a JSON array, and `seq` counts the changes before its first.
CREATE TABLE entries (
    table_id TEXT NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
    seq INTEGER NOT NULL,
    at INTEGER NOT NULL,
    changes TEXT NOT NULL,
    PRIMARY KEY (table_id, seq)
) STRICT, WITHOUT ROWID;
