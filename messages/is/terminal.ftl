## Only what a terminal needs and a page does not. The rest is shared with the browser.

terminal-welcome = Þú ert { $seat }. Röðin er: { $order }.
    .partner = Þú ert { $seat } og { $partner } er félagi þinn. Röðin er: { $order }.
    .several = { $names } skiptast á um lyklaborðið. Röðin er: { $order }.
    .bots = Tölvuspilarar: { $level }.
    .partners =
        { $count ->
            [one] Félagi: { $level }.
           *[other] Félagar: { $level }.
        }
    .help = Skrifaðu hjálp hvenær sem þú átt leik.
    .resumed = Leikurinn heldur áfram.
terminal-bot-failed = Tölvuspilarinn ({ $seat }) gat ekki leikið

## Several people at one keyboard

terminal-cover = Nú tekur { $name } við lyklaborðinu.
    .ask = { $name }, ýttu á Enter til að sjá spilin þín
    .first = Spilin eru hulin. Ýttu aðeins á Enter til að sjá þau eða skrifaðu hjálp.
    .lifted = Aðeins { $name } má sjá þetta

## The table in lines of text

terminal-trick = Slagur { $trick }
    .none = Engum slag er lokið enn.
terminal-pope =
    { $name } er páfi.
    .you = Þú ert páfi.
terminal-tricks = Slagir: { $counts }; { $needed } vinna gjöfina.
    .toward-pope = Slagir upp í { $needed }: { $counts }.
    .this-hand = Slagir í þessari gjöf: { $counts }.
    .out-of = { $tricks } af { $needed }
terminal-points = Stig: { $counts }; spilað er upp í { $target }.
terminal-undone = { $name } tekur upp síðasta leik sinn.
    .you = Síðasti leikur þinn var tekinn upp.
terminal-outlook =
    .can-beat = Spil merkt { $mark } drepa það.
    .cannot-beat = Þú getur ekki drepið það.
terminal-sevens =
    .following = aðeins sterkar í útspili
    .barred = fáðu fyrst slag
    .leading = ódræpar núna
terminal-ranking = Sterkustu spilin fyrst, á eftir sjöu í útspili:
    .rank =
        { $rank ->
            [6] sexur
            [8] áttur
            [J] gosar
           *[A] ásar
        }

## The prompt

terminal-ask =
    .lead = Útspilið þitt
    .follow = Spilið þitt
    .stock = Spil sem þú heldur
    .tribute = Skattur
    .give = Spil sem þú gefur
    .leave = Skrifaðu yfirferð til að fara yfir síðustu gjöf eða ýttu á Enter til að hætta
    .leave-all = Skrifaðu yfirferð og nafn eða ýttu á Enter til að hætta
    .play-on = Enginn hefur hlotið titil. Spila áfram um páfatign? Skrifaðu já eða nei
terminal-answer =
    .yes = já
    .no = nei
terminal-not-understood = { $text } er hvorki leikur né skipun: skrifaðu tölu, leik eins og { $example } eða hjálp.
    .number = Enginn kostur hefur þetta númer: þau eru frá 1 til { $most }.
    .file = Nefndu skrána líka, til dæmis: vista leikur.toml

## What to type, and what it does. The English words work in every language.

terminal-help = Skrifaðu númer kostsins eða spilið sjálft, til dæmis kd eða K♦. Eða skrifaðu:
    .again = Enter eitt og sér sýnir spilin þín aftur.
command-hint = ráð
    .does = stinga upp á leik
    .off = Ráð eru ekki leyfð við þetta borð. Byrjaðu með --hints til að leyfa þau.
command-undo = afturkalla
    .does = taka upp síðasta leik þinn í þessari gjöf
    .off = Ekki má taka upp leik við þetta borð. Byrjaðu með --undo til að leyfa það.
    .seen = Einhver hefur fengið eða séð hulið spil eftir þann leik, svo hann stendur.
command-skip = sleppa
    .does = fara beint í úrslitin þegar þau eru ráðin
    .offer = Skrifaðu sleppa til að fara beint í úrslitin.
    .offer-all = Ef allir samþykkja má skrifa sleppa til að fara beint í úrslitin.
    .too-early = Úrslit gjafarinnar eru ekki ráðin enn.
