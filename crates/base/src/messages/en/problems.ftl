## Any problem

# A text that a problem's own file gives in both languages.
bilingual = { $text }
no-picture = problem { $problem } has no picture
not-a-number-within = "{ $token }" is not an integer from { $low } to { $high }
output-differs = the output differs from the answer

## Pictures

picture-scale = One cell spans { $step } units.
picture-same-cell = { $hidden } is in the same cell as { $shown }.
picture-counted = { $name } ({ $count })

## 1358

hockey-idea = The rink is a rectangle with a disc at each end, so a player is on it when any one of the three holds them. The boundary counts, and a player in two regions counts once. Comparing the squared distance with the squared radius needs no square root, so the test is exact.
hockey-cost = At most three tests for each player (P = { $count }): O(P) time and O(1) space.
hockey-step-shape = The rectangle is { $xs }, { $ys }. The discs have radius H / 2 = { $radius } and are centred on { $left } and { $right }.
hockey-step-rectangle = Player { $number } at { $at } has X ≤ x ≤ X + W, so the rectangle decides: { $test }. { $result }
hockey-step-disc = Player { $number } at { $at }, from the { $disc }'s centre { $centre }: { $test }. { $result }
hockey-is-outside = Outside.
hockey-is-inside = Inside.
hockey-is-inside-twice = Inside; a disc holds them too, but they count once.
hockey-is-on-boundary = On the boundary, which counts.
hockey-is-on-boundary-twice = On the boundary of both the rectangle and a disc, which counts once.
hockey-more = { $count ->
        [one] One more player is
       *[other] { $count } more players are
    } judged in the same way.
hockey-step-total = { $inside } inside + { $boundary } on the boundary = { $answer } on the rink; { $outside } outside.
hockey-headline = { $answer } of { $count } { $count ->
        [one] player
       *[other] players
    } on the rink
hockey-left-disc = left disc
hockey-rectangle = rectangle
hockey-right-disc = right disc
hockey-inside = inside
hockey-on-boundary = on the boundary
hockey-outside = outside
hockey-legend-discs = discs, r = { $radius }
hockey-beyond = { $count ->
        [one] One player is
       *[other] { $count } players are
    } too far away to show.
