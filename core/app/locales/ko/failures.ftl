failure-open-title = 저장된 대국을 열 수 없어요
failure-open = 삭제된 것은 없어요. 저장 공간이 남아 있는지, 폴더에 쓰기 권한이 있는지 확인하세요. 원인: { $cause }.

failure-newer-title = 더 새로운 버전의 Hoshi에서 저장한 대국이에요
failure-newer = 대국은 그대로 있어요. 이어서 두려면 Hoshi를 업데이트하세요.

failure-full-title = 저장 공간이 가득 찼어요
failure-full = 마지막 변경을 저장하지 못해 반영하지 않았어요. 공간을 비우고 다시 시도하세요.

failure-disk-title = 저장 장치를 사용할 수 없어요
failure-disk = 마지막 변경을 저장하지 못해 반영하지 않았어요. 저장 공간이 가득 찼을 수 있어요. 원인: { $cause }.

failure-damaged-title = 저장된 대국이 손상되었어요
failure-damaged = 마지막 변경은 반영되지 않았어요. Hoshi를 다시 시작하면 손상된 파일을 따로 보관하고 새 파일을 만들어요.
failure-set-aside = Hoshi가 새 목록을 만들었어요. 삭제된 것은 없고, 손상된 파일은 다음 이름으로 보관했어요: { $file }

failure-stale-title = 다른 창에서 대국이 진행되었어요
failure-stale = 마지막 변경은 반영되지 않았어요. 지금 보이는 것이 대국의 현재 상태예요.

failure-missing-title = 대국이 더 이상 없어요
failure-missing = 다른 창에서 삭제되었을 수 있어요.

failure-unreadable-title = 읽을 수 없는 대국이 있어요
failure-unreadable = 다른 대국에는 영향이 없어요. 자세한 내용: { $cause }.

failure-record-title = 파일을 열 수 없어요
failure-record = Hoshi는 SGF, GIB, NGF, UGF 기보를 읽을 수 있어요. 원인: { $cause }.

failure-set = Hoshi는 SGF 형식의 문제를 읽을 수 있어요. 원인: { $cause }.
failure-review-title = 복기할 수 없는 대국이에요
failure-review = 1~{ $most }수의 대국만 복기할 수 있어요.
failure-unfair = 아직 온라인에서 진행 중인 대국이에요. 끝난 뒤에 복기할 수 있어요.
failure-unaided = 도움 없이 두는 대국이에요. 끝난 뒤에 복기할 수 있어요.
failure-link-title = 링크를 열 수 없어요
failure-link = 브라우저에 주소를 직접 입력해 보세요. 원인: { $cause }.
failure-share-title = 대국을 공유할 수 없어요
failure-share = 대국은 여기에 그대로 저장되어 있어요. 원인: { $cause }.

failure-network-title = AI 파일을 사용할 수 없어요
failure-network-file = 바뀐 것은 없어요. 원인: { $cause }.
failure-network-chosen = 다음에 열 때까지 Hoshi에 들어 있는 파일을 써요. 원인: { $cause }.
failure-network-lost-title = 지금은 조언이 덜 정확해요
failure-network-lost = 컴퓨터의 AI 파일을 불러오지 못해서 힌트, 형세 판단, 복기를 그 파일 없이 해요. 원인: { $cause }.
failure-level-title = ‘{ $level }’ 상대는 지금 둘 수 없어요
failure-level = 이 수준에는 컴퓨터의 AI 파일이 필요한데 불러오지 못했어요. ‘{ $other }’ 상대와 계속 둘 수 있고, 그러면 그 수준의 전적으로 기록돼요. 원인: { $cause }.
action-stand-in = ‘{ $other }’ 상대와 두기

failure-not-kept-title = 여기서는 대국이 저장되지 않아요
failure-not-kept = 이 브라우저가 Hoshi에 저장 공간을 주지 않아요. 대국은 할 수 있지만 페이지를 닫으면 사라져요. 남기고 싶은 대국은 ‘공유’로 파일을 받아 두세요. 원인: { $cause }.

failure-setup-title = 이 설정으로는 대국을 시작할 수 없어요

failure-bug-title = 문제가 생겼어요
failure-bug = Hoshi의 오류예요. 대국은 화면에 나온 마지막 수까지 저장되어 있어요. 원인: { $cause }.
