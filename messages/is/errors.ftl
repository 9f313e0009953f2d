fault-at-move = { $hand }. gjöf, { $move }. leikur: { $cause }
fault-at-hand = { $hand }. gjöf: { $cause }
error-unexpected = Eitthvað fór úrskeiðis: { $detail }
error-offline = Þjónninn svarar ekki. Athugaðu sambandið og reyndu aftur.

## The server's refusals

error-malformed = Þjónninn gat ekki lesið beiðnina.
error-bad-token = Þetta tæki á ekki sætið eða hefur misst það.
error-not-host = Aðeins gestgjafinn getur gert þetta.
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
