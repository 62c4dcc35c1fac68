## 제목

heading-usage = 사용법
heading-commands = 명령
heading-arguments = 인자
heading-options = 옵션
heading-search = 탐색
heading-own = 문제 직접 정의하기
heading-name = 이름
heading-more = 예시와 종료 코드

## 명령

help-about = 풀이가 틀리는 가장 작은 입력, 반례를 찾아 줍니다
help-more =
    예시:
      banrye check 1783.py
      banrye check my.cpp --reference brute.py --input-format format.txt
      banrye explain 1358

    종료 코드: 0 완료, 1 풀이가 틀렸거나 입력이 올바르지 않음,
    2 잘못된 호출이나 입력, 3 채점할 수 없음, 4 의심됨, 130 중단됨.
    BANRYE_HOME을 지정하면 캐시와 저장 자료를 모두 그 폴더에 둡니다.
help-check = 풀이가 틀리는 가장 작은 입력을 찾습니다
help-check-more = 저장해 둔 반례를 가장 먼저, 그다음 FILE 옆의 예제(input.txt와 output.txt, 1.in과 1.out)를 실행합니다.
help-solve = 입력의 정답을 출력합니다
help-explain = 정답이 왜 그런지 그림과 함께 설명합니다
help-source = 바로 제출할 수 있는 Rust 풀이를 출력합니다
help-gen = 올바른 입력을 하나 만듭니다
help-validate = 입력이 올바른지, 아니라면 왜인지 알려 줍니다
help-new = 직접 정의할 문제의 폴더를 만듭니다
help-list = 문제 목록을 보거나 번호, 제목으로 찾습니다
help-list-all = 모든 문제와 각 문제에 빠진 것을 보여 줍니다
help-library = 문제 라이브러리를 관리합니다
help-library-add = 폴더를 추가하거나 git 저장소를 받아 옵니다
help-library-list = 라이브러리 목록을 봅니다
help-library-update = 라이브러리 하나 또는 전부를 최신으로 받습니다
help-library-remove = 라이브러리를 목록에서 뺍니다
help-saved = 저장된 반례를 보거나 지웁니다
help-cache = 캐시의 크기를 보거나 비웁니다
help-doctor = 설치된 컴파일러와 보호 장치를 확인합니다
help-completions = 셸 자동 완성 스크립트를 출력합니다
help-man = man 페이지를 출력합니다
help-help = 명령의 도움말을 봅니다

## 인자

help-flag = 이 도움말을 봅니다
help-version = 버전을 봅니다
help-locale = 메시지 언어 (기본값: 시스템 언어)
help-help-command = 도움말을 볼 명령
help-file = 풀이 소스 파일
help-problem = 문제 번호, 문제 주소 또는 문제 폴더
help-problem-option = 문제 번호, 주소 또는 폴더 (기본값: FILE의 경로나 내용에서 읽음)
help-built-in-problem = 내장 문제의 번호나 주소
help-input = 입력이 담긴 파일 (기본값: 표준 입력)
help-language = 언어, 예: pypy (기본값: 확장자로 판단)
help-library-option = 이 라이브러리에서 먼저 찾습니다
help-watch = 저장할 때마다 다시 검사합니다
help-json = 결과를 JSON으로 출력합니다
help-html = 결과를 웹 페이지로도 저장합니다
help-no-saved = 저장된 반례를 쓰지도, 새로 저장하지도 않습니다
help-cases = 틀리지 않는 한 케이스를 정확히 N개 실행합니다
help-time = 이 시간만큼 찾습니다 (기본값: 몇 초)
help-seed = 시드가 같으면 케이스도 같습니다 (기본값: 1)
help-jobs = 동시에 실행할 개수 (기본값: 코어 수)
help-cold = 케이스마다 새 프로세스로 실행합니다
help-reference = 정답 코드: 완전 탐색 코드나 맞은 코드
help-input-format = 입력의 배치와 범위를 적은 파일
help-generator = 입력 생성기. 첫 번째 인자로 시드를 받습니다
help-validator = 입력 검증기. 올바른 입력이면 0으로 끝납니다
help-checker = 체커. 입력, 출력, 정답 파일을 받아 맞으면 0, 틀리면 1로 끝납니다
help-tolerance = 수의 허용 오차(정수에도 적용), 예: 1e-6
help-time-limit = 문제에 적힌 시간 제한
help-memory-limit = 문제에 적힌 메모리 제한
help-svg = 그림을 SVG 파일로도 저장합니다
help-gen-seed = 시드에 따라 아주 작은 입력부터 최대 입력까지 나옵니다 (기본값: 1)
help-query = 문제 번호나 제목의 일부
help-library-source = 폴더나 git 주소: testcase.ac 구조의 라이브러리 또는 맞은 코드 저장소
help-library-solutions = 맞은 코드를 모은 저장소를 추가해 정답 코드로 씁니다
help-library-reference = 라이브러리 대신, NAME 문제에 보관한 정답 코드를 지웁니다
help-keep-reference = --reference의 사본을 보관해 이 문제의 다음 검사에도 씁니다
help-library-name = 라이브러리의 이름, 폴더 또는 주소
help-saved-problem = 문제 또는 그 풀이 파일 (기본값: 모든 문제)
help-saved-clear = 찾아 둔 반례를 지웁니다
help-saved-all = --clear와 함께 쓰면 직접 추가한 케이스도 지웁니다
help-cache-clear = 캐시를 모두 지웁니다
help-shell = bash, zsh, fish, powershell 또는 elvish
help-new-folder = 만들 폴더
help-new-sample = 예제 입력. 이것으로 입력 형식의 초안을 만듭니다

