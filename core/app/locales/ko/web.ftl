web-description = 컴퓨터나 친구와 바둑을 두세요. 무료이고, 계정 없이 오프라인에서도 둘 수 있어요.
web-loading = 바둑판을 준비하는 중…
web-unsupported = Hoshi를 시작하지 못했어요. 처음 방문할 때는 인터넷 연결이 있어야 하고, JavaScript와 WebAssembly가 켜진 최신 브라우저가 필요해요.

web-elsewhere-title = Hoshi가 다른 탭에 열려 있어요
web-elsewhere = 대국은 안전하게 저장되어 있어요. 한 번에 한 탭에서만 둘 수 있어요.
web-held = 대국은 안전하지만 다른 탭이 아직 쓰고 있어요. 그 탭을 닫고 다시 시도하거나, 저장 없이 계속하세요. 그러면 여기서 한 일은 저장되지 않아요.
web-go-on-unkept = 저장 없이 계속
web-play-here = 여기서 두기

web-absent-title = 아직 내려받지 않았습니다
web-absent = Hoshi의 이 부분은 아직 이 기기에 없습니다. 연결을 확인하고 다시 시도하세요.

web-link-copied = 링크를 복사했어요.
web-ready-offline = 오프라인에서도 둘 수 있어요.

status-downloading = AI를 내려받는 중… { $percent }%

offer-heading = 더 강한 ‘최강’
offer-absent = 큰 AI 파일을 쓰면 ‘최강’이 더 잘 둬요. { $size }MB를 내려받으면 이 기기에 저장되고 오프라인에서도 쓸 수 있어요.
offer-download = 내려받기 ({ $size }MB)
offer-downloading = 내려받는 중… { $size }MB 중 { $percent }%
offer-no-connection = 큰 AI 파일을 내려받지 못했어요. 연결을 확인해 주세요.
offer-wrong-sum = 큰 AI 파일이 손상된 채로 와서 저장하지 않았어요.
offer-no-room = 큰 AI 파일을 저장하지 못했어요. { $size }MB의 여유 공간이 필요해요.
offer-kept = ‘최강’용 큰 AI 파일({ $size }MB)이 이 기기에 있고, 오프라인에서도 쓸 수 있어요.
offer-lost = 큰 AI 파일을 읽지 못해서 ‘최강’이 기본 파일로 둬요.
action-remove-large = 내려받은 파일 삭제
network-default-ranks = ‘기력’과 ‘자동’은 Hoshi에 들어 있는 AI 파일을 써요. 48MB 이하의 다른 KataGo AI 파일을 고를 수도 있어요. 큰 AI 파일은 더 강하지만 느리고, 기력의 기준도 달라져요.
