## 이름표

label-error = 오류
label-help = 도움말
label-input = 입력
label-expected = 정답
label-actual = 내 출력
label-stderr = 표준 에러
label-compiler = 컴파일러
label-cause = 원인
label-note = 참고
label-why = 풀이
label-search = 탐색
label-saved = 저장
label-again = 다시 실행

## 결과

headline-nothing = 케이스 { $cases }개에서 반례를 찾지 못했습니다
headline-interrupted = 중단됨: 케이스 { $cases }개까지는 반례를 찾지 못했습니다
headline-exhaustive = 가능한 입력 { $cases }개에서 모두 맞았습니다
headline-given-only = 주어진 케이스 { $cases }개는 통과했지만, 그 밖에는 비교하지 못했습니다
headline-few-inputs = 반례는 없지만, 서로 다른 입력을 { $cases }개만 비교했습니다
headline-nothing-compared = 케이스 { $cases }개에서 실행 오류는 없었지만, 출력은 하나도 비교하지 못했습니다
lines-left-out = … { $count }줄 생략
mark-differs = 여기부터 다릅니다
mark-ends-early = 출력이 여기서 끝났습니다
mark-extra = 정답에는 없는 출력입니다
mark-spacing = 여기 공백이 다릅니다
mark-empty = (없음)
finding-idle = 프로그램이 멈춰 있었습니다. { $wall }초 동안 실제 계산은 { $cpu }초뿐이었습니다. 잠들었거나 무언가를 기다리고 있습니다.
finding-time = 이 언어에 주어진 { $limit }초 안에 끝나지 않았습니다.
finding-memory = 메모리를 { $used } MB 이상 썼습니다. 이 언어에 주어진 메모리는 { $limit } MB입니다.
finding-allocation = 받을 수 있는 것보다 많은 메모리를 요청했습니다. 이 언어에 주어진 메모리는 { $limit } MB입니다.
finding-output = 정답보다 훨씬 긴 { $limit } MB 이상을 출력했습니다.
finding-spacing = 값은 모두 맞지만 그 사이의 공백이나 빈 줄이 다릅니다.
finding-checker = 체커의 판정: { $words }
finding-shape = 입력의 모양: { $shape }.
summary-found = { $case }번째 케이스에서 찾았습니다 ({ $time }초).
summary-found-saved = 저장해 둔 케이스 { $file }에서 실패했습니다 ({ $time }초).
summary-found-file = { $file }에서 찾았습니다 ({ $time }초).
summary-minimal = 입력은 { $to }바이트입니다. 시도해 본 더 작은 입력에서는 틀리지 않습니다.
summary-shrunk = { $from }바이트에서 { $to }바이트로 줄였습니다. 시도해 본 더 작은 입력에서는 틀리지 않습니다.
summary-shrunk-budget = { $from }바이트에서 { $to }바이트까지 줄이고 시도 횟수를 다 썼습니다.
summary-shrunk-interrupted = { $from }바이트에서 { $to }바이트까지 줄이다가 중단했습니다.
summary-not-shrunk = 입력은 { $to }바이트이며, 줄이지 않았습니다.
summary-saved-pass = 저장해 둔 케이스 { $count }개를 모두 통과했습니다.
summary-confirmed = 서로 다른 풀이 { $count }개가 기대한 답을 냅니다: { $names }.
summary-one-reference = 이 답을 낸 정답 코드는 { $names } 하나뿐입니다. `banrye library add --recommended`로 더 추가할 수 있습니다.
summary-not-compared = 그 밖의 입력 { $count }개는 실행 오류, 시간, 메모리만 검사했습니다.
summary-no-proof = 맞았다는 뜻은 아닙니다. 실제 채점에서는 틀릴 수 있습니다.

## 참고

note-reference-too-slow = 정답 코드가 큰 입력에는 답하지 못했습니다. 출력은 케이스 { $compared }개에서 비교했고, 가장 긴 입력은 { $bytes }바이트(첫 줄 `{ $start }`)입니다. 나머지 { $alone }개에서는 시간과 메모리, 런타임 에러만 확인했습니다.
note-not-validated = 검증기도 입력 형식도 없어서 이 입력이 올바른지 확인하지 못했습니다. 문제의 조건에 맞는지 직접 확인하세요.
note-went-cold = 케이스마다 새 프로세스로 실행해서 평소보다 느렸습니다: { $reason }
warm-run-disagreed = 재사용한 프로세스와 새 프로세스의 결과가 달랐습니다
note-limits-stretched = 이 컴퓨터에서는 정답 코드도 제한에 가까워서, 일부 입력에서는 제한을 늘려 채점했습니다.
note-few-inputs = 생성기가 만든 서로 다른 입력이 { $count }개뿐입니다. 가능한 입력이 더 있다면, 생성기가 첫 번째 인자를 난수의 시드로 써야 합니다.
note-flaky = 입력 `{ $input }`에서 한 번 틀렸지만, 그 뒤 새 프로세스 { $count }번에서는 맞았습니다. set의 순서처럼 우연에 따라 출력이 달라지는 코드일 수 있습니다.
note-not-saved = 반례를 저장하지 못했습니다: { $reason }

