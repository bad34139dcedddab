-- A store of version 1, as the first release wrote it. Never change this file.
PRAGMA application_id = 1296911940;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE dailies (
            match_id INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
            owner TEXT NOT NULL,
            day TEXT NOT NULL,
            UNIQUE (owner, day)
        );
INSERT INTO "dailies" VALUES(2,'aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa','2026-12-25');
CREATE TABLE games (
            owner TEXT NOT NULL,
            ended TEXT NOT NULL,
            match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
            round INTEGER NOT NULL,
            pegs INTEGER NOT NULL,
            colors INTEGER NOT NULL,
            repeats INTEGER NOT NULL,
            breaker TEXT NOT NULL,
            won INTEGER NOT NULL,
            guesses INTEGER NOT NULL,
            helped INTEGER NOT NULL,
            PRIMARY KEY (owner, ended, match_id, round)
        ) WITHOUT ROWID;
INSERT INTO "games" VALUES('','2026-12-25T03:01:09.303610+00:00',1,0,4,6,1,'human',1,2,0);
INSERT INTO "games" VALUES('network','2026-12-25T03:01:09.354684+00:00',5,0,5,8,1,'human',1,1,0);
INSERT INTO "games" VALUES('network','2026-12-25T03:01:09.363463+00:00',4,0,5,8,1,'human',0,0,0);
CREATE TABLE matches (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            owner TEXT NOT NULL,
            started TEXT NOT NULL,
            updated TEXT NOT NULL,
            setup TEXT NOT NULL,
            moves TEXT NOT NULL DEFAULT '',
            over INTEGER NOT NULL DEFAULT 0
        );
INSERT INTO "matches" VALUES(1,'','2026-12-25T03:01:09.281408+00:00','2026-12-25T03:01:09.303610+00:00','pegs=4 colors=6 repeats=yes attempts=12 maker=human breaker=human level=best devious=no scoring=auto rounds=1','hide 1123
guess 1222
guess 1123
',1);
INSERT INTO "matches" VALUES(2,'aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa','2026-12-25T03:01:09.307757+00:00','2026-12-25T03:01:09.307849+00:00','pegs=5 colors=8 repeats=yes attempts=12 maker=computer breaker=human level=best devious=no scoring=auto rounds=1','hide 32888
',0);
INSERT INTO "matches" VALUES(3,'network','2026-12-25T03:01:09.311489+00:00','2026-12-25T03:01:09.329341+00:00','pegs=5 colors=8 repeats=yes attempts=12 maker=human breaker=human level=best devious=no scoring=table rounds=2','hide 84416
guess 44228
',0);
INSERT INTO "matches" VALUES(4,'network','2026-12-25T03:01:09.333038+00:00','2026-12-25T03:01:09.363463+00:00','pegs=5 colors=8 repeats=yes attempts=12 maker=computer breaker=human level=best devious=no scoring=auto rounds=1','hide 15331
giveup
',1);
INSERT INTO "matches" VALUES(5,'network','2026-12-25T03:01:09.333095+00:00','2026-12-25T03:01:09.354684+00:00','pegs=5 colors=8 repeats=yes attempts=12 maker=computer breaker=human level=best devious=no scoring=auto rounds=1','hide 15331
guess 15331
',1);
INSERT INTO "matches" VALUES(6,'network','2026-12-25T03:01:09.369769+00:00','2026-12-25T03:01:09.369892+00:00','pegs=5 colors=8 repeats=yes attempts=12 maker=computer breaker=human level=best devious=no scoring=auto rounds=1','hide 54351
',0);
INSERT INTO "matches" VALUES(7,'network','2026-12-25T03:01:09.369827+00:00','2026-12-25T03:01:09.369892+00:00','pegs=5 colors=8 repeats=yes attempts=12 maker=computer breaker=human level=best devious=no scoring=auto rounds=1','hide 54351
',0);
CREATE TABLE rooms (
            id TEXT PRIMARY KEY,
            mode TEXT NOT NULL,
            updated TEXT NOT NULL,
            version INTEGER NOT NULL DEFAULT 0,
            over INTEGER NOT NULL DEFAULT 0,
            abandoned INTEGER NOT NULL DEFAULT 0,
            first_home INTEGER,
            rematch TEXT
        ) WITHOUT ROWID;
INSERT INTO "rooms" VALUES('rematch','race','2026-12-25T03:01:09.369892+00:00',1,0,0,NULL,NULL);
INSERT INTO "rooms" VALUES('race','race','2026-12-25T03:01:09.370110+00:00',5,1,0,1,'rematch');
INSERT INTO "rooms" VALUES('duel','duel','2026-12-25T03:01:09.329341+00:00',4,0,0,NULL,NULL);
CREATE TABLE seats (
            room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
            seat INTEGER NOT NULL,
            match_id INTEGER NOT NULL REFERENCES matches,
            visitor TEXT,
            name TEXT NOT NULL,
            hints INTEGER NOT NULL,
            taken INTEGER NOT NULL,
            PRIMARY KEY (room, seat)
        ) WITHOUT ROWID;
INSERT INTO "seats" VALUES('rematch',0,6,'bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb','',0,0);
INSERT INTO "seats" VALUES('rematch',1,7,'aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa','',0,1);
INSERT INTO "seats" VALUES('race',0,4,'aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa','',0,1);
INSERT INTO "seats" VALUES('race',1,5,'bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb','',0,1);
INSERT INTO "seats" VALUES('duel',0,3,'aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa','Ana',1,1);
INSERT INTO "seats" VALUES('duel',1,3,'bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb','Íñigo',0,1);
CREATE TABLE server (key BLOB NOT NULL);
INSERT INTO "server" VALUES(X'FA1B4C7AE957CE563A497EF7887A54E3DD7CB52AE729D26787386CD32C73502E');
CREATE INDEX matches_by_owner ON matches (owner, started);
CREATE INDEX matches_in_play ON matches (owner, updated) WHERE NOT over;
CREATE UNIQUE INDEX games_by_match ON games (match_id, round);
CREATE INDEX rooms_in_play ON rooms (updated) WHERE NOT over;
CREATE INDEX seats_by_visitor ON seats (visitor);
CREATE INDEX seats_by_match ON seats (match_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('matches',7);
COMMIT;
