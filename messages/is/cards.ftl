card-name =
    { $suit ->
        [C] laufa
        [D] tígul
        [H] hjarta
       *[S] spaða
    }{ $rank ->
        [2] tvistur
        [3] þristur
        [4] fjarki
        [5] fimma
        [6] sexa
        [7] sjöa
        [8] átta
        [9] nía
        [T] tía
        [J] gosi
        [Q] drottning
        [K] kóngur
       *[A] ás
    }
rank-letter =
    { $rank ->
        [A] Á
        [Q] D
        [J] G
        [T] 10
       *[other] { $rank }
    }
face-down = spil á grúfu
mark-top = eitt hæstu spilanna
mark-high = sterkt spil
mark-seven = ódræpt í útspili

ladder = Röðin
ladder-top = Hæstu spilin
    .note = Hvert þeirra drepur allt sem á eftir kemur.
ladder-high = Sterk spil
    .note = Af jöfnum spilum vinnur það sem fyrr er látið.
ladder-low = Lág spil
    .note = Þau drepa aðeins það sem á eftir kemur og sjöu sem ekki er slegið út.
ladder-rubbish = Hrök
    .note =
        { $game ->
            [alkort] Öll hin spilin, í venjulegri röð frá kóngi niður í tvist.
           *[other] Öll hin spilin. Þau vinna aðeins í útspili, nema hvað tvistur drepur kóng og tvistur eða þristur drottningu.
        }
ladder-seven = Sjöur (bísefar)
    .note =
        Sjöa sem slegið er út verður ekki drepin. Annars { $game ->
            [alkort] er hún hrak.
           *[other] drepur hún ekkert.
        }
ladder-gone = farið
ladder-key = Yfirstrikað: farið. Undirstrikað: þitt.

reason-led-seven = Sjöa sem slegið er út verður ekki drepin.
reason-higher = { CARD($card) } er ofar í röðinni en { CARD($over) }.
reason-earlier-of-equals = { CARD($card) } og { CARD($over) } eru jöfn spil og hið fyrra vinnur.
reason-seven-not-led = Sjöa sem ekki er slegið út drepur ekkert.
reason-rubbish-takes = Þótt hrak sé drepur { CARD($card) } { CARD($over) }.
reason-rubbish-stands = { CARD($card) } kom fyrst og þessi hrök drepa það ekki.
