hint = Ráð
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
