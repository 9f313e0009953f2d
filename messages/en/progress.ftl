progress = Progress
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
