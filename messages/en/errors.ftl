fault-at-move = Hand { $hand }, move { $move }: { $cause }
fault-at-hand = Hand { $hand }: { $cause }
error-unexpected = Something went wrong: { $detail }
error-offline = The server does not answer. Check your connection and try again.

## The server's refusals

error-malformed = The server could not read the request.
error-bad-token = This device does not have that seat, or no longer has it.
error-not-host = Only the host can do that.
error-kept-out = The host has removed you from this table.
error-approval-needed = The host now lets newcomers in. Ask for the seat instead.
error-not-found = There is nothing at that address.
error-unknown-table = There is no such table. It may have been deleted.
error-unknown-hand = There is no such finished hand.
error-method-not-allowed = The server does not take that kind of request.
error-timeout = The request took too long.
error-stale-version = The game has moved on since. Look at the table and try again.
error-seat-taken = Someone has just taken that seat.
error-table-full = Every seat is taken.
error-already-started = The match has already started.
error-not-started = The match has not started yet.
error-not-decided = This hand is not decided yet.
error-match-not-over = The match is not over yet.
error-practice-table = A practice table has room for one person only.
error-not-away = That player is still here.
error-body-too-large = That is too large: the limit is { $limit } bytes.
error-out-of-turn = It is not your turn.
error-bad-seats = Those seats do not fit this game.
error-unknown-level = There is no bot of that level.
error-unknown-position = The record has no such position.
error-cannot-remove-host = The host cannot be removed.
error-cannot-take-back = Moves can be taken back only when you play alone with bots.
error-nothing-to-take-back = You have made no move in this hand.
error-name-too-long = A name can have at most { $limit } letters.
error-chat-too-long = A message can have at most { $limit } letters.
error-chat-empty = The message is empty.
error-control-character = That text holds an invisible control character. Type it again.
error-too-many-changes = This table has reached its limit of { $limit } changes. Start a new one.
error-too-many-requests = Too many requests from your network. Wait a moment.
error-too-many-tables = Too many new tables from your network. Wait a minute.
error-too-much-chat = The limit is { $limit } messages a minute.
error-too-many-connections = Too many connections are open. Close some tabs.
error-too-slow = The connection was too slow.
error-internal = The server failed. Its log says why.
error-database-unavailable = The server cannot save just now, so nothing was changed. Try again.
error-shutting-down = The server is restarting. Try again in a moment.

## Illegal moves

error-not-held = { $seat } does not hold { CARD($card) }.
    .you = You do not hold { CARD($card) }.
error-opening-seven = { $seat } cannot lead { CARD($card) } before winning a trick.
    .you = You cannot lead a seven until you have won a trick.
error-must-play = { $seat } must play a card now.
    .you = You must play a card now.
error-must-choose-stock = { $seat } has a weak hand, and must first take the stock or pass.
    .you = You have a weak hand, and must first take the stock or pass.
error-must-choose-tribute = { $seat } is Pope, and must first take the tribute or pass.
    .you = You are Pope, and must first take the tribute or pass.
error-must-give = { $seat } must give { $to } a card in return.
    .you = You must give { $to } a card in return.
error-tribute-from-self = The Pope must take the tribute from another player.
error-no-such-seat = Nobody sits { $seat } in this game.
error-stock-unknown = { $seat } takes the stock, but the hand does not list one.
error-no-hand-in-play = No hand is in play.
error-hand-over = The hand is already over.

## Faults in a record

error-not-a-card = “{ $text }” is not a card: write a rank and a suit, such as KD.
error-not-a-move = “{ $text }” is not a move: write a card such as KD, or pass, keep:CARD, take:SEAT or give:CARD.
error-not-a-seat = “{ $text }” is not a seat: write N, E, S or W.
error-not-a-game = “{ $text }” is not a game: choose alkort, treikort, alkort-traditional, alkort-two or treikort-traditional.
error-not-in-pack = { CARD($card) } is not in the pack of { $game }.
error-dealt-twice = { CARD($card) } is dealt twice.
error-hand-size = { $seat } has { $count } cards instead of { $expected }.
error-missing-from-hand = { CARD($card) } is missing from the deal, and { $seat } has only { $count } cards.
error-stock-size = The stock has { $count } cards instead of { $expected }.
error-missing-from-stock = { CARD($card) } is missing from the deal, and the stock has only { $count } cards.
error-wrong-dealer = The dealer must be { $expected }, not { $dealer }.
error-wrong-game = The deal is for { $game }, which is not this match’s game.
error-hand-unfinished = The hand before is not finished.
error-match-over = The match has already ended.
error-unknown-rule = { $game } has no house rule “{ $key }”: it has { $allowed }.
error-unknown-rule-value = The house rule { $key } cannot be “{ $value }”: choose one of { $allowed }.
error-rule-out-of-range = The house rule { $key } cannot be “{ $value }”: choose a whole number from 1 to { $most }.
error-too-large = The file is larger than the limit of { $mebibytes } MiB.
error-not-text = The file is not UTF-8 text: save it again as UTF-8.
error-syntax = Line { $line } is not valid TOML: { $detail }
error-curly-quotes = Line { $line } has curly quotes: type straight ones (").
error-too-many-items = By line { $line } the file has more keys and values than a record can have.
error-newer-format = Format { $format } is newer than this server, which reads format { $known }.
error-unknown-key = Unknown key “{ $key }”: the keys here are { $allowed }.
error-missing-key = “{ $key }” is missing.
error-seat-twice = { $seat } is given twice.
error-wrong-form = “{ $key }” has the wrong form: write it as in { $example }
