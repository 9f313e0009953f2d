card-name =
    { $rank ->
        [A] ace
        [K] king
        [Q] queen
        [J] jack
        [T] 10
       *[other] { $rank }
    } of { $suit ->
        [C] clubs
        [D] diamonds
        [H] hearts
       *[S] spades
    }
rank-letter =
    { $rank ->
        [T] 10
       *[other] { $rank }
    }
face-down = a card face down
mark-top = a top card
mark-high = a strong card
mark-seven = unbeatable when led

ladder = Ranking
ladder-top = Top cards
    .note = Each beats everything after it.
ladder-high = Strong cards
    .note = Of equal cards, the first played wins.
ladder-low = Low cards
    .note = They beat only those after them, and a seven that is not led.
ladder-rubbish = Rubbish
    .note =
        { $game ->
            [alkort] All the rest, in the usual order from king down to two.
           *[other] All the rest. It wins only when led, except that a two takes a king, and a two or a three takes a queen.
        }
ladder-seven = Sevens
    .note =
        Led, a seven cannot be beaten. Otherwise { $game ->
            [alkort] it is rubbish.
           *[other] it beats nothing.
        }
ladder-gone = gone
ladder-key = Struck out: played. Underlined: yours.

reason-led-seven = A led seven cannot be beaten.
reason-higher = { CARD($card) } ranks above { CARD($over) }.
reason-earlier-of-equals = { CARD($card) } and { CARD($over) } are equal, so the earlier wins.
reason-seven-not-led = A seven that is not led beats nothing.
reason-rubbish-takes = Even in rubbish, { CARD($card) } takes { CARD($over) }.
reason-rubbish-stands = { CARD($card) } was led, and that rubbish cannot beat it.
