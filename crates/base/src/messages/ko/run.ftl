## Starting programs

run-not-started = { $program } 실행에 실패했습니다: { $cause }
run-broken = 이 컴퓨터에서 프로그램을 실행할 수 없습니다: { $cause }

## Signals

signal-segv = 잘못된 메모리 접근(SIGSEGV): 배열 범위를 벗어났거나, 포인터가 잘못되었거나, 재귀가 너무 깊습니다
signal-bus = 버스 오류(SIGBUS): 포인터가 잘못되었거나 재귀가 너무 깊습니다
signal-fpe = 산술 오류(SIGFPE): 대개 0으로 나누거나 0으로 나머지를 구한 경우입니다
signal-abrt = 강제 중단(SIGABRT): assert가 실패했거나, 예외를 잡지 않았거나, 메모리가 손상되었습니다
signal-trap = 트랩으로 중단({ $name }): 값을 반환하지 않고 끝나는 함수가 있을 때 흔히 생깁니다
signal-kill = 외부에서 강제로 종료했습니다(SIGKILL)
signal-other = { $name } 시그널을 받고 종료되었습니다

## Crashes on Windows

status-access = 잘못된 메모리 접근({ $code }): 배열 범위를 벗어났거나 포인터가 잘못되었습니다
status-stack = 스택 오버플로({ $code }): 재귀가 너무 깊습니다
status-arithmetic = 산술 오류({ $code }): 대개 0으로 나누거나 0으로 나머지를 구한 경우입니다
status-abort = 강제 중단({ $code }): assert가 실패했거나, 예외를 잡지 않았거나, 메모리가 손상되었습니다
status-other = Windows 오류로 비정상 종료했습니다({ $code })

## What is in force

confinement-limits = CPU 시간, 실제 시간, 메모리, 출력, 프로세스 수를 제한합니다
confinement-descendants = 실행이 끝나면 프로세스가 남지 않습니다. banrye가 강제 종료되어도 마찬가지입니다
confinement-group = 실행이 끝나면 프로세스 그룹을 종료합니다. 그룹을 벗어난 프로세스는 남을 수 있습니다
confinement-writes = 프로그램은 자기 임시 폴더에만 쓸 수 있습니다
confinement-no-writes = 이 시스템에서는 파일 쓰기를 막을 수 없어, 프로그램이 사용자와 같은 권한으로 파일을 씁니다

## Warm runners

warm-no-runner = 이 시스템에는 이 프로그램의 런타임을 재사용하는 실행기가 없습니다
warm-not-started = 이 런타임에서는 재사용 실행기를 시작하지 못했습니다
warm-construct = 새 프로세스에서만 똑같이 동작하는 기능({ $construct })을 씁니다
warm-unsteady = 재사용 실행기가 중단되거나 제한에 가까워진 케이스가 너무 많습니다
confinement-reads = 프로그램과 컴파일러는 자기 파일, 툴체인, 시스템 라이브러리만 읽을 수 있습니다
confinement-no-reads = 이 시스템에서는 파일 읽기를 막을 수 없어, 프로그램이 사용자와 같은 권한으로 파일을 읽습니다
confinement-only-contents = 프로그램은 사용자 파일의 내용은 바꿀 수 없지만 권한과 시각은 바꿀 수 있습니다
confinement-network = 프로그램은 네트워크를 쓸 수 없습니다
confinement-no-network = 이 시스템에서는 프로그램의 네트워크 사용을 막을 수 없습니다
