-- Times are seconds since 1970, UTC.

-- One row, which names the cookie. Browsers share cookies between all ports of a host, so two
-- databases with the same name for it would replace each other's players.
CREATE TABLE site (id TEXT NOT NULL) STRICT;
INSERT INTO site VALUES (lower(hex(randomblob(4))));

CREATE TABLE players (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    token_hash BLOB NOT NULL UNIQUE, -- SHA-256 of the cookie's value
    name       TEXT NOT NULL,
    xp         INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE TABLE games (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    player       INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    revision     INTEGER NOT NULL,
    record       TEXT NOT NULL, -- in the library's JSON format
    mode         TEXT NOT NULL,
    color        TEXT NOT NULL,
    level        INTEGER NOT NULL,
    lowest_level INTEGER NOT NULL,
    seed         INTEGER NOT NULL,
    assisted     INTEGER NOT NULL,
    opened       INTEGER NOT NULL,
    changed_at   INTEGER NOT NULL,
    score        INTEGER,
    finish       INTEGER -- n for the nth game to be scored; null while the game is open
) STRICT;

CREATE INDEX games_by_player ON games (player);
CREATE UNIQUE INDEX finished_games ON games (finish) WHERE finish IS NOT NULL;
CREATE UNIQUE INDEX open_game_of_player ON games (player) WHERE finish IS NULL;
CREATE INDEX open_games_by_age ON games (changed_at) WHERE finish IS NULL;

-- A player's ranked games of one week and mode, summed up as each one ends.
CREATE TABLE standings (
    week   INTEGER NOT NULL, -- its first second
    mode   TEXT NOT NULL,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    best   INTEGER NOT NULL,
    level  INTEGER, -- of the best game; null with two players
    xp     INTEGER NOT NULL,
    finish INTEGER NOT NULL, -- of the game that brought the player to this best and XP
    PRIMARY KEY (player, week, mode)
) STRICT, WITHOUT ROWID;

CREATE INDEX ranking ON standings (week, mode, best DESC, xp DESC, finish);

-- One row, so that no request has to count games.
CREATE TABLE counts (open INTEGER NOT NULL, finished INTEGER NOT NULL) STRICT;
INSERT INTO counts VALUES (0, 0);

CREATE TRIGGER game_opened AFTER INSERT ON games WHEN new.finish IS NULL
BEGIN UPDATE counts SET open = open + 1; END;

CREATE TRIGGER game_dropped AFTER DELETE ON games WHEN old.finish IS NULL
BEGIN UPDATE counts SET open = open - 1; END;

CREATE TRIGGER game_finished AFTER UPDATE OF finish ON games WHEN old.finish IS NULL
BEGIN UPDATE counts SET open = open - 1, finished = finished + 1; END;
