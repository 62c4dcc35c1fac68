## 모든 문제

# 문제의 파일에 두 언어로 적혀 있는 글.
bilingual = { $text }
no-picture = { $problem }번 문제에는 그림이 없습니다
not-a-number-within = { $low } 이상 { $high } 이하의 정수가 아닙니다: "{ $token }"
output-differs = 출력이 정답과 다릅니다

## 그림

picture-scale = 한 칸의 길이는 { $step }입니다.
picture-same-cell = { JOSA($hidden, "은") } { JOSA($shown, "과") } 같은 칸에 있습니다.
picture-counted = { $name } ({ $count })

## 1358

hockey-idea = 링크는 직사각형 하나와 양 끝의 원 두 개로 이루어지므로, 셋 중 하나에만 들어가면 링크 안입니다. 경계도 안으로 치고, 두 영역에 걸친 선수는 한 번만 셉니다. 거리의 제곱을 반지름의 제곱과 비교하면 제곱근이 필요 없어 오차가 생기지 않습니다.
hockey-cost = 선수 { $count }명을 각각 많아야 세 번 검사합니다. 시간 O(P), 공간 O(1)입니다.
hockey-step-shape = 직사각형은 { $xs }, { $ys }입니다. 두 원은 반지름이 H / 2 = { $radius }이고 중심이 { $left }, { $right }입니다.
hockey-step-rectangle = { $number }번 선수 { JOSA($at, "은") } X ≤ x ≤ X + W이므로 직사각형만 보면 됩니다: { $test }. { $result }
hockey-step-disc = { $number }번 선수 { JOSA($at, "과") } { $disc }의 중심 { $centre } 사이: { $test }. { $result }
hockey-is-outside = 링크 밖입니다.
hockey-is-inside = 링크 안입니다.
hockey-is-inside-twice = 링크 안입니다. 원에도 들어가지만 한 번만 셉니다.
hockey-is-on-boundary = 경계 위이므로 안으로 칩니다.
hockey-is-on-boundary-twice = 직사각형과 원의 경계가 만나는 곳이며, 한 번만 셉니다.
hockey-more = 나머지 { $count }명도 같은 방법으로 판정합니다.
hockey-step-total = 안쪽 { $inside }명과 경계 위 { $boundary }명을 더해 답은 { $answer }입니다. 밖에는 { $outside }명이 있습니다.
hockey-headline = { $answer ->
        [0] 선수 { $count }명 중 링크 안에 있는 선수는 없습니다
       *[other] 선수 { $count }명 중 { $answer }명이 링크 안에 있습니다
    }
hockey-left-disc = 왼쪽 원
hockey-rectangle = 직사각형
hockey-right-disc = 오른쪽 원
hockey-inside = 안
hockey-on-boundary = 경계 위
hockey-outside = 밖
hockey-legend-discs = 반지름이 { $radius }인 원
hockey-beyond = { $count }명은 너무 멀리 있어 그리지 않았습니다.
hockey-at-rim = 화살촉이 붙은 표시는 그 방향으로 더 멀리 있는 선수입니다.
hockey-mistake-boundary = 코드가 경계를 링크에 포함하지 않는 것처럼 동작합니다(≤ 자리에 <).
hockey-mistake-arcs = 코드가 양 끝 원의 경계를 링크에 포함하지 않는 것처럼 동작합니다(원 검사에서 ≤ 자리에 <).
hockey-mistake-sides = 코드가 윗변과 아랫변을 링크에 포함하지 않는 것처럼 동작합니다(직사각형 검사에서 ≤ 자리에 <).
hockey-mistake-twice = 코드가 여러 영역에 걸친 선수를 영역마다 한 번씩 세는 것처럼 동작합니다.
hockey-mistake-seam = 코드가 직사각형과 반원이 맞닿는 선(x = X, x = X + W) 위의 선수를 두 번 세는 것처럼 동작합니다.
hockey-mistake-radius = 코드가 원의 반지름을 H / 2가 아니라 H로 잡은 것처럼 동작합니다.
hockey-mistake-centre = 코드가 원의 중심 높이를 Y + H / 2가 아니라 Y로 잡은 것처럼 동작합니다.
hockey-mistake-root = 코드가 원의 중심까지의 거리에서 소수점 아래를 버리는 것처럼 동작합니다.
hockey-mistake-unsquared = 코드가 거리의 제곱을 반지름의 제곱이 아니라 반지름과 비교하는 것처럼 동작합니다.

