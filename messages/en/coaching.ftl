hint = Hint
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
