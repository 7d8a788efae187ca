web-description = 컴퓨터나 친구와 바둑을 두세요. 무료이고, 계정 없이 오프라인에서도 둘 수 있어요.
web-loading = 바둑판을 준비하는 중…
web-unsupported = Hoshi를 시작하지 못했어요. 처음 방문할 때는 인터넷 연결이 있어야 하고, JavaScript와 WebAssembly가 켜진 최신 브라우저가 필요해요.

web-elsewhere-title = Hoshi가 다른 탭에 열려 있어요
web-elsewhere = 대국은 안전하게 저장되어 있어요. 한 번에 한 탭에서만 둘 수 있어요.
web-held = 대국은 안전하지만 다른 탭이 아직 쓰고 있어요. 그 탭을 닫고 다시 시도하거나, 저장 없이 계속하세요. 그러면 여기서 한 일은 저장되지 않아요.
web-go-on-unkept = 저장 없이 계속
web-play-here = 여기서 두기

web-link-copied = 링크를 복사했어요.
web-ready-offline = 오프라인에서도 둘 수 있어요.

status-downloading = AI를 내려받는 중… { $percent }%
