BEGIN TRANSACTION;
CREATE TABLE "_sqlite_migrations" (
   "id" INTEGER PRIMARY KEY,
   "migration_set" TEXT,
   "name" TEXT,
   "applied_at" TEXT
);
INSERT INTO "_sqlite_migrations" VALUES(1,'referee','format_1','2026-12-25 17:05:41.679662+00:00');
INSERT INTO "_sqlite_migrations" VALUES(2,'referee','format_2','2026-12-25 17:05:41.680388+00:00');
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
INSERT INTO "events" VALUES(1,1,'f90bdc0d43304a2fa0377edb19ffea6f','table','2026-12-25T17:05:41.713+00:00','start',NULL,NULL,'{"game": "twenty-nine", "options": {}, "players": {}, "scorekeepers": []}','d5ada7baa490f3a518811b733b85992bfb4a66b31a62d06794002670f0a456e6');
INSERT INTO "events" VALUES(1,2,'3156004137b74431bdc77a85ddef8908','record','2026-12-25T17:05:41.713+00:00','deal','N',NULL,'{}','8ae99d42213f944e0bbe005b3facce9a0bd535c3edff4ec95efcbe9d61e7ab21');
INSERT INTO "events" VALUES(1,3,'ae050e952f6242c1b152eb3e5b12fbe9','record','2026-12-25T17:05:41.713+00:00','contract','W',NULL,'{"number": 20}','3ac6d11d29f00a0a40c5b1c5bdedce57daadd150035f8cc2314000d758d4f29a');
INSERT INTO "events" VALUES(1,4,'08a619782099436b9163b4047bf74d8c','record','2026-12-25T17:05:41.713+00:00','play','E','JD','{}','4cb5436beaf6674126a21db1e0366e14e2ddf0502948f3a9024c8dda63db7b54');
INSERT INTO "events" VALUES(1,5,'f850bb5bfd554cbd842c8b9c2997637a','record','2026-12-25T17:05:41.713+00:00','play','N','7H','{}','7e0c78fc552fde3552917d57730802be57a169a63481ed8c3cb380acaa880737');
INSERT INTO "events" VALUES(1,6,'c5d4870b2fed4dc7bb1526ed1334c289','record','2026-12-25T17:05:41.713+00:00','play','W','8S','{}','4bd4042dcb2345f248028ccb54832bb8b7a11100663c7bab6fae5052d0286520');
INSERT INTO "events" VALUES(1,7,'4dbe0cee1f7f40e383e1f4ecd4a6ccf3','record','2026-12-25T17:05:41.713+00:00','play','S','QD','{}','115f4d46b1dde8654cc1b69a26371cee6e279422055582efb1485aa95fdaa76e');
INSERT INTO "events" VALUES(1,8,'22113e53e2ab409bbff442e1275d4bd3','record','2026-12-25T17:05:41.714+00:00','play','E','7D','{}','2a29fd57d15a276d0f5aec2b1451d9a395e3cb5c889dc281235369a076aaccf4');
INSERT INTO "events" VALUES(1,9,'93105266680e4f7f89147309d077a16a','record','2026-12-25T17:05:41.714+00:00','play','N','KD','{}','da1a36228682112fff787bd5bbacaad5ef4c99db3fd7d620fe41a818575950cc');
INSERT INTO "events" VALUES(1,10,'07112d20173843f5971816be42d666db','record','2026-12-25T17:05:41.714+00:00','ask','W',NULL,'{}','228d7248a3cb8fe4c7e3125299dd9435470cc5a103ee20794a0f8c6127bb5f76');
INSERT INTO "events" VALUES(1,11,'c33d12a5ed1549b4b2dd8c752afbe172','record','2026-12-25T17:05:41.714+00:00','reveal',NULL,'10D','{"suit": "D"}','accd6279c8957c9fc8b9765e0d8e9378d4eb0ad26a4e0d7400be5d9ee78e1a67');
INSERT INTO "events" VALUES(1,12,'b776d75b479944f6b8cc1f33afa303c9','record','2026-12-25T17:05:41.714+00:00','play','W','10D','{}','7e56ae115463d4cc4cf23d13bf3417deda7312ff4e8180b0f953658917bffcc9');
INSERT INTO "events" VALUES(1,13,'52732df54a484b7a83e7eb1d2e916f89','record','2026-12-25T17:05:41.714+00:00','play','S','QS','{}','caea676073ccaa982ad9e329ad81f85b9e815680173dbd123e51b49880240303');
INSERT INTO "events" VALUES(1,14,'6385b371cda4435abe5b09b97cf6909c','record','2026-12-25T17:05:41.714+00:00','play','W','7C','{}','e3e5498018043a2c5921f5b74f4d7372a205c13fd5dae14984de289450092c43');
INSERT INTO "events" VALUES(1,15,'1befd7bef87443af891d7f21a5f46790','record','2026-12-25T17:05:41.714+00:00','play','S','QC','{}','c1244c0010d1a8ef8ea2781c76ab917fe366cd36464f2e431174c2419b53e2bd');
INSERT INTO "events" VALUES(1,16,'b623a595642e4b0581c948c47253d3f5','record','2026-12-25T17:05:41.714+00:00','play','E','AC','{}','13842c405895bd7f6e3c97e3a98ec275f96360fbff34c301c0d6c7ca9b5c021e');
INSERT INTO "events" VALUES(1,17,'445868abc73848b9a4664281995bd47f','record','2026-12-25T17:05:41.714+00:00','play','N','8C','{}','5028584251221eb5a0f13c2fa4e224505ec810e46378a44b0ff137d185783efa');
INSERT INTO "events" VALUES(1,18,'de479242bb8e4416a48c3547484f414b','record','2026-12-25T17:05:41.714+00:00','play','E','8D','{}','5e800c96f9897c8c716a1ab908e1f90c903ede4117faddce9d8f5c62ddd0b60e');
INSERT INTO "events" VALUES(1,19,'26dd5cff48ff4dd18956232f239b759a','record','2026-12-25T17:05:41.714+00:00','play','N','AD','{}','6be09842e13b02fcb1e53ce3a5335756278aef1e6515612ae585591d2b57eaa2');
INSERT INTO "events" VALUES(1,20,'d4983f55553248e59bc41f8350d065c0','record','2026-12-25T17:05:41.714+00:00','play','W','JS','{}','09db71c31f3cd9237508571c77e2729caf164404e5234e34ca30ad859ee1e101');
INSERT INTO "events" VALUES(1,21,'1ee7bf1854f94927b7f3793b71445d55','record','2026-12-25T17:05:41.714+00:00','play','S','10C','{}','62a7fa584daaf23c8412456994f3b5d3882f29e3141c18dfa7d865297f240814');
INSERT INTO "events" VALUES(1,22,'93b0785590eb46aeb26a6811761ff779','record','2026-12-25T17:05:41.714+00:00','play','N','KH','{}','bf477e8f0ad51efd9ce123ad4f4852576ba95b7bac5bd81e9467265487c1e12f');
INSERT INTO "events" VALUES(1,23,'5d2230717b224340bbaf3cae02b6e879','record','2026-12-25T17:05:41.714+00:00','play','W','9H','{}','0244895f8c265e62ce7f58b5b82dd343653f1e28018b20fce080952e9f170a32');
INSERT INTO "events" VALUES(1,24,'627112cae8b54f698b66c4f784101f3e','record','2026-12-25T17:05:41.714+00:00','play','S','QH','{}','45e4ea11460be2ac5d5c1e75d3bc9a47f9e5f15109d8751e705e3a31b5f0f58c');
INSERT INTO "events" VALUES(1,25,'da0672412666421e97b25e8018fe2e10','record','2026-12-25T17:05:41.714+00:00','play','E','JH','{}','0e4647c433cb83cd6087e3f2fe663255b2eb904ad40ec02b252fce69fa699333');
INSERT INTO "events" VALUES(1,26,'6a49fe1dd3e24448a829f3f5161502c8','record','2026-12-25T17:05:41.714+00:00','play','E','9D','{}','6c66dbe2af4cfd076d5f34c52fb5383c9969a36b6563057df435d0c952fe935c');
INSERT INTO "events" VALUES(1,27,'d135aaefd211482894da649c93dbd822','record','2026-12-25T17:05:41.714+00:00','play','N','AH','{}','5cc477b11053094ba325f0ddf1a508e55bf0d65e5b5f416449b55681710637ef');
INSERT INTO "events" VALUES(1,28,'a3d066c2c7ad4984bcb2049d627f1cc1','record','2026-12-25T17:05:41.714+00:00','play','W','8H','{}','4317edeb574b0b9cad5a17c7ce030e7f7baff299fe2bb743718ec9c2a77c7e8f');
INSERT INTO "events" VALUES(1,29,'26d1a8bc1f844b8881ec9058373d890b','record','2026-12-25T17:05:41.714+00:00','play','S','7S','{}','89d146d00f8201a90d93f4ee6dc6afe917ab143f6a5f1b6992735d2350772bba');
INSERT INTO "events" VALUES(1,30,'3511b32531d54e13a1315e8629cf1688','record','2026-12-25T17:05:41.714+00:00','play','E','KC','{}','e6d7a0948bd92aab41cf6dab9116ae3a5c830df6e72b34303a2e15d1a110e35d');
INSERT INTO "events" VALUES(1,31,'ed3e5e8717bc417b8798a30c1885026d','record','2026-12-25T17:05:41.714+00:00','play','N','JC','{}','df930c52bd0b18a917485cf7bbd3c72c50d12d6bf3a2d11e2e4e2d83c7a92924');
INSERT INTO "events" VALUES(1,32,'6e41cdd6398f449d829ce009bf6057f8','record','2026-12-25T17:05:41.714+00:00','play','W','9C','{}','af4279d425eaec827668a204de94a9d831171aadfdaee7d566f56203e7011c5b');
INSERT INTO "events" VALUES(1,33,'4aaa1068187045d29648ab756fb945e9','record','2026-12-25T17:05:41.714+00:00','play','S','10S','{}','3142d5d3975f204b503537f3bad9641734aa5a131fe0a1899c6aedf19b0c60e2');
INSERT INTO "events" VALUES(1,34,'da9d290a2ac94d8689a50423fa3d91e6','record','2026-12-25T17:05:41.714+00:00','play','N','10H','{}','0071ec646e868c0b36dd7f15917383a5167422e88296a5a9cc252e5b5dcc9cb7');
INSERT INTO "events" VALUES(1,35,'0a83b06b6cf84097a6aa59e071b69e2a','record','2026-12-25T17:05:41.714+00:00','play','W','9S','{}','2a07d4818eb505ab00cd70bf4af6efb51f34717746f06703c86d773b7ee81b0a');
INSERT INTO "events" VALUES(1,36,'2f9d0df247404adab74cd3d2a6d2d508','record','2026-12-25T17:05:41.714+00:00','play','S','KS','{}','eda03619a11c45ac2196f88161f813b6d07cfcbcf81cede2702cb0d78b4ca870');
INSERT INTO "events" VALUES(1,37,'7cacff0935ed421a81f3fc7ad070df30','record','2026-12-25T17:05:41.714+00:00','play','E','AS','{}','225571585e49572118c611a3a85a6f0bfa8f46a137d5b2cc6cc873872b9905db');
INSERT INTO "events" VALUES(2,1,'8633593e632f42cca461ad5a41938677','table','2026-12-25T17:05:41.722+00:00','start',NULL,NULL,'{"game": "twenty-nine", "options": {}, "players": {}, "scorekeepers": []}','0b8124012a3770ef6c3bf299ea40bb1d0c57a2a49d62359a884856e0bab41078');
INSERT INTO "events" VALUES(2,2,'10e3d482334a4b68ae16ecf64fe0ae47','table','2026-12-25T17:05:41.730+00:00','deal','N',NULL,'{"deal": 1, "trick": 0, "placed": true}','7e7aa4fc84ff52188da0aec971863595b8bd1da0b7256f75f978a1c99c012dc9');
INSERT INTO "events" VALUES(2,3,'f21d171e24d741deb55309e537fd4c79','table','2026-12-25T17:05:41.735+00:00','contract','W',NULL,'{"number": 20, "deal": 1, "trick": 0, "placed": true}','ac5beed9e4e41c68f5a177ac614c9878bef98edf69e4c405001636a8f7c067aa');
INSERT INTO "events" VALUES(2,4,'443c24cef36c42c2b33cc82a9b7851e7','camera','2026-12-25T17:05:43.637+00:00','shown','E','6C','{"at": 0.0, "cards": {"6C": 0.9998}, "sides": {"N": 6e-05, "W": 0.0, "S": 0.03499, "E": 0.96495}, "mark": 1, "still": "ca650d05413a8b16068cf2ff5fef006c2b406f2d6c8a421fad0e57f9a2e42737"}','607c309e7ce343158b6bc817787137bd952ac92253c6877b5a1d551f445d3d5f');
INSERT INTO "events" VALUES(2,5,'95b0cc58367344ea8e682db993ae6c57','camera','2026-12-25T17:05:43.649+00:00','shown','W','6H','{"at": 0.0, "cards": {"6H": 0.9982, "5H": 0.0013}, "sides": {"N": 0.0351, "W": 0.96484, "S": 6e-05, "E": 0.0}, "mark": 2, "still": "acba3222e039604cd57b7d7935854e41c42f2e68650218814a36425bad89a309"}','c8fdb6d56de95ff735ac3ea7274cccb4f13b16237f7a4e9538e39cd05f7022a7');
INSERT INTO "events" VALUES(2,6,'684dc6c78a3e4b6d8ab495c1e302f842','camera','2026-12-25T17:05:44.069+00:00','dealt',NULL,NULL,'{"at": 2.07, "cards": {}, "sides": {}}','bdb1633786211d4e7745b84615882bdcba37a92538c62bd3814fef7df530aef3');
INSERT INTO "events" VALUES(2,7,'bff2b21ce7e34ca6958eedb8a337e3ff','camera','2026-12-25T17:05:45.457+00:00','landed','E','JD','{"at": 8.0, "cards": {"JD": 0.9997}, "sides": {"N": 0.0, "W": 0.0, "S": 0.0, "E": 1.0}, "mark": 3, "still": "53bcea054a43dd03540a47b6733934b2bc10fbdff115ef01d8931b0baabf1272"}','6c0e9125c62cd3ae0e1db3c0af63f630a34bd21d7f63c3d09fdf7c58787ab1ae');
INSERT INTO "events" VALUES(2,8,'631b41a2eca545edaf12ecc5f12f6eaf','camera','2026-12-25T17:05:45.638+00:00','landed','N','7H','{"at": 9.27, "cards": {"7H": 0.9996}, "sides": {"N": 1.0, "W": 0.0, "S": 0.0, "E": 0.0}, "mark": 4, "still": "a56e81a040b08e4660cc1cd2d651e4ac11552624a1d16fef68a62d60e80ec57e"}','c631bc8b28e4fb493e5f0ec4a95165a66a717171296fa74a61cd9e245b600316');
INSERT INTO "events" VALUES(2,9,'7f8d488f33414e9e841b1aa7db6468f9','camera','2026-12-25T17:05:45.796+00:00','landed','W','8S','{"at": 10.4, "cards": {"8S": 0.9998}, "sides": {"N": 0.0, "W": 1.0, "S": 0.0, "E": 0.0}, "mark": 5, "still": "82a50dd9c5ac97c126a47fc53a959a6170b80f98e06b9d0ede8d7385a3fd3ad6"}','842bcca41676eb78bbefb44471225d409c994c569374010770e7ced86920920e');
INSERT INTO "events" VALUES(2,10,'f9a1a7fa1a3b4090a642e592decffcbf','camera','2026-12-25T17:05:45.964+00:00','landed','S','QD','{"at": 11.6, "cards": {"QD": 0.9998}, "sides": {"N": 0.0, "W": 0.0, "S": 1.0, "E": 0.0}, "mark": 6, "still": "e3b37232d413d90b0695fea969c095ae66d0f57f3235bc1d8e63fd8b071c0604"}','33b3c33bc16cce4ebf87ea10bf657e9bc7121bda8d2975a7cad03ffde22d021f');
INSERT INTO "events" VALUES(2,11,'dcfe23348b3c43aa9c4bc4d323f24e54','camera','2026-12-25T17:05:46.443+00:00','cleared',NULL,NULL,'{"at": 13.38, "cards": {}, "sides": {}}','e02cfce3e1016ea10749c6cfa22c21b73eb6618a7ae69421c260d27e745cc76f');
INSERT INTO "events" VALUES(2,12,'03ce59e0aeae4fce87a529bae9ef2f9d','camera','2026-12-25T17:05:46.761+00:00','landed','E','7D','{"at": 15.47, "cards": {"7D": 0.9997}, "sides": {"N": 0.0, "W": 0.0, "S": 0.0, "E": 1.0}, "mark": 7, "still": "98c2a63ccdb53882a782d95cc30e523e016d330fe6e39654fe171988db03589e"}','891563e29775be55ed2ebc63550f92563960f8c2afceb31d1b4f13db8d469587');
INSERT INTO "events" VALUES(2,13,'b30b029d53f445ef8c9a108529a300dc','camera','2026-12-25T17:05:47.094+00:00','landed','N','KD','{"at": 16.67, "cards": {"KD": 0.9997}, "sides": {"N": 1.0, "W": 0.0, "S": 0.0, "E": 0.0}, "mark": 8, "still": "be8e94386f8604132288b09a2a6fa4bb0a4780b1d2a478965677b42711461688"}','60842795413898f60be088f4b4ffdd1029fd8aa585a2bc67cbdb9fbb563fda0d');
INSERT INTO "events" VALUES(2,14,'e661f5e98e9045259bb98584838e6a8c','camera','2026-12-25T17:05:47.403+00:00','turned-up','W','10D','{"at": 18.0, "cards": {"10D": 0.9993}, "sides": {"N": 0.0, "W": 1.0, "S": 0.0, "E": 0.0}, "mark": 9, "still": "bc634f75b9279554a84210f5040314207ed3edc62ce460ea63d7184352938384"}','a44f017e6bfa28c30c18e48061c04539562d4297823691b48a72321b373e29d7');
INSERT INTO "events" VALUES(2,15,'a3b0fbf1e1734e9d9eb40d803b0809bb','camera','2026-12-25T17:05:47.959+00:00','landed','W','10D','{"at": 21.07, "cards": {"10D": 0.9995}, "sides": {"N": 0.0, "W": 1.0, "S": 0.0, "E": 0.0}, "mark": 10, "still": "5040438e43bc308a4e645f75615def755540beffc5b31ad8e9a51d026bed5637"}','00f776e1ab4c19bc6db2ce20256696a52cca5fa546cb5db2c263107714635312');
INSERT INTO "events" VALUES(2,16,'db242e56b4ef4bc897a3533bd9c45998','camera','2026-12-25T17:05:48.180+00:00','landed','S','QS','{"at": 22.2, "cards": {"QS": 0.9996}, "sides": {"N": 0.0, "W": 0.0, "S": 1.0, "E": 0.0}, "mark": 11, "still": "9cfa9ffcd00bad599101db66ad818aa073a687eb735f3631580622ee948de4d7"}','8ce23d9b51ae75cd55fdaff319ac22575a4bddcca034a484b493776327ead2cb');
INSERT INTO "events" VALUES(2,17,'f6950957c5874817942353d3d444c275','camera','2026-12-25T17:05:48.532+00:00','cleared',NULL,NULL,'{"at": 24.05, "cards": {}, "sides": {}}','de17f90570ab351b4aa7ec6188767492f09d200371fbac3e85bc4d4aa2a94292');
INSERT INTO "events" VALUES(2,18,'b7eefd75edfe493894a8423174b1eb64','camera','2026-12-25T17:05:48.930+00:00','landed','W','7C','{"at": 25.93, "cards": {"7C": 0.9995}, "sides": {"N": 0.0, "W": 1.0, "S": 0.0, "E": 0.0}, "mark": 12, "still": "dc8f04afcb11718d10436ce61def1897f0f84fb5df714c9f4cbc4f9f690ef9ff"}','d38a2d2b88f46a5a057d6f18eaa3a9cae5fd7be5044e57a9f9c77fe7e484e73a');
INSERT INTO "events" VALUES(2,19,'4f09a1dd37034e6cb28e3bca87afaa3a','camera','2026-12-25T17:05:49.199+00:00','landed','S','QC','{"at": 27.0, "cards": {"QC": 0.9998}, "sides": {"N": 0.0, "W": 0.0, "S": 1.0, "E": 0.0}, "mark": 13, "still": "0733ac55584d1f9ff18073430ae0e266db3b44515fe65f7bf3fa3a8bab5cf5ac"}','11bf514471fcb8e6800c0868876ee67aa7a08a80825d32c498b2f2a1c0d8b4f0');
INSERT INTO "events" VALUES(2,20,'b17bfc96f7474f95a76f841d7e3f1c7d','camera','2026-12-25T17:05:49.557+00:00','landed','E','AC','{"at": 28.33, "cards": {"AC": 0.9961, "AS": 0.0035}, "sides": {"N": 0.0, "W": 0.0, "S": 0.0, "E": 1.0}, "mark": 14, "still": "0db4447df28c9c57fe2bd4a407fbc2dbcf2f01874645e9bca161cbc8d4f01ca4"}','26c727fce85fd739397fa3964aa85b168429cf50c6fc79f775f431ed3d709cb4');
INSERT INTO "events" VALUES(2,21,'7ac208f75e704aeab6623ec4f688fe58','camera','2026-12-25T17:05:49.775+00:00','landed','N','8C','{"at": 29.33, "cards": {"8C": 0.9625}, "sides": {"N": 1.0, "W": 0.0, "S": 0.0, "E": 0.0}, "mark": 15, "still": "7fc3d0cb01ca75d96b2ad3f03c8aeac24759522c91b0b283cc713744526a4a8b"}','7ab9f31be19451a4b325310f3e2745d6f70492a30725f5f31ed5357aa1235762');
INSERT INTO "events" VALUES(2,22,'2c59640c510149279f2010d033c88de1','camera','2026-12-25T17:05:50.233+00:00','cleared',NULL,NULL,'{"at": 30.92, "cards": {}, "sides": {}}','0f07a835e36efd3f0c07c698cb0cad985843327aa8ff8b0642797436f5528fca');
INSERT INTO "events" VALUES(2,23,'89ba23c65a9744f2a7f6152d2a3122e5','camera','2026-12-25T17:05:50.424+00:00','landed','E','8D','{"at": 32.87, "cards": {"8D": 0.9906}, "sides": {"N": 0.0, "W": 0.0, "S": 0.0, "E": 1.0}, "mark": 16, "still": "55b2abacd5283994f7da5c7566f5cae983150e05025341b5290895160469c8f9"}','e51a2fc430ec9251118281c367a27a20b111151ae5b04624c8998b7fbae9c931');
INSERT INTO "events" VALUES(2,24,'9150e76bbf4546fdb0f097684020061d','camera','2026-12-25T17:05:50.717+00:00','landed','N','AD','{"at": 34.0, "cards": {"AD": 0.9998}, "sides": {"N": 1.0, "W": 0.0, "S": 0.0, "E": 0.0}, "mark": 17, "still": "f9c1a42655b4a5b1ae1ed5562d8e6b60c28a03c1ed92b8de7551b98826cf6a4a"}','d7fc242416f5f56598b62781eed31e3efe02d36e16901b4a4d20f6c6240455e6');
INSERT INTO "events" VALUES(2,25,'e2b107c4af67451ba18420a8205f2a6e','camera','2026-12-25T17:05:50.898+00:00','landed','W','JS','{"at": 35.07, "cards": {"JS": 0.9998}, "sides": {"N": 0.0, "W": 1.0, "S": 0.0, "E": 0.0}, "mark": 18, "still": "90e15ef8718d4721d36f6cd8c05ca6f631eed96e156386daf2184703c4e19f86"}','61ec92d64620070685121cdd62aa33244eeaa281eaaf4e0fd9cfe1c22a6cacec');
INSERT INTO "events" VALUES(2,26,'d4b7c92c48c74d7aae8767fcb6a1fb10','camera','2026-12-25T17:05:51.041+00:00','landed','S','10C','{"at": 36.13, "cards": {"10C": 0.9981, "10S": 0.0006}, "sides": {"N": 0.0, "W": 0.0, "S": 1.0, "E": 0.0}, "mark": 19, "still": "57b023815f64083ab721644d35556973b72ab0811d46b6e5f4899a90f0b578af"}','7b7bae666ce2d3424e25baafe537c323e0bd0a5fa6d2c43f800fd53796d9592c');
INSERT INTO "events" VALUES(2,27,'3255f10eb767411da35f86b1df8cfebd','camera','2026-12-25T17:05:51.328+00:00','cleared',NULL,NULL,'{"at": 37.85, "cards": {}, "sides": {}}','ef1c3bbf40ffec1af035b91d614cc580b773caaf6443c35c7d62f244816f0e35');
INSERT INTO "events" VALUES(2,28,'f81420ea8e91463b8f66ce46651f454e','camera','2026-12-25T17:05:51.560+00:00','landed','N','KH','{"at": 39.7, "cards": {"KH": 0.9996}, "sides": {"N": 1.0, "W": 0.0, "S": 0.0, "E": 0.0}, "mark": 20, "still": "c8218b8533b9a710b0020b3a6d77e02bbf14f3170165d4e8ed8535cb14a0d8c7"}','4b97fd2d902d20a7fad03f8776cc336a911135ded3ede1a7877dc60ee5337dc5');
INSERT INTO "events" VALUES(2,29,'ec35093b751a41ebb31fa688b00b6eeb','camera','2026-12-25T17:05:51.746+00:00','landed','W','9H','{"at": 40.93, "cards": {"9H": 0.9995}, "sides": {"N": 0.0, "W": 1.0, "S": 0.0, "E": 0.0}, "mark": 21, "still": "71093f201709ab2b7068de4de0f4daa2bd053ce21b98cb63b023c5a75d1c4239"}','1bfb840b31aecb9c289baf17fe640ce847fbd39f3509ea7cd23183e44c4241f1');
INSERT INTO "events" VALUES(2,30,'e0049335d8f34d9d8d66f4cca0a9bd2d','camera','2026-12-25T17:05:51.919+00:00','landed','S','QH','{"at": 42.13, "cards": {"QH": 0.9995}, "sides": {"N": 0.0, "W": 0.0, "S": 1.0, "E": 0.0}, "mark": 22, "still": "0951028ebe8d236b4116c8a8131ec34d6e3f656711ef3d22f398a8d0cf921b7b"}','6d6a4b2ce8bfe93f5b5e6da4f902e6832fd0e704aad2bfa954b43a3c947ee4f6');
INSERT INTO "events" VALUES(2,31,'5931bfb9afde46e8a92b09ce7b181d1f','camera','2026-12-25T17:05:52.132+00:00','landed','E','JH','{"at": 43.23, "cards": {"JH": 0.9998}, "sides": {"N": 0.0, "W": 0.0, "S": 0.0, "E": 1.0}, "mark": 23, "still": "ea1c9726fef905d5e64edee84d40f2894e56521fffb639cc8129be87a02e94d5"}','1a81535d3c524309f654cdc1c45d8f7d6aa437b0819292c82dae6ca69cdb7a38');
INSERT INTO "events" VALUES(2,32,'55a782b0c90444abb6404e0069b79648','camera','2026-12-25T17:05:52.579+00:00','cleared',NULL,NULL,'{"at": 44.78, "cards": {}, "sides": {}}','45dd82609ce3384e7a4888303e54fbb3d5238aaecd4331415e02d54f1cc8b349');
INSERT INTO "events" VALUES(2,33,'01570d8a1f204e9f808731538663e2fb','camera','2026-12-25T17:05:52.860+00:00','landed','E','9D','{"at": 46.63, "cards": {"9D": 0.9995}, "sides": {"N": 0.0, "W": 0.0, "S": 0.0, "E": 1.0}, "mark": 24, "still": "2bbddd436799a09c30bf037d0959a5892c610d44181eb93ca1d1edef58864b2a"}','4ff4faa5bdb3b3b38eeabab49266e1838a899b4304cb4a60e5e181832f6d15a5');
INSERT INTO "events" VALUES(2,34,'a04c5ddeac0842948c90319f992e312e','camera','2026-12-25T17:05:53.053+00:00','landed','N','AH','{"at": 47.7, "cards": {"AH": 0.9998}, "sides": {"N": 1.0, "W": 0.0, "S": 0.0, "E": 0.0}, "mark": 25, "still": "b51eb8eb0da9e2f39723835f86fce7d7901cdc9655840ca376db0ce02db7a427"}','7858cd6d0c51c244193f5f77e63fc02f6e97bd481fae4de79015423ae5e9b1fe');
INSERT INTO "events" VALUES(2,35,'fb89818e8d3a4a1a9e0256f2794015be','camera','2026-12-25T17:05:53.214+00:00','landed','W','8H','{"at": 48.8, "cards": {"8H": 0.9999}, "sides": {"N": 0.0, "W": 1.0, "S": 0.0, "E": 0.0}, "mark": 26, "still": "cb90fbfd73a2f38357603b14a6dae82223efbf6f643951ed12137139a14c15f4"}','adf7afdd8713dc8b1c631e0341de8ee50bea811f47681dc6c3ba9997c7d5e9df');
INSERT INTO "events" VALUES(2,36,'0681cbb9113448e19f540074cbcc411e','camera','2026-12-25T17:05:53.371+00:00','landed','S','7S','{"at": 49.87, "cards": {"7S": 0.9996}, "sides": {"N": 0.0, "W": 0.0, "S": 1.0, "E": 0.0}, "mark": 27, "still": "807f52bbb219fcadd733d0e8dd5230e07163637a1ef44a2714c87f0bb3e0d429"}','f8cad719fe5e551dc3dd1c8e3149b82aeb4e4b61af374a006859bd9e4a9beaa6');
INSERT INTO "events" VALUES(2,37,'ffc51f679ea9467989df2966ac176fa0','camera','2026-12-25T17:05:53.676+00:00','cleared',NULL,NULL,'{"at": 51.45, "cards": {}, "sides": {}}','8e89d38ec69adf55ed85bf251e52bc514b52bf241bfcefd10c2f702ee055fff3');
INSERT INTO "events" VALUES(2,38,'7a898a40d4f94dae93b0745dabca168e','camera','2026-12-25T17:05:53.919+00:00','landed','E','KC','{"at": 53.33, "cards": {"KC": 0.9894, "KS": 0.0102}, "sides": {"N": 0.0, "W": 0.0, "S": 0.0, "E": 1.0}, "mark": 28, "still": "08aa72f3cc43102e23da249faac914ca7aaf39d674a57443cd5135dbbda8856c"}','57ce1670f85c1137423be9cd7960bfcb2989bd1861c17581e1aac3faf6b5e890');
INSERT INTO "events" VALUES(2,39,'c0f5fda264364408b6b608446b1818b0','camera','2026-12-25T17:05:54.115+00:00','landed','N','JC','{"at": 54.4, "cards": {"JC": 0.999}, "sides": {"N": 1.0, "W": 0.0, "S": 0.0, "E": 0.0}, "mark": 29, "still": "89c36aae00f23b53f4154ab8a8d179fb5932ababb0e65a28d3f1c0abbc3b75ed"}','3c976c967bbbf42f52423ea76dec7ed18f0aec0021cf80150a01310b035452d8');
INSERT INTO "events" VALUES(2,40,'c43c7b55d9d64873a3476fb27634c3ba','camera','2026-12-25T17:05:54.413+00:00','landed','W','9C','{"at": 55.73, "cards": {"9C": 0.98, "9S": 0.0109, "QC": 0.0071}, "sides": {"N": 0.0, "W": 1.0, "S": 0.0, "E": 0.0}, "mark": 30, "still": "48cb1745df6964db5239c7606fa3d59bd9cec3ec06ae79e77af10aadc9df62c0"}','fdd79f2d5197dd6dbcb79dc09637757c987bb5a2d9b5cf0ee8dfb615af3191ab');
INSERT INTO "events" VALUES(2,41,'9c6b553d3450444bb91f2e2777c0050a','camera','2026-12-25T17:05:54.665+00:00','landed','S','10S','{"at": 56.8, "cards": {"10S": 0.9998}, "sides": {"N": 0.0, "W": 0.0, "S": 1.0, "E": 0.0}, "mark": 31, "still": "4303b79bed9f2dcd18e24c1362dd005bf7458bea99f05f436a550374eab74f24"}','e4fe79425fe24586173f32f24b4455c1678679e35651a2e759b674c3a1b4a084');
INSERT INTO "events" VALUES(2,42,'f59c13adebdc406c861f2c18b81f58ee','camera','2026-12-25T17:05:54.998+00:00','cleared',NULL,NULL,'{"at": 58.45, "cards": {}, "sides": {}}','96a0b49406accd7930d5d09a50ab6caf02a1d34ce863313dc7e6cc6f6517847d');
INSERT INTO "events" VALUES(2,43,'a501fad940614188b1686f650c548932','camera','2026-12-25T17:05:55.191+00:00','landed','N','10H','{"at": 60.27, "cards": {"10H": 0.9997}, "sides": {"N": 1.0, "W": 0.0, "S": 0.0, "E": 0.0}, "mark": 32, "still": "45c7633755f731ec1d231955090c7eff229b33e293a71d8f879f455722791559"}','755be53b56b836df3aa4959a6f22dc1f7863b071e1ca3b5b2b57c7bc721dc1a2');
INSERT INTO "events" VALUES(2,44,'a863bf5a9be740388758b78be51185d2','camera','2026-12-25T17:05:55.366+00:00','landed','W','9S','{"at": 61.53, "cards": {"9S": 0.9993}, "sides": {"N": 0.0, "W": 1.0, "S": 0.0, "E": 0.0}, "mark": 33, "still": "bb5f93453860e7c160453cfecf37148e79685cf5dedda1988aa2985fd6babc77"}','5b1629792b8308a22074d1507e9e80781f2b006b8be716661f763362495db67d');
INSERT INTO "events" VALUES(2,45,'7c0d2d5e8fe940e09607073e1aa73991','camera','2026-12-25T17:05:55.534+00:00','landed','S','KS','{"at": 62.83, "cards": {"KS": 0.9994}, "sides": {"N": 0.0, "W": 0.0, "S": 1.0, "E": 0.0}, "mark": 34, "still": "b32134d247cac55c6c3637f01a663d2745f3bd5f86b3fec179edc75b03675db0"}','ed3668c053477ae8af522b2f978d353fab8084219784528356b1e55305d52f6e');
INSERT INTO "events" VALUES(2,46,'c3727816bdb7466991c74c6308350a15','camera','2026-12-25T17:05:55.728+00:00','landed','E','AS','{"at": 64.17, "cards": {"AS": 0.9995}, "sides": {"N": 0.0, "W": 0.0, "S": 0.0, "E": 1.0}, "mark": 35, "still": "7a5053de009fa91c552c402e6e14427febe1d942bcdfbcd5ad373b8bbd8d4eb9"}','d2e52d4533cb373ea37e90fb2c69727362790df49a7d3aac41504898f93406bd');
INSERT INTO "events" VALUES(2,47,'961bb668da444982b6c31fd98d7d1480','camera','2026-12-25T17:05:56.037+00:00','cleared',NULL,NULL,'{"at": 65.78, "cards": {}, "sides": {}}','67506c4aad68e045b991d5480aa461722bbbb61b6f7275be2c436d4ccdee2cee');
INSERT INTO "events" VALUES(2,48,'0604cf4e3d444f089ec353aa18b7ac26','table','2026-12-25T17:05:56.444+00:00','redeal',NULL,NULL,'{"deal": 1, "trick": 0, "placed": true}','e21528a3a2e785c222642ead00fe06f0aad26d517ed3ccd571800cf4b55904aa');
INSERT INTO "events" VALUES(2,49,'2eaee14e5da141229fd7a34772e5335b','table','2026-12-25T17:05:56.502+00:00','undo',NULL,NULL,'{"entry": "0604cf4e3d444f089ec353aa18b7ac26"}','c9aeeffc600c7b5871384312c8b7264b00439dafcb6f73df311ff8184b3782b5');
INSERT INTO "events" VALUES(2,50,'da45d4ed10b341cd9278d112b5e643e7','table','2026-12-25T17:05:56.529+00:00','uphold','N',NULL,'{"number": 1, "offence": "revoke", "words": "seen", "deal": 1, "trick": 0, "placed": true}','f45430048ecb4204fc67dc4b9c946067ddf9159aaa516b30036b63bf9d8372b1');
CREATE TABLE "matches" (
   "id" INTEGER PRIMARY KEY,
   "started" TEXT NOT NULL,
   "camera" TEXT,
   "camera_since" REAL,
   "length" INTEGER NOT NULL,
   "last_hash" TEXT NOT NULL
, "pack" TEXT);
INSERT INTO "matches" VALUES(1,'2026-12-25T17:05:41.710+00:00',NULL,NULL,37,'225571585e49572118c611a3a85a6f0bfa8f46a137d5b2cc6cc873872b9905db','ours');
INSERT INTO "matches" VALUES(2,'2026-12-25T17:05:41.722+00:00',NULL,NULL,50,'f45430048ecb4204fc67dc4b9c946067ddf9159aaa516b30036b63bf9d8372b1',NULL);
CREATE TABLE "players" (
   "id" INTEGER PRIMARY KEY,
   "name" TEXT NOT NULL
);
CREATE TABLE "presets" (
   "family" TEXT,
   "name" TEXT,
   "options" TEXT NOT NULL,
   PRIMARY KEY ("family", "name")
);
INSERT INTO "presets" VALUES('Twenty-Nine','Ours','{"penalties": "on-claim"}');
CREATE UNIQUE INDEX "idx__sqlite_migrations_migration_set_name"
    ON "_sqlite_migrations" ("migration_set", "name");
CREATE UNIQUE INDEX "idx_players_name"
    ON "players" ("name");
CREATE UNIQUE INDEX "idx_events_match_id"
    ON "events" ("match", "id");
COMMIT;
PRAGMA application_id = 1380332089;
PRAGMA user_version = 2;