## 1783

knight-idea = 나이트는 항상 오른쪽으로 갑니다. 위아래로 두 칸 움직이면 한 칸, 한 칸 움직이면 두 칸을 갑니다. 그래서 쓸 수 있는 이동은 세로 길이가, 이동 횟수는 가로 길이가 정합니다. 네 번 이상 움직이려면 네 가지 이동을 모두 써야 하므로, 그럴 수 없으면 세 번 이동한 4칸이 최대입니다.
knight-cost = 체스판을 만들지 않고 식 하나로 구합니다. 시간 O(1), 공간 O(1)입니다.
knight-step-board = 세로 N = { $height }, 가로 M = { $width }이므로 { $case }인 경우입니다.
knight-step-one-row = 어느 이동이든 행이 바뀌는데 다른 행이 없습니다. 나이트는 시작 칸에 머뭅니다.
knight-step-two-rows = 두 행 안에서는 오른쪽으로 두 칸 가는 두 가지 이동만 할 수 있습니다. 네 가지를 모두 쓸 수 없으므로 최대 4칸입니다.
knight-step-two-rows-fit = 첫 열부터 한 열씩 건너뛰므로, 방문할 수 있는 열의 수는 ({ $width } + 1) / 2의 몫인 { $room }입니다.
knight-step-all-moves = 행이 셋 이상이면 네 가지 이동이 모두 가능합니다. 한 번씩 쓰면 오른쪽으로 1 + 1 + 2 + 2 = 6칸을 가므로 열이 7개 필요합니다.
knight-step-narrow = M = { JOSA($width, "은") } 7보다 작으므로 최대 4칸입니다. 한 번에 한 열씩 가는 것이 최선입니다.
knight-step-wide = M = { $width }이므로 충분합니다. 두 칸 가는 두 이동을 한 번씩만 써서 두 열을 건너뛰고, 나머지 열은 모두 방문합니다.
knight-step-answer = 답은 { $sum }입니다.
knight-short-one-row = N = 1: 어느 쪽으로도 움직일 수 없으므로 시작 칸 하나만 방문합니다.
knight-short-two-rows = N = 2: 한 번에 두 열씩 가고, 네 가지 이동을 다 쓸 수 없어 최대 4칸이므로 { $sum }입니다.
knight-short-narrow = N ≥ 3, M < 7: 네 가지 이동을 다 쓸 자리가 없어 최대 4칸이므로 { $sum }입니다.
knight-short-wide = N ≥ 3, M ≥ 7: 네 가지 이동을 모두 쓰면서 두 열을 건너뛰므로 { $sum }입니다.
knight-reason-one-row = 움직일 수 없음
knight-reason-two-rows = 두 열씩, 최대 세 번 이동
knight-reason-narrow = 한 열씩, 최대 세 번 이동
knight-reason-wide = 네 가지 이동을 모두 쓰고 두 열을 건너뜀
knight-headline = 최대 { $answer }칸을 방문합니다
knight-board = 세로 N = { $height }, 가로 M = { $width }
knight-numbers = 숫자는 가장 많이 방문하는 경로의 방문 순서입니다.
knight-more-rows = 위쪽 { $count }개 행은 쓰지 않습니다.
knight-more-columns = 오른쪽 { $count }개 열에는 갈 수 없습니다.
knight-goes-on = 이대로 한 열씩 오르내리면 { $width }열에서 { $last }번째 칸을 방문합니다.
knight-opening = 네 가지 이동을 한 번씩: 5칸
knight-rest = 열마다 한 칸: +{ $count }
knight-rest-brief = +{ $count }
knight-mistake-seven = 코드가 열이 7개일 때 네 가지 이동을 다 쓸 수 없다고 보는 것처럼 동작합니다(M < 7 자리에 M ≤ 7).
knight-mistake-floor = 코드가 N = 2일 때 M / 2를 내림하는 것처럼 동작합니다. 시작 칸까지 세면 (M + 1) / 2입니다.
knight-mistake-uncapped-low = 코드가 N = 2일 때 최대 4칸이라는 제한을 빠뜨린 것처럼 동작합니다.
knight-mistake-uncapped-narrow = 코드가 N ≥ 3, M < 7일 때 최대 4칸이라는 제한을 빠뜨린 것처럼 동작합니다.
knight-mistake-uncapped = 코드가 네 가지 이동을 다 쓰지 않고도 4칸을 넘길 수 있다고 보는 것처럼 동작합니다.
knight-mistake-swapped = 코드가 N을 가로, M을 세로로 읽는 것처럼 동작합니다.

