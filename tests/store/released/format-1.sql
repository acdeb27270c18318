BEGIN TRANSACTION;
CREATE TABLE "_sqlite_migrations" (
   "id" INTEGER PRIMARY KEY,
   "migration_set" TEXT,
   "name" TEXT,
   "applied_at" TEXT
);
INSERT INTO "_sqlite_migrations" VALUES(1,'referee','format_1','2026-12-25 14:27:26.412171+00:00');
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
INSERT INTO "events" VALUES(1,1,'e4c7f7b7c01d46c495109853dfeae0e6','table','2026-12-25T14:27:26.418+00:00','start',NULL,NULL,'{"game": "twenty-nine", "options": {}, "players": {}, "scorekeepers": []}','7ea326cb2ffbf06e7dd4db826cbb538c0f9ed04e1a1b3b98ac3d851b5d79b41e');
INSERT INTO "events" VALUES(1,2,'287f36c55cc04f2d957a564055d53cac','record','2026-12-25T14:27:26.419+00:00','deal','N',NULL,'{}','3ac163d43f8b121b1fe8d100dea2562f15bb729121976ef031239a846f9ece5f');
INSERT INTO "events" VALUES(1,3,'fdda522e33834d5a9eca099c05e23ea8','record','2026-12-25T14:27:26.419+00:00','contract','S',NULL,'{"number": 20}','654aed975ccc9818ac9a006ecc327f864e7877d56e2d8e9c379947b4ea20d874');
INSERT INTO "events" VALUES(1,4,'7bee518252ba4451bbdcda6c9abc6248','record','2026-12-25T14:27:26.419+00:00','play','E','KC','{}','2e93486495ba755484cc7ca7703cbc8da1ecd241cb7d08c5b3d24d23e036fa20');
INSERT INTO "events" VALUES(1,5,'2cf6f262376042f2ba28724ced2a3f1a','record','2026-12-25T14:27:26.419+00:00','play','N','9C','{}','a847b45a3a4dc4236890cce98877cd4f926b1ce83cc96e68bf6a1f6aa822ee94');
INSERT INTO "events" VALUES(1,6,'5d8c1a2b173e4e25b4ca27311a5ce036','record','2026-12-25T14:27:26.419+00:00','play','W','8H','{}','aced89243abd18363dca952227de26827220705ed5cd5173019dff46f6485874');
INSERT INTO "events" VALUES(1,7,'6155047154aa4f2db4053a9188fbb191','record','2026-12-25T14:27:26.419+00:00','play','S','QC','{}','081d23fe595c7d57b5f4e99768bf6e88bdcf561c2fff5326bd2585f097e2efc7');
INSERT INTO "events" VALUES(1,8,'e8d4b551b4b340c1b233c46036738dfb','record','2026-12-25T14:27:26.419+00:00','play','N','8S','{}','9aa0aa80985e4c18c09dfd1e59c31c6e129ec352009630b74bdd08fb2f0eef67');
INSERT INTO "events" VALUES(1,9,'962c4bc85b1045078c7b7913624e446a','record','2026-12-25T14:27:26.419+00:00','play','W','AS','{}','971e45eaded1e86c4b3a8e0a5990b743d4ad4ce28fde21f5fe4cc4ad11aa1c3d');
INSERT INTO "events" VALUES(1,10,'ca4416fd5f10496295cdb639c653ec29','record','2026-12-25T14:27:26.419+00:00','play','S','9S','{}','35c33e8774777f0d22a29dace0cc17938d2961db10307e58096ee2b0945d36ae');
INSERT INTO "events" VALUES(1,11,'69182f1151704628bd57dee9d93a6b19','record','2026-12-25T14:27:26.419+00:00','play','E','KS','{}','2f2c84badea0209a0b5cf314f320bb83e9d146b557f7996f44388f4849ba26a9');
INSERT INTO "events" VALUES(1,12,'641b3f238e1a4dcfab053f601551871a','record','2026-12-25T14:27:26.419+00:00','play','S','9D','{}','8d30219d5fa2153677782b5325681fb3d40c2ea55c8087325aeba92238d77a83');
INSERT INTO "events" VALUES(1,13,'688d4b430a2d4270ae32db54b837f533','record','2026-12-25T14:27:26.419+00:00','play','E','KD','{}','6e88dd16e876aa87d4bc91bd6cab6ae94c24da300ba52526206843b50fcec4ed');
INSERT INTO "events" VALUES(1,14,'ebd33015fdc74da59e44299c1f4f13d3','record','2026-12-25T14:27:26.419+00:00','ask','N',NULL,'{}','0f40a44bdb371160b7db5d219396d7c15bf6ef21456e4e7fe5127c7590df18f2');
INSERT INTO "events" VALUES(1,15,'12690d45727a468389110e420aa0db31','record','2026-12-25T14:27:26.419+00:00','reveal',NULL,'JC','{"suit": "C"}','db183c5a8ca5e3e2c0c3bb88f210ad7f63965d48a4c47aec62566625600c5c2c');
INSERT INTO "events" VALUES(1,16,'522606cb573b4f778b506c02b37f1d4f','record','2026-12-25T14:27:26.419+00:00','play','N','8C','{}','e657eeeb5040c603d976b9317eb78cc43558ff9f160d473e1dfc58670caa65a8');
INSERT INTO "events" VALUES(1,17,'82e44ffc3ab9413aad7ebf735a0f2711','record','2026-12-25T14:27:26.419+00:00','play','W','10D','{}','674c0af9d1c6b9659f187bb1c510028ddb53a469aeecfca4d64346d2a6d81676');
INSERT INTO "events" VALUES(1,18,'10b122ec87d3466ba0594d47900b4b4e','record','2026-12-25T14:27:26.419+00:00','play','N','KH','{}','2bb4641216f671ef7e4d584d27a8ecb5bee7c5758928f04327cbedc8d48af758');
INSERT INTO "events" VALUES(1,19,'b55f2ea37c03493e81060b37ac97b5d1','record','2026-12-25T14:27:26.419+00:00','play','W','QH','{}','93415656d0f75c5a383c08eda9197edd775f36cdc5c630e1c3f8f925f2156415');
INSERT INTO "events" VALUES(1,20,'87089ec53dd94246833a44d3d666a236','record','2026-12-25T14:27:26.419+00:00','play','S','JC','{}','a1dd4c49210bd41f6956b21231e551b40acf71dfb978f15396103e70ddb2136d');
INSERT INTO "events" VALUES(1,21,'5616a5eb8146410d90e3448e8bb3a228','record','2026-12-25T14:27:26.419+00:00','play','E','9H','{}','a32e4b52099b2b7d4cd12fd6fb338be576103411c9dba19c0c9d4b82825d1cba');
INSERT INTO "events" VALUES(1,22,'77620f9a2ffc4cd9ac408f18918b6cc3','record','2026-12-25T14:27:26.419+00:00','play','S','JD','{}','f6d1b517545406da5d55e6ad9a0371a280714f74721dfadbfdc1c64e8c385bf0');
INSERT INTO "events" VALUES(1,23,'ffce1ff5cf794fa48cebe5c3d72f72f5','record','2026-12-25T14:27:26.419+00:00','play','E','8D','{}','e32583e6656bfa8248e1bf050fab990bb7e59c4894a5b007402c93a4820a9540');
INSERT INTO "events" VALUES(1,24,'70c7f2d63394431cb7e8d77492efb524','record','2026-12-25T14:27:26.419+00:00','play','N','10H','{}','af3a963dcdea95c2f9f0f3ccbd94e2d553b2bc8caf49b14e8efd954200aaa102');
INSERT INTO "events" VALUES(1,25,'3ba7172dbb334813a3b4f35fd2c44b56','record','2026-12-25T14:27:26.419+00:00','play','W','AD','{}','0ea4ba6050516bb68f41aa6ca619234ae38406a8ae9dc91eeeb25bcd80ac4b79');
INSERT INTO "events" VALUES(1,26,'9ef67d0a7067475fb5deb11a84fb4cef','record','2026-12-25T14:27:26.419+00:00','play','S','7C','{}','c2475c3b0b3c18b053edafaf08ef79c2c3ad4ee920e6267f9e68d39e7b8530b6');
INSERT INTO "events" VALUES(1,27,'331c84d25c7f408298af751c1b0059c8','record','2026-12-25T14:27:26.419+00:00','play','E','7S','{}','3775db5c40ee9d07483aae1fc9e7c91d05db46f3502dfbfd0c6c1265253de83d');
INSERT INTO "events" VALUES(1,28,'c7214fbe07d5463abb6f901b38d80a69','record','2026-12-25T14:27:26.419+00:00','play','N','AH','{}','f57a8597925ef25a9c46d10d0417b7e394ea0d7d68045092921796c76b82f0c9');
INSERT INTO "events" VALUES(1,29,'05e2bf19b418423d9518cfe208168c9b','record','2026-12-25T14:27:26.419+00:00','play','W','10C','{}','0b69792e240c98d97762fec55a96fb63f9653ae74e8adffe7f00798b736f2324');
INSERT INTO "events" VALUES(1,30,'19573983e4c54524a27ddd20c7735fbd','record','2026-12-25T14:27:26.419+00:00','play','W','QS','{}','dab8fd34b7eda3bc9e7822828460640ff6a31ec25fa374a3be5cbb3422b7165d');
INSERT INTO "events" VALUES(1,31,'0b4505ac3f9d41258ffde17e3c88080c','record','2026-12-25T14:27:26.420+00:00','play','S','AC','{}','56fa297b17b428c82424769d9feb5e73b97b51fc062e596712509fbbad445084');
INSERT INTO "events" VALUES(1,32,'a09016256429426e9fc4edb25bc6b390','record','2026-12-25T14:27:26.420+00:00','play','E','JS','{}','cdfa043fdc43329de2dd53dd5ed162e17de936833d40268d4b37f684811fa3a9');
INSERT INTO "events" VALUES(1,33,'11022e50a5e947dcaeb0755cf08e550b','record','2026-12-25T14:27:26.420+00:00','play','N','10S','{}','cf435ee047550cebb2cf572855bf9e97504cd59ce1b8eacdaf35ff1f463126d9');
INSERT INTO "events" VALUES(1,34,'6a7aff05986c4a64acd6334c3a99e87e','record','2026-12-25T14:27:26.420+00:00','play','S','QD','{}','fe547f40c026ded0306591933b843933e5daaed532da2889f94a4860cc21d547');
INSERT INTO "events" VALUES(1,35,'7943b0fb7f99401888bb92c0edd95bb6','record','2026-12-25T14:27:26.420+00:00','play','E','7D','{}','f457f0ce27ad106de6f0deefea64f6e7972cb3be5f7a5371477aec6c7171dc03');
INSERT INTO "events" VALUES(1,36,'75c414fa33b04bf6bce9695224205dd0','record','2026-12-25T14:27:26.420+00:00','play','N','7H','{}','722fd939d707ca0acf3fa0a7ed01e4979cd90766abb59be940716feac1b95441');
INSERT INTO "events" VALUES(1,37,'966392330779490f8b5bd6268106ba2e','record','2026-12-25T14:27:26.420+00:00','play','W','JH','{}','8e91535206c6413891043c842a673ecc1268e5d213f93a88330f75d67d55fcd9');
INSERT INTO "events" VALUES(2,1,'ade4f7335fa94c5598d13e073899cc71','table','2026-12-25T14:27:26.422+00:00','start',NULL,NULL,'{"game": "twenty-nine", "options": {}, "players": {}, "scorekeepers": []}','312d7e071e3845f38af51db24dadea68cc87ab6e9cd67ba32ac5c685ccb46dc8');
INSERT INTO "events" VALUES(2,2,'72fd11ac96e24a6a90da0ec47632335d','table','2026-12-25T14:27:26.424+00:00','deal','N',NULL,'{"deal": 1, "trick": 0, "placed": true}','04147412b50b66bbccae796673a809b0fdca10e2ba33eb425ee2409c217e15a5');
INSERT INTO "events" VALUES(2,3,'3435edb2a34746a68b29e59fb2f6da7b','table','2026-12-25T14:27:26.426+00:00','contract','S',NULL,'{"number": 20, "deal": 1, "trick": 0, "placed": true}','41ad482d08ecb719e0e5f925118dd27059b7b60ccb9b84af0999636188ea33fc');
INSERT INTO "events" VALUES(2,4,'869b2c03561d4eee85bb91c1465765bc','camera','2026-12-25T14:27:27.653+00:00','shown','W','6H','{"at": 0.13, "cards": {"6H": 0.9997}, "sides": {"N": 0.00999, "W": 0.99001, "S": 0.0, "E": 0.0}}','fae8d04a7c18df20bf58e4ba88530b701b7cdbb7c5dded2efb0f85320de28ec3');
INSERT INTO "events" VALUES(2,5,'cb7b63d9159d427d8710095bbcfd664e','camera','2026-12-25T14:27:27.655+00:00','shown','E','6C','{"at": 0.13, "cards": {"6C": 0.9999}, "sides": {"N": 0.0, "W": 0.0, "S": 0.00983, "E": 0.99017}}','ee0841068dfe197915684a8eba4c9188d045e8820cd41fc2868749f65f785f49');
INSERT INTO "events" VALUES(2,6,'151b097a9d0c4df88db4d09d1d6fa58d','camera','2026-12-25T14:27:27.886+00:00','dealt',NULL,NULL,'{"at": 2.0, "cards": {}, "sides": {}}','898f0313221e9886854895036d64c4821b7a77c27ffe4ca5068c23a76cd0dba7');
INSERT INTO "events" VALUES(2,7,'92c9838110414f2ab5b42f3404ec8786','camera','2026-12-25T14:27:28.985+00:00','landed','E','KC','{"at": 7.87, "cards": {"KC": 0.9997}, "sides": {"N": 7e-05, "W": 0.0, "S": 8e-05, "E": 0.99986}}','359ede3598bb19d45b4a25b4fd731a581240308cd228d175428a5d2356bbfead');
INSERT INTO "events" VALUES(2,8,'76e225d8e12c4588a74fcc06f13c9f06','camera','2026-12-25T14:27:29.186+00:00','landed','N','9C','{"at": 8.93, "cards": {"9C": 0.9998}, "sides": {"N": 0.99864, "W": 0.00027, "S": 0.0, "E": 0.00109}}','f59d20add18501d0649315d47d52e486babfdd045a761c0a1e01b24a649324e2');
INSERT INTO "events" VALUES(2,9,'8b0fe90624964acf9f9568e407757d2c','camera','2026-12-25T14:27:29.422+00:00','landed','W','8H','{"at": 10.27, "cards": {"8H": 0.9998}, "sides": {"N": 0.00014, "W": 0.99977, "S": 9e-05, "E": 0.0}}','83965c9dab97bb9257b248ae8bdb9c0a1f096fcb534f54d8f7809582bac27842');
INSERT INTO "events" VALUES(2,10,'b25413cae8ba40cf977d1f293fbb9dee','camera','2026-12-25T14:27:29.705+00:00','landed','S','QC','{"at": 11.33, "cards": {"QC": 0.9996}, "sides": {"N": 0.0, "W": 0.00109, "S": 0.99865, "E": 0.00026}}','5190f747ee283ea6ec5899245b075a5e93ce35179849823cf59bc87b58adc537');
INSERT INTO "events" VALUES(2,11,'f3ddd7a7cfc948098b4825bef37ed7a5','camera','2026-12-25T14:27:30.070+00:00','cleared',NULL,NULL,'{"at": 13.87, "cards": {}, "sides": {}}','551e6b62b62b7bfe97d8fbf6107965f904dbbf7c010d2176439f853a7d9e0a3b');
INSERT INTO "events" VALUES(2,12,'3bb012167e5341d9b58b38c71556ea2b','camera','2026-12-25T14:27:30.240+00:00','landed','N','8S','{"at": 14.67, "cards": {"8S": 0.9999}, "sides": {"N": 0.99848, "W": 0.00047, "S": 0.0, "E": 0.00105}}','87ec6714a859b5e6fc1ba7bfeda6e8be6aee89edc2fb0ae20613f1b349733171');
INSERT INTO "events" VALUES(2,13,'eab55dc9e0404d79b9c4f73c3cb2ac50','camera','2026-12-25T14:27:30.480+00:00','landed','W','AS','{"at": 16.0, "cards": {"AS": 0.9997}, "sides": {"N": 0.0001, "W": 0.99978, "S": 0.00013, "E": 0.0}}','b0b4f748ab2403ef3aec5c8b7c1c2da93266d51137cc92a07a7174674bca3864');
INSERT INTO "events" VALUES(2,14,'85cd9687d6ef41148466d8fb1ce0bebd','camera','2026-12-25T14:27:30.679+00:00','landed','S','9S','{"at": 17.07, "cards": {"9S": 0.999}, "sides": {"N": 0.0, "W": 0.00031, "S": 0.99958, "E": 0.00011}}','27ba3c3e95c19484b1d3ac46f4ff484208dde4c96311e3ce7fcde0304fc74fc3');
INSERT INTO "events" VALUES(2,15,'ddc0008309924497ba311f5f6de1d8b9','camera','2026-12-25T14:27:30.990+00:00','landed','E','KS','{"at": 18.4, "cards": {"KS": 0.9997}, "sides": {"N": 4e-05, "W": 0.0, "S": 0.00015, "E": 0.99981}}','02a0ca3c1615cf5bb3d22c02ce3531787819824e31b980a9a654267666022237');
INSERT INTO "events" VALUES(2,16,'b7716c90a373443cb7ee8257509e5473','camera','2026-12-25T14:27:31.351+00:00','cleared',NULL,NULL,'{"at": 21.07, "cards": {}, "sides": {}}','d0a4a62f48fdb6e6f735285afa3e4e18afc43015036baa0ab8371b98a2717926');
INSERT INTO "events" VALUES(2,17,'e4a80e1bd61449ceaff5f0cc2df49cd1','camera','2026-12-25T14:27:31.584+00:00','landed','S','9D','{"at": 21.73, "cards": {"9D": 0.9988}, "sides": {"N": 0.0, "W": 0.00026, "S": 0.99879, "E": 0.00094}}','5006c6c06323667509a163a52dd897d0197f52507f123a2e0c3f270610baa8cd');
INSERT INTO "events" VALUES(2,18,'1004693617304c9585352f10088be267','camera','2026-12-25T14:27:32.002+00:00','landed','E','KD','{"at": 22.93, "cards": {"KD": 0.9995}, "sides": {"N": 0.00026, "W": 0.0, "S": 0.00015, "E": 0.99958}}','5b39c43ec3e8c6db84ab58598b26eb2b5cfc78d0d918dafae435688977f941e8');
INSERT INTO "events" VALUES(2,19,'59e532a1d67f43468dbc849f097db77a','camera','2026-12-25T14:27:32.314+00:00','turned-up','S','JC','{"at": 24.13, "cards": {"JC": 0.9996}, "sides": {"N": 0.0, "W": 0.0689, "S": 0.9311, "E": 0.0}}','83cb5521e9592083cfbb0e37fda9eb64c35aab6725937349398c1a4994dd62ab');
INSERT INTO "events" VALUES(2,20,'9bcbf696385741dc846c749df2a6ca9c','camera','2026-12-25T14:27:32.879+00:00','landed','N','8C','{"at": 27.2, "cards": {"8C": 0.9977, "8S": 0.0013}, "sides": {"N": 0.99878, "W": 0.00091, "S": 0.0, "E": 0.00032}}','e7d0ea571e76b4248b2af11741b2f5a631b6de5b66b5941c1513c361ffa3d823');
INSERT INTO "events" VALUES(2,21,'5ad316e7332f49d390f38559010d3b70','camera','2026-12-25T14:27:33.120+00:00','landed','W','10D','{"at": 28.27, "cards": {"10D": 0.9993}, "sides": {"N": 3e-05, "W": 0.99982, "S": 0.00015, "E": 0.0}}','e282ed4603ab38a6d7916a613bdaf76503997344690d2c529988754923107417');
INSERT INTO "events" VALUES(2,22,'60e4543617d94cba80f4233507d945c1','camera','2026-12-25T14:27:33.485+00:00','cleared',NULL,NULL,'{"at": 30.8, "cards": {}, "sides": {}}','7e04457cc53ec72b0724b373c22049c36c6b3cb20e255123f572d3510c6e41ed');
INSERT INTO "events" VALUES(2,23,'1e9e3bef23ae4f718daab059b247f627','camera','2026-12-25T14:27:33.656+00:00','landed','N','KH','{"at": 31.73, "cards": {"KH": 0.9991}, "sides": {"N": 0.99832, "W": 0.00052, "S": 0.0, "E": 0.00116}}','2ce0230bcaf3b1fe4911353af49fbd7977f428c1de8d2463aea8ba49fa2d1dd1');
INSERT INTO "events" VALUES(2,24,'239e96ec44844336977a13b4024a8ffa','camera','2026-12-25T14:27:34.035+00:00','landed','W','QH','{"at": 33.07, "cards": {"QH": 0.9994}, "sides": {"N": 9e-05, "W": 0.99984, "S": 7e-05, "E": 0.0}}','70489fe5b0daa739aefb84cf8af3583967f7eb7cac640bf3241c36462dd35fa3');
INSERT INTO "events" VALUES(2,25,'7f3b127c59af418cb3c221bd8de3f5bd','camera','2026-12-25T14:27:34.471+00:00','landed','S','JC','{"at": 34.4, "cards": {"JC": 0.9994}, "sides": {"N": 0.0, "W": 0.0006, "S": 0.9991, "E": 0.00031}}','c1bad527e846078601da09d344e0c9630ce8a66f82e0abdf2c2440ed2fd84e22');
INSERT INTO "events" VALUES(2,26,'1e23742cc9e94896b3e48f0ef6086cb8','camera','2026-12-25T14:27:34.923+00:00','landed','E','9H','{"at": 35.6, "cards": {"9H": 0.9997}, "sides": {"N": 7e-05, "W": 0.0, "S": 6e-05, "E": 0.99987}}','2211ff1e127bdc12861cef9c61cc55d8971d5a2e682ff153b2b113dd4e86c5c1');
INSERT INTO "events" VALUES(2,27,'4a8ed0e969124012bd1004e59813f532','camera','2026-12-25T14:27:35.642+00:00','cleared',NULL,NULL,'{"at": 38.4, "cards": {}, "sides": {}}','d127018b8ac2bdd6343c8136cd71668a2dafbbbdbd673d32d2a1fd5bb27d660b');
INSERT INTO "events" VALUES(2,28,'1b7c243c0ec24fd8a0d475a1a5ef77ac','camera','2026-12-25T14:27:35.913+00:00','landed','S','JD','{"at": 39.2, "cards": {"JD": 0.9997}, "sides": {"N": 0.0, "W": 0.00038, "S": 0.99945, "E": 0.00017}}','6d5cdf074ce703260cba5dbccaca24b68c20845a8afd7e06366f4ebff5f4a0cd');
INSERT INTO "events" VALUES(2,29,'0f35477d0c7e4e3992afd02f4c595858','camera','2026-12-25T14:27:36.290+00:00','landed','E','8D','{"at": 40.4, "cards": {"8D": 0.9997}, "sides": {"N": 6e-05, "W": 0.0, "S": 0.00016, "E": 0.99978}}','29e6f692d8a4baf14ca6d5da17eae42d7b813bcad95d3aad92b35c93183bc007');
INSERT INTO "events" VALUES(2,30,'5deed81d447241eabe921f650b982b51','camera','2026-12-25T14:27:36.478+00:00','landed','N','10H','{"at": 41.6, "cards": {"10H": 0.9999}, "sides": {"N": 0.99929, "W": 0.00021, "S": 0.0, "E": 0.00049}}','7c10560132f8612b741831e1decec89d2fcb2e6978598910327e06349e8f530f');
INSERT INTO "events" VALUES(2,31,'226def280aba40c2a1ff2c359693194f','camera','2026-12-25T14:27:36.868+00:00','landed','W','AD','{"at": 42.8, "cards": {"AD": 0.9995}, "sides": {"N": 9e-05, "W": 0.9997, "S": 0.00021, "E": 0.0}}','802e41c6ed85c833f040497de20c5f54eb30fe7c69c598f7a16842016805fefb');
INSERT INTO "events" VALUES(2,32,'eb66993b3e5443d68db57c607815b65e','camera','2026-12-25T14:27:37.190+00:00','cleared',NULL,NULL,'{"at": 45.2, "cards": {}, "sides": {}}','96b7505dc8e3ed5dbf984aad5292aee1068fb6ce226eb15950fbbd3b65154dbb');
INSERT INTO "events" VALUES(2,33,'14dcb0d769fb42bd9fa49ae6448f3aad','camera','2026-12-25T14:27:37.352+00:00','landed','S','7C','{"at": 46.13, "cards": {"7C": 0.9997}, "sides": {"N": 0.0, "W": 0.00041, "S": 0.99934, "E": 0.00025}}','87cb0a843601af86f6acd55a3e4d05609929aa6074c8502dc8c0a160ce569214');
INSERT INTO "events" VALUES(2,34,'c64862f57e3c4fecb3c8e4b82c60cc43','camera','2026-12-25T14:27:37.594+00:00','landed','E','7S','{"at": 47.47, "cards": {"7S": 0.9993}, "sides": {"N": 0.0001, "W": 0.0, "S": 0.00031, "E": 0.99959}}','038415e17e5c630d3d17d184228af7964694cb46eb9c3337f2c3b3779f556215');
INSERT INTO "events" VALUES(2,35,'aeca12b056264e41bd4d2e315c0f7568','camera','2026-12-25T14:27:37.866+00:00','landed','N','AH','{"at": 48.8, "cards": {"AH": 0.9997}, "sides": {"N": 0.99789, "W": 0.00037, "S": 0.0, "E": 0.00174}}','24bd95dd7987b4938c4d7d6ed59eebf02953ed92cbd94cbe3345dad95867dbb4');
INSERT INTO "events" VALUES(2,36,'61b71762edee4f51a3fa6a13389d7592','camera','2026-12-25T14:27:38.113+00:00','landed','W','10C','{"at": 50.0, "cards": {"10C": 0.9997}, "sides": {"N": 5e-05, "W": 0.9998, "S": 0.00015, "E": 0.0}}','cdf54fe37fef72e173a67f40c33752990343bc080600992e66e7c875f29d0db7');
INSERT INTO "events" VALUES(2,37,'7d62df032b404c9e9ee69d563a580198','camera','2026-12-25T14:27:38.517+00:00','cleared',NULL,NULL,'{"at": 52.67, "cards": {}, "sides": {}}','3146d4479d19f555558a4b2a59570b993125dfce26dfc4f371178a0cf8ae9ec4');
INSERT INTO "events" VALUES(2,38,'a3626ffce9b54fc6bb566757a437dbad','camera','2026-12-25T14:27:38.714+00:00','landed','W','QS','{"at": 53.47, "cards": {"QS": 0.9999}, "sides": {"N": 0.00044, "W": 0.99947, "S": 0.0001, "E": 0.0}}','bd012d666fdb55448378106f2d65636544434d06e440bb980f10e8b31509a0f0');
INSERT INTO "events" VALUES(2,39,'a3a331a888d74b979f889002d69809ad','camera','2026-12-25T14:27:38.930+00:00','landed','S','AC','{"at": 54.67, "cards": {"AC": 0.9998}, "sides": {"N": 0.0, "W": 0.00046, "S": 0.99878, "E": 0.00075}}','b22289045191d0d8befb408310937aee85a76dae019dd63afae56e247c10a3c6');
INSERT INTO "events" VALUES(2,40,'203c3588eb564601b8f4130c9dd42085','camera','2026-12-25T14:27:39.159+00:00','landed','E','JS','{"at": 55.87, "cards": {"JS": 0.9991}, "sides": {"N": 0.00028, "W": 0.0, "S": 0.00029, "E": 0.99943}}','12191ec6f0adf355f7c86252b0c04bb8d52f11cd21258e2e65cc37318470d62f');
INSERT INTO "events" VALUES(2,41,'7aad570663a8455296c87543bd8c4eb6','camera','2026-12-25T14:27:39.401+00:00','landed','N','10S','{"at": 56.93, "cards": {"10S": 0.9997}, "sides": {"N": 0.99933, "W": 0.00051, "S": 0.0, "E": 0.00016}}','0d9f9a89b20be65691335cb662b996a8029e9aeee5148829fb684bb3f812c15f');
INSERT INTO "events" VALUES(2,42,'fc433e121ccc4c4cac3b8cfaca03bfe6','camera','2026-12-25T14:27:39.725+00:00','cleared',NULL,NULL,'{"at": 59.6, "cards": {}, "sides": {}}','b0e2ea261ff89c06f8bec31dfaaf547a859fcddc4853b2745986341b8a94c0e9');
INSERT INTO "events" VALUES(2,43,'0fc6ab8f70434170a3ef01c41af9dc8d','camera','2026-12-25T14:27:40.124+00:00','landed','S','QD','{"at": 60.4, "cards": {"QD": 0.9994}, "sides": {"N": 0.0, "W": 0.00043, "S": 0.99945, "E": 0.00012}}','435e31e72525db2d5036bcca80049e0cc14eecdc9a3fb56981183ef7767aa1c7');
INSERT INTO "events" VALUES(2,44,'8564028f1c024da5810fb11afca26eb2','camera','2026-12-25T14:27:40.588+00:00','landed','E','7D','{"at": 61.47, "cards": {"7D": 0.9993}, "sides": {"N": 0.00022, "W": 0.0, "S": 7e-05, "E": 0.99971}}','3eb132ffb5cc063fdd478fd5a748dcd44617a465ebd9e61acaa9523be40d1e8a');
INSERT INTO "events" VALUES(2,45,'a13e965f830a49f295dae73b12c53e04','camera','2026-12-25T14:27:40.889+00:00','landed','N','7H','{"at": 62.53, "cards": {"7H": 0.9997}, "sides": {"N": 0.99841, "W": 0.00067, "S": 0.0, "E": 0.00092}}','2fc292736d9bceacb3d6b5bccfbdf71d22e8a3635e1780e5aa6c733c2a7ba8d3');
INSERT INTO "events" VALUES(2,46,'ae66675860084fd7ba11a9f0a0d6f7e7','camera','2026-12-25T14:27:41.317+00:00','landed','W','JH','{"at": 63.73, "cards": {"JH": 0.9996}, "sides": {"N": 0.0002, "W": 0.9995, "S": 0.0003, "E": 0.0}}','663501b2797fd3502ed5a2f54614f2484bca24050b0f1c4a5b7acf139210053f');
INSERT INTO "events" VALUES(2,47,'19b15ef7eac24e1dbae6d1dc7d242e90','camera','2026-12-25T14:27:42.007+00:00','cleared',NULL,NULL,'{"at": 66.13, "cards": {}, "sides": {}}','de08bb5e9dd5aa0a6a8c465a3a8d5e841fcd1c0089dddb58eddd05c5538913e7');
INSERT INTO "events" VALUES(2,48,'b6a1662bb17747a19bc64f24110f1719','table','2026-12-25T14:27:42.363+00:00','redeal',NULL,NULL,'{"deal": 1, "trick": 0, "placed": true}','e17ed9c583a7bbaaae06a3ea1eba72369b324575763c96dafc48a34d49c2d10e');
INSERT INTO "events" VALUES(2,49,'9c42c190c9ff4c11b1ec239a246e34a1','table','2026-12-25T14:27:42.376+00:00','undo',NULL,NULL,'{"entry": "b6a1662bb17747a19bc64f24110f1719"}','4fdaf6b9914e5a925a4f0da46a2e8032ec4ec41dc453d37cce73027daf636922');
CREATE TABLE "matches" (
   "id" INTEGER PRIMARY KEY,
   "started" TEXT NOT NULL,
   "camera" TEXT,
   "camera_since" REAL,
   "length" INTEGER NOT NULL,
   "last_hash" TEXT NOT NULL
);
INSERT INTO "matches" VALUES(1,'2026-12-25T14:27:26.418+00:00',NULL,NULL,37,'8e91535206c6413891043c842a673ecc1268e5d213f93a88330f75d67d55fcd9');
INSERT INTO "matches" VALUES(2,'2026-12-25T14:27:26.422+00:00',NULL,NULL,49,'4fdaf6b9914e5a925a4f0da46a2e8032ec4ec41dc453d37cce73027daf636922');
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
PRAGMA user_version = 1;
