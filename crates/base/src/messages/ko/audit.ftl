## 어느 문제의 풀이인지

identity-conflict = 경로는 { $path }번인데 파일 안의 링크는 { $text }번입니다
identity-ambiguous = { $one }번일 수도, { $other }번일 수도 있습니다
identity-other-judge = 다른 채점 사이트의 풀이로 보입니다
identity-unknown = 경로와 내용 어디에도 문제 번호가 없습니다

## 건너뛴 이유

skip-no-problem-data = 라이브러리에 없는 문제
skip-cannot-judge = 채점할 수 없는 문제
skip-no-toolchain = 컴파일러가 없음
skip-unknown-language = 지원하지 않는 언어
skip-ambiguous = 문제 번호가 둘 이상
skip-no-number = 문제 번호가 없음
skip-other-judge = 다른 채점 사이트의 풀이
skip-unreadable = 읽을 수 없음
skip-excluded = 설정에서 제외
skip-excluded-reason = banrye.toml에서 제외했습니다
skip-unknown-language-reason = 확장자가 .{ $extension }인 언어는 지원하지 않습니다
skip-recorded-language = 제출 기록에 적힌 언어: { $name }
backup-record-faulty = 제출 기록이 손상되었습니다({ $path }): { $cause }
skip-unreadable-reason = 텍스트가 아니거나, 너무 크거나, 열 수 없습니다

## 풀이의 상태

standing-wrong = 반례가 있습니다
standing-disputed = 의심
standing-ignores-stdin = 표준 입력을 읽지 않습니다
standing-other-problem = 모든 케이스에서 실패: 다른 문제의 파일 같습니다
standing-known-wrong = 틀린 것으로 표시된 풀이
note-fails-every-case = 실행한 모든 케이스에서 실패했습니다. 다른 문제의 파일이거나 출력 형태가 다른 것 같습니다.

## 요약

audit-failed = 풀이 { $checked }개 중 { $failed }개가 실패했습니다
audit-nothing-found = 풀이 { $checked }개에서 새 반례를 찾지 못했습니다
audit-nothing-checked = 검사한 풀이가 없습니다
audit-interrupted = 중단됨: { $checked }개 중 { $failed }개 실패. 다시 실행하면 이어서 검사합니다
audit-skipped = 건너뜀: { $reason }
audit-fails-on = { $verdict }: `{ $input }`
audit-refused = 채점 결과는 { $judge }, 여기서는 { $ours }
audit-time-left = 남은 시간 약 { $time }
audit-took = { $time }초 걸렸습니다.{ $cached ->
        [0] {""}
       *[other] {" "}{ $cached }개는 바뀐 것이 없어 이전 결과를 썼습니다.
    }
audit-see-skipped = --html OUT을 붙이면 파일마다 결과와 건너뛴 이유를 볼 수 있습니다.
audit-add-library = `banrye library add`로 문제를 더 받을 수 있습니다.
audit-look-closer = 하나를 자세히 보려면:
audit-more-failures = 나머지 { $count }개는 다른 형식의 보고서에서 볼 수 있습니다.
column-files = 파일 수
column-result = 결과
column-language = 언어
column-problem = 문제
column-judge = 채점 결과
column-attempts = 제출 수
column-failed-here = 여기서 실패
agreement-caption = 채점 사이트의 결과(행)와 banrye의 결과(열)
agreement-all-refused = 틀린 제출 전체
filter-all = 전체
filter-problem-hint = 번호

## 호출과 설정

audit-config-faulty = 설정에 잘못된 곳이 있습니다: { $cause }
audit-config-language = 그런 언어가 없습니다: { $name }
audit-config-pattern = 경로도 패턴도 아닙니다: `{ $pattern }`
audit-config-backslash = 큰따옴표 안의 역슬래시는 이스케이프 문자로 읽힙니다. 경로를 /로 적거나 작은따옴표로 감싸세요
changes-unknown = { $revision } 이후에 바뀐 파일을 git으로 알아내지 못했습니다
changes-unknown-help = 그 리비전이 있는 git 저장소여야 합니다. 얕은 복제본에는 없을 수 있습니다
want-shard = 2/4처럼 I/N 꼴로 주세요. I는 1 이상 N 이하입니다
want-problem-list = 문제 번호, 1000-1999 같은 범위, `even`, `odd` 중 하나여야 합니다: `{ $item }`
help-audit = 저장소의 모든 풀이를 검사합니다
help-changed-since = 이 git 리비전 이후에 바뀐 파일만 검사합니다
help-shard = 문제 단위로 N묶음으로 나눈 것 중 I번째만 검사합니다
help-problems = 고른 문제만 검사합니다. 1000,2000-2999처럼 번호나 범위, even(짝수), odd(홀수)를 적습니다. 여러 번 주면 모두에 속한 문제만 남습니다
help-pairs = 제출 백업에서 문제마다 마지막으로 틀린 제출과 그 뒤에 맞은 제출만 검사합니다
help-junit = 결과를 JUnit XML로도 저장합니다
help-markdown = 요약을 Markdown으로도 저장합니다

## 스터디

audit-outvoted-on = `{ $input }` 입력에서 스터디의 다수와 답이 다릅니다
note-outvoted-by-group = 이 문제에는 정답 코드가 없어서, 이 저장소에 있는 풀이의 과반수가 낸 답을 정답으로 삼았습니다. 비교한 풀이: { $names }
group-tied = `{ $input }` 입력에서 { $name } 파일과 답이 다른데, 풀이가 둘뿐이라 다수결로 정할 수 없습니다
group-tied-help = 풀이가 하나 더 있거나 `banrye library add --solutions DIR`로 맞은 코드를 추가하면 가릴 수 있습니다
group-needs-inputs = { $problem } 문제는 어느 라이브러리에도 없습니다. 이 풀이들을 서로 비교하려면, 이 문제의 풀이만 있는 폴더에 input.txt를 두세요
standing-weak = 반례는 없지만 검사가 부족함
audit-suspect = 풀이 { $checked }개 중 { $suspect }개가 의심됩니다
audit-weak = 풀이 { $checked }개에서 반례를 찾지 못했지만, { $weak }개는 충분히 검사하지 못했습니다
column-suspect-here = 의심
