web-description = コンピュータや友だちと囲碁を打てます。無料、アカウント不要で、オフラインでも遊べます。
web-loading = 碁盤を用意しています…
web-unsupported = Hoshiを起動できませんでした。初回はインターネット接続が必要です。また、JavaScriptとWebAssemblyを有効にした新しいブラウザが必要です。

web-elsewhere-title = Hoshiは別のタブで開いています
web-elsewhere = 対局は無事です。一度に打てるタブは1つだけです。
web-held = 対局は無事ですが、別のタブがまだ使っています。そのタブを閉じて再試行するか、保存なしで続けてください。その場合、ここでの操作は保存されません。
web-go-on-unkept = 保存なしで続ける
web-play-here = ここで打つ

web-absent-title = まだダウンロードされていません
web-absent = Hoshi のこの部分は、まだこの端末にありません。接続を確認して、もう一度お試しください。

web-link-copied = リンクをコピーしました。
web-ready-offline = オフラインでも打てるようになりました。

status-downloading = AIをダウンロード中… { $percent }%

offer-heading = 「最強」をさらに強く
offer-absent = 大きいAIファイルを使うと、「最強」がさらに強くなります。{ $size } MBのダウンロードで、この端末に保存され、オフラインでも使えます。
offer-download = ダウンロード（{ $size } MB）
offer-downloading = ダウンロード中… { $size } MBのうち{ $percent }%
offer-no-connection = 大きいAIファイルをダウンロードできませんでした。接続を確認してください。
offer-wrong-sum = 届いた大きいAIファイルが壊れていたため、保存しませんでした。
offer-no-room = 大きいAIファイルを保存できませんでした。{ $size } MBの空きが必要です。
offer-kept = 「最強」用の大きいAIファイル（{ $size } MB）はこの端末にあり、オフラインでも使えます。
offer-lost = 大きいAIファイルを読み込めなかったため、「最強」は通常のファイルで打ちます。
action-remove-large = ダウンロードを削除
network-default-ranks = 「段級位」「自動」は、Hoshiに付属のAIファイルを使います。48 MBまでなら、KataGoの別のAIファイルも選べます。大きいものほど強くなりますが、遅くなり、段級位もずれます。
