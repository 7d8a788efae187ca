web-description = コンピュータや友だちと囲碁を打てます。無料、アカウント不要で、オフラインでも遊べます。
web-loading = 碁盤を用意しています…
web-unsupported = Hoshiを起動できませんでした。初回はインターネット接続が必要です。また、JavaScriptとWebAssemblyを有効にした新しいブラウザが必要です。

web-elsewhere-title = Hoshiは別のタブで開いています
web-elsewhere = 対局は無事です。一度に打てるタブは1つだけです。
web-held = 対局は無事ですが、別のタブがまだ使っています。そのタブを閉じて再試行するか、保存なしで続けてください。その場合、ここでの操作は保存されません。
web-go-on-unkept = 保存なしで続ける
web-play-here = ここで打つ

web-link-copied = リンクをコピーしました。
web-ready-offline = オフラインでも打てるようになりました。

status-downloading = AIをダウンロード中… { $percent }%
