BEGIN TRANSACTION;
CREATE TABLE "_sqlite_migrations" (
   "id" INTEGER PRIMARY KEY,
   "migration_set" TEXT,
   "name" TEXT,
   "applied_at" TEXT
);
INSERT INTO "_sqlite_migrations" VALUES(1,'referee','format_1','2026-12-30 06:30:44.167236+00:00');
INSERT INTO "_sqlite_migrations" VALUES(2,'referee','format_2','2026-12-30 06:30:44.167677+00:00');
INSERT INTO "_sqlite_migrations" VALUES(3,'referee','format_3','2026-12-30 06:30:44.171864+00:00');
INSERT INTO "_sqlite_migrations" VALUES(4,'referee','format_4','2026-12-30 06:30:44.172220+00:00');
INSERT INTO "_sqlite_migrations" VALUES(5,'referee','format_5','2026-12-30 06:30:44.172412+00:00');
INSERT INTO "_sqlite_migrations" VALUES(6,'referee','format_6','2026-12-30 09:50:24.409663+00:00');
INSERT INTO "_sqlite_migrations" VALUES(7,'referee','format_7','2026-12-30 11:45:27.484882+00:00');
INSERT INTO "_sqlite_migrations" VALUES(8,'referee','format_8','2026-12-30 23:11:56.480995+00:00');
CREATE TABLE "camera_tallies" (
   "match" INTEGER PRIMARY KEY,
   "hash" TEXT,
   "deals" INTEGER,
   "read" INTEGER,
   "corrected" INTEGER,
   "asked" INTEGER,
   "by_deal" TEXT
);
CREATE TABLE "events" (
   "match" INTEGER NOT NULL REFERENCES "matches"("id"),
   "position" INTEGER NOT NULL,
   "id" TEXT NOT NULL,
   "author" TEXT NOT NULL,
   "time" TEXT NOT NULL,
   "kind" TEXT NOT NULL,
   "seat" TEXT,
   "card" TEXT,
   "detail" TEXT NOT NULL,
   "hash" TEXT NOT NULL,
   PRIMARY KEY ("match", "position")
);
INSERT INTO "events" VALUES(1,1,'2432f52209ae4278a603809c03b9d04c','table','2026-12-30T06:30:44.178+00:00','start',NULL,NULL,'{"game": "thunee", "options": {"ends": "time"}, "players": {"N": 1, "S": 2}, "scorekeepers": [], "edition": 2, "v": 2}','4c056cec9a9b34e24dae7e888d9a2391037104c48c899274f331660b1d98c1a0');
INSERT INTO "events" VALUES(1,2,'a07ae529532e45be8054fb4a39d64a36','record','2026-12-29T06:24:35.920+00:00','deal','N',NULL,'{}','073f21df1228d70f0817e11fe616f936e8bf1c7bcd2b77e95a5f90df021ecabe');
INSERT INTO "events" VALUES(1,3,'50eeaa319a2d4750baf16afd8a0d14f9','record','2026-12-29T06:24:35.920+00:00','play','S','JD','{}','4ae1542a222fc2ce004950cbb1999e2dbfb427755ce5c6a26854f2d3efc744b2');
INSERT INTO "events" VALUES(1,4,'e38b4bf428dd42448ba7b3b0a54f75fa','record','2026-12-29T06:24:35.920+00:00','reveal',NULL,'AS','{"suit": "S"}','f402b13d20a4fdca0cd6a780ac8193848595593639c446ed7e4b4cc770d7e0d9');
INSERT INTO "events" VALUES(1,5,'43abb992f7a641a3af7ec83030ac7809','record','2026-12-29T06:24:35.920+00:00','play','E','KD','{}','512a7d005ec48729af5791085f1bb2efe62c2435fcbaf57448327068631d0d78');
INSERT INTO "events" VALUES(1,6,'c38b51573dca4a3ba4bfdc1c9eaa4286','record','2026-12-29T06:24:35.920+00:00','play','N','10D','{}','e04262ae46ebfff8a3e6cf2360313254577b7099c08d9d598113f63e0124aa20');
INSERT INTO "events" VALUES(1,7,'33cd960798c04c52ab750ab782bbb225','record','2026-12-29T06:24:35.920+00:00','play','W','AH','{}','9287b5d1b32ac079f274e0ea558c29260e20fad0618583bbdfb3aa6ff3f99158');
INSERT INTO "events" VALUES(1,8,'05702b4554e94ad78a88e532fc0895d4','record','2026-12-29T06:24:35.920+00:00','play','S','KH','{}','de7b0905a777898647d0d0a99297b8c6317cd33d963380dd17885357f8ac4383');
INSERT INTO "events" VALUES(1,9,'cf8b0a24d4fc4e25a7425d93e1fa7caf','record','2026-12-29T06:24:35.920+00:00','play','E','JH','{}','3a065f0a28d4b6ea4dec08009344938b88be80ed039002a4094fcb4db581ffe6');
INSERT INTO "events" VALUES(1,10,'84a529a964f449a781b19676b81785a2','record','2026-12-29T06:24:35.920+00:00','play','N','QH','{}','8e117952c21d7cda11e55583b9cbb66431b1ae661fa14ed8c9d582f5917c5715');
INSERT INTO "events" VALUES(1,11,'69ae989beebf4136b4df67589bf2c23e','record','2026-12-29T06:24:35.920+00:00','play','W','10S','{}','5fa8185c14d6efd224f6c0584c50d7e4550e4cae1d8461533eb85f5d06f0b387');
INSERT INTO "events" VALUES(1,12,'5e3ad6c10b4f47c581d6b852043dfaf3','record','2026-12-29T06:24:35.920+00:00','play','W','JS','{}','8739eb8d235e3d6ce2dce577828ae8b94da7036de10894c4b35770a769509d1b');
INSERT INTO "events" VALUES(1,13,'cc721f86b32c42f3a6753208de3744dd','record','2026-12-29T06:24:35.920+00:00','play','S','10H','{}','271aaa124eb930a537de595dadc62b5a57c80a27094228337f1ded04a1b79253');
INSERT INTO "events" VALUES(1,14,'68e5a31974b14db49a16e9a5d0e6d8c5','record','2026-12-29T06:24:35.920+00:00','play','E','QS','{}','24a57e3bddaf2df71a9949d48fada938d4abd50875829557b373c9aa247a72c7');
INSERT INTO "events" VALUES(1,15,'8a3bddaf705a47c2bf90e908ad8b7a03','record','2026-12-29T06:24:35.920+00:00','play','N','KS','{}','97052e421c108d807513c3bfc156fd5e7cd9bdc917d4006ab485236ca93d28d5');
INSERT INTO "events" VALUES(1,16,'5b47ffa37d99495685e80c6bb6afae8c','record','2026-12-29T06:24:35.920+00:00','play','W','KC','{}','ad84b47359a6dc09d6bf5770effafb8e1b8c3bf22677b77782077f50ac929ce8');
INSERT INTO "events" VALUES(1,17,'9e8ea7ab356d46b6b3ce1718be55291a','record','2026-12-29T06:24:35.920+00:00','play','S','QC','{}','506208ad769f9ea315c687c055750588e749f0f00159319aabbe3783369f2963');
INSERT INTO "events" VALUES(1,18,'15fe8fc001ec4be0995fef70169ad8bd','record','2026-12-29T06:24:35.920+00:00','play','E','10C','{}','ecd20a9ac7a3eff8f08e182a5fc871067a29c5318749fa78ade4ffa8e08fbb99');
INSERT INTO "events" VALUES(1,19,'d23f12c7cba440b487e5a28c4b1c813c','record','2026-12-29T06:24:35.920+00:00','play','N','JC','{}','3fc544c6a307859231f9fc11e16ccd10dc25a29054fbaeec23537cc21f854594');
INSERT INTO "events" VALUES(1,20,'93df4661643141f7ac160e0e592406c2','record','2026-12-29T06:24:35.920+00:00','play','N','QD','{}','7c2c166b683bc7dd90a989daae6daa9bc98513f4d66d0712cef59603a16745f4');
INSERT INTO "events" VALUES(1,21,'e072f3dcc8414b459d2853216cacd87d','record','2026-12-29T06:24:35.920+00:00','play','W','AC','{}','d6312afa746618bbba62bf16433b47dcd4d8252554d7a7072fcb753b872231f9');
INSERT INTO "events" VALUES(1,22,'833b34228d4849aebe2d6a5e0ba04c85','record','2026-12-29T06:24:35.920+00:00','play','S','9D','{}','6548a97e411f4767a04bd91f903cb5a96d2984b3f6ed36a3b2a0da8d33d2a000');
INSERT INTO "events" VALUES(1,23,'d46985c531d0499aa545feed9d06b5c0','record','2026-12-29T06:24:35.920+00:00','play','E','AD','{}','d467aba03cc66cff2d67c773c5c96b60e180da4ad19933d28322bea29afb2d97');
INSERT INTO "events" VALUES(1,24,'626a45cd9f26491491c55da395489d97','record','2026-12-29T06:24:35.920+00:00','play','S','9C','{}','1bf58a8dd9a4b17c5187e0a3918cadb3edb2d9a78a60d4feb23fb1933acbce3f');
INSERT INTO "events" VALUES(1,25,'e4a82dc49d8b45018485186594f65824','record','2026-12-29T06:24:35.920+00:00','play','E','9S','{}','3966f8306a9fcfc53af74f2643332825b32e84d56d9c375020ef6cfe90c46dee');
INSERT INTO "events" VALUES(1,26,'08302b9acaf64ea89f091c5532ac3d21','record','2026-12-29T06:24:35.920+00:00','play','N','9H','{}','7aed313f170a5c34bac0523041c982f18292fbfec89751e7e2b395d5f61c2e8d');
INSERT INTO "events" VALUES(1,27,'382594b29c124ce887c6bbe7a8128b54','record','2026-12-29T06:24:35.920+00:00','play','W','AS','{}','d3755c312b6237e3b95f56e6a808ccff35ba5d44f8050dd16b7943c1dbe43eaa');
INSERT INTO "events" VALUES(1,28,'23b83d66f5534425aeab28dd0d5cfac8','record','2026-12-29T06:24:35.920+00:00','deal','W',NULL,'{}','5ccfc3de55a1b989aa2ba979f324f97d9ee3f1db1d61ae65310e91c77bfb3efd');
INSERT INTO "events" VALUES(1,29,'36da561e146d4b788e8985838ca29faa','record','2026-12-29T06:24:35.920+00:00','play','E','KD','{}','6821bbd9fd62e87956d99b7756642737c8a73c042bceb1725510cfe87410b56e');
INSERT INTO "events" VALUES(1,30,'ab88f8807e6549cbaa7cea9298eceb9e','record','2026-12-29T06:24:35.920+00:00','reveal',NULL,'JD','{"suit": "D"}','15fba8b144a50f05fd8ef80abf6120da928a90f47e313c2669146cd5cbb4e74a');
INSERT INTO "events" VALUES(1,31,'39bf79258c514e1e838c3c421788963f','record','2026-12-29T06:24:35.920+00:00','play','N','10S','{}','dbb387080c3f40abad02c022151b9431cca854e507bd5e288b14f1db6d6f50da');
INSERT INTO "events" VALUES(1,32,'ca4e129f96234713aaae5812634498fd','record','2026-12-29T06:24:35.920+00:00','play','W','9H','{}','1c6b18d10181710743017238d3c1edec9db1f38bc1be4411972b90c502ef4bab');
INSERT INTO "events" VALUES(1,33,'79d3a267386b45dab30909edcf3651bd','record','2026-12-29T06:24:35.920+00:00','play','S','9D','{}','6f624566746bc55d4a0248060d4076fb91b765b76422afc21d5682f0440f3d76');
INSERT INTO "events" VALUES(1,34,'de6c00e92215462785f3ed5fee2804ae','record','2026-12-29T06:24:35.920+00:00','play','S','JD','{}','67d344ed55cdd885f4a0aa4cc352efad692c218c8ceae473231e7298e3dbf51f');
INSERT INTO "events" VALUES(1,35,'de274a2454f94258a16e2b97bb1d6d2d','record','2026-12-29T06:24:35.920+00:00','play','E','10D','{}','9c10eca67e3bdf2ffc7be0dfd952689d5c094666030d5d3edf011dbd46706f8a');
INSERT INTO "events" VALUES(1,36,'70158705fbcd4ded829367771fb816ec','record','2026-12-29T06:24:35.924+00:00','play','N','QD','{}','cfc162db4127889ccc924f6f31236190ace8281808c9ff18ac2b58e1683295ba');
INSERT INTO "events" VALUES(1,37,'f56ac68c33b8475ab5fdd0b85d3b18cc','record','2026-12-29T06:24:35.925+00:00','play','W','AH','{}','340d243d1f9816f92caa0d8a730c7dc60113a6ec45bdb4f3255c5d97a19ece2f');
INSERT INTO "events" VALUES(1,38,'d4ff8694407e444cb35fe81b17037a79','record','2026-12-29T06:24:35.925+00:00','play','S','AD','{}','4fa320f762ad5076eb9abbe210df47e4fb40874785148471d7fe720e049cdc38');
INSERT INTO "events" VALUES(1,39,'765cfdd70edf436699b7ed95e9b2b43f','record','2026-12-29T06:24:35.925+00:00','play','E','AS','{}','d512b75a8eb7ca70ec1a1910ea37ce183c46cb6dc7375cb1ed23537f8965f6ce');
INSERT INTO "events" VALUES(1,40,'238b56d7538646c692565d4d1abe2aa6','record','2026-12-29T06:24:35.925+00:00','play','N','10C','{}','f9f749f32d4761699c9508a7ff12575c58c1284b393a6c491e52eca869601b2e');
INSERT INTO "events" VALUES(1,41,'85aa40ee61b14d16b572e4763fb3309e','record','2026-12-29T06:24:35.925+00:00','play','W','9S','{}','98940bb698a5fde9eae2e42353ec5653bd99ff15f5401fa1f2a5344b6ac1afaf');
INSERT INTO "events" VALUES(1,42,'e50e3b3168b44f74ae6380077a77e2e7','record','2026-12-29T06:24:35.925+00:00','play','S','9C','{}','eb81fd601bd0532bb3e1d0e630e01ab08601fdd85cf3b3be6ef50bf9832b6e18');
INSERT INTO "events" VALUES(1,43,'a9ba5c7bba9748c48a2e2b75215dc653','record','2026-12-29T06:24:35.925+00:00','play','E','JS','{}','f83967237089cc428b50561182c62bf6f499430ac7c67acef879e731c33993e3');
INSERT INTO "events" VALUES(1,44,'c6e311916e564f03957b5368fbd5323b','record','2026-12-29T06:24:35.925+00:00','play','N','JC','{}','920d2b872624c37d77e761d0306139fd250d4b27eba82f9c27579744482ddd0b');
INSERT INTO "events" VALUES(1,45,'d626fedfba2c430f8e4846c93d89aa3b','record','2026-12-29T06:24:35.925+00:00','play','W','AC','{}','c9343113acd021fe27b44b4dcfc2f8421188440c90225657d8bcda8cb2b64944');
INSERT INTO "events" VALUES(1,46,'22e327dd92094f00a8a162d615b5d199','record','2026-12-29T06:24:35.925+00:00','play','N','JH','{}','b3cb1326fb1e70fbb852ee68b2887916d5f19e75fad9fffe18de324d898593ee');
INSERT INTO "events" VALUES(1,47,'59f889726b82463a99fd1a7ee7af9410','record','2026-12-29T06:24:35.925+00:00','play','W','10H','{}','946e2900ed91032c9d58093084489bdb8e3228c2c5e1834b275f3cd13825d696');
INSERT INTO "events" VALUES(1,48,'1e7dd13f973349f0b1a14356e8ff3b8d','record','2026-12-29T06:24:35.925+00:00','play','S','QC','{}','a5d71cbb8b7d2ead703b9112656a6c7a0e793112e734a922b00965fb0a807727');
INSERT INTO "events" VALUES(1,49,'d84079118c4543bdb7011703f8f674e3','record','2026-12-29T06:24:35.925+00:00','play','E','QH','{}','ff7fe991c814058071c03d6cb97ae788abfe5231f54f96cdeef9bee4b21e06a7');
INSERT INTO "events" VALUES(1,50,'25092c9e636949f185af3859e1d2f5c1','record','2026-12-29T06:24:35.925+00:00','play','N','KC','{}','b2339f08bc28b6cd72c291e07190c812fe5f806622a6dfbeb905d0211407fa30');
INSERT INTO "events" VALUES(1,51,'8ef2b0cd11e049f097abe1d992e7763d','record','2026-12-29T06:24:35.925+00:00','play','W','KH','{}','86475a621f39ed92ff5ac4d72d616f59babd8afcbe2e990f3767d4f514e3b8b9');
INSERT INTO "events" VALUES(1,52,'82d499f78ea24c95b15444fb672da522','record','2026-12-29T06:24:35.925+00:00','play','S','QS','{}','ca234bbe18f20f41f7920b299d8ae559040737f40aa25689b13ae4dda56d3720');
INSERT INTO "events" VALUES(1,53,'50802330236d46fa98545c8538e88b16','record','2026-12-29T06:24:35.925+00:00','play','E','KS','{}','350534c54108221b8d66af49a7548d9862e990dce919833333143e50673011df');
INSERT INTO "events" VALUES(1,54,'8248092480114bdfb5195eec60516bc8','record','2026-12-29T06:24:35.925+00:00','deal','S',NULL,'{}','75d59cdeff3026d5960930fb8d4aeb99c760002630057dac241677d69d68fe58');
INSERT INTO "events" VALUES(1,55,'c110c619f18f4bbc916f6b4f417d4e5f','record','2026-12-29T06:24:35.925+00:00','contract','E',NULL,'{"number": 20}','b73e1a9b956abb1ee9b06cbd7f3cbb5a80e907f3d780c858af29afd5e1ab5308');
INSERT INTO "events" VALUES(1,56,'7468bfd095584d4186ccb36d10bfebc4','record','2026-12-29T06:24:35.925+00:00','concede','E',NULL,'{}','bad4ad5d06992780cede64aa3b2018bd2b76634b7411ca32c6ab1e6944662c11');
INSERT INTO "events" VALUES(1,57,'08eaa9a7ce9a463499f98adbf5b24a5b','record','2026-12-29T06:24:35.925+00:00','forfeit',NULL,NULL,'{"side": "NS"}','1d57f89f0944530257f5bb4f17c28944a4fa4b833aaeb4f582040ee5a587ebe6');
INSERT INTO "events" VALUES(1,58,'f93a34438d0244e0bbd3744088bd6600','record','2026-12-29T06:24:35.925+00:00','time',NULL,NULL,'{}','76bff22c4ed6501db0bbd1fd7e34704ce619d3799b712732e3a69fbe6cc12b00');
INSERT INTO "events" VALUES(2,1,'15b169e1c93540bf920a36cb41c6a8d8','table','2026-12-30T06:30:44.185+00:00','start',NULL,NULL,'{"game": "twenty-nine", "options": {}, "players": {}, "scorekeepers": [], "edition": 2, "v": 2}','48203593ae21f46416483c31e96fda3f5d7a8ba7a4fc7e71f06708c006084867');
INSERT INTO "events" VALUES(2,2,'1','table','2026-12-29T06:24:35.935+00:00','deal','N',NULL,'{"deal": 1, "trick": 0, "placed": false}','375fddcabcdf1442b4dd2cd6b982b197a91980e00a430d59db5e9a675379edf1');
INSERT INTO "events" VALUES(2,3,'2','table','2026-12-29T06:24:35.942+00:00','contract','N',NULL,'{"number": 16, "deal": 1, "trick": 0, "placed": false}','555f2e399dc300d1498de65d19ae04786a108cdc82052b71bd2081bd8d716079');
INSERT INTO "events" VALUES(2,4,'4','camera','2026-12-29T06:24:35.943+00:00','landed','E','KS','{"at": 13.17, "cards": {"KS": 0.999}, "sides": {"N": 0.001, "W": 0.001, "S": 0.001, "E": 0.997}, "mark": 3}','9f2403ebf0218afdcce60200afdb142ded0392806976aa7c51d0a9b06f37f1cb');
INSERT INTO "events" VALUES(2,5,'6','camera','2026-12-29T06:24:35.950+00:00','landed','N','AS','{"at": 14.2, "cards": {"AS": 0.992}, "sides": {"N": 0.997, "W": 0.001, "S": 0.001, "E": 0.001}, "mark": 5}','a0d8acce2383a7b58f5588a5bb562414db4401282b40d62521d5de8fb99d22fc');
INSERT INTO "events" VALUES(2,6,'8','camera','2026-12-29T06:24:35.956+00:00','landed','W','9C','{"at": 15.64, "cards": {"9C": 0.992}, "sides": {"N": 0.001, "W": 0.997, "S": 0.001, "E": 0.001}, "mark": 7}','5bb2a0b796106ef0d7753f429d4b5034cb6a5b2f0523f62e42ac4c4bec037b9b');
INSERT INTO "events" VALUES(2,7,'10','camera','2026-12-29T06:24:35.960+00:00','landed','S','8H','{"at": 16.09, "cards": {"8H": 0.992}, "sides": {"N": 0.001, "W": 0.001, "S": 0.997, "E": 0.001}, "mark": 9}','84d617859ecf930631e89322f3eedf9ac6ded6bbc886b523184e59b4ae6de86f');
INSERT INTO "events" VALUES(2,8,'11','camera','2026-12-29T06:24:35.968+00:00','cleared',NULL,NULL,'{"at": 17.09, "cards": {}, "sides": {}}','1344bbe559f5a978b172d90a33653f9c7509e9e26c3ec5d2d88662c9eafecc9b');
INSERT INTO "events" VALUES(2,9,'13','camera','2026-12-29T06:24:35.975+00:00','landed','N','9H','{"at": 18.09, "cards": {"9H": 1.0}, "sides": {"N": 0.997, "W": 0.001, "S": 0.001, "E": 0.001}, "mark": 12}','122cf8e3d886a148e648446caf44c3ed54eee15b5c1006903546270de025e0ee');
INSERT INTO "events" VALUES(2,10,'14','camera','2026-12-29T06:24:35.983+00:00','lifted','N','9H','{"at": 18.59, "cards": {"9H": 1.0}, "sides": {"N": 0.997, "W": 0.001, "S": 0.001, "E": 0.001}, "mark": 12}','202c2f4216d8c49830e2c3761833f586af369d875dbf95c489658187819da6f5');
INSERT INTO "events" VALUES(2,11,'16','camera','2026-12-29T06:24:35.991+00:00','landed','N','QS','{"at": 19.76, "cards": {"QS": 1.0}, "sides": {"N": 0.997, "W": 0.001, "S": 0.001, "E": 0.001}, "mark": 15}','e94540353fc2844da2f02620a563db85a014cf7df486710852b21beae20a5207');
INSERT INTO "events" VALUES(2,12,'18','camera','2026-12-29T06:24:36.000+00:00','turned-up','N','2D','{"at": 20.76, "cards": {"2D": 0.999}, "sides": {"N": 0.997, "W": 0.001, "S": 0.001, "E": 0.001}, "mark": 17}','8c869df33c89e841ca6e098023fe1ea5c09abc09200526d293b13aedda596bce');
INSERT INTO "events" VALUES(2,13,'20','camera','2026-12-29T06:24:36.013+00:00','landed','W','JD','{"at": 21.62, "cards": {"JD": 0.992}, "sides": {"N": 0.001, "W": 0.997, "S": 0.001, "E": 0.001}, "mark": 19}','e090959d5e20934a99d6a9d6ad159ad9d84441bf9e2832eecf88614c7019d446');
INSERT INTO "events" VALUES(2,14,'22','camera','2026-12-29T06:24:36.019+00:00','landed','S','7H','{"at": 23.68, "cards": {"7H": 1.0}, "sides": {"N": 0.001, "W": 0.001, "S": 0.997, "E": 0.001}, "mark": 21}','b99233f7144038d264a32ad24caa38c40e6ad7f6089bdb54998605dabc27fb60');
INSERT INTO "events" VALUES(2,15,'24','camera','2026-12-29T06:24:36.028+00:00','glimpsed','E','10S','{"at": 26.0, "cards": {"10S": 0.992}, "sides": {"N": 0.064, "W": 0.008, "S": 0.008, "E": 0.92}, "mark": 23}','f246d268f6da7d98bb2c2791895d15856355efd1618b9648ea298a0024ea4c4b');
INSERT INTO "events" VALUES(2,16,'25','camera','2026-12-29T06:24:36.038+00:00','cleared',NULL,NULL,'{"at": 27.0, "cards": {}, "sides": {}}','f8b08fab986465623411e249beb53607ac99a70d8a0437070e1319e7538552c9');
INSERT INTO "events" VALUES(2,17,'27','camera','2026-12-29T06:24:36.050+00:00','shown','S','KD','{"at": 29.5, "cards": {"KD": 0.992}, "sides": {"N": 0.001, "W": 0.001, "S": 0.997, "E": 0.001}, "mark": 26}','b81224992542ebbfc5178cd707889a92bdc8a684fb19d98a7d3eb7729067d8ce');
INSERT INTO "events" VALUES(2,18,'29','camera','2026-12-29T06:24:36.059+00:00','shown',NULL,'QD','{"at": 29.82, "cards": {"QD": 0.999}, "sides": {"N": 0.616, "W": 0.077, "S": 0.23, "E": 0.077}, "mark": 28}','cd2cbd6a2cd4e0c645650190852baad11bfe10c13d4543419d95ac9b009d26cf');
INSERT INTO "events" VALUES(2,19,'31','camera','2026-12-29T06:24:36.069+00:00','landed','W','10D','{"at": 31.89, "cards": {"10D": 1.0}, "sides": {"N": 0.001, "W": 0.997, "S": 0.001, "E": 0.001}, "mark": 30}','16329a702eb6539615667ba50f683be061890632ca503b64a444bb254441e31a');
INSERT INTO "events" VALUES(2,20,'33','camera','2026-12-29T06:24:36.079+00:00','landed','S','9D','{"at": 33.7, "cards": {"9D": 0.999}, "sides": {"N": 0.001, "W": 0.001, "S": 0.997, "E": 0.001}, "mark": 32}','00bb73fff385a75d7e65e90c7e4fa87e6c2cc2f69fce7d3312b9ab5d057cb001');
INSERT INTO "events" VALUES(2,21,'35','camera','2026-12-29T06:24:36.094+00:00','landed',NULL,'KC','{"at": 35.36, "cards": {"KC": 1.0}, "sides": {"N": 0.049, "W": 0.049, "S": 0.392, "E": 0.51}, "mark": 34}','9a8a5943b9074e60803a83bcac648131a1a5cec301285e6856294e4e511a92b7');
INSERT INTO "events" VALUES(2,22,'37','camera','2026-12-29T06:24:36.109+00:00','landed','N','AD','{"at": 36.51, "cards": {"AD": 0.999}, "sides": {"N": 0.997, "W": 0.001, "S": 0.001, "E": 0.001}, "mark": 36}','9c3117dba235d99016cf9815194edf6e66d797ec51af17209ac1681d7c7dde6f');
INSERT INTO "events" VALUES(2,23,'38','camera','2026-12-29T06:24:36.124+00:00','cleared',NULL,NULL,'{"at": 37.51, "cards": {}, "sides": {}}','843d19662db5f9028f5fe3a0230a9629dc751ee45d662583dcf34f7ee628bf40');
INSERT INTO "events" VALUES(2,24,'40','camera','2026-12-29T06:24:36.141+00:00','landed','S','QH','{"at": 38.37, "cards": {"QH": 0.992}, "sides": {"N": 0.001, "W": 0.001, "S": 0.997, "E": 0.001}, "mark": 39}','6def58f0ac067d4fcbee761a498c19d55635814713c9a1f1d0702c7d28d68646');
INSERT INTO "events" VALUES(2,25,'42','camera','2026-12-29T06:24:36.155+00:00','landed','E','9H','{"at": 39.44, "cards": {"9H": 0.999}, "sides": {"N": 0.001, "W": 0.001, "S": 0.001, "E": 0.997}, "mark": 41}','fb7e952a621617cad42201caad4e62e0207c67a47c722677ba048a4fed72f298');
INSERT INTO "events" VALUES(2,26,'44','camera','2026-12-29T06:24:36.187+00:00','landed','N','JH','{"at": 41.49, "cards": {"JH": 0.999}, "sides": {"N": 0.997, "W": 0.001, "S": 0.001, "E": 0.001}, "mark": 43}','6e53726e815aa178d806da95d2218802b9638c46903b6609ff7b9c1cd8088c7b');
INSERT INTO "events" VALUES(2,27,'46','camera','2026-12-29T06:24:36.206+00:00','landed','W','AH','{"at": 43.48, "cards": {"AH": 0.999}, "sides": {"N": 0.001, "W": 0.997, "S": 0.001, "E": 0.001}, "mark": 45}','a933e4c167dbdedfb6f6a4209d09fe70e0e6b1a813e453e8fe282cc7138c3597');
INSERT INTO "events" VALUES(2,28,'47','camera','2026-12-29T06:24:36.226+00:00','cleared',NULL,NULL,'{"at": 44.48, "cards": {}, "sides": {}}','c4049825a61cc14d61c2b6a5afa5a7f96c0e1b92b9a8e947bc829d0d82a6fcf5');
INSERT INTO "events" VALUES(2,29,'49','camera','2026-12-29T06:24:36.243+00:00','landed','N','8S','{"at": 46.33, "cards": {"8S": 1.0}, "sides": {"N": 0.997, "W": 0.001, "S": 0.001, "E": 0.001}, "mark": 48}','bbbca441b3a6333f88dcba89660cce1de8054d5814f2a7cdd5ca14c3d4929bc6');
INSERT INTO "events" VALUES(2,30,'51','camera','2026-12-29T06:24:36.260+00:00','landed','W','7D','{"at": 48.02, "cards": {"7D": 0.999}, "sides": {"N": 0.001, "W": 0.997, "S": 0.001, "E": 0.001}, "mark": 50}','4d60369859ea3110ccc665c9df5c88e75327dd6f3c8b10770ac210426b1590ff');
INSERT INTO "events" VALUES(2,31,'53','camera','2026-12-29T06:24:36.279+00:00','landed','S','10C','{"at": 49.79, "cards": {"10C": 1.0}, "sides": {"N": 0.001, "W": 0.001, "S": 0.997, "E": 0.001}, "mark": 52}','0685a7fea9c316c5454f3d16bc14e849a8f9c2b4ef603c8f3317779b7739661c');
INSERT INTO "events" VALUES(2,32,'55','camera','2026-12-29T06:24:36.304+00:00','landed','E','7S','{"at": 51.65, "cards": {"7S": 0.999}, "sides": {"N": 0.001, "W": 0.001, "S": 0.001, "E": 0.997}, "mark": 54, "held": true}','03330742d521ff5b6b1024274845b19170fea9995ae28aabe1961a42956f3c48');
INSERT INTO "events" VALUES(2,33,'56','camera','2026-12-29T06:24:36.331+00:00','cleared',NULL,NULL,'{"at": 52.65, "cards": {}, "sides": {}}','4911dee6d52b41617c14815dfca29606de21585a1d7c1500a03ab176f7a37d4b');
INSERT INTO "events" VALUES(2,34,'58','camera','2026-12-29T06:24:36.344+00:00','landed','W','KH','{"at": 54.61, "cards": {"KH": 1.0}, "sides": {"N": 0.001, "W": 0.997, "S": 0.001, "E": 0.001}, "mark": 57}','22cd556be04f48c0f510f284187c4d71350f991a4fbfca3bdab9d4de29daf8bb');
INSERT INTO "events" VALUES(2,35,'60','camera','2026-12-29T06:24:36.362+00:00','landed','S','8D','{"at": 56.25, "cards": {"8D": 0.992}, "sides": {"N": 0.007, "W": 0.056, "S": 0.93, "E": 0.007}, "mark": 59}','9178d22ce0cdd4765d1540339cbbaa2858f889000c278e5989e1b8f521f98034');
INSERT INTO "events" VALUES(2,36,'62','camera','2026-12-29T06:24:36.384+00:00','landed','E','7C','{"at": 57.14, "cards": {"7C": 1.0}, "sides": {"N": 0.001, "W": 0.001, "S": 0.001, "E": 0.997}, "mark": 61}','ea7dc1ece731ebb0b89645d06f3a1b098a2e95daf80a57d6aa0daf1aa5bee687');
INSERT INTO "events" VALUES(2,37,'64','camera','2026-12-29T06:24:36.406+00:00','landed','N','9S','{"at": 59.38, "cards": {"9S": 1.0}, "sides": {"N": 0.997, "W": 0.001, "S": 0.001, "E": 0.001}, "mark": 63}','543a90f190291bd6173423aba81a4002a1d0d7959826ad8fc445afd13ea7db9e');
INSERT INTO "events" VALUES(2,38,'65','camera','2026-12-29T06:24:36.434+00:00','reread','N','9S','{"at": 59.38, "cards": {"9S": 1.0}, "sides": {"N": 0.997, "W": 0.001, "S": 0.001, "E": 0.001}, "mark": 63}','77b7fc4dd4c28f9d9af32957e2c58968b87da66fc5f088b24d909dd51cd01ba8');
INSERT INTO "events" VALUES(2,39,'66','camera','2026-12-29T06:24:36.455+00:00','cleared',NULL,NULL,'{"at": 60.38, "cards": {}, "sides": {}}','54adb84dbf45d8abcd2442fe0bc7ad1418e1c36a5508cb12b7b9a6bdc9fc57be');
INSERT INTO "events" VALUES(2,40,'68','camera','2026-12-29T06:24:36.478+00:00','landed','S','KD','{"at": 61.1, "cards": {"KD": 0.999}, "sides": {"N": 0.001, "W": 0.001, "S": 0.997, "E": 0.001}, "mark": 67}','5bb7a1accbfe247cb4b54096338666e2fb308833ea391bc64cd48bb982e75ef0');
INSERT INTO "events" VALUES(2,41,'70','camera','2026-12-29T06:24:36.502+00:00','landed','E','8C','{"at": 62.23, "cards": {"8C": 0.992}, "sides": {"N": 0.001, "W": 0.001, "S": 0.001, "E": 0.997}, "mark": 69}','35d76ef4b2d293e4ae5d079ab08de8589f9645cf468343e5e839beb6f6dbe871');
INSERT INTO "events" VALUES(2,42,'72','camera','2026-12-29T06:24:36.527+00:00','landed','N','AC','{"at": 62.96, "cards": {"AC": 0.992}, "sides": {"N": 0.997, "W": 0.001, "S": 0.001, "E": 0.001}, "mark": 71}','ca7f54c894e025eb222e82bfb255ae22ac3320fb2cd50f16f447330325ec5e2c');
INSERT INTO "events" VALUES(2,43,'73','camera','2026-12-29T06:24:36.550+00:00','reread','N','AC','{"at": 62.96, "cards": {"AC": 1.0}, "sides": {"N": 0.997, "W": 0.001, "S": 0.001, "E": 0.001}, "mark": 71}','63c884e5fca8c75feb44373162bd201ac3998e6348f1cc66acbe8ad1c53fc0d3');
INSERT INTO "events" VALUES(2,44,'75','camera','2026-12-29T06:24:36.576+00:00','landed','W','10H','{"at": 65.39, "cards": {"10H": 0.88, "10C": 0.12}, "sides": {"N": 0.001, "W": 0.997, "S": 0.001, "E": 0.001}, "mark": 74}','0b3a1ed7c4213eec1c77cf64b6b41e6a1bd52faa5aa0c7c6a9ff2a109eb11b97');
INSERT INTO "events" VALUES(2,45,'76','camera','2026-12-29T06:24:36.601+00:00','cleared',NULL,NULL,'{"at": 66.39, "cards": {}, "sides": {}}','805df1bf9a2f3d8189cd30dbf951d473751d637822cdea21cc6ca36dbad18108');
INSERT INTO "events" VALUES(2,46,'78','camera','2026-12-29T06:24:36.624+00:00','landed','S','QD','{"at": 68.53, "cards": {"QD": 1.0}, "sides": {"N": 0.001, "W": 0.001, "S": 0.997, "E": 0.001}, "mark": 77}','6036dbac8931a1904328eb350c7ed7e66803a4206185003670f21abd16a5f36f');
INSERT INTO "events" VALUES(2,47,'80','camera','2026-12-29T06:24:36.657+00:00','landed','E','JS','{"at": 69.38, "cards": {"JS": 0.999}, "sides": {"N": 0.001, "W": 0.001, "S": 0.001, "E": 0.997}, "mark": 79}','150df7393332c0cb1651cb4191387e24334656ca2784b3078fb9c4beccce0e17');
INSERT INTO "events" VALUES(2,48,'82','camera','2026-12-29T06:24:36.683+00:00','landed','N','QC','{"at": 71.76, "cards": {"QC": 0.999}, "sides": {"N": 0.997, "W": 0.001, "S": 0.001, "E": 0.001}, "mark": 81}','1dfeb6db59d14980518a31f8c7dd65f16c9015e4b6256dddfa3ce75304e8beda');
INSERT INTO "events" VALUES(2,49,'84','camera','2026-12-29T06:24:36.712+00:00','landed','W','JC','{"at": 73.5, "cards": {"JC": 1.0}, "sides": {"N": 0.001, "W": 0.997, "S": 0.001, "E": 0.001}, "mark": 83}','9ee1603ff5d344622de8c706007436bda736fb978060847af942c30415820358');
INSERT INTO "events" VALUES(2,50,'8e9243e0c37b428d939dcd16b9a10327','referee','2026-12-29T06:24:36.743+00:00','settled',NULL,NULL,'{"deal": 1, "again": false, "lines": [{"kind": "line", "verb": "deal", "seat": "N"}, {"kind": "line", "verb": "contract", "seat": "N", "number": 16}, {"kind": "line", "verb": "play", "seat": "E", "card": "KS", "at": 13.17}, {"kind": "line", "verb": "play", "seat": "N", "card": "AS", "at": 14.2}, {"kind": "line", "verb": "play", "seat": "W", "card": "9C", "at": 15.64}, {"kind": "line", "verb": "play", "seat": "S", "card": "8H", "at": 16.09}, {"kind": "line", "verb": "play", "seat": "N", "card": "QS", "at": 19.76}, {"kind": "line", "verb": "reveal", "card": "2D", "suit": "D", "at": 20.76}, {"kind": "line", "verb": "play", "seat": "W", "card": "JD", "at": 21.62}, {"kind": "line", "verb": "play", "seat": "S", "card": "7H", "at": 23.68}, {"kind": "line", "verb": "play", "seat": "E", "card": "10S", "at": 26.0}, {"kind": "line", "verb": "pair", "seat": "S", "at": 29.5}, {"kind": "line", "verb": "play", "seat": "W", "card": "10D", "at": 31.89}, {"kind": "line", "verb": "play", "seat": "S", "card": "9D", "at": 33.7}, {"kind": "line", "verb": "play", "seat": "E", "card": "KC", "at": 35.36}, {"kind": "line", "verb": "play", "seat": "N", "card": "AD", "at": 36.51}, {"kind": "line", "verb": "play", "seat": "S", "card": "QH", "at": 38.37}, {"kind": "line", "verb": "play", "seat": "E", "card": "9H", "at": 39.44}, {"kind": "line", "verb": "play", "seat": "N", "card": "JH", "at": 41.49}, {"kind": "line", "verb": "play", "seat": "W", "card": "AH", "at": 43.48}, {"kind": "line", "verb": "play", "seat": "N", "card": "8S", "at": 46.33}, {"kind": "line", "verb": "play", "seat": "W", "card": "7D", "at": 48.02}, {"kind": "line", "verb": "play", "seat": "S", "card": "10C", "at": 49.79}, {"kind": "line", "verb": "play", "seat": "E", "card": "7S", "at": 51.65}, {"kind": "line", "verb": "play", "seat": "W", "card": "KH", "at": 54.61}, {"kind": "line", "verb": "play", "seat": "S", "card": "8D", "at": 56.25}, {"kind": "line", "verb": "play", "seat": "E", "card": "7C", "at": 57.14}, {"kind": "line", "verb": "play", "seat": "N", "card": "9S", "at": 59.38}, {"kind": "line", "verb": "play", "seat": "S", "card": "KD", "at": 61.1}, {"kind": "line", "verb": "play", "seat": "E", "card": "8C", "at": 62.23}, {"kind": "line", "verb": "play", "seat": "N", "card": "AC", "at": 62.96}, {"kind": "line", "verb": "play", "seat": "W", "card": "10H", "at": 65.39}, {"kind": "line", "verb": "play", "seat": "S", "card": "QD", "at": 68.53}, {"kind": "line", "verb": "play", "seat": "E", "card": "JS", "at": 69.38}, {"kind": "line", "verb": "play", "seat": "N", "card": "QC", "at": 71.76}, {"kind": "line", "verb": "play", "seat": "W", "card": "JC", "at": 73.5}], "lapsed": [], "landings": [[["4", 13.17], ["6", 14.2], ["8", 15.64], ["10", 16.09]], [["16", 19.76], ["20", 21.62], ["22", 23.68], ["24", 26.0]], [["31", 31.89], ["33", 33.7], ["35", 35.36], ["37", 36.51]], [["40", 38.37], ["42", 39.44], ["44", 41.49], ["46", 43.48]], [["49", 46.33], ["51", 48.02], ["53", 49.79], ["55", 51.65]], [["58", 54.61], ["60", 56.25], ["62", 57.14], ["64", 59.38]], [["68", 61.1], ["70", 62.23], ["72", 62.96], ["75", 65.39]], [["78", 68.53], ["80", 69.38], ["82", 71.76], ["84", 73.5]]], "turn": ["N", false]}','dca2de61fcd25af0454772ed34580f71e2e6aaea5b9cd974adfda06a9cce1b7a');
INSERT INTO "events" VALUES(2,51,'85','camera','2026-12-29T06:24:36.747+00:00','reread','W','JC','{"at": 73.5, "cards": {"JC": 1.0}, "sides": {"N": 0.001, "W": 0.997, "S": 0.001, "E": 0.001}, "mark": 83}','156a340d99f41dd60e29325b61fe5e9b697820baea0d26d64bd925be9ec78295');
INSERT INTO "events" VALUES(2,52,'86','camera','2026-12-29T06:24:36.774+00:00','cleared',NULL,NULL,'{"at": 74.5, "cards": {}, "sides": {}}','e111da0feaab4738e150890dc3b0529137d83296c1f881dcfb3d82d42d0206b1');
INSERT INTO "events" VALUES(2,53,'88','table','2026-12-29T06:24:36.830+00:00','order',NULL,NULL,'{"deal": 1, "trick": 7, "seats": "ESNW"}','d850e4c8fd4a767a3e99b2a34ccfd3934cd28ce61c1a7b97fbf03a3d9dbf8458');
INSERT INTO "events" VALUES(2,54,'d4e7f8f615534765a9aebbe298086463','referee','2026-12-29T06:24:36.945+00:00','settled',NULL,NULL,'{"deal": 1, "again": true, "lines": [{"kind": "line", "verb": "deal", "seat": "N"}, {"kind": "line", "verb": "contract", "seat": "N", "number": 16}, {"kind": "line", "verb": "play", "seat": "E", "card": "KS", "at": 13.17}, {"kind": "line", "verb": "play", "seat": "N", "card": "AS", "at": 14.2}, {"kind": "line", "verb": "play", "seat": "W", "card": "9C", "at": 15.64}, {"kind": "line", "verb": "play", "seat": "S", "card": "8H", "at": 16.09}, {"kind": "line", "verb": "play", "seat": "N", "card": "QS", "at": 19.76}, {"kind": "line", "verb": "reveal", "card": "2D", "suit": "D", "at": 20.76}, {"kind": "line", "verb": "play", "seat": "W", "card": "JD", "at": 21.62}, {"kind": "line", "verb": "play", "seat": "S", "card": "7H", "at": 23.68}, {"kind": "line", "verb": "play", "seat": "E", "card": "10S", "at": 26.0}, {"kind": "line", "verb": "pair", "seat": "S", "at": 29.5}, {"kind": "line", "verb": "play", "seat": "W", "card": "10D", "at": 31.89}, {"kind": "line", "verb": "play", "seat": "S", "card": "9D", "at": 33.7}, {"kind": "line", "verb": "play", "seat": "E", "card": "KC", "at": 35.36}, {"kind": "line", "verb": "play", "seat": "N", "card": "AD", "at": 36.51}, {"kind": "line", "verb": "play", "seat": "S", "card": "QH", "at": 38.37}, {"kind": "line", "verb": "play", "seat": "E", "card": "9H", "at": 39.44}, {"kind": "line", "verb": "play", "seat": "N", "card": "JH", "at": 41.49}, {"kind": "line", "verb": "play", "seat": "W", "card": "AH", "at": 43.48}, {"kind": "line", "verb": "play", "seat": "N", "card": "8S", "at": 46.33}, {"kind": "line", "verb": "play", "seat": "W", "card": "7D", "at": 48.02}, {"kind": "line", "verb": "play", "seat": "S", "card": "10C", "at": 49.79}, {"kind": "line", "verb": "play", "seat": "E", "card": "7S", "at": 51.65}, {"kind": "line", "verb": "play", "seat": "W", "card": "KH", "at": 54.61}, {"kind": "line", "verb": "play", "seat": "S", "card": "8D", "at": 56.25}, {"kind": "line", "verb": "play", "seat": "E", "card": "7C", "at": 57.14}, {"kind": "line", "verb": "play", "seat": "N", "card": "9S", "at": 59.38}, {"kind": "line", "verb": "play", "seat": "E", "card": "8C", "at": 62.23}, {"kind": "line", "verb": "play", "seat": "S", "card": "KD", "at": 61.1}, {"kind": "line", "verb": "play", "seat": "N", "card": "AC", "at": 62.96}, {"kind": "line", "verb": "play", "seat": "W", "card": "10H", "at": 65.39}, {"kind": "line", "verb": "play", "seat": "S", "card": "QD", "at": 68.53}, {"kind": "line", "verb": "play", "seat": "E", "card": "JS", "at": 69.38}, {"kind": "line", "verb": "play", "seat": "N", "card": "QC", "at": 71.76}, {"kind": "line", "verb": "play", "seat": "W", "card": "JC", "at": 73.5}], "lapsed": [], "landings": [[["4", 13.17], ["6", 14.2], ["8", 15.64], ["10", 16.09]], [["16", 19.76], ["20", 21.62], ["22", 23.68], ["24", 26.0]], [["31", 31.89], ["33", 33.7], ["35", 35.36], ["37", 36.51]], [["40", 38.37], ["42", 39.44], ["44", 41.49], ["46", 43.48]], [["49", 46.33], ["51", 48.02], ["53", 49.79], ["55", 51.65]], [["58", 54.61], ["60", 56.25], ["62", 57.14], ["64", 59.38]], [["68", 61.1], ["70", 62.23], ["72", 62.96], ["75", 65.39]], [["78", 68.53], ["80", 69.38], ["82", 71.76], ["84", 73.5]]], "turn": ["N", false]}','02a805940981dde14dd7b5e64bf4ca7c1e9e8232a0965aa09fa2e39fb04c3e29');
INSERT INTO "events" VALUES(2,55,'89','camera','2026-12-29T06:24:36.947+00:00','dealt',NULL,NULL,'{"at": 82.65, "cards": {}, "sides": {}}','82e4fb5d104b20e45133c5ad7ff7604db2dde7ba4395bfb84806a8a1a1cf3da6');
INSERT INTO "events" VALUES(2,56,'476fbb6281ec4833b34231150e9a5f4d','referee','2026-12-29T06:24:36.971+00:00','filed',NULL,NULL,'{"deals": 2, "changed": []}','f090d409f4323d0347bca15dfee6d61209a9fc1f019ad36139584d623c15887c');
INSERT INTO "events" VALUES(2,57,'90','table','2026-12-29T06:24:36.977+00:00','contract','E',NULL,'{"number": 18, "deal": 2, "trick": 0, "placed": false}','ac1f68d5ec731c470033375be8c37808536d4a4bbee7260323884604d2ebc25b');
INSERT INTO "events" VALUES(2,58,'92','camera','2026-12-29T06:24:36.979+00:00','landed','N','KD','{"at": 90.67, "cards": {"KD": 0.992}, "sides": {"N": 0.997, "W": 0.001, "S": 0.001, "E": 0.001}, "mark": 91}','521ef1e57446a3056bec3b5390a039877ba024a37fdfbe9be51a08b72324f907');
INSERT INTO "events" VALUES(2,59,'94','camera','2026-12-29T06:24:36.985+00:00','landed','W','AD','{"at": 92.0, "cards": {"AD": 1.0}, "sides": {"N": 0.001, "W": 0.997, "S": 0.001, "E": 0.001}, "mark": 93}','95e3f82a4854ffe71909dc38458d8ec25b4c72b7440827ae7274d0345d63cf55');
INSERT INTO "events" VALUES(2,60,'96','camera','2026-12-29T06:24:36.988+00:00','landed','S','JD','{"at": 92.28, "cards": {"JD": 1.0}, "sides": {"N": 0.001, "W": 0.001, "S": 0.997, "E": 0.001}, "mark": 95}','21fd9b5012ac901e562d880701acad2b49d1696e5e97f1ec98c783dc1c3ca5ed');
INSERT INTO "events" VALUES(2,61,'98','camera','2026-12-29T06:24:36.991+00:00','landed','E','8D','{"at": 94.51, "cards": {"8D": 0.999}, "sides": {"N": 0.001, "W": 0.001, "S": 0.001, "E": 0.997}, "mark": 97}','4102b7232dd0f05fee3d79982f8d999c69f8ad2354f07300e88fbc0a08a9dbcf');
INSERT INTO "events" VALUES(2,62,'99','camera','2026-12-29T06:24:37.002+00:00','cleared',NULL,NULL,'{"at": 95.51, "cards": {}, "sides": {}}','c1ad09f45a60b42cad83cf5cec845ce826a0c6c244c1e143fb1daba8f85a74c7');
INSERT INTO "events" VALUES(2,63,'101','camera','2026-12-29T06:24:37.010+00:00','landed','S','9D','{"at": 96.44, "cards": {"9D": 1.0}, "sides": {"N": 0.001, "W": 0.001, "S": 0.997, "E": 0.001}, "mark": 100}','be4011d98d0521b93da563295b233b6a42f1125fcf966a5c79697039ec6e43b5');
INSERT INTO "events" VALUES(2,64,'103','camera','2026-12-29T06:24:37.013+00:00','landed','E','7D','{"at": 97.63, "cards": {"7D": 0.999}, "sides": {"N": 0.001, "W": 0.001, "S": 0.001, "E": 0.997}, "mark": 102}','89ac6fc9ce98b5764c3782a4427aeaf35850e91e3b657e3aa76d7a7bdf360baf');
INSERT INTO "events" VALUES(2,65,'105','camera','2026-12-29T06:24:37.021+00:00','landed','N','10D','{"at": 99.33, "cards": {"10D": 1.0}, "sides": {"N": 0.997, "W": 0.001, "S": 0.001, "E": 0.001}, "mark": 104}','e1f28e7cb1806cfe49f90965771b3c21ead94286241666ddc9c935d8d07f6036');
INSERT INTO "events" VALUES(2,66,'107','camera','2026-12-29T06:24:37.031+00:00','turned-up','E','2H','{"at": 100.33, "cards": {"2H": 0.999}, "sides": {"N": 0.001, "W": 0.001, "S": 0.001, "E": 0.997}, "mark": 106}','db2814577e642cf1323ae9c00c161e712190b859778d6f88b4b5e336ff5d6e50');
INSERT INTO "events" VALUES(2,67,'109','camera','2026-12-29T06:24:37.040+00:00','landed','W','9H','{"at": 102.68, "cards": {"9H": 0.999}, "sides": {"N": 0.001, "W": 0.997, "S": 0.001, "E": 0.001}, "mark": 108}','5a0e5f7e577400c3b94240f3eeb976c7a79c5507f15cae2be836ad524adfa501');
INSERT INTO "events" VALUES(2,68,'110','camera','2026-12-29T06:24:37.050+00:00','cleared',NULL,NULL,'{"at": 103.68, "cards": {}, "sides": {}}','459740cb048706992dc15697c0160eecf9f7a3c3ea8e2710dc9003cf1751e590');
INSERT INTO "events" VALUES(2,69,'112','camera','2026-12-29T06:24:37.058+00:00','landed','W','9C','{"at": 104.53, "cards": {"9C": 1.0}, "sides": {"N": 0.001, "W": 0.997, "S": 0.001, "E": 0.001}, "mark": 111}','78642644e53b307b47c4d2a56fa90c8857af8ea120f41f8c01fade5e7cd98fc5');
INSERT INTO "events" VALUES(2,70,'114','camera','2026-12-29T06:24:37.077+00:00','landed','S','8C','{"at": 105.65, "cards": {"8C": 0.999}, "sides": {"N": 0.001, "W": 0.001, "S": 0.997, "E": 0.001}, "mark": 113}','dfcc44f8c4a50197de584f3ce58b3bbe052181db5b52bf02a59ab4581676d2ef');
INSERT INTO "events" VALUES(2,71,'116','camera','2026-12-29T06:24:37.087+00:00','landed','E','KS','{"at": 106.47, "cards": {"KS": 0.999}, "sides": {"N": 0.001, "W": 0.001, "S": 0.001, "E": 0.997}, "mark": 115}','1d20294fc6c34ffe123bbdfeb139a043a444086d7df2bcd54042cd1396c3c476');
INSERT INTO "events" VALUES(2,72,'117','camera','2026-12-29T06:24:37.100+00:00','cleared',NULL,NULL,'{"at": 106.87, "cards": {}, "sides": {}}','6926b6aa1e9b10e9390aa50abe150091c8b26fab6e53a4f1cd15658d573bf0a7');
INSERT INTO "events" VALUES(2,73,'119','camera','2026-12-29T06:24:37.117+00:00','landed','N','JC','{"at": 108.7, "cards": {"JC": 1.0}, "sides": {"N": 0.997, "W": 0.001, "S": 0.001, "E": 0.001}, "mark": 118}','4eae489a50d280db5bdc1152266c901eb008353e3bf38503fbf4978d21be0b35');
INSERT INTO "events" VALUES(2,74,'120','camera','2026-12-29T06:24:37.128+00:00','cleared',NULL,NULL,'{"at": 109.7, "cards": {}, "sides": {}}','55f9a2d0f8eff4c2bef035485e6b3743ed0f68be902a936a6aa2250dc0d38b17');
INSERT INTO "events" VALUES(2,75,'122','camera','2026-12-29T06:24:37.143+00:00','landed','N','QC','{"at": 111.48, "cards": {"QC": 0.999}, "sides": {"N": 0.997, "W": 0.001, "S": 0.001, "E": 0.001}, "mark": 121}','ce9e8787e50f8474ed19dc3b53e9a3883c68022adb831c8648dab95d1ee27e60');
INSERT INTO "events" VALUES(2,76,'124','camera','2026-12-29T06:24:37.158+00:00','landed','W','10C','{"at": 119.48, "cards": {"10C": 1.0}, "sides": {"N": 0.001, "W": 0.997, "S": 0.001, "E": 0.001}, "mark": 123, "held": true}','44c595d5c2e2b36038d54651e7ee258006da8a45be47d0b33c4cc618f22cbd4f');
INSERT INTO "events" VALUES(2,77,'126','camera','2026-12-29T06:24:37.174+00:00','landed','S','7C','{"at": 121.19, "cards": {"7C": 1.0}, "sides": {"N": 0.001, "W": 0.001, "S": 0.997, "E": 0.001}, "mark": 125}','0e8134817f5da6ceaa2d45f03d1d8062f1aac4d9d5b3710f33eb433c7bbcfa54');
INSERT INTO "events" VALUES(2,78,'128','camera','2026-12-29T06:24:37.190+00:00','landed','E','QD','{"at": 122.31, "cards": {"QD": 1.0}, "sides": {"N": 0.001, "W": 0.001, "S": 0.001, "E": 0.997}, "mark": 127}','a2b07488146f723889b622024c5ae1be020f3f1fc1a9d8a19997dddf85566768');
INSERT INTO "events" VALUES(2,79,'129','camera','2026-12-29T06:24:37.211+00:00','cleared',NULL,NULL,'{"at": 123.31, "cards": {}, "sides": {}}','e814b2c75dc9ef99fc8febdc4f3b8fc0bc2f56217cd5d4548a964068e88f37a5');
INSERT INTO "events" VALUES(2,80,'130','table','2026-12-29T06:24:37.223+00:00','undo',NULL,NULL,'{"entry": "126"}','4ba075e0c527c10cfcec03b3eb2ec03cfa6c9f875a2aba71754750afa727292a');
INSERT INTO "events" VALUES(2,81,'132','camera','2026-12-29T06:24:37.282+00:00','landed','W','KH','{"at": 124.54, "cards": {"KH": 1.0}, "sides": {"N": 0.001, "W": 0.997, "S": 0.001, "E": 0.001}, "mark": 131}','f83385c054d31daea5868edbb20e7688eda616707b98281dfdd0f312229fbcfd');
INSERT INTO "events" VALUES(2,82,'134','camera','2026-12-29T06:24:37.312+00:00','landed','S','QH','{"at": 125.36, "cards": {"QH": 0.999}, "sides": {"N": 0.001, "W": 0.001, "S": 0.997, "E": 0.001}, "mark": 133}','b16c5eb83b5686418aaf6fbf95eda8f6bd4f590a7bd5d31c710ee0fabcc33ea2');
INSERT INTO "events" VALUES(2,83,'136','camera','2026-12-29T06:24:37.341+00:00','shown','W','9C','{"at": 125.81, "cards": {"9C": 1.0}, "sides": {"N": 0.001, "W": 0.997, "S": 0.001, "E": 0.001}, "mark": 135}','f6223cb9d802f9bf8ed5ac199a6ede369ead47961b6749ca45606badaa88fa2d');
INSERT INTO "events" VALUES(2,84,'138','camera','2026-12-29T06:24:37.362+00:00','landed','E','JH','{"at": 127.21, "cards": {"JH": 1.0}, "sides": {"N": 0.001, "W": 0.001, "S": 0.001, "E": 0.997}, "mark": 137}','7a4ec2ff098cee8c72a0c1cd8040af65f326dba1e06d35330a6f6ded6b28bd9f');
INSERT INTO "events" VALUES(2,85,'140','camera','2026-12-29T06:24:37.393+00:00','landed','N','AH','{"at": 129.33, "cards": {"AH": 0.999}, "sides": {"N": 0.997, "W": 0.001, "S": 0.001, "E": 0.001}, "mark": 139}','7afe063857746a1e2083c80feb3cbafe859546a4fd4a43adc468084cf2c9fded');
INSERT INTO "events" VALUES(2,86,'141','camera','2026-12-29T06:24:37.410+00:00','cleared',NULL,NULL,'{"at": 130.33, "cards": {}, "sides": {}}','b414b04a657afbefb047253265c954f31cf75f1247373194daa6c80faa6f980b');
INSERT INTO "events" VALUES(2,87,'143','camera','2026-12-29T06:24:37.428+00:00','landed','E','AS','{"at": 131.06, "cards": {"AS": 0.999}, "sides": {"N": 0.001, "W": 0.001, "S": 0.001, "E": 0.997}, "mark": 142}','44dac1d7ecc83847e88e288de9631233d8e3354dc86360070316d1d9f5315a2b');
INSERT INTO "events" VALUES(2,88,'145','camera','2026-12-29T06:24:37.446+00:00','landed','N','9S','{"at": 132.11, "cards": {"9S": 1.0}, "sides": {"N": 0.997, "W": 0.001, "S": 0.001, "E": 0.001}, "mark": 144}','50708862ee9b6611e6f95c2a9412be6c8277bc72540c67e55057e0aec049ee72');
INSERT INTO "events" VALUES(2,89,'147','camera','2026-12-29T06:24:37.469+00:00','landed','W','8S','{"at": 134.14, "cards": {"8S": 1.0}, "sides": {"N": 0.001, "W": 0.997, "S": 0.001, "E": 0.001}, "mark": 146}','b88ede8f7136765f161939ab7103ec4cf09df17021ba47d708e9c1ca738cfa01');
INSERT INTO "events" VALUES(2,90,'149','camera','2026-12-29T06:24:37.487+00:00','landed','S','QS','{"at": 134.92, "cards": {"QS": 0.7, "10S": 0.27}, "sides": {"N": 0.001, "W": 0.001, "S": 0.997, "E": 0.001}, "mark": 148}','a6d35c75a58cfa0aeb74b4df43bff19db2043b238b874f7416b4f7e5beb69585');
INSERT INTO "events" VALUES(2,91,'150','camera','2026-12-29T06:24:37.509+00:00','cleared',NULL,NULL,'{"at": 135.92, "cards": {}, "sides": {}}','76efae6d84a431a6d076d144524cf30ff0e6ce72f587c5edcaa02448881ff7d8');
INSERT INTO "events" VALUES(2,92,'152','camera','2026-12-29T06:24:37.533+00:00','landed','N','10S','{"at": 138.2, "cards": {"10S": 1.0}, "sides": {"N": 0.997, "W": 0.001, "S": 0.001, "E": 0.001}, "mark": 151}','06f1e6838d329438c7620806dcd35885527364ebd15f9b5a4b8b8df43bba98bc');
INSERT INTO "events" VALUES(2,93,'154','camera','2026-12-29T06:24:37.557+00:00','landed','W','AC','{"at": 139.72, "cards": {"AC": 0.999}, "sides": {"N": 0.001, "W": 0.997, "S": 0.001, "E": 0.001}, "mark": 153}','d8ce9c43837b86283eab5c70369f8bbd359754d25b4ff32d366f446c5c652ff2');
INSERT INTO "events" VALUES(2,94,'156','camera','2026-12-29T06:24:37.581+00:00','landed','E','JS','{"at": 140.72, "cards": {"JS": 1.0}, "sides": {"N": 0.001, "W": 0.001, "S": 0.001, "E": 0.997}, "mark": 155}','8aac09c9612890275a6f3226f9044a22035041e06119fc6a8e17d3d8c44d0ffe');
INSERT INTO "events" VALUES(2,95,'158','camera','2026-12-29T06:24:37.609+00:00','landed','S','10H','{"at": 142.49, "cards": {"10H": 0.992}, "sides": {"N": 0.001, "W": 0.001, "S": 0.997, "E": 0.001}, "mark": 157}','e7a5612748292f010b24b0d3c233fbe81b0ed60caba06fcb629c9e2c96dab319');
INSERT INTO "events" VALUES(2,96,'159','camera','2026-12-29T06:24:37.634+00:00','cleared',NULL,NULL,'{"at": 143.49, "cards": {}, "sides": {}}','6d29fd40e1b42792bd2c29ae888aec039f6882c74119192cd8f286019e17f37e');
INSERT INTO "events" VALUES(2,97,'161','camera','2026-12-29T06:24:37.657+00:00','landed','S','7H','{"at": 145.27, "cards": {"7H": 0.992}, "sides": {"N": 0.001, "W": 0.001, "S": 0.997, "E": 0.001}, "mark": 160}','fb64c4f528584e35ad5a309aa179304945ab5a825a6efe498036edf0d600b191');
INSERT INTO "events" VALUES(2,98,'163','camera','2026-12-29T06:24:37.682+00:00','landed','E','7S','{"at": 146.4, "cards": {"7S": 1.0}, "sides": {"N": 0.001, "W": 0.001, "S": 0.001, "E": 0.997}, "mark": 162}','387a63cbc9c43667d6b36f25f44bc07dc11b42edb03f16ea83570b55186a9271');
INSERT INTO "events" VALUES(2,99,'165','camera','2026-12-29T06:24:37.710+00:00','landed','N','8H','{"at": 148.7, "cards": {"8H": 0.999}, "sides": {"N": 0.997, "W": 0.001, "S": 0.001, "E": 0.001}, "mark": 164}','9dde1bc5f4bd14b30604b342eb11ffc024438aad8f35c0ee1a623d43fd3d9d70');
INSERT INTO "events" VALUES(2,100,'167','camera','2026-12-29T06:24:37.735+00:00','landed','W','KC','{"at": 149.63, "cards": {"KC": 0.999}, "sides": {"N": 0.001, "W": 0.997, "S": 0.001, "E": 0.001}, "mark": 166}','4e517038797cbc7e41fff6176f7955ff7e0b668ce0c4d6ffff098c398458ef9d');
INSERT INTO "events" VALUES(2,101,'efd841ef1a85460988505a52f29e004f','referee','2026-12-29T06:24:37.759+00:00','settled',NULL,NULL,'{"deal": 2, "again": false, "lines": [{"kind": "line", "verb": "deal", "seat": "W"}, {"kind": "line", "verb": "contract", "seat": "E", "number": 18}, {"kind": "line", "verb": "play", "seat": "N", "card": "KD", "at": 90.67}, {"kind": "line", "verb": "play", "seat": "W", "card": "AD", "at": 92.0}, {"kind": "line", "verb": "play", "seat": "S", "card": "JD", "at": 92.28}, {"kind": "line", "verb": "play", "seat": "E", "card": "8D", "at": 94.51}, {"kind": "line", "verb": "play", "seat": "S", "card": "9D", "at": 96.44}, {"kind": "line", "verb": "play", "seat": "E", "card": "7D", "at": 97.63}, {"kind": "line", "verb": "play", "seat": "N", "card": "10D", "at": 99.33}, {"kind": "line", "verb": "reveal", "card": "2H", "suit": "H", "at": 100.33}, {"kind": "line", "verb": "play", "seat": "W", "card": "9H", "at": 102.68}, {"kind": "line", "verb": "play", "seat": "W", "card": "9C", "doubt": "not every card was seen to lie in that trick", "at": 104.53}, {"kind": "line", "verb": "play", "seat": "S", "card": "8C", "doubt": "not every card was seen to lie in that trick", "at": 105.65}, {"kind": "line", "verb": "play", "seat": "E", "card": "KS", "doubt": "not every card was seen to lie in that trick", "at": 106.47}, {"kind": "line", "verb": "play", "seat": "N", "card": "JC", "doubt": "not every card was seen to lie in that trick", "at": 108.7}, {"kind": "line", "verb": "play", "seat": "N", "card": "QC", "at": 111.48}, {"kind": "line", "verb": "play", "seat": "W", "card": "10C", "at": 119.48}, {"kind": "line", "verb": "play", "seat": "S", "doubt": "a card in that trick was not read"}, {"kind": "line", "verb": "play", "seat": "E", "card": "QD", "at": 122.31}, {"kind": "line", "verb": "play", "seat": "W", "card": "KH", "at": 124.54}, {"kind": "line", "verb": "play", "seat": "S", "card": "QH", "at": 125.36}, {"kind": "line", "verb": "play", "seat": "E", "card": "JH", "at": 127.21}, {"kind": "line", "verb": "play", "seat": "N", "card": "AH", "at": 129.33}, {"kind": "line", "verb": "play", "seat": "E", "card": "AS", "at": 131.06}, {"kind": "line", "verb": "play", "seat": "N", "card": "9S", "at": 132.11}, {"kind": "line", "verb": "play", "seat": "W", "card": "8S", "at": 134.14}, {"kind": "line", "verb": "play", "seat": "S", "card": "QS", "at": 134.92}, {"kind": "line", "verb": "play", "seat": "N", "card": "10S", "at": 138.2}, {"kind": "line", "verb": "play", "seat": "W", "card": "AC", "at": 139.72}, {"kind": "line", "verb": "play", "seat": "E", "card": "JS", "at": 140.72}, {"kind": "line", "verb": "play", "seat": "S", "card": "10H", "at": 142.49}, {"kind": "line", "verb": "play", "seat": "S", "card": "7H", "at": 145.27}, {"kind": "line", "verb": "play", "seat": "E", "card": "7S", "at": 146.4}, {"kind": "line", "verb": "play", "seat": "N", "card": "8H", "at": 148.7}, {"kind": "line", "verb": "play", "seat": "W", "card": "KC", "at": 149.63}], "lapsed": [], "landings": [[["92", 90.67], ["94", 92.0], ["96", 92.28], ["98", 94.51]], [["101", 96.44], ["103", 97.63], ["105", 99.33], ["109", 102.68]], [["112", 104.53], ["114", 105.65], ["116", 106.47], ["119", 108.7]], [["122", 111.48], ["124", 119.48], ["128", 122.31]], [["132", 124.54], ["134", 125.36], ["138", 127.21], ["140", 129.33]], [["143", 131.06], ["145", 132.11], ["147", 134.14], ["149", 134.92]], [["152", 138.2], ["154", 139.72], ["156", 140.72], ["158", 142.49]], [["161", 145.27], ["163", 146.4], ["165", 148.7], ["167", 149.63]]], "turn": ["W", true]}','68c09eee4b822de214a553fac445135dfbdc5aaa038c2d79da4cbaab07dee2b7');
INSERT INTO "events" VALUES(2,102,'168','camera','2026-12-29T06:24:37.765+00:00','cleared',NULL,NULL,'{"at": 150.63, "cards": {}, "sides": {}}','69772e33a4664e204dcd849ec2e1c14a1931342ce2ce7c9167d032e0bc284b64');
INSERT INTO "events" VALUES(2,103,'169','table','2026-12-29T06:24:37.790+00:00','concede','N',NULL,'{"deal": 2, "trick": 0, "placed": true}','97bed73ca0c280d00eb7b6d2f66a8f0378d138caf5125baf48dfe675a35a9373');
INSERT INTO "events" VALUES(2,104,'0a3fe45d1e7e49f680c0562529d52df1','referee','2026-12-29T06:24:37.812+00:00','settled',NULL,NULL,'{"deal": 2, "again": true, "lines": [{"kind": "line", "verb": "deal", "seat": "W"}, {"kind": "line", "verb": "contract", "seat": "E", "number": 18}, {"kind": "line", "verb": "play", "seat": "N", "card": "KD", "at": 90.67}, {"kind": "line", "verb": "play", "seat": "W", "card": "AD", "at": 92.0}, {"kind": "line", "verb": "play", "seat": "S", "card": "JD", "at": 92.28}, {"kind": "line", "verb": "play", "seat": "E", "card": "8D", "at": 94.51}, {"kind": "line", "verb": "play", "seat": "S", "card": "9D", "at": 96.44}, {"kind": "line", "verb": "play", "seat": "E", "card": "7D", "at": 97.63}, {"kind": "line", "verb": "play", "seat": "N", "card": "10D", "at": 99.33}, {"kind": "line", "verb": "reveal", "card": "2H", "suit": "H", "at": 100.33}, {"kind": "line", "verb": "play", "seat": "W", "card": "9H", "at": 102.68}, {"kind": "line", "verb": "play", "seat": "W", "card": "9C", "doubt": "not every card was seen to lie in that trick", "at": 104.53}, {"kind": "line", "verb": "play", "seat": "S", "card": "8C", "doubt": "not every card was seen to lie in that trick", "at": 105.65}, {"kind": "line", "verb": "play", "seat": "E", "card": "KS", "doubt": "not every card was seen to lie in that trick", "at": 106.47}, {"kind": "line", "verb": "play", "seat": "N", "card": "JC", "doubt": "not every card was seen to lie in that trick", "at": 108.7}, {"kind": "line", "verb": "play", "seat": "N", "card": "QC", "at": 111.48}, {"kind": "line", "verb": "play", "seat": "W", "card": "10C", "at": 119.48}, {"kind": "line", "verb": "play", "seat": "S", "doubt": "a card in that trick was not read"}, {"kind": "line", "verb": "play", "seat": "E", "card": "QD", "at": 122.31}, {"kind": "line", "verb": "play", "seat": "W", "card": "KH", "at": 124.54}, {"kind": "line", "verb": "play", "seat": "S", "card": "QH", "at": 125.36}, {"kind": "line", "verb": "play", "seat": "E", "card": "JH", "at": 127.21}, {"kind": "line", "verb": "play", "seat": "N", "card": "AH", "at": 129.33}, {"kind": "line", "verb": "play", "seat": "E", "card": "AS", "at": 131.06}, {"kind": "line", "verb": "play", "seat": "N", "card": "9S", "at": 132.11}, {"kind": "line", "verb": "play", "seat": "W", "card": "8S", "at": 134.14}, {"kind": "line", "verb": "play", "seat": "S", "card": "QS", "at": 134.92}, {"kind": "line", "verb": "play", "seat": "N", "card": "10S", "at": 138.2}, {"kind": "line", "verb": "play", "seat": "W", "card": "AC", "at": 139.72}, {"kind": "line", "verb": "play", "seat": "E", "card": "JS", "at": 140.72}, {"kind": "line", "verb": "play", "seat": "S", "card": "10H", "at": 142.49}, {"kind": "line", "verb": "play", "seat": "S", "card": "7H", "at": 145.27}, {"kind": "line", "verb": "play", "seat": "E", "card": "7S", "at": 146.4}, {"kind": "line", "verb": "play", "seat": "N", "card": "8H", "at": 148.7}, {"kind": "line", "verb": "play", "seat": "W", "card": "KC", "at": 149.63}, {"kind": "line", "verb": "concede", "seat": "N"}], "lapsed": [], "landings": [[["92", 90.67], ["94", 92.0], ["96", 92.28], ["98", 94.51]], [["101", 96.44], ["103", 97.63], ["105", 99.33], ["109", 102.68]], [["112", 104.53], ["114", 105.65], ["116", 106.47], ["119", 108.7]], [["122", 111.48], ["124", 119.48], ["128", 122.31]], [["132", 124.54], ["134", 125.36], ["138", 127.21], ["140", 129.33]], [["143", 131.06], ["145", 132.11], ["147", 134.14], ["149", 134.92]], [["152", 138.2], ["154", 139.72], ["156", 140.72], ["158", 142.49]], [["161", 145.27], ["163", 146.4], ["165", 148.7], ["167", 149.63]]], "turn": ["W", true]}','7984a2920af15f63e1eaed262925009bd6502baab647388ccdb0eccdfbdcc432');
INSERT INTO "events" VALUES(2,105,'170','table','2026-12-29T06:24:37.814+00:00','concede','E',NULL,'{"deal": 2, "trick": 0, "placed": true}','ae3e595f54654069ab373015156703d1173cb2a52b2222ae6f68c3510318dcb2');
INSERT INTO "events" VALUES(2,106,'501c39cf3bb7443a8300ebac62fc7a60','referee','2026-12-29T06:24:37.842+00:00','settled',NULL,NULL,'{"deal": 2, "again": true, "lines": [{"kind": "line", "verb": "deal", "seat": "W"}, {"kind": "line", "verb": "contract", "seat": "E", "number": 18}, {"kind": "line", "verb": "play", "seat": "N", "card": "KD", "at": 90.67}, {"kind": "line", "verb": "play", "seat": "W", "card": "AD", "at": 92.0}, {"kind": "line", "verb": "play", "seat": "S", "card": "JD", "at": 92.28}, {"kind": "line", "verb": "play", "seat": "E", "card": "8D", "at": 94.51}, {"kind": "line", "verb": "play", "seat": "S", "card": "9D", "at": 96.44}, {"kind": "line", "verb": "play", "seat": "E", "card": "7D", "at": 97.63}, {"kind": "line", "verb": "play", "seat": "N", "card": "10D", "at": 99.33}, {"kind": "line", "verb": "reveal", "card": "2H", "suit": "H", "at": 100.33}, {"kind": "line", "verb": "play", "seat": "W", "card": "9H", "at": 102.68}, {"kind": "line", "verb": "play", "seat": "W", "card": "9C", "doubt": "not every card was seen to lie in that trick", "at": 104.53}, {"kind": "line", "verb": "play", "seat": "S", "card": "8C", "doubt": "not every card was seen to lie in that trick", "at": 105.65}, {"kind": "line", "verb": "play", "seat": "E", "card": "KS", "doubt": "not every card was seen to lie in that trick", "at": 106.47}, {"kind": "line", "verb": "play", "seat": "N", "card": "JC", "doubt": "not every card was seen to lie in that trick", "at": 108.7}, {"kind": "line", "verb": "play", "seat": "N", "card": "QC", "at": 111.48}, {"kind": "line", "verb": "play", "seat": "W", "card": "10C", "at": 119.48}, {"kind": "line", "verb": "play", "seat": "S", "doubt": "a card in that trick was not read"}, {"kind": "line", "verb": "play", "seat": "E", "card": "QD", "at": 122.31}, {"kind": "line", "verb": "play", "seat": "W", "card": "KH", "at": 124.54}, {"kind": "line", "verb": "play", "seat": "S", "card": "QH", "at": 125.36}, {"kind": "line", "verb": "play", "seat": "E", "card": "JH", "at": 127.21}, {"kind": "line", "verb": "play", "seat": "N", "card": "AH", "at": 129.33}, {"kind": "line", "verb": "play", "seat": "E", "card": "AS", "at": 131.06}, {"kind": "line", "verb": "play", "seat": "N", "card": "9S", "at": 132.11}, {"kind": "line", "verb": "play", "seat": "W", "card": "8S", "at": 134.14}, {"kind": "line", "verb": "play", "seat": "S", "card": "QS", "at": 134.92}, {"kind": "line", "verb": "play", "seat": "N", "card": "10S", "at": 138.2}, {"kind": "line", "verb": "play", "seat": "W", "card": "AC", "at": 139.72}, {"kind": "line", "verb": "play", "seat": "E", "card": "JS", "at": 140.72}, {"kind": "line", "verb": "play", "seat": "S", "card": "10H", "at": 142.49}, {"kind": "line", "verb": "play", "seat": "S", "card": "7H", "at": 145.27}, {"kind": "line", "verb": "play", "seat": "E", "card": "7S", "at": 146.4}, {"kind": "line", "verb": "play", "seat": "N", "card": "8H", "at": 148.7}, {"kind": "line", "verb": "play", "seat": "W", "card": "KC", "at": 149.63}, {"kind": "line", "verb": "concede", "seat": "N"}, {"kind": "line", "verb": "concede", "seat": "E"}], "lapsed": [], "landings": [[["92", 90.67], ["94", 92.0], ["96", 92.28], ["98", 94.51]], [["101", 96.44], ["103", 97.63], ["105", 99.33], ["109", 102.68]], [["112", 104.53], ["114", 105.65], ["116", 106.47], ["119", 108.7]], [["122", 111.48], ["124", 119.48], ["128", 122.31]], [["132", 124.54], ["134", 125.36], ["138", 127.21], ["140", 129.33]], [["143", 131.06], ["145", 132.11], ["147", 134.14], ["149", 134.92]], [["152", 138.2], ["154", 139.72], ["156", 140.72], ["158", 142.49]], [["161", 145.27], ["163", 146.4], ["165", 148.7], ["167", 149.63]]], "turn": ["W", true]}','c887be0164f498a89472598f19e7ec60bcaa5495403faf17b6ef9723aae12ed3');
INSERT INTO "events" VALUES(2,107,'171','table','2026-12-29T06:24:37.843+00:00','contract','W',NULL,'{"number": 17, "deal": 3, "trick": 0, "placed": true}','d84259c02252de4b8395874d309d3041ea9896a638c1966867bf010e94cd929c');
INSERT INTO "events" VALUES(2,108,'173','camera','2026-12-29T06:24:37.891+00:00','landed','E','JH','{"at": 170.63, "cards": {"JH": 0.999}, "sides": {"N": 0.001, "W": 0.001, "S": 0.001, "E": 0.997}, "mark": 172}','6a869b93d3ad45911eef6f0eee0312985fce7d4051b0b43f976895b0092efa52');
INSERT INTO "events" VALUES(2,109,'174','table','2026-12-29T06:24:37.897+00:00','freeze',NULL,NULL,'{"deal": 3, "frozen": true, "at": 171.13, "v": 2}','77a8fd3a348c523ec51abd6ed391da857b473e2529118609a8ed3853e78440d9');
INSERT INTO "events" VALUES(2,110,'a142c914b47148638e11d2e7760ef9d0','referee','2026-12-29T06:24:37.898+00:00','filed',NULL,NULL,'{"deals": 3, "changed": [{"kind": "contents", "deal": 3, "members": [{"kind": "line", "verb": "contract", "seat": "W", "number": 17, "deal": 3, "trick": 0, "placed": true, "entry": "171"}, "173"], "frozen": true, "frozen_since": 171.13}]}','06b5f3ec85bf723ef4000dea347f0ea8576daf90d9b89eb0eccf7283a7d7854e');
INSERT INTO "events" VALUES(2,111,'176','camera','2026-12-29T06:24:37.899+00:00','landed','N','9H','{"at": 171.63, "cards": {"9H": 1.0}, "sides": {"N": 0.997, "W": 0.001, "S": 0.001, "E": 0.001}, "mark": 175}','040ba479bde5e31ef465e54a4d12b6a18b6b4418b2df7af9ea2b50ed054cf55e');
INSERT INTO "events" VALUES(2,112,'177','table','2026-12-29T06:24:37.900+00:00','freeze',NULL,NULL,'{"deal": 3, "frozen": false, "at": 172.63, "v": 2}','0948974944998af6d81894adc804f68871c922e7ada69a737444af7e65031df4');
INSERT INTO "events" VALUES(2,113,'d6a93b2c81e54eb797b9b050f23d5f55','referee','2026-12-29T06:24:37.904+00:00','filed',NULL,NULL,'{"deals": 3, "changed": [{"kind": "contents", "deal": 3, "members": [{"kind": "line", "verb": "contract", "seat": "W", "number": 17, "deal": 3, "trick": 0, "placed": true, "entry": "171"}, "173"], "spread": ["176"], "pauses": [[171.13, 172.63]]}]}','8458fbee893ece6ce9ae7484fdcdd743ab481c7ea6934d2be503ec1d61c81d35');
INSERT INTO "events" VALUES(2,114,'178','table','2026-12-29T06:24:37.909+00:00','concede','W',NULL,'{"deal": 3, "trick": 0, "placed": true}','dceedaf1b21600d087c9516fb9fd3f9a0d0a00215c754760db848454ca5693cb');
INSERT INTO "events" VALUES(2,115,'2fcc10fe8a2849f8a56d31cca108dc6f','referee','2026-12-29T06:24:37.910+00:00','settled',NULL,NULL,'{"deal": 3, "again": false, "lines": [{"kind": "line", "verb": "deal", "seat": "S", "doubt": "the camera may have missed a trick"}, {"kind": "line", "verb": "contract", "seat": "W", "number": 17}, {"kind": "line", "verb": "play", "seat": "E", "card": "JH", "doubt": "it was not clear who played {card}", "doubt_values": {"card": "J♥"}, "at": 170.63}, {"kind": "line", "verb": "concede", "seat": "W"}], "lapsed": [], "landings": [[["173", 170.63]]], "turn": ["S", true]}','8030412c607599aa5ebe3253d5320717329797181251f6b767a603b70f210018');
INSERT INTO "events" VALUES(2,116,'179','table','2026-12-29T06:24:37.911+00:00','undo',NULL,NULL,'{"entry": "178"}','a444078a42b7ec88a819f9e126ca556b748957d84df5314b9a6acc10cc46f179');
INSERT INTO "events" VALUES(2,117,'63d6b77ecf4f43f396d4eb6b55523cd4','referee','2026-12-29T06:24:37.928+00:00','reopened',NULL,NULL,'{"deal": 3}','778dc2b45033768efb63827ad41a27920f0b29285826eeb08e709d0af6b54710');
INSERT INTO "events" VALUES(2,118,'180','table','2026-12-29T06:24:37.930+00:00','concede','N',NULL,'{"deal": 3, "trick": 0, "placed": true}','a37d9fd80dfc565b603ba8c13e0b2e3c50f4a22e68971cb8b8bb0586b176ceec');
INSERT INTO "events" VALUES(2,119,'370e26f912e74ba3b44d722876b14fab','referee','2026-12-29T06:24:37.931+00:00','settled',NULL,NULL,'{"deal": 3, "again": true, "lines": [{"kind": "line", "verb": "deal", "seat": "S", "doubt": "the camera may have missed a trick"}, {"kind": "line", "verb": "contract", "seat": "W", "number": 17}, {"kind": "line", "verb": "play", "seat": "E", "card": "JH", "doubt": "it was not clear who played {card}", "doubt_values": {"card": "J♥"}, "at": 170.63}, {"kind": "line", "verb": "concede", "seat": "N"}], "lapsed": [], "landings": [[["173", 170.63]]], "turn": ["S", true]}','f015cf4b103d567c475e363a3102aa0f13ae20cc0fa76025c64e9923bbbe95de');
INSERT INTO "events" VALUES(3,1,'3569585157e34f00821b2f37b75f771a','table','2026-12-30T09:50:24.495+00:00','start',NULL,NULL,'{"game": "twenty-nine", "options": {}, "players": {"N": 3, "W": 10, "S": 2, "E": 4}, "scorekeepers": [], "edition": 3, "v": 2}','64488053d0af8c3e0fcc4a0978c6f5959f5dcb80deee233e04490ce935178313');
INSERT INTO "events" VALUES(3,2,'56d0e74e388b485b8eba2c5a03660c88','director','2026-12-30T09:50:24.495+00:00','deal','N',NULL,'{"deal": 1, "trick": 0, "placed": true}','85cb11e7cc65b6ea0c293916710903382738f577667d90ba90c2fb3278dd399b');
INSERT INTO "events" VALUES(3,3,'49d078b031c990f70cf99372137397b2+1','table','2026-12-30T09:50:24.502+00:00','contract','E',NULL,'{"number": 17, "deal": 1, "trick": 0, "placed": false, "by": {"name": "2"}}','1e73aa046e1745d1af4db2ff7a5dc02b7872d6ed08a9ccfc99518afb8cf3f4c4');
INSERT INTO "events" VALUES(3,4,'49d078b031c990f70cf99372137397b2+2','table','2026-12-30T09:50:24.502+00:00','double','S',NULL,'{"deal": 1, "trick": 0, "placed": false, "by": {"name": "2"}}','471d15199407a662959db1b936d263c3d2610dcb478473cfc88586a0fc6e3c3e');
INSERT INTO "events" VALUES(3,5,'49d078b031c990f70cf99372137397b2+3','table','2026-12-30T09:50:24.502+00:00','took',NULL,NULL,'{"side": "EW", "number": 18, "deal": 1, "trick": 0, "placed": false, "by": {"name": "2"}}','210b28e4bbb8b95cdb5f6e8cc271137d5061fb16967f81eb3511a9efbcd0ad27');
INSERT INTO "events" VALUES(3,6,'71fd455af1e542ad98c327b6e75ed6be','referee','2026-12-30T09:50:24.502+00:00','settled',NULL,NULL,'{"deal": 1, "again": false, "lines": [{"kind": "line", "verb": "deal", "seat": "N"}, {"kind": "line", "verb": "contract", "seat": "E", "number": 17}, {"kind": "line", "verb": "double", "seat": "S"}, {"kind": "line", "verb": "took", "side": "EW", "number": 18}], "lapsed": [], "landings": [], "turn": ["N", false]}','a6dbdfd2b97cf2af3bcce47405b0cb510b596ab025834bfe213513435495fc34');
INSERT INTO "events" VALUES(3,7,'cde52c844eda4e210c92a413fb3c352d','table','2026-12-30T09:50:24.506+00:00','request',NULL,NULL,'{"deal": 1, "changes": [{"kind": "line", "verb": "contract", "seat": "E", "number": 19, "deal": 1, "trick": 0, "placed": false, "was": {"kind": "line", "verb": "contract", "seat": "E", "number": 17, "deal": 1, "trick": 0, "placed": true}}], "by": {"name": "2"}}','bfc869cbe0dd81ff9beaf97de1fb3e7077ee0fc832d32c0e26228b11fc5e2fd6');
INSERT INTO "events" VALUES(3,8,'58f908c2e9ab68388d5bdf3f9bed0550','director','2026-12-30T09:50:24.508+00:00','seating',NULL,NULL,'{"deal": 2, "players": {"N": 3, "W": 10, "S": 2, "E": 11}}','2bedd0bf653b70583933800ab6384ea2aea385b18dbaa639b0223c2ea80bcbed');
INSERT INTO "events" VALUES(3,9,'b0755d9c2f1fb9efe7f9834d24221dbb','director','2026-12-30T09:50:24.512+00:00','stopped',NULL,NULL,'{"how": "ended", "by": {"why": "Out of time"}}','36fab4a8f022925d74bca2174736dfa1fc1eab5d88e16f114558e73df576b0a1');
INSERT INTO "events" VALUES(3,10,'11363f23f70ccd4a3b9076c4048d50b8','director','2026-12-30T09:50:24.514+00:00','hidden',NULL,NULL,'{"by": {"why": "Only a practice"}}','1640848851110f4bec1d75c92ff9130c20cd40ed9ee6cc25426d2524de7aa8e8');
INSERT INTO "events" VALUES(4,1,'644a850f41b743d3b14240bad87c2e56','table','2026-12-30T11:45:27.656+00:00','start',NULL,NULL,'{"game": "thunee-2", "options": {}, "players": {"N": 10, "S": 13}, "scorekeepers": [], "edition": 3, "v": 2}','ee469cf658f4de2bbd74abd5cddbbe197e007e187a9f486b0ea4365443162c8c');
INSERT INTO "events" VALUES(4,2,'0fc3e3a821c74ff68d9424e2acee51f7','director','2026-12-30T11:45:27.656+00:00','final-score',NULL,NULL,'{"winner": "N", "score": {"N": 12, "S": 7}, "walkover": false}','8b6ab9fe7d1682f04637dd567ee9616fcad2eb29e01c01a1c3cf30589e6e30a4');
INSERT INTO "events" VALUES(4,3,'23227791cf5943b2b396acffbdbd43f1','table','2026-12-30T11:45:27.656+00:00','dated',NULL,NULL,'{"day": "2026-11-03"}','3081b5dbe791c63fea97206d8df4ba51fdb2abbc1f0c7afcbbb529d5a2c2e249');
INSERT INTO "events" VALUES(5,1,'36a28be946f44c0885c2eb9d8f009abb','table','2026-12-30T11:45:27.827+00:00','start',NULL,NULL,'{"game": "thunee-2", "options": {}, "players": {"N": 10, "S": 12}, "scorekeepers": [], "edition": 3, "v": 2}','caaaf3f5c17e59d0ccb9d390417cb8300fd68f0659fb9f2ff085390d7bd9cff8');
INSERT INTO "events" VALUES(5,2,'47290ea20d212833cde76c35c59ec533','director','2026-12-30T11:45:27.834+00:00','proposed',NULL,NULL,'{"side": "N", "score": {"N": 12, "S": 3}}','8c4072e13f37aafed79aa9c6bc270a47c78afc6e966246331838e2df3fe3f694');
INSERT INTO "events" VALUES(5,3,'c31f98fade16f4d0b91197814785a207','director','2026-12-30T11:45:27.840+00:00','disputed',NULL,NULL,'{"proposal": "47290ea20d212833cde76c35c59ec533"}','ba413baf68d12dca5195c6d4e53ef07a066c384fd2ef5809acf2224e4efe7e10');
INSERT INTO "events" VALUES(6,1,'2178e217e5324148818426352017bed0','table','2026-12-30T11:45:27.867+00:00','start',NULL,NULL,'{"game": "thunee-2", "options": {}, "players": {"N": 10, "S": 14}, "scorekeepers": [], "edition": 3, "v": 2}','302ef159981329c56afcb4e167ce51d5aefe020f18268447e7cb34a1225ca314');
INSERT INTO "events" VALUES(6,2,'tournament-9cd66941dd4846f99e081630837ce21c','director','2026-12-30T11:45:27.867+00:00','final-score',NULL,NULL,'{"winner": "S", "score": {}, "walkover": true}','c5b43ba03c23c5290ac45cfa44d82db4ee488749cab3a03b913601afb7f6c8d5');
CREATE TABLE "matches" (
   "id" INTEGER PRIMARY KEY,
   "started" TEXT NOT NULL,
   "camera" TEXT,
   "camera_since" REAL,
   "length" INTEGER NOT NULL,
   "last_hash" TEXT NOT NULL
, "pack" TEXT, "at_table" INTEGER, "owner" INTEGER, "directed" INTEGER NOT NULL DEFAULT 0, "settled" INTEGER NOT NULL DEFAULT 0, "game" TEXT, "event" TEXT, "reading" TEXT, "kept_by" TEXT, "hidden" INTEGER NOT NULL DEFAULT 0, "played" TEXT, "tournament" INTEGER, "pairing" TEXT, "season" INTEGER, "result_kept" INTEGER NOT NULL DEFAULT 0, "moved" REAL);
INSERT INTO "matches" VALUES(1,'2026-12-30T06:30:44.177+00:00',NULL,NULL,58,'76bff22c4ed6501db0bbd1fd7e34704ce619d3799b712732e3a69fbe6cc12b00',NULL,NULL,NULL,0,0,'thunee',NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,1,NULL);
INSERT INTO "matches" VALUES(2,'2026-12-30T06:30:44.185+00:00',NULL,NULL,119,'f015cf4b103d567c475e363a3102aa0f13ae20cc0fa76025c64e9923bbbe95de',NULL,NULL,NULL,0,0,'twenty-nine',NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,1,NULL);
INSERT INTO "matches" VALUES(3,'2026-12-30T09:50:24.495+00:00',NULL,NULL,10,'1640848851110f4bec1d75c92ff9130c20cd40ed9ee6cc25426d2524de7aa8e8',NULL,2,NULL,1,0,'twenty-nine',NULL,NULL,'score',1,NULL,NULL,NULL,NULL,1,NULL);
INSERT INTO "matches" VALUES(4,'2026-12-30T11:45:27.656+00:00',NULL,NULL,3,'3081b5dbe791c63fea97206d8df4ba51fdb2abbc1f0c7afcbbb529d5a2c2e249',NULL,NULL,NULL,0,0,'thunee-2','Winter',NULL,'score',0,'2026-11-03',NULL,NULL,1,1,NULL);
INSERT INTO "matches" VALUES(5,'2026-12-30T11:45:27.827+00:00',NULL,NULL,3,'ba413baf68d12dca5195c6d4e53ef07a066c384fd2ef5809acf2224e4efe7e10',NULL,1,NULL,0,0,'thunee-2','Club night',NULL,NULL,0,NULL,NULL,NULL,NULL,1,NULL);
INSERT INTO "matches" VALUES(6,'2026-12-30T11:45:27.867+00:00',NULL,NULL,2,'c5b43ba03c23c5290ac45cfa44d82db4ee488749cab3a03b913601afb7f6c8d5',NULL,NULL,NULL,1,0,'thunee-2','Plate',NULL,NULL,0,NULL,2,'1-1-1-2',NULL,1,NULL);
CREATE TABLE "nights" (
   "id" INTEGER PRIMARY KEY,
   "started" TEXT,
   "detail" TEXT
);
INSERT INTO "nights" VALUES(1,'2026-12-30T11:45:27.661+00:00','{"game_name":"thunee-2","options":{},"present":[12,10,14],"most_tables":9,"rounds":[{"boards":[{"table":1,"match":5,"sides":[[10],[12]]}],"sitting_out":[14]}],"ended":false}');
CREATE TABLE "passes" (
   "role" TEXT,
   "holder" INTEGER,
   "key" TEXT NOT NULL,
   PRIMARY KEY ("role", "holder")
);
INSERT INTO "passes" VALUES('table',1,'2fnJz8Fa32EwKEU2y63HEKOA');
INSERT INTO "passes" VALUES('player',6,'4w4EtAtXbZ4RkKuwML3msS2K');
INSERT INTO "passes" VALUES('director',0,'XfjpAJiyycjdZyrm6Nkpchu-');
INSERT INTO "passes" VALUES('table',2,'pvKcbiy6Xj3mOvwZgC1DLoWj');
CREATE TABLE "players" (
   "id" INTEGER PRIMARY KEY,
   "name" TEXT NOT NULL
, "same_as" INTEGER, "membership" TEXT, "merged_into" INTEGER);
INSERT INTO "players" VALUES(1,'আশা #1',NULL,NULL,NULL);
INSERT INTO "players" VALUES(2,'Chitra',NULL,NULL,NULL);
INSERT INTO "players" VALUES(3,'Asha',NULL,NULL,NULL);
INSERT INTO "players" VALUES(4,'Dev',NULL,NULL,NULL);
INSERT INTO "players" VALUES(5,'C. Sen',2,NULL,2);
INSERT INTO "players" VALUES(6,'Gita',NULL,NULL,NULL);
INSERT INTO "players" VALUES(7,'Hari',NULL,NULL,NULL);
INSERT INTO "players" VALUES(8,'Ila',NULL,NULL,NULL);
INSERT INTO "players" VALUES(9,'Jamal',NULL,NULL,NULL);
INSERT INTO "players" VALUES(10,'Bina',NULL,'member',NULL);
INSERT INTO "players" VALUES(11,'Esha',NULL,NULL,NULL);
INSERT INTO "players" VALUES(12,'Anil',NULL,'member',NULL);
INSERT INTO "players" VALUES(13,'Anil (2)',NULL,'member',NULL);
INSERT INTO "players" VALUES(14,'Charu',NULL,'member',NULL);
CREATE TABLE "presets" (
   "family" TEXT,
   "name" TEXT,
   "options" TEXT NOT NULL,
   PRIMARY KEY ("family", "name")
);
INSERT INTO "presets" VALUES('Twenty-Nine','Ours','{"first-lead":"right"}');
CREATE TABLE "puzzles" (
   "player" INTEGER,
   "match" INTEGER,
   "deal" INTEGER,
   "step" INTEGER,
   "time" TEXT,
   "solved" INTEGER,
   PRIMARY KEY ("player", "match", "deal", "step")
);
INSERT INTO "puzzles" VALUES(1,1,1,4,'2026-12-30T23:11:56.490+00:00',1);
INSERT INTO "puzzles" VALUES(1,1,2,9,'2026-12-30T23:11:56.497+00:00',0);
CREATE TABLE results (serial integer primary key autoincrement, match integer not null unique, result text not null);
INSERT INTO "results" VALUES(1,3,'[3,"twenty-nine","2026-12-30","2026-12-30T09:50:24.495000+00:00",[[3,2],[11,10]],[0,2],1,true,false,false,null,true,false]');
INSERT INTO "results" VALUES(2,2,'[2,"twenty-nine","2026-12-30","2026-12-30T06:30:44.185000+00:00",[[0,0],[0,0]],[1,2],null,false,false,true,null,true,true]');
INSERT INTO "results" VALUES(3,1,'[1,"thunee","2026-12-30","2026-12-30T06:30:44.177000+00:00",[[1,2],[0,0]],[1,4],1,false,false,true,null,true,false]');
INSERT INTO "results" VALUES(4,4,'[4,"thunee-2","2026-11-03","~d2156909",[[10],[13]],[12,7],0,true,false,true,1,false,false]');
INSERT INTO "results" VALUES(5,6,'[6,"thunee-2","2026-12-30","2026-12-30T11:45:27.867000+00:00",[[10],[14]],[],1,true,true,true,null,false,false]');
INSERT INTO "results" VALUES(6,5,'[5,"thunee-2","2026-12-30","2026-12-30T11:45:27.827000+00:00",[[10],[12]],[0,0],null,false,false,true,null,false,true]');
CREATE TABLE "reviews" (
   "key" TEXT PRIMARY KEY,
   "given_away" TEXT,
   "analysis" TEXT
);
CREATE TABLE "seasons" (
   "id" INTEGER PRIMARY KEY,
   "started" TEXT,
   "detail" TEXT
);
INSERT INTO "seasons" VALUES(1,'2026-12-30T11:45:27.621+00:00','{"name":"Winter","game_name":"thunee-2","first_day":"2026-11-01","last_day":"2026-12-31","options":{},"teams":[{"name":"","players":[12]},{"name":"","players":[13]},{"name":"","players":[10]}],"meetings":1,"weeks_apart":1,"fixtures":[{"day":"2026-11-01","teams":[1,2]},{"day":"2026-11-08","teams":[2,3]},{"day":"2026-11-15","teams":[3,1]}],"deleted":false}');
CREATE TABLE "seats" (
   "match" INTEGER,
   "seat" TEXT,
   "player" INTEGER,
   PRIMARY KEY ("match", "seat")
);
INSERT INTO "seats" VALUES(1,'N',1);
INSERT INTO "seats" VALUES(1,'S',2);
INSERT INTO "seats" VALUES(3,'N',3);
INSERT INTO "seats" VALUES(3,'W',10);
INSERT INTO "seats" VALUES(3,'S',2);
INSERT INTO "seats" VALUES(3,'E',11);
INSERT INTO "seats" VALUES(4,'N',10);
INSERT INTO "seats" VALUES(4,'S',13);
INSERT INTO "seats" VALUES(5,'N',10);
INSERT INTO "seats" VALUES(5,'S',12);
INSERT INTO "seats" VALUES(6,'N',10);
INSERT INTO "seats" VALUES(6,'S',14);
CREATE TABLE "settings" (
   "name" TEXT PRIMARY KEY,
   "value" TEXT NOT NULL
);
INSERT INTO "settings" VALUES('club','203b1b5550a0caaad0a7def38fb4be7641b14f6f14c427e2461c360db78c90a2');
INSERT INTO "settings" VALUES('secret','78f74c6d006894a0d34dd5953ce3b98f6a9fc02ab1fa2249c1e8a036cea024dc');
CREATE TABLE "signed_out" (
   "visit" TEXT PRIMARY KEY,
   "time" TEXT
);
CREATE TABLE "steps" (
   "tournament" INTEGER REFERENCES "tournaments"("id"),
   "position" INTEGER,
   "time" TEXT,
   "by" TEXT,
   "kind" TEXT,
   "detail" TEXT,
   PRIMARY KEY ("tournament", "position")
);
INSERT INTO "steps" VALUES(1,1,'2026-12-30T06:30:44.193+00:00','Meera','tables','{"tables":[1]}');
INSERT INTO "steps" VALUES(1,2,'2026-12-30T06:30:44.197+00:00','Meera','entered','{"team":"Tigers","players":[3,4],"named_after":null,"v":2}');
INSERT INTO "steps" VALUES(1,3,'2026-12-30T06:30:44.197+00:00','Meera','entered','{"team":"","players":[5,6],"named_after":null,"v":2}');
INSERT INTO "steps" VALUES(1,4,'2026-12-30T06:30:44.197+00:00','Meera','entered','{"team":"","players":[7,8],"named_after":7,"v":2}');
INSERT INTO "steps" VALUES(1,5,'2026-12-30T06:30:44.198+00:00','Meera','renamed','{"entry":1,"team":"Owls","players":[3,9],"named_after":null,"v":2}');
INSERT INTO "steps" VALUES(1,6,'2026-12-30T06:30:44.199+00:00','Meera','drawn','{"pairs":[[1,2],[3,0]],"knockout":false,"groups":[[1,2,3]],"on":[]}');
INSERT INTO "steps" VALUES(1,7,'2026-12-30T06:30:44.200+00:00','Meera','typed','{"round":1,"board":1,"winner":2,"score":[1,6]}');
INSERT INTO "steps" VALUES(1,8,'2026-12-30T06:30:44.201+00:00','Meera','drawn','{"pairs":[[2,3],[1,0]],"knockout":false,"groups":[],"on":[]}');
INSERT INTO "steps" VALUES(1,9,'2026-12-30T06:30:44.202+00:00','Meera','typed','{"round":2,"board":1,"winner":3,"score":[2,6]}');
INSERT INTO "steps" VALUES(1,10,'2026-12-30T06:30:44.203+00:00','Meera','drawn','{"pairs":[[3,1],[2,0]],"knockout":false,"groups":[],"on":[]}');
INSERT INTO "steps" VALUES(1,11,'2026-12-30T06:30:44.204+00:00','Meera','typed','{"round":3,"board":1,"winner":1,"score":[3,6]}');
INSERT INTO "steps" VALUES(2,1,'2026-12-30T11:45:27.847+00:00','','tables','{"tables":[2]}');
INSERT INTO "steps" VALUES(2,2,'2026-12-30T11:45:27.851+00:00','','entered','{"team":"","players":[10],"named_after":null,"v":2}');
INSERT INTO "steps" VALUES(2,3,'2026-12-30T11:45:27.852+00:00','','entered','{"team":"","players":[14],"named_after":null,"v":2}');
INSERT INTO "steps" VALUES(2,4,'2026-12-30T11:45:27.856+00:00','','rounds','{"count":1}');
INSERT INTO "steps" VALUES(2,5,'2026-12-30T11:45:27.856+00:00','','drawn','{"pairs":[[1,2]],"knockout":false,"groups":[[1,2]],"on":[],"reserve":[]}');
INSERT INTO "steps" VALUES(2,6,'2026-12-30T11:45:27.860+00:00','','paused','{"at":1798631127.8607345,"paused":true}');
INSERT INTO "steps" VALUES(2,7,'2026-12-30T11:45:27.865+00:00','','typed','{"round":1,"board":1,"winner":2,"score":[]}');
CREATE TABLE "summaries" (
   "match" INTEGER PRIMARY KEY,
   "hash" TEXT,
   "summary" TEXT
);
CREATE TABLE "tables" (
   "id" INTEGER PRIMARY KEY,
   "name" TEXT NOT NULL,
   "camera" TEXT,
   "placing" TEXT
, "retired" INTEGER NOT NULL DEFAULT 0);
INSERT INTO "tables" VALUES(1,'1',NULL,NULL,0);
INSERT INTO "tables" VALUES(2,'2',NULL,NULL,0);
CREATE TABLE "told_trumps" (
   "match" INTEGER,
   "deal" INTEGER,
   "suit" TEXT,
   PRIMARY KEY ("match", "deal")
);
INSERT INTO "told_trumps" VALUES(2,1,'H');
CREATE TABLE "tournaments" (
   "id" INTEGER PRIMARY KEY,
   "started" TEXT,
   "plan" TEXT
);
INSERT INTO "tournaments" VALUES(1,'2026-12-30T06:30:44.191+00:00','{"name":"Cup","game_name":"twenty-nine","format":"round-robin","options":{},"minutes":0,"rounds":0,"group_size":4,"qualifiers":2}');
INSERT INTO "tournaments" VALUES(2,'2026-12-30T11:45:27.844+00:00','{"name":"Plate","game_name":"thunee-2","format":"swiss","options":{},"minutes":30,"rounds":0,"group_size":4,"qualifiers":2,"new_rules":true}');
CREATE UNIQUE INDEX "idx__sqlite_migrations_migration_set_name"
    ON "_sqlite_migrations" ("migration_set", "name");
CREATE UNIQUE INDEX "idx_players_name"
    ON "players" ("name");
CREATE UNIQUE INDEX "idx_events_match_id"
    ON "events" ("match", "id");
CREATE UNIQUE INDEX "idx_tables_name"
    ON "tables" ("name");
CREATE UNIQUE INDEX "idx_passes_key"
    ON "passes" ("key");
CREATE INDEX "idx_matches_at_table"
    ON "matches" ("at_table");
CREATE INDEX "idx_matches_owner"
    ON "matches" ("owner");
CREATE INDEX "idx_seats_player"
    ON "seats" ("player");
CREATE INDEX watched on matches (id) where camera is not null;
CREATE INDEX unsettled on matches (id) where not settled;
CREATE INDEX hidden on matches (id) where hidden;
CREATE INDEX newest_at_table on matches (at_table, coalesce(moved, id));
CREATE INDEX without_result on matches (id) where not result_kept;
CREATE INDEX of_tournament on matches (tournament) where tournament;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('results',6);
COMMIT;
PRAGMA application_id = 1380332089;
PRAGMA user_version = 8;
