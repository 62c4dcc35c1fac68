# A failure for time or memory.
shape-size = { $lines }줄에 값 { $values }개
shape-equal = 모두 같은 값
allowance-time = 문제의 제한은 { $stated }초이고, { $language }에는 { $rule }초가 적용됩니다.
allowance-memory = 문제의 제한은 { $stated } MB이고, { $language }에는 { $rule } MB가 적용됩니다.
cost-reference-time = 정답 코드는 이 입력에 { $time }초가 걸립니다.
cost-reference-instant = 정답 코드는 이 입력에 0.01초도 걸리지 않습니다.
cost-reference-memory = 정답 코드는 이 입력에 { $used } MB를 씁니다.
cost-growth-time = 실행 시간이 대략 { $formula }에 비례합니다. 프로그램을 시작하는 몫을 빼면 { $smaller }, { $larger }였습니다.
cost-growth-memory = 메모리가 대략 { $formula }에 비례합니다. 프로그램을 시작하는 몫을 빼면 { $smaller }, { $larger }였습니다.
cost-together = { $formula }({ $names } 모두 함께 커질 때)
cost-point-time = { $name } = { $size }일 때 { $time } ms
cost-point-memory = { $name } = { $size }일 때 { $used } MB
cost-hot-line = 시간의 { $percent }%를 { $line }번째 줄에서 씁니다: `{ $code }`
cost-hot-line-at-first = 실행 초반에 시간의 { $percent }%를 { $line }번째 줄에서 씁니다: `{ $code }`

# The usual cures.
cure-pop-front = `pop(0)`은 리스트의 나머지 원소를 모두 옮깁니다. `collections.deque`와 `popleft()`를 쓰세요.
cure-in-list = `in`은 리스트 `{ $name }`의 원소를 하나씩 모두 살펴봅니다. 원소를 `set`에 담으세요.
cure-input-python = { $count }줄을 읽기에는 `input()`이 느립니다. `sys.stdin.readline`으로 읽으세요.
cure-input-cpp = 값 { $count }개를 읽기에는 `cin`이 느립니다. `main`의 첫머리에 `ios::sync_with_stdio(false); cin.tie(nullptr);`를 넣으세요.
cure-input-jvm = 값 { $count }개를 읽기에는 `Scanner`가 느립니다. `BufferedReader`와 `StringTokenizer`를 쓰세요.
cure-endl = `endl`은 { $count }줄을 출력하는 동안 줄마다 버퍼를 비웁니다. 대신 `'\n'`을 출력하세요.
cure-println = `System.out.println`은 { $count }줄을 출력하는 동안 줄마다 버퍼를 비웁니다. `StringBuilder`에 모았다가 한 번에 출력하세요.
cure-recursion-limit = Python은 재귀 깊이 1000에서 멈춥니다. 맨 위에 `sys.setrecursionlimit(10**6)`을 넣으면 이 입력에서 끝까지 실행됩니다.
cure-static-arrays = 전역 배열이 { $used } MB를 차지합니다. 채점 서버는 어떤 입력에서든 쓰지 않은 부분까지 모두 메모리로 계산합니다. 제한에 필요한 크기만큼만 선언하세요.
cure-overflow = 출력한 값({ $actual })은 정답({ $expected })에서 32비트만 남긴 값이므로 정수 오버플로가 일어났습니다. `{ $wide }` 타입으로 계산하세요.

# Notes on a pass.
note-near-time-limit = 주어진 { $limit }초 중 { $used }초를 쓴 실행이 있습니다. 채점 서버의 컴퓨터와 데이터에서는 두 배까지 걸려 시간 초과가 날 수 있습니다.
note-over-time-limit = 제한은 { $limit }초인데 { $used }초가 걸린 실행이 있습니다. 채점 서버가 이 컴퓨터보다 빠르지 않다면 시간 초과가 납니다.
note-near-memory-limit = 주어진 { $limit } MB 중 { $used } MB를 쓴 실행이 있습니다. 채점 서버는 같은 프로그램의 메모리를 더 크게 재므로 메모리 초과가 날 수 있습니다.
cause-overflow = 부호 있는 정수가 범위를 넘었습니다
cause-shift = 음수나 타입의 비트 수 이상만큼 시프트했습니다
cure-prompt = 채점 서버는 `{ $text }`도 답의 일부로 봅니다. 안내 문구를 출력하지 마세요. 그것만 빼면 출력이 맞습니다.
cure-tie = `cin`은 읽을 때마다 먼저 출력을 비웁니다. `main`을 `ios::sync_with_stdio(false); cin.tie(nullptr);`로 시작하세요.
cure-flush = 인터랙티브 문제가 아니라면 출력은 끝에서만 비우세요.
finding-charge = 여기서는 { $used }초가 걸리지만 백준에서는 약 { $used }초 + { $calls } × { $price }µs = { $total }초가 걸리고, 이 언어의 제한은 { $limit }초입니다.
charge-flushes = 출력 비우기 { $count }번
charge-reads = `input()` { $count }번
charge-both = ({ $flushes } + { $reads })
note-near-limit-by-charge = 백준에서는 입출력이 여기보다 훨씬 느립니다. 실행에 약 { $time }초가 걸릴 수 있고, 제한은 { $limit }초입니다. { $cure }
