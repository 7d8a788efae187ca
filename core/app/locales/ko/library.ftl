library-manage = 더 보기
library-manage-title = 대국 관리
library-import = 파일 가져오기
library-import-note = 여러 기보, 기보 모음, ZIP 파일
library-paste = 기보 붙여넣기
library-paste-note = 복사해 둔 SGF 텍스트
library-paste-title = 붙여넣을 기보가 없어요
library-paste-empty = 클립보드가 비어 있거나 읽을 권한이 없어요. 기보의 SGF 텍스트를 복사한 뒤 다시 시도하세요.
library-paste-other = 복사한 텍스트는 기보가 아니에요. SGF 텍스트는 “(;”로 시작해요.
library-select-games = 대국 선택
library-select-note = 한꺼번에 공유, 태그, 삭제
library-back-up = 모두 백업
library-back-up-note = 대국, 학습 기록, 설정을 파일 하나로
library-open-backup = 백업 복원
library-open-backup-note = 지금 있는 데이터에 더해져요

library-find-title = 대국 찾기
library-find = 대국자, 기전, 연도
library-sort = 정렬
library-recent = 최근
library-date = 대국일
library-player = 대국자
library-filter = 태그
library-any-tag = 전체
library-found = { $count ->
    [0] 찾은 대국이 없어요
   *[other] { $count }국
}
library-indexing = 이전 대국을 읽는 중…
library-show-more = 대국 더 보기
library-select = 선택
library-select-all = 모두 선택
library-selected = { $count }국 선택됨
library-done = 완료
library-ask-delete-title = 선택한 대국을 삭제할까요?
library-ask-delete = 이 화면을 떠나기 전까지는 취소할 수 있어요.
library-deleted = { $count }국을 삭제했어요
library-undo = 삭제 취소
library-tag = 태그
library-tags-title = 태그
library-new-tag = 새 태그
library-add-tag = 추가
library-progress = { $done } / { $total }
library-share-limit-title = 한 번에 공유할 수 없어요
library-share-limit = 파일 하나에는 { $most }국, { $size }MB까지 담을 수 있어요. 선택을 줄이거나 백업을 이용하세요.

library-import-title = 가져오기
library-reading = 읽는 중…
library-reading-files = 파일을 읽는 중({ $done } / { $total })…
library-stopped = 중지했어요. 같은 파일을 다시 열면 이어서 가져와요.
library-added = { $count ->
    [0] 추가한 대국이 없어요.
   *[other] { $count }국을 추가했어요.
}
library-updated = { $count }국을 갱신했어요.
library-doubles = { $count }국은 이미 있었어요.
library-sets = 문제집 { $count }개를 ‘문제 풀이’에 추가했어요.
library-unrelated = 기보가 아닌 파일이 { $count }개 있었어요.
library-failed = 열지 못함({ $count })
library-game-number = { $number }번째 대국
library-share-all = 모두 공유
library-unreadable = 읽을 수 없어요: { $cause }.
library-too-large = 한 번에 열 수 있는 { $size }MB를 넘어요.
library-zip-limit = ZIP 파일의 한도(파일 { $most }개, 합계 { $size }MB)를 넘어요.
library-zip-damaged = ZIP 파일이 손상되었거나 중간에 끊겼어요.
library-zip-locked = 암호가 걸려 있거나 특수한 방식으로 압축되어 있어요. 먼저 압축을 푸세요.
library-zip-nested = ZIP 안의 ZIP은 열 수 없어요. 먼저 바깥쪽 압축을 푸세요.

library-backup-title = 백업
library-backing-up = 백업하는 중({ $done } / { $total }국)…
library-backup-ready = { $count }국의 백업이 준비됐어요. 이 기기가 아닌 곳에 저장하세요.
library-backup-part = { $size }MB 파일 하나에 다 들어가지 않아요. { $number }번째 파일을 저장한 뒤 다음으로 넘어가세요.
library-backup-contents = 대국, 연구, 복기, 문제집, 학습 기록, 통계, 설정이 담기고 로그인 정보는 담기지 않아요. 어느 기기에서든 Hoshi로 열면 복원돼요. 안의 기보는 SGF 파일이라 다른 프로그램에서도 읽을 수 있어요.
library-left-out = 읽을 수 없는 { $count }국은 빠졌어요.
library-save = 파일 저장
library-next-part = 다음 파일
library-backup-failed-title = 백업을 만들 수 없어요
library-backup-limit = 대국 하나 또는 문제집이 한도인 { $size }MB를 넘어요.
library-ask-restore = { $count }국이 담긴 백업이에요. 복원하면 대국, 학습 기록, 통계가 지금 데이터에 더해져요. 아무것도 삭제되지 않아요.
library-restore = 복원
library-restored = 백업을 복원했어요.
library-backup-newer = 더 새로운 버전에서 만든 백업이에요. 복원하려면 Hoshi를 업데이트하세요.
library-backup-damaged = 백업이 손상되었어요: { $cause }.
