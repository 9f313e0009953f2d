downloading = Sæki leikinn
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
    .working = Unnið úr skránni…
    .take-settings = Nota líka stillingarnar úr skránni
backup-added = Lokið. Nýtt eða uppfært: { $kinds }.
    .nothing = Lokið. Í skránni var ekkert sem er nýtt í þessu tæki.
    .matches =
        { $count ->
            [one] { $count } leikur
           *[other] { $count } leikir
        }
    .evenings = { $count } spilakvöld
    .pads =
        { $count ->
            [one] { $count } stigablað
           *[other] { $count } stigablöð
        }
    .deals = { $count } sett af fimm gjöfum
    .hands =
        { $count ->
            [one] { $count } metin gjöf
           *[other] { $count } metnar gjafir
        }
    .lessons =
        { $count ->
            [one] { $count } æfing
           *[other] { $count } æfingar
        }
    .puzzles =
        { $count ->
            [one] { $count } þraut
           *[other] { $count } þrautir
        }
continue-as = Halda áfram sem { $name }

error-no-webassembly = Leikurinn þarf WebAssembly með SIMD, sem vantar í þennan vafra eða slökkt er á. Í iPhone slekkur „Lockdown Mode“ á því.
error-engine-stopped = Leikurinn stöðvaðist og ekki tókst að ræsa hann aftur. Ekkert hefur glatast: endurhladdu síðuna.
error-damaged-match = Ekki tókst að lesa þennan leik úr geymslu tækisins.
error-not-a-backup = Þetta er ekki skrá sem „Vista allt í skrá“ bjó til.
error-backup-too-large = Skráin er stærri en { $mebibytes } MiB, sem er hámarkið.
error-backup-cut-short = Það vantar aftan á skrána eða hún er skemmd, svo engu var bætt við.
error-backup-damaged = Skráin er skemmd við „{ $part }“, svo engu var bætt við.
error-backup-not-utf-8 = Skráin hefur verið vistuð aftur í annarri stafakóðun en UTF-8, sem myndi skemma stafi eins og þ, svo engu var bætt við. Notaðu skrána eins og hún var fyrst vistuð.
error-backup-not-stored = Geymsla vafrans er full eða lokuð, svo engu var bætt við.
error-backup-overtaken = Annar flipi breytti leik á meðan, svo engu var bætt við. Reyndu aftur.
error-backup-newer = Skráin er úr nýrri útgáfu af Alkorti. Opnaðu Alkort með nettengingu svo það uppfærist og reyndu aftur.