command-review = yfirferð
    .does = fara yfir síðustu gjöf sem er lokið; tala á eftir velur aðra
    .offer = Skrifaðu yfirferð til að fara yfir þessa gjöf.
    .whose = Skrifaðu yfirferð og nafn til að fara yfir leiki spilara, til dæmis: yfirferð { $name }
    .too-early = Engri gjöf er lokið enn.
command-ranking = röð
    .does = hvaða spil drepur hvað
command-last = fyrri
    .does = fyrri slagur aftur
command-score = staða
    .does = staðan í gjöfinni og leiknum
command-rules = reglur
    .does = reglur þessa spils
command-save = vista
    .does = geyma leikinn í nýrri skrá, til dæmis: vista leikur.toml
command-help = hjálp
    .does = þessi listi
command-quit = hætta
    .does = hætta að spila

## Saving

terminal-saving = Vistað er í { $file } eftir hvern leik.
    .stopped = Vistun stöðvaðist: { $cause }. Skrifaðu vista SKRÁ til að geyma leikinn annars staðar.
    .lost = síðustu leikirnir voru ekki vistaðir
terminal-farewell = Hætt án þess að vista. Næst geturðu geymt leikinn með --save SKRÁ.
    .saved = Vistað. Til að halda áfram:
    .finished = Leikskráin er í { $file }.
terminal-file =
    .exists = { $file } er þegar til: veldu annað nafn eða haltu áfram þaðan með --resume
    .not-created = ekki tókst að búa til { $file }
    .not-saved = ekki tókst að vista í { $file }
    .read-only = ekki má skrifa í { $file }: bættu við --save með öðru nafni
    .changed = annað forrit hefur breytt skránni

## alkort rules

terminal-house-rules = Húsreglur
    .change = Breyttu þeim með --rule LYKILL=GILDI.
    .range = { $least } til { $most }
terminal-play-it = Spilaðu það með: alkort play { $game }
    .others = Önnur spil: { $games }

## A review

terminal-review = { $name }. Leikir: { $moves }. Mistök: { $mistakes }.
    .units = Tap og Vænt: { $unit }, miðað við það sem vitað var.
    .hindsight = Opið er metið eftir á: slagir eða stig sem spilið tryggði ef öll spil hefðu legið uppi.
    .rather = { $played }; { $best } með { CARD($card) }
    .unfinished = Ólokið
terminal-moment = { $trick }, útspil
    .following = { $trick }, eftir { $cards }
    .stock = stokkurinn
    .tribute = skatturinn
terminal-column =
    .move = Nr.
    .trick = Slagur
    .played = Valið
    .better = Betra
    .cost = Tap
    .expected = Vænt
    .open = Opið

## alkort --lan

terminal-lan = Opnaðu þessa slóð eða skannaðu kóðann í síma á sama neti:
    .others = Ef það gengur ekki er tölvan líka á: { $urls }
    .keep-address =
        Símar muna sætin sín eftir þessari slóð, svo taktu vistfangið frá fyrir tölvuna í beininum. Hafi það
        breyst skaltu senda nýjan tengil á hvert borð: gestur opnar hann og biður um sætið sitt aftur.
    .reached = Annað tæki hefur tengst.
    .firewall = Nái sími ekki sambandi skaltu hleypa Alkorti í gegnum eldvegg tölvunnar.
    .unreachable = Ekkert annað tæki kemst að: tölvan er ekki á neinu neti eða --listen nefnir aðeins hana sjálfa.
    .already-running = Alkort er þegar í gangi, aðeins fyrir þessa tölvu. Stöðvaðu það og ræstu aftur með --lan
terminal-no-phone = Enginn sími hefur tengst enn. Ef það hefur verið reynt eru þetta algengustu ástæðurnar:
    .firewall = Eldveggur tölvunnar lokar á símann. Hleyptu Alkorti í gegn. Í Windows þarf netið líka að vera einkanet.
    .guest-network =
        Gestanet og hótelnet halda tækjum aðskildum. Tengdu öll tækin við aðalnetið eða við heitan reit í einum
        síma.
    .no-internet =
        Android yfirgefur þráðlaust net sem nær ekki út á internetið. Veldu að halda tengingunni þegar spurt er
        eða slökktu á farsímagögnum.
