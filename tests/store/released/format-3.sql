BEGIN TRANSACTION;
CREATE TABLE "_sqlite_migrations" (
   "id" INTEGER PRIMARY KEY,
   "migration_set" TEXT,
   "name" TEXT,
   "applied_at" TEXT
);
INSERT INTO "_sqlite_migrations" VALUES(1,'referee','format_1','2026-12-25 21:16:08.714846+00:00');
INSERT INTO "_sqlite_migrations" VALUES(2,'referee','format_2','2026-12-25 21:16:08.715434+00:00');
INSERT INTO "_sqlite_migrations" VALUES(3,'referee','format_3','2026-12-25 21:16:08.720975+00:00');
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
INSERT INTO "events" VALUES(1,1,'371dca7140dd4677a5fedd42a4c3f75f','table','2026-12-25T21:16:08.864+00:00','start',NULL,NULL,'{"game": "thunee", "options": {"ends": "time"}, "players": {"N": 2, "S": 3}, "scorekeepers": [], "owner": 1}','406a0f7266074ab5ca5115f36b3490ff4e5a690e8c2006c9a334ed1bc0198837');
INSERT INTO "events" VALUES(1,2,'1295aa25c6d1479bb2d87f8cfba08817','record','2026-12-25T21:16:08.865+00:00','deal','N',NULL,'{}','bc9b3bd02cb56202e68a1d121f2b4ddfcaec75b713e3d3791d770a7f9acc87fa');
INSERT INTO "events" VALUES(1,3,'af819fc304cb41148cdd4692e3f1e8d2','record','2026-12-25T21:16:08.865+00:00','play','S','JD','{}','e0bac951e40777db104a1ae9457486ead1b7c9cf797cc0889bf533f2932b6b6a');
INSERT INTO "events" VALUES(1,4,'e176f7f5bb3f47d59ecd6a19b460852b','record','2026-12-25T21:16:08.865+00:00','reveal',NULL,'AS','{"suit": "S"}','bcb4b8e6e9d8525cabdd2a453b48a72e06addb792e1ee7c2c695a060ab4f3824');
INSERT INTO "events" VALUES(1,5,'97c179ab91fa4cad8a6423f998201c2f','record','2026-12-25T21:16:08.865+00:00','play','E','KD','{}','2a14caa18e42d7050c9e941bdeb6ce784befb7cb2bbe9a16d11a7cfe395efa68');
INSERT INTO "events" VALUES(1,6,'39346cb8301c456492df44ee25cb6a73','record','2026-12-25T21:16:08.865+00:00','play','N','10D','{}','ef9f5225e2f995446bac282ee21b5658a4b0bf2df84b28672293636a0e90cf40');
INSERT INTO "events" VALUES(1,7,'7e366ce1d3484572bb154c89a78968f1','record','2026-12-25T21:16:08.865+00:00','play','W','AH','{}','276a442d44da378def6699733558a651dd798774f535725408fe8bcb2000ac85');
INSERT INTO "events" VALUES(1,8,'4dc30450718748728bffc564b1868753','record','2026-12-25T21:16:08.865+00:00','play','S','KH','{}','ddc9a90cbd5015532e08f81db0f3b753c8e3549ef3be8c51330564c2177fb273');
INSERT INTO "events" VALUES(1,9,'75f4d6167c0c44c59555b14b8f6b6b41','record','2026-12-25T21:16:08.865+00:00','play','E','JH','{}','6ab27bdf2ee660c2358e4e8e84ae59b55dc96621d141180e80b357db6a5be105');
INSERT INTO "events" VALUES(1,10,'c5f6df15192746169fd0aab383baae74','record','2026-12-25T21:16:08.865+00:00','play','N','QH','{}','b28470cdcaad8c156ee12def0b014a150c9bfbc9ee5d3e12c2f566aea14c99e2');
INSERT INTO "events" VALUES(1,11,'6f24daf2780d4319a1ec92e76462c990','record','2026-12-25T21:16:08.865+00:00','play','W','10S','{}','120ffb2bce737a27be8531dfc7583c74fd10592e9390c5779492bb8b21667b11');
INSERT INTO "events" VALUES(1,12,'a6e6f124c199488689053bcdab7570dd','record','2026-12-25T21:16:08.865+00:00','play','W','JS','{}','19ae0f9969e3889c58fc3c2590685bfabc96c93402f0b52a8d9a0e2c07d1c1bb');
INSERT INTO "events" VALUES(1,13,'f4428407d68a4788a1fda4e8052dc00d','record','2026-12-25T21:16:08.865+00:00','play','S','10H','{}','26476002177caacf3ed34b2e2e5bf8235ad62903afb96bd675917d54470e25bf');
INSERT INTO "events" VALUES(1,14,'396697c7eed6488d89719ab697f32b2d','record','2026-12-25T21:16:08.865+00:00','play','E','QS','{}','64b4e4e6fdb26bb1ee8148fbf6d22840998404f72a7ea5fa9f277d7d4a3abe4b');
INSERT INTO "events" VALUES(1,15,'67c19c11f86746fa9ef93298882bf790','record','2026-12-25T21:16:08.865+00:00','play','N','KS','{}','184874dc95680aa0d95bb5795fbaf4c2ad98410ac6a6b11c951d601c55735fc3');
INSERT INTO "events" VALUES(1,16,'fd6459bd04b548fc957418b182e0d686','record','2026-12-25T21:16:08.865+00:00','play','W','KC','{}','e376d6c34ed93429421e55c0386d88bcf44657e7bd72d875eac19f628c3e35b6');
INSERT INTO "events" VALUES(1,17,'a05fcbf4d76b4390b3cc6844320c8f4b','record','2026-12-25T21:16:08.865+00:00','play','S','QC','{}','3d3d7e67b70059b762cbad0df22e7e9cafae969155e92717754d1291066eee88');
INSERT INTO "events" VALUES(1,18,'cc7d13a95e6346c6a0e0f101413107d5','record','2026-12-25T21:16:08.865+00:00','play','E','10C','{}','53f04f318d6442291bcaf5aa7d90a09e00934a4bdb1e6c44042d8b6e5ec559b7');
INSERT INTO "events" VALUES(1,19,'35b4a9fc96da4656b2159662096010f1','record','2026-12-25T21:16:08.865+00:00','play','N','JC','{}','61ef5a1f27b1db4ba2f1e877e6ed796ad74a74a5889a5291c5b41da97b2f4fbd');
INSERT INTO "events" VALUES(1,20,'dbae038767e44534932cffa8d7c2c2f8','record','2026-12-25T21:16:08.865+00:00','play','N','QD','{}','9b95099b8a20ca964288f667433c8b320291d46aabfa2eabdf173aecc7f383e8');
INSERT INTO "events" VALUES(1,21,'755ee8ac573a488da043e3d8f26e3160','record','2026-12-25T21:16:08.865+00:00','play','W','AC','{}','d37508cde29f7337b9c2dbfdb8cac14f235e7aa8225dfa3b6343404463fcb596');
INSERT INTO "events" VALUES(1,22,'98660473641143bab474eb140decc715','record','2026-12-25T21:16:08.865+00:00','play','S','9D','{}','f82a7e5d39132ef262e400c3b80db9e3ab810f2f5f721b9085a331bfc6949e02');
INSERT INTO "events" VALUES(1,23,'c5d63de35cbc46ee950c89e53f5d4bcc','record','2026-12-25T21:16:08.865+00:00','play','E','AD','{}','d96bdaabba761e086bc6e6a6d64dd9527322eadfad13b4bb195f54d69ed420a0');
INSERT INTO "events" VALUES(1,24,'9cc8f6c63f824889b4fb10a918580e59','record','2026-12-25T21:16:08.865+00:00','play','S','9C','{}','f6a4dcd5149662e42e309437705b6e70a145b016dd30609413703d8551f2496d');
INSERT INTO "events" VALUES(1,25,'dcbd522f37694205b691f98a0e494953','record','2026-12-25T21:16:08.865+00:00','play','E','9S','{}','d8ff4752c0b56a5ef0b1ea3258445d4adda985c38e5468fd0350578a9f97f967');
INSERT INTO "events" VALUES(1,26,'f00a3c45852d4e049244bc21a267e96c','record','2026-12-25T21:16:08.865+00:00','play','N','9H','{}','c053d2cb58952440ba5542c332fde8269abddb39b756d3054158daf54b68c54e');
INSERT INTO "events" VALUES(1,27,'f349b6260cee4d6baa5ee44563dd66a7','record','2026-12-25T21:16:08.865+00:00','play','W','AS','{}','c815c975887f0c38ba15d66156251acdd563d3e2fbb906f668b33746d27660c8');
INSERT INTO "events" VALUES(1,28,'be5dbc2165da4c279c2737b07c66a7dc','record','2026-12-25T21:16:08.865+00:00','deal','W',NULL,'{}','8e8f53e6e5785e8530babc7b16f069b67c7b1d9a4fc5cd90f537ad4a96ec3cd9');
INSERT INTO "events" VALUES(1,29,'af64310cb665459692fbd3adf385d604','record','2026-12-25T21:16:08.865+00:00','play','E','KD','{}','c9ef04aabcda1bc39e992f924cf6c12ad7080c30e76b366fcf9208068e123b80');
INSERT INTO "events" VALUES(1,30,'b59612ee31474b84b8cec1ecffa41d95','record','2026-12-25T21:16:08.865+00:00','reveal',NULL,'JD','{"suit": "D"}','80e042c70e0c86480c741cb50d16f6f936b4460f8523bbd092798cd6dbff3155');
INSERT INTO "events" VALUES(1,31,'01f13f833a8b49ceaabf8487b76aa509','record','2026-12-25T21:16:08.865+00:00','play','N','10S','{}','82018d326450d967ac692edbf8c6076a3217ea03573e10fc75403b553baa61e3');
INSERT INTO "events" VALUES(1,32,'ac51fa5a8a3044a0b5e17172b73e220e','record','2026-12-25T21:16:08.865+00:00','play','W','9H','{}','6604ec3a4f98bd2f767d2473ee8a231110a40603253a6d1ffaca13ddc4620012');
INSERT INTO "events" VALUES(1,33,'c054b3b963944dbbb904ea6e7823da1d','record','2026-12-25T21:16:08.865+00:00','play','S','9D','{}','c29d4593a51395b3310d9a28cb36812874c3acea087b810dbcf7f830d5a366a4');
INSERT INTO "events" VALUES(1,34,'7509d2fdda7548a0a47e3fe61bfcd49b','record','2026-12-25T21:16:08.865+00:00','play','S','JD','{}','9368092e18f7fbc41435fd9f7ed3e4c87086a1af733e8abf1fcb0a80db373c8b');
INSERT INTO "events" VALUES(1,35,'0cd92b39ab6c4dce8021e7440912418c','record','2026-12-25T21:16:08.865+00:00','play','E','10D','{}','dfdecc1c9a2a212def4f888ded95f739da94a7b2c41d285a1116d3e752ff9fb4');
INSERT INTO "events" VALUES(1,36,'690290ccaf154f38aaad70be36be093f','record','2026-12-25T21:16:08.865+00:00','play','N','QD','{}','ea3a239efefaac666a063b46cd76fa850f3fd204f4eb2d1dd3d21691a25fd582');
INSERT INTO "events" VALUES(1,37,'0fb847592db74dbf94df2ede417fd85d','record','2026-12-25T21:16:08.865+00:00','play','W','AH','{}','891be243355a0141f120854897499d177e448ad938c0e2f7817c9d881c277cb5');
INSERT INTO "events" VALUES(1,38,'394cb810eba744ed9f9c1217e5b95eaa','record','2026-12-25T21:16:08.865+00:00','play','S','AD','{}','ae71bf01e5b5a13f599a9107f0634d420fbf94cc60dd1105bde9f0d3c4eef18b');
INSERT INTO "events" VALUES(1,39,'71e066a415cb4b7cb00aea616f3b52d3','record','2026-12-25T21:16:08.865+00:00','play','E','AS','{}','91c80155770b1efe5e6e39ead638f8cfd646f04f143c5c18fa315d573ddc0d42');
INSERT INTO "events" VALUES(1,40,'d8bf3224012d4e87819b56dee130feee','record','2026-12-25T21:16:08.865+00:00','play','N','10C','{}','4a31fb318d21aeae6764a14223b0c37b51d36b538dda3a8b15e1a4cccbc340e4');
INSERT INTO "events" VALUES(1,41,'ecdeced1e98a48ffbef09c101b1b941d','record','2026-12-25T21:16:08.865+00:00','play','W','9S','{}','e39867fe42a37d84a5814e65372f67e2bc9a9667a9dfc7a46080b48f67c53ed6');
INSERT INTO "events" VALUES(1,42,'b401f57359754101998422e45dc8710c','record','2026-12-25T21:16:08.865+00:00','play','S','9C','{}','604af0ecb375a0ff8c6f9bb08a8e4117339c16b6787563e14dd8e89ac2f65eba');
INSERT INTO "events" VALUES(1,43,'438ceac54a554e228f08633c4614a624','record','2026-12-25T21:16:08.865+00:00','play','E','JS','{}','cafa9081095c8c4d538b1d0547036378a8b5ecddd6d4fbe3e360744f34ac915b');
INSERT INTO "events" VALUES(1,44,'cf09a2c6d97545bda0f3f1e0ffa29fde','record','2026-12-25T21:16:08.865+00:00','play','N','JC','{}','7d2e416f9a6bc3728e3d992c602137c44ca7d557b64e116ea554ab1a506d3f22');
INSERT INTO "events" VALUES(1,45,'0f0aec7e868c44bd909f1a4e6be7a62b','record','2026-12-25T21:16:08.865+00:00','play','W','AC','{}','630ba110a7d9610cc258edd452cd67fbb67c654ac21469d5ceeafb996a21acfd');
INSERT INTO "events" VALUES(1,46,'f1179cd5589f403cb9a5e361c44c809c','record','2026-12-25T21:16:08.865+00:00','play','N','JH','{}','f743717455629277b1a1f83f677935de05c9a5508e1850e24cff496a958dd2a3');
INSERT INTO "events" VALUES(1,47,'2d6d80bc59cb477e86fc10cb438199b7','record','2026-12-25T21:16:08.865+00:00','play','W','10H','{}','f0483696fab9dd73ddcfa719c243a7e24140dc8fd9de478a46409f99010a1ba7');
INSERT INTO "events" VALUES(1,48,'6c8e5be9911f44b29385147711ac1bb7','record','2026-12-25T21:16:08.865+00:00','play','S','QC','{}','098209b1e0680a903ecbda56dee576435379d20f5847a9ddce5533c5cae2164e');
INSERT INTO "events" VALUES(1,49,'ea65809f97cb494980648c1fd5924110','record','2026-12-25T21:16:08.865+00:00','play','E','QH','{}','7ef91732f5a2e997c2e14f42eb39a31b33890bef5e1c37c5a238edc06d06ee99');
INSERT INTO "events" VALUES(1,50,'8718bd32982c4cbc99c66b8551de5547','record','2026-12-25T21:16:08.865+00:00','play','N','KC','{}','eb38c13f2e401b2ecccfe144c37a6971e3517d3e53bb5c18152f817d32f18739');
INSERT INTO "events" VALUES(1,51,'251eae73cfda4d399d1324b3d8f91ae1','record','2026-12-25T21:16:08.865+00:00','play','W','KH','{}','a6302d604cb7a779cf45efc79685837028834cb18a542e502050b0d2bfe6130d');
INSERT INTO "events" VALUES(1,52,'203142786a1a4315bb09639574ff6eb0','record','2026-12-25T21:16:08.865+00:00','play','S','QS','{}','84d9d192316ed01501be915f4ffc372405d0cc78e1a104c7051267c94c376c5a');
INSERT INTO "events" VALUES(1,53,'6f59b000c22d48b897a8347aead8056f','record','2026-12-25T21:16:08.865+00:00','play','E','KS','{}','105eac47140431fb17799e88b849dc6d73c18e9d9ce5d6a30f11d83545dffeb1');
INSERT INTO "events" VALUES(1,54,'4d82e1631cd64247870644ccde9d4483','record','2026-12-25T21:16:08.865+00:00','deal','S',NULL,'{}','1cbbb6b6d64b993ed9f14fba871fc50cb990e15aa7c1c4b05b57c59533892603');
INSERT INTO "events" VALUES(1,55,'b6cb30c27d6f4a7cbc2c3e9aae2d782e','record','2026-12-25T21:16:08.865+00:00','contract','E',NULL,'{"number": 20}','12ec2a0559909b551ab340a37aca1f41a2523d8710c185588f471b071e6c67ec');
INSERT INTO "events" VALUES(1,56,'4003627557064076a9b900fb6df90bb6','record','2026-12-25T21:16:08.865+00:00','concede','E',NULL,'{}','2a74e50cb92aed856df3cc08e305f3128b94ed470cbb916852838de719e4904a');
INSERT INTO "events" VALUES(1,57,'018ec985510445a189f4a358cfa7bb3e','record','2026-12-25T21:16:08.865+00:00','forfeit',NULL,NULL,'{"side": "NS"}','08a4cbd594127f26bc571e38b25100848671b76517954e3424f931907bdfccbb');
INSERT INTO "events" VALUES(1,58,'01b736cd85954acab459a25e285ccacb','record','2026-12-25T21:16:08.865+00:00','time',NULL,NULL,'{}','7f2fb68ea21938302f51baecfabd49c8a28c09891b0e320cc2ef8f0958caf25e');
INSERT INTO "events" VALUES(2,1,'0578973b0b794bb8bbc1d4ec12e8e81c','table','2026-12-25T21:16:08.869+00:00','start',NULL,NULL,'{"game": "twenty-nine", "options": {}, "players": {"N": 4}, "scorekeepers": []}','ce9ff67c5a7a7723c2a13124c7f1fb72333fda0dfa8962ecb881ad8e8836f279');
INSERT INTO "events" VALUES(2,2,'c3dd421b83c14658aef00c5f97688be9','camera','2026-12-25T21:16:08.871+00:00','called','W',NULL,'{"at": 0.5, "cards": {}, "sides": {"W": 1}, "marker": 4}','a0318e9c5873e5a169db7c9a1898336bbf6e8cd2175b288ccb2f84bfc28d2420');
INSERT INTO "events" VALUES(2,3,'a8140db203004f77aed5c0ddcab5a3fb','camera','2026-12-25T21:16:08.878+00:00','landed','E','9H','{"at": 1.2, "cards": {"9H": 1.0}, "sides": {"N": 0.001, "W": 0.001, "S": 0.001, "E": 0.997}, "mark": 1, "picture": "0b308224ce55400c64fc61a7ec8f45f777aaa09e8db7dc52460fa737d5dead11"}','0bc35a3ce692ca521b7d1acadea51c23659126783683a7639388798d60a96dd0');
INSERT INTO "events" VALUES(2,4,'3b8fdf27126c482a980d83bfaa4151b4','camera','2026-12-25T21:16:08.881+00:00','landed','N','8H','{"at": 2.4, "cards": {"8H": 1.0}, "sides": {"N": 0.997, "W": 0.001, "S": 0.001, "E": 0.001}, "mark": 2, "picture": "0b308224ce55400c64fc61a7ec8f45f777aaa09e8db7dc52460fa737d5dead11"}','22c69c510becb2f08fd815e26136133e01f802a4a15c25ce6460f578e2e23185');
INSERT INTO "events" VALUES(2,5,'25353d009faf473b9079cd790f89bfa1','camera','2026-12-25T21:16:08.885+00:00','landed','W','QH','{"at": 3.5999999999999996, "cards": {"QH": 1.0}, "sides": {"N": 0.001, "W": 0.997, "S": 0.001, "E": 0.001}, "mark": 3, "picture": "0b308224ce55400c64fc61a7ec8f45f777aaa09e8db7dc52460fa737d5dead11"}','e564790dc59b7535e5e5abc5bbb25dc87a8a321bc6020ce32757b2d70ebabb8b');
INSERT INTO "events" VALUES(2,6,'25577221844d4a95900f463ea52d1123','camera','2026-12-25T21:16:08.888+00:00','landed','S','7C','{"at": 4.8, "cards": {"7C": 1.0}, "sides": {"N": 0.001, "W": 0.001, "S": 0.997, "E": 0.001}, "mark": 4, "picture": "0b308224ce55400c64fc61a7ec8f45f777aaa09e8db7dc52460fa737d5dead11"}','499b31575329d7932f5741715ec9ad2ef2d7fe1872b055bafa151a5170cde834');
INSERT INTO "events" VALUES(2,7,'dda0447820be41d4b0dd6e009e23e32f','camera','2026-12-25T21:16:08.892+00:00','cleared',NULL,NULL,'{"at": 6.0, "cards": {}, "sides": {}}','8acf12e9683516ab72e6333fd38e8e4674db8a3ea9b898ae6c783ba2121da91f');
INSERT INTO "events" VALUES(2,8,'8a29de3026734df2b0e59b79eafa5d62','camera','2026-12-25T21:16:08.895+00:00','landed','E','JH','{"at": 7.2, "cards": {"JH": 1.0}, "sides": {"N": 0.001, "W": 0.001, "S": 0.001, "E": 0.997}, "mark": 6, "picture": "0b308224ce55400c64fc61a7ec8f45f777aaa09e8db7dc52460fa737d5dead11"}','dc140a583b8ae78587bb6b266fc60720fa396e10bbf114750391d5d38c23b1a6');
INSERT INTO "events" VALUES(2,9,'5d91d17a370d40c1947a64f30eebddc8','camera','2026-12-25T21:16:08.898+00:00','landed','N','7H','{"at": 8.4, "cards": {"7H": 1.0}, "sides": {"N": 0.997, "W": 0.001, "S": 0.001, "E": 0.001}, "mark": 7, "picture": "0b308224ce55400c64fc61a7ec8f45f777aaa09e8db7dc52460fa737d5dead11"}','0ed64234119c706e180eaf6d45d6c9df8b313fde0dfef844c251fc5cbf9c0ebd');
INSERT INTO "events" VALUES(2,10,'ca9a9d5f54e54f4699d89bcc15d975cb','camera','2026-12-25T21:16:08.901+00:00','landed','W','10H','{"at": 9.6, "cards": {"10H": 1.0}, "sides": {"N": 0.001, "W": 0.997, "S": 0.001, "E": 0.001}, "mark": 8, "picture": "0b308224ce55400c64fc61a7ec8f45f777aaa09e8db7dc52460fa737d5dead11"}','ebc65bf55670a7be81842f8929a999a2e4499ff0c8bb77b7f432abf8bdee9bdd');
INSERT INTO "events" VALUES(2,11,'9168aba9df3741a4a2640523e0087a33','camera','2026-12-25T21:16:08.905+00:00','landed','S','KH','{"at": 10.799999999999999, "cards": {"KH": 1.0}, "sides": {"N": 0.001, "W": 0.001, "S": 0.997, "E": 0.001}, "mark": 9, "picture": "0b308224ce55400c64fc61a7ec8f45f777aaa09e8db7dc52460fa737d5dead11"}','86de2e0183d439aaf764cf3b117175d3a09e3039471250eb26d9a8b296a988a5');
INSERT INTO "events" VALUES(2,12,'e4965b70aad7472aa73f3d9a8311574f','camera','2026-12-25T21:16:08.908+00:00','cleared',NULL,NULL,'{"at": 11.999999999999998, "cards": {}, "sides": {}}','e7a394f881c97c388bf5ce97f11070061da68c746132a0475a816c12bb938ea2');
INSERT INTO "events" VALUES(2,13,'44ed6ba1469941fd9c36fe7ddbbdd822','camera','2026-12-25T21:16:08.913+00:00','landed','E','JD','{"at": 13.199999999999998, "cards": {"JD": 1.0}, "sides": {"N": 0.001, "W": 0.001, "S": 0.001, "E": 0.997}, "mark": 11, "picture": "0b308224ce55400c64fc61a7ec8f45f777aaa09e8db7dc52460fa737d5dead11"}','4fd29630f7f5abad5b7b3ecef0661e4461ed2c6a5704c4b4bb8193a0a141ae22');
INSERT INTO "events" VALUES(2,14,'d478c3e63d6e4ea5be2f6edccaac0ef6','camera','2026-12-25T21:16:08.917+00:00','landed','N','7D','{"at": 14.399999999999997, "cards": {"7D": 1.0}, "sides": {"N": 0.997, "W": 0.001, "S": 0.001, "E": 0.001}, "mark": 12, "picture": "0b308224ce55400c64fc61a7ec8f45f777aaa09e8db7dc52460fa737d5dead11"}','3bdb86389dd508744d75a1a7537ba502fd8be4e77095e0d6edbd0949618d3c02');
INSERT INTO "events" VALUES(2,15,'5b15451ad55e4d5b89e345e24c49a551','camera','2026-12-25T21:16:08.921+00:00','landed','W','9D','{"at": 15.599999999999996, "cards": {"9D": 1.0}, "sides": {"N": 0.001, "W": 0.997, "S": 0.001, "E": 0.001}, "mark": 13, "picture": "0b308224ce55400c64fc61a7ec8f45f777aaa09e8db7dc52460fa737d5dead11"}','2186d815140d6576469e1732a7fb90376e489b9b6f29a265e910f08e2b76d8a2');
INSERT INTO "events" VALUES(2,16,'467d3e9a48ff498483e9cfe4aa17ba9c','camera','2026-12-25T21:16:08.926+00:00','landed','S','8D','{"at": 16.799999999999997, "cards": {"8D": 1.0}, "sides": {"N": 0.001, "W": 0.001, "S": 0.997, "E": 0.001}, "mark": 14, "picture": "0b308224ce55400c64fc61a7ec8f45f777aaa09e8db7dc52460fa737d5dead11"}','cb78644f44c98ea76a4b23f7cdcde4d23216eed6c7ed03cf384652acf1bc1c70');
INSERT INTO "events" VALUES(2,17,'165fa7d8fa464d24933cd55e2c46b7eb','camera','2026-12-25T21:16:08.931+00:00','cleared',NULL,NULL,'{"at": 17.999999999999996, "cards": {}, "sides": {}}','26683bb7db9159d1301ddb3f1b6d4d51b106d6d405b0aae8e5897fa34bd093c3');
INSERT INTO "events" VALUES(2,18,'eafad076c5704e47959a0da89053d415','director','2026-12-25T21:16:08.939+00:00','split',NULL,NULL,'{"deal": 1, "trick": 2, "at": 7.2, "by": {"name": "Meera", "why": "Seen", "keeps": [1, 9]}}','7e633bbe849a0bc28fb4eb7bc6165db20c00db5aa1fa05b9b0429db45cca4058');
INSERT INTO "events" VALUES(2,19,'3605098795d44089861ecbf6247a06f7','director','2026-12-25T21:16:08.949+00:00','join',NULL,NULL,'{"deal": 2, "by": {"name": "Meera", "why": "Seen", "keeps": [1, 9]}}','15df636dbcffed8810b779310174477de580567772d7f5983a4676bce22d3a1d');
INSERT INTO "events" VALUES(2,20,'073a54f0cb194d6bb67176a7a9ce100d','director','2026-12-25T21:16:08.959+00:00','removed',NULL,NULL,'{"deal": 1, "trick": 3, "seat": "S", "mark": 14, "at": 16.799999999999997, "by": {"name": "Meera", "why": "Seen", "keeps": [1, 9]}}','589ba81914235d5ba9bbc0edeed2c102dcaa07dbd0c109b14eb3206d99c157d4');
INSERT INTO "events" VALUES(2,21,'fc0db4a8ec594837af5c93f1607f0320','director','2026-12-25T21:16:08.967+00:00','order',NULL,NULL,'{"deal": 1, "trick": 3, "seats": "EWN", "by": {"name": "Meera", "why": "Seen", "keeps": [1, 9]}}','6bcd65b9b91638718ae0d0567da5a4238802ac0f48e7d174ca7d21de498eeb77');
INSERT INTO "events" VALUES(2,22,'6453c848721847bca4af83927fd7eb14','director','2026-12-25T21:16:08.972+00:00','missed',NULL,NULL,'{"deal": 1, "trick": 3, "seats": "ENWS", "by": {"name": "Meera", "why": "Seen", "keeps": [1, 9]}}','46be70bc7aa844407cdeee706b8b02cf9c83b169c89db7752fc02c1f1ba1f7c2');
INSERT INTO "events" VALUES(2,23,'015aec1037e74acd842624ab72641f75','director','2026-12-25T21:16:08.982+00:00','freeze',NULL,NULL,'{"deal": 1, "frozen": true, "by": {"name": "Meera", "why": "Seen", "keeps": [1, 9]}}','85f03cd2ed5aa9dde3081c15bf178fcd753a24935d68ea0f088e773799a223ab');
INSERT INTO "events" VALUES(2,24,'24aeabd8b48b47dfbc08093a9e9a6d41','director','2026-12-25T21:16:08.987+00:00','freeze',NULL,NULL,'{"deal": 1, "frozen": false, "by": {"name": "Meera", "why": "Seen", "keeps": [1, 9]}}','f557e8556429939a387cb3fd9c1067cf08e3e6bfce6ed8c2cc8fa63078d33dd6');
INSERT INTO "events" VALUES(2,25,'f6e9a9f8626a4c4c806f58bcd7af4527','director','2026-12-25T21:16:08.992+00:00','uphold','S',NULL,'{"number": 1, "offence": "revoke", "deal": 1, "trick": 0, "placed": true, "by": {"name": "Meera", "why": "Seen", "keeps": [1, 9]}}','28f44ed51552c52f50323558c89ea11f860588fe8f03e9896feff7bad6fe8ebb');
INSERT INTO "events" VALUES(2,26,'call','table','2026-12-25T21:16:08.997+00:00','call',NULL,NULL,'{"deal": 1, "trick": 1, "words": "", "quiet": false}','6c72607e6f28a62a5224be22dc1328b8bdde614c4d1f069a1dc8e6bb47a7974e');
INSERT INTO "events" VALUES(2,27,'a51f1894cefa41149042e001eddf00c8','director','2026-12-25T21:16:08.998+00:00','attended',NULL,NULL,'{"call": "call", "by": {"name": "Meera", "why": "Seen", "keeps": [1, 9]}}','15fb34b0ba4e85ef8f0e5676ee57a1d68d7492032f744bdff154d5ac2de75555');
INSERT INTO "events" VALUES(2,28,'x','table','2026-12-25T21:16:09.000+00:00','double','N',NULL,'{"deal": 1, "trick": 0, "placed": true}','f38e29e176292fb2f5f7ca6f344a560f706072773611ce1763408cdc5a73cbf7');
INSERT INTO "events" VALUES(2,29,'056b400167144653be5e9d93add0cacd','table','2026-12-25T21:16:09.005+00:00','undo',NULL,NULL,'{"entry": "x"}','2f02036414f5a985cf004f3244e05f3ff36d4106d058ac522f1a6f74f20e58e4');
INSERT INTO "events" VALUES(2,30,'video-0000000000-672bb2','referee','2026-12-25T21:16:09.077+00:00','video',NULL,NULL,'{"name": "0000000000-672bb2.mp4", "start": 0, "end": 0.901, "size": 2294, "sha256": "ea5c4be91cae13901d3d148166955cb70b463fe28487ca7c47d941a36fc810cc"}','c33feb555e14c0f11659351add748c1d99c4929c6fd36ccc3ae5825b65486c6d');
INSERT INTO "events" VALUES(2,31,'video-0000020000-5fa441','referee','2026-12-25T21:16:09.083+00:00','video',NULL,NULL,'{"name": "0000020000-5fa441.mp4", "start": 20.0, "end": 20.901, "size": 2294, "sha256": "ea5c4be91cae13901d3d148166955cb70b463fe28487ca7c47d941a36fc810cc"}','dbbf78b375c078c0a7af7469c020eef432b57476b6838260bfae9fc941829b3e');
INSERT INTO "events" VALUES(2,32,'558f70609db046158f53d68e93b35d74+0000020000-5fa441.mp4','director','2026-12-25T21:16:09.086+00:00','pruned',NULL,NULL,'{"name": "0000020000-5fa441.mp4", "by": {"name": "Meera", "why": "Seen", "keeps": [1, 9]}}','8c72496a882be896e7067b9b48c2d43bb48e2a77d694eec118097f2b01e90ec8');
CREATE TABLE "matches" (
   "id" INTEGER PRIMARY KEY,
   "started" TEXT NOT NULL,
   "camera" TEXT,
   "camera_since" REAL,
   "length" INTEGER NOT NULL,
   "last_hash" TEXT NOT NULL
, "pack" TEXT, "at_table" INTEGER, "owner" INTEGER, "directed" INTEGER NOT NULL DEFAULT 0, "settled" INTEGER NOT NULL DEFAULT 0, "game" TEXT, "event" TEXT, "reading" TEXT);
INSERT INTO "matches" VALUES(1,'2026-12-25T21:16:08.863+00:00',NULL,NULL,58,'7f2fb68ea21938302f51baecfabd49c8a28c09891b0e320cc2ef8f0958caf25e',NULL,NULL,1,0,0,'thunee',NULL,NULL);
INSERT INTO "matches" VALUES(2,'2026-12-25T21:16:08.868+00:00',NULL,NULL,32,'8c72496a882be896e7067b9b48c2d43bb48e2a77d694eec118097f2b01e90ec8','ours',1,NULL,1,0,'twenty-nine','Cup',NULL);
CREATE TABLE "passes" (
   "role" TEXT,
   "holder" INTEGER,
   "key" TEXT NOT NULL,
   PRIMARY KEY ("role", "holder")
);
INSERT INTO "passes" VALUES('director',0,'e9_1OPTFuLUxfoa7T3S9tlVL');
INSERT INTO "passes" VALUES('table',1,'-ip9ql3wztkkqTz4h3-zjPnW');
INSERT INTO "passes" VALUES('station',1,'kmXkgmLTReUTW84pTabVD7ba');
INSERT INTO "passes" VALUES('player',1,'n_4Srz857X67rvg29Himr8A_');
CREATE TABLE "players" (
   "id" INTEGER PRIMARY KEY,
   "name" TEXT NOT NULL
, "same_as" INTEGER);
INSERT INTO "players" VALUES(1,'Dev',NULL);
INSERT INTO "players" VALUES(2,'আশা #1',NULL);
INSERT INTO "players" VALUES(3,'Chitra',NULL);
INSERT INTO "players" VALUES(4,'Asha',NULL);
CREATE TABLE "presets" (
   "family" TEXT,
   "name" TEXT,
   "options" TEXT NOT NULL,
   PRIMARY KEY ("family", "name")
);
INSERT INTO "presets" VALUES('Twenty-Nine','Ours','{"min-bid": "15"}');
CREATE TABLE "results" (
   "match" INTEGER PRIMARY KEY,
   "hash" TEXT,
   "result" TEXT
);
INSERT INTO "results" VALUES(2,'8c72496a882be896e7067b9b48c2d43bb48e2a77d694eec118097f2b01e90ec8','[[0, 0], null, false]');
CREATE TABLE "reviews" (
   "key" TEXT PRIMARY KEY,
   "given_away" TEXT,
   "analysis" TEXT
);
CREATE TABLE "seats" (
   "match" INTEGER,
   "seat" TEXT,
   "player" INTEGER,
   PRIMARY KEY ("match", "seat")
);
INSERT INTO "seats" VALUES(1,'N',2);
INSERT INTO "seats" VALUES(1,'S',3);
INSERT INTO "seats" VALUES(2,'N',4);
CREATE TABLE "settings" (
   "name" TEXT PRIMARY KEY,
   "value" TEXT NOT NULL
);
INSERT INTO "settings" VALUES('club','13560145995b3a7adbba291d0b52d5a4b4a7e686da0e56d9937f53a9e32c3b11');
INSERT INTO "settings" VALUES('secret','b65d5c8899a49baba80d6b33a8285a4e8d30e800749e94b2824a6ea3853b844b');
INSERT INTO "settings" VALUES('passphrase','scrypt:32768:8:1$7xsZio2LtGHRlQet$cd0cf1ceea6266e12b8d0f3aa8b62a41f2486f8a7c4539aafd3ee82cbe15f53433cef7300331a04eb25410de4814a13cb8e6e7a006220898a75cbdfca2a54b48');
INSERT INTO "settings" VALUES('keeping','{"days": 30, "gigabytes": 50, "free_gigabytes": 2, "sound": true}');
CREATE TABLE "steps" (
   "tournament" INTEGER REFERENCES "tournaments"("id"),
   "position" INTEGER,
   "time" TEXT,
   "by" TEXT,
   "kind" TEXT,
   "detail" TEXT,
   PRIMARY KEY ("tournament", "position")
);
INSERT INTO "steps" VALUES(1,1,'2026-12-25T21:16:09.090+00:00','Meera','tables','{"tables": [1]}');
INSERT INTO "steps" VALUES(1,2,'2026-12-25T21:16:09.091+00:00','','entered','{"team": "A", "players": []}');
INSERT INTO "steps" VALUES(1,3,'2026-12-25T21:16:09.091+00:00','','entered','{"team": "B", "players": []}');
INSERT INTO "steps" VALUES(1,4,'2026-12-25T21:16:09.091+00:00','','entered','{"team": "C", "players": []}');
INSERT INTO "steps" VALUES(1,5,'2026-12-25T21:16:09.091+00:00','','entered','{"team": "D", "players": []}');
INSERT INTO "steps" VALUES(1,6,'2026-12-25T21:16:09.094+00:00','','renamed','{"entry": 1, "team": "Tigers", "players": ["Asha", "Dev"]}');
INSERT INTO "steps" VALUES(1,7,'2026-12-25T21:16:09.094+00:00','','withdrew','{"entry": 4, "withdrawn": true}');
INSERT INTO "steps" VALUES(1,8,'2026-12-25T21:16:09.094+00:00','','withdrew','{"entry": 4, "withdrawn": false}');
INSERT INTO "steps" VALUES(1,9,'2026-12-25T21:16:09.096+00:00','','drawn','{"pairs": [[1, 4], [2, 3]], "knockout": true, "groups": [], "on": []}');
INSERT INTO "steps" VALUES(1,10,'2026-12-25T21:16:09.097+00:00','','undrawn','{}');
INSERT INTO "steps" VALUES(1,11,'2026-12-25T21:16:09.098+00:00','','drawn','{"pairs": [[1, 4], [2, 3]], "knockout": true, "groups": [], "on": []}');
INSERT INTO "steps" VALUES(1,12,'2026-12-25T21:16:09.100+00:00','','moved','{"round": 1, "board": 1, "table": 1}');
INSERT INTO "steps" VALUES(1,13,'2026-12-25T21:16:09.100+00:00','','started','{"round": 1, "board": 1, "match": 2}');
INSERT INTO "steps" VALUES(1,14,'2026-12-25T21:16:09.100+00:00','','typed','{"round": 1, "board": 1, "winner": 4, "score": [0, 6]}');
INSERT INTO "steps" VALUES(1,15,'2026-12-25T21:16:09.100+00:00','','typed','{"round": 1, "board": 2, "winner": 2, "score": []}');
INSERT INTO "steps" VALUES(1,16,'2026-12-25T21:16:09.103+00:00','','drawn','{"pairs": [[4, 2]], "knockout": true, "groups": [], "on": [[1, 1, 4], [1, 2, 2]]}');
INSERT INTO "steps" VALUES(1,17,'2026-12-25T21:16:09.104+00:00','','typed','{"round": 1, "board": 1, "winner": 1, "score": [6, 0]}');
INSERT INTO "steps" VALUES(1,18,'2026-12-25T21:16:09.105+00:00','','swapped','{"out": 4, "instead": 1}');
INSERT INTO "steps" VALUES(1,19,'2026-12-25T21:16:09.105+00:00','','letstand','{"on": [1, 1, 1]}');
INSERT INTO "steps" VALUES(1,20,'2026-12-25T21:16:09.106+00:00','','typed','{"round": 2, "board": 1, "winner": 1, "score": [6, 2]}');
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
);
INSERT INTO "tables" VALUES(1,'1','phone','{"centre": [0.5, 0.5], "radius": 0.2, "seats": {"N": [0.5, 0.1], "W": [0.1, 0.5], "S": [0.5, 0.9], "E": [0.9, 0.5]}}');
CREATE TABLE "tournaments" (
   "id" INTEGER PRIMARY KEY,
   "started" TEXT,
   "plan" TEXT
);
INSERT INTO "tournaments" VALUES(1,'2026-12-25T21:16:09.089+00:00','{"name": "Cup", "game_name": "twenty-nine", "format": "knockout", "options": {}, "minutes": 0, "rounds": 0, "group_size": 4, "qualifiers": 2}');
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
COMMIT;
PRAGMA application_id = 1380332089;
PRAGMA user_version = 3;
