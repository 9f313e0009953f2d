example-led = led
example-wins = wins
example-winning = winning

rules-aim-alkort =
    Four play, two against two, and partners sit opposite. The pack has no fives or tens. Everyone gets
    nine cards, and eight stay face down as the stock. The side that takes six of the eleven tricks wins
    the hand.
    .title = The aim
rules-aim-traditional =
    Four play, two against two, and partners sit opposite. The pack has no fives or tens. Everyone gets
    nine cards, and nobody draws. The side that takes five tricks wins the hand. The player on the
    dealer’s left leads, and the deal passes to the left †.
    .title = The aim
rules-aim-two =
    This is the traditional game without partners. Each gets nine cards from a pack with no fives or
    tens, and whoever takes five tricks wins the hand. The dealer’s opponent leads, and you deal in turn.
    The sources say only that the game for two is much the same, so all of it is a reconstruction †.
    .title = The aim
rules-aim-treikort =
    Three play, each alone, with nine cards each from a pack of 27. Hands come in rounds of three. Take
    thirteen tricks in a round and you are Pope. The player on the dealer’s right leads, and the deal
    passes to the left.
    .title = The aim
rules-aim-treikort-traditional =
    Three play, each alone, with nine cards each from a pack of 27. Take thirteen tricks in the last three
    hands and you are Pope. The player on the dealer’s left leads, and the deal passes to the left.
    .title = The aim
rules-ranking =
    Forget the usual order. A few single cards rule the pack †. You need not learn them by heart: keep
    the ranking in sight, and hold your cards in its order rather than by suit.
    .title = Which card is highest
rules-tricks =
    Each player in turn, clockwise, lays down one card: that is a trick. Suits mean nothing, so you may
    play any card. A card takes over only if it beats the one now winning, so the earliest of equal cards
    wins. Whoever wins a trick leads to the next.
    .title = Tricks
rules-sevens =
    A seven that is led wins, whatever follows. But you must win a trick before you may lead one, so a
    hand never opens with a seven. Played later in a trick, a seven { $game ->
        [alkort] is rubbish, between the eights and the sixes.
       *[other] beats nothing.
    }
    .title = Sevens
rules-rubbish =
    Rubbish has no order, so led rubbish stands against other rubbish. There are three exceptions †: a two
    takes a king, a two takes a queen, and a three takes a queen.
    .title = Rubbish
rules-showing =
    Before play, everyone shows their highest card, starting on the dealer’s left. Whoever shows the
    highest leads; of equals, the one who showed first †.
    .title = Showing for the lead
rules-showing-partner =
    Before play, you show your highest card to your partner alone. With no ranked card you show the first
    you have of nine, four, three, two, king and queen †.
    .title = Showing your partner
rules-drawing =
    After each of the first two tricks everyone draws a card from the stock, the winner of the trick
    first †.
    .title = Drawing
rules-stock =
    A hand with nothing as high as a six is weak. Its holder may show it, keep one card and take eight
    from the stock. Weak players are asked in turn from the dealer’s left, and only one can take it †.
    .title = Taking the stock
rules-runs =
    Winning a hand scores one point. Taking the first five tricks is a múkur, and scores five. Going on
    without a break is a stroka: a point for every trick, up to nine. The hand stops once its score is
    { $hands ->
        [0] settled †, and the first to reach { $target } wins the match †.
       *[other] settled †. { rules-evening-length }
    }
    .title = Múkur and stroka
rules-match-alkort =
    { $hands ->
        [0] A hand scores one point, and the first side to reach { $target } wins the match †.
       *[other] A hand scores one point. { rules-evening-length }
    } The loser who took fewer tricks deals next; if they are level, the first from the old dealer’s left †.
    .title = The match
rules-pope =
    The Pope is decided { $game ->
        [treikort] after each round.
       *[other] after every hand from the third on, by the last three.
    } A Pope who took thirteen tricks or more stays Pope. Otherwise anyone with thirteen takes the title: of
    two, the one with more, or else the one who got there first †. If nobody has thirteen, there is no Pope.
    .title = The Pope
rules-tribute =
    Before { $tribute ->
        [first-hand] the first hand of each round †,
       *[other] every hand,
    } the Pope may take one player’s highest card, which is never a seven †, and gives any card back. The
    other player must then hand over a seven if they have one, and gets any card back too.
    .title = The tribute
rules-match-treikort =
    Whoever is Pope when it is decided earns a title. { $hands ->
        [0] The match lasts { $rounds ->
                [one] one round,
               *[other] { $rounds } rounds,
            } { $ending ->
                [title] and goes on a round at a time until someone has a title †.
               *[rounds] and one more whenever it would end with a new Pope, who must have the tribute. If nobody has a title by then, you may play on for a Pope †.
            }
       *[other] { rules-evening-length }
    } Most titles wins, then most tricks †.
    .title = The match
rules-evening-length =
    At this card evening, play stops after { $hands ->
        [one] one hand,
       *[other] { $hands } hands,
    } whatever the score.
rules-sources =
    † marks a point that the sources leave open or tell both ways, and that we had to settle. Where a rule
    picks one of several equal cards, it goes by clubs, diamonds, hearts, spades †. The traditional games
    follow pagat.com (after Þ. Guðmundsson and Ólafur Davíðsson), spilareglur.is and an account of 1892 at
    timarit.is; standard Alkort follows the description at en.shram.kiev.ua.
    .title = Where the rules come from
