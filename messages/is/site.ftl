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
    .friends = Spila við vini
    .create = Stofna borð
rules = Reglur
options = Valkostir
rule-set = Afbrigði
level = Tölvuspilarar
level-random = Handahóf
level-beginner = Byrjandi
level-regular = Vanur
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
            [1] Fyrsti páfinn vinnur.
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
    .bots = Tölvuspilarar
    .all = Sýna alla ({ $count })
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
companion = Spila með alvöru spilum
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
    .play = Spila í alvöru
    .place = Æfing { $number } af { $count }
puzzles = Þrautir
    .note = Lokastöður með öll spil á borðinu, gegn vörn sem gerir engin mistök. Augljósa spilið dugar ekki.
    .daily = Þraut dagsins
    .all = Allar þrautir
    .solved = { $solved } af { $count } leystar
    .next = Næsta þraut
    .restart = Byrja aftur
daily = Gjafir dagsins
    .note = Fimm gjafir í hvoru spili, þær sömu fyrir alla. Þú spilar þær einu sinni, án vísbendinga, og berð þig saman við Meistara í þínu sæti.
    .today = Í dag
    .earlier = Fyrri mánuður
    .later = Næsti mánuður
    .weekdays = M Þ M F F L S
    .calendar-note = Einnig má spila liðna daga. Dagur telst með í röðinni þegar þú klárar annað spilið, ef þú byrjaðir á því samdægurs.
