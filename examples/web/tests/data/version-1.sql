-- A dump of a database of schema version 1. The player's cookie is "sample".
PRAGMA application_id = 1196247893;
PRAGMA user_version = 1;
PRAGMA foreign_keys = OFF;
BEGIN TRANSACTION;
CREATE TABLE counts (open INTEGER NOT NULL, finished INTEGER NOT NULL) STRICT;
INSERT INTO "counts" VALUES(1,1);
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
INSERT INTO "games" VALUES(2,1,9,'{"version":1,"size":15,"rule":"freestyle","setup":null,"moves":["h8","h9","i8","i9","j8","j9","k8","k9","l8"],"black_name":null,"white_name":null,"stated_result":null,"comments":{}}
','two-players','black',3,3,-5011146099956758834,0,0,1772409600,964,1);
INSERT INTO "games" VALUES(3,1,8,'{"version":1,"size":15,"rule":"freestyle","setup":null,"moves":["h8","h9","i8","i9","j8","j9","k8","k9"],"black_name":null,"white_name":null,"stated_result":null,"comments":{}}
','two-players','black',3,3,5833661003351329206,0,0,1772409600,NULL,NULL);
CREATE TABLE players (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    token_hash BLOB NOT NULL UNIQUE, -- SHA-256 of the cookie's value
    name       TEXT NOT NULL,
    xp         INTEGER NOT NULL DEFAULT 0
) STRICT;
INSERT INTO "players" VALUES(1,X'AF2BDBE1AA9B6EC1E2ADE1D694F41FC71A831D0268E9891562113D8A62ADD1BF','五目 Ann',97);
CREATE TABLE site (id TEXT NOT NULL) STRICT;
INSERT INTO "site" VALUES('5f0c21d7');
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
INSERT INTO "standings" VALUES(1772409600,'two-players',1,964,NULL,97,1);
CREATE INDEX games_by_player ON games (player);
CREATE UNIQUE INDEX finished_games ON games (finish) WHERE finish IS NOT NULL;
CREATE UNIQUE INDEX open_game_of_player ON games (player) WHERE finish IS NULL;
CREATE INDEX open_games_by_age ON games (changed_at) WHERE finish IS NULL;
CREATE INDEX ranking ON standings (week, mode, best DESC, xp DESC, finish);
CREATE TRIGGER game_opened AFTER INSERT ON games WHEN new.finish IS NULL
BEGIN UPDATE counts SET open = open + 1; END;
CREATE TRIGGER game_dropped AFTER DELETE ON games WHEN old.finish IS NULL
BEGIN UPDATE counts SET open = open - 1; END;
CREATE TRIGGER game_finished AFTER UPDATE OF finish ON games WHEN old.finish IS NULL
BEGIN UPDATE counts SET open = open - 1, finished = finished + 1; END;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('players',1);
INSERT INTO "sqlite_sequence" VALUES('games',3);
COMMIT;
