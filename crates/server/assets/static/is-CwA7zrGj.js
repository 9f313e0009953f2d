var e=Object.assign({"../../../../messages/is/app.ftl":`offline-ready = Tilbúið til notkunar án nets
install = Setja upp appið
    .ios-share = Ýttu á Deila (Share), ferninginn með örinni. Hann gæti verið í valmynd vafrans.
    .ios-add = Veldu „Bæta á heimaskjá“ (Add to Home Screen).
    .ios-open = Opnaðu Alkort þaðan einu sinni á meðan þú ert í netsambandi.
    .ios-note = Appið geymir sína eigin leiki, aðskilda frá leikjum vafrans.
live-play = Spilað á netinu
    .no-server = Til að spila við vini þarf þjón sem allir tengjast, og þessi vefur hefur engan. Allt annað virkar hér, í tækinu þínu.
    .how = Ef vinur hefur sent þér tengil á borð skaltu opna hann. Til að hýsa borð keyrirðu Alkort-forritið í tölvu með „alkort serve“.
    .no-network = Til að spila við vini þarf netsamband, og tækið er ekki tengt núna. Þú getur samt spilað við tölvuspilarana.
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
`,"../../../../messages/is/board.ftl":`## Names cannot be declined, so every sentence keeps them in the nominative.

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
`,"../../../../messages/is/cards.ftl":`card-name =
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
`,"../../../../messages/is/coaching.ftl":`hint = Ráð
hint-only-move = Annað er ekki í boði.
hint-keep-seven = Sjöa fær slag ef þú nærð að slá henni út.
hint-take-stock = Þú átt ekkert á við sexu, svo taktu átta ný spil.
hint-take-tribute = { $from } lætur þig fá hæsta spilið sitt og þú velur hvað fer í staðinn.
hint-give-weakest = Það er lakasta spilið þitt að sjöum frátöldum.
hint-lead-seven = Sjöa í útspili verður ekki drepin og þú slærð út aftur.
hint-sure-trick = Enginn mótspilari getur drepið það í þessum slag.
hint-cheapest-sure-trick = Það er lægsta spilið þitt sem tryggir slaginn.
hint-win-to-lead-seven = Enginn mótspilari getur drepið það og næst geturðu slegið út sjöu.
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
import = Opna leikskrá
    .note = Rektu leik og farðu yfir hann eftir leikskrá: TOML-skrá, mest 1 MiB.
    .file = Veldu skrá
    .paste = Eða límdu leikskrána hér
    .open = Opna
error-broken-link = Tengillinn er ekki heill. Biddu um hann aftur.
error-hints-off = Gestgjafinn hefur ekki leyft vísbendingar við þetta borð.
error-too-many-hints = Hámarkið er { $limit } vísbendingar á mínútu. Bíddu andartak.
error-too-many-reviews = Beðið er um of margar yfirferðir. Bíddu andartak.

## Kinds of mistake. The advice speaks to a player who often makes one.

habit-led-too-high = Of hátt útspil
    .advice = Háspil nýtist betur á gott spil mótspilara en í útspili. Sláðu út ási eða lægra.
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
    .mistake = { $played } væru skýr mistök.
    .why = Sýna hvers vegna
    .anyway = Láta það samt
    .again = Hugsa málið
`,"../../../../messages/is/device.ftl":`downloading = Sæki leikinn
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
    .imported =
        { $matches ->
            [0] Lokið. Í skránni var enginn leikur sem er nýr í þessu tæki.
            [one] Lokið. { $matches } leikur bættist við eða var uppfærður.
           *[other] Lokið. { $matches } leikir bættust við eða voru uppfærðir.
        }

error-no-webassembly = Leikurinn þarf WebAssembly, sem vantar í þennan vafra eða slökkt er á. Í iPhone slekkur „Lockdown Mode“ á því.
error-engine-stopped = Leikurinn stöðvaðist og ekki tókst að ræsa hann aftur. Ekkert hefur glatast: endurhladdu síðuna.
error-damaged-match = Ekki tókst að lesa þennan leik úr geymslu tækisins.
error-not-a-backup = Þetta er ekki skrá sem „Vista allt í skrá“ bjó til.
error-backup-too-large = Skráin er stærri en { $mebibytes } MiB, sem er hámarkið.
error-backup-cut-short = Það vantar aftan á skrána eða hún er skemmd, svo engu var bætt við.
error-backup-damaged = Skráin er skemmd við „{ $part }“, svo engu var bætt við.
error-backup-newer = Skráin er úr nýrri útgáfu af Alkorti. Opnaðu Alkort með nettengingu svo það uppfærist og reyndu aftur.
`,"../../../../messages/is/errors.ftl":`fault-at-move = { $hand }. gjöf, { $move }. leikur: { $cause }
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
error-method-not-allowed = Þjónninn tekur ekki við slíkri beiðni.
error-timeout = Beiðnin tók of langan tíma.
error-stale-version = Leikurinn hefur breyst í millitíðinni. Líttu á borðið og reyndu aftur.
error-seat-taken = Einhver var að setjast í þetta sæti.
error-table-full = Öll sæti eru skipuð.
error-already-started = Leikurinn er þegar hafinn.
error-not-started = Leikurinn er ekki hafinn.
error-not-decided = Úrslit þessarar gjafar eru ekki ráðin.
error-match-not-over = Leiknum er ekki lokið.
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
`,"../../../../messages/is/progress.ftl":`progress = Framfarir
    .note = Hver lokin gjöf er metin út frá því sem þú gast vitað þá. Æfingaborð, gjafir dagsins og gjafir þar sem tölva leysti þig af teljast ekki með, né spil sem þú fékkst ábendingu eða leiðsögn um, slepptir eða tókst til baka.

trend-too-few-hands = Of fáar gjafir til að segja til
    .note = Það þarf { $needed } loknar gjafir í sama spili til að sjá hvort þér fer fram. Þú ert með { $hands }.
trend-better = Þér fer fram
trend-no-clear-change = Engin skýr breyting enn
trend-worse = Þér hefur farið aftur undanfarið

progress-loss =
    .chance = Sigrar sem tapast á hverjum hundrað ákvörðunum þínum undanfarið: { $mean } ± { $margin }.
    .points = Stig sem tapast á hverjum hundrað ákvörðunum þínum undanfarið: { $mean } ± { $margin }.
    .tricks = Slagir sem tapast á hverjum hundrað ákvörðunum þínum undanfarið: { $mean } ± { $margin }.
progress-chart = Ofar er betra. Ljósu strikin sýna óvissu hvers punkts og brotalínurnar eru tölvuspilararnir.
    .period = Til og með gjöf { $until }: { $mean } ± { $margin }.
    .hands = gjafir

progress-results = Árangurinn og spilin þín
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
    .left = { $due } eftir
    .right = Rétt. Þessi staða kemur aftur síðar, til öryggis.
    .learnt = Rétt þrisvar í röð. Þessa kanntu núna.
    .next = Næsta
    .done = Það er ekkert að æfa núna.
    .later = Næsta staða kemur aftur { $date }

verdict =
    .judging = Met spilamennskuna þína…
    .accuracy = Nákvæmni { $percent }%: { $sound } af { $choices } ákvörðunum í lagi.
    .all-aided = Nákvæmni er ekki metin, því þú fékkst hjálp við allar ákvarðanir.
    .luck-chance = Heppni: spilin þín gáfu { $worth } vinningslíkur, en venjan er { $usual }.
    .luck-points = Heppni: spilin þín gáfu { $worth } stig í gjöf, en venjan er { $usual }.
    .luck-tricks = Heppni: slagir í spilunum þínum voru { $worth } í gjöf, en venjan er { $usual }.

saved-more = Sýna fleiri
`,"../../../../messages/is/rules.ftl":`example-led = útspil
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
            } og heldur áfram umferð í senn þar til einhver hefur hlotið titil †.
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
`,"../../../../messages/is/site.ftl":`site-title = Alkort og treikort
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
`,"../../../../messages/is/table.ftl":`your-turn = Þú átt leik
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
`});export{e as default};