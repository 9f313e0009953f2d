evening-new = Halda spilakvöld
    .about =
        Fullur salur spilar umferð eftir umferð, með nýju fólki við hvert borð. Gestir skanna einn kóða og
        símarnir sjá um afganginn. Borð með alvöru spilum geta líka verið með.
    .yours = Spilakvöldin þín
    .no-server =
        Fullur salur spilar umferð eftir umferð með alvöru spilum. Þetta tæki raðar á borð og heldur utan um
        stöðuna en þú skráir úrslitin. Til að spila í símum þarf þjón.
    .with-phones = Halda spilakvöld í símum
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
    .same-note = Hver spilari er borinn saman við þau sem höfðu sömu spil. Það þarf minnst tvö borð og öll þurfa síma.
    .some-real = Sum með alvöru spilum
    .some-real-note = Þau borð skrá úrslitin í síma, eða þú gerir það.
    .all-real = Öll með alvöru spilum
    .all-real-note = Engin tölva spilar með. Þau sem ganga af skiptast á að sitja yfir.
    .device = Bara í þessu tæki
    .device-note = Öll spila með alvöru spilum og þú skráir öll úrslit. Það þarf enga nettengingu.
evening-plan = { $game }. Umferðir: { $rounds }. Gjafir í hverri: { $hands }.
    .stay = Félagar fylgjast að.
    .same-cards = Öll borð fá sömu spil.
evening-stage = Gestir eru að koma
    .between = { $round }. umferð af { $rounds } er lokið
    .over = Spilakvöldinu er lokið
evening-gone = Þetta spilakvöld er ekki til
    .note = Því var eytt eða tengillinn er ekki heill.
evening-damaged = Þetta spilakvöld er skemmt
    .note = Hluti þess sem var vistað er ólæsilegur. Hægt er að sækja stöðuna eins og hún var fram að því og stjórnandinn getur eytt spilakvöldinu.
evening-bot = Tölva

## A guest

evening-join = Vera með
    .organiser = Ég spila líka
evening-namesake = Ert þetta þú?
    .note = { $name } er þegar á listanum. Ef það ert þú getur stjórnandinn flutt sætið þitt og stigin í þetta tæki.
    .yes = Já, það er ég
    .no = Nei, ég var að koma
evening-claim = Ertu þegar á listanum, í öðru tæki eða án síma?
    .who = Hver ert þú?
    .ask = Biðja um sætið mitt
    .twice = Ertu tvisvar á listanum?
    .withdraw = Draga beiðnina til baka
    .waiting = Sýndu stjórnandanum þetta: { $name }, númer { $number }.
    .declined = Þú fékkst ekki þetta sæti.
    .notice = Er þetta { $name } í nýju tæki? Það sýnir númerið { $number }.
evening-you =
    .waiting = Þú ert með, { $name }. Hafðu síðuna opna: hún flytur þig að borðinu þegar umferðin hefst.
    .heading = Sætið þitt
    .late = Þú ert með frá næstu umferð, { $name }. Hafðu síðuna opna.
    .playing = { $name }, þú ert við borð { $table }.
    .real-cards = { $name }, þú ert við borð { $table }, með alvöru spilum. Sitjið eins og sýnt er og skráið hverja gjöf hér fyrir neðan.
    .finished = Borðið þitt er búið, { $name }. Hafðu síðuna opna fyrir næstu umferð.
    .finished-last = Borðið þitt er búið með síðustu umferðina, { $name }. Úrslitin koma þegar hin eru búin.
    .too-late = Síðasta umferðin er hafin án þín, { $name }. Þú getur fylgst með stöðunni hér.
    .resting = Þú situr yfir í þessari umferð, { $name }, og færð meðaltal hennar.
    .rests-next = Þú situr yfir í næstu umferð, { $name }, og færð meðaltal hennar.
    .organiser = Þú ert með, { $name }. Þegar umferðin hefst birtist hér hnappur sem flytur þig að borðinu.
    .left = Þú hefur hætt, { $name }.
    .placed = Takk fyrir spilið, { $name }. Þú ert í { $place }. sæti.
    .return = Vera aftur með
    .go = Fara að borðinu
