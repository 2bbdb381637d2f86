-- A database as version 2 wrote it, which every release must open. Never edit it.
-- A seat's secret is the match's id and then .host or .guest.
PRAGMA user_version = 2;
BEGIN TRANSACTION;
CREATE TABLE earlier (
    id TEXT NOT NULL,
    number INTEGER NOT NULL,
    winner INTEGER NOT NULL,
    resigned INTEGER,
    shots INTEGER NOT NULL,
    save TEXT NOT NULL,
    PRIMARY KEY (id, number)
);
INSERT INTO "earlier" VALUES('rematch',1,0,NULL,33,'A3,A4,A5,C7,D1,D7,E1,E4,E7,F1,F4,F7,G7,I1,I2,I3,I4


B2,B3,B4,B5,B6,D8,E3,E4,E5,E8,F1,F8,G1,G8,H1,I5,I6
CAR,5,B2,B3,B4,B5,B6
BAT,4,D8,E8,F8,G8
CRU,3,F1,G1,H1
SUB,3,E3,E4,E5
DES,2,I5,I6
17,17,0

A0,A1,A2,A3,A4,A5,J0,J1,J2,J3,J4,J5,J6,J7,J8,J9
A3,A4,A5,C7,D1,D7,E1,E4,E7,F1,F4,F7,G7,I1,I2,I3,I4

CAR,0,C7,D7,E7,F7,G7
BAT,0,I1,I2,I3,I4
CRU,0,A3,A4,A5
SUB,0,D1,E1,F1
DES,0,E4,F4
16,0,16
P1
format=2
shot=1,P1,C7,hit,CAR
shot=1,P2,J0,miss
shot=2,P1,D7,hit,CAR
shot=2,P2,J1,miss
shot=3,P1,E7,hit,CAR
shot=3,P2,J2,miss
shot=4,P1,F7,hit,CAR
shot=4,P2,J3,miss
shot=5,P1,G7,sunk,CAR
shot=5,P2,J4,miss
shot=6,P1,I1,hit,BAT
shot=6,P2,J5,miss
shot=7,P1,I2,hit,BAT
shot=7,P2,J6,miss
shot=8,P1,I3,hit,BAT
shot=8,P2,J7,miss
shot=9,P1,I4,sunk,BAT
shot=9,P2,J8,miss
shot=10,P1,A3,hit,CRU
shot=10,P2,J9,miss
shot=11,P1,A4,hit,CRU
shot=11,P2,A0,miss
shot=12,P1,A5,sunk,CRU
shot=12,P2,A1,miss
shot=13,P1,D1,hit,SUB
shot=13,P2,A2,miss
shot=14,P1,E1,hit,SUB
shot=14,P2,A3,miss
shot=15,P1,F1,sunk,SUB
shot=15,P2,A4,miss
shot=16,P1,E4,hit,DES
shot=16,P2,A5,miss
shot=17,P1,F4,sunk,DES
moves=33
');
CREATE TABLE matches (
    id TEXT PRIMARY KEY,
    rules TEXT NOT NULL,
    level TEXT,
    invitation TEXT,
    resigned INTEGER,
    state INTEGER NOT NULL,
    oldest_state INTEGER NOT NULL,
    under_way INTEGER NOT NULL,
    idle_since REAL NOT NULL,
    p1_digest TEXT,
    p1_name TEXT NOT NULL,
    p1_fleet TEXT NOT NULL,
    p1_ready INTEGER NOT NULL,
    p1_wins INTEGER NOT NULL,
    p1_wants_rematch INTEGER NOT NULL,
    p1_left INTEGER NOT NULL,
    p2_digest TEXT,
    p2_name TEXT NOT NULL,
    p2_fleet TEXT NOT NULL,
    p2_ready INTEGER NOT NULL,
    p2_wins INTEGER NOT NULL,
    p2_wants_rematch INTEGER NOT NULL,
    p2_left INTEGER NOT NULL,
    save TEXT,
    shots TEXT NOT NULL
);
INSERT INTO "matches" VALUES('rematch','',NULL,NULL,NULL,43,43,1,1.79822380359029698367e+09,'8fc06f1851d5e629da46d062a4f481886f9ffd732fec9a80bba11e5bfa524749','Ada','{}',1,1,0,0,'0c330a4d406530595b78789df8e8739d08c2c92e0b3e80530b0fddf62db2a98e','Bob','{}',1,0,0,0,'


B2,B3,B4,B5,B6,D8,E3,E4,E5,E8,F1,F8,G1,G8,H1,I5,I6
CAR,5,B2,B3,B4,B5,B6
BAT,4,D8,E8,F8,G8
CRU,3,F1,G1,H1
SUB,3,E3,E4,E5
DES,2,I5,I6
0,0,0



A3,A4,A5,C7,D1,D7,E1,E4,E7,F1,F4,F7,G7,I1,I2,I3,I4
CAR,5,C7,D7,E7,F7,G7
BAT,4,I1,I2,I3,I4
CRU,3,A3,A4,A5
SUB,3,D1,E1,F1
DES,2,E4,F4
0,0,0
P2
format=2
moves=0
','J0 E4');
INSERT INTO "matches" VALUES('left','',NULL,NULL,1,7,5,0,1.79822380363088750836e+09,'2c84590edb45b586717d5edbe8f3e6e767812524eeb55df3cff340b3f0dbeec7','Ada','{}',1,0,0,0,'e931fb20433e468a190e4aa32cb6efab64560f79dbb0789293fbd64e39b83467','Bob','{}',1,0,0,1,'


B2,B3,B4,B5,B6,D8,E3,E4,E5,E8,F1,F8,G1,G8,H1,I5,I6
CAR,5,B2,B3,B4,B5,B6
BAT,4,D8,E8,F8,G8
CRU,3,F1,G1,H1
SUB,3,E3,E4,E5
DES,2,I5,I6
0,0,0



A3,A4,A5,C7,D1,D7,E1,E4,E7,F1,F4,F7,G7,I1,I2,I3,I4
CAR,5,C7,D7,E7,F7,G7
BAT,4,I1,I2,I3,I4
CRU,3,A3,A4,A5
SUB,3,D1,E1,F1
DES,2,E4,F4
0,0,0
P1
format=2
moves=0
','A0');
CREATE TABLE totals (matches INTEGER NOT NULL);
INSERT INTO "totals" VALUES(2);
CREATE INDEX idle ON matches (under_way, idle_since);
CREATE TRIGGER added AFTER INSERT ON matches BEGIN
    UPDATE totals SET matches = matches + 1;
END;
CREATE TRIGGER removed AFTER DELETE ON matches BEGIN
    UPDATE totals SET matches = matches - 1;
    DELETE FROM earlier WHERE id = old.id;
END;
COMMIT;
