BEGIN TRANSACTION;
CREATE TABLE actions (
	table_id VARCHAR NOT NULL,
	number INTEGER NOT NULL,
	side INTEGER,
	action JSON NOT NULL,
	at FLOAT NOT NULL,
	PRIMARY KEY (table_id, number),
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "actions" VALUES('1f9306d186a05131',0,NULL,'["roll", 4, 4]',1.79819150173904466626e+09);
INSERT INTO "actions" VALUES('1f9306d186a05131',1,NULL,'["roll", 2, 2]',1.79819150173904466626e+09);
INSERT INTO "actions" VALUES('1f9306d186a05131',2,NULL,'["roll", 1, 5]',1.79819150173904466626e+09);
INSERT INTO "actions" VALUES('1f9306d186a05131',3,1,'["play", [13, 8, 5, false, false], [24, 23, 1, false, false]]',1.79819150184431147572e+09);
INSERT INTO "actions" VALUES('1f9306d186a05131',4,0,'["double"]',1798191501.85095);
INSERT INTO "actions" VALUES('1f9306d186a05131',5,1,'["beaver"]',1.7981915018547186851e+09);
INSERT INTO "actions" VALUES('1f9306d186a05131',6,0,'["raccoon"]',1.79819150185883951187e+09);
INSERT INTO "actions" VALUES('1f9306d186a05131',7,1,'["take"]',1.79819150186274814601e+09);
INSERT INTO "actions" VALUES('1f9306d186a05131',8,0,'["roll", 6, 3]',1.79819150186577939986e+09);
INSERT INTO "actions" VALUES('1f9306d186a05131',9,0,'["play", [24, 18, 6, false, false], [24, 21, 3, false, false]]',1.79819150187023305887e+09);
INSERT INTO "actions" VALUES('1f9306d186a05131',10,1,'["resign", 1, 1]',1.79819150187485074995e+09);
INSERT INTO "actions" VALUES('1f9306d186a05131',11,0,'["reject_resignation"]',1.79819150187874531748e+09);
INSERT INTO "actions" VALUES('1f9306d186a05131',12,1,'["resign", 1, 2]',1.79819150188277125353e+09);
INSERT INTO "actions" VALUES('1f9306d186a05131',13,0,'["accept_resignation"]',1.79819150188671350479e+09);
INSERT INTO "actions" VALUES('1f9306d186a05131',14,1,'["next_game"]',1.79819150189092612267e+09);
INSERT INTO "actions" VALUES('1f9306d186a05131',15,NULL,'["roll", 3, 6]',1.79819150189092612267e+09);
INSERT INTO "actions" VALUES('1f9306d186a05131',16,1,'["play", [24, 18, 6, false, false], [24, 21, 3, false, false]]',1.79819150189438390729e+09);
INSERT INTO "actions" VALUES('1f9306d186a05131',17,0,'["double"]',1.79819150190291881562e+09);
INSERT INTO "actions" VALUES('1f9306d186a05131',18,1,'["drop"]',1.79819150190680885313e+09);
INSERT INTO "actions" VALUES('1f9306d186a05131',19,0,'["end_session"]',1.79819150191059923173e+09);
INSERT INTO "actions" VALUES('9e235f04b0a30d68',0,NULL,'["roll", 5, 3]',1.79819150192621803278e+09);
INSERT INTO "actions" VALUES('9e235f04b0a30d68',1,0,'["roll", 2, 1]',1798191501.93078);
INSERT INTO "actions" VALUES('9e235f04b0a30d68',2,0,'["play", [-2, 23, 2, false, false], [-2, 24, 1, false, false]]',1.79819150193504285811e+09);
INSERT INTO "actions" VALUES('9e235f04b0a30d68',3,0,'["choose_double", 4]',1.7981915019453885555e+09);
INSERT INTO "actions" VALUES('9e235f04b0a30d68',4,0,'["play", [-2, 21, 4, false, false], [-2, 21, 4, false, false], [-2, 21, 4, false, false], [-2, 21, 4, false, false]]',1.79819150195164084433e+09);
INSERT INTO "actions" VALUES('9e235f04b0a30d68',5,0,'["forfeit", 0]',1.79819150195468688011e+09);
INSERT INTO "actions" VALUES('c2f10b87445a1b92',0,NULL,'["roll", 2, 5]',1.79819150197082495683e+09);
INSERT INTO "actions" VALUES('c2f10b87445a1b92',1,1,'["play", [13, 8, 5, false, false], [24, 22, 2, false, false]]',1.79819150197496294973e+09);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('1');
CREATE TABLE chat (
	table_id VARCHAR NOT NULL,
	number INTEGER NOT NULL,
	side INTEGER NOT NULL,
	text VARCHAR NOT NULL,
	at FLOAT NOT NULL,
	PRIMARY KEY (table_id, number),
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "chat" VALUES('c2f10b87445a1b92',0,1,'Back in five',1.79819150197782039648e+09);
CREATE TABLE imports (
	id VARCHAR NOT NULL,
	player_id VARCHAR NOT NULL,
	fingerprint VARCHAR NOT NULL,
	summary JSON NOT NULL,
	created FLOAT NOT NULL,
	record TEXT NOT NULL,
	PRIMARY KEY (id),
	UNIQUE (player_id, fingerprint),
	FOREIGN KEY(player_id) REFERENCES players (id)
);
CREATE TABLE players (
	id VARCHAR NOT NULL,
	name VARCHAR NOT NULL,
	secret_hash VARCHAR NOT NULL,
	is_owner BOOLEAN NOT NULL,
	created FLOAT NOT NULL,
	PRIMARY KEY (id),
	UNIQUE (secret_hash)
);
INSERT INTO "players" VALUES('8b127421197c5b44','Host','736340e6842adca333b34d6beca003ab19f13a13ccc70573114996ae6627b2f2',1,1.79819150169872593886e+09);
INSERT INTO "players" VALUES('3125c555813de099','Gäst','c14d572fd83485db6ea9a8c149030c662c061d413d4bc23b895b6619ea06e02a',0,1.79819150170255446434e+09);
CREATE TABLE seats (
	table_id VARCHAR NOT NULL,
	side INTEGER NOT NULL,
	player_id VARCHAR,
	name VARCHAR NOT NULL,
	seed VARCHAR,
	PRIMARY KEY (table_id, side),
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE,
	FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "seats" VALUES('1f9306d186a05131',0,'8b127421197c5b44','Host','8b127421197c5b448b127421197c5b44');
INSERT INTO "seats" VALUES('1f9306d186a05131',1,'3125c555813de099','Gäst','3125c555813de0993125c555813de099');
INSERT INTO "seats" VALUES('9e235f04b0a30d68',0,'3125c555813de099','White','3125c555813de0993125c555813de099');
INSERT INTO "seats" VALUES('9e235f04b0a30d68',1,'3125c555813de099','Black','3125c555813de0993125c555813de099');
INSERT INTO "seats" VALUES('c2f10b87445a1b92',0,'8b127421197c5b44','Host','8b127421197c5b448b127421197c5b44');
INSERT INTO "seats" VALUES('c2f10b87445a1b92',1,'3125c555813de099','Gäst','3125c555813de0993125c555813de099');
CREATE TABLE tables (
	id VARCHAR NOT NULL,
	opener_id VARCHAR NOT NULL,
	settings JSON NOT NULL,
	dice_secret VARCHAR NOT NULL,
	invitation VARCHAR NOT NULL,
	watch_key VARCHAR NOT NULL,
	rematch_id VARCHAR,
	status VARCHAR NOT NULL,
	clock JSON,
	standing JSON NOT NULL,
	created FLOAT NOT NULL,
	updated FLOAT NOT NULL,
	PRIMARY KEY (id),
	FOREIGN KEY(opener_id) REFERENCES players (id),
	UNIQUE (invitation)
);
INSERT INTO "tables" VALUES('1f9306d186a05131','8b127421197c5b44','{"opponent": "friend", "level": null, "rules": {"variant": "backgammon", "length": 0, "crawford": true, "cube_limit": 4096, "stake": "0.25", "jacoby": false, "beavers": true, "raccoons": true, "automatic_doubles": 0}, "start": null, "physical_dice": false, "tutor": false, "clock": null, "listed": false}','355246310a7a22390d1cd4d40a40f6dc67454d4cdee222cda0ed28d4cb6f2125','6b1G8WtPoBxHL93NLHTniA','MdiUOWQJn5DJSeK3rKYslQ',NULL,'over','null','{"score": [17, 0], "winner": null, "games": 2, "actor": null, "variant": "backgammon", "position": "4HPwATDgc/BBBA"}',1.79819150170677113532e+09,1.7981915019104814529e+09);
INSERT INTO "tables" VALUES('9e235f04b0a30d68','3125c555813de099','{"opponent": "local", "level": null, "rules": {"variant": "acey-deucey", "length": 3, "crawford": true, "cube_limit": 4096, "stake": "1", "jacoby": false, "beavers": false, "raccoons": false, "automatic_doubles": 0}, "start": null, "physical_dice": true, "tutor": false, "clock": null, "listed": false}','b6a0749002f58da29b6433b4be6b85b9e01c588d77a3febb49f50c219f8fef5c','2KK0BBicEIAGUy0OX1ElfA','x6Z3QPIKFVaKoFquBjAtYQ',NULL,'over','null','{"score": [0, 3], "winner": 1, "games": 1, "actor": null, "variant": "acey-deucey", "position": "acey-deucey=resx15/resx9,24,23,21x4"}',1.79819150191479754444e+09,1.79819150195459342002e+09);
INSERT INTO "tables" VALUES('c2f10b87445a1b92','8b127421197c5b44','{"opponent": "friend", "level": null, "rules": {"variant": "backgammon", "length": 5, "crawford": true, "cube_limit": 4096, "stake": "1", "jacoby": false, "beavers": false, "raccoons": false, "automatic_doubles": 0}, "start": null, "physical_dice": false, "tutor": false, "clock": {"delay": 0.0, "reserve": 120.0}, "listed": false}','f2898552834d891d0f14b40c94de64a85850797204ac11ed41f26c6bb3396b25','i2AkVbg2YqGCZClRqTI13w','pVzHwJGydtimxXyZFnNEmw',NULL,'playing','{"reserves": [599.9950857200001, 599.9993923440002], "paused": true}','{"score": [0, 0], "winner": null, "games": 0, "actor": 0, "variant": "backgammon", "position": "4HPwATDg8+ABJA"}',1.79819150195871257785e+09,1.79819150198268318174e+09);
CREATE INDEX ix_tables_status ON tables (status);
CREATE INDEX ix_seats_player_id ON seats (player_id);
COMMIT;
