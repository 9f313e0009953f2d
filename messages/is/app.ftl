offline-ready = Tilbúið til notkunar án nets
install = Setja upp appið
    .ios-share = Ýttu á Deila (Share), ferninginn með örinni. Hann gæti verið í valmynd vafrans.
    .ios-add = Veldu „Bæta á heimaskjá“ (Add to Home Screen).
    .ios-open = Opnaðu Alkort þaðan einu sinni á meðan þú ert í netsambandi.
    .ios-note = Appið geymir sína eigin leiki, aðskilda frá leikjum vafrans.
error-not-downloaded = Þessi hluti Alkorts er ekki enn kominn í tækið og ekki tókst að sækja hann. Athugaðu nettenginguna.

short-date =
    { $day }. { $month ->
        [1] jan.
        [2] feb.
        [3] mar.
        [4] apr.
        [5] maí
        [6] jún.
        [7] júl.
        [8] ágú.
        [9] sep.
        [10] okt.
        [11] nóv.
       *[12] des.
    }
