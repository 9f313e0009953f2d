your-turn = Your turn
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
