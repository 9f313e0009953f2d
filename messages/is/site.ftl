site-title = Alkort og treikort
tagline = Tvö gömul íslensk spil þar sem tvistur getur drepið ás.
list = { $most } og { $last }
home = Heim
close = Loka
cancel = Hætta við
ok = Í lagi
continue = Áfram
failed = Þetta tókst ekki
your-name = Nafnið þitt
copy = Afrita tengil
    .done = Afritað
    .by-hand = Afritaðu valda textann

game-alkort = Alkort
    .short = Venjulegt
    .about = Tveir á móti tveimur. Náðu sex slögum af ellefu með félaga þínum.
game-treikort = Treikort
    .short = Venjulegt
    .about = Þrír spila. Náðu þrettán slögum í þremur gjöfum og vertu páfi.
game-alkort-traditional = Hefðbundið alkort
    .short = Hefðbundið
    .about = Tveir á móti tveimur og ekki dregið. Fyrstu fimm slagirnir gefa aukastig.
game-alkort-two = Tveggja manna alkort
    .short = Fyrir tvo
    .about = Hefðbundna spilið, einn á móti einum.
game-treikort-traditional = Hefðbundið treikort
    .short = Hefðbundið
    .about = Þrír spila. Síðustu þrjár gjafir ráða því hverju sinni hver er páfi.

play = Spila
    .alkort = Spila alkort
    .treikort = Spila treikort
    .together = Spila saman
    .create = Stofna borð
rules = Reglur
options = Valkostir
rule-set = Afbrigði
more-options = Fleiri valkostir
level =
    .bots = Tölvuspilarar
    .opponents = Andstæðingar
    .partner = Félagi
    .against = andstæðingar: { $level }
    .with = félagi: { $level }
level-random = Handahóf
level-beginner = Byrjandi
level-casual = Liðtækur
level-regular = Vanur
level-strong = Snjall
level-expert = Meistari
house-target = Stig til sigurs
    .summary =
        { $target ->
            [1] Eitt stig dugar til sigurs.
           *[other] Spilað upp í { $target } stig.
        }
house-rounds = Umferðir, þrjár gjafir hver
    .summary =
        { $rounds ->
            [one] { $rounds } umferð, þrjár gjafir hver.
           *[other] { $rounds } umferðir, þrjár gjafir hver.
        }
house-ranking = Röð hæstu spilanna
    .king-high = Kóngur hæstur
    .two-high = Tvistur hæstur
    .reversed = Öfug röð
    .two-high-note = Hjartatvistur er hæstur.
    .reversed-note = Hæstu spilin eru í öfugri röð.
    .king-high-order = { CARD("KD") } { CARD("2H") } { CARD("4C") } { CARD("8S") } { CARD("9H") } { CARD("9D") } ásar
    .two-high-order = { CARD("2H") } { CARD("4C") } { CARD("8S") } { CARD("9H") } { CARD("9D") } ásar { CARD("KD") }
    .reversed-order = { CARD("KD") } ásar { CARD("9D") } { CARD("9H") } { CARD("8S") } { CARD("4C") } { CARD("2H") }
house-tribute = Skattur páfans
    .first-hand = Einu sinni í umferð
    .every-hand = Í hverri gjöf
    .every-hand-note = Skattur í hverri gjöf.
house-ending = Leiknum lýkur
    .rounds = Eftir umferðirnar
    .title = Með titli
    .title-note = Spilað er þar til einhver hefur hlotið titil.
house-first-pope = Páfi frá fyrstu gjöf
    .none = Enginn
    .N-note = Leikurinn byrjar með páfa.
    .E-note = { house-first-pope.N-note }
    .S-note = { house-first-pope.N-note }
begin-as-pope = Byrja sem páfi
house-number = Veldu heila tölu frá { $least } til { $most }.

record-unfinished = Leiknum er ekki lokið
record-whose = Spilamennsku hvers viltu fara yfir?
record-start = Fara yfir frá fyrstu gjöf: { $name }
    .you = Fara yfir spilamennsku þína frá fyrstu gjöf
record-review = { $name } í { $hand }. gjöf
puzzle-skip = Sleppa
puzzle-number = { $number }. þraut
    .solved = { $number }. þraut, leyst

saved = Leikirnir þínir
    .unfinished = Ókláraðir leikir
    .finished = Kláraðir leikir
    .won = Sigur
    .lost = Tap
    .over = Lokið
    .practice = Æfing
    .hand = { $hand }. gjöf
    .waiting = Ekki hafinn
    .missing = Ekkert sæti á þessum vef
    .no-answer = Þjónninn svarar ekki, svo þú gætir átt leik við borð með vinum.
    .bots = Tölvuspilarar
    .all = Sýna alla ({ $count })
    .points = Stig { $score }
    .titles = Titlar { $score }
    .tricks = Slagir { $score }
