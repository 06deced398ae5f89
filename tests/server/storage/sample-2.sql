BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('2');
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
INSERT INTO "changes" VALUES('38713c4e-077f-47c4-9798-01c8026f5aeb',1,1.7983766340115668774e+09,'start','{"room":{"id":"38713c4e-077f-47c4-9798-01c8026f5aeb","code":"HHLW8Y","name":"Sample","visibility":"public","join_policy":"open","spectating":true,"stand_in":true,"rules":{"preset":"online","target":250,"lose_at":null,"hand_limit":null,"bidding":"sum","sealed_bids":true,"first_trick_spades":"does_not_break","nil_points":50,"blind_nil_points":100,"blind_nil_behind":0,"blind_nil_pass":2,"blind_nils_per_team":2,"nil_tricks_count":true,"bag_limit":10,"bag_penalty":100,"deck":"standard","bid_style":"free","min_team_bid":0,"lead_spades":"when_broken","ten_for_200":false},"host":"23dea333-b3f6-492b-8eb6-3d99321177f5","members":[{"id":"23dea333-b3f6-492b-8eb6-3d99321177f5","name":"Ann","seat":"north","portrait":4,"level":null,"links":[],"away_since":null,"covered":false,"missed":0,"claim":null},{"id":"bot:east","name":"Sam","seat":"east","portrait":9,"level":"standard","links":[],"away_since":null,"covered":false,"missed":0,"claim":null},{"id":"bot:south","name":"Ruth","seat":"south","portrait":6,"level":"standard","links":[],"away_since":null,"covered":false,"missed":0,"claim":null},{"id":"bot:west","name":"Diego","seat":"west","portrait":5,"level":"standard","links":[],"away_since":null,"covered":false,"missed":0,"claim":null}],"admitted":["23dea333-b3f6-492b-8eb6-3d99321177f5"],"game_id":"5bc763ef-92ab-402d-a22e-77988305551c","closed":false,"turn_seconds":600,"starts_when_full":true,"banned":[]},"kicked":null}',NULL);
INSERT INTO "changes" VALUES('38713c4e-077f-47c4-9798-01c8026f5aeb',2,1.7983766340115668774e+09,'deal','{"deal":{"north":"KS QS 10S 5S QH 9H 2H QC 3C 2C AD 3D 2D","east":"7S 6S 4S 3S 2S 5H 4H AC JC 9C 5C 6D 4D","south":"JS 9S 8S 7H 6H 10C 8C 7C 6C JD 8D 7D 5D","west":"AS AH KH JH 10H 8H 3H KC 4C KD QD 10D 9D"},"salt":"ded733e8b421eaeb534097cabaf3897a","fingerprint":"fe94299aad1d546e766ecbf9f719c47617df3ed11be1b592b09d04a9fa51d7a9","actions":[]}',NULL);
INSERT INTO "changes" VALUES('38713c4e-077f-47c4-9798-01c8026f5aeb',3,1.7983766340115668774e+09,'action','east reveal',NULL);
INSERT INTO "changes" VALUES('38713c4e-077f-47c4-9798-01c8026f5aeb',4,1.7983766340115668774e+09,'action','east bid 3',NULL);
INSERT INTO "changes" VALUES('38713c4e-077f-47c4-9798-01c8026f5aeb',5,1.7983766340115668774e+09,'action','south reveal',NULL);
INSERT INTO "changes" VALUES('38713c4e-077f-47c4-9798-01c8026f5aeb',6,1.7983766340115668774e+09,'action','south bid 1',NULL);
INSERT INTO "changes" VALUES('38713c4e-077f-47c4-9798-01c8026f5aeb',7,1.7983766340115668774e+09,'action','west reveal',NULL);
INSERT INTO "changes" VALUES('38713c4e-077f-47c4-9798-01c8026f5aeb',8,1.7983766340115668774e+09,'action','west bid 3',NULL);
INSERT INTO "changes" VALUES('38713c4e-077f-47c4-9798-01c8026f5aeb',9,1.7983766340115668774e+09,'action','north concede',NULL);
INSERT INTO "changes" VALUES('38713c4e-077f-47c4-9798-01c8026f5aeb',10,1.7983766340115668774e+09,'reopen','{"room":{"id":"38713c4e-077f-47c4-9798-01c8026f5aeb","code":"HHLW8Y","name":"Sample","visibility":"public","join_policy":"open","spectating":true,"stand_in":true,"rules":{"preset":"online","target":250,"lose_at":null,"hand_limit":null,"bidding":"sum","sealed_bids":true,"first_trick_spades":"does_not_break","nil_points":50,"blind_nil_points":100,"blind_nil_behind":0,"blind_nil_pass":2,"blind_nils_per_team":2,"nil_tricks_count":true,"bag_limit":10,"bag_penalty":100,"deck":"standard","bid_style":"free","min_team_bid":0,"lead_spades":"when_broken","ten_for_200":false},"host":"23dea333-b3f6-492b-8eb6-3d99321177f5","members":[{"id":"23dea333-b3f6-492b-8eb6-3d99321177f5","name":"Ann","seat":"north","portrait":4,"level":null,"links":[],"away_since":null,"covered":false,"missed":0,"claim":null}],"admitted":["23dea333-b3f6-492b-8eb6-3d99321177f5"],"game_id":null,"closed":false,"turn_seconds":600,"starts_when_full":false,"banned":[]},"kicked":null}',NULL);
INSERT INTO "changes" VALUES('38713c4e-077f-47c4-9798-01c8026f5aeb',11,1.7983766340115668774e+09,'room','{"room":{"id":"38713c4e-077f-47c4-9798-01c8026f5aeb","code":"HHLW8Y","name":"Sample","visibility":"public","join_policy":"open","spectating":true,"stand_in":true,"rules":{"preset":"online","target":250,"lose_at":null,"hand_limit":null,"bidding":"sum","sealed_bids":true,"first_trick_spades":"does_not_break","nil_points":50,"blind_nil_points":100,"blind_nil_behind":0,"blind_nil_pass":2,"blind_nils_per_team":2,"nil_tricks_count":true,"bag_limit":10,"bag_penalty":100,"deck":"standard","bid_style":"free","min_team_bid":0,"lead_spades":"when_broken","ten_for_200":false},"host":"23dea333-b3f6-492b-8eb6-3d99321177f5","members":[{"id":"23dea333-b3f6-492b-8eb6-3d99321177f5","name":"Ann","seat":"north","portrait":4,"level":null,"links":[],"away_since":null,"covered":false,"missed":0,"claim":null},{"id":"c07b4339-2400-436e-9321-156f895af4da","name":"Kit","seat":null,"portrait":0,"level":null,"links":[],"away_since":null,"covered":false,"missed":0,"claim":null}],"admitted":["23dea333-b3f6-492b-8eb6-3d99321177f5","c07b4339-2400-436e-9321-156f895af4da"],"game_id":null,"closed":false,"turn_seconds":600,"starts_when_full":false,"banned":[]},"kicked":null}',NULL);
INSERT INTO "changes" VALUES('38713c4e-077f-47c4-9798-01c8026f5aeb',12,1.7983766340115668774e+09,'room','{"room":{"id":"38713c4e-077f-47c4-9798-01c8026f5aeb","code":"HHLW8Y","name":"Sample","visibility":"public","join_policy":"open","spectating":true,"stand_in":true,"rules":{"preset":"online","target":250,"lose_at":null,"hand_limit":null,"bidding":"sum","sealed_bids":true,"first_trick_spades":"does_not_break","nil_points":50,"blind_nil_points":100,"blind_nil_behind":0,"blind_nil_pass":2,"blind_nils_per_team":2,"nil_tricks_count":true,"bag_limit":10,"bag_penalty":100,"deck":"standard","bid_style":"free","min_team_bid":0,"lead_spades":"when_broken","ten_for_200":false},"host":"23dea333-b3f6-492b-8eb6-3d99321177f5","members":[{"id":"23dea333-b3f6-492b-8eb6-3d99321177f5","name":"Ann","seat":"north","portrait":4,"level":null,"links":[],"away_since":null,"covered":false,"missed":0,"claim":null}],"admitted":["23dea333-b3f6-492b-8eb6-3d99321177f5"],"game_id":null,"closed":false,"turn_seconds":600,"starts_when_full":false,"banned":["c07b4339-2400-436e-9321-156f895af4da"]},"kicked":"c07b4339-2400-436e-9321-156f895af4da"}',NULL);
INSERT INTO "changes" VALUES('38713c4e-077f-47c4-9798-01c8026f5aeb',13,1.7983766340115668774e+09,'start','{"room":{"id":"38713c4e-077f-47c4-9798-01c8026f5aeb","code":"HHLW8Y","name":"Sample","visibility":"public","join_policy":"open","spectating":true,"stand_in":true,"rules":{"preset":"online","target":250,"lose_at":null,"hand_limit":null,"bidding":"sum","sealed_bids":true,"first_trick_spades":"does_not_break","nil_points":50,"blind_nil_points":100,"blind_nil_behind":0,"blind_nil_pass":2,"blind_nils_per_team":2,"nil_tricks_count":true,"bag_limit":10,"bag_penalty":100,"deck":"standard","bid_style":"free","min_team_bid":0,"lead_spades":"when_broken","ten_for_200":false},"host":"23dea333-b3f6-492b-8eb6-3d99321177f5","members":[{"id":"23dea333-b3f6-492b-8eb6-3d99321177f5","name":"Ann","seat":"north","portrait":4,"level":null,"links":[],"away_since":null,"covered":false,"missed":0,"claim":null},{"id":"bot:east","name":"Ingrid","seat":"east","portrait":8,"level":"standard","links":[],"away_since":null,"covered":false,"missed":0,"claim":null},{"id":"bot:south","name":"Mei","seat":"south","portrait":2,"level":"standard","links":[],"away_since":null,"covered":false,"missed":0,"claim":null},{"id":"bot:west","name":"Kofi","seat":"west","portrait":7,"level":"standard","links":[],"away_since":null,"covered":false,"missed":0,"claim":null}],"admitted":["23dea333-b3f6-492b-8eb6-3d99321177f5"],"game_id":"8fa45c72-012f-462e-b0c7-aa7e8e723deb","closed":false,"turn_seconds":600,"starts_when_full":false,"banned":["c07b4339-2400-436e-9321-156f895af4da"]},"kicked":null}',NULL);
INSERT INTO "changes" VALUES('38713c4e-077f-47c4-9798-01c8026f5aeb',14,1.7983766340115668774e+09,'deal','{"deal":{"north":"AH KH 10H AC QC 10C 8C 5C 3C 2C AD 6D 2D","east":"AS QS 6S 4S 8H 7H 6H 5H KC 6C 4C JD 9D","south":"KS JS 8S 7S 5S 3S 2S 4H 3H 10D 7D 5D 3D","west":"10S 9S QH JH 9H 2H JC 9C 7C KD QD 8D 4D"},"salt":"adf20806e521460637176e84d977e993","fingerprint":"abd803f7aa4ec4ce5cbfd40fd18e65803fe01781f935b91f52aa5b0e0b102cae","actions":[]}',NULL);
INSERT INTO "changes" VALUES('38713c4e-077f-47c4-9798-01c8026f5aeb',15,1.7983766340115668774e+09,'action','east reveal',NULL);
INSERT INTO "changes" VALUES('38713c4e-077f-47c4-9798-01c8026f5aeb',16,1.7983766340115668774e+09,'action','east bid 3',NULL);
INSERT INTO "changes" VALUES('38713c4e-077f-47c4-9798-01c8026f5aeb',17,1.7983766340115668774e+09,'action','south reveal',NULL);
INSERT INTO "changes" VALUES('38713c4e-077f-47c4-9798-01c8026f5aeb',18,1.7983766340115668774e+09,'action','south bid 6',NULL);
INSERT INTO "changes" VALUES('38713c4e-077f-47c4-9798-01c8026f5aeb',19,1.7983766340115668774e+09,'action','west reveal',NULL);
INSERT INTO "changes" VALUES('38713c4e-077f-47c4-9798-01c8026f5aeb',20,1.7983766340115668774e+09,'action','west bid 1',NULL);
INSERT INTO "changes" VALUES('38713c4e-077f-47c4-9798-01c8026f5aeb',21,1.7983766340115668774e+09,'action','north reveal',NULL);
INSERT INTO "changes" VALUES('38713c4e-077f-47c4-9798-01c8026f5aeb',22,1.7983766340115668774e+09,'room','{"room":{"id":"38713c4e-077f-47c4-9798-01c8026f5aeb","code":"HHLW8Y","name":"Sample","visibility":"public","join_policy":"open","spectating":true,"stand_in":true,"rules":{"preset":"online","target":250,"lose_at":null,"hand_limit":null,"bidding":"sum","sealed_bids":true,"first_trick_spades":"does_not_break","nil_points":50,"blind_nil_points":100,"blind_nil_behind":0,"blind_nil_pass":2,"blind_nils_per_team":2,"nil_tricks_count":true,"bag_limit":10,"bag_penalty":100,"deck":"standard","bid_style":"free","min_team_bid":0,"lead_spades":"when_broken","ten_for_200":false},"host":"23dea333-b3f6-492b-8eb6-3d99321177f5","members":[{"id":"23dea333-b3f6-492b-8eb6-3d99321177f5","name":"Ann","seat":"north","portrait":4,"level":null,"links":[],"away_since":null,"covered":false,"missed":0,"claim":null},{"id":"bot:east","name":"Ingrid","seat":"east","portrait":8,"level":"standard","links":[],"away_since":null,"covered":false,"missed":0,"claim":null},{"id":"bot:south","name":"Mei","seat":"south","portrait":2,"level":"standard","links":[],"away_since":null,"covered":false,"missed":0,"claim":null},{"id":"bot:west","name":"Kofi","seat":"west","portrait":7,"level":"standard","links":[],"away_since":null,"covered":false,"missed":0,"claim":null},{"id":"8ccd443f-88c6-4a08-8a98-8f1ce0511388","name":"Cousin","seat":null,"portrait":0,"level":null,"links":[],"away_since":null,"covered":false,"missed":0,"claim":null}],"admitted":["23dea333-b3f6-492b-8eb6-3d99321177f5","8ccd443f-88c6-4a08-8a98-8f1ce0511388"],"game_id":"8fa45c72-012f-462e-b0c7-aa7e8e723deb","closed":false,"turn_seconds":600,"starts_when_full":false,"banned":["c07b4339-2400-436e-9321-156f895af4da"]},"kicked":null}',NULL);
INSERT INTO "changes" VALUES('38713c4e-077f-47c4-9798-01c8026f5aeb',23,1.7983766340115668774e+09,'room','{"room":{"id":"38713c4e-077f-47c4-9798-01c8026f5aeb","code":"HHLW8Y","name":"Sample","visibility":"public","join_policy":"open","spectating":true,"stand_in":true,"rules":{"preset":"online","target":250,"lose_at":null,"hand_limit":null,"bidding":"sum","sealed_bids":true,"first_trick_spades":"does_not_break","nil_points":50,"blind_nil_points":100,"blind_nil_behind":0,"blind_nil_pass":2,"blind_nils_per_team":2,"nil_tricks_count":true,"bag_limit":10,"bag_penalty":100,"deck":"standard","bid_style":"free","min_team_bid":0,"lead_spades":"when_broken","ten_for_200":false},"host":"23dea333-b3f6-492b-8eb6-3d99321177f5","members":[{"id":"23dea333-b3f6-492b-8eb6-3d99321177f5","name":"Ann","seat":"north","portrait":4,"level":null,"links":[],"away_since":null,"covered":false,"missed":0,"claim":null},{"id":"bot:east","name":"Ingrid","seat":"east","portrait":8,"level":"standard","links":[],"away_since":null,"covered":false,"missed":0,"claim":null},{"id":"bot:south","name":"Mei","seat":"south","portrait":2,"level":"standard","links":[],"away_since":null,"covered":false,"missed":0,"claim":null},{"id":"bot:west","name":"Kofi","seat":"west","portrait":7,"level":"standard","links":[],"away_since":null,"covered":false,"missed":0,"claim":null},{"id":"8ccd443f-88c6-4a08-8a98-8f1ce0511388","name":"Cousin","seat":null,"portrait":0,"level":null,"links":[],"away_since":null,"covered":false,"missed":0,"claim":"west"}],"admitted":["23dea333-b3f6-492b-8eb6-3d99321177f5","8ccd443f-88c6-4a08-8a98-8f1ce0511388"],"game_id":"8fa45c72-012f-462e-b0c7-aa7e8e723deb","closed":false,"turn_seconds":600,"starts_when_full":false,"banned":["c07b4339-2400-436e-9321-156f895af4da"]},"kicked":null}',NULL);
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
INSERT INTO "players" VALUES('23dea333-b3f6-492b-8eb6-3d99321177f5','Ann','ann','ann@example.com','$argon2id$v=19$m=19456,t=2,p=1$/lhw2/xBktcIhFY9f5kv+w$D+IoHUekJmHa8PPSha8PADJW5+tdRucihWNa9xYUls8');
INSERT INTO "players" VALUES('c07b4339-2400-436e-9321-156f895af4da','Kit',NULL,NULL,NULL);
INSERT INTO "players" VALUES('8ccd443f-88c6-4a08-8a98-8f1ce0511388','Cousin',NULL,NULL,NULL);
CREATE TABLE seats (
	table_id TEXT NOT NULL,
	player_id TEXT NOT NULL,
	PRIMARY KEY (table_id, player_id),
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES('38713c4e-077f-47c4-9798-01c8026f5aeb','23dea333-b3f6-492b-8eb6-3d99321177f5');
CREATE TABLE sessions (
	token_hash TEXT NOT NULL,
	player_id TEXT NOT NULL,
	used_at DOUBLE NOT NULL,
	PRIMARY KEY (token_hash),
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "sessions" VALUES('d6c3f57e0fc98d7ae1ef81c00ed92e22dd1630d89de45afe6a79008ce2d06474','23dea333-b3f6-492b-8eb6-3d99321177f5',1.7983766340115668774e+09);
INSERT INTO "sessions" VALUES('024ef8f4eabb7a39efcf4e0347c9bcd7a610f65ee1aec070470b08282f550ab0','c07b4339-2400-436e-9321-156f895af4da',1.7983766340115668774e+09);
INSERT INTO "sessions" VALUES('8991463ffddf93f3822117c136aa5a306281121c43aa4e3c2ea33ea8d50a90f8','8ccd443f-88c6-4a08-8a98-8f1ce0511388',1.7983766340115668774e+09);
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
INSERT INTO "tables" VALUES('38713c4e-077f-47c4-9798-01c8026f5aeb','HHLW8Y','playing',1.7983766340115668774e+09,NULL,'sample',23,'{"room":{"id":"38713c4e-077f-47c4-9798-01c8026f5aeb","code":"HHLW8Y","name":"Sample","visibility":"public","join_policy":"open","spectating":true,"stand_in":true,"rules":{"preset":"online","target":250,"lose_at":null,"hand_limit":null,"bidding":"sum","sealed_bids":true,"first_trick_spades":"does_not_break","nil_points":50,"blind_nil_points":100,"blind_nil_behind":0,"blind_nil_pass":2,"blind_nils_per_team":2,"nil_tricks_count":true,"bag_limit":10,"bag_penalty":100,"deck":"standard","bid_style":"free","min_team_bid":0,"lead_spades":"when_broken","ten_for_200":false},"host":"23dea333-b3f6-492b-8eb6-3d99321177f5","members":[{"id":"23dea333-b3f6-492b-8eb6-3d99321177f5","name":"Ann","seat":"north","portrait":4,"level":null,"links":[],"away_since":null,"covered":false,"missed":0,"claim":null},{"id":"bot:east","name":"Ingrid","seat":"east","portrait":8,"level":"standard","links":[],"away_since":null,"covered":false,"missed":0,"claim":null},{"id":"bot:south","name":"Mei","seat":"south","portrait":2,"level":"standard","links":[],"away_since":null,"covered":false,"missed":0,"claim":null},{"id":"bot:west","name":"Kofi","seat":"west","portrait":7,"level":"standard","links":[],"away_since":null,"covered":false,"missed":0,"claim":null},{"id":"8ccd443f-88c6-4a08-8a98-8f1ce0511388","name":"Cousin","seat":null,"portrait":0,"level":null,"links":[],"away_since":null,"covered":false,"missed":0,"claim":"west"}],"admitted":["23dea333-b3f6-492b-8eb6-3d99321177f5","8ccd443f-88c6-4a08-8a98-8f1ce0511388"],"game_id":"8fa45c72-012f-462e-b0c7-aa7e8e723deb","closed":false,"turn_seconds":600,"starts_when_full":false,"banned":["c07b4339-2400-436e-9321-156f895af4da"]},"earlier":[],"hand":{"deal":{"north":"AH KH 10H AC QC 10C 8C 5C 3C 2C AD 6D 2D","east":"AS QS 6S 4S 8H 7H 6H 5H KC 6C 4C JD 9D","south":"KS JS 8S 7S 5S 3S 2S 4H 3H 10D 7D 5D 3D","west":"10S 9S QH JH 9H 2H JC 9C 7C KD QD 8D 4D"},"salt":"adf20806e521460637176e84d977e993","fingerprint":"abd803f7aa4ec4ce5cbfd40fd18e65803fe01781f935b91f52aa5b0e0b102cae","actions":["east reveal","east bid 3","south reveal","south bid 6","west reveal","west bid 1","north reveal"]},"undealt":[],"turnSince":1798376634.0115669,"looks":[7,{"23dea333-b3f6-492b-8eb6-3d99321177f5":1}]}');
CREATE TABLE workers (
	id TEXT NOT NULL,
	seen_at DOUBLE NOT NULL,
	PRIMARY KEY (id)
);
INSERT INTO "workers" VALUES('bc01a773a234',1.7983766340115668774e+09);
CREATE INDEX ix_sessions_used_at ON sessions (used_at);
CREATE INDEX ix_sessions_player_id ON sessions (player_id);
CREATE INDEX ix_tables_status ON tables (status, changed_at);
CREATE UNIQUE INDEX ix_changes_action_id ON changes (table_id, action_id) WHERE action_id IS NOT NULL;
CREATE INDEX ix_seats_player_id ON seats (player_id);
COMMIT;
