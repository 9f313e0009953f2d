progress = Framfarir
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
