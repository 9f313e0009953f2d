real-cards-ready = Undirbúningur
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
