## 라이브러리

not-a-library = { $path }: 문제 라이브러리가 아닙니다
not-a-library-help = 라이브러리는 문제마다 testcase/<사이트>/<번호>/ 폴더를 두거나, `banrye new`로 만든 폴더를 모아 둔 곳입니다. 문제 폴더 하나만 쓰려면 -p DIR을 주세요
unknown-library = 그런 라이브러리가 없습니다: { $name }
unknown-library-help = `banrye library list`로 이름을 확인하세요
library-list-faulty = 라이브러리 목록에 잘못된 곳이 있습니다: { $cause }
library-list-newer = { $path } 파일은 더 새로운 버전의 banrye가 만든 것입니다
fetch-failed = git으로 { $url } 저장소를 받지 못했습니다. 이 라이브러리는 바뀌지 않았습니다
git-missing = 라이브러리를 받으려면 git이 필요한데 찾을 수 없습니다
git-missing-help = git을 설치하거나, 라이브러리를 직접 내려받아 그 폴더를 추가하세요
git-does-not-start = git을 실행할 수 없습니다: { $cause }
library-added = { $name } 라이브러리를 추가했습니다 (문제 { $count }개).
library-runs-programs = 라이브러리에 든 프로그램(정답 코드, 생성기, 검증기, 체커)은 이 컴퓨터에서 컴파일되고 실행됩니다. 믿을 수 있는 라이브러리만 두세요.
library-deleted = { $name } 라이브러리를 목록에서 빼고 받아 둔 사본도 지웠습니다.
library-forgotten = { $name } 라이브러리를 목록에서 뺐습니다. 폴더는 그대로 있습니다.
library-updated = { $name } 라이브러리를 업데이트했습니다.
library-current = { $name } 라이브러리는 이미 최신입니다.
library-is-folder = { $name } 라이브러리는 직접 관리하는 폴더라서 있는 그대로 읽습니다.
library-none = 추가한 라이브러리가 없습니다.
library-size = 문제 { $count }개
library-gone = 폴더 없음
list-built-in = 내장
list-built-in-numbers = 내장된 백준 문제 { $count }개 (제목은 `banrye list --all`로 볼 수 있습니다):
list-usable = 알려진 { $count }문제 가운데 { $usable }문제를 이 컴퓨터에서 검사할 수 있습니다.
list-search = `banrye list 번호`나 `banrye list 제목`으로 찾고, `banrye list --all`로 전부 볼 수 있습니다.
list-lacks = ({ $lacks })
lack-reference = 정답 코드 없음
lack-inputs = 입력 없음
lack-checker = 체커 없음
lack-toolchain = 컴파일러 없음
lack-support = 출력 전용이거나 인터랙터 없음
lack-metadata = metadata.yaml 오류
list-no-match = ‘{ $query }’에 맞는 문제가 없습니다.

## 맞은 코드 저장소

not-a-library-solutions = 맞은 코드를 모은 저장소라면 `banrye library add --solutions`를 쓰세요
no-solutions = { $path }: 쓸 수 있는 맞은 코드가 없습니다
no-solutions-help = 1783.py나 1783/Main.java처럼 경로에 문제 번호가 있어야 합니다
solutions-added = { $name } 저장소를 추가했습니다 (문제 { $count }개, 코드 { $files }개).
solutions-run-here = 이 코드들은 정답 코드로 쓰이며, 이 컴퓨터에서 컴파일되고 실행됩니다. 믿을 수 있는 저장소만 두세요.
solutions-size = { $count }문제의 맞은 코드
solutions-indexed = { $name } 저장소의 코드 목록을 새로 만들었습니다.
solutions-need-update = `banrye library update` 필요
solutions-index-faulty = 맞은 코드 목록을 읽을 수 없습니다: { $path }
solutions-index-faulty-help = `banrye library update`로 다시 만들 수 있습니다
note-own-reference = { $path } 파일은 검사하는 코드 자신이거나 그 사본이어서 정답 코드로 쓰지 않았습니다.

## 보관한 정답 코드

reference-kept = { $path } 파일의 사본을 { $problem } 문제의 정답 코드로 보관했습니다. `banrye library list`로 확인하고 `banrye library remove --reference { $problem }` 명령으로 지울 수 있습니다.
reference-kept-row = 보관한 정답 코드
reference-removed = { $problem } 문제에 보관한 정답 코드를 지웠습니다.
reference-not-kept = { $problem } 문제에는 보관한 정답 코드가 없습니다
reference-not-kept-help = `banrye library list`로 보관한 정답 코드를 확인하세요
reference-needs-problem = 정답 코드는 번호가 있거나 라이브러리에 있는 문제에만 보관할 수 있습니다
reference-needs-problem-help = -p 번호로 문제를 알려 주세요. 직접 만든 문제 폴더라면 그 안에 correct.py나 correct.cpp로 저장하면 됩니다
reference-unproven = { $problem } 문제의 검사에 끝까지 쓰이지 않아서 { $path } 파일을 보관하지 않았습니다.
reference-contradicted = { $problem }번 문제의 다른 정답 코드와 답이 달라서 { $path } 파일을 보관하지 않았습니다.
list-built-in-functions = 프로그래머스 문제 { $count }개도 내장되어 있습니다 (`banrye list programmers`).