## 22151

rune-idea = 돌에서 목표까지의 맨해튼 거리가 m 이하이면 선공이 바로 이깁니다. 그보다 멀면, 돌을 거리 m 안으로 옮기는 쪽이 상대에게 승리를 넘겨줍니다. 격자에 끝이 없어 언제든 멀어질 수 있으므로 게임은 끝나지 않습니다.
rune-cost = 게임 { $count }개를 각각 한 번씩 비교합니다. 시간 O(n), 공간 O(1)입니다.
rune-step-won = { $number }번 게임: 거리 { JOSA($sum, "이") } m = { $reach }보다 작아 한 번에 이깁니다. 답은 First 1입니다.
rune-step-just-won = { $number }번 게임: 거리 { JOSA($sum, "이") } m = { JOSA($reach, "과") } 같아 한 번에 닿습니다. 답은 First 1입니다.
rune-step-drawn = { $number }번 게임: 거리 { JOSA($sum, "이") } m = { $reach }보다 커서 아무도 이기지 못합니다. 답은 Infinity입니다.
rune-more = 나머지 게임 { $count }개도 같은 방법으로 판정합니다.
rune-step-escape = { $number }번 게임에서 돌을 { $from }에서 { JOSA($to, "으로") } 옮기면 목표까지의 거리가 { JOSA($distance, "이") } 됩니다. 상대도 똑같이 할 수 있어 끝없이 이어집니다.
rune-short-draw = 거리 m 안으로 들어가는 쪽이 지는데, 언제든 멀어질 수 있기 때문입니다.
rune-never-second = Second는 나오지 않습니다. 후공이 이기려면 선공이 돌을 목표에서 거리 m 안으로 옮겨 주어야 하는데, 선공은 언제든 멀어질 수 있습니다.
rune-headline-won = First 1: 한 번에 목표에 닿습니다
rune-headline-drawn = Infinity: 먼저 다가가는 쪽이 집니다
rune-featured = 게임 { $count }개 중 { $number }번을 그렸습니다.
rune-game = { $number }번 게임
rune-distance = 거리 { $test }
rune-stone = 돌 { $at }
rune-goal = 목표 { $at }
rune-escape = 안전한 수 { $at }
rune-legend-winning = 목표에서 거리 m = { $reach } 이내: 둘 차례인 쪽이 이기는 칸
rune-legend-reach = 돌을 옮길 수 있는 범위
rune-winning-move = 선공이 S에서 F로 바로 옮깁니다.
rune-shortened = 간격을 줄여서 그렸습니다. 실제로 돌에서 목표까지의 거리는 { $distance }입니다.
rune-mistake-strict = 코드가 거리가 정확히 m이면 닿지 못한다고 보는 것처럼 동작합니다(≤ 자리에 <).
rune-mistake-euclidean = 코드가 거리를 |dx| + |dy|가 아니라 직선거리로 재는 것처럼 동작합니다.
rune-mistake-chebyshev = 코드가 거리를 |dx| + |dy|가 아니라 max(|dx|, |dy|)로 재는 것처럼 동작합니다.
rune-mistake-signed = 코드가 좌표의 차마다 절댓값을 씌우지 않고 거리를 { JOSA($formula, "으로") } 재는 것처럼 동작합니다.
rune-mistake-second = 코드가 선공이 바로 이기지 못하면 항상 후공이 이긴다고 보는 것처럼 동작합니다.
rune-mistake-two-moves = 코드가 두 번에 닿는 거리에서는 후공이 이긴다고 보는 것처럼 동작합니다. 실제로는 선공이 멀어지는 수를 둡니다.
rune-mistake-race = 코드가 두 사람 모두 목표 쪽으로만 움직인다고 보는 것처럼 동작합니다.
rune-mistake-one-game = 코드가 첫 번째 게임만 읽는 것처럼 동작합니다.

