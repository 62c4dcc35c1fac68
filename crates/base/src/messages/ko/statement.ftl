statement-has-no-input = { $path }에 입력이나 제한을 설명하는 부분이 없습니다
statement-has-no-input-help = 입력, 제한 같은 제목까지 포함해 지문 전체를 복사하세요
note-statement-unread = { $path }의 지문에서 입력 형식을 알아내지 못했습니다. --input-format으로 알려 주세요.
statement-left-over = 지문에서 다음 문장을 이해하지 못했습니다: { $sentences }
statement-vague = 지문에서 { $names }의 범위나 문자 종류를 찾지 못해 추측했습니다.
statement-layout-guessed = 값들이 줄에 어떻게 놓이는지는 추측했습니다.
statement-upsets-a-solution = 지문이 허용하는 것처럼 보이는 입력에서 맞은 풀이가 비정상 종료합니다.
note-statement-in-part = 지문을 일부만 읽었습니다. { $unread } 읽은 내용은 `banrye show`로 볼 수 있고, `banrye new`는 이를 고쳐 쓸 수 있는 형식 파일로 적어 줍니다.
headline-statement-in-part = 케이스 { $cases }개에서 반례를 찾지 못했지만, 입력 형식의 일부는 추측입니다
show-format-read = 지문에서 읽은 입력 형식과 범위
show-format-read-in-part = 지문에서 일부만 읽은 입력 형식과 범위
show-assumed = (가정)
show-left-over = 이해하지 못한 문장:
scaffold-statement =
    지문에서 일부만 읽은 초안입니다. `generate`로 시작하는 규칙은 추측입니다.
    고쳐 쓰거나, 이대로 맞다면 "draft"로 시작하는 줄을 지우세요.
    이해하지 못한 문장이 있다면 아래에 있습니다:
