library-manage = その他
library-manage-title = 対局の管理
library-import = ファイルを取り込む
library-import-note = 複数の棋譜、棋譜集、ZIPファイル
library-paste = 棋譜を貼り付ける
library-paste-note = コピーしたSGFのテキスト
library-paste-title = 貼り付ける棋譜がありません
library-paste-empty = クリップボードが空か、読み取りが許可されていません。棋譜のSGFテキストをコピーして、もう一度お試しください。
library-paste-other = コピーしたテキストは棋譜ではありません。SGFは「(;」で始まります。
library-select-games = 対局を選択
library-select-note = まとめて共有、タグ付け、削除
library-back-up = すべてバックアップ
library-back-up-note = 対局、学習の記録、設定を1つのファイルに
library-open-backup = バックアップから復元
library-open-backup-note = 今あるデータに追加されます

library-find-title = 対局を探す
library-find = 対局者、棋戦、年
library-sort = 並び順
library-recent = 最近
library-date = 対局日
library-player = 対局者
library-filter = タグ
library-any-tag = すべて
library-found = { $count ->
    [0] 該当する対局はありません
   *[other] { $count }局
}
library-indexing = 以前の対局を読み込み中…
library-show-more = さらに表示
library-select = 選択
library-select-all = すべて選択
library-selected = { $count }局を選択中
library-done = 完了
library-ask-delete-title = 選択した対局を削除しますか？
library-ask-delete = この画面を離れるまでは取り消せます。
library-deleted = { $count }局を削除しました
library-undo = 削除を取り消す
library-tag = タグ
library-tags-title = タグ
library-new-tag = 新しいタグ
library-add-tag = 追加
library-progress = { $done } / { $total }
library-share-limit-title = 一度に共有できません
library-share-limit = 1つのファイルに入るのは{ $most }局、{ $size } MBまでです。選択を減らすか、バックアップを使ってください。

library-import-title = 取り込み
library-reading = 読み込み中…
library-reading-files = ファイルを読み込み中（{ $done } / { $total }）…
library-stopped = 中断しました。同じファイルを開くと続きを取り込めます。
library-added = { $count ->
    [0] 追加した対局はありません。
   *[other] { $count }局を追加しました。
}
library-updated = { $count }局を更新しました。
library-doubles = { $count }局は保存済みでした。
library-sets = 問題集{ $count }件を「問題」に追加しました。
library-unrelated = 棋譜以外のファイルが{ $count }件ありました。
library-failed = 開けなかったもの（{ $count }）
library-game-number = { $number }局目
library-share-all = すべて共有
library-unreadable = 読み込めません：{ $cause }。
library-too-large = 一度に開ける{ $size } MBを超えています。
library-zip-limit = ZIPファイルの上限（{ $most }ファイル、合計{ $size } MB）を超えています。
library-zip-damaged = ZIPファイルが壊れているか、途中で切れています。
library-zip-locked = パスワード付きか、特殊な方式で圧縮されています。先に展開してください。
library-zip-nested = ZIPの中のZIPは開けません。先に外側を展開してください。

library-backup-title = バックアップ
library-backing-up = バックアップ中（{ $done } / { $total }局）…
library-backup-ready = { $count }局のバックアップができました。この端末以外の場所に保存してください。
library-backup-part = { $size } MBのファイル1つには収まりません。{ $number }つ目のファイルを保存してから、次へ進んでください。
library-backup-contents = 対局、研究、検討、問題集、学習の記録、成績、設定が入ります。ログイン情報は入りません。どの端末でもHoshiで開けば復元できます。中の棋譜はSGFなので、ほかのソフトでも読めます。
library-left-out = 読み込めない{ $count }局は含まれていません。
library-save = ファイルを保存
library-next-part = 次のファイル
library-backup-failed-title = バックアップを作成できません
library-backup-limit = 1局の棋譜または問題集が、上限の{ $size } MBを超えています。
library-ask-restore = { $count }局を含むバックアップです。復元すると、対局、学習の記録、成績が今のデータに追加されます。何も削除されません。
library-restore = 復元
library-restored = バックアップを復元しました。
library-backup-newer = 新しいバージョンで作成されたバックアップです。復元するにはHoshiを更新してください。
library-backup-damaged = バックアップが壊れています：{ $cause }。
