daily-streak =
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