hockey-at-rim = A mark with an arrowhead stands for a player farther out in that direction.
hockey-mistake-boundary = Your code behaves as if the boundary were not part of the rink (< where ≤ belongs).
hockey-mistake-arcs = Your code behaves as if the round ends' boundary were not part of the rink (< where ≤ belongs in the discs' test).
hockey-mistake-sides = Your code behaves as if the top and bottom sides were not part of the rink (< where ≤ belongs in the rectangle's test).
hockey-mistake-twice = Your code behaves as if a player were counted once for each region that holds them.
hockey-mistake-seam = Your code behaves as if a player were counted twice where the rectangle meets a round end (x = X or x = X + W).
hockey-mistake-radius = Your code behaves as if the discs' radius were H, not H / 2.
hockey-mistake-centre = Your code behaves as if the discs were centred at the height Y, not Y + H / 2.
hockey-mistake-root = Your code behaves as if the distance to a disc's centre were rounded down to a whole number.
hockey-mistake-unsquared = Your code behaves as if the squared distance were compared with the radius, not with its square.

## 1783

knight-idea = Every move goes right: one column with two rows up or down, or two columns with one row up or down. So the height decides which moves exist, and the width how many fit. A tour of four or more moves must use all four kinds; one that cannot stops at three moves, which is four squares.
knight-cost = One formula, and no board in memory: O(1) time and O(1) space.
knight-step-board = The board has the height N = { $height } and the width M = { $width }, so the case is { $case }.
knight-step-one-row = Every move changes the row, and there is no other row. The knight stays on its first square.
knight-step-two-rows = Only the two moves that go two columns right stay on two rows. The knight can never use all four, so it visits at most 4 squares.
knight-step-two-rows-fit = It visits every other column from the first: ({ $width } + 1) / 2, rounded down, leaves room for { $room }.
knight-step-all-moves = Three rows are enough for all four moves. Making each once goes 1 + 1 + 2 + 2 = 6 columns right, which takes 7 columns.
knight-step-narrow = M = { $width } is less than 7, so the knight visits at most 4 squares. The best it can do is one column a move.
knight-step-wide = M = { $width } is enough. The two moves that go two columns are made once each and skip a column each; every other column is visited.
knight-step-answer = The answer is { $sum }.
knight-short-one-row = N = 1: every move leaves the board, so the knight visits 1 square.
knight-short-two-rows = N = 2: each move goes two columns, and without all four moves a tour stops at 4 squares, so { $sum }.
knight-short-narrow = N ≥ 3 and M < 7: the four moves do not all fit, so a tour stops at 4 squares: { $sum }.
knight-short-wide = N ≥ 3 and M ≥ 7: all four moves fit, which skips two columns, so { $sum }.
knight-reason-one-row = no move fits
knight-reason-two-rows = two columns a move, three moves at most
knight-reason-narrow = one column a move, three moves at most
knight-reason-wide = all four moves; two columns are skipped
knight-headline = A best tour visits { $answer } { $answer ->
        [one] square
       *[other] squares
    }
knight-board = Height N = { $height }, width M = { $width }
knight-numbers = The numbers give a best tour, in order.
knight-more-rows = { $count ->
        [one] One more row above is
       *[other] { $count } more rows above are
    } not needed.
knight-more-columns = { $count ->
        [one] One more column on the right is
       *[other] { $count } more columns on the right are
    } out of reach.
knight-goes-on = The zigzag goes on, one column a move, to square { $last } in column { $width }.
knight-opening = each move once: 5 squares
knight-rest = one a column: +{ $count }
knight-rest-brief = +{ $count }
knight-mistake-seven = Your code behaves as if seven columns were too few for all four moves (M ≤ 7 where M < 7 belongs).
knight-mistake-floor = Your code behaves as if M / 2 were rounded down when N = 2; the first square makes it (M + 1) / 2.
knight-mistake-uncapped-low = Your code behaves as if there were no limit of 4 squares when N = 2.
knight-mistake-uncapped-narrow = Your code behaves as if there were no limit of 4 squares when N ≥ 3 and M < 7.
knight-mistake-uncapped = Your code behaves as if a tour could pass 4 squares without using all four moves.
knight-mistake-swapped = Your code behaves as if N were the width and M the height.

## 22151

rune-idea = If the goal is within m of the stone, by Manhattan distance, the first player wins at once. If not, whoever brings the stone within m hands the win to the other. The grid has no edge, so moving away is always possible, and the game never ends.
rune-cost = One comparison for each game (n = { $count }): O(n) time and O(1) space.
rune-step-won = Game { $number }: the distance { $sum } is less than m = { $reach }, so one move wins: First 1.
rune-step-just-won = Game { $number }: the distance { $sum } is exactly m = { $reach }, which one move still covers: First 1.
rune-step-drawn = Game { $number }: the distance { $sum } is more than m = { $reach }, so nobody wins: Infinity.
rune-more = { $count ->
        [one] One more game is
       *[other] { $count } more games are
    } decided in the same way.
rune-step-escape = In game { $number }, moving from { $from } to { $to } leaves the goal { $distance } away. The other player can do likewise, and so on for ever.
rune-short-draw = Whoever comes within m loses, and moving away is always possible.
rune-never-second = Second never occurs: the second player could win only if the first came within m of the goal, and the first can always move away instead.
rune-headline-won = First 1: the goal is one move away
rune-headline-drawn = Infinity: whoever comes within reach loses
rune-featured = Game { $number } of { $count } is shown.
rune-game = Game { $number }
rune-distance = distance { $test }
rune-stone = stone { $at }
rune-goal = goal { $at }
rune-escape = safe move { $at }
rune-legend-winning = within m = { $reach } of the goal: the player to move wins
rune-legend-reach = the stone's reach
rune-winning-move = The first player moves from S straight to F.
rune-shortened = The gap is drawn shorter than it is: the stone is { $distance } from the goal.
rune-mistake-strict = Your code behaves as if a distance of exactly m were too far (< where ≤ belongs).
rune-mistake-euclidean = Your code behaves as if the distance were a straight line's length, not |dx| + |dy|.
rune-mistake-chebyshev = Your code behaves as if the distance were max(|dx|, |dy|), not |dx| + |dy|.
rune-mistake-signed = Your code behaves as if the distance were { $formula }, without the absolute value of each difference.
rune-mistake-second = Your code behaves as if the second player won whenever the first cannot win at once.
rune-mistake-two-moves = Your code behaves as if the second player won when the goal is two moves away; the first player would move away instead.
rune-mistake-race = Your code behaves as if both players had to move towards the goal.
rune-mistake-one-game = Your code behaves as if the input held only its first game.

## 1004

prince-circles-meet = circles must not touch or cross
prince-meets = this one meets circle { $number } of its case ({ $circle })
prince-endpoint-on-circle = the start and the end must not lie on a circle
prince-passes-through = this one passes through { $point }: { $test }
prince-idea = A circle that holds one end of the journey and not the other must be crossed, once. A circle that holds both or neither never has to be: no two circles touch, so there is always a way around. Count the circles that hold exactly one end.
prince-cost = Two tests for each circle ({ $count } in all): O(n) time for a case, and O(1) space.
prince-step-ends = Case { $number } goes from { $start } to { $end }. A circle holds a point when dx² + dy² < r².
prince-step-circle = Circle { $number }, centred on { $centre }: start { $start }, end { $end }. { $result }
prince-must-leave = It holds only the start, so it is crossed.
prince-must-enter = It holds only the end, so it is crossed.
prince-stays-inside = It holds both, so the journey stays inside it.
prince-goes-around = It holds neither, so the journey goes around it.
prince-more-circles = { $count ->
        [one] One more circle is
       *[other] { $count } more circles are
    } judged in the same way.
prince-step-total = Case { $number }: { $left } to leave + { $entered } to enter = { $answer }.
prince-more-cases = { $count ->
        [one] One more case is
       *[other] { $count } more cases are
    } counted in the same way.
prince-short-separately = Each of the { $count } cases counts, from 0, its own circles that hold exactly one end.
prince-headline = { $answer ->
        [0] No boundary has
        [one] 1 boundary has
       *[other] { $answer } boundaries have
    } to be crossed
prince-featured = Case { $number } of { $count } is shown.
prince-start = start { $at }
prince-end = end { $at }
prince-leave = leave: +1
prince-enter = enter: +1
prince-cut-off = { $count ->
        [one] One circle lies
       *[other] { $count } circles lie
    } partly or wholly outside the picture.
prince-legend-crossed = crossed
prince-legend-avoided = not crossed
prince-holds-start = holds the start only
prince-holds-end = the end only
prince-holds-both = both
prince-holds-neither = neither
prince-tests = d² to start { $start },  to end { $end }
prince-out-of = out of #{ $number }
prince-into = into #{ $number }
prince-between = { $count } more
prince-free-way = no boundary separates the start from the end
prince-mistake-both = Your code behaves as if a circle that holds both the start and the end had to be crossed.
prince-mistake-both-twice = Your code behaves as if a circle that holds both the start and the end had to be left and entered again.
prince-mistake-unsquared = Your code behaves as if the squared distance were compared with r, not with r².
prince-mistake-root = Your code behaves as if the distance to a circle's centre were rounded down to a whole number.
prince-mistake-not-reset = Your code behaves as if the count were not reset between cases.
