hint = Hint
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
judged-mistake = Chosen: { $played }. It cost { $cost }. Better: { $best }.
cost-chance = { $loss } percentage points of the chance to win
cost-points = { NUMBER($loss, minimumFractionDigits: 1, maximumFractionDigits: 1) } points on average
cost-tricks = { NUMBER($loss, minimumFractionDigits: 1, maximumFractionDigits: 1) } tricks on average
open-hands =
    In hindsight, with all cards open: { CARD($card) } is sure of { $most ->
        [one] { $most } trick
       *[other] { $most } tricks
    } in all, { CARD($played) } of only { $fewer }.
    .points = In hindsight, with all cards open: { CARD($card) } is sure of { $most } in points, { CARD($played) } of only { $fewer }.
    .agrees = In hindsight, with all cards open, no card does better.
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
