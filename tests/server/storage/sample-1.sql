BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('1');
CREATE TABLE changes (
	table_id TEXT NOT NULL,
	seq INTEGER NOT NULL,
	made_at DOUBLE NOT NULL,
	kind TEXT NOT NULL,
	body TEXT NOT NULL,
	action_id TEXT,
	PRIMARY KEY (table_id, seq),
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "changes" VALUES('45a618b6-b683-4957-8b22-74c4d9691956',1,1.798190072986030817e+09,'room','{"room":{"id":"45a618b6-b683-4957-8b22-74c4d9691956","code":"LC7WXR","name":"Sample","visibility":"public","join_policy":"open","spectating":true,"stand_in":true,"rules":{"preset":"online","target":250,"lose_at":-250,"hand_limit":2,"bidding":"sum","sealed_bids":true,"first_trick_spades":"does_not_break","nil_points":50,"blind_nil_points":100,"blind_nil_behind":100,"blind_nil_pass":2,"blind_nils_per_team":2,"nil_tricks_count":true,"bag_limit":10,"bag_penalty":100,"deck":"standard","bid_style":"free","min_team_bid":0,"lead_spades":"when_broken","ten_for_200":false},"host":"616f09c4-003d-4783-94c6-e57e72b5c907","members":[{"id":"616f09c4-003d-4783-94c6-e57e72b5c907","name":"Ann","seat":"north","portrait":8,"level":null,"links":[],"away_since":null,"covered":false},{"id":"bot:east","name":"Otis","seat":"east","portrait":3,"level":"standard","links":[],"away_since":null,"covered":false}],"admitted":["616f09c4-003d-4783-94c6-e57e72b5c907"],"game_id":null,"closed":false},"kicked":null}',NULL);
INSERT INTO "changes" VALUES('45a618b6-b683-4957-8b22-74c4d9691956',2,1.79819007301740932469e+09,'room','{"room":{"id":"45a618b6-b683-4957-8b22-74c4d9691956","code":"LC7WXR","name":"Sample","visibility":"public","join_policy":"open","spectating":true,"stand_in":true,"rules":{"preset":"online","target":250,"lose_at":-250,"hand_limit":2,"bidding":"sum","sealed_bids":true,"first_trick_spades":"does_not_break","nil_points":50,"blind_nil_points":100,"blind_nil_behind":100,"blind_nil_pass":2,"blind_nils_per_team":2,"nil_tricks_count":true,"bag_limit":10,"bag_penalty":100,"deck":"standard","bid_style":"free","min_team_bid":0,"lead_spades":"when_broken","ten_for_200":false},"host":"616f09c4-003d-4783-94c6-e57e72b5c907","members":[{"id":"616f09c4-003d-4783-94c6-e57e72b5c907","name":"Ann","seat":"north","portrait":8,"level":null,"links":[],"away_since":null,"covered":false},{"id":"bot:east","name":"Otis","seat":"east","portrait":3,"level":"standard","links":[],"away_since":null,"covered":false},{"id":"bot:south","name":"Priya","seat":"south","portrait":4,"level":"standard","links":[],"away_since":null,"covered":false}],"admitted":["616f09c4-003d-4783-94c6-e57e72b5c907"],"game_id":null,"closed":false},"kicked":null}',NULL);
INSERT INTO "changes" VALUES('45a618b6-b683-4957-8b22-74c4d9691956',3,1.79819007304355335235e+09,'start','{"room":{"id":"45a618b6-b683-4957-8b22-74c4d9691956","code":"LC7WXR","name":"Sample","visibility":"public","join_policy":"open","spectating":true,"stand_in":true,"rules":{"preset":"online","target":250,"lose_at":-250,"hand_limit":2,"bidding":"sum","sealed_bids":true,"first_trick_spades":"does_not_break","nil_points":50,"blind_nil_points":100,"blind_nil_behind":100,"blind_nil_pass":2,"blind_nils_per_team":2,"nil_tricks_count":true,"bag_limit":10,"bag_penalty":100,"deck":"standard","bid_style":"free","min_team_bid":0,"lead_spades":"when_broken","ten_for_200":false},"host":"616f09c4-003d-4783-94c6-e57e72b5c907","members":[{"id":"616f09c4-003d-4783-94c6-e57e72b5c907","name":"Ann","seat":"north","portrait":8,"level":null,"links":[],"away_since":null,"covered":false},{"id":"bot:east","name":"Otis","seat":"east","portrait":3,"level":"standard","links":[],"away_since":null,"covered":false},{"id":"bot:south","name":"Priya","seat":"south","portrait":4,"level":"standard","links":[],"away_since":null,"covered":false},{"id":"bot:west","name":"Diego","seat":"west","portrait":5,"level":"standard","links":[],"away_since":null,"covered":false}],"admitted":["616f09c4-003d-4783-94c6-e57e72b5c907"],"game_id":"52e5e1cf-5f7f-46ca-81f9-40cd9c471ba4","closed":false},"kicked":null}',NULL);
INSERT INTO "changes" VALUES('45a618b6-b683-4957-8b22-74c4d9691956',4,1.79819007307518076901e+09,'deal','{"deal":{"north":"AS 7S 6S 5H 2H KC QC JC 10C 9C 4C JD 4D","east":"5S 4S AH QH 6H AC 6C 2C AD QD 7D 5D 3D","south":"JS 9S 8S 2S KH JH 9H 3H 8C 3C KD 9D 8D","west":"KS QS 10S 3S 10H 8H 7H 4H 7C 5C 10D 6D 2D"},"salt":"00b9be226d0ba0f941a342c66fae3b4a","fingerprint":"c13069f71bcad8d1eea68cabf1a072bac6ac82eeb8c08501052d1a284cb08c42","actions":[]}',NULL);
INSERT INTO "changes" VALUES('45a618b6-b683-4957-8b22-74c4d9691956',5,1.79819007307632398604e+09,'action','east bid 3',NULL);
INSERT INTO "changes" VALUES('45a618b6-b683-4957-8b22-74c4d9691956',6,1.79819007307736134521e+09,'action','south bid 3',NULL);
INSERT INTO "changes" VALUES('45a618b6-b683-4957-8b22-74c4d9691956',7,1.79819007307765078547e+09,'action','west bid 2',NULL);
INSERT INTO "changes" VALUES('45a618b6-b683-4957-8b22-74c4d9691956',8,1.79819007308429074281e+09,'action','north bid 3','616f09c4-003d-4783-94c6-e57e72b5c907 1');
INSERT INTO "changes" VALUES('45a618b6-b683-4957-8b22-74c4d9691956',9,1.79819007308704948422e+09,'action','east play AH',NULL);
INSERT INTO "changes" VALUES('45a618b6-b683-4957-8b22-74c4d9691956',10,1.7981900730872709751e+09,'action','south play 3H',NULL);
INSERT INTO "changes" VALUES('45a618b6-b683-4957-8b22-74c4d9691956',11,1.79819007308743381498e+09,'action','west play 4H',NULL);
INSERT INTO "changes" VALUES('45a618b6-b683-4957-8b22-74c4d9691956',12,1.79819007310503959653e+09,'action','north play 5H',NULL);
INSERT INTO "changes" VALUES('45a618b6-b683-4957-8b22-74c4d9691956',13,1.79819007310752892493e+09,'action','east play AC',NULL);
INSERT INTO "changes" VALUES('45a618b6-b683-4957-8b22-74c4d9691956',14,1.79819007310772204398e+09,'action','south play 3C',NULL);
INSERT INTO "changes" VALUES('45a618b6-b683-4957-8b22-74c4d9691956',15,1.79819007310790657996e+09,'action','west play 5C',NULL);
INSERT INTO "changes" VALUES('45a618b6-b683-4957-8b22-74c4d9691956',16,1.79819007313538336756e+09,'action','north play KC',NULL);
INSERT INTO "changes" VALUES('45a618b6-b683-4957-8b22-74c4d9691956',17,1.79819007314326381689e+09,'action','east play AD',NULL);
INSERT INTO "changes" VALUES('45a618b6-b683-4957-8b22-74c4d9691956',18,1.7981900731435167789e+09,'action','south play 8D',NULL);
INSERT INTO "changes" VALUES('45a618b6-b683-4957-8b22-74c4d9691956',19,1.79819007314367437363e+09,'action','west play 2D',NULL);
INSERT INTO "changes" VALUES('45a618b6-b683-4957-8b22-74c4d9691956',20,1.79819007315947818753e+09,'action','north play JD',NULL);
INSERT INTO "changes" VALUES('45a618b6-b683-4957-8b22-74c4d9691956',21,1.7981900731631786823e+09,'action','east play 2C',NULL);
INSERT INTO "changes" VALUES('45a618b6-b683-4957-8b22-74c4d9691956',22,1.79819007316335129735e+09,'action','south play 8C',NULL);
INSERT INTO "changes" VALUES('45a618b6-b683-4957-8b22-74c4d9691956',23,1.79819007316344428061e+09,'action','west play 7C',NULL);
INSERT INTO "changes" VALUES('45a618b6-b683-4957-8b22-74c4d9691956',24,1.79819007319004106519e+09,'action','north play QC',NULL);
INSERT INTO "changes" VALUES('45a618b6-b683-4957-8b22-74c4d9691956',25,1.79819007321551489831e+09,'action','north play 2H',NULL);
INSERT INTO "changes" VALUES('45a618b6-b683-4957-8b22-74c4d9691956',26,1.7981900732180571556e+09,'action','east play 6H',NULL);
INSERT INTO "changes" VALUES('45a618b6-b683-4957-8b22-74c4d9691956',27,1.79819007321826791765e+09,'action','south play KH',NULL);
INSERT INTO "changes" VALUES('45a618b6-b683-4957-8b22-74c4d9691956',28,1.79819007321846365933e+09,'action','west play 7H',NULL);
INSERT INTO "changes" VALUES('45a618b6-b683-4957-8b22-74c4d9691956',29,1.79819007321865940093e+09,'action','south play KD',NULL);
INSERT INTO "changes" VALUES('45a618b6-b683-4957-8b22-74c4d9691956',30,1.79819007321882390979e+09,'action','west play 6D',NULL);
INSERT INTO "changes" VALUES('45a618b6-b683-4957-8b22-74c4d9691956',31,1.79819007324379467969e+09,'action','north play 4D',NULL);
INSERT INTO "changes" VALUES('45a618b6-b683-4957-8b22-74c4d9691956',32,1.7981900732463619709e+09,'action','east play 3D',NULL);
INSERT INTO "changes" VALUES('45a618b6-b683-4957-8b22-74c4d9691956',33,1.79819007324658823015e+09,'action','south play 9D',NULL);
INSERT INTO "changes" VALUES('45a618b6-b683-4957-8b22-74c4d9691956',34,1.7981900732466828823e+09,'action','west play 10D',NULL);
INSERT INTO "changes" VALUES('45a618b6-b683-4957-8b22-74c4d9691956',35,1.7981900732780730724e+09,'action','north play JC',NULL);
INSERT INTO "changes" VALUES('45a618b6-b683-4957-8b22-74c4d9691956',36,1.79819007328720068929e+09,'action','east play 5D',NULL);
INSERT INTO "changes" VALUES('45a618b6-b683-4957-8b22-74c4d9691956',37,1.79819007328753638266e+09,'action','west play 8H',NULL);
INSERT INTO "changes" VALUES('45a618b6-b683-4957-8b22-74c4d9691956',38,1.79819007330940842633e+09,'action','north play 10C',NULL);
INSERT INTO "changes" VALUES('45a618b6-b683-4957-8b22-74c4d9691956',39,1.79819007332306385043e+09,'action','east play QH',NULL);
INSERT INTO "changes" VALUES('45a618b6-b683-4957-8b22-74c4d9691956',40,1.79819007332340550422e+09,'action','south play 9H',NULL);
INSERT INTO "changes" VALUES('45a618b6-b683-4957-8b22-74c4d9691956',41,1.79819007332365894324e+09,'action','east play 6C',NULL);
INSERT INTO "changes" VALUES('45a618b6-b683-4957-8b22-74c4d9691956',42,1.79819007332384872433e+09,'action','south play 2S',NULL);
INSERT INTO "changes" VALUES('45a618b6-b683-4957-8b22-74c4d9691956',43,1.79819007332407402991e+09,'action','west play 3S',NULL);
INSERT INTO "changes" VALUES('45a618b6-b683-4957-8b22-74c4d9691956',44,1.79819007335184478761e+09,'action','north play 9C',NULL);
INSERT INTO "changes" VALUES('45a618b6-b683-4957-8b22-74c4d9691956',45,1.79819007335506200794e+09,'action','west play 10H',NULL);
INSERT INTO "changes" VALUES('45a618b6-b683-4957-8b22-74c4d9691956',46,1.79819007337724900245e+09,'action','north play 4C',NULL);
INSERT INTO "changes" VALUES('45a618b6-b683-4957-8b22-74c4d9691956',47,1.79819007338040399556e+09,'action','east play 4S',NULL);
INSERT INTO "changes" VALUES('45a618b6-b683-4957-8b22-74c4d9691956',48,1.79819007338059329986e+09,'action','south play JH',NULL);
INSERT INTO "changes" VALUES('45a618b6-b683-4957-8b22-74c4d9691956',49,1.79819007338078713418e+09,'action','east play 5S',NULL);
INSERT INTO "changes" VALUES('45a618b6-b683-4957-8b22-74c4d9691956',50,1.79819007338098073005e+09,'action','south play 8S',NULL);
INSERT INTO "changes" VALUES('45a618b6-b683-4957-8b22-74c4d9691956',51,1.79819007338114786147e+09,'action','west play 10S',NULL);
INSERT INTO "changes" VALUES('45a618b6-b683-4957-8b22-74c4d9691956',52,1.79819007341559624667e+09,'action','north play AS',NULL);
INSERT INTO "changes" VALUES('45a618b6-b683-4957-8b22-74c4d9691956',53,1.79819007344588947293e+09,'action','north play 7S',NULL);
INSERT INTO "changes" VALUES('45a618b6-b683-4957-8b22-74c4d9691956',54,1.79819007344859194759e+09,'action','east play 7D',NULL);
INSERT INTO "changes" VALUES('45a618b6-b683-4957-8b22-74c4d9691956',55,1.79819007344880557055e+09,'action','south play 9S',NULL);
INSERT INTO "changes" VALUES('45a618b6-b683-4957-8b22-74c4d9691956',56,1.79819007346316957476e+09,'action','west play KS',NULL);
INSERT INTO "changes" VALUES('45a618b6-b683-4957-8b22-74c4d9691956',57,1.79819007346337747573e+09,'action','west play QS',NULL);
INSERT INTO "changes" VALUES('45a618b6-b683-4957-8b22-74c4d9691956',58,1.79819007349453854555e+09,'action','north play 6S',NULL);
INSERT INTO "changes" VALUES('45a618b6-b683-4957-8b22-74c4d9691956',59,1.79819007349904727934e+09,'action','east play QD',NULL);
INSERT INTO "changes" VALUES('45a618b6-b683-4957-8b22-74c4d9691956',60,1.79819007349943089492e+09,'action','south play JS',NULL);
INSERT INTO "changes" VALUES('45a618b6-b683-4957-8b22-74c4d9691956',61,1.79819007349989175791e+09,'deal','{"deal":{"north":"QS 8S AH 8H 4H 3H 2H AC QC JC 10C 9C AD","east":"KS 7S 2S QH 9H 6H 5H 7C 5C 10D 9D 7D 3D","south":"JS 10S 3S 10H KC 4C 3C KD QD JD 5D 4D 2D","west":"AS 9S 6S 5S 4S KH JH 7H 8C 6C 2C 8D 6D"},"salt":"9cd973739281d727d5d00ab0e09aca28","fingerprint":"4dda781bac862b7e291dad57b8d880858be5264070ef394f1ff947a5cb3c0bf7","actions":[]}',NULL);
INSERT INTO "changes" VALUES('45a618b6-b683-4957-8b22-74c4d9691956',62,1.79819007350047850614e+09,'action','south reveal',NULL);
INSERT INTO "changes" VALUES('45a618b6-b683-4957-8b22-74c4d9691956',63,1.79819007350224256518e+09,'action','south bid 3',NULL);
INSERT INTO "changes" VALUES('45a618b6-b683-4957-8b22-74c4d9691956',64,1.79819007352325963976e+09,'action','west bid nil',NULL);
INSERT INTO "changes" VALUES('45a618b6-b683-4957-8b22-74c4d9691956',65,1.79819007353672266008e+09,'action','north bid 3',NULL);
INSERT INTO "changes" VALUES('45a618b6-b683-4957-8b22-74c4d9691956',66,1.79819007354091620447e+09,'action','east bid 1',NULL);
INSERT INTO "changes" VALUES('45a618b6-b683-4957-8b22-74c4d9691956',67,1.79819007354127025606e+09,'action','south play JD',NULL);
INSERT INTO "changes" VALUES('45a618b6-b683-4957-8b22-74c4d9691956',68,1.79819007354142355922e+09,'action','west play 8D',NULL);
INSERT INTO "changes" VALUES('45a618b6-b683-4957-8b22-74c4d9691956',69,1.79819007356373953814e+09,'action','north play AD',NULL);
INSERT INTO "changes" VALUES('45a618b6-b683-4957-8b22-74c4d9691956',70,1.79819007356621766088e+09,'action','east play 3D',NULL);
CREATE TABLE players (
	id TEXT NOT NULL,
	username TEXT NOT NULL,
	name_key TEXT,
	email TEXT,
	password_hash TEXT,
	PRIMARY KEY (id),
	UNIQUE (name_key),
	UNIQUE (email)
);
INSERT INTO "players" VALUES('616f09c4-003d-4783-94c6-e57e72b5c907','Ann','ann','ann@example.com','$argon2id$v=19$m=19456,t=2,p=1$S1JIYSyLa9J5yC2fgrGa+w$Cf0r83Q3syGM1ZvSlnJdjY+mFWfY9xYqcMj9aUSl7hY');
CREATE TABLE seats (
	table_id TEXT NOT NULL,
	player_id TEXT NOT NULL,
	PRIMARY KEY (table_id, player_id),
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES('45a618b6-b683-4957-8b22-74c4d9691956','616f09c4-003d-4783-94c6-e57e72b5c907');
CREATE TABLE sessions (
	token_hash TEXT NOT NULL,
	player_id TEXT NOT NULL,
	used_at DOUBLE NOT NULL,
	PRIMARY KEY (token_hash),
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "sessions" VALUES('f556c94d14ca714f2be25749164cac6116da6c6fd37e0c27d27655b3278aaee3','616f09c4-003d-4783-94c6-e57e72b5c907',1.79819007294304347038e+09);
CREATE TABLE tables (
	id TEXT NOT NULL,
	code TEXT,
	status TEXT NOT NULL,
	changed_at DOUBLE NOT NULL,
	listing TEXT,
	name_key TEXT NOT NULL,
	snapshot_seq INTEGER NOT NULL,
	snapshot TEXT NOT NULL,
	PRIMARY KEY (id),
	UNIQUE (code)
);
INSERT INTO "tables" VALUES('45a618b6-b683-4957-8b22-74c4d9691956','LC7WXR','playing',1.79819007350010633466e+09,NULL,'sample',61,'{"room":{"id":"45a618b6-b683-4957-8b22-74c4d9691956","code":"LC7WXR","name":"Sample","visibility":"public","join_policy":"open","spectating":true,"stand_in":true,"rules":{"preset":"online","target":250,"lose_at":-250,"hand_limit":2,"bidding":"sum","sealed_bids":true,"first_trick_spades":"does_not_break","nil_points":50,"blind_nil_points":100,"blind_nil_behind":100,"blind_nil_pass":2,"blind_nils_per_team":2,"nil_tricks_count":true,"bag_limit":10,"bag_penalty":100,"deck":"standard","bid_style":"free","min_team_bid":0,"lead_spades":"when_broken","ten_for_200":false},"host":"616f09c4-003d-4783-94c6-e57e72b5c907","members":[{"id":"616f09c4-003d-4783-94c6-e57e72b5c907","name":"Ann","seat":"north","portrait":8,"level":null,"links":[],"away_since":null,"covered":false},{"id":"bot:east","name":"Otis","seat":"east","portrait":3,"level":"standard","links":[],"away_since":null,"covered":false},{"id":"bot:south","name":"Priya","seat":"south","portrait":4,"level":"standard","links":[],"away_since":null,"covered":false},{"id":"bot:west","name":"Diego","seat":"west","portrait":5,"level":"standard","links":[],"away_since":null,"covered":false}],"admitted":["616f09c4-003d-4783-94c6-e57e72b5c907"],"game_id":"52e5e1cf-5f7f-46ca-81f9-40cd9c471ba4","closed":false},"earlier":[{"handNumber":1,"dealerSeat":"north","lastTrick":{"winner":"west","plays":[{"seat":"west","card":{"suit":"spades","rank":"Q"}},{"seat":"north","card":{"suit":"spades","rank":"6"}},{"seat":"east","card":{"suit":"diamonds","rank":"Q"}},{"seat":"south","card":{"suit":"spades","rank":"J"}}]},"bids":{"north":3,"east":3,"south":3,"west":2},"tricksWon":{"north":2,"east":5,"south":2,"west":4},"teamBids":{"ns":6,"ew":5},"scoreDelta":{"ns":-60,"ew":54},"newBags":{"ns":0,"ew":4},"bagPenalty":{"ns":0,"ew":0},"scoresBefore":{"ns":0,"ew":0},"bagsBefore":{"ns":0,"ew":0},"scoresAfter":{"ns":-60,"ew":54},"bagsAfter":{"ns":0,"ew":4},"countedTricks":{"ns":4,"ew":9},"contractPoints":{"ns":-60,"ew":50},"nilPoints":{"ns":[0,0],"ew":[0,0]},"penaltyPoints":{"ns":0,"ew":0}}],"hand":{"deal":{"north":"QS 8S AH 8H 4H 3H 2H AC QC JC 10C 9C AD","east":"KS 7S 2S QH 9H 6H 5H 7C 5C 10D 9D 7D 3D","south":"JS 10S 3S 10H KC 4C 3C KD QD JD 5D 4D 2D","west":"AS 9S 6S 5S 4S KH JH 7H 8C 6C 2C 8D 6D"},"salt":"9cd973739281d727d5d00ab0e09aca28","fingerprint":"4dda781bac862b7e291dad57b8d880858be5264070ef394f1ff947a5cb3c0bf7","actions":[]}}');
CREATE TABLE workers (
	id TEXT NOT NULL,
	seen_at DOUBLE NOT NULL,
	PRIMARY KEY (id)
);
INSERT INTO "workers" VALUES('2a6d0f72e707',1.79819007253141713146e+09);
CREATE INDEX ix_sessions_player_id ON sessions (player_id);
CREATE INDEX ix_sessions_used_at ON sessions (used_at);
CREATE INDEX ix_tables_status ON tables (status, changed_at);
CREATE UNIQUE INDEX ix_changes_action_id ON changes (table_id, action_id) WHERE action_id IS NOT NULL;
CREATE INDEX ix_seats_player_id ON seats (player_id);
COMMIT;
