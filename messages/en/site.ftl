site-title = Alkort and Treikort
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
    .together = Play together
    .create = Make a table
rules = Rules
options = Options
rule-set = Rule set
more-options = More options
level =
    .bots = Bots
    .opponents = Opponents
    .partner = Partner
    .against = against { $level }
    .with = with { $level }
level-random = Random
level-beginner = Beginner
level-casual = Casual
level-regular = Regular
level-strong = Strong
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
            [one] One round of three hands.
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
house-ending = The match ends
    .rounds = After its rounds
    .title = With a title
    .title-note = Play goes on until someone has a title.
house-first-pope = Pope from the first hand
    .none = Nobody
    .N-note = The match begins with a Pope.
    .E-note = { house-first-pope.N-note }
    .S-note = { house-first-pope.N-note }
begin-as-pope = Begin as Pope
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
    .missing = No seat on this site
    .no-answer = The server does not answer, so it may be your turn in a match with friends.
    .bots = Bots
    .all = Show all { $count }
    .points = Points { $score }
    .titles = Titles { $score }
    .tricks = Tricks { $score }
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
real-cards = Play with real cards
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
    .back = Go back
    .go-back = Back to your game
    .play = Play a real game
    .play-as-pope = Play a real game, as Pope
    .place = Lesson { $number } of { $count }
puzzles = Puzzles
    .note = Endings with every card open, against a defence that makes no mistakes. The obvious card fails.
    .daily = Puzzle of the day
    .daily-solved = Puzzle of the day: solved
    .solved = { $solved } of { $count } solved
    .next = Next puzzle
    .restart = Restart
daily = Daily deals
    .note = Five hands of each game, the same for everyone. You play them once, with no hints, and are compared with Expert in your seat.
    .other-days = Other days
    .earlier = Earlier month
    .later = Later month
    .weekdays = M T W T F S S
    .calendar-note = Past days can be played too. Your streak grows when you finish either game, if you began it on its own day.

door-today = Today
    .note = The daily deals and the puzzle
    .done = { $done } of { $count } done
door-learn = Learn
    .note = Lessons, puzzles and my mistakes
door-progress = Progress
    .note = How I play, and finished matches

together-device = On this device
    .note = Pass it round. It needs no network.
together-online = Online, by a link
    .note = Everyone plays on their own phone.
    .no-server = This needs a server: run “alkort --lan” on a computer at home, and open the address that it shows.
    .no-network = This needs a connection, and the device has none now.
together-challenge = A challenge
    .note = A friend or a class plays your five deals.
together-cards = With real cards
    .note = The ranking, a trick’s winner and a score pad.
together-evening = A card evening
    .note = Many tables, with seating and standings.

pass-and-play = On this device
    .note = Pass the device round. Your cards stay covered until you ask for them.
    .place = Player { $number }
    .who = Person or bot
    .person = Person
    .name = Name
    .needs-two = Choose at least two people.

open = Open a link or a file
    .note = Paste any Alkort link, or the whole message that it came in. A match’s record and a backup open here too.
    .paste = Link, message or record
    .button = Open
    .file = Or choose a file
    .elsewhere = That game is on another site, { $site }, and can be played only there.
    .there = Open it there
error-nothing-to-open = That has no Alkort link in it, and is neither a record nor a backup.
error-answers-refused = Counting from the top, these links are cut short or altered: { $numbers }. The others were added.
