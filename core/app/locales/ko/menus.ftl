title-home = Hoshi
title-new-game = 새 대국
title-saved-games = 저장된 대국
title-statistics = 통계
title-settings = 설정
title-help = 도움말

action-back = 뒤로
action-ok = 확인
action-cancel = 취소
action-continue = 이어 하기
action-start = 대국 시작
action-less = { $what } 낮추기
action-more = { $what } 높이기
action-delete = 삭제
action-show-more = 이전 대국 더 보기
action-open-record = 기보 열기

home-picture = 돌이 몇 개 놓인 작은 바둑판
home-computer = 컴퓨터와 대국
home-people = 둘이서 대국
home-people-note = 이 화면에서

welcome-heading = 환영해요! 바둑을 얼마나 아세요?
welcome-beginner = 처음이에요
welcome-knows-rules = 규칙은 알아요
welcome-has-rank = 급수가 있어요
welcome-rank-heading = 어느 것이 가장 가까운가요?
welcome-skip = 건너뛰기

new-players = 상대
lineup-computer = 컴퓨터
lineup-friend = 친구
lineup-watch = 관전
new-level = 난이도
level-easy = 쉬움
level-normal = 보통
level-hard = 어려움
level-max = 최강
level-by-rank = 기력
level-auto = 자동
level-kyu = { $number }급
level-dan = { $number }단
level-rank-note = 기력은 대략적인 값이에요.
level-like-rank = 이 판에서는 { $rank } 정도예요.
level-suits-30k = 맨 처음 두는 분께.
level-suits-25k = 몇 판 두어 본 분께.
level-suits-21k = 규칙을 알고 돌을 따낼 줄 아는 분께.
level-suits-18k = 수십 판을 둬 본 분께.
level-suits-15k = 두 집을 내고 끝까지 둘 수 있는 분께.
level-suits-12k = 축과 장문을 읽을 수 있는 분께.
level-suits-9k = 기원에서 두는 분께.
level-suits-6k = 경험이 많은 중급자께.
level-suits-3k = 초단을 바라보는 분께.
level-suits-1d = 유단자께.
level-suits-3d = 실력 있는 유단자께.
level-suits-max = 이 기기가 낼 수 있는 최고 실력이에요. 접바둑으로 배워 보세요.
level-auto-note = 지금은 { $rank } 정도로 둬요. 내가 이기면 강해지고, 지면 약해져요.
level-no-network = ‘기력’, ‘자동’, ‘최강’에는 AI 파일이 필요한데 설치된 것이 없어요. ‘설정’에서 고를 수 있어요.
new-rank = 세기
new-around = 대략
new-size = 바둑판
new-other-size = 기타
new-width = 가로
new-height = 세로
new-color = 내 돌
color-random = 무작위
new-terms = 접바둑과 규칙
new-handicap = 접바둑
new-handicap-stones = { $count ->
    [0] 없음
   *[other] { $count }점
}
new-komi = 덤
new-rules = 규칙
rules-chinese = 중국
rules-japanese = 일본
rules-korean = 한국
rules-aga = AGA
rules-new-zealand = 뉴질랜드
rules-tromp-taylor = 트롬프-테일러
new-names = 이름
new-own-name = 내 이름
new-black-name = 흑 이름
new-white-name = 백 이름
new-capture-go = 따내기 바둑
new-free-handicap = 자유 배치
new-free-note = 흑이 접바둑 돌의 자리를 골라요
new-hints = 힌트와 형세 판단
new-hints-note = 진지한 대국에서는 꺼 두세요

rivals-heading = 상대 전적
rivals-record = { $first } { $won } – { $lost } { $second }
rivals-play = 눌러서 다시 대국
rivals-someone-else = 기타
rivals-suggestion = { $count ->
    [0] 추천: 호선, { $name } 흑번.
   *[other] 추천: { $name } { $count }점 접바둑.
}
rivals-rule = 같은 크기의 판에서 2연승하면 한 점이 바뀌어요.
action-use-suggestion = 추천대로 하기
action-forget = 지우기
ask-forget-rivals-title = 이 전적을 지울까요?

