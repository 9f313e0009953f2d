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
`});export{e as default};