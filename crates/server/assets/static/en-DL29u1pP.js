var e=Object.assign({"../../../../messages/en/app.ftl":`offline-ready = Ready for offline use
install = Install the app
    .ios-share = Tap Share, the square with an arrow. It may be in the browser’s menu.
    .ios-add = Choose “Add to Home Screen”.
    .ios-open = Open Alkort from there once while you are online.
    .ios-note = The app keeps its own matches, apart from the browser’s.
live-play = Live play
    .no-server = Playing with friends needs a server that everyone connects to, and this site has none. Everything else works here, on your own device.
    .how = If a friend has sent you a link to a table, open that. To host one yourself, run the Alkort program on a computer with “alkort serve”.
    .no-network = Playing with friends needs a connection, and this device has none now. You can still play against the bots.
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
`,"../../../../messages/en/board.ftl":`## A message about a player has a \`.you\` form for when that player is the reader.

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
`,"../../../../messages/en/cards.ftl":`card-name =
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
`,"../../../../messages/en/coaching.ftl":`hint = Hint
hint-only-move = It is your only move.
hint-keep-seven = A seven wins a trick if you get to lead it.
hint-take-stock = Nothing in your hand is as high as a six, so take eight new cards.
hint-take-tribute = You get { $from }’s highest card, and choose what to give back.
hint-give-weakest = It is your weakest card, sevens apart.
hint-lead-seven = A led seven cannot be beaten, and you keep the lead.
hint-sure-trick = No opponent can beat it in this trick.
hint-cheapest-sure-trick = It is your lowest card that is sure of this trick.
hint-win-to-lead-seven = No opponent can beat it, and you can lead a seven next.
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
hint-best-on-average = It did best over the deals that fit what you have seen.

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
a-pass = pass
a-take = tribute from { $name }
judged-best = Chosen: { $played }. Nothing was better.
judged-close = Chosen: { $played }. About as good as { $best }.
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
import = Open a record
    .note = Replay and review a match from its record: a TOML file of up to 1 MiB.
    .file = Choose a file
    .paste = Or paste the record
    .open = Open
error-broken-link = This link is not whole. Ask for it again.
error-hints-off = The host has not allowed hints at this table.
error-too-many-hints = The limit is { $limit } hints a minute. Wait a moment.
error-too-many-reviews = Too many reviews are being asked for. Wait a moment.

## Kinds of mistake. The advice speaks to a player who often makes one.

habit-led-too-high = Leading too high
    .advice = A top card is worth more on an opponent’s good card than on the lead. Lead an ace or less.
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
contrast-on-average = Over the deals that fit what could be known, { $best } does better than { $played }.
figures-chance = Chance to win: { $better }% with { $best }, { $worse }% with { $played }.
figures-points = Expected points: { $better } with { $best }, { $worse } with { $played }.
figures-tricks = Expected tricks: { $better } with { $best }, { $worse } with { $played }.

## The tutor stops a clear mistake before it is played.

tutor = Tutor: stop my clear mistakes against bots
    .title = Think again?
    .mistake = { $played } would be a clear mistake.
    .why = Show me why
    .anyway = Play it anyway
    .again = Think again
`,"../../../../messages/en/device.ftl":`downloading = Getting the game ready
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
    .imported =
        { $matches ->
            [0] Done. The file had no match that is new to this device.
            [one] Done. One match was added or brought up to date.
           *[other] Done. { $matches } matches were added or brought up to date.
        }

error-no-webassembly = The game needs WebAssembly, which this browser lacks or has switched off. On an iPhone, Lockdown Mode does that.
error-engine-stopped = The game stopped and could not be started again. Nothing is lost: reload the page.
error-damaged-match = This match could not be read from this device’s storage.
error-not-a-backup = That is not a file that “Save everything to a file” made.
error-backup-too-large = That file is larger than { $mebibytes } MiB, the most that can be added.
error-backup-cut-short = That file is cut short or damaged, so nothing was added.
error-backup-damaged = That file is damaged at “{ $part }”, so nothing was added.
error-backup-newer = That file comes from a newer version of Alkort. Open Alkort while you are online so that it updates, and try again.
`,"../../../../messages/en/errors.ftl":`fault-at-move = Hand { $hand }, move { $move }: { $cause }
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
error-method-not-allowed = The server does not take that kind of request.
error-timeout = The request took too long.
error-stale-version = The game has moved on since. Look at the table and try again.
error-seat-taken = Someone has just taken that seat.
error-table-full = Every seat is taken.
error-already-started = The match has already started.
error-not-started = The match has not started yet.
error-not-decided = This hand is not decided yet.
error-match-not-over = The match is not over yet.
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
`,"../../../../messages/en/progress.ftl":`progress = Progress
    .note = Each finished hand is judged on what you could know at the time. Practice tables, the daily deals and hands with a stand-in do not count, nor do moves that were hinted, tutored, skipped or taken back.

trend-too-few-hands = Too few hands to tell
    .note = It takes { $needed } finished hands of one game to see whether you are improving. You have { $hands }.
trend-better = You are improving
trend-no-clear-change = No clear change yet
trend-worse = Your play has slipped lately

progress-loss =
    .chance = Lately, a hundred of your choices throw away { $mean } wins, give or take { $margin }.
    .points = Lately, a hundred of your choices cost you { $mean } points, give or take { $margin }.
    .tricks = Lately, a hundred of your choices cost you { $mean } tricks, give or take { $margin }.
progress-chart = Higher is better. The pale bars show how unsure each point is, and the dashed lines are the bots.
    .period = Up to hand { $until }: { $mean }, give or take { $margin }.
    .hands = hands

progress-results = Your results and your cards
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
    .left = { $due } to practise
    .right = Right. This position comes back later, to be sure.
    .learnt = Right, three times running. You have learnt this one.
    .next = Next
    .done = There is nothing to practise now.
    .later = The next position comes back on { $date }.

verdict =
    .judging = Judging your play…
    .accuracy = Accuracy { $percent }%: { $sound } of { $choices } choices were sound.
    .all-aided = Accuracy is not judged, since every choice had help.
    .luck-chance = Luck: your cards had a { $worth } chance, against the usual { $usual }.
    .luck-points = Luck: your cards were worth { $worth } points a hand, against the usual { $usual }.
    .luck-tricks = Luck: your cards were worth { $worth } tricks a hand, against the usual { $usual }.

saved-more = Show more
`,"../../../../messages/en/rules.ftl":`example-led = led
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
            } and goes on a round at a time until someone has a title †.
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
`,"../../../../messages/en/site.ftl":`site-title = Alkort and Treikort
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
    .friends = Play with friends
    .create = Make a table
rules = Rules
options = Options
rule-set = Rule set
level = Bots
level-random = Random
level-beginner = Beginner
level-regular = Regular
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
            [one] The first Pope wins.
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
    .bots = Bots
    .all = Show all { $count }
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
companion = Play with real cards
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
    .play = Play a real game
    .place = Lesson { $number } of { $count }
puzzles = Puzzles
    .note = Endings with every card open, against a defence that makes no mistakes. The obvious card fails.
    .daily = Puzzle of the day
    .all = All puzzles
    .solved = { $solved } of { $count } solved
    .next = Next puzzle
    .restart = Restart
daily = Daily deals
    .note = Five hands of each game, the same for everyone. You play them once, with no hints, and are compared with Expert in your seat.
    .today = Today
    .earlier = Earlier month
    .later = Later month
    .weekdays = M T W T F S S
    .calendar-note = Past days can be played too. Your streak grows when you finish either game, if you began it on its own day.
`,"../../../../messages/en/table.ftl":`your-turn = Your turn
menu = Menu
players = Players
partners = Partners
practice = Practice table.
take-back = Take back
put-aside = Put aside
download-record = Download the record
new-game = New game
watch = Watch
watching = Watching
    .next-deal = Seated next deal
    .note = You are watching. You can take over from a bot at the next deal.
    .seated = You take your seat at the next deal. If this hand ends the match, you have a seat in the rematch.
    .rematch = Seated in the rematch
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
personal-link = Move to another device
    .note = Open this link on your other device to play from there too. Keep it to yourself: it shows your cards.
    .loopback = The server listens only on this computer, so the link works only here.
claim-another = This device already has another seat at that table, and can hold only one.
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
leave = Leave the table
    .warning = You give up your seat for good. To come back to it later, put the match aside instead.
    .confirm = Leave
delete = Delete the match
    .warning = The match, its record and its chat are deleted for everyone. This cannot be undone.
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
    .mute = Mute the chat
    .unread = New messages
    .to-unread = { $count } new ↓
    .overheard = { $name }: { $text }
    .sending = Sending…
    .failed = Not sent. Try again

score = Points { $ours }–{ $theirs }, to { $target }
    .of-hands = Points { $ours }–{ $theirs }, hand { $hand }/{ $hands }
hand-of = Hand { $hand } of { $hands }
round = Round { $round } of { $rounds }
    .extra = Extra round
    .hand = Hand { $hand } of 3
sheet = Score sheet
    .hand = Hand
    .total = Total
    .titles = Titles
    .review = Review hand { $hand }
    .alkort = The first side to reach { $target } wins.
    .treikort = Most titles of Pope wins, then most tricks. Play goes on until someone has a title.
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
    .share = Review and share
rematch = Rematch
    .notice = A rematch has been dealt.
    .join = Join it
    .waiting = A rematch has been dealt, and the others are waiting for you.
    .watch = Watch the rematch
`});export{e as default};