open-tables = Opin borð
    .free =
        { $free ->
            [1] eitt laust sæti
           *[other] { $free } laus sæti
        }
    .sit = Þú tekur við af tölvuspilara í næstu gjöf og horfir á þangað til. Allir á þessum þjóni geta séð nafnið þitt.
forget = Fjarlægja úr þessu tæki
    .warning = Þetta tæki missir sætið sitt í leiknum. Leikurinn sjálfur geymist áfram á þjóninum.
    .confirm = Fjarlægja

settings = Stillingar
language = Tungumál
    .en = English
    .is = Íslenska
    .note = Íslenski textinn er skrifaður af mállíkani og enginn með íslensku að móðurmáli hefur lesið hann yfir.
speed = Hraði
    .tap = Bíða eftir mér
    .slow = Hægt
    .normal = Venjulega
    .fast = Hratt
    .instant = Engin bið
theme = Útlit
    .auto = Eins og tækið
    .light = Ljóst
    .dark = Dökkt
four-colours = Hver sort í sínum lit
sound = Hljóð
real-cards = Spila með alvöru spilum
    .short = Alvöru spil
    .note = Náið í venjulegan spilastokk og leggið símann á mitt borðið.
    .house-rules = Húsreglur
evening = Spilakvöld
learn = Læra á 5 mínútum
get-better = Læra og æfa
back = Til baka
try-again = Reyna aftur
lessons = Kennsla
    .note = Í hverri æfingu læturðu eitt spil. Það kostar ekkert að velja rangt.
    .start = Byrja
    .again = Aftur
    .next = Næsta æfing
    .back = Fara til baka
    .go-back = Aftur í leikinn þinn
    .play = Spila í alvöru
    .play-as-pope = Spila alvöru leik sem páfi
    .place = Æfing { $number } af { $count }
puzzles = Þrautir
    .note = Lokastöður með öll spil á borðinu, gegn vörn sem gerir engin mistök. Augljósa spilið dugar ekki.
    .daily = Þraut dagsins
    .daily-solved = Þraut dagsins: leyst
    .solved = { $solved } af { $count } leystar
    .next = Næsta þraut
    .restart = Byrja aftur
daily = Gjafir dagsins
    .note = Fimm gjafir í hvoru spili, þær sömu fyrir alla. Þú spilar þær einu sinni, án ráða, og berð þig saman við Meistara í þínu sæti.
    .other-days = Aðrir dagar
    .earlier = Fyrri mánuður
    .later = Næsti mánuður
    .weekdays = M Þ M F F L S
    .calendar-note = Einnig má spila liðna daga. Dagur telst með í röðinni þegar þú klárar annað spilið, ef þú byrjaðir á því samdægurs.

door-today = Í dag
    .note = Gjafir dagsins og þraut dagsins
    .done = { $done } af { $count } lokið
door-learn = Læra
    .note = Kennsla, þrautir og mistökin mín
door-progress = Framfarir
    .note = Spilamennskan mín og kláraðir leikir

together-device = Í þessu tæki
    .note = Látið það ganga. Ekki þarf net.
together-online = Á netinu, með tengli
    .note = Hver spilar í sínum síma.
    .no-server = Til þess þarf þjón: keyrðu „alkort --lan“ í tölvu heima og opnaðu slóðina sem birtist.
    .no-network = Til þess þarf netsamband og tækið er ekki tengt núna.
together-challenge = Áskorun
    .note = Vinur eða heill bekkur spilar sömu fimm gjafir og þú.
together-cards = Með alvöru spilum
    .note = Röð spilanna, hver á slaginn og stigablað.
together-evening = Spilakvöld
    .note = Mörg borð, með sætaskipan og stöðu.

pass-and-play = Í þessu tæki
    .note = Látið tækið ganga. Spilin þín eru hulin þar til þú biður um þau.
    .place = Spilari { $number }
    .who = Manneskja eða tölva
    .person = Manneskja
    .name = Nafn
    .needs-two = Veldu að minnsta kosti tvær manneskjur.

open = Opna tengil eða skrá
    .note = Límdu hér tengil frá Alkorti eða öll skilaboðin sem hann kom í. Leikskrá og afrit opnast líka hér.
    .paste = Tengill, skilaboð eða leikskrá
    .button = Opna
    .file = Eða veldu skrá
    .elsewhere = Þessi leikur er á öðrum vef, { $site }, og hann er aðeins hægt að spila þar.
    .there = Opna hann þar
error-nothing-to-open = Í þessu er enginn tengill frá Alkorti og þetta er hvorki leikskrá né afrit.
error-answers-refused = Þessir tenglar, talið að ofan, eru ekki heilir eða hefur verið breytt: { $numbers }. Hinum var bætt við.
