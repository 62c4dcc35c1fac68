## 문제 찾기

unknown-problem = 내장 문제에도 라이브러리에도 없는 문제입니다: { $problem }
unknown-problem-add =
    라이브러리를 추가하면 수천 문제를 더 검사할 수 있습니다:
    banrye library add --recommended
unknown-problem-search = `banrye list 제목`으로 검색하거나, `banrye library update` 또는 `banrye library add`로 문제를 더 받아 보세요
unknown-problem-own = 문제를 직접 정의하려면 --reference와 --input-format을 주거나, 풀이 옆에 input.txt와 output.txt를 두세요
not-a-problem-folder = { $path }: 문제 폴더가 아닙니다
not-a-problem-folder-help = `banrye new DIR`로 만들 수 있습니다
problem-output-only = { $problem } 문제는 입력이 없는 출력 전용 문제라서 찾을 반례가 없습니다
problem-interactive = { $problem } 문제는 인터랙티브 문제인데 인터랙터가 없습니다
metadata-faulty = { $path } 파일에 잘못된 곳이 있습니다
file-outside-library = { $path }: { $library } 안의 파일을 가리키지 않습니다

## 문제에 빠진 것

problem-incomplete = { $problem } 문제는 자료가 부족합니다
own-problem-incomplete = 문제를 검사하는 데 필요한 것이 빠졌습니다
needs-reference = 정답 코드가 없습니다: 완전 탐색 코드나 맞은 코드를 `check --reference FILE`로 주거나, `banrye library add --solutions DIR`로 맞은 코드 저장소를 추가하세요
needs-inputs = 입력을 만들 방법이 없습니다. `check --statement FILE`, `check --input-format FILE`, `check --generator FILE` 중 하나를 지정하세요
needs-validator = 검증기도 입력 형식도 없습니다
note-samples-only = 예제만 실행했습니다. 반례를 찾으려면 --reference와 --input-format을 주세요.
note-no-generator = 이 문제에는 생성기가 없어서 고정된 테스트만 실행했습니다. 더 찾으려면 --input-format이나 --generator를 주세요.
note-no-generator-varied = 이 문제에는 생성기가 없어서 고정된 테스트와 그것을 변형한 입력만 실행했습니다. 더 찾으려면 --input-format이나 --generator를 주세요.
note-no-reference = 정답 코드가 없어서, 생성한 입력에서는 런타임 에러와 시간, 메모리만 확인했습니다. --reference로 정답 코드를 주거나 `banrye library add --solutions DIR`로 추가하세요.
note-no-checker = 정답이 여러 개일 수 있는데 체커가 없어서 출력은 비교하지 않고 런타임 에러와 시간, 메모리만 확인했습니다. --checker나 --tolerance를 주세요.
note-unknown-language = { $path } 파일은 지원하지 않는 언어라서 쓰지 않았습니다.
note-invalid-sample = { $path } 파일은 이 문제의 올바른 입력이 아니어서 뺐습니다: { $reason }
note-wrong-sample-answer = { $path } 파일은 그 입력의 정답이 아니어서, 정답 코드의 출력을 대신 썼습니다.

## 문제에 딸린 프로그램

role-reference = 정답 코드
role-generator = 생성기
role-validator = 검증기
role-checker = 체커
helper-broken = { $role } { $path }에 문제가 있습니다: { $cause }
helper-broken-help = 여러분의 풀이가 틀렸다는 뜻은 아닙니다
helper-does-not-compile = 컴파일되지 않습니다
on-input = 그때의 입력: `{ $input }`
reference-wavers = 같은 입력에 서로 다른 답을 냈습니다
reference-fails-sample = 출력은 `{ $answer }`인데 { $path }에는 `{ $given }`(이)라고 적혀 있습니다 (그 파일이 잘못됐다면 고치거나 다른 곳으로 옮기세요)
reference-never-answers = 정답 코드가 모든 입력에서 시간이나 메모리를 넘겨 아무것도 비교하지 못했습니다
checker-refuses-answer = 정답 코드의 출력마저 틀렸다고 합니다
validator-refuses = 검증기가 거부했습니다
validator-refuses-saying = 검증기가 거부했습니다: { $words }
gives-invalid-input = { $path }에서 올바르지 않은 입력이 나왔습니다: { $reason }
format-never-valid = 입력 형식으로 만든 입력이 { $count }번 연속으로 문제의 다른 조건을 어겼습니다: { $reason }
input-is-empty = 입력이 비어 있습니다

## 새 문제 폴더

scaffold-exists = { $path } 파일이 이미 있습니다
scaffold-exists-help = 아무것도 쓰지 않았습니다. 다른 폴더를 고르세요
scaffold-metadata = 문제에 적힌 제한 그대로 쓰세요. 답이 실수라면 `tolerance: 1e-6`을 추가하세요.
scaffold-format =
    초안입니다. 먼저 입력의 배치를, 그다음에 조건을 적습니다.
    문제를 보고 둘 다 고치세요. 1 ≤ N ≤ 100,000 같은 범위는 그대로 붙여 넣어도 됩니다.

## 정답 코드가 의심스러울 때

reference-ignores-input = 입력의 첫 줄만 보고 답하는 것으로 보아 다른 문제의 코드 같습니다
reference-never-prints = 어떤 입력에도 아무것도 출력하거나 반환하지 않습니다
reference-always-fails = 기준 풀이({ $names })가 모든 입력에서 비정상 종료하거나 배열 밖을 읽어서, 아무것도 비교하지 못했습니다
built-in-reference = 내장 풀이
built-in-example = 내장 예제
answers-cannot-be-compared = 답을 비교할 수 없습니다: 풀이마다 답이 다릅니다 ({ $names })
answers-cannot-be-compared-help = 정답이 여러 개인 문제라면 --checker나 --tolerance를, 아니라면 믿을 수 있는 풀이를 --reference로 주세요
note-outvoted = 일부 입력에서 다른 기준 풀이들과 답이 달라 다수결에서 밀린 풀이: { $names }.
note-references-disagree = 입력 { $count }개는 기준 풀이끼리 답이 달라 제외했습니다. 그중 첫 입력: `{ $input }`.
note-reference-unsound = 입력 { $count }개는 기준 풀이가 비정상 종료하거나, 오버플로를 일으키거나, 배열 밖을 읽어서 제외했습니다. 이 입력도 비교하려면 --reference로 다른 풀이를 주세요.

## Parts that were left out

note-left-out = 제외한 파일({ $path }): { $reason }
note-helper-left-out = 프로그램 하나를 빼고 검사했습니다. { $reason }.
note-guess-set-aside = 파일 이름은 { $problem }번 문제를 가리키지만, 직접 준 기준 풀이와 입력이 그 문제와 맞지 않아 직접 준 것만 사용했습니다.
note-draft-format = { $path }의 범위가 `banrye new`가 짐작한 그대로입니다. 문제를 보고 고치세요. 이미 맞다면 맨 위의 주석을 지우세요.
program-does-not-compile = 컴파일되지 않습니다: { $path }
helper-cannot-be-built = 이 컴퓨터에서 빌드할 수 없는 { $role }입니다({ $path }): { $reason }
helper-needs-header = { $header } 헤더가 필요합니다. 이 헤더가 든 라이브러리를 설치하세요
checker-gives-up = 채점을 포기했습니다: { $words }
judge-unknown = 다음 중 하나: { $names }
