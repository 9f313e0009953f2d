-- The open tables at which each node sees a person. A row counts only while its node is alive.
CREATE TABLE listings (
    table_id TEXT COLLATE "C" NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
    node TEXT NOT NULL REFERENCES nodes (id) ON DELETE CASCADE,
    listing TEXT NOT NULL,
    PRIMARY KEY (table_id, node)
);
