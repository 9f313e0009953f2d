real-cards-ready = Get ready
real-cards-new = New score pad
real-cards-trick = Who won this trick?
    .short = Who won?
real-cards-crib = Print the rules
real-cards-history = Where the games come from

ranking-order = Each place beats all those after it.
ranking-first-trick = Nobody may lead a seven to the first trick.

ready-take-out = Take out these { $count } cards
    .note = Take out any jokers too. That leaves { $left } cards.
ready-deal = Then deal
    .partners = { $players } play, two against two. Partners sit opposite each other.
    .alone = { $players } play, each alone.
    .lot = Draw lots for the first deal.
    .loser = After that, the loser who took fewer tricks deals.
    .left = After that, the deal passes to the left.
    .cards =
        Shuffle, and deal { $each } cards to each player. { $stock ->
            [0] That is the whole pack.
           *[other] The other { $stock } stay face down as the stock.
        }
ready-lead = Who leads
    .highest-card = Everyone shows their highest card, starting on the dealer’s left, and the highest leads.
    .left-of-dealer = The player on the dealer’s left leads.
    .right-of-dealer = The player on the dealer’s right leads.

crib-form = On one sheet of A4 or Letter
    .page = The whole game
    .cards = Four ranking cards
crib-print = Print

trick-how = Tap the { $players } cards in the order they were played. Tap one again to take it back.
trick-pack = The pack
trick-new = New trick
trick-won = { CARD($card) } wins.

pad = Score pad
pad-list = Your score pads
    .hands =
        { $count ->
            [one] { $count } hand
           *[other] { $count } hands
        }
pad-player = Player { $number }
pad-players = Name the players as they sit, clockwise.
    .partners = Name the players as they sit, clockwise. Players 1 and 3 are partners against 2 and 4.
    .repeated = Two players have this name. Add something that tells them apart.
    .dealer = Who deals first?
    .pope = Is anyone still Pope from last time?
pad-start = Start
pad-round = round { $number }
pad-round-won =
    { $count ->
        [one] { $names } wins this round
       *[other] { $names } win this round
    }
pad-round-level = This round is a draw
pad-deals = { $name } deals.
    .loser = The loser who took fewer tricks deals.
pad-leads = { $name } leads.
    .highest = Whoever shows the highest card leads.
pad-pope = { $name } is Pope, with no tribute in this hand.
    .tribute = { $name } is Pope, and may take tribute before the first lead.
pad-tricks = How many tricks did { $name } take?
    .rest = { $name } took the rest.
pad-winner = Who won the hand?
pad-run = Did they take the first five tricks, or more?
    .none = No
pad-question = One question
    .fewer-tricks = Which loser took fewer tricks?
    .first-to-thirteen = Who reached thirteen tricks first?
    .level = They were level
    .skip = Skip
    .fewer-tricks-note = The hand counts already. This only says who deals next.
    .first-to-thirteen-note = Every trick counts already. The Pope and the titles wait for this answer.
pad-undo = Undo
    .done = The last change was undone.
pad-uncounted =
    { $count ->
        [one] One later hand is kept, but does not count.
       *[other] { $count } later hands are kept, but do not count.
    }
pad-correct = Correct hand { $hand }
    .now = Written now: { $figures }
    .note = Tap a hand’s number to correct it.
    .remove = Remove this hand
pad-delete = Delete the pad
    .warning = The pad and all its hands are deleted from this device. This cannot be undone.
pad-share = Share the pad
    .picture = Share the picture
    .save = Save the picture
    .as-text = The pad as text
    .copy = Copy the text
    .text = Share the text
error-unknown-pad = This device has no such score pad.
error-too-many-tricks = That makes { $given } tricks, but a hand has only { $tricks }.
error-too-few-tricks = That makes only { $given } of the { $tricks } tricks.
error-tricks-missing = Give the tricks of all the players, or of all but one.
error-winner-missing = Say who won the hand.
error-run-does-not-score = No run of { $run } tricks scores in this game.

history-family =
    Alkort and Treikort belong to the family of Karnöffel. In Iceland they were still played in the twentieth
    century.
    .source = pagat.com: card games in Iceland
history-travellers =
    Eggert Ólafsson and Bjarni Pálsson travelled the country from 1752 to 1757. Their account came out in 1772,
    and counts alkort among the games that they knew only from Iceland.
    .source = Lesbók Morgunblaðsins, 18 December 1999
history-seven =
    The seven carries a trace of the family in its name. Besefi, or bísefi, comes by way of Low German from the
    “evil seven” of Karnöffel.
    .source = Halldór Halldórsson, “Nokkur spilaorð í íslenzku”, 1977
history-nights =
    A writer of 1892 tells of people playing alkort all night long at the holidays, with a great deal of talk.
    The nine of spades was taken for an ill omen.
    .source = An account of 1892, at timarit.is
history-names = The old names of the cards
    .seven = A seven
    .six = A six
    .eight = A low eight: any but the eight of spades
    .rubbish = Rubbish
    .omen = The nine of spades
    .note =
        The names come from these sources and those of the rules. A language model put them into dictionary
        form, and no native speaker has checked them.
