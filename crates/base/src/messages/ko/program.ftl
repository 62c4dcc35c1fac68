## 언어와 설정 파일

language-unknown = 알 수 없는 언어입니다: { $name }
language-choices = 쓸 수 있는 언어: { $ids }
language-unclear = { $path } 파일이 어떤 언어인지 알 수 없습니다
language-unclear-help = --language로 지정하세요: { $ids }
config-mistake = 설정 파일에 잘못된 곳이 있습니다
config-lacks-column = { $id } 언어에 `{ $column }` 항목이 필요합니다

## 컴파일러와 인터프리터

toolchain-missing = { $language } 개발 도구가 설치되어 있지 않습니다 (찾아본 명령: { $tools })
toolchain-broken = { $path } 명령이 제대로 실행되지 않습니다
toolchain-install = 설치 방법의 예: { $command }
toolchain-download = { $address } 에서 받을 수 있습니다
toolchain-old = { $tool }에서는 오류가 나지만, { $version } 버전은 너무 오래되어 채점 서버에서도 그럴지 알 수 없습니다
toolchain-lacks-header = { $tool }에는 <{ $header }> 헤더가 없습니다. 채점 서버에는 있을 수 있습니다
toolchain-install-boost = apt에서는 `libboost-dev`를, Homebrew나 MSYS2에서는 `boost`를 설치하세요
toolchain-builds-nothing = { $tool } 명령으로는 빈 프로그램조차 컴파일되지 않습니다
toolchain-static-help = 정적 라이브러리(Fedora에서는 glibc-static과 libstdc++-static)를 설치하거나, config.toml의 [languages.{ $id }]에 -static을 뺀 `flags`를 적으세요
compiler-too-slow = { $tool } 명령이 너무 오래 걸려 중단했습니다
compiler-too-slow-help = 컴파일 제한 시간은 { $seconds }초이며, config.toml의 `compile-seconds`로 바꿀 수 있습니다
compiler-too-large = { $tool } 명령이 메모리를 너무 많이 쓰거나 출력이 너무 많아 중단했습니다
compiler-failed = { $tool } 명령이 소스 코드와 무관한 이유로 실패했습니다
cache-path-unusable = Java가 { $path }에서 클래스를 읽을 수 없습니다. BANRYE_HOME을 이름이 더 단순한 폴더로 지정하세요

## 채점 서버와 다른 점

doubt-use-version = { $needed } 이상 버전을 설치한 뒤, PATH의 맨 앞에 두거나 config.toml의 `tools`에 적으세요
doubt-clang = { $tool }에서는 컴파일되지 않습니다. 다만 이 컴파일러는 Clang이고, 채점 서버의 GCC는 Clang이 거부하는 코드도 일부 받아 줍니다
doubt-clang-help = 코드의 실수라면 고치고, 아니라면 GCC를 설치한 뒤 config.toml의 `tools`에 적으세요
doubt-short-stack = 스택이 넘친 것 같지만, 이 시스템은 스택을 { $megabytes } MB로 제한하고 채점 서버는 더 많이 줍니다
doubt-short-stack-help = `ulimit -Hs`가 unlimited인 곳에서 실행하세요. 셸 시작 파일에 `ulimit -s`가 있으면 지우고 터미널을 새로 여세요
doubt-costly-recursion = 메모리나 스택이 모자랐지만, { $tool }({ $version } 버전)에서는 재귀가 채점 서버보다 훨씬 많은 공간을 씁니다
doubt-cached-recursion = { $tool }에서 재귀 한도를 넘었지만, 이 시스템의 { $version } 버전은 캐시를 붙인 함수의 재귀를 채점 서버보다 일찍 막습니다
doubt-cached-recursion-help = `cache`나 `lru_cache` 대신 dict나 list에 결과를 저장하세요

## 참고

