join-facts = { " · " }
join-items = { ", " }
join-sentences = { " " }

color-black = 흑
color-white = 백
board-size = { $width }×{ $height }

player-you = 나
player-computer = 컴퓨터({ $level })
player-pairing = { $black } 대 { $white }
player-to-move = 둘 차례
player-komi = 덤 { $komi }
terms-handicap = { $count }점 접바둑
terms-rules = { $rules } 규칙
player-captures = 따낸 돌 { $count }개

title-move = { $number }수
title-scoring = 계가
title-finished = 대국 종료
title-replay = { $number }/{ $total }수

action-pass = 한 수 쉼
action-undo = 무르기
action-redo = 다시 두기
action-reset-marks = 제안된 표시로 되돌리기
action-resign = 기권
action-resume = 대국 재개
action-accept = 계가 동의
action-retry = 다시 시도
action-play-again = 한 판 더
action-replay = 기보 보기
action-share = 공유
action-previous = 이전
action-next = 다음

status-your-turn = 내 차례예요.
status-to-play = { $name } 차례예요.
status-thinking = 컴퓨터가 생각하는 중…
status-tap-again = 한 번 더 누르면 { $point }에 둬요.
status-lift = 손가락을 떼면 { $point }에 둬요.
status-tap-again-here = 한 번 더 누르면 돌을 놓아요.
status-lift-here = 손가락을 떼면 돌을 놓아요.
status-place-stones = 흑이 접바둑 돌 { $count }개를 놓아요.
status-capture-go = 먼저 따내는 쪽이 이겨요.
status-passed = { $color } 쪽이 한 수 쉬었어요.
status-pass-to-end = 둘 곳이 없으면 같이 한 수 쉬세요.
status-resumed = 대국을 계속해요.
status-stalled = 컴퓨터가 멈췄어요.
status-finding-dead = 죽은 돌을 찾는 중…
status-lead = { $color } 쪽이 { $points }집 앞서요.
status-lead-named = { $name }({ $color }) 쪽이 { $points }집 앞서요.
status-lead-you = 내가 { $points }집 앞서요.
status-lead-computer = 컴퓨터가 { $points }집 앞서요.
status-level = 집 수가 같아요.
status-mark-dead = 돌을 눌러 죽었는지 살았는지 표시하세요.
status-all-alive = 이 규칙에서는 모든 돌을 산 돌로 봐요.
status-open-borders = × 표시된 경계가 아직 열려 있어요.
status-after-win = 잘 뒀어요!
status-after-loss = 복기하면 승부처를 알 수 있어요.
status-after-auto = ‘자동’은 이제 { $rank } 정도로 둬요.
status-after-game = 잘 뒀습니다.

dispute-title = 컴퓨터가 동의하지 않아요
dispute-text = 이 표시에는 동의할 수 없어서 대국을 계속해요. 죽었다고 생각하는 돌을 따내거나 다시 한 수 쉬세요.

refusal-occupied = 이미 돌이 있는 자리예요.
refusal-suicide = 착수 금지: 활로가 없는 자리예요.
refusal-ko = 패: 다른 곳에 먼저 둔 뒤 되따내세요.
refusal-superko = 동형 반복이라 둘 수 없어요.
refusal-not-your-turn = 컴퓨터가 둘 차례예요.

ask-resign-title = 기권할까요?
ask-resign-computer = 이 대국은 컴퓨터가 이기게 돼요.
ask-resign-person = { $loser }의 기권으로 { $winner }의 승리가 돼요.

result-draw = 무승부
result-resignation = { $who ->
    [person] 나의 불계승
    [computer] 컴퓨터 불계승
   *[named] { $name } 불계승
}
result-void = 대국 무효
result-time = { $who ->
    [person] 시간승을 거뒀어요
   *[named] { $name } 시간승
}
result-time-lost = 시간패를 당했어요
result-capture = 먼저 따내서 { $name } 승
result-forfeit = { $who ->
    [person] 상대가 나가서 이겼어요
   *[named] { $name } 승(상대 퇴장)
}
result-margin = { $who ->
    [person] 나의
    [computer] 컴퓨터
   *[named] { $name }
} { $points }집 승

table-chinese = { $decides ->
    [yes] 중국식 계가(이 대국에 적용)
   *[no] 중국식 계가
}
table-japanese = { $decides ->
    [yes] 한국·일본식 계가(이 대국에 적용)
   *[no] 한국·일본식 계가
}
table-stones = 산 돌
table-prisoners = 사석
table-pass-stones = 한 수 쉼 사석
table-area = 집
table-komi = 덤
table-handicap = 접바둑 보정
table-total = 합계
table-ahead = 차이
table-nothing = –

shape-heading = 돌의 사활
shape-alive = 삶
shape-unconditionally-alive = 완생
shape-dead = 죽음
shape-seki = 빅
shape-line = { $color }, { $status }: 돌 { $count }개({ $points })
shape-open-borders = 경계가 열려 있어서 { $count }곳이 누구의 집도 아니에요. 대국을 재개해 경계를 막거나, 안에 있는 죽은 돌을 표시하세요.

replay-slider = 수순
replay-result = 결과: { $result }
replay-warnings = 이 기보에서 바로잡은 내용

spoken-board = 바둑판, { $size }
spoken-black = 흑돌
spoken-white = 백돌
spoken-empty = 빈자리
spoken-liberties = 활로 { $count }개
spoken-last-move = 마지막 수
spoken-ko = 패
spoken-ghost = 선택됨
spoken-open-border = 열린 경계
spoken-owner = { $color }의 집으로 계산

spoken-move = { $count ->
    [0] { $color }, { $point }에 두었어요.
   *[other] { $color }, { $point }에 두어 돌 { $count }개를 따냈어요.
}
spoken-suicide = { $color }, { $point }에 두어 자기 돌 { $count }개를 버렸어요.
spoken-undone = 수를 물렀어요.
spoken-now-dead = { $point }의 돌을 죽은 돌로 표시했어요.
spoken-now-alive = { $point }의 돌을 산 돌로 표시했어요.
