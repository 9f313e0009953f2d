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
`,"../../../../messages/en/daily.ftl":`daily-streak =
    { $days ->
        [one] Streak: { $days } day
       *[other] Streak: { $days } days
    }
daily-month =
    { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }
daily-day =
    { $finished ->
        [0] { $date }
        [1] { $date }, one game finished
       *[other] { $date }, both games finished
    }
daily-hand = Hand { $hand } of 5
fresh-deals = Fresh deals
    .alkort = Five of Alkort
    .treikort = Five of Treikort

daily-scoring =
    .alkort = Each trick that your side takes is a point, and winning the hand is 3 more.
    .treikort = Each trick that you take is a point.
daily-standing =
    .ahead =
        { $points ->
            [one] { $points } point
           *[other] { $points } points
        } ahead of { $name }.
    .behind =
        { $points ->
            [one] { $points } point
           *[other] { $points } points
        } behind { $name }.
    .level = Level with { $name }.
daily-result =
    .compare = Compare with
    .totals = You { $own }, { $name } { $theirs }.
daily-lines =
    .same = You played the same cards throughout.
    .part = Your lines part at trick { $trick }: you played { CARD($own) }, and { $name } played { CARD($card) }.
    .bot-parts = Your lines part at trick { $trick }, where a bot played another card.
    .trick = Trick
    .taken = taken
    .key = Cards are in the order played, with your seat’s underlined. A tick marks a trick for your side.
daily-share = Share the result
    .note = It shows only where you were ahead of Expert, level or behind, so it gives nothing away.
    .lead = { $lead } against Expert
    .text = Your result
    .copy = Copy the result

challenge = Challenge a friend
    .fresh-note = After the daily deals, or five fresh ones, you get a link that lets a friend play the same cards.
    .note = The link lets a friend play the same five deals. It shows your play only after that.
    .make = Make the link
    .link = Link to send
    .friend = Friend
    .bots-changed = The bots have changed since your friend played, so they do not play quite alike for the two of you.
challenge-answer = Send the result back
    .to = Send the result to { $name }
    .note = The link holds both your lines, and shows them side by side.
challenge-received = A challenge
    .note = { $name } has played five deals. Play the same cards, once and with no hints, and then see both lines side by side.
    .play = Play the five deals
    .mine = I am { $name }: show the result
share-hand = Link to this hand
    .note = A shorter link leads straight to this hand.
    .copy = Copy the hand’s link

error-challenge-cut = The end of this link is missing. Copy the whole of it, or ask for it again.
error-challenge-altered = This link has been altered since it was made. Ask for it again.
error-deals-newer = These deals come from a newer version of Alkort. Open Alkort while you are online, so that it updates, and try again.
error-deals-damaged = These deals could not be read from this device’s storage.
error-deals-unknown = These deals are not on this device. To send deals to someone, use “Challenge a friend”.
error-deals-unfinished = Play all five hands first.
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
`,"../../../../messages/en/lessons.ftl":`done = done
course-alkort = Alkort
course-treikort = Treikort
course-traditional = Extra: traditional Alkort
course-alkort-strategy = Strategy in Alkort
course-treikort-strategy = Strategy in Treikort

lesson-suits = Everyone plays one card, and the best takes the trick. You never have to follow suit, and nothing is trumps. Take this trick.
    .title = Suits mean nothing
    .right = Well played: you may always play any suit.
    .wrong = Being a heart does not help. Look for a higher card.
lesson-top-cards = Six special cards rank above the aces. They are golden, and stand first in your hand. Beat that ace.
    .title = The top cards
    .right = Yes, a two beats an ace! “Ranking” shows all six.
    .wrong = Only a golden card beats an ace.
lesson-equal-cards = To take a trick you must beat the winning card. Matching it is not enough. Take this trick.
    .title = Equal cards
    .right = Right: your own ace would only have equalled it.
    .wrong = You need a card that ranks above an ace.
lesson-led-seven = You won the last trick, so you lead. A seven is weak, unless it is the first card of a trick. Make sure of this one.
    .title = The led seven
    .right = Win a trick, then lead your sevens. But you may not open a hand with one.
    .wrong = One of your cards cannot be beaten when it is led.
lesson-partner = Your partner sits opposite, and your tricks count together: six win the hand. Together you have four, and need both that are left.
    .title = Partner’s trick
    .right = Good: the trick was yours already, and your top card will take the last.
    .wrong = Your partner was winning anyway, and now you have nothing for the last trick.
lesson-showing-drawing = A hand begins with everyone showing their highest card, and the best leads. You can take six tricks in a row. Start with one that is sure.
    .title = Showing and drawing
    .right = Your sevens can follow. Everyone draws after the first two tricks, and only then. You know the game!
    .wrong = That lead lost the trick. Your two golden cards are the highest of all.

lesson-suits-three = { lesson-suits }
    .title = { lesson-suits.title }
    .right = { lesson-suits.right }
    .wrong = The suit does not help. Aces beat jacks, then come sixes, then eights.
lesson-top-cards-three = Eight special cards rank above the aces. They are golden, and your hand is sorted with the best first. Beat that king.
    .title = { lesson-top-cards.title }
    .right = Yes! Only { CARD("QC") } is higher. “Ranking” shows all eight.
    .wrong = This king is third of all. Try the card at the left of your hand.