note-package-line = 채점 서버는 `package` 문을 받지 않습니다. 제출하기 전에 지우세요
note-package-not-main = 패키지 이름이 { $name }입니다. 제출하기 전에 `package main`으로 바꾸세요
note-class-not-main = `main`이 { $name } 클래스에 있습니다. 채점 서버는 최상위 Main 클래스에서 찾으니 제출하기 전에 바꾸세요
note-main-not-top-level = `main`이 { $name }에 들어 있습니다. 채점 서버는 최상위의 `fun main`을 찾습니다
note-public-class = 채점 서버에서는 Main만 public 클래스일 수 있습니다. { $name }의 `public`을 지우세요
note-es-module = 채점 서버는 ES 모듈을 실행하지 않습니다. 제출하기 전에 `import`를 `require`로 바꾸세요
note-doc-header = Rust에서는 `#![…]` 앞에 문서 주석을 쓸 수 없습니다. 제출하기 전에 일반 주석으로 바꾸세요
note-stdin-replaced = 이 줄이 표준 입력을 바꿔치기해서 채점 입력을 읽지 못합니다. 제출하기 전에 지우세요
note-reads-file = 이 줄은 파일을 읽지만, 채점 입력은 표준 입력으로 들어옵니다
note-input-in-code = 표준 입력을 전혀 읽지 않습니다. 입력을 이 줄에 직접 적어 둔 것 같습니다
note-usual-allowance = 채점 서버가 { $language }에 보통 주는 추가 시간과 메모리를 반영한 제한입니다. 제한을 따로 정한 문제도 있으니 문제에 언어별 제한이 있는지 확인하세요.
note-newer-java = { $refused }에서는 컴파일되지 않습니다. 채점 서버에 있다고 알려진 것보다 새 버전의 Java가 필요한 코드입니다
note-missing-include = 포함하지 않은 표준 헤더를 넣어야만 컴파일됩니다. 채점 서버에서도 필요할 수 있으니 `#include`를 추가하세요
note-other-standard = { $refused }에서는 컴파일되지 않고 { $standard }에서는 됩니다. 제출할 때 이 버전을 고르세요

## 런타임 에러

crash-explained = { $cause } ({ $error })
crash-uncaught = 처리하지 않은 오류가 있습니다 ({ $error })
crash-status = 종료 코드가 { $status }입니다. 채점 서버는 0만 정상 종료로 봅니다
crash-processes = 프로세스를 너무 많이 만들었습니다
crash-stopped = 끝나기 전에 중단되었습니다
cause-input-ended = 입력이나 줄이 끝났는데 더 읽으려 했습니다
cause-unpack = 값의 개수와 받을 변수의 개수가 다릅니다
cause-division = 0으로 나누었습니다
cause-recursion = 재귀가 너무 깊습니다
cause-recursion-or-array = 스택이 넘쳤습니다. 재귀가 너무 깊거나 지역 배열이 너무 큽니다
cause-number = 수가 아니거나 너무 큰 값을 수로 읽으려 했습니다
cause-empty = 비어 있는 곳에서 원소를 꺼내려 했습니다
cause-index = 인덱스가 범위를 벗어났습니다
cause-size = 배열의 크기가 음수이거나 너무 큽니다
cause-null = 없는 값(null, None, undefined)을 사용했습니다
cause-key = 맵에 없는 키를 찾았습니다
cause-file = 없는 파일을 열려 했습니다
cause-module = 설치되지 않은 모듈을 불러왔습니다
cause-name = 값이 정해지지 않은 이름을 사용했습니다
cause-assertion = assert 조건이 거짓입니다
cause-memory = 메모리가 손상되었습니다. 배열 밖에 쓰거나 해제한 메모리를 사용했습니다
cause-no-main = 시작할 `main`이 없습니다
cause-no-return = 함수가 값을 반환하지 않고 끝났습니다
cause-syntax = 문법 오류가 있습니다

## 격리와, banrye가 물려받은 제한

toolchain-runs-nothing = { $tool }에서는 빈 프로그램도 실행되지 않습니다
toolchain-confined-help = 툴체인의 파일이 다른 곳에 있다면, 설정 파일의 `[languages.{ $id }]` 아래 `readable`에 그 폴더를 적으세요
note-unconfined = 이 컴퓨터에서는 { $language } 툴체인이 격리된 상태로 동작하지 않아, 프로그램을 사용자 권한으로 실행했습니다.
doubt-forbidden-header = 소스가 { $header } 파일을 포함하지만, 컴파일러는 소스가 있는 폴더의 헤더만 읽을 수 있습니다
doubt-forbidden-header-help = 직접 만든 헤더라면 설정 파일의 `[languages.{ $id }]` 아래 `readable`에 그 폴더를 적으세요
doubt-killed = 프로그램이 두 번 연속 외부에서 종료되어 판정할 수 없습니다: { $cause }
doubt-few-addresses = 주소 공간이 { $megabytes } MB로 제한된 상태에서 프로그램이 실패했습니다. 채점 서버에는 이런 제한이 없습니다
doubt-cap-help = 이 셸에는 `ulimit -{ $option }` 제한이 걸려 있습니다. 제한이 없는 셸에서 banrye를 실행하세요
note-system-pause = 채점 서버는 `system("pause")`를 호출하는 프로그램을 런타임 에러로 처리합니다. 이 호출을 지우세요.
note-missing-return = 이 함수가 `return` 없이 끝날 수 있다고 컴파일러가 경고합니다. 최적화된 프로그램은 그럴 때 무한 루프에 빠지거나 비정상 종료할 수 있습니다.
