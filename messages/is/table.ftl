your-turn = Þú átt leik
menu = Valmynd
players = Spilarar
partners = Félagar
practice = Æfingaborð.
take-back = Taka upp
put-aside = Geyma leikinn
download-record = Sækja leikskrána
new-game = Nýr leikur
watch = Horfa á
watching = Áhorfandi
    .next-deal = Með í næstu gjöf
    .note = Þú ert að horfa á. Þú getur tekið við af tölvuspilara í næstu gjöf.
    .seated = Þú sest við borðið í næstu gjöf. Ljúki leiknum með þessari gjöf áttu sæti í næsta leik.
    .rematch = Með í næsta leik
    .notice = Þú ert að horfa á.
    .take-seat = Fá sæti
connecting = Tengist
reconnecting = Ekkert samband. Reyni aftur…
gone-unknown-table = Þetta borð er ekki til
    .note = Leiknum var eytt eða tengillinn er ekki heill.
gone-bad-token = Þú átt ekki lengur þetta sæti
    .note = Þú fórst frá borðinu, gestgjafinn vísaði þér frá eða sætið var flutt í annan vafra.

invite = Bjóða vinum
    .note = Sendu þennan tengil eða láttu þau beina myndavél símans að kóðanum.
    .link = Tengill á þetta borð
    .qr = QR-kóði tengilsins
loopback-only =
    Vinir komast ekki að þessu borði því þjónninn hlustar aðeins á þessari tölvu. Til að opna hann fyrir
    heimanetinu skaltu stöðva hann og ræsa svona. Borðið bíður á meðan.
personal-link = Flytja í annað tæki
    .note = Opnaðu þennan tengil í hinu tækinu til að spila þaðan líka. Haltu honum fyrir þig: hann sýnir spilin þín.
    .loopback = Þjónninn hlustar aðeins á þessari tölvu svo tengillinn virkar bara hér.
claim-another = Þetta tæki á þegar annað sæti við borðið og getur aðeins haldið einu.
    .keep = Halda mínu sæti
    .replace = Taka sæti tengilsins

seats = Sæti
    .choose = Veldu þér sæti
    .which = Veldu þér nú sæti og þar með félaga.
    .host-away = Gestgjafinn er fjarverandi svo þú mátt byrja.
    .waiting =
        { $free ->
            [1] Eitt sæti er enn laust.
           *[other] Enn eru { $free } sæti laus.
        }
seat-free = Laust sæti
seat-bot = Tölva · { $level }
seat-next = { $name } sest í næstu gjöf
sit-here = Setjast
seat-rematch = { $name } verður með í næsta leik
seat-former =
    { $count ->
        [1] { $name } spilaði { $first }. gjöf ({ $seat }).
       *[other] { $name } spilaði { $first }.–{ $last }. gjöf ({ $seat }).
    }
apply = Biðja um
    .waiting = Þú hefur beðið um sætið. Einhver við borðið þarf að samþykkja það.
    .declined = Þú fékkst ekki sætið.
    .notice = { $name } biður um sæti.
    .grant = Hleypa að
    .decline = Nei
my-seat = Áttu sæti hér í öðrum vafra?
    .note = Segðu hver þú ert og hin geta látið þig fá sætið aftur. Tölva klárar gjöfina sem er í gangi svo að enginn sjái spil tveggja sæta.
    .claim = Ég er { $name }
    .notice = Er þetta { $name } að biðja um sætið sitt?
    .grant = Afhenda
remove = Vísa frá: { $name }?
    .warning = { $name } missir sætið og spjallið. Eftir það sest enginn nema þú hleypir viðkomandi að.
approval = Spyrja mig áður en nokkur sest
unhurried = Í rólegheitum: beðið eftir öllum, jafnvel dögum saman
    .short = Í rólegheitum
listed = Opna fyrir öllum
    .note = Leikurinn hefst strax með tölvuspilurum í lausu sætunum. Allir á þessum þjóni sjá borðið og nöfnin ykkar og geta tekið við af tölvuspilara.
    .toggle = Birta borðið svo að hver sem er geti tekið við af tölvuspilara
    .on = Borðið er opið svo hver sem er getur tekið við af tölvuspilara.
notify = Láta mig vita þegar ég á leik
    .note = Þetta virkar meðan síðan er opin í bakgrunni.
    .refused = Vafrinn leyfir ekki tilkynningar frá þessum vef. Því má breyta í stillingum hans.
news-joined = { $name } fékk sér sæti.
news-left = { $name } fór frá borðinu.
news-removed = { $name } missti sætið að ósk gestgjafans.
news-returned = { $name } er með á ný, í öðru tæki.
news-host = { $name } er nú gestgjafi.
    .you = Þú ert nú gestgjafi.
