var e=Object.assign({"../../../../messages/en/companion.ftl":`companion-ready = Get ready
companion-new = New score pad
companion-trick = Who won this trick?
    .short = Who won?
companion-crib = A crib to print
companion-history = Where the games come from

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
pad-start = Start
pad-round = round { $number }
pad-deals = { $name } deals.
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
pad-uncounted =
    { $count ->
        [one] One later hand is kept, but does not count.
       *[other] { $count } later hands are kept, but do not count.
    }
pad-correct = Correct hand { $hand }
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
`,"../../../../messages/en/evening.ftl":`evening-new = Hold an evening
    .about =
        A room full of people plays round after round, with new company at every table. Guests scan one code,
        and their phones do the rest. Tables with real cards can take part too.
    .yours = Your evenings
    .title = Name of the evening (optional)
    .rounds = Rounds
    .hands = Hands in a round
    .real-tables = Tables with real cards
    .create = Create the evening
evening-partners = Partner from the next round
    .rotate = Change each round
    .stay = Stay together
    .confirm = Make them partners
evening-cards = Cards
    .phones = On phones
    .phones-note = Each table gets cards of its own. Guests whom you add without a phone play with real cards.
    .same = Same at every table
    .same-note = Each player is scored against those who held the same cards. Everyone needs a phone.
    .some-real = Some real cards
    .some-real-note = Those tables enter their results on a phone, or you do.
    .all-real = All real cards
    .all-real-note = If a table cannot be filled, its guests play with bots on their phones, or else rest.
evening-plan = { $game }. Rounds: { $rounds }. Hands in each: { $hands }.
    .stay = Partners stay together.
    .same-cards = Every table gets the same cards.
evening-stage = Guests are arriving
    .between = Round { $round } of { $rounds } is over
    .over = The evening is over
evening-gone = There is no such evening
    .note = It has been deleted, or the link is not whole.
evening-bot = Bot

## A guest

evening-join = Join
    .organiser = I am playing too
evening-claim = Already on the list, on another device or without one?
    .who = Who are you?
    .ask = Ask for my place
    .waiting = Show this to the organiser: { $name }, number { $number }.
    .declined = You were not given that place.
    .notice = Is this { $name } on a new device? It shows the number { $number }.
evening-you = You are in, { $name }. Keep this page open: it takes you to your table when the round starts.
    .heading = Your place
    .next-round = You are in, { $name }, from the next round. Keep this page open.
    .seated = { $name }, you are at table { $table }.
    .real-cards = { $name }, you are at table { $table }, with real cards. Sit as shown, and enter each hand below.
    .finished = Your table has finished, { $name }. Keep this page open for the next round.
    .left = You have left the evening, { $name }.
    .placed = Thank you for playing, { $name }. You are number { $place }.
    .return = I am back
    .go = Go to your table
evening-leave = Leave the evening
    .warning = You keep your points, and can come back. If you are playing on a phone, a bot finishes the round for you.

## The organiser

evening-invite = Invite guests
    .note = Guests point their phone's camera at the code, or open the link.
    .link = Link to this evening
    .scan = Scan the code to join.
evening-start = Start round { $round }
evening-end = End the round
    .warning = Every table stops at once. Only finished hands count, and you can still correct the results.
    .confirm = End it
evening-projector = Page for a projector
evening-guests = Guests
    .count = Guests present: { $count }.
    .left = has left
    .no-phone = no phone
    .add = Add a guest who has no phone
    .name = The guest's name
    .confirm = Add
    .mark-left = Has left
    .mark-back = Is back
    .new-device = To move to a new device, the guest scans the code again and asks for the place. You then confirm it here.
evening-table = Table { $table }
    .of-round = Round { $round }, table { $table }
    .sides = { $one } against { $other }
    .hands = { $done } of { $hands } played
    .finished = finished, { $done } of { $hands }
    .real-cards = real cards
    .slow = Waiting for { $name } ({ $time })
    .absent = Waiting for { $name }, who is not connected ({ $time })
    .stand-in = A bot is playing for { $name }.
    .result = Result
    .resting = Resting
    .not-yours = This result cannot be changed from here now.
    .next-deal = You play from the next deal.
evening-results = Correct a result
evening-replan = Change the plan
    .note = To finish early, lower the number of rounds to those played. A change of tables counts from the next round.
evening-link = Organise from another device
    .note = Whoever opens this link is the organiser, and sees your cards if you are playing. Keep it to yourself.
    .guest = This device has a guest's place at the evening. It loses that place if it becomes the organiser's.
    .take = Become the organiser
evening-delete = Delete the evening
    .warning = The standings and every table are deleted for everyone. This cannot be undone.

## Standings

evening-standings = Download as CSV
    .place = Place
    .name = Name
    .points = Points
    .won = Wins
    .hands = Hands
evening-scoring = Ties go to more rounds won, then to fewer hands played.
    .points = The points of all hands are added up.
    .tricks = Each trick is a point.
    .same-cards = A hand gives 0 to 100 points, by how many of those who held the same cards you beat. A draw counts half.
    .rest = Whoever must rest gets the round's average.

## Refusals

error-unknown-evening = There is no such evening. It may have been deleted.
error-not-organiser = Only the organiser can do that.
error-bad-plan = Those rounds, hands or tables do not fit the evening.
error-name-empty = Give a name that can be seen.
error-evening-full = The evening is full: the limit is { $limit }.
error-evening-over = The last round has been played.
error-wrong-round = The evening has moved on since. Look again.
error-too-few-guests = A round needs a guest with a phone, or a full table with real cards.
error-needs-phones = Only phones can be dealt the same cards at every table.
error-stale-result = Someone else has just changed this result. Look at it again.
error-too-many-hands = A round has only { $limit } hands.
`});export{e as default};