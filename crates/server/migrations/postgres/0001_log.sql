CREATE TABLE tables (
    id TEXT COLLATE "C" PRIMARY KEY,
    created_at BIGINT NOT NULL -- milliseconds since 1970, like every time here
);

-- A table's log. `changes` is a JSON array, and `seq` counts the changes before its first.
CREATE TABLE entries (
    table_id TEXT COLLATE "C" NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
    seq BIGINT NOT NULL,
    at BIGINT NOT NULL,
    changes TEXT NOT NULL,
    PRIMARY KEY (table_id, seq)
);

-- Each running server, and when it last said so.
CREATE TABLE nodes (
    id TEXT PRIMARY KEY,
    at BIGINT NOT NULL
);

-- Whom each node has seen. A connection counts only while its node is alive.
CREATE TABLE presence (
    table_id TEXT COLLATE "C" NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
    node TEXT NOT NULL REFERENCES nodes (id) ON DELETE CASCADE,
    seats TEXT NOT NULL,
    PRIMARY KEY (table_id, node)
);