dismiss = Fela
host = Gestgjafi
    .start = Byrja með tölvuspilurum í lausu sætunum
    .add-bot = Tölva
    .free = Losa
    .remove = Vísa frá
allow-hints = Leyfa vísbendingar
    .on = Gestgjafinn leyfir vísbendingar.
    .off = Gestgjafinn leyfir ekki vísbendingar.
leave = Fara frá borðinu
    .warning = Þú gefur sætið eftir fyrir fullt og allt. Viljirðu koma aftur skaltu frekar geyma leikinn.
    .confirm = Fara
delete = Eyða leiknum
    .warning = Leiknum, leikskránni og spjallinu verður eytt hjá öllum. Það verður ekki aftur tekið.
    .confirm = Eyða
stand-in = Láta tölvu spila
    .away = { $name } er fjarverandi.
    .idle = { $name } hefur ekki leikið um stund.
    .yours = Tölva spilar fyrir þig.
    .reclaim = Ég tek við
chat = Spjall
    .lines = Skilaboð
    .empty = Enginn hefur sagt neitt enn.
    .message = Skilaboð þín
    .send = Senda
    .allow = Leyfa spjall
    .mute = Þagga spjallið
    .unread = Ný skilaboð
    .to-unread = Ný skilaboð: { $count } ↓
    .overheard = { $name }: { $text }
    .sending = Sendi…
    .failed = Komst ekki til skila. Reyna aftur

score = Stig { $ours }–{ $theirs }, upp í { $target }
    .of-hands = Stig { $ours }–{ $theirs }, gjöf { $hand }/{ $hands }
hand-of = Gjöf { $hand } af { $hands }
round = Umferð { $round } af { $rounds }
    .extra = Aukaumferð
    .hand = Gjöf { $hand } af 3
sheet = Stigablað
    .hand = Gjöf
    .total = Alls
    .titles = Titlar
    .review = Fara yfir { $hand }. gjöf
    .alkort = Liðið sem fyrst kemst upp í { $target } vinnur.
    .treikort = Flestir páfatitlar ráða, síðan flestir slagir. Spilað er þar til einhver hefur hlotið titil.
    .hands = Gjafir í þessari umferð kvöldsins: { $hands }.
standings = Staðan
    .thirteen = Að páfatign
    .titles = Titlar
    .tricks = Slagir alls
    .target = stig; { $target } til sigurs
    .points = stig
mukur = Múkur
stroka = Stroka
hand-decided =
    { $count ->
        [1] Úrslitin eru ráðin: { $names } vinnur gjöfina.
       *[other] Úrslitin eru ráðin: { $names } vinna gjöfina.
    }
    .you = Úrslitin eru ráðin: þú vinnur gjöfina.
    .we = Úrslitin eru ráðin: þú og { $names } vinnið gjöfina.
skip-to-result = Beint í úrslitin
hand-won =
    { $count ->
        [1] { $names } vinnur gjöfina
       *[other] { $names } vinna gjöfina
    }
    .you = Þú vinnur gjöfina
    .we = Þú og { $names } vinnið gjöfina
hand-score = Slagir: { $won } gegn { $lost }. Það gefur eitt stig.
hand-run = Fyrstu { $run } slagirnir í röð gefa { $run } stig.
hand-over = Gjöf { $hand } af 3 er lokið
    .left =
        { $left ->
            [1] Eftir eina gjöf enn ræðst hver verður páfi.
           *[other] Eftir tvær gjafir enn ræðst hver verður páfi.
        }
no-pope = Enginn páfi að sinni
    .detail = Enginn náði þrettán slögum í gjöfunum þremur.
pope-rises = { $name } er páfi!
    .you = Þú ert páfi!
pope-stays = { $name } er áfram páfi
    .you = Þú ert áfram páfi
pope-falls = { $name } er ekki lengur páfi
    .you = Þú ert ekki lengur páfi
pope-earned = { $name } fær titil. Slagir í þremur gjöfum: { $tricks }.
    .you = Þú færð titil. Slagir í þremur gjöfum: { $tricks }.
match-won =
    { $count ->
        [1] { $names } vinnur leikinn
       *[other] { $names } vinna leikinn
    }
    .you = Þú vinnur leikinn!
    .we = Þú og { $names } vinnið leikinn!
next = Næst
    .hand = Næsta gjöf
    .round = Næsta umferð
    .result = Úrslit
review = Fara yfir
    .share = Fara yfir og deila
rematch = Annar leikur
    .notice = Gefið hefur verið í annan leik.
    .join = Vera með
    .waiting = Gefið hefur verið í annan leik og hin bíða eftir þér.
    .watch = Horfa á næsta leik
