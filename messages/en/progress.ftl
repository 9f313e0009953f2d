progress = Progress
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