saved-none = 둔 대국이 여기에 모여요. 한 수마다 저장되니 언제든 멈춰도 돼요.
saved-in-progress = 진행 중
saved-helped = 힌트나 무르기 사용
saved-unreadable = 다른 대국에는 영향이 없어요.
saved-moves = { $count }수
saved-minutes-ago = { $count ->
    [0] 방금
   *[other] { $count }분 전
}
saved-hours-ago = { $count }시간 전
saved-days-ago = { $count }일 전
ask-delete-title = 이 대국을 삭제할까요?
ask-delete = 삭제하면 되돌릴 수 없어요. 통계는 그대로 남아요.

statistics-computer = 컴퓨터와의 대국
statistics-people = 이 화면에서 둘이 둔 대국
statistics-won = 승
statistics-lost = 패
statistics-drawn = 무
statistics-helped-heading = 그중 힌트나 무르기를 쓴 승리
statistics-result = 결과
statistics-games = 대국 수
statistics-black-won = 흑 승
statistics-white-won = 백 승
statistics-note = 대국은 끝날 때 한 번만 집계돼요. 불러온 기보와 관전만 한 대국은 빠져요.

setting-board-heading = 바둑판
setting-play-heading = 대국
setting-sound-heading = 소리와 진동
setting-display-heading = 테마와 언어
setting-style-wood = 나무
setting-style-celadon = 청자
setting-style-contrast = 고대비
setting-numbers = 수순 번호
setting-numbers-note = 대국, 다시 보기, 복기에서 돌에 수순을 표시해요
setting-language = 언어
setting-theme = 테마
theme-system = 시스템
theme-light = 밝게
theme-dark = 어둡게
setting-coordinates = 좌표
setting-coordinates-note = 바둑판 둘레에 글자와 숫자를 표시해요
setting-confirm-taps = 착수 확인
setting-confirm-note = 처음 누르면 자리를 고르고, 한 번 더 누르면 돌을 놓아요
setting-face-to-face = 마주 보고 두기
setting-face-note = 둘이 둘 때 백의 패널을 맞은편을 향해 돌려요
setting-atari = 단수 경고
setting-atari-note = 활로가 하나만 남은 내 돌을 표시해요
setting-borders = 경계 경고
setting-borders-note = 경계가 열린 채 한 수 쉬려고 하면 먼저 물어봐요
setting-sound = 소리
setting-sound-note = 바둑판에 돌을 놓는 소리
setting-haptics = 진동
setting-haptics-note = 자리를 고르고 돌을 놓을 때 가볍게 진동해요
network-heading = AI 파일
network-default = ‘기력’, ‘자동’, ‘최강’은 Hoshi에 들어 있는 AI 파일을 써요. 48MB 이하의 다른 KataGo AI 파일을 고를 수도 있어요. 큰 AI 파일은 더 강하지만 느리고, 기력의 기준도 달라져요.
network-chosen = ‘기력’, ‘자동’, ‘최강’은 ‘{ $name }’ AI 파일을 써요.
network-none = 설치된 AI 파일이 없어서 ‘쉬움’, ‘보통’, ‘어려움’만 쓸 수 있어요. 48MB 이하의 KataGo AI 파일을 고를 수 있어요.
network-licence = Hoshi에 들어 있는 AI 파일은 KataGo의 것이며, 다음 라이선스를 따라요
action-choose-network = AI 파일 선택
action-forget-network = 이 AI 파일 제거
action-measure-speed = 속도 측정
speed-measuring = 측정 중…
speed-measured = ‘최강’이 19줄 바둑판에서 1초에 읽는 국면 수: { $count }
speed-meaning = 많이 읽을수록 더 강해요.
speed-reduced = 기기가 뜨겁거나 절전 중이에요. 그동안 ‘어려움’, ‘최강’, 힌트는 수를 덜 읽고, 복기는 더 오래 걸려요.
setting-about = Hoshi { $version }. 오프라인 대국은 이 기기에만 저장돼요.
