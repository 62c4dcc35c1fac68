## 통과를 얼마나 믿을 수 있는지

label-compared = 비교
label-largest = 최대 크기
label-time = 시간
label-memory = 메모리
label-next = 다음
fact-compared = 서로 다른 입력 { $count }개에서 출력을 정답과 비교했습니다.
two-lines =
    { $first }
    { $second }
fact-size = { $name } = { $reached } (상한 { $bound })
fact-bytes = { $bytes }바이트
fact-time = 최대 { $used }초 (제한 { $limit }초)
fact-memory = 최대 { $used } MB (제한 { $limit } MB)
summary-took = { $time }초 걸렸습니다.
summary-search-longer = 더 오래 찾으려면 `--time { $time }`을 붙이세요.
summary-found-large-test = 문제에 딸린 큰 테스트에서 찾았습니다 ({ $time }초).
mark-on-line = { $remark } ({ $line }번째 줄)
mark-differs-from-one = 여기부터 다릅니다. 정답은 여러 개일 수 있습니다

## `run`과 `test`

headline-right = 출력이 정답과 맞습니다
headline-not-compared = 실행은 끝났지만 { $reason }
headline-not-judged = 정상적으로 끝나지 않았지만 { $reason }
headline-samples-pass = 예제 { $count }개를 모두 통과했습니다
headline-samples-fail = { $verdict }: 예제 { $count }개 중 { $failed }개 실패
headline-samples-not-compared = 실패한 예제는 없지만 { $count }개 중 { $left }개는 비교하지 못했습니다
summary-samples-only = 예제만으로는 놓치는 실수가 많습니다. 반례는 `banrye check`로 찾으세요.
run-time = { $used }초 (제한 { $limit }초)
run-memory = { $used } MB (제한 { $limit } MB)
sample-cost = { $time }초, { $memory } MB
sample-passes = 통과
sample-not-compared = 비교 못 함: { $reason }
sample-built-in = 내장 예시 { $number }
unknown-no-answer = 이 입력의 정답을 알지 못합니다
unknown-no-checker = 정답이 여러 개일 수 있는데 체커가 없습니다
unknown-reference-too-slow = 정답 코드가 이 입력을 제시간에 풀지 못합니다
unknown-invalid-input = 문제의 조건에 맞지 않는 입력입니다
unknown-doubtful-answer = 정답 코드에서 믿을 만한 답을 얻지 못했습니다
no-samples = { $path } 파일을 실행해 볼 예제가 없습니다
no-samples-help = 풀이 옆에 input.txt와 output.txt를 두거나, `banrye listen`으로 문제 페이지에서 받아 오세요

## `show`

show-limits = 시간 제한 { $time }초, 메모리 제한 { $memory } MB
show-limits-assumed = 제한을 알 수 없어 가정한 값: { $limits }
show-statement = 문제 본문
show-format = 입력 형식과 범위
show-format-learnt = 검증기에서 알아낸 입력 형식과 범위 (이름은 문제와 다를 수 있음)
show-format-unknown = 아직 검사로 알아낸 범위가 없습니다. 범위는 검증기에 적혀 있습니다: { $path }
show-sample = 예제 { $number }
show-means = 검사에 쓰는 것
means-label-answers = 정답
means-label-inputs = 입력
means-label-validity = 입력 검증
means-label-outputs = 출력 비교
means-references = 정답 코드 { $count }개
means-no-reference = 예제의 답뿐입니다. --reference로 정답 코드를 주세요
means-generated = 자동으로 만든 입력
means-tests = 고정 테스트 { $count }개
means-no-inputs = 없습니다. --input-format이나 --generator를 주세요
means-format = 문제의 범위와 조건
means-validator = 검증기
means-no-validator = 하지 못합니다
means-exact = 정답과 같아야 합니다
means-tolerance = 수는 { $error }까지 오차를 허용합니다
means-checker = 정답이 여러 개일 수 있어 체커가 판정합니다

## 편집기에 알려 줄 위치

at-location = { $path }:{ $line }: { $text }
location-compile-error = 컴파일 에러: { $words }
location-failure = { $verdict } (입력 `{ $input }`)
location-detail = { $failure }: { $detail }
location-outputs = 정답 `{ $expected }`, 내 출력 `{ $actual }`

