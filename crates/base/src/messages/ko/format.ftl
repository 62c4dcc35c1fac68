## 형식의 표기 오류

format-too-long = 형식은 { $megabytes } MB를 넘을 수 없습니다
format-long-line = 형식의 한 줄에는 이름, 수, 기호를 { $most }개까지만 쓸 수 있습니다
format-too-deep = 괄호와 블록은 { $most }겹까지만 중첩할 수 있습니다
format-too-complex = 형식에 이름이나 조건이 너무 많습니다
format-unexpected = 이 자리에 올 수 없는 `{ $found }`입니다
format-unfinished = 줄이 도중에 끝났습니다
format-expected = 이 자리에 `{ $wanted }` 표기가 필요합니다
format-spaced-text = 따옴표 안에는 공백 없는 토큰 하나만 쓸 수 있습니다
format-doubtful-comma = 이 쉼표가 두 수를 나누는 것인지, 한 수의 천 단위 구분인지 알 수 없습니다
format-doubtful-comma-help = `100, 500, 1,000`처럼 수와 수 사이의 쉼표 뒤에는 공백을 넣으세요
format-bad-range = 문자 범위는 `a-z`처럼 오름차순이어야 합니다. `-` 문자 자체는 맨 뒤에 쓰세요
format-bad-alphabet = 문자 집합에는 서로 다른 문자 1~{ $most }개를 씁니다. 공백은 맨 앞이나 맨 뒤에만 올 수 있습니다
format-bad-alphabet-help = 문자는 `S in [a-z]`처럼, 수의 범위는 `1 <= x <= 9`처럼 쓰세요

## 형식의 입력 구조 오류

format-no-layout = 형식에 입력 구조가 없습니다
format-no-layout-help = `N`, `A[N]`처럼 입력의 각 줄부터 적으세요
format-layout-help = 입력 구조는 `N K`처럼 이름을 공백으로 나누어 씁니다. `A[N]`은 한 줄에 놓인 값 N개입니다
format-indent = 들여쓰기가 위의 어느 블록과도 맞지 않습니다
format-empty-block = 이 줄 아래에 들여 쓴 줄이 없습니다
format-no-closing = `until` 뒤에는 `0 0`, `"END"`처럼 목록을 끝내는 토큰이나 `{ $unmarked }` 중 하나를 써야 합니다
format-after-eof = `until EOF`는 다른 `repeat` 밖에서, 입력 구조의 맨 마지막에만 쓸 수 있습니다
format-text-last = { $name }에는 공백이 들어갈 수 있으므로 줄의 맨 끝에 와야 합니다. 길이는 `len({ $name })` 규칙으로 제한하세요
format-after-eol = `until EOL`로 끝나는 목록은 줄의 맨 끝에 와야 합니다
format-no-key = `one of`의 각 줄은 서로 다른 수나 따옴표로 감싼 단어로 시작해야 합니다
format-grid-alone = 격자는 한 줄에 단독으로 써야 합니다
format-name-twice = { JOSA($name, "은") } 이미 사용한 이름입니다
format-not-a-count = 이 위치에서는 { $name }의 값이 하나로 정해지지 않습니다

## 형식의 조건 오류

format-unknown-name = { JOSA($name, "은") } 입력 구조에 없거나 아직 나오지 않은 이름입니다
format-other-case = 대소문자를 구별합니다. { JOSA($name, "을") } 쓰려던 것인지 확인하세요
format-not-a-rule = 조건이 아닙니다
format-not-a-rule-help = 조건은 `1 <= N <= 100`처럼 값을 비교해야 합니다
format-not-a-number = `{ $found }` 자리에는 수가 와야 합니다
format-not-a-list = { JOSA($name, "은") } 여러 값으로 된 목록이 아닙니다
format-not-a-word = { JOSA($name, "은") } 문자열이 아닙니다. `{ $name } in [a-z]`처럼 문자 집합을 정하세요
format-not-one-row = `{ $name }`에 쓰는 이름은 같은 `repeat`에서 함께 읽어야 합니다
format-not-in-alphabet = { JOSA($found, "은") } 여기에 올 수 있는 문자나 단어가 아닙니다
format-whole-word = 문자열 전체는 비교할 수 없습니다. 각 문자는 `{ $name }[i]`, 길이는 `len({ $name })`처럼 쓰세요
format-bad-call = `{ $name }`의 사용법이 올바르지 않습니다
format-bad-kind = `S in [a-z]`, `c in {"{"}"L", "R"{"}"}`, `digits(x) == 2`, `decimals(x) <= 2`(1~18자리) 꼴로 써야 합니다
format-kind-twice = { $name }의 종류를 이미 정했습니다
format-bad-subscript = 이 원소는 여기에 쓸 수 없습니다
format-bad-subscript-help = 조건에는 이웃한 원소(`A[i-1] < A[i]`)나 고정된 원소 하나(`A[1] == 0`)를 쓸 수 있습니다. 임의의 두 원소에는 `distinct`나 `sorted`를 쓰세요
format-apart = { JOSA($second, "을") } 읽는 위치에서는 { $first }의 값이 하나로 정해지지 않습니다
format-apart-help = 목록 전체에는 `min`, `max`, `sum`, `count`를 쓰세요
format-no-common-line = `one of`에 이 이름을 모두 가진 줄이 없습니다
format-fractional-power = 지수는 정수여야 합니다
format-divisor = 나누는 수는 양수여야 하는데, 이 값은 0 이하가 될 수 있습니다
format-overflow = 형식이 다룰 수 있는 가장 큰 수인 10^38을 넘을 수 있습니다
format-unbounded = { $name }의 범위가 없습니다
format-unbounded-below = { $name }의 하한이 없습니다
format-unbounded-above = { $name }의 상한이 없습니다
format-unbounded-help = `1 <= { $name } <= 100` 같은 조건을 추가하세요. 문제에 범위가 없다면 조건 앞에 `generate`를 붙이세요
format-unsatisfiable = 이 조건을 만족하는 입력이 없습니다
format-unsatisfiable-label = 입력 구조나 위의 조건과 모순됩니다
format-no-input = 이 조건과 나머지 조건을 함께 만족하는 입력을 찾지 못했습니다
format-too-large = 이대로는 입력이 { $megabytes } MB를 넘습니다
format-too-large-help = `generate N <= 100000` 같은 조건으로 생성 범위를 줄이세요

## 형식에 맞지 않는 입력

