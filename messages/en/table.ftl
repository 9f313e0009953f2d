your-turn = Your turn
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
