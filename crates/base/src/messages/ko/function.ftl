## The report

label-call = 호출
label-returned = 반환값
label-printed = 출력
note-function-examples-only = 예제만 실행했습니다. 반례를 찾으려면 --reference와 --input-format을 주거나, 이 문제를 푼 저장소 두 곳을 `banrye library add --solutions`로 추가하세요.
note-function-varied = 입력 형식이 없어서 예제에 나온 범위 안에서 예제를 변형했습니다. 더 찾으려면 입력 형식을 적으세요. `banrye new`가 초안을 만들어 줍니다.
note-function-few-variations = 예제가 적거나 서로 비슷해서 서로 다른 입력을 많이 만들지 못했습니다.
note-function-unread-examples = README의 입출력 예에서 { $count }개 행은 읽을 수 없어서 뺐습니다.
note-function-other-table = README의 입출력 예에 있는 열({ $names })이 함수의 매개변수와 맞지 않아서 쓰지 않았습니다.

## Faults

function-unknown = { $path } 파일은 채점 서버가 호출하는 함수인데, 입출력 예를 찾지 못했습니다
function-renamed-help = 내장된 프로그래머스 문제인데 매개변수 이름을 바꿨다면 -p로 id나 제목을 알려 주세요
function-unknown-help = 내장되지 않은 문제라면 파일 옆에 그 문제의 README.md를 두거나 --reference와 --statement를 주세요
function-missing = { $path } 파일에는 호출할 `solution` 함수도 `Solution` 클래스도 없습니다
function-other-arity = 이 함수는 { $call } 꼴로 호출할 수 없습니다
function-overloaded = 이름이 `{ $name }`인 함수가 여럿입니다. 채점 서버가 호출하는 것만 남기고 이름을 바꾸세요
function-unsupported-type = banrye는 `{ $name }` 타입을 지원하지 않습니다. 수, 불리언, 문자열, `ListNode`, `TreeNode`와 이들의 배열만 넘기고 비교합니다
function-not-a-call = 입력이 { $call } 같은 호출이 아닙니다. 인자는 JSON처럼 적으세요
function-wrong-type = { $name }의 타입({ $kind })에 담을 수 없는 값입니다: { $value }
function-bad-definition = `=` 뒤에는 이름, [u, v] 같은 행, "{"{"}H{"}"}:{"{"}M{"}"}" 같은 문자열 중 하나가 와야 합니다
function-no-such-parameter = { $call }에 없는 매개변수입니다: { $name }
function-format-lacks = 입력 형식의 `one of` 바깥에 이 이름의 값이 없습니다: { $name }
function-format-lacks-help = 값에 그 이름을 붙이거나, `argument { $name } = [u, v]` 같은 줄로 인자를 만드세요

## Drafting a format

function-no-table = { $path } 파일에 입출력 예 표가 없습니다
function-cannot-draft = 이 예제로는 입력 형식의 초안을 만들 수 없습니다. 직접 적어서 --input-format으로 주세요
scaffold-function =
    매개변수와 이름이 같은 값은 그 인자가 되고, 나머지 값은 버립니다.
    아래의 범위는 예제에 나온 범위일 뿐입니다. 문제의 제한 사항:
finding-kept-state = 마지막 호출은 단독으로는 맞지만 첫 호출 뒤에는 틀립니다. 채점 서버는 모든 호출을 한 프로세스에서 하므로 전역 변수나 static 필드의 값이 남습니다. 메서드 안에서 초기화하세요.
doubt-sorted-containers = 채점 서버에 있는 `sortedcontainers` 패키지가 이 Python에는 없습니다: `pip install sortedcontainers`
function-breaks-rule = 인자가 이 조건을 어깁니다: { $rule }
recognised-by-examples = 매개변수 이름이 같고 예제를 모두 통과해서 { $problem } 문제로 보았습니다.
recognised-by-results = 매개변수 이름이 같고 여러 무작위 입력에서 그 문제의 답을 내서 { $problem } 문제로 보았습니다.
recognised-by-names = 매개변수 이름을 보고 { $problem } 문제로 보았습니다.
function-candidates = { $path }의 반환값만으로는 어느 문제인지 알 수 없습니다. 내장 문제 중 매개변수가 같은 것: { $problems }
function-candidates-help = 이 중에 있다면 -p로 id나 제목을 알려 주세요
function-returns-nothing = 이 함수는 아무것도 반환하지 않으며, 대신 바꿀 배열이나 리스트, 트리도 없습니다
doubt-judges-library = LeetCode는 JavaScript에 lodash와 datastructures-js의 클래스를 제공하지만 banrye에는 없습니다. 이 풀이를 검사하려면 그 부분을 직접 작성하세요
function-node-by-value = 예제는 `{ $name }`에 다른 인자 안에 있는 노드의 값을 주는데, banrye는 리스트나 트리 전체만 넘길 수 있습니다
recognised-by-title = 파일 이름과 매개변수 이름을 보고 { $problem } 문제로 보았습니다.
function-does-not-compile = { $path } 파일이 컴파일되지 않아 어느 문제인지 알아낼 수 없습니다
