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
    .note-rematch = Þessum leik er lokið. Þú getur tekið við af tölvuspilara í næsta leik.
    .seated-rematch = Þú átt sæti í næsta leik.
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
    .local = Í þessari tölvu virkar þessi tengill strax, til dæmis fyrir forrit sem þú hefur skrifað.
personal-link = Flytja í annað tæki
    .note = Opnaðu þennan tengil í hinu tækinu til að spila þaðan líka. Haltu honum fyrir þig: hann sýnir spilin þín.
    .loopback = Þjónninn hlustar aðeins á þessari tölvu svo tengillinn virkar bara hér.
claim-another = Þetta tæki á þegar annað sæti við borðið. Það heldur báðum og í valmynd borðsins má skipta á milli þeirra.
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
    .asked = Þú hefur beðið um sæti.
    .all-away = Enginn sem getur samþykkt er við borðið núna. Beiðnin sést þegar Alkort er opnað, svo láttu þau vita: { $names }.
    .other-browser = Þetta sæti er opið í öðrum vafra eða flipa. Svaraðu beiðninni þar eða lokaðu honum svo hin geti svarað.
    .nobody = Enginn annar spilar hér svo enginn getur afhent sætið. Opnaðu borðið í vafranum sem þú spilaðir í og veldu „Flytja í annað tæki“ í valmyndinni.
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
allow-hints = Leyfa ráð
    .on = Gestgjafinn leyfir ráð.
    .off = Gestgjafinn leyfir ekki ráð.
allow-take-back = Leyfa að taka spil upp
table-settings = Stillingar borðsins
cover = { $name } á næsta leik
    .lift = Ég er { $name }: sýna spilin
since-your-turn = Frá því þú lékst síðast
    .short = Hvað gerðist
leave = Fara frá borðinu
    .warning = Þú gefur sætið eftir fyrir fullt og allt. Viljirðu koma aftur skaltu frekar geyma leikinn.
    .confirm = Fara
delete = Eyða leiknum
    .alone = Leiknum verður eytt. Það verður ekki aftur tekið.
    .warning = Leiknum og leikskránni verður eytt hjá öllum. Það verður ekki aftur tekið.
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
    .mute = Þagga spjallið við þetta borð
    .unread = Ný skilaboð
    .to-unread = Ný skilaboð: { $count } ↓
    .overheard = { $name }: { $text }
    .sending = Sendi…
    .failed = Ekkert svar. Reyna aftur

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
    .alkort =
        { $target ->
            [1] Eitt stig dugar til sigurs.
           *[other] Það þarf { $target } stig til að vinna leikinn.
        }
    .treikort = Flestir páfatitlar ráða, síðan flestir slagir.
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
    .everyone = Spilunum sem eftir eru verður spilað fyrir alla. Eruð þið öll sammála?
    .agreed = Við erum sammála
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
why-pope-thirteen = Þrettán slagi þarf til að verða páfi.
why-pope-thirteen-again = Páfi sem nær aftur þrettán slögum er áfram páfi.
why-pope-more-tricks = Tveir náðu þrettán slögum og { $name } fékk fleiri.
    .you = Tveir náðu þrettán slögum og þú fékkst fleiri.
why-pope-first-to-thirteen = Tveir eru jafnir og { $name } náði þrettán slögum á undan.
    .you = Tveir eru jafnir og þú náðir þrettán slögum á undan.
why-pope-falls = Páfi þarf aftur þrettán slagi en { $name } fékk { $tricks }.
    .you = Páfi þarf aftur þrettán slagi en þú fékkst { $tricks }.
play-on = Spila áfram um páfatign
    .note = Enginn hlaut titil og því ráða flestir slagir.
    .host = Gestgjafinn getur valið að spila áfram um páfatign.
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
    .finish = Lokið
    .whose = Fara yfir:
    .share = Fara yfir og deila
rematch = Annar leikur
    .without-you = Hin eru byrjuð á öðrum leik. Þú getur horft á eða beðið um sæti.
    .notice = Gefið hefur verið í annan leik.
    .join = Vera með
    .waiting = Gefið hefur verið í annan leik og hin bíða eftir þér.
    .watch = Horfa á næsta leik
