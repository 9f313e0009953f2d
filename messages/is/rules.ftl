example-led = útspil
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