## 1004

prince-circles-meet = 원끼리는 맞닿거나 교차할 수 없습니다
prince-meets = 같은 케이스의 { $number }번 원({ $circle })과 만납니다
prince-endpoint-on-circle = 출발점과 도착점은 원 위에 있을 수 없습니다
prince-passes-through = 이 원이 { JOSA($point, "을") } 지납니다: { $test }
prince-idea = 출발점과 도착점 중 하나만 품은 원은 반드시 한 번 지나야 합니다. 둘 다 품거나 둘 다 품지 않은 원은 지날 필요가 없습니다. 원끼리 맞닿지 않아 언제나 돌아갈 길이 있기 때문입니다. 따라서 한 점만 품은 원의 개수가 답입니다.
prince-cost = 원 { $count }개를 각각 두 번씩 검사합니다. 케이스마다 시간 O(n), 공간 O(1)입니다.
prince-step-ends = { $number }번 케이스는 { $start }에서 { $end }까지 갑니다. dx² + dy² < r²이면 점이 원 안에 있습니다.
prince-step-circle = 중심이 { $centre }인 { $number }번 원: 출발점 { $start }, 도착점 { $end }. { $result }
prince-must-leave = 출발점만 안에 있으므로 이탈해야 합니다.
prince-must-enter = 도착점만 안에 있으므로 진입해야 합니다.
prince-stays-inside = 둘 다 안에 있으므로 나갈 필요가 없습니다.
prince-goes-around = 둘 다 밖에 있으므로 돌아가면 됩니다.
prince-more-circles = 나머지 원 { $count }개도 같은 방법으로 판정합니다.
prince-step-total = { $number }번 케이스: 이탈 { $left }번, 진입 { $entered }번이므로 답은 { $answer }입니다.
prince-more-cases = 나머지 케이스 { $count }개도 같은 방법으로 셉니다.
prince-short-separately = 케이스 { $count }개 각각에서, 한 점만 품은 원을 0부터 새로 셉니다.
prince-headline = { $answer ->
        [0] 경계를 하나도 지나지 않아도 됩니다
       *[other] 경계를 { $answer }번 지나야 합니다
    }
prince-featured = 케이스 { $count }개 중 { $number }번을 그렸습니다.
prince-start = 출발 { $at }
prince-end = 도착 { $at }
prince-leave = 이탈: +1
prince-enter = 진입: +1
prince-cut-off = 원 { $count }개는 일부 또는 전체가 그림 밖에 있습니다.
prince-legend-crossed = 지나는 경계
prince-legend-avoided = 지나지 않는 경계
prince-holds-start = 출발점만 안
prince-holds-end = 도착점만 안
prince-holds-both = 둘 다 안
prince-holds-neither = 둘 다 밖
prince-tests = 거리²: 출발점 { $start },  도착점 { $end }
prince-out-of = #{ $number } 이탈
prince-into = #{ $number } 진입
prince-between = { $count }번 더
prince-free-way = 출발점과 도착점 사이를 가로막는 경계가 없습니다
prince-mistake-both = 코드가 출발점과 도착점을 둘 다 품은 원도 세는 것처럼 동작합니다.
prince-mistake-both-twice = 코드가 출발점과 도착점을 둘 다 품은 원을 이탈과 진입으로 두 번 세는 것처럼 동작합니다.
prince-mistake-unsquared = 코드가 거리의 제곱을 r²이 아니라 r과 비교하는 것처럼 동작합니다.
prince-mistake-root = 코드가 원의 중심까지의 거리에서 소수점 아래를 버리는 것처럼 동작합니다.
prince-mistake-not-reset = 코드가 케이스마다 개수를 0으로 되돌리지 않는 것처럼 동작합니다.
