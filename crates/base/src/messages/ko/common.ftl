## 파일

cannot-read = { $path } 파일을 읽을 수 없습니다: { $cause }
cannot-write = { $path }에 쓸 수 없습니다: { $cause }
not-text = { $path }: 텍스트 파일이 아닙니다
encoding-unknown = { $path } 파일의 { $line }번째 줄을 읽을 수 없습니다. 올바른 UTF-8이나 CP949 파일이 아닙니다
encoding-help = UTF-8로 저장하세요. CP949와 BOM이 있는 UTF-16도 읽을 수 있습니다
too-large = { $path }: 읽을 수 있는 최대 크기인 { $megabytes } MB를 넘습니다
would-replace = { $path }에 쓰면 이 명령이 읽는 파일을 덮어쓰게 됩니다
verbatim = { $text }
no-home = 홈 폴더를 찾을 수 없습니다
no-home-help = banrye가 파일을 보관할 폴더를 BANRYE_HOME으로 지정하세요
io-not-found = 그런 파일이나 폴더가 없습니다
io-denied = 권한이 없습니다
io-read-only = 읽기 전용 디스크입니다
io-full = 디스크가 가득 찼습니다
io-folder = 파일이 아니라 폴더입니다

## 채점 결과

verdict-ok = 반례를 찾지 못했습니다
verdict-wa = 틀렸습니다
verdict-pe = 출력 형식이 잘못되었습니다
verdict-tle = 시간 초과
verdict-mle = 메모리 초과
verdict-ole = 출력 초과
verdict-re = 런타임 에러
verdict-ce = 컴파일 에러
with-remedy = { $reason } ({ $remedy })
list-of = { $first }, { $second }
two-sentences = { $first } { $second }
would-replace-another-kind = { $path }에 쓰면 보고서가 아닌 파일을 덮어쓰게 됩니다
output-named-twice = 보고서 두 개를 { $path } 한 파일에 쓸 수 없습니다
would-replace-help = 아무것도 쓰지 않았습니다. `report.{ $extension }` 같은 다른 이름을 고르세요
