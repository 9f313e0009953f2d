var e=Object.assign({"../../../../../messages/is/app.ftl":`offline-ready = Tilbúið til notkunar án nets
install = Setja upp appið
    .ios-share = Ýttu á Deila (Share), ferninginn með örinni. Hann gæti verið í valmynd vafrans.
    .ios-add = Veldu „Bæta á heimaskjá“ (Add to Home Screen).
    .ios-open = Opnaðu Alkort þaðan einu sinni á meðan þú ert í netsambandi.
    .ios-note = Appið geymir sína eigin leiki, aðskilda frá leikjum vafrans.
error-not-downloaded = Þessi hluti Alkorts er ekki enn kominn í tækið og ekki tókst að sækja hann. Athugaðu nettenginguna.

short-date =
    { $day }. { $month ->
        [1] jan.
        [2] feb.
        [3] mar.
        [4] apr.
        [5] maí
        [6] jún.
        [7] júl.
        [8] ágú.
        [9] sep.
        [10] okt.
        [11] nóv.
       *[12] des.
    }
`,"../../../../../messages/is/board.ftl":`## Names cannot be declined, so every sentence keeps them in the nominative.

you = Þú
we = Við
they = Þau
seat-N = Norður
seat-E = Austur
seat-S = Suður
seat-W = Vestur
bird-N = Lóa
bird-E = Krummi
bird-S = Lundi
bird-W = Kría
role-partner = félagi
role-dealer = gjafari
role-pope = páfi
role-host = gestgjafi
role-bot = tölva
role-away = fjarverandi
role-stand-in = tölva leysir af

cloth = Borðið
your-cards = Spilin þín
last-trick = Fyrri slagur
showed = sýndi
stock = Stokkur: { $cards }
laid = { $name }: { $card }
    .winning = { $name }: { $card }, á slaginn
tricks =
    { $tricks ->
        [one] { $tricks } slagur
       *[other] { $tricks } slagir
    }
toward-pope = { $tricks } af þeim 13 slögum sem þarf til að verða páfi

lot-title = Hver gefur?
lot = Hlutkesti ræður: { $name } gefur fyrst.
    .you = Hlutkesti ræður: þú gefur fyrst.
deals = { $hand }. gjöf. { $name } gefur.
    .you = { $hand }. gjöf. Þú gefur.
why-deals-lot = Hlutkesti ræður því hver gefur fyrst.
why-deals-passes-left = Gjöfin færist til vinstri.
why-deals-fewer-tricks = { $name } fékk færri slagi af þeim tveimur sem töpuðu.
    .you = Þú fékkst færri slagi af þeim tveimur sem töpuðu.
why-deals-level-losers = Þau sem töpuðu fengu jafnmarga slagi og { $name } kemur fyrr á eftir síðasta gjafara.
    .you = Þið sem töpuðuð fenguð jafnmarga slagi og þú kemur fyrr á eftir síðasta gjafara.
why-extra-round-new-pope = Nýr páfi á að fá skattinn sinn og því er spiluð ein umferð enn.
why-extra-round-no-title = Enginn hefur enn hlotið titil og því er spiluð ein umferð enn.
why-extra-round-played-on = Spilað er áfram um páfatign, eina umferð enn.
shows = { $name } sýnir { CARD($card) }.
    .you = Þú sýnir { CARD($card) }.
shown-leads = Allir sýna hæsta spilið sitt. { $name } á það besta og slær út.
    .you = Allir sýna hæsta spilið sitt. Þitt er best og þú slærð út.
shown-to-partner = Félagar sýna hvor öðrum hæsta spilið sitt.
plays = { $name } lætur { CARD($card) }.
    .you = Þú lætur { CARD($card) }.
takes-trick = { $name } fær slaginn.
    .you = Þú færð slaginn.
draws = Allir draga spil úr stokknum.
    .own = Þú dregur { CARD($card) }.
    .you = Allir draga úr stokknum. Þú dregur { CARD($card) }.
weak = { $name } hefur veika hönd og má taka stokkinn.
    .you = Þú átt ekkert á við sexu og mátt því taka stokkinn.
exchange-title = { $name } tekur stokkinn
    .you = Þú tekur stokkinn
exchange = { $name } sýnir þessi spil, heldur einu þeirra og tekur átta ný.
    .you = Þú sýnir þessi spil, heldur einu þeirra og tekur átta ný.
pass-stock = { $name } lætur stokkinn eiga sig.
    .you = Þú lætur stokkinn eiga sig.
pass-tribute = Páfinn, { $name }, krefst einskis skatts.
    .you = Þú krefst einskis skatts.
give-highest = Skattur: { $name } lætur páfann fá hæsta spilið sitt.
    .you = Skattur: þú lætur páfann fá hæsta spilið þitt, { CARD($card) }.
    .to-you = Skattur: { $name } lætur þig fá { CARD($card) }.
give-seven = Skattur: { $name } lætur páfann fá sjöu.
    .you = Skattur: þú lætur páfann fá { CARD($card) }.
    .to-you = Skattur: { $name } lætur þig fá { CARD($card) }.
give-back = { $to } fær spil frá páfanum í staðinn.
    .you = { $to } fær { CARD($card) } frá þér í staðinn.
    .to-you = Páfinn lætur þig fá { CARD($card) } í staðinn.
no-seven = Páfinn biður um sjöu en { $name } á enga.
    .you = Páfinn biður þig um sjöu en þú átt enga.

prompt-lead = { $name } á að slá út.
    .you = Þú átt að slá út.
prompt-follow = { $name } á leik.
    .you = Þú átt leik.
winning = { $name } á slaginn með { CARD($card) }.
    .you = Þú átt slaginn með { CARD($card) }.
partner-winning = Félagi þinn á slaginn með { CARD($card) }.
prompt-stock = { $name } má taka stokkinn.
    .you = Höndin er veik. Veldu eitt spil til að halda og fáðu átta ný.
prompt-tribute = Páfinn, { $name }, velur skattinn.
    .you = Þú ert páfi. Taktu hæsta spil annars; hinn skuldar þér sjöu.
prompt-give = Páfinn velur spil sem { $to } fær.
    .you = Veldu spil sem { $to } fær í staðinn.
not-your-turn = Það er ekki komið að þér.
move-play = Láta { CARD($card) }
move-keep = Halda { CARD($card) }
move-give = Gefa { CARD($card) }
move-take = { $name } borgar
move-pass = Pass
    .stock = Halda spilunum
    .tribute = Enginn skattur

sending = Sendi leikinn þinn…
overdue = Ekkert svar enn. Reyni áfram…
awaiting = Augnablik…
ladder-top-continued = Hæstu spilin, framhald
auto-last-card = Láta síðasta spilið sjálfkrafa
already-decided = Úrslitin eru ráðin.
skipping = Spilin þín eru látin fyrir þig. Úrslitin birtast þegar allir hafa lokið gjöfinni.
`,"../../../../../messages/is/cards.ftl":`card-name =
    { $suit ->
        [C] laufa
        [D] tígul
        [H] hjarta
       *[S] spaða
    }{ $rank ->
        [2] tvistur
        [3] þristur
        [4] fjarki
        [5] fimma
        [6] sexa
        [7] sjöa
        [8] átta
        [9] nía
        [T] tía
        [J] gosi
        [Q] drottning
        [K] kóngur
       *[A] ás
    }
rank-letter =
    { $rank ->
        [A] Á
        [Q] D
        [J] G
        [T] 10
       *[other] { $rank }
    }
face-down = spil á grúfu
mark-top = eitt hæstu spilanna
mark-high = sterkt spil
mark-seven = ódræpt í útspili

ladder = Röðin
ladder-top = Hæstu spilin
    .note = Hvert þeirra drepur allt sem á eftir kemur.
ladder-high = Sterk spil
    .note = Af jöfnum spilum vinnur það sem fyrr er látið.
ladder-low = Lág spil
    .note = Þau drepa aðeins það sem á eftir kemur og sjöu sem ekki er slegið út.
ladder-rubbish = Hrök
    .note =
        { $game ->
            [alkort] Öll hin spilin, í venjulegri röð frá kóngi niður í tvist.
           *[other] Öll hin spilin. Þau vinna aðeins í útspili, nema hvað tvistur drepur kóng og tvistur eða þristur drottningu.
        }
ladder-seven = Sjöur (bísefar)
    .note =
        Sjöa sem slegið er út verður ekki drepin. Annars { $game ->
            [alkort] er hún hrak.
           *[other] drepur hún ekkert.
        }
ladder-gone = farið
ladder-key = Yfirstrikað: farið. Undirstrikað: þitt.

reason-led-seven = Sjöa sem slegið er út verður ekki drepin.
reason-higher = { CARD($card) } er ofar í röðinni en { CARD($over) }.
reason-earlier-of-equals = { CARD($card) } og { CARD($over) } eru jöfn spil og hið fyrra vinnur.
reason-seven-not-led = Sjöa sem ekki er slegið út drepur ekkert.
reason-rubbish-takes = Þótt hrak sé drepur { CARD($card) } { CARD($over) }.
reason-rubbish-stands = { CARD($card) } kom fyrst og þessi hrök drepa það ekki.
`,"../../../../../messages/is/coaching.ftl":`hint = Ráð
hint-only-move = Annað er ekki í boði.
hint-keep-seven = Sjöa fær slag ef þú nærð að slá henni út.
hint-take-stock = Þú átt ekkert á við sexu, svo taktu átta ný spil.
hint-take-tribute = { $from } lætur þig fá hæsta spilið sitt og þú velur hvað fer í staðinn.
hint-give-weakest = Það er lakasta spilið þitt að sjöum frátöldum.
hint-lead-seven = Sjöa í útspili verður ekki drepin og þú slærð út aftur.
hint-sure-trick = Enginn mótspilari getur drepið það í þessum slag.
hint-cheapest-sure-trick = Það er lægsta spilið þitt sem tryggir slaginn.
hint-win-to-lead-seven = Enginn mótspilari getur drepið það og þá áttu aðeins sjöur eftir til að slá út.
hint-spare-seven = Sjöa fær aðeins slag ef þú nærð að slá henni út. Hin spilin þín þurfa ekki útspilið.
hint-lead-to-partner = Félagi þinn á { CARD($card) }, sem enginn mótspilari getur drepið.
hint-lead-low = Sláðu út lágu og geymdu betri spilin þar til þú lætur á eftir hinum.
hint-lead-to-force = Mótspilari þarf að eyða betra spili til að fá slaginn.
hint-partner-safe = Félagi þinn á slaginn með { CARD($card) }, sem verður ekki drepið úr þessu.
hint-partner-winning = Félagi þinn á slaginn enn sem komið er með { CARD($card) }.
hint-cover-partner = Enn má drepa { CARD($card) } félaga þíns og þitt er torveldara að drepa.
hint-seven-led = Ekkert drepur { CARD($card) } í útspili.
hint-cannot-beat = Þú átt ekkert sem drepur { CARD($card) }.
hint-leave-to-partner = Félagi þinn á eftir að láta í slaginn.
hint-save-card = Það kostaði { CARD($card) } eða betra að drepa { CARD($over) }.
hint-take-over = Það drepur { CARD($over) } og mótspilari þarf að eyða betra spili til að fá slaginn.
hint-best-on-average = Það reyndist best í þeim gjöfum sem passa við það sem þú hefur séð.

review-of = Farið yfir { $hand }. gjöf
summary = Yfirlit
judging = Met hvert val eftir því sem þá var vitað…
mistakes =
    { $count ->
        [0] Engin skýr mistök, miðað við það sem vitað var hverju sinni.
        [1] Ein skýr mistök, miðað við það sem þá var vitað.
       *[other] Skýr mistök: { $count }, miðað við það sem vitað var hverju sinni. Þau dýrustu koma fyrst.
    }
at-trick = { $trick }. slagur.
a-card = { CARD($card) }
a-pass = pass
a-take = skattur ({ $name })
judged-best = Valið: { $played }. Ekkert var betra.
judged-close = Valið: { $played }. Álíka gott og { $best }.
hindsight = Eftir á
    .agrees = Eftir á, með öll spil uppi, reynist ekkert spil betra en { CARD($played) }.
    .lucky = Eftir á, með öll spil uppi, kostaði { CARD($played) } ekkert í þessari gjöf. Það var ekki hægt að vita.
    .tricks =
        Eftir á, með öll spil uppi: { CARD($card) } tryggir { $most ->
            [one] { $most } slag
           *[other] { $most } slagi
        } alls en { CARD($played) } aðeins { $fewer }.
    .points = Eftir á, með öll spil uppi: { CARD($card) } tryggir { $most } í stigum en { CARD($played) } aðeins { $fewer }.
    .unknown = Eftir á, með öll spil uppi, er þetta val of snemma í gjöfinni til að reikna það út.
to-lesson = Taka æfinguna
graph-chance = Líkur á að vinna gjöfina
graph-points = Vænt stig umfram mótspilara
graph-tricks = Væntir slagir
graph-note = Gjöfin var { $start } virði. Lóðrétt fall við punkt er valda spilið; brekkurnar eru heppni og spilamennska hinna.
show-me = Sýna
try-from-here = Reyna aftur héðan
step-through = Rekja gjöfina
step-back = Aftur
step-on = Áfram
all-cards = Öll spil
own-cards = Eigin spil
whose-play = Hver spilar
share = Deila
    .note = Tengillinn geymir kláraðar gjafir og nöfn spilaranna. Hann vísar hvorki á sæti né spjallið.
    .link = Tengill á þennan leik
error-broken-link = Tengillinn er ekki heill. Biddu um hann aftur.
error-hints-off = Gestgjafinn hefur ekki leyft ráð við þetta borð.
error-too-many-hints = Hámarkið er { $limit } ráð á mínútu. Bíddu andartak.
error-too-many-reviews = Beðið er um of margar yfirferðir. Bíddu andartak.

## Kinds of mistake. The advice speaks to a player who often makes one.

habit-led-too-high = Of hátt útspil
    .advice = Bestu spilin þín nýtast betur á gott spil mótspilara en í útspili. Sláðu út lægra spili.
habit-led-too-low = Of lágt útspil
    .advice = Veikt útspil gefur slaginn ódýrt. Sláðu út spili sem gott spil þarf til að drepa.
habit-spent-top-card = Háspili eytt of snemma
    .advice = Eyddu ekki því besta á lélegt spil. Geymdu það til að drepa gott spil.
habit-beat-too-low = Drepið með of veiku spili
    .advice = Eigi mótspilari eftir að láta heldur ódýrasta spilið sem drepur sjaldan slagnum.
habit-overpaid = Of dýr slagur
    .advice = Ef fleiri en eitt spil tryggja slaginn skaltu láta það lægsta.
habit-let-trick-go = Slag sleppt
    .advice = Spil sem þú geymir fær kannski aldrei slag. Taktu slag sem fæst ódýrt.
habit-missed-sevens = Sjöa ekki nýtt
    .advice = Sjöa fær aðeins slag í útspili. Tryggðu þér slag og sláðu henni út meðan þú getur.
habit-hasty-seven = Sjöu slegið út of snemma
    .advice = Ef þú færð líklega útspilið aftur má sjöan bíða þar til hin hafa góð spil að missa.
habit-threw-seven = Sjöu hent
    .advice = Meðan þú getur enn náð útspilinu er sjöa slagur. Hentu einhverju öðru.
habit-threw-good-card = Góðu spili hent
    .advice = Þegar þú tekur ekki slaginn skaltu láta lakasta spilið.
habit-clung-to-seven = Haldið of lengi í sjöu
    .advice = Án útspilsins er sjöa einskis virði. Haltu spilunum sem geta fengið slag.
habit-beat-partner = Spil félaga drepið
    .advice = Slagur telst jafnt hvort ykkar sem fær hann. Geymdu spilið þitt í annan.

## What sets the better card apart. The better card comes first in the figures.

contrast-keeps-to-take = { $played } fær þennan slag, en með { $best } geymist það til að drepa { CARD($card) } síðar.
contrast-at-risk = { $played } getur enn tapað fyrir { CARD($card) }. Með { $best } er minna í húfi og hitt geymist.
contrast-as-sure = { $best } fær slaginn jafn örugglega og { $played } geymist þá.
contrast-easy-to-beat =
    Mótspilarar gætu átt { $many ->
        [one] { $many } spil sem drepur
       *[other] { $many } spil sem drepa
    } { $played }, en { $few ->
        [0] ekkert sem drepur
        [one] aðeins { $few } sem drepur
       *[other] aðeins { $few } sem drepa
    } { $best }.
contrast-partner-safe = Félagi á slaginn vísan með { CARD($card) }. { $best } lætur það standa og { $played } geymist þá.
contrast-partner-winning = Félagi á slaginn enn sem komið er með { CARD($card) }. { $best } lætur það standa og { $played } geymist þá.
contrast-sure-trick-missed = { $played } drepur ekki { CARD($card) }, en { $best } tryggir slaginn.
contrast-fight-missed = { $played } drepur ekki { CARD($card) }. Það gerir { $best } og slagurinn verður mótspilurum dýrari.
contrast-seven-now = { $best } er öruggur slagur núna. Eftir { $played } er óvíst að útspilið fáist aftur.
contrast-way-to-seven = { $best } tryggir slaginn og þá má slá út { CARD($card) } og fá annan. { $played } tryggir hvorugan.
contrast-seven-can-wait = { $played } fær slaginn, en hin henda bara því lakasta. Með { $best } bíður sjöan þar til þau hafa meira að missa.
contrast-seven-wasted = { $played } fengi slag í útspili síðar. { $best } heldur þeim möguleika.
contrast-seven-needs-lead = { $played } getur enn fengið slag, en { $best } er einskis virði án útspilsins.
contrast-lower-discard = Hvorugt fær þennan slag. { $best } er lægra og { $played } geymist þá.
contrast-on-average = Í þeim gjöfum sem passa við það sem vitað var reynist { $best } betur en { $played }.
figures-chance = Vinningslíkur: { $better }% með { $best }, { $worse }% með { $played }.
figures-points = Vænt stig: { $better } með { $best }, { $worse } með { $played }.
figures-tricks = Væntir slagir: { $better } með { $best }, { $worse } með { $played }.

## The tutor stops a clear mistake before it is played.

tutor = Kennari: stöðva skýr mistök mín gegn tölvuspilurum
    .title = Viltu hugsa málið?
    .mistake = Val þitt, { $played }, væri greinilega rangt.
    .why = Sýna hvers vegna
    .anyway = Láta það samt
    .again = Hugsa málið
`,"../../../../../messages/is/daily.ftl":`daily-streak =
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
daily-ranking = Stig allra
    .place = Sæti
    .points = Stig
    .remove = Fjarlægja úrslit: { $name }
    .remove-note = Þau birtast aftur ef tengillinn er opnaður á ný.
daily-lines =
    .same = Þið spiluðuð sömu spilum alla leið.
    .part = Fyrsti munurinn er í { $trick }. slag: þú lést { CARD($own) } en { $name } lét { CARD($card) }.
    .bot-parts = Fyrsti munurinn er í { $trick }. slag, þar sem tölvuspilari lét annað spil.
    .trick = Slagur
    .taken = tekinn
    .key = Spilin eru í þeirri röð sem þeim var spilað og spil þíns sætis er undirstrikað. Hak merkir slag sem kom í þinn hlut.
daily-share = Deila úrslitunum
    .note = Aðeins sést hvar þér gekk betur en Meistara, jafn vel eða verr, svo engu er ljóstrað upp.
    .lead = { $lead } gegn Meistara
    .text = Úrslitin þín
    .copy = Afrita úrslitin

challenges = Áskoranir
    .note = Spilaðu fimm gjafir og þú færð tengil og QR-kóða svo vinur eða heill bekkur geti spilað sömu spil. Svörin fara í eina töflu.
    .yours = Áskoranirnar þínar
challenge = Skora á vin
    .show-code = Sýna sem QR-kóða
    .note = Með tenglinum getur vinur spilað sömu fimm gjafir. Spilamennska þín sést ekki fyrr en að því loknu.
    .make = Búa til tengil
    .link = Tengill til að senda
    .friend = Vinur
    .bots-changed = Tölvuspilararnir hafa breyst síðan vinur þinn spilaði, svo þeir spila ekki alveg eins hjá ykkur.
challenge-answer = Senda úrslitin til baka
    .add = Bæta við svörum
    .to = Senda úrslitin: { $name }
    .note = Tengillinn geymir spilamennsku ykkar beggja og sýnir hana hlið við hlið.
challenge-received = Áskorun
    .note = { $name } hefur spilað fimm gjafir. Spilaðu sömu spil, einu sinni og án ráða, og sjáðu svo spilamennsku ykkar hlið við hlið.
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
`,"../../../../../messages/is/device.ftl":`downloading = Sæki leikinn
not-saved = Ekkert er vistað: geymsla vafrans er full eða lokuð. Þú getur spilað áfram þar til þú lokar síðunni.
gone-damaged-match = Þessi leikur er skemmdur
    .note = Ekki tókst að lesa hann úr geymslu tækisins. Aðrir leikir þínir eru óskaddaðir.
forget-solo = Leikurinn er aðeins til í þessu tæki og hverfur fyrir fullt og allt.

backup = Afrit og flutningur
    .about = Leikir þínir, árangur, stillingar og sæti eru aðeins geymd í þessu tæki. Vafri getur eytt þeim ef langt líður milli heimsókna, svo geymdu afrit.
    .export = Vista allt í skrá
    .export-note = Í skránni eru sæti þín við borð með vinum, svo haltu henni fyrir þig.
    .import = Bæta við úr skrá
    .import-note = Þetta bætist við það sem fyrir er og engu er eytt. Þannig má líka flytja leik í annað tæki.
    .working = Unnið úr skránni…
    .take-settings = Nota líka stillingarnar úr skránni
backup-added = Lokið. Nýtt eða uppfært: { $kinds }.
    .nothing = Lokið. Í skránni var ekkert sem er nýtt í þessu tæki.
    .matches =
        { $count ->
            [one] { $count } leikur
           *[other] { $count } leikir
        }
    .evenings = { $count } spilakvöld
    .pads =
        { $count ->
            [one] { $count } stigablað
           *[other] { $count } stigablöð
        }
    .deals = { $count } sett af fimm gjöfum
    .hands =
        { $count ->
            [one] { $count } metin gjöf
           *[other] { $count } metnar gjafir
        }
    .lessons =
        { $count ->
            [one] { $count } æfing
           *[other] { $count } æfingar
        }
    .puzzles =
        { $count ->
            [one] { $count } þraut
           *[other] { $count } þrautir
        }
continue-as = Halda áfram sem { $name }

error-no-webassembly = Leikurinn þarf WebAssembly með SIMD, sem vantar í þennan vafra eða slökkt er á. Í iPhone slekkur „Lockdown Mode“ á því.
error-engine-stopped = Leikurinn stöðvaðist og ekki tókst að ræsa hann aftur. Ekkert hefur glatast: endurhladdu síðuna.
error-damaged-match = Ekki tókst að lesa þennan leik úr geymslu tækisins.
error-not-a-backup = Þetta er ekki skrá sem „Vista allt í skrá“ bjó til.
error-backup-too-large = Skráin er stærri en { $mebibytes } MiB, sem er hámarkið.
error-backup-cut-short = Það vantar aftan á skrána eða hún er skemmd, svo engu var bætt við.
error-backup-damaged = Skráin er skemmd við „{ $part }“, svo engu var bætt við.
error-backup-not-utf-8 = Skráin hefur verið vistuð aftur í annarri stafakóðun en UTF-8, sem myndi skemma stafi eins og þ, svo engu var bætt við. Notaðu skrána eins og hún var fyrst vistuð.
error-backup-not-stored = Geymsla vafrans er full eða lokuð, svo engu var bætt við.
error-backup-overtaken = Annar flipi breytti leik á meðan, svo engu var bætt við. Reyndu aftur.
error-backup-newer = Skráin er úr nýrri útgáfu af Alkorti. Opnaðu Alkort með nettengingu svo það uppfærist og reyndu aftur.
`,"../../../../../messages/is/errors.ftl":`fault-at-move = { $hand }. gjöf, { $move }. leikur: { $cause }
fault-at-hand = { $hand }. gjöf: { $cause }
error-unexpected = Eitthvað fór úrskeiðis: { $detail }
error-offline = Þjónninn svarar ekki. Athugaðu sambandið og reyndu aftur.

## The server's refusals

error-malformed = Þjónninn gat ekki lesið beiðnina.
error-bad-token = Þetta tæki á ekki sætið eða hefur misst það.
error-not-host = Aðeins gestgjafinn getur gert þetta.
error-chat-off = Spjallið er lokað þar til gestgjafinn opnar það.
error-listing-off = Þessi þjónn birtir ekki opin borð.
error-unhurried = Hér er spilað í rólegheitum og beðið eftir öllum.
error-kept-out = Gestgjafinn hefur vísað þér frá þessu borði.
error-approval-needed = Nú þarf gestgjafinn að hleypa nýjum spilurum að. Biddu um sætið.
error-not-found = Ekkert er á þessari slóð.
error-unknown-table = Þetta borð er ekki til. Því kann að hafa verið eytt.
error-unknown-hand = Engri slíkri gjöf er lokið.
error-other-origin = Þjónninn telur þessa síðu tilheyra öðrum vef. Opnaðu slóð þjónsins sjálfs.
error-foreign-host = Þjónninn svarar ekki á þessari slóð. Ræstu hann með --public-url.
error-method-not-allowed = Þjónninn tekur ekki við slíkri beiðni.
error-timeout = Beiðnin tók of langan tíma.
error-stale-version = Leikurinn hefur breyst í millitíðinni. Líttu á borðið og reyndu aftur.
error-seat-taken = Einhver var að setjast í þetta sæti.
error-table-full = Öll sæti eru skipuð.
error-already-started = Leikurinn er þegar hafinn.
error-not-started = Leikurinn er ekki hafinn.
error-not-decided = Úrslit þessarar gjafar eru ekki ráðin.
error-cannot-play-on = Ekki er hægt að spila áfram: einhver hefur hlotið titil eða gefið hefur verið í annan leik.
error-match-not-over = Leiknum er ekki lokið.
error-continued = Spilararnir eru byrjaðir á öðrum leik. Opnaðu tengilinn aftur til að finna þá.
error-practice-table = Við æfingaborð er aðeins pláss fyrir einn.
error-not-away = Þessi spilari er enn við borðið.
error-body-too-large = Þetta er of stórt: hámarkið er { $limit } bæti.
error-out-of-turn = Það er ekki komið að þér.
error-bad-seats = Þessi sæti passa ekki við spilið.
error-unknown-level = Enginn tölvuspilari er af þessum styrkleika.
error-unknown-position = Þessi staða er ekki í leikskránni.
error-cannot-remove-host = Ekki er hægt að vísa gestgjafanum frá.
error-cannot-take-back = Aðeins má taka upp þegar spilað er við tölvuna eina.
error-nothing-to-take-back = Þú hefur ekki leikið í þessari gjöf.
error-name-too-long = Nafn má mest vera { $limit } stafir.
error-chat-too-long = Skilaboð mega mest vera { $limit } stafir.
error-chat-empty = Skilaboðin eru tóm.
error-control-character = Í textanum er ósýnilegur stýristafur. Sláðu hann inn aftur.
error-too-many-changes = Borðið hefur náð hámarki sínu, { $limit } breytingum. Stofnaðu nýtt.
error-too-many-requests = Of margar beiðnir frá netinu þínu. Bíddu andartak.
error-too-many-tables = Of mörg ný borð frá netinu þínu. Bíddu í mínútu.
error-too-much-chat = Hámarkið er { $limit } skilaboð á mínútu.
error-too-many-connections = Of margar tengingar eru opnar. Lokaðu einhverjum flipum.
error-too-slow = Sambandið var of hægt.
error-internal = Villa kom upp á þjóninum. Ástæðan er í atburðaskrá hans.
error-database-unavailable = Þjónninn getur ekki vistað sem stendur svo engu var breytt. Reyndu aftur.
error-shutting-down = Þjónninn er að endurræsast. Reyndu aftur eftir andartak.

## Illegal moves

error-not-held = { $seat } á ekki { CARD($card) }.
    .you = Þú átt ekki { CARD($card) }.
error-opening-seven = { $seat } má ekki slá út { CARD($card) } án þess að hafa fengið slag.
    .you = Þú mátt ekki slá út sjöu fyrr en þú hefur fengið slag.
error-must-play = { $seat } verður að láta spil núna.
    .you = Þú verður að láta spil núna.
error-must-choose-stock = { $seat } hefur veika hönd og verður fyrst að taka stokkinn eða segja pass.
    .you = Þú hefur veika hönd og verður fyrst að taka stokkinn eða segja pass.
error-must-choose-tribute = { $seat } er páfi og verður fyrst að taka skattinn eða segja pass.
    .you = Þú ert páfi og verður fyrst að taka skattinn eða segja pass.
error-must-give = { $seat } verður að láta spil í staðinn, sem { $to } fær.
    .you = Þú verður að láta spil í staðinn, sem { $to } fær.
error-tribute-from-self = Páfinn verður að taka skattinn af öðrum spilara.
error-no-such-seat = Sætið { $seat } er ekki notað í þessu spili.
error-stock-unknown = { $seat } tekur stokkinn en hann er ekki skráður í gjöfinni.
error-no-hand-in-play = Engin gjöf er í gangi.
error-hand-over = Gjöfinni er þegar lokið.

## Faults in a record

error-not-a-card = „{ $text }“ er ekki spil: skrifaðu gildi og sort, til dæmis KD.
error-not-a-move = „{ $text }“ er ekki leikur: skrifaðu spil eins og KD, eða pass, keep:SPIL, take:SÆTI eða give:SPIL.
error-not-a-seat = „{ $text }“ er ekki sæti: skrifaðu N, E, S eða W.
error-not-a-game = „{ $text }“ er ekki afbrigði: veldu alkort, treikort, alkort-traditional, alkort-two eða treikort-traditional.
error-not-in-pack = { CARD($card) } er ekki með í { $game }.
error-dealt-twice = { CARD($card) } er gefið tvisvar.
error-hand-size = { $seat } hefur { $count } spil í stað { $expected }.
error-missing-from-hand = { CARD($card) } vantar í gjöfina og { $seat } hefur aðeins { $count } spil.
error-stock-size = Í stokknum eru { $count } spil í stað { $expected }.
error-missing-from-stock = { CARD($card) } vantar í gjöfina og í stokknum eru aðeins { $count } spil.
error-wrong-dealer = { $expected } á að gefa, ekki { $dealer }.
error-wrong-game = Gjöfin er fyrir { $game }, sem er ekki spilað í þessum leik.
error-hand-unfinished = Gjöfinni á undan er ekki lokið.
error-match-over = Leiknum er þegar lokið.
error-unknown-rule = Í { $game } er engin húsregla „{ $key }“: til eru { $allowed }.
error-unknown-rule-value = Húsreglan { $key } getur ekki verið „{ $value }“: veldu eitt af { $allowed }.
error-rule-out-of-range = Húsreglan { $key } getur ekki verið „{ $value }“: veldu heila tölu frá 1 til { $most }.
error-too-large = Skráin er stærri en hámarkið, { $mebibytes } MiB.
error-not-text = Skráin er ekki UTF-8-texti: vistaðu hana aftur sem UTF-8.
error-syntax = Lína { $line } er ekki gilt TOML: { $detail }
error-curly-quotes = Í línu { $line } eru bognar gæsalappir: notaðu beinar (").
error-too-many-items = Í línu { $line } eru lyklar og gildi orðin fleiri en komast fyrir í leikskrá.
error-newer-format = Snið { $format } er nýrra en þessi þjónn, sem les snið { $known }.
error-unknown-key = Óþekktur lykill „{ $key }“: hér eru leyfðir { $allowed }.
error-missing-key = „{ $key }“ vantar.
error-seat-twice = { $seat } kemur tvisvar fyrir.
error-wrong-form = „{ $key }“ er rangt skrifað: skrifaðu það eins og { $example }
error-sealed = Önnur borð eiga eftir að spila þessi spil, svo þau eru falin þar til umferðinni lýkur.
error-evening-table = Á spilakvöldi ræður stjórnandinn því.
error-table-closed = Þetta borð hefur lokið umferðinni.
`,"../../../../../messages/is/evening.ftl":`evening-new = Halda spilakvöld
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
`,"../../../../../messages/is/lessons.ftl":`done = lokið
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
    .right = Vel valið. Næst lætur hinn mótspilarinn sjöu og fyrir hana læturðu líka spil. Nú kanntu spilið!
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
    .wrong = Lélegt útspil gefur þeim slaginn án þess að þau eyði háspili.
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

lesson-overpaid-four = Þau eiga fimm slagi svo þið þurfið alla þrjá sem eftir eru. Þú lætur síðast. Hvaða spil tekur þennan?
    .title = { lesson-overpaid.title }
    .right = Kóngurinn dugar og háspilin þín taka síðustu tvo.
    .wrong = Nú þarf { CARD("KH") } að fá slag síðar og tveir ásar eru enn úti.
lesson-missed-sevens-four = Þú fékkst síðasta slag og átt ekkert hærra en kóng. Hverju slærðu út?
    .title = { lesson-missed-sevens.title }
    .right = Kannski slærðu aldrei út aftur, svo taktu slaginn á sjöuna núna.
    .wrong = Fáist útspilið ekki aftur er sjöan einskis virði.
lesson-threw-seven-four = Hvort lið á þrjá slagi og { CARD("9D") } er hæsta spilið sem eftir er. Hvað læturðu í þennan slag?
    .title = Geymdu sjöuna
    .right = Sjöan geymist og fær slag þegar þú átt útspilið.
    .wrong = Sjöan var öruggur slagur, því { CARD("9D") } getur náð útspilinu.
lesson-threw-good-card-four = Félagi þinn sló út sjöu svo enginn getur tekið þennan slag. Hverju hendirðu?
    .title = { lesson-cheap-trick.title }
    .right = Ásinn geymist og getur enn fengið slag.
    .wrong = Ásinn var besta von þín um annan slag.
lesson-clung-to-seven-four = Einn slagur enn vinnur gjöfina svo þú þarft aldrei að slá út sjöunni. Þú getur ekki drepið kónginn. Hverju hendirðu?
    .title = { lesson-clung-to-seven.title }
    .right = Kóngurinn þinn geymist. Hann er líklegastur til að fá slaginn sem vantar.
    .wrong = Kóngurinn gat fengið slaginn sem vantar, en sjöan getur það ekki án útspilsins.
lesson-hasty-seven-four = Þau eiga fimm slagi svo þið þurfið alla fjóra sem eftir eru. Þú átt þrjú háspil og sjöu. Hverju slærðu út?
    .title = { lesson-hasty-seven.title }
    .right = Hér reynist betur að byrja á háspili og geyma sjöuna í útspil síðar.
    .wrong = Sjöan fær þennan slag en hér nýtist hún betur síðar. Sláðu fyrst út háspili.
lesson-led-too-high-three = { CARD("KD") } er enn úti og er eina spilið sem drepur { CARD("2H") }. Hverju slærðu út?
    .title = { lesson-led-too-high.title }
    .right = { CARD("2H") } geymist í slag þar sem { CARD("KD") } nær því ekki.
    .wrong = Sá sem á { CARD("KD") } lætur á eftir þér og fagnar því að sjá { CARD("2H") }.
lesson-led-too-low-three = Þú átt fjögur hæstu spilin og { CARD("9D") }. Tvær sjöur eru enn úti. Hverju slærðu út?
    .title = Sláðu út því örugga
    .right = Taktu öruggu slagina fyrst og haltu útspilinu frá sjöunum þeirra.
    .wrong = Það má drepa { CARD("9D") } og þá gæti sjöu verið slegið út gegn bestu spilunum þínum.
lesson-spent-top-card-three = Aðeins { CARD("QC") } drepur { CARD("2S") } og sá sem lætur á eftir þér gæti átt það spil. Hvað læturðu?
    .title = { lesson-spent-top-card.title }
    .right = { CARD("2S") } getur beðið þar til { CARD("QC") } er úr sögunni eða þú lætur síðast.
    .wrong = Eina háspilið þitt er einmitt það sem { CARD("QC") } bíður eftir.
lesson-beat-too-low-three = Einn lætur á eftir þér og tvær sjöur eru enn úti. Með hvaða spili tekurðu þennan slag?
    .title = { lesson-beat-too-low.title }
    .right = Ekkert sem eftir er drepur það, svo útspilið er þitt.
    .wrong = Sá síðasti gæti drepið ás og slegið svo út sjöu gegn háspilunum þínum.
lesson-let-trick-go-three = Þú lætur síðast og átt engan slag enn. Ás á slaginn. Hvað læturðu?
    .title = { lesson-let-trick-go.title }
    .right = Lágt háspil gerir vel ef það drepur ás.
    .wrong = Öruggur slagur er farinn og óvíst að þú fáir útspilið.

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
`,"../../../../../messages/is/progress.ftl":`progress = Framfarir
    .note = Hver lokin gjöf er metin út frá því sem þú gast vitað þá. Æfingaborð, gjafir dagsins og gjafir þar sem tölva leysti þig af teljast ekki með, né spil sem þú fékkst ráð eða leiðsögn um, slepptir eða tókst til baka.

rating = Styrkleiki
    .provisional = til bráðabirgða
    .like = Þú spilar álíka vel og { $level }.
    .below = Næsta þrep er { $level }.
    .how-sure = Hversu áreiðanlegt er þetta?
    .interval = Talan byggist á því hversu vel þú valdir í síðustu gjöfum ({ $hands }). Réttur styrkleiki þinn er mjög líklega á bilinu { $least } til { $most }.
    .none = Enginn styrkleiki enn
    .none-note = Það þarf tvær kláraðar gjafir í sama spili. Þú ert með { $hands }.
rating-chart = Eftir { $until }. gjöf: { $rating }.
    .hands = gjafir
rating-moved =
    .first = Styrkleiki þinn mælist { $rating }.
    .up = Styrkleiki þinn er { $rating } og hækkar um { $by }.
    .down = Styrkleiki þinn er { $rating } og lækkar um { $by }.
    .same = Styrkleiki þinn er áfram { $rating }.
    .provisional = Talan er til bráðabirgða.
next-level = Prófaðu næsta þrep: { $level }

trend-too-few-hands = Það þarf { $needed } kláraðar gjafir til að sjá hvort þér fer fram. Þú ert með { $hands }.
trend-better = Þér hefur farið fram frá því þú byrjaðir.
trend-no-clear-change = Sveiflurnar hingað til geta verið tilviljun.
trend-worse = Þú spilaðir betur þegar þú byrjaðir.

results = Leikirnir þínir
    .against = Andstæðingar: { $level }
    .friends = Með vinum
    .tally = Sigrar: { $won }, töp: { $lost }
    .titles = Páfatitlar

progress-results =
    .chance = Gjafir: { $hands }. Þú vannst { $result } þeirra, en með bestu spilamennsku vinnast { $worth }.
    .points = Gjafir: { $hands }. Meðalstig þín voru { $result }, en með bestu spilamennsku { $worth }.
    .tricks = Gjafir: { $hands }. Slagir þínir voru að meðaltali { $result }, en með bestu spilamennsku { $worth }.
    .margin = Munur allt að { $margin } getur verið tilviljun.

progress-habits = Dýrustu ávanarnir þínir
    .times =
        { $times ->
            [one] { $times } sinni
           *[other] { $times } sinnum
        }

practise = Æfa mistökin mín
    .due = Æfa mistökin mín ({ $due })
    .habit = Æfa
    .any = Öll mistök ({ $due })
    .choose = Velja ávana
    .more = Halda áfram ({ $due } eftir)
    .place = Staða { $number } af { $count }
    .score = Rétt svör: { $right } af { $count }.
    .wrong = Þetta eru mistök.
    .minutes =
        Næsta staða kemur aftur eftir { $minutes ->
            [one] { $minutes } mínútu
           *[other] { $minutes } mínútur
        }.
    .tomorrow = Næsta staða kemur aftur á morgun.
    .right = Rétt. Þessi staða kemur aftur síðar, til öryggis.
    .learnt = Rétt þrisvar í röð. Þessa kanntu núna.
    .next = Næsta
    .done = Það er ekkert að æfa núna.
    .later = Næsta staða kemur aftur { $date }

verdict =
    .ask = Meta spilamennskuna mína
    .judging = Met spilamennskuna þína…
    .accuracy = Nákvæmni { $percent }%: { $sound } af { $choices } ákvörðunum í lagi.
    .all-aided = Nákvæmni er ekki metin, því þú fékkst hjálp við allar ákvarðanir.
    .luck-chance = Heppni: spilin þín gáfu { $worth } vinningslíkur, en venjan er { $usual }.
    .luck-points = Heppni: spilin þín gáfu { $worth } stig í gjöf, en venjan er { $usual }.
    .luck-tricks = Heppni: slagir í spilunum þínum voru { $worth } í gjöf, en venjan er { $usual }.

saved-more = Sýna fleiri
`,"../../../../../messages/is/real-cards.ftl":`real-cards-ready = Undirbúningur
real-cards-new = Nýtt stigablað
real-cards-trick = Hver átti slaginn?
    .short = Hver vann?
real-cards-crib = Minnisblað til að prenta
real-cards-history = Hvaðan spilin koma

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
    .pope = Er einhver enn páfi frá því síðast?
pad-start = Byrja
pad-round = { $number }. umferð
pad-round-won =
    { $count ->
        [one] { $names } vinnur þessa umferð
       *[other] { $names } vinna þessa umferð
    }
pad-round-level = Umferðinni lauk með jafntefli
pad-deals = { $name } gefur.
    .loser = Sá í tapliðinu sem fékk færri slagi gefur.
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
    .skip = Sleppa
    .fewer-tricks-note = Gjöfin telst þegar með. Þetta ræður aðeins hver gefur næst.
    .first-to-thirteen-note = Allir slagir teljast þegar með. Páfinn og titlarnir bíða eftir þessu svari.
pad-undo = Afturkalla
    .done = Síðasta breyting var afturkölluð.
pad-uncounted =
    { $count ->
        [one] { $count } síðari gjöf er geymd en telst ekki með.
       *[other] { $count } síðari gjafir eru geymdar en teljast ekki með.
    }
pad-correct = Leiðrétta { $hand }. gjöf
    .now = Nú er skráð: { $figures }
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
`,"../../../../../messages/is/rules.ftl":`example-led = útspil
example-wins = vinnur
example-winning = hæst

rules-aim-alkort =
    Fjórir spila, tveir á móti tveimur, og félagar sitja andspænis hvor öðrum. Fimmur og tíur eru ekki með.
    Hver fær níu spil og átta verða eftir á grúfu í stokknum. Liðið sem fær sex slagi af ellefu vinnur
    gjöfina.
    .title = Markmiðið
rules-aim-traditional =
    Fjórir spila, tveir á móti tveimur, og félagar sitja andspænis hvor öðrum. Fimmur og tíur eru ekki með.
    Hver fær níu spil og enginn dregur. Liðið sem fær fimm slagi vinnur gjöfina. Sá sem situr vinstra megin
    við gjafara er í forhönd og gjöfin gengur til vinstri †.
    .title = Markmiðið
rules-aim-two =
    Þetta er hefðbundna spilið án félaga. Hvor fær níu spil, fimmur og tíur eru ekki með, og sá sem fær fimm
    slagi vinnur gjöfina. Mótspilari gjafarans slær út og gefið er til skiptis. Heimildir segja aðeins að
    tveggja manna spilið sé svipað, svo það er allt endurgerð †.
    .title = Markmiðið
rules-aim-treikort =
    Þrír spila, hver fyrir sig, og fá níu spil hver af 27. Þrjár gjafir eru í hverri umferð. Náirðu þrettán
    slögum í umferð verður þú páfi. Sá sem situr hægra megin við gjafara er í forhönd og gjöfin gengur til
    vinstri.
    .title = Markmiðið
rules-aim-treikort-traditional =
    Þrír spila, hver fyrir sig, og fá níu spil hver af 27. Náirðu þrettán slögum í síðustu þremur gjöfum
    verður þú páfi. Sá sem situr vinstra megin við gjafara er í forhönd og gjöfin gengur til vinstri.
    .title = Markmiðið
rules-ranking =
    Gleymdu venjulegu röðinni. Fáein stök spil ráða öllu †. Þú þarft ekki að læra þau utan að: hafðu röðina
    við höndina og raðaðu spilunum þínum eftir henni frekar en eftir sortum.
    .title = Hvaða spil er hæst
rules-tricks =
    Hver spilari lætur eitt spil, réttsælis: það er slagur. Sortir skipta engu og þú mátt láta hvaða spil sem
    er. Spil tekur aðeins við ef það drepur spilið sem á slaginn, svo af jöfnum spilum vinnur hið fyrsta. Sá
    sem fær slaginn slær næst út.
    .title = Slagir
rules-sevens =
    Sjöa sem slegið er út vinnur, hvað sem á eftir kemur. En þú verður að hafa fengið slag til að mega slá
    henni út, svo gjöf hefst aldrei á sjöu. Sé sjöa látin síðar í slag { $game ->
        [alkort] er hún hrak, á milli átta og sexa.
       *[other] drepur hún ekkert.
    }
    .title = Sjöurnar
rules-rubbish =
    Hrökin hafa enga röð, svo hrak sem slegið er út stenst önnur hrök. Undantekningarnar eru þrjár †: tvistur
    drepur kóng, tvistur drepur drottningu og þristur drepur drottningu.
    .title = Hrök
rules-showing =
    Áður en spilað er sýna allir hæsta spilið sitt, fyrst sá sem situr vinstra megin við gjafara. Sá sem sýnir
    hæsta spilið slær út; séu tvö jöfn, sá sem sýndi fyrr †.
    .title = Sýnt um forhönd
rules-showing-partner =
    Áður en spilað er sýnir þú félaga þínum einum hæsta spilið þitt. Eigirðu aðeins hrök sýnir þú það fyrsta
    sem þú átt af níu, fjarka, þristi, tvisti, kóngi og drottningu †.
    .title = Félaga sýnt
rules-drawing =
    Eftir hvorn af fyrstu tveimur slögunum draga allir spil úr stokknum, fyrst sá sem fékk slaginn †.
    .title = Dregið
rules-stock =
    Hönd sem hefur ekkert á við sexu er veik, ekki friðufær. Þá má sýna hana, halda einu spili og taka átta úr
    stokknum. Spurt er í röð frá vinstri hönd gjafara og aðeins einn getur tekið stokkinn †.
    .title = Stokkurinn tekinn
rules-runs =
    Unnin gjöf gefur eitt stig. Fyrstu fimm slagirnir eru múkur og gefa fimm. Sé haldið áfram án þess að slitið
    sé er það stroka: stig fyrir hvern slag, allt að níu. Gjöfinni lýkur þegar stigin eru { $hands ->
        [0] ráðin † og þeir sem fyrst komast upp í { $target } vinna leikinn †.
       *[other] ráðin †. { rules-evening-length }
    }
    .title = Múkur og stroka
rules-match-alkort =
    { $hands ->
        [0] Unnin gjöf gefur eitt stig og liðið sem fyrst kemst upp í { $target } vinnur leikinn †.
       *[other] Unnin gjöf gefur eitt stig. { rules-evening-length }
    } Næst gefur sá úr tapliðinu sem fékk færri slagi; séu þeir jafnir, sá fyrri frá vinstri hönd síðasta gjafara †.
    .title = Leikurinn
rules-pope =
    Það ræðst { $game ->
        [treikort] eftir hverja umferð
       *[other] eftir hverja gjöf frá þeirri þriðju, af síðustu þremur,
    } hver er páfi. Páfi sem fékk þrettán slagi eða fleiri situr áfram. Annars hlýtur sá tignina sem fékk
    þrettán: af tveimur sá sem fékk fleiri, eða þá sá sem varð fyrri til †. Nái enginn þrettán er enginn páfi.
    .title = Páfinn
rules-tribute =
    Á undan { $tribute ->
        [first-hand] fyrstu gjöf hverrar umferðar †
       *[other] hverri gjöf
    } má páfinn taka hæsta spil annars mótspilarans, þó aldrei sjöu †, og lætur hvaða spil sem er í staðinn.
    Hinn verður þá að láta sjöu af hendi, eigi hann hana, og fær líka spil í staðinn.
    .title = Skatturinn
rules-match-treikort =
    Sá sem er páfi þegar það ræðst hlýtur titil. { $hands ->
        [0] Leikurinn er { $rounds ->
                [one] { $rounds } umferð
               *[other] { $rounds } umferðir
            } { $ending ->
                [title] og heldur áfram umferð í senn þar til einhver hefur hlotið titil †.
               *[rounds] og ein bætist við ef honum lyki með nýjum páfa, sem á að fá skattinn sinn. Hafi enginn hlotið titil þá má spila áfram um páfatign †.
            }
       *[other] { rules-evening-length }
    } Flestir titlar ráða, síðan flestir slagir †.
    .title = Leikurinn
rules-evening-length =
    Á þessu spilakvöldi er hætt eftir { $hands ->
        [one] { $hands } gjöf,
       *[other] { $hands } gjafir,
    } hver sem staðan er.
rules-sources =
    † merkir atriði sem heimildir láta ósagt eða ber ekki saman um og við urðum að skera úr. Þegar regla velur
    eitt af jöfnum spilum er farið eftir röðinni lauf, tígull, hjarta, spaði †. Hefðbundnu spilin fylgja
    pagat.com (eftir Þ. Guðmundssyni og Ólafi Davíðssyni), spilareglur.is og frásögn frá 1892 á timarit.is;
    venjulegt alkort fylgir lýsingunni á en.shram.kiev.ua.
    .title = Hvaðan reglurnar koma
`,"../../../../../messages/is/site.ftl":`site-title = Alkort og treikort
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
`,"../../../../../messages/is/table.ftl":`your-turn = Þú átt leik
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
`});export{e as default};