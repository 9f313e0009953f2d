progress = Framfarir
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