## 진행 상황

progress-building = 컴파일하는 중
progress-searching = 반례를 찾는 중: { $cases }개 통과
progress-shrinking = 반례를 찾았습니다. 줄이는 중: { $bytes }바이트
watching = 저장하면 다시 검사합니다. 끝내려면 Ctrl-C를 누르세요.
interrupted = 중단했습니다.
output-closed = 다 쓰기 전에 출력이 닫혔습니다
output-failed = 출력을 쓸 수 없습니다: { $cause }
which-problem = { $path } 파일이 어느 문제의 풀이인지 알 수 없습니다: { $reason }
which-problem-help = `-p 1783`처럼 문제를 지정하세요

## 그 밖의 명령

not-built-in = 이 명령은 내장 문제에만 쓸 수 있습니다. 내장 문제가 아닙니다: { $problem }
not-built-in-help = `banrye list`로 내장 문제를 볼 수 있습니다
paste-input = 입력을 붙여 넣은 뒤 빈 줄에서 { $keys } 키를 누르세요.
input-is-a-file = INPUT 자리에는 파일 이름을 씁니다. 직접 입력하려면 INPUT을 빼세요
input-is-valid = 올바른 입력입니다.
heading-idea = 핵심 아이디어
heading-example = 예시 입력
heading-input = 입력
heading-steps = 풀이 과정
heading-answer = 정답
heading-cost = 복잡도
picture-written = { $inputs ->
        [1] 그림을 { $path }에 저장했습니다.
       *[other] 첫 번째 입력의 그림을 { $path }에 저장했습니다.
    }
saved-none = 저장된 반례가 없습니다. 반례를 찾으면 여기에 저장합니다: { $folder }
saved-how-to-add = 검사할 때 이 케이스부터 실행합니다. 케이스를 직접 추가하려면 그 폴더에 이름.in 파일을 넣으세요. 찾아 둔 반례는 `banrye saved --clear`로 지웁니다.
saved-cleared = { $removed }개를 지웠습니다.{ $kept ->
        [0] {""}
       *[other] {" "}직접 추가한 { $kept }개는 남겼습니다. 함께 지우려면 --all을 붙이세요.
    }
cache-size = 캐시는 { $megabytes } MB이고 여기에 있습니다: { $folder }
cache-cleared = 캐시 { $megabytes } MB를 비웠습니다. 저장된 반례와 라이브러리는 그대로입니다.
doctor-languages = 언어
doctor-protection = 보호 장치
doctor-files = 파일 위치
doctor-config = 설정
doctor-saved = 반례
doctor-cache = 캐시
new-made = 다음 파일을 만들었습니다:
new-correct-format = { $path } 파일은 초안입니다. 문제를 보고 고치세요.
new-add-reference = 완전 탐색 코드나 맞은 코드를 { $path } 같은 이름으로 넣으세요. 언어는 상관없습니다.
new-then-check = 이제 아래처럼 검사하세요. 풀이를 그 폴더에 두면 -p는 빼도 됩니다:
doctor-unconfined = 여기서는 격리된 상태로 동작하지 않아, 프로그램을 사용자 권한으로 실행합니다.
new-known-problem = 이 폴더는 { $problem }번 문제의 폴더이므로 그 문제의 정답 코드와 테스트를 계속 씁니다. 초안을 고치기 전까지는 생성기도 그대로 씁니다.

## 의심: 확인하지 못한 것과 확인하는 방법

