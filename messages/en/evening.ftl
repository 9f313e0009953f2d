evening-new = Hold an evening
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
