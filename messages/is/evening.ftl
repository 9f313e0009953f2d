evening-new = Halda spilakvöld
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
