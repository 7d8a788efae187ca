failure-open-title = Hoshiは保存した対局を開けません
failure-open = 何も削除されていません。空き容量があるか、フォルダに書き込めるかを確認してください。原因：{ $cause }。

failure-newer-title = 新しいバージョンのHoshiで保存された対局です
failure-newer = 対局には手を加えていません。続けるにはHoshiを更新してください。

failure-full-title = 空き容量がありません
failure-full = 直前の変更は保存できなかったため、反映されていません。空き容量を増やして、もう一度お試しください。

failure-disk-title = ディスクを使えませんでした
failure-disk = 直前の変更は保存できなかったため、反映されていません。空き容量がないのかもしれません。原因：{ $cause }。

failure-damaged-title = 保存した対局が壊れています
failure-damaged = 直前の変更は反映されていません。Hoshiを再起動してください。壊れたファイルは別に残し、新しいファイルを作ります。
failure-set-aside = Hoshiは新しい一覧を作りました。何も削除されていません。壊れたファイルは次の名前で残してあります：{ $file }

failure-stale-title = 別のウィンドウで対局が進んでいます
failure-stale = 直前の変更は反映されていません。表示しているのが現在の局面です。

failure-missing-title = この対局はもうありません
failure-missing = 別のウィンドウで削除されたのかもしれません。

failure-unreadable-title = 読み込めない対局があります
failure-unreadable = ほかの対局に影響はありません。詳細：{ $cause }。

failure-record-title = ファイルを開けません
failure-record = Hoshiが読める棋譜はSGF、GIB、NGF、UGFです。原因：{ $cause }。

failure-set = Hoshiが読める問題はSGF形式です。原因：{ $cause }。
failure-review-title = この対局は検討できません
failure-review = 検討できるのは1〜{ $most }手の対局です。
failure-unfair = この対局はオンラインで進行中です。終局後に検討できます。
failure-unaided = この対局はヒントなしの設定です。終局後に検討できます。
failure-link-title = リンクを開けません
failure-link = アドレスをブラウザに直接入力して開くこともできます。原因：{ $cause }。
failure-share-title = 対局を共有できません
failure-share = 対局はここに保存されたままです。原因：{ $cause }。

failure-network-title = AIファイルを使えません
failure-network-file = 何も変更されていません。原因：{ $cause }。
failure-network-chosen = 次に開くまで、Hoshiに付属のものを使います。原因：{ $cause }。
failure-network-lost-title = いまは助言の精度が下がります
failure-network-lost = コンピュータのAIファイルを読み込めなかったため、ヒント、形勢判断、検討はそれなしで行います。原因：{ $cause }。
failure-level-title = 「{ $level }」はいま打てません
failure-level = このレベルにはコンピュータのAIファイルが必要ですが、読み込めませんでした。「{ $other }」を相手に続けることもできます。その場合、対局はそのレベルの成績になります。原因：{ $cause }。
action-stand-in = 「{ $other }」と続ける

failure-not-kept-title = ここでは対局が保存されません
failure-not-kept = このブラウザではHoshiが保存領域を使えません。対局はできますが、ページを閉じると消えます。残したい対局は「共有」でファイルにしてください。原因：{ $cause }。

failure-setup-title = その設定では対局を始められません

failure-bug-title = 問題が発生しました
failure-bug = Hoshiの不具合です。対局は、最後に表示された手まで保存されています。原因：{ $cause }。
