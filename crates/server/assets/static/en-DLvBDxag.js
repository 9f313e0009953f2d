var e=Object.assign({"../../../../../messages/en/app.ftl":`offline-ready = Ready for offline use
install = Install the app
    .ios-share = Tap Share, the square with an arrow. It may be in the browser’s menu.
    .ios-add = Choose “Add to Home Screen”.
    .ios-open = Open Alkort from there once while you are online.
    .ios-note = The app keeps its own matches, apart from the browser’s.
error-not-downloaded = This part of Alkort is not on your device yet, and it could not be downloaded. Check your connection.

short-date =
    { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    } { $day }
`,"../../../../../messages/en/board.ftl":`## A message about a player has a \`.you\` form for when that player is the reader.

you = You
we = We
they = They
seat-N = North
seat-E = East
seat-S = South
seat-W = West
bird-N = Plover
bird-E = Raven
bird-S = Puffin
bird-W = Tern
role-partner = partner
role-dealer = dealer
role-pope = Pope
role-host = host
role-bot = bot
role-away = away
role-stand-in = bot stands in

cloth = The table
your-cards = Your cards
last-trick = Last trick
showed = showed
stock = Stock: { $cards }
laid = { $name }: { $card }
    .winning = { $name }: { $card }, winning
tricks =
    { $tricks ->
        [one] { $tricks } trick
       *[other] { $tricks } tricks
    }
toward-pope = { $tricks } of the 13 tricks that make a Pope

lot-title = Who deals?
lot = The lot falls on { $name }, who deals first.
    .you = The lot falls on you: you deal first.
deals = Hand { $hand }. { $name } deals.
    .you = Hand { $hand }. You deal.
why-deals-lot = The first dealer is drawn by lot.
why-deals-passes-left = The deal passes to the left.
why-deals-fewer-tricks = Of the two losers, { $name } took fewer tricks.
    .you = Of the two losers, you took fewer tricks.
why-deals-level-losers = The losers were level, and { $name } comes first after the last dealer.
    .you = The losers were level, and you come first after the last dealer.
why-extra-round-new-pope = A new Pope must have the tribute, so there is one more round.
why-extra-round-no-title = Nobody has a title yet, so there is one more round.
why-extra-round-played-on = You are playing on for a Pope, so there is one more round.
shows = { $name } shows { CARD($card) }.
    .you = You show { CARD($card) }.
shown-leads = Everyone shows their highest card. { $name } shows the best, and leads.
    .you = Everyone shows their highest card. Yours is the best, so you lead.
shown-to-partner = Partners show each other their highest card.
plays = { $name } plays { CARD($card) }.
    .you = You play { CARD($card) }.
takes-trick = { $name } takes the trick.
    .you = You take the trick.
draws = Everyone draws a card from the stock.
    .own = You draw { CARD($card) }.
    .you = Everyone draws from the stock. You draw { CARD($card) }.
weak = { $name } has a weak hand, and may take the stock.
    .you = You have nothing as high as a six, so you may take the stock.
exchange-title = { $name } takes the stock
    .you = You take the stock
exchange = { $name } shows this hand, keeps one card of it and takes eight new ones.
    .you = You show this hand, keep one card of it and take eight new ones.
pass-stock = { $name } leaves the stock alone.
    .you = You leave the stock alone.
pass-tribute = { $name }, the Pope, asks for no tribute.
    .you = You ask for no tribute.
give-highest = Tribute: { $name } hands the Pope their highest card.
    .you = Tribute: you must hand the Pope your highest card, { CARD($card) }.
    .to-you = Tribute: { $name } hands you { CARD($card) }.
give-seven = Tribute: { $name } hands the Pope a seven.
    .you = Tribute: you must hand the Pope your { CARD($card) }.
    .to-you = Tribute: { $name } hands you { CARD($card) }.
give-back = The Pope gives { $to } a card in return.
    .you = You give { $to } { CARD($card) } in return.
    .to-you = The Pope gives you { CARD($card) } in return.
no-seven = { $name } is asked for a seven, and has none.
    .you = The Pope asks you for a seven, and you have none.

prompt-lead = { $name } to lead.
    .you = Your lead.
prompt-follow = { $name } to play.
    .you = Your turn.
winning = { $name } is winning with { CARD($card) }.
    .you = You are winning with { CARD($card) }.
partner-winning = Your partner is winning with { CARD($card) }.
prompt-stock = { $name } may take the stock.
    .you = Your hand is weak. Pick one card to keep, and get eight new ones.
prompt-tribute = { $name }, the Pope, is choosing the tribute.
    .you = You are Pope. Take one player’s highest card; the other owes you a seven.
prompt-give = The Pope is choosing a card for { $to }.
    .you = Choose a card to give { $to } in return.
not-your-turn = It is not your turn yet.
move-play = Play { CARD($card) }
move-keep = Keep { CARD($card) }
move-give = Give { CARD($card) }
move-take = Take from { $name }
move-pass = Pass
    .stock = Keep my hand
    .tribute = No tribute

sending = Sending your move…
overdue = No answer yet. Still trying…
awaiting = One moment…
ladder-top-continued = More top cards
auto-last-card = Play my last card for me
already-decided = The hand is decided.
skipping = Your cards are being played for you. The result comes when everyone has finished.
`,"../../../../../messages/en/cards.ftl":`card-name =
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
`,"../../../../../messages/en/coaching.ftl":`hint = Hint
hint-only-move = It is your only move.
hint-keep-seven = A seven wins a trick if you get to lead it.
hint-take-stock = Nothing in your hand is as high as a six, so take eight new cards.
hint-take-tribute = You get { $from }’s highest card, and choose what to give back.
hint-give-weakest = It is your weakest card, sevens apart.
hint-lead-seven = A led seven cannot be beaten, and you keep the lead.
hint-sure-trick = No opponent can beat it in this trick.
hint-cheapest-sure-trick = It is your lowest card that is sure of this trick.
hint-win-to-lead-seven = No opponent can beat it, and then you have only sevens left to lead.
hint-spare-seven = A seven wins only if you get to lead it. Your other cards can win without the lead.
hint-lead-to-partner = Your partner holds { CARD($card) }, which no opponent can beat.
hint-lead-low = Lead low, and keep better cards for when you play after the others.
hint-lead-to-force = To take the trick, an opponent must spend a better card.
hint-partner-safe = Your partner’s { CARD($card) } can no longer be beaten.
hint-partner-winning = Your partner’s { CARD($card) } is winning so far.
hint-cover-partner = Your partner’s { CARD($card) } could still be beaten, and yours is harder to beat.
hint-seven-led = Nothing beats the led { CARD($card) }.
hint-cannot-beat = You hold nothing that beats { CARD($card) }.
hint-leave-to-partner = Your partner has yet to play to this trick.
hint-save-card = Beating { CARD($over) } would cost you { CARD($card) } or better.
hint-take-over = It beats { CARD($over) }, and an opponent must spend a better card to take the trick.
hint-best-on-average = On what you have seen, it does best on average.

review-of = Review of hand { $hand }
summary = Review
judging = Judging each choice by what could be known…
mistakes =
    { $count ->
        [0] No clear mistakes, judged by what could be known at each moment.
        [one] One clear mistake, judged by what could be known at that moment.
       *[other] { $count } clear mistakes, judged by what could be known at each moment. The costliest come first.
    }
at-trick = Trick { $trick }.
a-card = { CARD($card) }
a-pass = passing
a-take = taking the tribute from { $name }
judged-best = Nothing was better than { $played }.
judged-close = The choice, { $played }, was about as good as { $best }.
hindsight = Hindsight
    .agrees = In hindsight, with all cards open, no card does better than { CARD($played) }.
    .lucky = In hindsight, with all cards open, { CARD($played) } happened to cost nothing in this deal. That could not be known.
    .tricks =
        In hindsight, with all cards open: { CARD($card) } is sure of { $most ->
            [one] { $most } trick
           *[other] { $most } tricks
        } in all, { CARD($played) } of only { $fewer }.
    .points = In hindsight, with all cards open: { CARD($card) } is sure of { $most } in points, { CARD($played) } of only { $fewer }.
    .unknown = In hindsight, with all cards open, this choice is too early to work out.
to-lesson = Take the lesson
graph-chance = Chance of winning the hand
graph-points = Expected points, less the other side’s
graph-tricks = Expected tricks
graph-note = The deal was worth { $start }. A straight drop at a dot is the card chosen; the slopes are luck and the others’ play.
show-me = Show me
try-from-here = Try again from here
step-through = Step through
step-back = Back
step-on = Next
all-cards = All cards
own-cards = Own cards
whose-play = Whose play
share = Share
    .note = The link holds the finished hands and the players’ names. It leads to neither a seat nor the chat.
    .link = Link to this match
error-broken-link = This link is not whole. Ask for it again.
error-hints-off = The host has not allowed hints at this table.
error-too-many-hints = The limit is { $limit } hints a minute. Wait a moment.
error-too-many-reviews = Too many reviews are being asked for. Wait a moment.

## Kinds of mistake. The advice speaks to a player who often makes one.

habit-led-too-high = Leading too high
    .advice = Your best cards are worth more on an opponent’s good card than on the lead. Lead a lower one.
habit-led-too-low = Leading too low
    .advice = A feeble lead gives the trick away cheaply. Lead a card that takes a good one to beat.
habit-spent-top-card = Spending a top card too early
    .advice = Do not spend your best on a poor card. Keep it to beat a good one.
habit-beat-too-low = Beating with too weak a card
    .advice = With an opponent still to play, the cheapest card that wins so far seldom holds the trick.
habit-overpaid = Paying too much for a trick
    .advice = When several cards are sure of the trick, play the lowest of them.
habit-let-trick-go = Letting a trick go
    .advice = A card that you keep may never win. Take a trick that comes cheaply.
habit-missed-sevens = Missing the lead for a seven
    .advice = A seven wins only when it is led. Make sure of a trick, and lead it while you can.
habit-hasty-seven = Leading a seven too soon
    .advice = If you are likely to lead again, the seven can wait until the others have good cards to lose.
habit-threw-seven = Throwing a seven away
    .advice = While you can still win the lead, a seven is a trick. Throw something else.
habit-threw-good-card = Throwing a good card away
    .advice = When you do not take the trick, part with your weakest card.
habit-clung-to-seven = Keeping a seven too long
    .advice = Without the lead, a seven is worth nothing. Keep the cards that can win a trick.
habit-beat-partner = Beating partner’s card
    .advice = A trick counts the same whoever of you takes it. Save your card for another.

## What sets the better card apart. The better card comes first in the figures.

contrast-keeps-to-take = { $played } wins this trick, but { $best } keeps it to take { CARD($card) } later.
contrast-at-risk = { $played } can still lose to { CARD($card) }. { $best } risks less, and keeps it for later.
contrast-as-sure = { $best } wins this trick just as surely, and keeps { $played } for later.
contrast-easy-to-beat =
    { $many ->
        [one] One card that the opponents may hold beats
       *[other] { $many } cards that the opponents may hold beat
    } { $played }, but { $few ->
        [0] none beats
        [one] only one beats
       *[other] only { $few } beat
    } { $best }.
contrast-partner-safe = Partner’s { CARD($card) } is sure of the trick. { $best } leaves it alone, and keeps { $played } for later.
contrast-partner-winning = Partner’s { CARD($card) } is winning so far. { $best } leaves it alone, and keeps { $played } for later.
contrast-sure-trick-missed = { $played } does not beat { CARD($card) }, while { $best } is sure to win the trick.
contrast-fight-missed = { $played } does not beat { CARD($card) }. { $best } does, and makes the opponents pay more for the trick.
contrast-seven-now = { $best } is a sure trick now. After { $played }, the lead may never come back for it.
contrast-way-to-seven = { $best } is sure of this trick, and then { CARD($card) } can be led for another. { $played } makes sure of neither.
contrast-seven-can-wait = { $played } wins now, but the others only throw their worst on it. { $best } keeps it for a later lead, when they have more to lose.
contrast-seven-wasted = { $played } would win a trick if it were led later. { $best } keeps that chance.
contrast-seven-needs-lead = { $played } may yet win a trick, while { $best } is worth nothing without the lead.
contrast-lower-discard = Neither takes this trick. { $best } is the lower, and keeps { $played } for later.
contrast-on-average = On what could be known, { $best } does better on average than { $played }.
figures-chance = Chance to win: { $better }% with { $best }, { $worse }% with { $played }.
figures-points = Expected points: { $better } with { $best }, { $worse } with { $played }.
figures-tricks = Expected tricks: { $better } with { $best }, { $worse } with { $played }.

## The tutor stops a clear mistake before it is played.

tutor = Tutor: stop my clear mistakes against bots
    .title = Think again?
    .mistake = Your choice, { $played }, would be a clear mistake.
    .why = Show me why
    .anyway = Play it anyway
    .again = Think again
`,"../../../../../messages/en/daily.ftl":`daily-streak =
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
daily-ranking = Everyone’s points
    .place = Place
    .points = Points
    .remove = Remove the result of { $name }
    .remove-note = Opening the link again brings it back.
daily-lines =
    .same = You played the same cards throughout.
    .part = The first difference is in trick { $trick }: you played { CARD($own) }, and { $name } played { CARD($card) }.
    .bot-parts = The first difference is in trick { $trick }, where a bot played another card.
    .trick = Trick
    .taken = taken
    .key = Cards are in the order played, with your seat’s underlined. A tick marks a trick for your side.
daily-share = Share the result
    .note = It shows only where you were ahead of Expert, level or behind, so it gives nothing away.
    .lead = { $lead } against Expert
    .text = Your result
    .copy = Copy the result

challenges = Challenges
    .note = Play five deals, and you get a link and a QR code that let a friend or a whole class play the same cards. Their answers go into one table.
    .yours = Your challenges
challenge = Challenge a friend
    .show-code = Show as a QR code
    .note = The link lets a friend play the same five deals. It shows your play only after that.
    .make = Make the link
    .link = Link to send
    .friend = Friend
    .bots-changed = The bots have changed since your friend played, so they do not play quite alike for the two of you.
challenge-answer = Send the result back
    .add = Add answers
    .to = Send the result to { $name }
    .note = The link shows how each of you played, side by side.
challenge-received = A challenge
    .note = { $name } has played five deals. Play the same cards, once and with no hints, and then see how each of you did.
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
`,"../../../../../messages/en/device.ftl":`downloading = Getting the game ready
not-saved = Nothing is being saved: this browser’s storage is full or blocked. You can play on until you close the page.
gone-damaged-match = This match is damaged
    .note = It could not be read from this device’s storage. Your other matches are not affected.
forget-solo = The match is only on this device, and will be gone for good.

backup = Back up or move
    .about = Your matches, progress, settings and seats are kept on this device alone. A browser may delete them if you stay away for long, so keep a copy.
    .export = Save everything to a file
    .export-note = The file holds your seats at friends’ tables, so keep it to yourself.
    .import = Add from a file
    .import-note = This adds to what is here, and removes nothing. It is also how a match moves to another device.
    .working = Working on the file…
    .take-settings = Use the file’s settings too
backup-added = Done. Added or brought up to date: { $kinds }.
    .nothing = Done. The file had nothing that is new to this device.
    .matches =
        { $count ->
            [one] 1 match
           *[other] { $count } matches
        }
    .evenings =
        { $count ->
            [one] 1 card evening
           *[other] { $count } card evenings
        }
    .pads =
        { $count ->
            [one] 1 score pad
           *[other] { $count } score pads
        }
    .deals =
        { $count ->
            [one] 1 set of five deals
           *[other] { $count } sets of five deals
        }
    .hands =
        { $count ->
            [one] 1 judged hand
           *[other] { $count } judged hands
        }
    .lessons =
        { $count ->
            [one] 1 lesson
           *[other] { $count } lessons
        }
    .puzzles =
        { $count ->
            [one] 1 puzzle
           *[other] { $count } puzzles
        }
continue-as = Go on as { $name }

error-no-webassembly = The game needs WebAssembly with SIMD, which this browser lacks or has switched off. On an iPhone, Lockdown Mode does that.
error-engine-stopped = The game stopped and could not be started again. Nothing is lost: reload the page.
error-damaged-match = This match could not be read from this device’s storage.
error-not-a-backup = That is not a file that “Save everything to a file” made.
error-backup-too-large = That file is larger than { $mebibytes } MiB, the most that can be added.
error-backup-cut-short = That file is cut short or damaged, so nothing was added.
error-backup-damaged = That file is damaged at “{ $part }”, so nothing was added.
error-backup-not-utf-8 = That file has been saved again in another encoding than UTF-8, which would spoil letters such as þ, so nothing was added. Use the file as it was first saved.
error-backup-not-stored = This browser’s storage is full or blocked, so nothing was added.
error-backup-overtaken = Another tab changed a match meanwhile, so nothing was added. Try again.
error-backup-newer = That file comes from a newer version of Alkort. Open Alkort while you are online so that it updates, and try again.
`,"../../../../../messages/en/errors.ftl":`fault-at-move = Hand { $hand }, move { $move }: { $cause }
fault-at-hand = Hand { $hand }: { $cause }
error-unexpected = Something went wrong: { $detail }
error-offline = The server does not answer. Check your connection and try again.

## The server's refusals

error-malformed = The server could not read the request.
error-bad-token = This device does not have that seat, or no longer has it.
error-not-host = Only the host can do that.
error-chat-off = The chat is off until the host turns it on.
error-listing-off = This server keeps no list of open tables.
error-unhurried = This table is unhurried, and waits for everyone.
error-kept-out = The host has removed you from this table.
error-approval-needed = The host now lets newcomers in. Ask for the seat instead.
error-not-found = There is nothing at that address.
error-unknown-table = There is no such table. It may have been deleted.
error-unknown-hand = There is no such finished hand.
error-other-origin = The server takes this page for another site’s. Open the server’s own address.
error-foreign-host = The server does not answer to this address. Start it with --public-url.
error-method-not-allowed = The server does not take that kind of request.
error-timeout = The request took too long.
error-stale-version = The game has moved on since. Look at the table and try again.
error-seat-taken = Someone has just taken that seat.
error-table-full = Every seat is taken.
error-already-started = The match has already started.
error-not-started = The match has not started yet.
error-not-decided = This hand is not decided yet.
error-cannot-play-on = This match cannot be played on: somebody has a title, or a rematch has been dealt.
error-match-not-over = The match is not over yet.
error-continued = The players have gone on to another match. Open the link again to find them.
error-practice-table = A practice table has room for one person only.
error-not-away = That player is still here.
error-body-too-large = That is too large: the limit is { $limit } bytes.
error-out-of-turn = It is not your turn.
error-bad-seats = Those seats do not fit this game.
error-unknown-level = There is no bot of that level.
error-unknown-position = The record has no such position.
error-cannot-remove-host = The host cannot be removed.
error-cannot-take-back = Moves can be taken back only when you play alone with bots.
error-nothing-to-take-back = You have made no move in this hand.
error-name-too-long = A name can have at most { $limit } letters.
error-chat-too-long = A message can have at most { $limit } letters.
error-chat-empty = The message is empty.
error-control-character = That text holds an invisible control character. Type it again.
error-too-many-changes = This table has reached its limit of { $limit } changes. Start a new one.
error-too-many-requests = Too many requests from your network. Wait a moment.
error-too-many-tables = Too many new tables from your network. Wait a minute.
error-too-much-chat = The limit is { $limit } messages a minute.
error-too-many-connections = Too many connections are open. Close some tabs.
error-too-slow = The connection was too slow.
error-internal = The server failed. Its log says why.
error-database-unavailable = The server cannot save just now, so nothing was changed. Try again.
error-shutting-down = The server is restarting. Try again in a moment.

## Illegal moves

error-not-held = { $seat } does not hold { CARD($card) }.
    .you = You do not hold { CARD($card) }.
error-opening-seven = { $seat } cannot lead { CARD($card) } before winning a trick.
    .you = You cannot lead a seven until you have won a trick.
error-must-play = { $seat } must play a card now.
    .you = You must play a card now.
error-must-choose-stock = { $seat } has a weak hand, and must first take the stock or pass.
    .you = You have a weak hand, and must first take the stock or pass.
error-must-choose-tribute = { $seat } is Pope, and must first take the tribute or pass.
    .you = You are Pope, and must first take the tribute or pass.
error-must-give = { $seat } must give { $to } a card in return.
    .you = You must give { $to } a card in return.
error-tribute-from-self = The Pope must take the tribute from another player.
error-no-such-seat = Nobody sits { $seat } in this game.
error-stock-unknown = { $seat } takes the stock, but the hand does not list one.
error-no-hand-in-play = No hand is in play.
error-hand-over = The hand is already over.

## Faults in a record

error-not-a-card = “{ $text }” is not a card: write a rank and a suit, such as KD.
error-not-a-move = “{ $text }” is not a move: write a card such as KD, or pass, keep:CARD, take:SEAT or give:CARD.
error-not-a-seat = “{ $text }” is not a seat: write N, E, S or W.
error-not-a-game = “{ $text }” is not a game: choose alkort, treikort, alkort-traditional, alkort-two or treikort-traditional.
error-not-in-pack = { CARD($card) } is not in the pack of { $game }.
error-dealt-twice = { CARD($card) } is dealt twice.
error-hand-size = { $seat } has { $count } cards instead of { $expected }.
error-missing-from-hand = { CARD($card) } is missing from the deal, and { $seat } has only { $count } cards.
error-stock-size = The stock has { $count } cards instead of { $expected }.
error-missing-from-stock = { CARD($card) } is missing from the deal, and the stock has only { $count } cards.
error-wrong-dealer = The dealer must be { $expected }, not { $dealer }.
error-wrong-game = The deal is for { $game }, which is not this match’s game.
error-hand-unfinished = The hand before is not finished.
error-match-over = The match has already ended.
error-unknown-rule = { $game } has no house rule “{ $key }”: it has { $allowed }.
error-unknown-rule-value = The house rule { $key } cannot be “{ $value }”: choose one of { $allowed }.
error-rule-out-of-range = The house rule { $key } cannot be “{ $value }”: choose a whole number from 1 to { $most }.
error-too-large = The file is larger than the limit of { $mebibytes } MiB.
error-not-text = The file is not UTF-8 text: save it again as UTF-8.
error-syntax = Line { $line } is not valid TOML: { $detail }
error-curly-quotes = Line { $line } has curly quotes: type straight ones (").
error-too-many-items = By line { $line } the file has more keys and values than a record can have.
error-newer-format = Format { $format } is newer than this server, which reads format { $known }.
error-unknown-key = Unknown key “{ $key }”: the keys here are { $allowed }.
error-missing-key = “{ $key }” is missing.
error-seat-twice = { $seat } is given twice.
error-wrong-form = “{ $key }” has the wrong form: write it as in { $example }
error-sealed = Other tables have yet to play these cards, so they are hidden until the round is over.
error-evening-table = At an evening's table, the organiser decides that.
error-table-closed = This table has finished its round.
`,"../../../../../messages/en/evening.ftl":`evening-new = Hold an evening
    .about =
        A room full of people plays round after round, with new company at every table. Guests scan one code,
        and their phones do the rest. Tables with real cards can take part too.
    .yours = Your evenings
    .no-server =
        A room full of people plays round after round with real cards. This device seats them and keeps the
        standings, while you enter the results. Playing on phones needs a server.
    .with-phones = Hold an evening on phones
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
    .same-note = Each player is scored against those who held the same cards. It takes two tables or more, and everyone needs a phone.
    .some-real = Some real cards
    .some-real-note = Those tables enter their results on a phone, or you do.
    .all-real = All real cards
    .all-real-note = No bots play. Those who are left over take turns to rest.
    .device = On this device alone
    .device-note = All play with real cards, and you enter every result. It needs no connection.
evening-plan = { $game }. Rounds: { $rounds }. Hands in each: { $hands }.
    .stay = Partners stay together.
    .same-cards = Every table gets the same cards.
evening-stage = Guests are arriving
    .between = Round { $round } of { $rounds } is over
    .over = The evening is over
evening-gone = There is no such evening
    .note = It has been deleted, or the link is not whole.
evening-damaged = This evening is damaged
    .note = Part of what was stored cannot be read. The standings from before that can be downloaded, and the organiser can delete the evening.
evening-bot = Bot

## A guest

evening-join = Join
    .organiser = I am playing too
evening-namesake = Is that you?
    .note = { $name } is on the list already. If that is you, the organiser can give this device your place and your points.
    .yes = Yes, that is me
    .no = No, I am new
evening-claim = Already on the list, on another device or without one?
    .who = Who are you?
    .ask = Ask for my place
    .twice = On the list twice?
    .withdraw = Withdraw the request
    .waiting = Show this to the organiser: { $name }, number { $number }.
    .declined = You were not given that place.
    .notice = Is this { $name } on a new device? It shows the number { $number }.
evening-you =
    .waiting = You are in, { $name }. Keep this page open: it takes you to your table when the round starts.
    .heading = Your place
    .late = You are in, { $name }, from the next round. Keep this page open.
    .playing = { $name }, you are at table { $table }.
    .real-cards = { $name }, you are at table { $table }, with real cards. Sit as shown, and enter each hand below.
    .finished = Your table has finished, { $name }. Keep this page open for the next round.
    .finished-last = Your table has finished the last round, { $name }. The result comes when the others have.
    .too-late = The last round has begun without you, { $name }. You can follow the standings here.
    .resting = You rest in this round, { $name }, and get its average.
    .rests-next = You rest in the next round, { $name }, and get its average.
    .organiser = You are in, { $name }. When the round starts, a button here takes you to your table.
    .left = You have left the evening, { $name }.
    .placed = Thank you for playing, { $name }. You are number { $place }.
    .return = I am back
    .go = Go to your table
evening-news = Round { $round } has begun. You are at table { $table }.
    .resting = Round { $round } has begun. You rest in this one.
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
    .pause = Hold this page
    .next = Page { $page }: show the next
evening-guests = Guests
    .count = Guests present: { $count }.
    .left = has left
    .no-phone = no phone
    .add = Add a guest who has no phone
    .name = The guest's name
    .confirm = Add
    .mark-left = Has left
    .mark-back = Is back
    .rest = Rests next round
    .play = Plays next round
    .rests = rests next
    .rename = Change the name
    .removed = A removed guest
    .door = Close the door to new guests
    .new-device = To move to a new device, the guest scans the code again and asks for the place. You then confirm it here.
evening-remove = Remove for good
    .title = Remove { $name }?
    .warning = The name goes from the list and the standings, and that phone cannot join again. The others keep their points. This cannot be undone.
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
    .pope = The pad asks who reached thirteen tricks first.
    .resting = Resting
    .not-yours = Only the organiser can change this result now.
    .review = One table’s round at a card evening
    .next-deal = You play from the next deal.
evening-results = Correct a result
evening-replan = Change the plan
    .note = To finish early, lower the number of rounds to those played. A change of tables counts from the next round.
evening-link = Organise from another device
    .note = Whoever opens this link is the organiser, and sees your cards if you are playing. Keep it to yourself.
    .guest = This device has a guest's place at the evening. It keeps that place, and the evening’s page changes between the two.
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
    .all = Show all { $count }
evening-scoring = Ties go to more rounds won, then to fewer hands. Whoever has played no hand is last.
    .points = The points of all hands are added up.
    .tricks = Each trick is a point.
    .same-cards = A hand gives 0 to 100 points, by how many of those who held the same cards you beat. Hands that cannot be compared get your average.
    .rest = Whoever must rest gets the round's average.

## Refusals

error-unknown-evening = There is no such evening. It may have been deleted.
error-not-organiser = Only the organiser can do that.
error-bad-plan = Those rounds, hands or tables do not fit the evening.
error-name-empty = Give a name that can be seen.
error-evening-full = The evening is full: the limit is { $limit }.
error-evening-over = The last round has been played.
error-wrong-round = The evening has moved on since. Look again.
error-too-few-guests = There are too few guests to fill a table.
error-needs-two-tables = With one table there is nobody to compare with. The same cards need at least { $least } guests.
error-door-closed = The organiser has closed the door to new guests.
error-name-taken = { $name } is on the list already. For someone else, add something that tells them apart.
error-guest-removed = The organiser has removed you from this evening.
error-still-playing = That device plays in this round. Wait until the round is over.
error-needs-phones = Only phones can be dealt the same cards at every table.
error-stale-result = Someone else has just changed this result. Look at it again.
error-too-many-hands = A round has only { $limit } hands.
`,"../../../../../messages/en/lessons.ftl":`done = done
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
    .right = Well chosen. Next the other player pays a seven, and you give a card back for that too. You know the game!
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
    .wrong = A poor lead lets them take the trick without spending a top card.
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

lesson-overpaid-four = They have five tricks, so you need all three that are left. You play last. Which card takes this one?
    .title = { lesson-overpaid.title }
    .right = The king is enough, and your top cards take the last two.
    .wrong = Now { CARD("KH") } must win a later trick, and two aces are still out.
lesson-missed-sevens-four = You won the last trick, and have nothing above a king. What do you lead?
    .title = { lesson-missed-sevens.title }
    .right = You may never lead again, so take the seven’s trick now.
    .wrong = If the lead does not come back, your seven is worth nothing.
lesson-threw-seven-four = Each side has three tricks, and your { CARD("9D") } is the best card left. What do you play to this trick?
    .title = Keep your seven
    .right = Your seven is kept, and is a trick once you have the lead.
    .wrong = That seven was a sure trick, since { CARD("9D") } can win the lead for it.
lesson-threw-good-card-four = Your partner has led a seven, so nobody can take this trick. What do you throw?
    .title = { lesson-cheap-trick.title }
    .right = Your ace is kept, and may yet win a trick.
    .wrong = Your ace was your best hope of another trick.
lesson-clung-to-seven-four = One more trick wins the hand, so you will never need to lead your seven. You cannot beat this king. What do you throw?
    .title = { lesson-clung-to-seven.title }
    .right = Your king is kept. It has your best chance of that one trick.
    .wrong = Your king had a chance of that one trick, and the seven has none without the lead.
lesson-hasty-seven-four = They have five tricks, so you need all four that are left. You hold three top cards and a seven. What do you lead?
    .title = { lesson-hasty-seven.title }
    .right = Here a top card does better first, and the seven is kept for a later lead.
    .wrong = The seven wins this trick, but here it does better later. Lead a top card first.
lesson-led-too-high-three = { CARD("KD") } is still against you, and it is the only card that beats your { CARD("2H") }. What do you lead?
    .title = { lesson-led-too-high.title }
    .right = Your { CARD("2H") } is kept for a trick in which { CARD("KD") } cannot catch it.
    .wrong = Whoever holds { CARD("KD") } plays after you, and is glad to see { CARD("2H") }.
lesson-led-too-low-three = You hold the four highest cards, and { CARD("9D") }. Two sevens are still against you. What do you lead?
    .title = Lead what is sure
    .right = Take your sure tricks first, and keep the lead away from their sevens.
    .wrong = { CARD("9D") } can be beaten, and then a seven may be led against your best cards.
lesson-spent-top-card-three = Only { CARD("QC") } beats your { CARD("2S") }, and the player after you may have it. What do you play?
    .title = { lesson-spent-top-card.title }
    .right = Your { CARD("2S") } can wait until { CARD("QC") } has gone, or you play last.
    .wrong = Your only top card is just what { CARD("QC") } is waiting for.
lesson-beat-too-low-three = One player comes after you, and two sevens are still against you. Which card do you take this trick with?
    .title = { lesson-beat-too-low.title }
    .right = Nothing that is left beats it, so the lead is yours.
    .wrong = The last player may beat an ace, and then lead a seven against your top cards.
lesson-let-trick-go-three = You play last, and have no trick yet. An ace is winning. What do you play?
    .title = { lesson-let-trick-go.title }
    .right = Beating an ace is good work for a low top card.
    .wrong = A sure trick is gone, and you may not get the lead again.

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
`,"../../../../../messages/en/progress.ftl":`progress = Progress
    .note = Each finished hand is judged on what you could know at the time. Practice tables, the daily deals and hands with a stand-in do not count, nor do moves that were hinted, tutored, skipped or taken back.

rating = Rating
    .provisional = provisional
    .like = You play about as well as { $level }.
    .below = You are on your way to { $level }.
    .how-sure = How sure is this?
    .interval = It comes from the quality of your choices in your last { $hands } hands. Your true rating is very likely between { $least } and { $most }.
    .none = No rating yet
    .none-note = It takes two finished hands of one game. You have { $hands }.
rating-chart = After hand { $until }: { $rating }.
    .hands = hands
rating-moved =
    .first = Your first rating is { $rating }.
    .up = Your rating is { $rating }, up { $by }.
    .down = Your rating is { $rating }, down { $by }.
    .same = Your rating stays at { $rating }.
    .provisional = It is provisional.
next-level = You are ready for { $level }: play now

trend-too-few-hands = It takes { $needed } finished hands to tell whether you have improved. You have { $hands }.
trend-better = You have improved since you began.
trend-no-clear-change = So far, the ups and downs may be chance.
trend-worse = You played better when you began.

results = Your matches
    .against = Against { $level }
    .friends = With friends
    .tally = { $won } won, { $lost } lost
    .titles = Titles of Pope

progress-results =
    .chance = You won { $result } of { $hands } hands. With the best play, those cards win { $worth }.
    .points = Over { $hands } hands you scored { $result } a hand. With the best play, those cards score { $worth }.
    .tricks = Over { $hands } hands you took { $result } tricks a hand. With the best play, those cards take { $worth }.
    .margin = A gap of up to { $margin } can be chance.

progress-habits = Your costliest habits
    .times =
        { $times ->
            [one] once
           *[other] { $times } times
        }

practise = Practise my mistakes
    .due = Practise my mistakes ({ $due })
    .habit = Practise
    .any = Any mistake ({ $due })
    .choose = Choose a habit
    .more = Go on ({ $due } left)
    .place = Position { $number } of { $count }
    .score = You got { $right } of { $count } right.
    .wrong = That is a mistake.
    .minutes =
        The next position comes back in { $minutes ->
            [one] a minute
           *[other] { $minutes } minutes
        }.
    .tomorrow = The next position comes back tomorrow.
    .right = Right. This position comes back later, to be sure.
    .learnt = Right, three times running. You have learnt this one.
    .next = Next
    .done = There is nothing to practise now.
    .later = The next position comes back on { $date }.

verdict =
    .ask = Judge my play
    .judging = Judging your play…
    .accuracy = Accuracy { $percent }%: { $sound } of { $choices } choices were sound.
    .all-aided = Accuracy is not judged, since every choice had help.
    .luck-chance = Luck: your cards had a { $worth } chance, against the usual { $usual }.
    .luck-points = Luck: your cards were worth { $worth } points a hand, against the usual { $usual }.
    .luck-tricks = Luck: your cards were worth { $worth } tricks a hand, against the usual { $usual }.

saved-more = Show more
`,"../../../../../messages/en/real-cards.ftl":`real-cards-ready = Get ready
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
`,"../../../../../messages/en/rules.ftl":`example-led = led
example-wins = wins
example-winning = winning

rules-aim-alkort =
    Four play, two against two, and partners sit opposite. The pack has no fives or tens. Everyone gets
    nine cards, and eight stay face down as the stock. The side that takes six of the eleven tricks wins
    the hand.
    .title = The aim
rules-aim-traditional =
    Four play, two against two, and partners sit opposite. The pack has no fives or tens. Everyone gets
    nine cards, and nobody draws. The side that takes five tricks wins the hand. The player on the
    dealer’s left leads, and the deal passes to the left †.
    .title = The aim
rules-aim-two =
    This is the traditional game without partners. Each gets nine cards from a pack with no fives or
    tens, and whoever takes five tricks wins the hand. The dealer’s opponent leads, and you deal in turn.
    The sources say only that the game for two is much the same, so all of it is a reconstruction †.
    .title = The aim
rules-aim-treikort =
    Three play, each alone, with nine cards each from a pack of 27. Hands come in rounds of three. Take
    thirteen tricks in a round and you are Pope. The player on the dealer’s right leads, and the deal
    passes to the left.
    .title = The aim
rules-aim-treikort-traditional =
    Three play, each alone, with nine cards each from a pack of 27. Take thirteen tricks in the last three
    hands and you are Pope. The player on the dealer’s left leads, and the deal passes to the left.
    .title = The aim
rules-ranking =
    Forget the usual order. A few single cards rule the pack †. You need not learn them by heart: keep
    the ranking in sight, and hold your cards in its order rather than by suit.
    .title = Which card is highest
rules-tricks =
    Each player in turn, clockwise, lays down one card: that is a trick. Suits mean nothing, so you may
    play any card. A card takes over only if it beats the one now winning, so the earliest of equal cards
    wins. Whoever wins a trick leads to the next.
    .title = Tricks
rules-sevens =
    A seven that is led wins, whatever follows. But you must win a trick before you may lead one, so a
    hand never opens with a seven. Played later in a trick, a seven { $game ->
        [alkort] is rubbish, between the eights and the sixes.
       *[other] beats nothing.
    }
    .title = Sevens
rules-rubbish =
    Rubbish has no order, so led rubbish stands against other rubbish. There are three exceptions †: a two
    takes a king, a two takes a queen, and a three takes a queen.
    .title = Rubbish
rules-showing =
    Before play, everyone shows their highest card, starting on the dealer’s left. Whoever shows the
    highest leads; of equals, the one who showed first †.
    .title = Showing for the lead
rules-showing-partner =
    Before play, you show your highest card to your partner alone. With no ranked card you show the first
    you have of nine, four, three, two, king and queen †.
    .title = Showing your partner
rules-drawing =
    After each of the first two tricks everyone draws a card from the stock, the winner of the trick
    first †.
    .title = Drawing
rules-stock =
    A hand with nothing as high as a six is weak. Its holder may show it, keep one card and take eight
    from the stock. Weak players are asked in turn from the dealer’s left, and only one can take it †.
    .title = Taking the stock
rules-runs =
    Winning a hand scores one point. Taking the first five tricks is a múkur, and scores five. Going on
    without a break is a stroka: a point for every trick, up to nine. The hand stops once its score is
    { $hands ->
        [0] settled †, and the first to reach { $target } wins the match †.
       *[other] settled †. { rules-evening-length }
    }
    .title = Múkur and stroka
rules-match-alkort =
    { $hands ->
        [0] A hand scores one point, and the first side to reach { $target } wins the match †.
       *[other] A hand scores one point. { rules-evening-length }
    } The loser who took fewer tricks deals next; if they are level, the first from the old dealer’s left †.
    .title = The match
rules-pope =
    The Pope is decided { $game ->
        [treikort] after each round.
       *[other] after every hand from the third on, by the last three.
    } A Pope who took thirteen tricks or more stays Pope. Otherwise anyone with thirteen takes the title: of
    two, the one with more, or else the one who got there first †. If nobody has thirteen, there is no Pope.
    .title = The Pope
rules-tribute =
    Before { $tribute ->
        [first-hand] the first hand of each round †,
       *[other] every hand,
    } the Pope may take one player’s highest card, which is never a seven †, and gives any card back. The
    other player must then hand over a seven if they have one, and gets any card back too.
    .title = The tribute
rules-match-treikort =
    Whoever is Pope when it is decided earns a title. { $hands ->
        [0] The match lasts { $rounds ->
                [one] one round,
               *[other] { $rounds } rounds,
            } { $ending ->
                [title] and goes on a round at a time until someone has a title †.
               *[rounds] and one more whenever it would end with a new Pope, who must have the tribute. If nobody has a title by then, you may play on for a Pope †.
            }
       *[other] { rules-evening-length }
    } Most titles wins, then most tricks †.
    .title = The match
rules-evening-length =
    At this card evening, play stops after { $hands ->
        [one] one hand,
       *[other] { $hands } hands,
    } whatever the score.
rules-sources =
    † marks a point that the sources leave open or tell both ways, and that we had to settle. Where a rule
    picks one of several equal cards, it goes by clubs, diamonds, hearts, spades †. The traditional games
    follow pagat.com (after Þ. Guðmundsson and Ólafur Davíðsson), spilareglur.is and an account of 1892 at
    timarit.is; standard Alkort follows the description at en.shram.kiev.ua.
    .title = Where the rules come from
`,"../../../../../messages/en/site.ftl":`site-title = Alkort and Treikort
tagline = Two old Icelandic card games, where a two can beat an ace.
list = { $most } and { $last }
home = Home
close = Close
cancel = Cancel
ok = OK
continue = Continue
failed = That did not work
your-name = Your name
copy = Copy link
    .done = Copied
    .by-hand = Copy the selected text

game-alkort = Alkort
    .short = Standard
    .about = Two against two. Take six of the eleven tricks with your partner.
game-treikort = Treikort
    .short = Standard
    .about = Three players. Take thirteen tricks in three hands, and be Pope.
game-alkort-traditional = Traditional Alkort
    .short = Traditional
    .about = Two against two, with no drawing. The first five tricks score extra.
game-alkort-two = Alkort for two
    .short = For two
    .about = The traditional game, one against one.
game-treikort-traditional = Traditional Treikort
    .short = Traditional
    .about = Three players. The Pope is judged after every hand, on the last three.

play = Play
    .alkort = Play Alkort
    .treikort = Play Treikort
    .together = Play together
    .create = Make a table
rules = Rules
options = Options
rule-set = Rule set
more-options = More options
level =
    .bots = Bots
    .opponents = Opponents
    .partner = Partner
    .against = against { $level }
    .with = with { $level }
level-random = Random
level-beginner = Beginner
level-casual = Casual
level-regular = Regular
level-strong = Strong
level-expert = Expert
house-target = Points to win
    .summary =
        { $target ->
            [one] One point wins.
           *[other] First to { $target } points.
        }
house-rounds = Rounds of three hands
    .summary =
        { $rounds ->
            [one] One round of three hands.
           *[other] { $rounds } rounds of three hands.
        }
house-ranking = Order of the top cards
    .king-high = King high
    .two-high = Two high
    .reversed = Reversed
    .two-high-note = The two of hearts is highest.
    .reversed-note = The top cards are reversed.
    .king-high-order = { CARD("KD") } { CARD("2H") } { CARD("4C") } { CARD("8S") } { CARD("9H") } { CARD("9D") } aces
    .two-high-order = { CARD("2H") } { CARD("4C") } { CARD("8S") } { CARD("9H") } { CARD("9D") } aces { CARD("KD") }
    .reversed-order = { CARD("KD") } aces { CARD("9D") } { CARD("9H") } { CARD("8S") } { CARD("4C") } { CARD("2H") }
house-tribute = The Pope’s tribute
    .first-hand = Once a round
    .every-hand = Every hand
    .every-hand-note = Tribute in every hand.
house-ending = The match ends
    .rounds = After its rounds
    .title = With a title
    .title-note = Play goes on until someone has a title.
house-first-pope = Pope from the first hand
    .none = Nobody
    .N-note = The match begins with a Pope.
    .E-note = { house-first-pope.N-note }
    .S-note = { house-first-pope.N-note }
begin-as-pope = Begin as Pope
house-number = Choose a whole number from { $least } to { $most }.

record-unfinished = The match is not over
record-whose = Whose play do you want to review?
record-start = Review { $name } from the first hand
    .you = Review your play from the first hand
record-review = { $name } in hand { $hand }
puzzle-skip = Skip
puzzle-number = Puzzle { $number }
    .solved = Puzzle { $number }, solved

saved = Your matches
    .unfinished = Unfinished matches
    .finished = Finished matches
    .won = Won
    .lost = Lost
    .over = Over
    .practice = Practice
    .hand = Hand { $hand }
    .waiting = Not started
    .missing = No seat on this site
    .no-answer = The server does not answer, so it may be your turn in a match with friends.
    .bots = Bots
    .all = Show all { $count }
    .points = Points { $score }
    .titles = Titles { $score }
    .tricks = Tricks { $score }
open-tables = Open tables
    .free =
        { $free ->
            [one] one free seat
           *[other] { $free } free seats
        }
    .sit = You take a bot’s seat at the next deal, and watch until then. Anyone on this server can see your name.
forget = Remove from this device
    .warning = This device will lose its seat in the match. The match itself stays on the server.
    .confirm = Remove

settings = Settings
language = Language
    .en = English
    .is = Íslenska
    .note = The Icelandic text was written by a language model, and no native speaker has checked it.
speed = Speed
    .tap = Wait for me
    .slow = Slow
    .normal = Normal
    .fast = Fast
    .instant = No pauses
theme = Look
    .auto = As the device
    .light = Light
    .dark = Dark
four-colours = A colour for each suit
sound = Sound
real-cards = Play with real cards
    .short = Real cards
    .note = Bring an ordinary pack, and put this phone in the middle of the table.
    .house-rules = House rules
evening = Card evening
learn = Learn in 5 minutes
get-better = Learn and practise
back = Back
try-again = Try again
lessons = Lessons
    .note = Each lesson is one card to play. A wrong one costs nothing.
    .start = Start
    .again = Once more
    .next = Next lesson
    .back = Go back
    .go-back = Back to your game
    .play = Play a real game
    .play-as-pope = Play a real game, as Pope
    .place = Lesson { $number } of { $count }
puzzles = Puzzles
    .note = Endings with every card open, against a defence that makes no mistakes. The obvious card fails.
    .daily = Puzzle of the day
    .daily-solved = Puzzle of the day: solved
    .solved = { $solved } of { $count } solved
    .next = Next puzzle
    .restart = Restart
daily = Daily deals
    .note = Five hands of each game, the same for everyone. You play them once, with no hints, and are compared with Expert in your seat.
    .other-days = Other days
    .earlier = Earlier month
    .later = Later month
    .weekdays = M T W T F S S
    .calendar-note = Past days can be played too. Your streak grows when you finish either game, if you began it on its own day.

door-today = Today
    .note = The daily deals and the puzzle
    .done = { $done } of { $count } done
door-learn = Learn
    .note = Lessons, puzzles and my mistakes
door-progress = Progress
    .note = How I play, and finished matches

together-device = On this device
    .note = Pass it round. It needs no network.
together-online = Online, by a link
    .note = Everyone plays on their own phone.
    .no-server = This needs a server: run “alkort --lan” on a computer at home, and open the address that it shows.
    .no-network = This needs a connection, and the device has none now.
together-challenge = A challenge
    .note = A friend or a class plays your five deals.
together-cards = With real cards
    .note = The ranking, a trick’s winner and a score pad.
together-evening = A card evening
    .note = Many tables, with seating and standings.

pass-and-play = On this device
    .note = Pass the device round. Your cards stay covered until you ask for them.
    .place = Player { $number }
    .who = Person or bot
    .person = Person
    .name = Name
    .needs-two = Choose at least two people.

open = Open a link or a file
    .note = Paste any Alkort link, or the whole message that it came in. A match’s record and a backup open here too.
    .paste = Link, message or record
    .button = Open
    .file = Or choose a file
    .elsewhere = That game is on another site, { $site }, and can be played only there.
    .there = Open it there
error-nothing-to-open = That has no Alkort link in it, and is neither a record nor a backup.
error-answers-refused = Counting from the top, these links are cut short or altered: { $numbers }. The others were added.
`,"../../../../../messages/en/table.ftl":`your-turn = Your turn
menu = Menu
players = Players
partners = Partners
practice = Practice table.
take-back = Take back
put-aside = Finish later
download-record = Download the record
new-game = New game
watch = Watch
watching = Watching
    .next-deal = Seated next deal
    .note = You are watching. You can take over from a bot at the next deal.
    .seated = You take your seat at the next deal. If this hand ends the match, you have a seat in the rematch.
    .rematch = Seated in the rematch
    .note-rematch = This match is over. You can take a bot’s seat in the rematch.
    .seated-rematch = You have a seat in the rematch.
    .notice = You are watching.
    .take-seat = Take a seat
connecting = Connecting
reconnecting = No connection. Trying again…
gone-unknown-table = There is no such table
    .note = The match was deleted, or the link is not complete.
gone-bad-token = You no longer have this seat
    .note = You left the table, the host removed you, or the seat has moved to another browser.

invite = Invite friends
    .note = Send this link, or let them point a phone’s camera at the code.
    .link = Link to this table
    .qr = QR code of the link
loopback-only =
    Friends cannot reach this table, because the server listens only on this computer. To open it to
    your home network, stop the server and start it like this. The table will still be here.
    .local = On this computer, such as for a bot that you have written, this link works now.
personal-link = Move to another device
    .note = Open this link on your other device to play from there too. Keep it to yourself: it shows your cards.
    .loopback = The server listens only on this computer, so the link works only here.
claim-another = This device already has another seat at that table. It keeps both, and the table’s menu changes between them.
    .keep = Keep my seat
    .replace = Take the link’s seat

seats = Seats
    .choose = Choose your seat
    .which = Now choose your seat, and so your partner.
    .host-away = The host is away, so you can start.
    .waiting =
        { $free ->
            [one] Waiting for one more player.
           *[other] Waiting for { $free } more players.
        }
seat-free = Free seat
seat-bot = Bot · { $level }
seat-next = { $name } joins at the next deal
sit-here = Sit here
seat-rematch = { $name } joins the rematch
seat-former =
    { $count ->
        [one] { $name } played hand { $first } as { $seat }.
       *[other] { $name } played hands { $first }–{ $last } as { $seat }.
    }
apply = Ask to sit here
    .waiting = You have asked for the seat. Someone at the table must agree.
    .asked = You have asked for a seat.
    .all-away = Nobody who can agree is at the table now. Tell { $names } to open Alkort: your request is on their first screen.
    .other-browser = This seat is open in another browser or tab. Answer the request there, or close it so that the others can.
    .nobody = Nobody else plays here, so nobody can give the seat back. Open the table in the browser that you played in, and choose “Move to another device” in its menu.
    .declined = You were not given the seat.
    .notice = { $name } asks for a seat.
    .grant = Let in
    .decline = No
my-seat = Already have a seat here, in another browser?
    .note = Say who you are, and the others can give it back to you. A bot finishes the hand in play, so that nobody sees two seats’ cards.
    .claim = I am { $name }
    .notice = Is this { $name }, asking for the seat back?
    .grant = Give it
remove = Remove { $name }?
    .warning = { $name } loses the seat and the chat. From then on, nobody sits down until you let them in.
approval = Ask me before anyone sits down
unhurried = Unhurried: wait for everyone, even for days
    .short = Unhurried
listed = Open to anyone
    .note = Starts now, with bots in the free seats. Anyone on this server sees the table and your names, and can take a bot’s seat.
    .toggle = List the table, so that anyone can take a bot’s seat
    .on = The table is listed, so anyone can take a bot’s seat.
notify = Notify me when it is my turn
    .note = This works while the page is open in the background.
    .refused = The browser does not allow notifications from this site. You can change that in its settings.
news-joined = { $name } has taken a seat.
news-left = { $name } has left the table.
news-removed = { $name } was removed by the host.
news-returned = { $name } is back, on another device.
news-host = { $name } is the host now.
    .you = You are the host now.
dismiss = Dismiss
host = Host
    .start = Start with bots in the free seats
    .add-bot = Bot
    .free = Free it
    .remove = Remove
allow-hints = Allow hints
    .on = The host allows hints.
    .off = The host does not allow hints.
allow-take-back = Allow taking back a card
table-settings = Table settings
cover = { $name } is next
    .lift = I am { $name }: show my cards
since-your-turn = Since your last turn
    .short = Catch up
leave = Leave the table
    .warning = You give up your seat for good. To come back to it later, choose “Finish later” instead.
    .confirm = Leave
delete = Delete the match
    .alone = The match is deleted. This cannot be undone.
    .warning = The match and its record are deleted for everyone. This cannot be undone.
    .confirm = Delete
stand-in = Let a bot play
    .away = { $name } is away.
    .idle = { $name } has not moved for a while.
    .yours = A bot is playing for you.
    .reclaim = I’m back
chat = Chat
    .lines = Messages
    .empty = Nothing has been said yet.
    .message = Message
    .send = Send
    .allow = Allow chat
    .mute = Mute this table’s chat
    .unread = New messages
    .to-unread = { $count } new ↓
    .overheard = { $name }: { $text }
    .sending = Sending…
    .failed = No answer. Try again

score = { $ours }–{ $theirs } · first to { $target }
    .of-hands = { $ours }–{ $theirs } · hand { $hand } of { $hands }
hand-of = Hand { $hand } of { $hands }
round = Round { $round } of { $rounds }
    .extra = Extra round
    .hand = Hand { $hand } of 3
sheet = Score sheet
    .hand = Hand
    .total = Total
    .titles = Titles
    .review = Review hand { $hand }
    .alkort =
        { $target ->
            [one] One point wins the match.
           *[other] It takes { $target } points to win the match.
        }
    .treikort = Most titles of Pope wins, then most tricks.
    .hands = Hands in this round of the evening: { $hands }.
standings = Standings
    .thirteen = Toward Pope
    .titles = Titles
    .tricks = All tricks
    .target = points; { $target } to win
    .points = points
mukur = Múkur
stroka = Stroka
hand-decided =
    { $count ->
        [one] That decides it: { $names } wins the hand.
       *[other] That decides it: { $names } win the hand.
    }
    .you = That decides it: you win the hand.
    .we = That decides it: you and { $names } win the hand.
skip-to-result = Skip to the result
    .everyone = The rest of the cards are played for everyone. Do you all agree?
    .agreed = We agree
hand-won =
    { $count ->
        [one] { $names } wins the hand
       *[other] { $names } win the hand
    }
    .you = You win the hand
    .we = You and { $names } win the hand
hand-score = Tricks: { $won } to { $lost }. That scores one point.
hand-run = The first { $run } tricks in a row score { $run } points.
hand-over = Hand { $hand } of 3 is over
    .left =
        { $left ->
            [one] One more hand, and the Pope is decided.
           *[other] Two more hands, and the Pope is decided.
        }
no-pope = No Pope this time
    .detail = Nobody took thirteen tricks in the three hands.
pope-rises = { $name } is Pope!
    .you = You are Pope!
pope-stays = { $name } stays Pope
    .you = You stay Pope
pope-falls = { $name } is Pope no more
    .you = You are Pope no more
pope-earned = { $tricks } tricks in three hands earn { $name } a title.
    .you = { $tricks } tricks in three hands earn you a title.
why-pope-thirteen = It takes thirteen to be Pope.
why-pope-thirteen-again = A Pope who takes thirteen again stays Pope.
why-pope-more-tricks = Two took thirteen, and { $name } took more.
    .you = Two took thirteen, and you took more.
why-pope-first-to-thirteen = Two are level, and { $name } reached thirteen first.
    .you = Two are level, and you reached thirteen first.
why-pope-falls = A Pope needs thirteen tricks again, and { $name } took { $tricks }.
    .you = A Pope needs thirteen tricks again, and you took { $tricks }.
play-on = Play on for a Pope
    .note = Nobody has a title, so most tricks wins.
    .host = The host can choose to play on for a Pope.
match-won =
    { $count ->
        [one] { $names } wins the match
       *[other] { $names } win the match
    }
    .you = You win the match!
    .we = You and { $names } win the match!
next = Next
    .hand = Next hand
    .round = Next round
    .result = Result
review = Review
    .finish = Done
    .whose = Review:
    .share = Review and share
rematch = Rematch
    .notice = A rematch has been dealt.
    .join = Join it
    .waiting = A rematch has been dealt, and the others are waiting for you.
    .without-you = The others have gone on to another match. You can watch it, or ask for a seat.
    .watch = Watch the rematch
`});export{e as default};