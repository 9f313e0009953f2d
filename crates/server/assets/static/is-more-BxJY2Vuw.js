var e=Object.assign({"../../../../messages/is/companion.ftl":`companion-ready = Undirbúningur
companion-new = Nýtt stigablað
companion-trick = Hver átti slaginn?
    .short = Hver vann?
companion-crib = Minnisblað til að prenta
companion-history = Hvaðan spilin koma

ranking-order = Hvert sæti drepur öll þau sem á eftir koma.
ranking-first-trick = Enginn má slá út sjöu í fyrsta slag.

ready-take-out = Takið þessi { $count } spil frá
    .note = Takið jókerana líka frá. Þá eru { $left } spil eftir.
ready-deal = Svo er gefið
    .partners = Spilarar eru { $players }, tveir á móti tveimur. Félagar sitja andspænis hvor öðrum.
    .alone = Spilarar eru { $players } og hver spilar fyrir sig.
    .lot = Dragið um hver gefur fyrst.
    .loser = Eftir það gefur sá úr tapliðinu sem fékk færri slagi.
    .left = Eftir það gengur gjöfin til vinstri.
    .cards =
        Stokkið og gefið hverjum { $each } spil. { $stock ->
            [0] Þá ganga öll spilin út.
           *[other] Hin { $stock } liggja á grúfu í stokknum.
        }
ready-lead = Hver slær út
    .highest-card = Allir sýna hæsta spilið sitt, fyrst sá sem situr vinstra megin við gjafara. Sá sem á hæst slær út.
    .left-of-dealer = Sá sem situr vinstra megin við gjafara slær út.
    .right-of-dealer = Sá sem situr hægra megin við gjafara slær út.

crib-form = Á eina örk, A4 eða Letter
    .page = Allt spilið
    .cards = Fjögur spjöld með röðinni
crib-print = Prenta

trick-how = Ýttu á spilin { $players } í þeirri röð sem þau voru látin. Ýttu aftur á spil til að taka það til baka.
trick-pack = Spilastokkurinn
trick-new = Nýr slagur
trick-won = { CARD($card) } vinnur.

pad = Stigablað
pad-list = Stigablöðin þín
    .hands =
        { $count ->
            [one] { $count } gjöf
           *[other] { $count } gjafir
        }
pad-player = Spilari { $number }
pad-players = Skráðu spilarana eins og þeir sitja, réttsælis.
    .partners = Skráðu spilarana eins og þeir sitja, réttsælis. Spilarar 1 og 3 eru félagar á móti 2 og 4.
    .repeated = Tveir spilarar heita þetta. Bættu einhverju við sem greinir þá að.
    .dealer = Hver gefur fyrst?
pad-start = Byrja
pad-round = { $number }. umferð
pad-deals = { $name } gefur.
pad-leads = { $name } slær út.
    .highest = Sá sem sýnir hæsta spilið slær út.
pad-pope = { $name } er páfi en fær ekki skatt í þessari gjöf.
    .tribute = { $name } er páfi og má taka skatt áður en slegið er út.
pad-tricks = Hve marga slagi fékk { $name }?
    .rest = { $name } fékk afganginn.
pad-winner = Hver vann gjöfina?
pad-run = Fengust fyrstu fimm slagirnir, eða fleiri?
    .none = Nei
pad-question = Ein spurning
    .fewer-tricks = Hvor í tapliðinu fékk færri slagi?
    .first-to-thirteen = Hvor náði þrettán slögum fyrr?
    .level = Jafnt
pad-uncounted =
    { $count ->
        [one] { $count } síðari gjöf er geymd en telst ekki með.
       *[other] { $count } síðari gjafir eru geymdar en teljast ekki með.
    }
pad-correct = Leiðrétta { $hand }. gjöf
    .note = Ýttu á númer gjafar til að leiðrétta hana.
    .remove = Fella þessa gjöf út
pad-delete = Eyða blaðinu
    .warning = Blaðinu og öllum gjöfum þess verður eytt af þessu tæki. Það verður ekki aftur tekið.
pad-share = Deila blaðinu
    .picture = Deila myndinni
    .save = Vista myndina
    .as-text = Blaðið sem texti
    .copy = Afrita textann
    .text = Deila textanum
error-unknown-pad = Þetta stigablað er ekki á þessu tæki.
error-too-many-tricks = Slagirnir yrðu þá { $given }, en þeir eru aðeins { $tricks } í gjöf.
error-too-few-tricks = Þetta eru aðeins { $given } af { $tricks } slögum.
error-tricks-missing = Skráðu slagi allra, eða allra nema eins.
error-winner-missing = Skráðu hver vann gjöfina.
error-run-does-not-score = Í þessu spili gefa { $run } slagir í röð engin aukastig.

history-family =
    Alkort og treikort eru af ætt spilsins Karnöffel. Á Íslandi voru þau enn spiluð á tuttugustu öld.
    .source = pagat.com: spil á Íslandi
history-travellers =
    Eggert Ólafsson og Bjarni Pálsson ferðuðust um landið frá 1752 til 1757. Frásögn þeirra kom út 1772 og þar
    er alkort talið meðal spila sem þeir þekktu aðeins frá Íslandi.
    .source = Lesbók Morgunblaðsins, 18. desember 1999
history-seven =
    Nafn sjöunnar ber ætterninu vitni. Besefi, eða bísefi, er komið um lágþýsku frá „illu sjöunni“ í Karnöffel.
    .source = Halldór Halldórsson, „Nokkur spilaorð í íslenzku“, 1977
history-nights =
    Í frásögn frá 1892 segir að fólk hafi spilað alkort heilu næturnar um hátíðir og mikið verið talað á meðan.
    Spaðanían þótti boða illt.
    .source = Frásögn frá 1892 á timarit.is
history-names = Gömlu nöfnin á spilunum
    .seven = Sjöa
    .six = Sexa
    .eight = Lág átta: allar nema spaðaáttan
    .rubbish = Lægstu spilin
    .omen = Spaðanían
    .note =
        Nöfnin eru úr þessum heimildum og heimildum reglnanna. Mállíkan færði þau til orðabókarmyndar og enginn
        með íslensku að móðurmáli hefur farið yfir þau.
`,"../../../../messages/is/daily.ftl":`daily-streak =
    { $days ->
        [one] { $days } dagur í röð
       *[other] { $days } dagar í röð
    }
daily-month =
    { $month ->
        [1] Janúar
        [2] Febrúar
        [3] Mars
        [4] Apríl
        [5] Maí
        [6] Júní
        [7] Júlí
        [8] Ágúst
        [9] September
        [10] Október
        [11] Nóvember
       *[12] Desember
    } { $year }
daily-day =
    { $finished ->
        [0] { $date }
        [1] { $date }, öðru spilinu lokið
       *[other] { $date }, báðum spilum lokið
    }
daily-hand = Gjöf { $hand } af 5
fresh-deals = Nýjar gjafir
    .alkort = Fimm í alkorti
    .treikort = Fimm í treikorti

daily-scoring =
    .alkort = Hver slagur liðsins þíns gefur eitt stig og unnin gjöf 3 að auki.
    .treikort = Hver slagur sem þú tekur gefur eitt stig.
daily-standing =
    .ahead =
        { $points ->
            [one] { $points } stigi
           *[other] { $points } stigum
        } meira en { $name }.
    .behind =
        { $points ->
            [one] { $points } stigi
           *[other] { $points } stigum
        } minna en { $name }.
    .level = Jafnmörg stig og { $name }.
daily-result =
    .compare = Samanburður
    .totals = Þú { $own }, { $name } { $theirs }.
daily-lines =
    .same = Þið spiluðuð sömu spilum alla leið.
    .part = Leiðir skilja í { $trick }. slag: þú lést { CARD($own) } en { $name } lét { CARD($card) }.
    .bot-parts = Leiðir skilja í { $trick }. slag, þar sem tölvuspilari lét annað spil.
    .trick = Slagur
    .taken = tekinn
    .key = Spilin eru í þeirri röð sem þeim var spilað og spil þíns sætis er undirstrikað. Hak merkir slag sem kom í þinn hlut.
daily-share = Deila úrslitunum
    .note = Aðeins sést hvar þér gekk betur en Meistara, jafn vel eða verr, svo engu er ljóstrað upp.
    .lead = { $lead } gegn Meistara
    .text = Úrslitin þín
    .copy = Afrita úrslitin

challenge = Skora á vin
    .fresh-note = Eftir gjafir dagsins, eða fimm nýjar, færðu tengil svo vinur geti spilað sömu spil.
    .note = Með tenglinum getur vinur spilað sömu fimm gjafir. Spilamennska þín sést ekki fyrr en að því loknu.
    .make = Búa til tengil
    .link = Tengill til að senda
    .friend = Vinur
    .bots-changed = Tölvuspilararnir hafa breyst síðan vinur þinn spilaði, svo þeir spila ekki alveg eins hjá ykkur.
challenge-answer = Senda úrslitin til baka
    .to = Senda úrslitin: { $name }
    .note = Tengillinn geymir spilamennsku ykkar beggja og sýnir hana hlið við hlið.
challenge-received = Áskorun
    .note = { $name } hefur spilað fimm gjafir. Spilaðu sömu spil, einu sinni og án vísbendinga, og sjáðu svo spilamennsku ykkar hlið við hlið.
    .play = Spila gjafirnar fimm
    .mine = Ég er { $name }: sýna úrslitin
share-hand = Tengill á þessa gjöf
    .note = Styttri tengill vísar beint á þessa gjöf.
    .copy = Afrita tengil gjafarinnar

error-challenge-cut = Það vantar aftan á tengilinn. Afritaðu hann allan eða biddu um hann aftur.
error-challenge-altered = Tenglinum hefur verið breytt síðan hann var búinn til. Biddu um hann aftur.
error-deals-newer = Þessar gjafir eru úr nýrri útgáfu af Alkorti. Opnaðu Alkort með nettengingu svo það uppfærist og reyndu aftur.
error-deals-damaged = Ekki tókst að lesa þessar gjafir úr geymslu tækisins.
error-deals-unknown = Þessar gjafir eru ekki í þessu tæki. Notaðu „Skora á vin“ til að senda öðrum gjafir.
error-deals-unfinished = Spilaðu fyrst allar gjafirnar fimm.
`,"../../../../messages/is/evening.ftl":`evening-new = Halda spilakvöld
    .about =
        Fullur salur spilar umferð eftir umferð, með nýju fólki við hvert borð. Gestir skanna einn kóða og
        símarnir sjá um afganginn. Borð með alvöru spilum geta líka verið með.
    .yours = Spilakvöldin þín
    .title = Heiti kvöldsins (má sleppa)
    .rounds = Umferðir
    .hands = Gjafir í umferð
    .real-tables = Borð með alvöru spilum
    .create = Stofna spilakvöld
evening-partners = Félagi frá næstu umferð
    .rotate = Nýir í hverri umferð
    .stay = Fylgjast að
    .confirm = Gera að félögum
evening-cards = Spilin
    .phones = Í símum
    .phones-note = Hvert borð fær sín eigin spil. Gestir sem þú skráir án síma spila með alvöru spilum.
    .same = Eins við öll borð
    .same-note = Hver spilari er borinn saman við þau sem höfðu sömu spil. Öll þurfa síma.
    .some-real = Sum með alvöru spilum
    .some-real-note = Þau borð skrá úrslitin í síma, eða þú gerir það.
    .all-real = Öll með alvöru spilum
    .all-real-note = Náist ekki í fullt borð spila þeir gestir við tölvu í símanum eða sitja yfir.
evening-plan = { $game }. Umferðir: { $rounds }. Gjafir í hverri: { $hands }.
    .stay = Félagar fylgjast að.
    .same-cards = Öll borð fá sömu spil.
evening-stage = Gestir eru að koma
    .between = { $round }. umferð af { $rounds } er lokið
    .over = Spilakvöldinu er lokið
evening-gone = Þetta spilakvöld er ekki til
    .note = Því var eytt eða tengillinn er ekki heill.
evening-bot = Tölva

## A guest

evening-join = Vera með
    .organiser = Ég spila líka
evening-claim = Ertu þegar á listanum, í öðru tæki eða án síma?
    .who = Hver ert þú?
    .ask = Biðja um sætið mitt
    .waiting = Sýndu stjórnandanum þetta: { $name }, númer { $number }.
    .declined = Þú fékkst ekki þetta sæti.
    .notice = Er þetta { $name } í nýju tæki? Það sýnir númerið { $number }.
evening-you = Þú ert með, { $name }. Hafðu síðuna opna: hún flytur þig að borðinu þegar umferðin hefst.
    .heading = Sætið þitt
    .next-round = Þú ert með frá næstu umferð, { $name }. Hafðu síðuna opna.
    .seated = { $name }, þú ert við borð { $table }.
    .real-cards = { $name }, þú ert við borð { $table }, með alvöru spilum. Sitjið eins og sýnt er og skráið hverja gjöf hér fyrir neðan.
    .finished = Borðið þitt er búið, { $name }. Hafðu síðuna opna fyrir næstu umferð.
    .left = Þú hefur hætt, { $name }.
    .placed = Takk fyrir spilið, { $name }. Þú ert í { $place }. sæti.
    .return = Vera aftur með
    .go = Fara að borðinu
evening-leave = Hætta í kvöld
    .warning = Þú heldur stigunum og getur komið aftur. Ef þú ert að spila í síma klárar tölva umferðina fyrir þig.

## The organiser

evening-invite = Bjóða gestum
    .note = Gestir beina myndavél símans að kóðanum eða opna tengilinn.
    .link = Tengill á þetta spilakvöld
    .scan = Skannaðu kóðann til að vera með.
evening-start = Hefja { $round }. umferð
evening-end = Ljúka umferðinni
    .warning = Öll borð hætta strax. Aðeins gjafir sem er lokið teljast með og þú getur áfram leiðrétt úrslitin.
    .confirm = Ljúka
evening-projector = Síða fyrir skjávarpa
evening-guests = Gestir
    .count = Gestir á staðnum: { $count }.
    .left = hætti
    .no-phone = án síma
    .add = Skrá gest sem er ekki með síma
    .name = Nafn gestsins
    .confirm = Skrá
    .mark-left = Hefur hætt
    .mark-back = Er aftur með
    .new-device = Til að flytja í nýtt tæki skannar gesturinn kóðann aftur og biður um sætið. Þú staðfestir það svo hér.
evening-table = Borð { $table }
    .of-round = { $round }. umferð, borð { $table }
    .sides = { $one } – { $other }
    .hands = { $done } af { $hands } lokið
    .finished = búið, { $done } af { $hands }
    .real-cards = alvöru spil
    .slow = { $name } á leik ({ $time })
    .absent = { $name } á leik en er ekki í sambandi ({ $time })
    .stand-in = { $name }: tölva leysir af.
    .result = Úrslit
    .resting = Sitja yfir
    .not-yours = Þessum úrslitum er ekki hægt að breyta héðan núna.
    .next-deal = Þú spilar frá og með næstu gjöf.
evening-results = Leiðrétta úrslit
evening-replan = Breyta skipulaginu
    .note = Til að hætta fyrr skaltu fækka umferðunum niður í þær sem eru búnar. Breyting á borðum gildir frá næstu umferð.
evening-link = Stjórna úr öðru tæki
    .note = Hver sem opnar þennan tengil er stjórnandi og sér spilin þín ef þú spilar með. Haltu honum fyrir þig.
    .guest = Þetta tæki á sæti gests á spilakvöldinu. Það missir sætið ef það verður tæki stjórnandans.
    .take = Gerast stjórnandi
evening-delete = Eyða spilakvöldinu
    .warning = Stöðunni og öllum borðum verður eytt hjá öllum. Það verður ekki aftur tekið.

## Standings

evening-standings = Sækja sem CSV
    .place = Sæti
    .name = Nafn
    .points = Stig
    .won = Sigrar
    .hands = Gjafir
evening-scoring = Séu stig jöfn ráða fleiri unnar umferðir, síðan færri spilaðar gjafir.
    .points = Stig allra gjafa eru lögð saman.
    .tricks = Hver slagur er eitt stig.
    .same-cards = Gjöf gefur 0 til 100 stig, eftir því hve mörgum með sömu spil þú slærð við. Jafntefli telst hálft.
    .rest = Sá sem situr yfir fær meðaltal umferðarinnar.

## Refusals

error-unknown-evening = Þetta spilakvöld er ekki til. Því gæti hafa verið eytt.
error-not-organiser = Aðeins stjórnandinn getur gert þetta.
error-bad-plan = Þessi fjöldi umferða, gjafa eða borða passar ekki við kvöldið.
error-name-empty = Gefðu upp nafn sem sést.
error-evening-full = Spilakvöldið er fullt: hámarkið er { $limit }.
error-evening-over = Síðustu umferðinni er lokið.
error-wrong-round = Staðan á spilakvöldinu hefur breyst. Skoðaðu hana aftur.
error-too-few-guests = Umferð þarf gest með síma eða fullt borð með alvöru spilum.
error-needs-phones = Aðeins símar geta fengið sömu spil við öll borð.
error-stale-result = Einhver annar var að breyta þessum úrslitum. Skoðaðu þau aftur.
error-too-many-hands = Hámarksfjöldi gjafa í umferð er { $limit }.
`,"../../../../messages/is/lessons.ftl":`done = lokið
course-alkort = Alkort
course-treikort = Treikort
course-traditional = Aukalega: hefðbundið alkort
course-alkort-strategy = Herkænska í alkorti
course-treikort-strategy = Herkænska í treikorti

lesson-suits = Allir láta eitt spil og það besta fær slaginn. Aldrei þarf að fylgja lit og ekkert er tromp. Taktu þennan slag.
    .title = Sortir skipta engu
    .right = Vel gert: alltaf má láta hvaða sort sem er.
    .wrong = Það stoðar ekki að vera hjarta. Finndu hærra spil.
lesson-top-cards = Sex sérstök spil eru hærri en ásarnir. Þau eru gyllt og standa fremst á hendinni. Dreptu ásinn.
    .title = Hæstu spilin
    .right = Já, tvistur drepur ás! „Röðin“ sýnir öll sex.
    .wrong = Aðeins gyllt spil drepur ás.
lesson-equal-cards = Til að fá slaginn þarftu að drepa spilið sem á hann. Jafnt spil dugar ekki. Taktu þennan slag.
    .title = Jöfn spil
    .right = Rétt: ásinn þinn hefði aðeins jafnað.
    .wrong = Þú þarft spil sem er hærra en ás.
lesson-led-seven = Þú fékkst síðasta slag og slærð því út. Sjöa er veik nema hún sé fyrsta spilið í slag. Tryggðu þér þennan.
    .title = Sjöu slegið út
    .right = Fáðu slag og sláðu svo út sjöunum. En gjöf má ekki hefjast á sjöu.
    .wrong = Eitt spilanna þinna verður ekki drepið sé því slegið út.
lesson-partner = Félagi þinn situr á móti þér og slagir ykkar teljast saman: sex vinna gjöfina. Þið eigið fjóra og þurfið báða sem eftir eru.
    .title = Slagur félaga
    .right = Gott: þið áttuð slaginn og háspilið þitt tekur þann síðasta.
    .wrong = Félagi þinn átti slaginn hvort eð er og nú áttu ekkert í þann síðasta.
lesson-showing-drawing = Gjöf hefst á því að allir sýna hæsta spilið sitt og sá sem á það besta slær út. Þú getur tekið sex slagi í röð. Byrjaðu á einum öruggum.
    .title = Sýnt og dregið
    .right = Sjöurnar geta komið næst. Allir draga eftir fyrstu tvo slagina, og aðeins þá. Nú kanntu spilið!
    .wrong = Þetta útspil tapaði slagnum. Gylltu spilin þín tvö eru hæst allra.

lesson-suits-three = { lesson-suits }
    .title = { lesson-suits.title }
    .right = { lesson-suits.right }
    .wrong = Sortin stoðar ekki. Ásar drepa gosa, svo koma sexur og loks áttur.
lesson-top-cards-three = Átta sérstök spil eru hærri en ásarnir. Þau eru gyllt og besta spilið þitt stendur fremst. Dreptu kónginn.
    .title = { lesson-top-cards.title }
    .right = Já! Aðeins { CARD("QC") } er hærri. „Röðin“ sýnir öll átta.
    .wrong = Þessi kóngur er þriðji hæstur. Prófaðu spilið lengst til vinstri.
lesson-equal-cards-three = { lesson-equal-cards }
    .title = { lesson-equal-cards.title }
    .right = Rétt: gosinn þinn hefði aðeins jafnað.
    .wrong = Þú þarft spil sem er hærra en gosi.
lesson-led-seven-three = { lesson-led-seven }
    .title = { lesson-led-seven.title }
    .right = { lesson-led-seven.right }
    .wrong = { lesson-led-seven.wrong }
lesson-cheap-trick = Nú er sjöu slegið út gegn þér. Tveir slagir eru eftir. Hvaða spil læturðu?
    .title = Geymdu það besta
    .right = Þú hentir því lakasta og kóngurinn tekur síðasta slaginn.
    .wrong = Kóngurinn þinn fór til spillis.
lesson-thirteen = Þrettán slagir í þriggja gjafa umferð gera þig að páfa. Þú átt ellefu og tveir eru eftir. Taktu báða.
    .title = Þrettán slagir
    .right = Þá eru þeir þrettán: þú ert páfi!
    .wrong = Sjöa sem ekki er slegið út drepur ekkert. Taktu fyrst þennan slag og sláðu henni svo út.
lesson-tribute = Páfinn byrjar næstu umferð á skatti: hæsta spili annars mótspilarans og sjöu frá hinum. Heimtu hæsta spilið af þeim sem situr til vinstri.
    .title = Skatturinn
    .right = Skatturinn færir þér besta spil mótspilara. Næst velurðu spil til að láta í staðinn.
    .wrong = Þú mátt segja pass eða rukka hinn, en hér er spilið frá vinstri mest virði.
lesson-giving-back = Fyrir hvert spil sem þú tekur læturðu annað í staðinn, að eigin vali. Láttu eitt sem þú saknar ekki.
    .title = Spil í staðinn
    .right = Vel valið. Nú lætur hinn mótspilarinn sjöu og fyrir hana læturðu líka spil. Nú kanntu spilið!
    .wrong = Spilið sem þú lést frá þér hefði getað fengið slag. Sexur og áttur eru lakastar.

lesson-stock = Eigirðu ekkert á við sexu máttu halda einu spili og skipta hinum fyrir stokkinn. Haltu því sem getur fengið slag.
    .title = Stokkurinn tekinn
    .right = Þú átt átta ný spil og sjöu til að slá út.
    .wrong = Hrökin fá varla slag. Sjöa sem slegið er út fær hann alltaf.
lesson-mukur = Þið eigið fyrstu fjóra slagina. Fyrstu fimm eru múkur og gefa fimm stig. { CARD("AH") } er enn úti. Tryggðu slaginn.
    .title = Múkur
    .right = Múkur! Fimm stig í stað eins.
    .wrong = Nú var slitið. Aðeins gyllt spil var öruggt.
lesson-stroka = Óslitin röð fleiri en fimm slaga er stroka og hver slagur gefur stig. Þið eigið sjö. Hafðu hana sem lengsta.
    .title = Stroka
    .right = Sjöan þín hafði þegar gert stigin átta.
    .wrong = Strokan endar í sjö. Taktu örugga slaginn fyrst.

lesson-led-too-high = Þú slærð út í fyrsta slag og mótspilari hefur sýnt { CARD("2H") }. Hvaða spil nýtir höndina best?
    .title = Sparaðu það besta
    .right = Ás fær slaginn eða lokkar út háspil, og kóngurinn bíður eftir { CARD("2H") }.
    .wrong = Kóngurinn næði bara hrökum og lágt spil kostar þau ekkert. Prófaðu spil þar á milli.
lesson-led-too-low = Þú átt fimm góð spil, fleiri en þú getur geymt. Hverju slærðu út?
    .title = Láttu þau borga
    .right = Ás eða betra fær slaginn eða kostar þau háspil.
    .wrong = Lélegt útspil gefur þeim slaginn á lélegt spil.
lesson-spent-top-card = Mótspilarinn til vinstri hefur sýnt { CARD("2H") } og lætur á eftir þér. Félagi þinn hefur sýnt { CARD("KD") }. Hvað læturðu?
    .title = Gættu háspilsins
    .right = { CARD("4C") } getur beðið þar til { CARD("2H") } er úr sögunni.
    .wrong = Eina háspilið þitt er einmitt það sem { CARD("2H") } bíður eftir.
lesson-beat-too-low = Mótspilari lætur á eftir þér og þú þarft útspilið fyrir sjöurnar tvær. Berstu um þennan slag.
    .title = Dreptu almennilega
    .right = Það þarf háspil til að drepa ás og þau eiga fá slík.
    .wrong = Sá síðasti getur tekið slaginn án þess að eyða háspili.
lesson-let-trick-go = Þú lætur síðast og mótspilararnir eiga þrjá slagi gegn engum. Hvers virði er þessi slagur?
    .title = Taktu það sem er öruggt
    .right = { CARD("9D") } getur ekki vænst betra en að drepa ás.
    .wrong = Öruggur slagur er farinn og hærri spil geta enn náð { CARD("9D") }.

lesson-overpaid = Þú lætur síðast og átt þrjú spil sem taka þennan slag. Hvert þeirra notarðu?
    .title = Fáðu slaginn ódýrt
    .right = Ásinn dugar og bæði háspilin eru eftir í aðra slagi.
    .wrong = Taktu slaginn með lægsta spilinu sem drepur gosa.
lesson-missed-sevens = Þú fékkst fyrsta slaginn. Þú átt aðeins eitt háspil eftir og þrjú hærri eru úti. Hverju slærðu út?
    .title = Nýttu sjöurnar
    .right = Kannski slærðu aldrei út aftur, svo taktu báðar sjöurnar núna.
    .wrong = Fáist útspilið ekki aftur eru sjöurnar einskis virði.
lesson-clung-to-seven = Þú getur ekki tekið þennan slag og tveir eru eftir. { CARD("QC") } er enn úti. Hverju hendirðu?
    .title = Láttu sjöu fara
    .right = { CARD("QC") } drepur aðeins annað háspilið þitt, svo hitt fær slag.
    .wrong = Nái { CARD("QC") } síðasta háspilinu þínu kemst sjöan aldrei í útspil.
lesson-hasty-seven = Aðeins { CARD("QC") } og { CARD("2S") } drepa háspilin þín, svo þú gætir vel slegið út aftur. Hverju slærðu út núna?
    .title = Sjöan má bíða
    .right = Sé sjöunni slegið út seint verða hin að henda góðum spilum í hana.
    .wrong = Notaðu háspil núna og geymdu sjöuna þar til hin eiga engin léleg spil eftir.

difficulty-1 = Létt
difficulty-2 = Miðlungs
difficulty-3 = Snúin
difficulty-4 = Erfið
difficulty-5 = Mjög erfið
puzzle-goal = Taktu { $need } af síðustu { $of } slögunum.
    .we = Takið saman { $need } af síðustu { $of } slögunum.
    .so-far = Komnir: { $taken }.
puzzle-solved = Þrautin er leyst!
puzzle-refuted = { CARD($card) } dugar ekki. Sjáðu hvernig hin svara.
puzzle-failed = Eftir { CARD($card) } dugar jafnvel besta spilamennska ekki.
`});export{e as default};