## 검증기가 흔히 거부하는 이유

refusal-on-line = { $line }번째 줄: { $reason }
refusal-named-range = { $name }의 값 { JOSA($value, "이") } 범위({ $low } 이상 { $high } 이하)를 벗어납니다
refusal-range = 값 { JOSA($value, "이") } 범위({ $low } 이상 { $high } 이하)를 벗어납니다
refusal-number = 수가 와야 할 자리에 다른 것이 있습니다: `{ $token }`
refusal-pattern = `{ $pattern }` 꼴이어야 합니다: `{ $token }`
refusal-too-long = 입력이 끝나야 할 곳 뒤에 내용이 더 있습니다
refusal-too-short = 입력이 너무 일찍 끝납니다
refusal-line-too-long = 줄이 끝나야 할 곳 뒤에 내용이 더 있습니다
refusal-line-too-short = 줄에 값이나 그 사이의 공백이 모자랍니다
refusal-white-space = 값이 와야 할 자리에 공백이나 줄바꿈이 있습니다

## 도움말

help-show = 문제의 제한, 범위, 예제를 봅니다
help-show-problem = 문제 번호, 주소, 문제 폴더 또는 풀이 파일
help-run = 입력 하나로 풀이를 실행하고 출력을 봅니다
help-test = 예제만으로 풀이를 채점합니다
help-locations = 편집기가 읽는 `파일:줄: error: …` 줄도 출력합니다
help-listen = 브라우저 확장 Competitive Companion에서 문제를 받습니다
help-listen-port = 포트 (기본값: 확장이 보내는 포트 중 비어 있는 것)
help-add-to-tests = 반례를 cph의 테스트나 FILE 옆의 예제로 추가합니다

## 브라우저와 편집기에서 받은 문제

listening =
    127.0.0.1:{ $port }에서 기다리는 중입니다. 끝내려면 Ctrl-C를 누르세요.
    브라우저에서 문제를 열고 Competitive Companion의 초록색 + 버튼을 누르세요.
listen-stored = 예제 { $count }개, { $time }초, { $memory } MB
listen-next-by-number = 다음: `banrye test { $problem }.py` (이름에 문제 번호가 든 파일이면 됩니다)
listen-next-by-id = 다음: `banrye test FILE -p { $problem }` (파일 이름이 문제 제목이거나 주석에 문제 주소가 있으면 -p는 빼도 됩니다)
listen-refused = 요청을 거절했습니다: { $reason }
listen-no-port = 포트({ $ports })를 열 수 없습니다: { $cause }
listen-no-port-help = 그 포트를 쓰는 프로그램을 끄거나, --port로 다른 포트를 주고 확장의 설정에도 추가하세요
listen-from-a-page = 확장이 아니라 웹 페이지가 보낸 요청입니다
listen-not-the-extension = 확장이 보내는 JSON POST 요청이 아닙니다
listen-not-a-problem = 문제 정보가 아닙니다: { $cause }
listen-no-address = 문제의 주소가 아닙니다: `{ $url }`
listen-too-large = 크기가 { $megabytes } MB를 넘거나 예제가 { $samples }개를 넘습니다
listen-unfinished = { $seconds }초 안에 끝까지 도착하지 않았습니다
prob-faulty-help = cph가 이 풀이의 테스트를 저장하는 파일입니다. 문제를 다시 받거나 이 파일을 지우세요
added-to-tests = 반례를 테스트에 추가했습니다: { $path }
already-in-tests = 이 반례는 이미 테스트에 있습니다: { $path }

## `doctor`의 마지막

doctor-next = 다음 단계
doctor-next-language =
    찾은 언어가 없습니다. 풀이에 쓰는 언어를 설치하세요.
    Python { $remedy }
doctor-next-cpp =
    C++ 컴파일러를 설치하세요. 풀이가 다른 언어여도 라이브러리 문제는 대부분 C++ 컴파일러가 있어야 검사할 수 있습니다. banrye를 `[cpp]` 옵션과 함께 다시 설치해도 됩니다.
    { $remedy }
doctor-next-python =
    Python을 설치하세요. 라이브러리의 입력 생성기 중에는 Python으로 된 것이 많습니다.
    { $remedy }
doctor-next-check = 빠진 것이 없습니다. `banrye check FILE`로 풀이를 검사하세요.
