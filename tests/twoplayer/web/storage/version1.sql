-- A database as version 1 wrote it, which every release must open. Never edit it.
-- A seat's secret is the match's id and then .host or .guest.
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE matches (
    id TEXT PRIMARY KEY,
    rules TEXT NOT NULL,
    level TEXT,
    invitation TEXT,
    resigned INTEGER,
    state INTEGER NOT NULL,
    oldest_state INTEGER NOT NULL,
    expendable_since REAL,
    p1_digest TEXT,
    p1_name TEXT NOT NULL,
    p1_fleet TEXT NOT NULL,
    p1_ready INTEGER NOT NULL,
    p1_wins INTEGER NOT NULL,
    p1_wants_rematch INTEGER NOT NULL,
    p2_digest TEXT,
    p2_name TEXT NOT NULL,
    p2_fleet TEXT NOT NULL,
    p2_ready INTEGER NOT NULL,
    p2_wins INTEGER NOT NULL,
    p2_wants_rematch INTEGER NOT NULL,
    save TEXT
);
INSERT INTO "matches" VALUES('placing','',NULL,'placing.free',NULL,1,0,1.79820452909081602088e+09,'3bd0f1c88abaae0abb985fa7632dccf87c8365668f29dbb620f08c7abfdaf359','Zoë','{"Carrier": ["A0", "A1", "A2", "A3", "A4"]}',0,0,0,NULL,'','{}',0,0,0,NULL);
INSERT INTO "matches" VALUES('sailing','salvo moving',NULL,NULL,NULL,6,6,NULL,'5eb801d1f2fa72ea69f52adaa2463f1056582d99af20a19aa5c19615e188bd11','Ada','{}',1,0,0,'5e95d4d98a34691ce3580e704d932c82da414b5c656b1a6151f950f2cbd6a570','Bob','{}',1,0,0,'C7,D7

B2
B3,B4,B5,B6,C8,D8,E4,E5,E6,E8,F8,G1,H1,I1,I4,I5
CAR,4,B2,B3,B4,B5,B6
BAT,4,C8,D8,E8,F8
CRU,3,G1,H1,I1
SUB,3,E4,E5,E6
DES,2,I4,I5
5,2,3
B2

C7,D7
A2,A3,A4,C1,D1,D4,E1,E4,E7,F7,G7,I0,I1,I2,I3
CAR,3,C7,D7,E7,F7,G7
BAT,4,I0,I1,I2,I3
CRU,3,A2,A3,A4
SUB,3,C1,D1,E1
DES,2,D4,E4
5,1,4
P1
format=2
rule=salvo
rule=moving
heading=P1,CAR,east,B2,B3,B4,B5,B6
heading=P1,BAT,north,D8,E8,F8,G8
heading=P1,CRU,south,F1,G1,H1
heading=P1,SUB,east,E3,E4,E5
heading=P1,DES,west,I5,I6
heading=P2,CAR,south,C7,D7,E7,F7,G7
heading=P2,BAT,west,I1,I2,I3,I4
heading=P2,CRU,west,A3,A4,A5
heading=P2,SUB,north,D1,E1,F1
heading=P2,DES,north,E4,F4
shot=1,P1,C7,hit,CAR
shot=1,P1,D7,hit,CAR
shot=1,P1,A0,miss
shot=1,P1,A1,miss
shot=1,P1,A2,miss
shot=1,P2,B2,hit,CAR
shot=1,P2,J5,miss
shot=1,P2,J6,miss
shot=1,P2,J7,miss
shot=1,P2,J8,miss
moves=10
');
INSERT INTO "matches" VALUES('computer','apart','expert',NULL,NULL,3,3,NULL,'26ad5d2c105fce5b5f055bb9d48982882816b6a3cfd1f987b2c8f3feecb98bfc','','{}',1,0,0,NULL,'','{}',0,0,0,'
A0

A5,A6,A7,A8,C6,D6,E6,F8,G2,G8,H2,H4,H8,I2,I4,I8,J8
CAR,5,F8,G8,H8,I8,J8
BAT,4,A5,A6,A7,A8
CRU,3,C6,D6,E6
SUB,3,G2,H2,I2
DES,2,H4,I4
1,0,1



A1,B1,C1,C3,C6,D1,D3,D6,E1,E3,E6,I0,I6,I7,I8,I9,J0
CAR,5,A1,B1,C1,D1,E1
BAT,4,I6,I7,I8,I9
CRU,3,C3,D3,E3
SUB,3,C6,D6,E6
DES,2,I0,J0
0,0,0
P2
format=2
rule=apart
computer=expert,1
shot=1,P1,A0,miss
moves=1
');
INSERT INTO "matches" VALUES('resigned','',NULL,NULL,0,21,19,1.79820452909823727603e+09,'315a7c0a9f173dea088e455f793166a37b53296dd97043541fe9e17451fc7774','Ada','{}',1,1,0,'c629b3d4d4bd1bf19a2eb5416df2abab88db22df133279ca14f8195a0675a4a6','Bob','{}',1,1,1,'E4,F4


B2,B3,B4,B5,B6,D8,E3,E4,E5,E8,F1,F8,G1,G8,H1,I5,I6
CAR,5,B2,B3,B4,B5,B6
BAT,4,D8,E8,F8,G8
CRU,3,F1,G1,H1
SUB,3,E3,E4,E5
DES,2,I5,I6
2,2,0

J0
E4,F4
A3,A4,A5,C7,D1,D7,E1,E7,F1,F7,G7,I1,I2,I3,I4
CAR,5,C7,D7,E7,F7,G7
BAT,4,I1,I2,I3,I4
CRU,3,A3,A4,A5
SUB,3,D1,E1,F1
DES,0,E4,F4
1,0,1
P2
format=2
shot=1,P1,E4,hit,DES
shot=1,P2,J0,miss
shot=2,P1,F4,sunk,DES
moves=3
');
CREATE INDEX expendable ON matches (expendable_since)
    WHERE expendable_since IS NOT NULL;
COMMIT;
