## Names cannot be declined, so every sentence keeps them in the nominative.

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
