## A message about a player has a `.you` form for when that player is the reader.

you = You
we = We
they = They
seat-N = North
seat-E = East
seat-S = South
seat-W = West
bird-N = Plover
bird-E = Raven
bird-S = Puffin
bird-W = Tern
role-partner = partner
role-dealer = dealer
role-pope = Pope
role-host = host
role-bot = bot
role-away = away
role-stand-in = bot stands in

cloth = The table
your-cards = Your cards
last-trick = Last trick
showed = showed
stock = Stock: { $cards }
laid = { $name }: { $card }
    .winning = { $name }: { $card }, winning
tricks =
    { $tricks ->
        [one] { $tricks } trick
       *[other] { $tricks } tricks
    }
toward-pope = { $tricks } of the 13 tricks that make a Pope

lot-title = Who deals?
lot = The lot falls on { $name }, who deals first.
    .you = The lot falls on you: you deal first.
deals = Hand { $hand }. { $name } deals.
    .you = Hand { $hand }. You deal.
shows = { $name } shows { CARD($card) }.
    .you = You show { CARD($card) }.
shown-leads = Everyone shows their highest card. { $name } shows the best, and leads.
    .you = Everyone shows their highest card. Yours is the best, so you lead.
shown-to-partner = Partners show each other their highest card.
plays = { $name } plays { CARD($card) }.
    .you = You play { CARD($card) }.
takes-trick = { $name } takes the trick.
    .you = You take the trick.
draws = Everyone draws a card from the stock.
    .you = Everyone draws from the stock. You draw { CARD($card) }.
weak = { $name } has a weak hand, and may take the stock.
    .you = You have nothing as high as a six, so you may take the stock.
exchange-title = { $name } takes the stock
    .you = You take the stock
exchange = { $name } shows this hand, keeps one card of it and takes eight new ones.
    .you = You show this hand, keep one card of it and take eight new ones.
pass-stock = { $name } leaves the stock alone.
    .you = You leave the stock alone.
pass-tribute = { $name }, the Pope, asks for no tribute.
    .you = You ask for no tribute.
give-highest = Tribute: { $name } hands the Pope their highest card.
    .you = Tribute: you must hand the Pope your highest card, { CARD($card) }.
    .to-you = Tribute: { $name } hands you { CARD($card) }.
give-seven = Tribute: { $name } hands the Pope a seven.
    .you = Tribute: you must hand the Pope your { CARD($card) }.
    .to-you = Tribute: { $name } hands you { CARD($card) }.
give-back = The Pope gives { $to } a card in return.
    .you = You give { $to } { CARD($card) } in return.
    .to-you = The Pope gives you { CARD($card) } in return.
no-seven = { $name } is asked for a seven, and has none.
    .you = The Pope asks you for a seven, and you have none.

prompt-lead = { $name } to lead.
    .you = Your lead.
prompt-follow = { $name } to play.
    .you = Your turn.
winning = { $name } is winning with { CARD($card) }.
    .you = You are winning with { CARD($card) }.
partner-winning = Your partner is winning with { CARD($card) }.
prompt-stock = { $name } may take the stock.
    .you = Your hand is weak. Pick one card to keep, and get eight new ones.
prompt-tribute = { $name }, the Pope, is choosing the tribute.
    .you = You are Pope. Take one player’s highest card; the other owes you a seven.
prompt-give = The Pope is choosing a card for { $to }.
    .you = Choose a card to give { $to } in return.
not-your-turn = It is not your turn yet.
move-play = Play { CARD($card) }
move-keep = Keep { CARD($card) }
move-give = Give { CARD($card) }
move-take = Take from { $name }
move-pass = Pass
    .stock = Keep my hand
    .tribute = No tribute

sending = Sending your move…
overdue = No answer yet. Still trying…
awaiting = One moment…
ladder-top-continued = More top cards
auto-last-card = Play my last card for me
already-decided = The hand is decided.
skipping = Your cards are being played for you. The result comes when everyone has finished.