evening-news = { $round }. umferð er hafin. Þú ert við borð { $table }.
    .resting = { $round }. umferð er hafin. Þú situr yfir í henni.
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
    .pause = Halda þessari síðu
    .next = Síða { $page }: sýna næstu
evening-guests = Gestir
    .count = Gestir á staðnum: { $count }.
    .left = hætti
    .no-phone = án síma
    .add = Skrá gest sem er ekki með síma
    .name = Nafn gestsins
    .confirm = Skrá
    .mark-left = Hefur hætt
    .mark-back = Er aftur með
    .rest = Situr yfir í næstu umferð
    .play = Spilar í næstu umferð
    .rests = situr næst yfir
    .rename = Breyta nafninu
    .removed = Fjarlægður gestur
    .door = Loka fyrir nýja gesti
    .new-device = Til að flytja í nýtt tæki skannar gesturinn kóðann aftur og biður um sætið. Þú staðfestir það svo hér.
evening-remove = Fjarlægja fyrir fullt og allt
    .title = Fjarlægja gest: { $name }?
    .warning = Nafnið hverfur af listanum og úr stöðunni og síminn getur ekki verið með aftur. Hin halda sínum stigum. Það verður ekki aftur tekið.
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
    .pope = Stigablaðið spyr hvor náði þrettán slögum fyrr.
    .resting = Sitja yfir
    .not-yours = Nú getur aðeins stjórnandinn breytt þessum úrslitum.
    .review = Umferð eins borðs á spilakvöldi
    .next-deal = Þú spilar frá og með næstu gjöf.
evening-results = Leiðrétta úrslit
evening-replan = Breyta skipulaginu
    .note = Til að hætta fyrr skaltu fækka umferðunum niður í þær sem eru búnar. Breyting á borðum gildir frá næstu umferð.
evening-link = Stjórna úr öðru tæki
    .note = Hver sem opnar þennan tengil er stjórnandi og sér spilin þín ef þú spilar með. Haltu honum fyrir þig.
    .guest = Þetta tæki á sæti gests á spilakvöldinu. Það heldur sætinu og á síðu spilakvöldsins má skipta á milli hlutverkanna.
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
    .all = Sýna öll ({ $count })
evening-scoring = Séu stig jöfn ráða fleiri unnar umferðir, síðan færri gjafir. Þau sem hafa enga gjöf spilað eru neðst.
    .points = Stig allra gjafa eru lögð saman.
    .tricks = Hver slagur er eitt stig.
    .same-cards = Gjöf gefur 0 til 100 stig, eftir því hve mörgum með sömu spil þú slærð við. Gjafir án samanburðar fá meðaltalið þitt.
    .rest = Sá sem situr yfir fær meðaltal umferðarinnar.

## Refusals

error-unknown-evening = Þetta spilakvöld er ekki til. Því gæti hafa verið eytt.
error-not-organiser = Aðeins stjórnandinn getur gert þetta.
error-bad-plan = Þessi fjöldi umferða, gjafa eða borða passar ekki við kvöldið.
error-name-empty = Gefðu upp nafn sem sést.
error-evening-full = Spilakvöldið er fullt: hámarkið er { $limit }.
error-evening-over = Síðustu umferðinni er lokið.
error-wrong-round = Staðan á spilakvöldinu hefur breyst. Skoðaðu hana aftur.
error-too-few-guests = Gestirnir eru of fáir til að fylla borð.
error-needs-two-tables = Með einu borði er ekkert til samanburðar. Lágmarksfjöldi gesta með sömu spilum er { $least }.
error-door-closed = Stjórnandinn hefur lokað fyrir nýja gesti.
error-name-taken = { $name } er þegar á listanum. Sé þetta annar gestur skaltu bæta einhverju við sem greinir þá að.
error-guest-removed = Stjórnandinn hefur tekið þig af þessu spilakvöldi.
error-still-playing = Þetta tæki spilar í þessari umferð. Bíddu þar til henni er lokið.
error-needs-phones = Aðeins símar geta fengið sömu spil við öll borð.
error-stale-result = Einhver annar var að breyta þessum úrslitum. Skoðaðu þau aftur.
error-too-many-hands = Hámarksfjöldi gjafa í umferð er { $limit }.