lesson-equal-cards-three = { lesson-equal-cards }
    .title = { lesson-equal-cards.title }
    .right = Right: your own jack would only have equalled it.
    .wrong = You need a card that ranks above a jack.
lesson-led-seven-three = { lesson-led-seven }
    .title = { lesson-led-seven.title }
    .right = { lesson-led-seven.right }
    .wrong = { lesson-led-seven.wrong }
lesson-cheap-trick = This time a seven is led against you. Two tricks are left. Which card do you part with?
    .title = Save your best
    .right = You threw your worst, and your king will take the last trick.
    .wrong = Your king is wasted.
lesson-thirteen = Thirteen tricks in a round of three hands make you Pope. You have eleven, and two are left. Take them both.
    .title = Thirteen tricks
    .right = That makes thirteen: you are Pope!
    .wrong = A seven that is not led beats nothing. Win this trick first, then lead it.
lesson-tribute = As Pope you start the next round with a tribute: one player’s highest card, and a seven from the other. Ask the player on your left.
    .title = The tribute
    .right = The tribute brings you an opponent’s best card. Next you choose one to give back.
    .wrong = You may pass, or ask the other player, but here the card from your left is worth most.
lesson-giving-back = For each card that you take, you give one back, and you choose which. Give away one that you will not miss.
    .title = Giving back
    .right = Well chosen. The other player now pays a seven, and you give a card back for that too. You know the game!
    .wrong = The card that you gave away could have won a trick. Sixes and eights are your weakest.

lesson-stock = With nothing as high as a six, you may keep one card and swap the rest for the stock. Keep the one that can win a trick.
    .title = Taking the stock
    .right = You have eight new cards, and a seven to lead.
    .wrong = Your rubbish will hardly win a trick. A led seven always does.
lesson-mukur = Your side has the first four tricks. The first five are a múkur, worth five points. { CARD("AH") } is still against you. Make sure.
    .title = Múkur
    .right = Múkur! Five points instead of one.
    .wrong = The run is broken. Only a top card was safe.
lesson-stroka = An unbroken run past five is a stroka, and each trick scores a point. You have seven. Make it as long as you can.
    .title = Stroka
    .right = Your seven had already made it eight points.
    .wrong = The run ends at seven. Lead your sure trick first.

lesson-led-too-high = You lead to the first trick, and an opponent has shown { CARD("2H") }. Which card makes the most of your hand?
    .title = Do not lead your best
    .right = An ace wins or draws a top card, and your king waits for { CARD("2H") }.
    .wrong = The king would catch only rubbish, and a low card costs them nothing. Try one between.
lesson-led-too-low = You have five good cards, too many to keep them all for later. What do you lead?
    .title = Make them pay
    .right = An ace or better wins the trick, or costs them a top card.
    .wrong = A poor lead lets them take the trick with a poor card.
lesson-spent-top-card = The opponent on your left has shown { CARD("2H") }, and plays after you. Your partner has shown { CARD("KD") }. What do you play?
    .title = Keep a top card safe
    .right = Your { CARD("4C") } can wait until { CARD("2H") } has played or gone.
    .wrong = Your only top card is just what { CARD("2H") } is waiting for.
lesson-beat-too-low = An opponent plays after you, and you need the lead for your two sevens. Fight for this trick.
    .title = Beat it properly
    .right = It takes a top card to beat an ace, and they have only a few.
    .wrong = The last player can take that trick without spending a top card.
lesson-let-trick-go = You play last, and the opponents have three tricks to your none. What is this trick worth?
    .title = Take what is sure
    .right = Beating an ace is the best that { CARD("9D") } can hope for.
    .wrong = A sure trick is gone, and higher cards may yet catch { CARD("9D") }.

lesson-overpaid = You play last, and you have three cards that take this trick. Which one do you use?
    .title = Win cheaply
    .right = The ace is enough, and both top cards are left for other tricks.
    .wrong = Take the trick with the lowest card that beats a jack.
lesson-missed-sevens = You won the first trick. You have only one top card left, and three better ones are against you. What do you lead?
    .title = Cash your sevens
    .right = You may never lead again, so take both sevens now.
    .wrong = If the lead does not come back, your sevens are worth nothing.
lesson-clung-to-seven = You cannot take this trick, and two more are left. { CARD("QC") } is still against you. What do you throw?
    .title = Let a seven go
    .right = { CARD("QC") } can beat only one of your two top cards, so the other wins.
    .wrong = If { CARD("QC") } catches your last top card, the seven never gets its lead.
lesson-hasty-seven = Only { CARD("QC") } and { CARD("2S") } beat your top cards, so you may well lead again. What do you lead now?
    .title = A seven can wait
    .right = Led late, the seven makes the others throw good cards on it.
    .wrong = Use a top card now, and keep the seven until the others have run out of poor cards.

difficulty-1 = Easy
difficulty-2 = Fair
difficulty-3 = Tricky
difficulty-4 = Hard
difficulty-5 = Very hard
puzzle-goal = Take { $need } of the last { $of } tricks.
    .we = With your partner, take { $need } of the last { $of } tricks.
    .so-far = So far: { $taken }.
puzzle-solved = Solved!
puzzle-refuted = { CARD($card) } is not enough. Watch how the others answer it.
puzzle-failed = After { CARD($card) }, even your best play falls short.
`});export{e as default};