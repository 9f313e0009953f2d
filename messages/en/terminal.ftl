## Only what a terminal needs and a page does not. The rest is shared with the browser.

terminal-welcome = You sit { $seat }. Turns go: { $order }.
    .partner = You sit { $seat }, and { $partner } is your partner. Turns go: { $order }.
    .several = { $names } share this keyboard. Turns go: { $order }.
    .bots = Bots: { $level }.
    .partners =
        { $count ->
            [one] Partner: { $level }.
           *[other] Partners: { $level }.
        }
    .help = Type help at any turn.
    .resumed = Resumed.
terminal-bot-failed = The bot could not move for { $seat }

## Several people at one keyboard

terminal-cover = Pass the keyboard to { $name }.
    .ask = { $name }, press Enter to see your cards
    .first = The cards are covered. Press Enter alone to see them, or type help.
    .lifted = For { $name } only

## The table in lines of text

terminal-trick = Trick { $trick }
    .none = No trick is finished yet.
terminal-pope =
    { $name } is Pope.
    .you = You are Pope.
terminal-tricks = Tricks: { $counts }; { $needed } win the hand.
    .toward-pope = Tricks toward { $needed }: { $counts }.
    .this-hand = Tricks this hand: { $counts }.
    .out-of = { $tricks } of { $needed }
terminal-points = Points: { $counts }; the match is to { $target }.
terminal-undone = The last move by { $name } is taken back.
    .you = Your last move is taken back.
terminal-outlook =
    .can-beat = Cards marked { $mark } beat it.
    .cannot-beat = You cannot beat it.
terminal-sevens =
    .following = strong only when led
    .barred = win a trick first
    .leading = unbeatable now
terminal-ranking = Strongest first, after a led seven:
    .rank =
        { $rank ->
            [6] sixes
            [8] eights
            [J] jacks
           *[A] aces
        }

## The prompt

terminal-ask =
    .lead = Your lead
    .follow = Your card
    .stock = Card to keep
    .tribute = Tribute
    .give = Card to give
    .leave = Type review to go over the last hand, or press Enter to leave
    .leave-all = Type review and a name, or press Enter to leave
    .play-on = Nobody has a title. Play on for a Pope? Type yes or no
terminal-answer =
    .yes = yes
    .no = no
terminal-not-understood = { $text } is not a move or a command: type a number, a move such as { $example }, or help.
    .number = No choice has that number: they go from 1 to { $most }.
    .file = Name the file too, as in: save match.toml

## What to type, and what it does. The English words work in every language.

terminal-help = Type a choice’s number, or the card itself, as in kd or K♦. Or type:
    .again = Enter alone shows your cards again.
command-hint = hint
    .does = suggest a move
    .off = Hints are off at this table. Start with --hints to allow them.
command-undo = undo
    .does = take back your last move in this hand
    .off = Taking back is off at this table. Start with --undo to allow it.
    .seen = Someone has been given or shown a hidden card since that move, so it stands.
command-skip = skip
    .does = skip to the result, once the hand is decided
    .offer = Type skip to go straight to the result.
    .offer-all = If everyone agrees, type skip to go straight to the result.
    .too-early = The hand is not decided yet, so there is no result to skip to.
command-review = review
    .does = judge your play in the last finished hand; add a number for another
    .offer = Type review to go over this hand.
    .whose = To go over someone’s play, type review and the name, as in: review { $name }
    .too-early = No hand is finished yet.
command-ranking = ranking
    .does = which card beats which
command-last = last
    .does = the last trick again
command-score = score
    .does = how the hand and the match stand
command-rules = rules
    .does = the rules of this game
command-save = save
    .does = keep the match in a new file, as in: save match.toml
command-help = help
    .does = this list
command-quit = quit
    .does = stop

## Saving

terminal-saving = Saving to { $file } after every move.
    .stopped = Saving has stopped: { $cause }. Type save FILE to keep the match elsewhere.
    .lost = the last moves were not saved
terminal-farewell = Stopped without saving. Next time, --save FILE keeps the match.
    .saved = Saved. To go on:
    .finished = The record is in { $file }.
terminal-file =
    .exists = { $file } already exists: choose another name, or go on from it with --resume
    .not-created = cannot create { $file }
    .not-saved = cannot save to { $file }
    .read-only = { $file } cannot be written to: add --save with another name
    .changed = another program has changed it

## alkort rules

terminal-house-rules = House rules
    .change = Change one with --rule KEY=VALUE.
    .range = { $least } to { $most }
terminal-play-it = Play it with: alkort play { $game }
    .others = Other games: { $games }

## A review

terminal-review =
    { $name } made { $mistakes ->
        [one] { $mistakes } mistake
       *[other] { $mistakes } mistakes
    } in { $moves ->
        [one] { $moves } move.
       *[other] { $moves } moves.
    }
    .units = Cost and Expected: { $unit }, judged on what could be known.
    .hindsight = Open is hindsight: the tricks or points that the card made sure of, had all cards been face up.
    .rather = { $played }; { $best } with { CARD($card) }
    .unfinished = Unfinished
terminal-moment = { $trick }, on lead
    .following = { $trick }, after { $cards }
    .stock = the stock
    .tribute = the tribute
terminal-column =
    .move = Move
    .trick = Trick
    .played = Played
    .better = Better
    .cost = Cost
    .expected = Expected
    .open = Open

## alkort --lan

terminal-lan = On a phone on this network, open this address or scan the code:
    .others = If that does not work, this computer is also at: { $urls }
    .keep-address =
        Phones remember their seats by this address, so reserve it for this computer in the router. If it has
        changed, send each table’s new link: a guest opens it and asks for his seat back.
    .reached = Another device has connected.
    .firewall = If a phone cannot connect, allow Alkort through this computer’s firewall.
    .unreachable = No other device can join: this computer is on no network, or --listen names only itself.
    .already-running = Alkort is already running, for this computer only. Stop it, and start it again with --lan
terminal-no-phone = No phone has connected yet. If one has tried, these are the usual causes:
    .firewall = This computer’s firewall keeps it out. Allow Alkort there. On Windows, also make the network private.
    .guest-network =
        A guest or hotel network keeps its devices apart. Put everyone on the main network, or on one phone’s
        hotspot.
    .no-internet =
        Android leaves a Wi-Fi that has no internet. Choose to stay connected when it asks, or turn mobile data
        off.