label-doubt = 불확실
label-settle = 확인 방법
headline-suspect = “{ $verdict }” 판정이 의심됩니다
headline-undefined-behaviour = 이번 출력은 맞았지만 정의되지 않은 동작이 있습니다
suspect-guessed-input = banrye가 만들어 낸 입력이라 문제의 조건에 어긋날 수 있습니다.
settle-guessed-input = 입력이 문제의 조건에 맞는지 확인하세요. 맞는다면 코드가 틀린 것입니다. 조건을 적은 입력 형식(--input-format)을 주면 모든 입력에 대해 판정할 수 있습니다.
suspect-references-tie = 이 입력에서 정답 코드들의 답이 엇갈리고, 다수인 쪽도 없습니다.
suspect-lone-reference = 이 답을 낸 정답 코드는 하나뿐이고, 그 코드도 다른 올바른 입력에서 틀립니다.
settle-by-more-references = 답을 손으로 구해 보거나, 믿을 만한 풀이를 --reference로 주거나, `banrye library add --recommended`로 정답 코드를 더 추가하세요.
suspect-order = 기대한 값들을 순서만 다르게 출력했습니다. 순서가 중요한 문제인지는 알 수 없습니다.
settle-order = 문제에서 순서를 정했다면 코드가 틀린 것입니다(--tolerance 0). 줄의 순서가 상관없다면 --any-order를, 그 밖의 규칙이라면 --checker를 주세요.
suspect-tolerance = 출력한 수가 기대한 값에 가깝습니다. 오차를 얼마나 허용하는 문제인지는 알 수 없습니다.
settle-tolerance = 문제가 허용하는 오차를 --tolerance 1e-9처럼 주세요. 오차를 허용하지 않는다면(--tolerance 0) 문제가 요구한 자릿수까지 모두 맞아야 합니다.
suspect-several-answers = 정답이 여러 개인 문제로 보이며, 이 출력도 정답인지는 판단할 수 없습니다.
settle-several-answers = 정답이 하나뿐인 문제라면 코드가 틀린 것입니다(--tolerance 0). 그렇지 않다면 --checker를 주세요.
suspect-rounding-tie = 정확한 값이 두 수의 한가운데에 있는 것으로 보입니다. 이런 값은 언어마다 다르게 반올림하며, 채점 데이터에는 거의 없습니다.
settle-rounding-tie = 문제에 반올림 방향이 정해져 있는지 확인하세요. 오차를 허용한다면 --tolerance를 주세요.
suspect-checker-died = 체커가 기대한 출력은 받아들이지만 이 출력에서는 비정상 종료했습니다. 대개 출력의 형식이 잘못된 경우입니다.
settle-checker-died = 두 출력을 비교해 보세요. 그리고 읽을 수 없는 출력에는 체커가 종료 코드 1로 끝나도록 고치세요.
suspect-sanitizer = 새니타이저를 켠 빌드에서만 실패합니다. 채점 서버에서는 같은 실수가 오답이나 런타임 에러가 될 수도, 그냥 지나갈 수도 있습니다.
settle-sanitizer = 문제의 조건에 맞는 입력이라면 그 줄을 고치세요.
suspect-unknown-limits = 이 문제의 시간 제한과 메모리 제한을 알 수 없어 흔한 값을 썼습니다.
settle-unknown-limits = 문제에 적힌 값을 --time-limit과 --memory-limit으로 주세요.
suspect-near-limit = 채점 서버가 더 빠르다면 제한 안에 끝날 수도 있습니다.
settle-near-limit = 제출해 봐야 알 수 있습니다. 안전하게 가려면 코드를 두 배쯤 빠르게 만드세요.
suspect-not-added = 의심 단계의 입력이라 테스트에 추가하지 않았습니다.
finding-time-over = { $used }초가 걸렸고, 이 언어의 제한은 { $limit }초입니다.
finding-checker-died = 이 출력에서 { $words }
summary-found-suspect = { $time }초 동안 입력 { $cases }개를 시도했지만 더 확실한 반례는 없었습니다.
headline-only-variations = 입력 { $cases }개에서 반례를 찾지 못했지만, 모두 예제와 비슷한 입력입니다
headline-disputed = 입력 { $cases }개에서 반례를 찾지 못했지만, 판정하지 못한 입력이 있습니다
headline-small-inputs = 입력 { $cases }개에서 반례를 찾지 못했지만, 모두 제한보다 훨씬 작은 입력입니다
advice-faster-reference = 큰 입력도 비교하려면 맞은 풀이처럼 더 빠른 코드를 --reference로 주세요.
advice-larger-inputs = 가장 긴 입력이 { $bytes }바이트였습니다. 최대 크기의 입력은 --generator 없이 --input-format을 주거나, 큰 입력을 만드는 --generator를 줄 때 나옵니다.
suspect-efficiency = 이 문제에는 제한 시간이 공개되지 않은 효율성 테스트가 있습니다. 코드가 최대 크기에서 몇 초씩 걸립니다. 정확성 테스트의 10초보다는 짧습니다.
settle-efficiency = 더 빠른 알고리즘을 쓰세요. `banrye explain`이 하나를 알려 줍니다. 제한 시간을 안다면 --time-limit으로 주세요.
suspect-io-cost = 이 시간은 백준에서의 입출력 비용을 추정한 값입니다. 실제 채점 서버와 테스트에서는 더 적게 걸릴 수도 있습니다.
settle-io-cost = 위에 적힌 대로 고치면 됩니다. 고쳐서 잃는 것은 없습니다.
suspect-hostile-keys = 해시 테이블에서 충돌하도록 고른 값들인데, 채점 데이터에 이런 값이 들어 있는 경우는 드뭅니다.
settle-hostile-keys = 해킹이 있는 대회라면 정렬을 쓰거나 키마다 난수를 섞으세요.
suspect-overflow = 이렇게 큰 입력에는 정답 코드가 답하지 못합니다. 위의 정답은 내 코드의 정수를 64비트로 바꿔 실행한 결과입니다.
settle-overflow = 값이 범위에 들어간다는 조건이 없다면 `long long`을 쓰세요.
summary-wider-build = 정답은 내 코드의 정수를 64비트로 바꿔 실행한 결과이고, 새니타이저도 오버플로를 확인했습니다.
finding-inefficient = 이 입력에서 { $limit }초 넘게 걸립니다.
advice-larger-budget = 큰 입력까지 가기 전에 검사가 끝났습니다. --cases와 --time을 빼거나 늘리세요.