input-too-large = 입력이 { $megabytes } MB를 넘습니다
input-empty = 입력이 비어 있습니다. { $name }부터 입력해야 합니다
input-cut-short = { JOSA($name, "이") } 나와야 하는데 입력이 끝났습니다
input-cut-short-label = 이 뒤에 아무것도 없습니다
input-cut-short-item = 이 뒤에 { $count }개 중 { $number }번째 항목이 와야 합니다
input-no-case = 입력에 테스트 케이스가 하나도 없습니다
input-no-item = 이 목록에 항목이 하나도 없습니다
input-extra = 입력이 끝난 뒤에도 내용이 남아 있습니다
input-extra-label = 입력은 이 앞에서 끝납니다
input-later = 앞부분이 완전한 입력이어서 이 부분을 { $number }번째 입력으로 읽었습니다
input-expected = 이 자리에는 { JOSA($wanted, "이") } 와야 합니다
input-separator = 바로 뒤에 `{ $separator }` 기호와 다음 값이 이어져야 합니다
input-expected-one = 이 자리에는 다음 중 하나가 와야 합니다: { $wanted }
input-not-integer = { JOSA($name, "은") } 정수여야 합니다
input-not-decimal = { JOSA($name, "은") } 3이나 0.25 같은 수여야 합니다
input-plain-digits = 쉼표나 지수 표기 없이 숫자만 쓰세요
input-huge = { $name }의 자릿수가 너무 많습니다
input-digits = { JOSA($name, "은") } 앞을 0으로 채워 { $digits }자리 이상으로 쓴 정수여야 합니다
input-exact-places = { JOSA($name, "은") } 소수점 아래가 정확히 { $places }자리여야 합니다
input-most-places = { JOSA($name, "은") } 소수점 아래 { $places }자리까지만 쓸 수 있습니다
input-length = { $name }의 길이는 { JOSA($length, "이") } 되어야 합니다
input-length-label = 길이가 { $length }입니다
input-letter = { $name }에는 다음 문자만 쓸 수 있습니다: { $letters }
input-bad-count = `{ $line }`의 개수가 될 수 없는 값입니다
input-empty-lines = 입력대로라면 빈 줄이 { $most }개를 넘습니다
input-rule = 입력이 `{ $rule }` 조건에 어긋납니다
input-not-even = { JOSA($name, "은") } 짝수여야 합니다
input-values = 여기서는 { $values }입니다
input-repeat = 앞에서 이미 나왔습니다
input-asymmetric = 대각선을 기준으로 대칭인 칸과 값이 다릅니다
input-one-sided = 반대쪽 정점의 목록에 이 간선이 없거나 값이 다릅니다
input-disconnected = 연결 그래프가 아닙니다
input-has-cycle = 그래프에 사이클이 있습니다
input-closes-cycle = 이 간선 때문에 사이클이 생깁니다
input-not-rooted = 이 정점은 루트이거나 이미 부모가 있습니다

## The shape of a worst case

worst-and = { $first }, { $second }
worst-extreme = 극단적인 값
worst-number = { $name } = { $value }
worst-cases = 테스트 케이스 { $count }개
worst-items = 항목 { $count }개
worst-random = 무작위 값
worst-all = 모두 { $value }
worst-one-letter = 같은 글자의 반복
worst-highest = 가장 큰 값들
worst-lowest = 가장 작은 값들
worst-small = 작은 값들
worst-rising = 오름차순
worst-falling = 내림차순
worst-slope = 한 모서리에서 맞은편으로 기울어진 격자
worst-chessboard = 체스판 무늬
worst-alternating = 작은 값과 큰 값이 번갈아 나옴
worst-organ-pipe = 커지다가 작아짐
worst-periodic = 짧은 주기의 반복
worst-few-distinct = 서로 다른 값이 몇 개뿐임
worst-apart = 한쪽은 가장 작은 값, 다른 쪽은 가장 큰 값
worst-crossed = 한쪽은 오름차순, 다른 쪽은 내림차순
worst-colliding = 해시 테이블에서 충돌하는 값
worst-last-differs = 마지막 하나만 다르고 모두 같음
worst-snake = 구불구불한 통로
worst-diagonal = 대각선만 다른 격자
worst-winding = 구불구불한 길을 따라 커지는 값
worst-widest = 가장 넓은 쿼리의 반복
worst-positions-rising = 위치는 앞에서부터 차례로
worst-positions-falling = 위치는 뒤에서부터 차례로
worst-positions-nested = 차례로 포개진 구간
worst-positions-equal = 같은 위치의 반복
worst-line = 뒤쪽 절반은 모두 `{ $key }`
worst-random-edges = 무작위 간선
worst-path = 한 줄로 이어진 그래프
worst-backward-path = 한 줄로 이어진 그래프(간선은 끝에서부터)
worst-star = 한 정점에 모두 이어진 그래프
worst-broom = 긴 경로 끝에 많은 정점이 달린 그래프
worst-caterpillar = 정점마다 잎이 달린 긴 경로
worst-binary = 완전 이진 트리
worst-cycle = 하나의 긴 사이클
worst-parallel = 같은 쌍의 반복
worst-hub = 한 정점에 드나드는 많은 간선
worst-short-cycle = 두 정점으로 된 사이클의 반복
worst-complete = 완전 그래프
worst-layered = 이웃한 층끼리 모두 이어진 그래프
