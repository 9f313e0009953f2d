evening-new = Hold an evening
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