## 잘못된 호출

call-unknown-argument = 알 수 없는 인자입니다: `{ $argument }`
call-unknown-command = 그런 명령이 없습니다: `{ $command }`
call-missing = 빠진 인자가 있습니다: { $argument }
call-conflict = 함께 쓸 수 없는 옵션입니다: { $argument }, { $other }
call-missing-value = { $argument }에 값이 필요합니다
call-bad-value = { $argument }에 쓸 수 없는 값입니다: `{ $value }`
call-wrong = 인자를 읽을 수 없습니다
call-choices = 다음 중에서 고르세요: { $choices }
call-similar = 혹시 이것인가요? { $name }
call-see-help = --help를 붙이면 사용법을 볼 수 있습니다
want-whole-number = { $least } 이상 { $most } 이하의 정수를 주세요
want-seconds = 2나 0.5처럼 0.001 이상 1000000 이하의 초를 주세요
want-tolerance = 1e-6처럼 0 이상 1 미만의 수를 주세요
help-verbose = 무엇을 빌드하고 실행하고 건너뛰는지, 그 이유와 함께 기록합니다
help-any-order = 출력의 줄이나 반환값의 원소가 어떤 순서여도 정답으로 봅니다
help-judge = 링크나 경로로 알 수 없을 때 어느 채점 사이트의 규칙을 따를지 (예: codeforces)
help-library-recommended = testcase.ac 라이브러리와 추천하는 공개 풀이 저장소들을 추가합니다
help-statement = 문제 지문. 붙여 넣은 글, 마크다운, 저장한 페이지. -는 표준 입력
help-hint = 틀린 풀이에서 의심스러운 줄을 찾습니다
help-hint-more = 저장해 둔 반례나 새로 찾은 반례에서 출발하며, FILE은 절대 고치지 않습니다. 여기서 --time은 수정을 시도하는 시간이기도 합니다.
help-reveal = 한 줄 수정안이 있으면 보여 줍니다
help-interactor = 인터랙터. 입력 파일과 출력 파일을 받아 풀이와 대화하고, 맞으면 0, 틀리면 1이나 2로 끝납니다
help-export = 정답이 딸린 테스트 묶음을 파일로 씁니다
help-export-to = NAME.in과 NAME.out을 쓸 폴더. 있는 파일은 덮어쓰지 않습니다
help-export-against = 이 폴더의 틀린 풀이를 모두 떨어뜨리는 작은 테스트를 더합니다
help-audit-problem = DIR의 모든 파일을 이 문제의 풀이로 채점합니다
help-csv = 스프레드시트용 표도 씁니다
help-audit-folder = 풀이가 든 폴더, 또는 문제 패키지
