daily-streak =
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
