title-home = Hoshi
title-new-game = 新しい対局
title-saved-games = 保存した対局
title-statistics = 成績
title-settings = 設定
title-help = ヘルプ

action-back = 戻る
action-ok = OK
action-cancel = キャンセル
action-continue = 続ける
action-start = 対局開始
action-less = { $what }を下げる
action-more = { $what }を上げる
action-delete = 削除
action-show-more = 以前の対局
action-open-record = 棋譜を開く

home-picture = 石がいくつか置かれた小さな碁盤
home-computer = コンピュータと対局
home-people = 二人で対局
home-people-note = この画面で

welcome-heading = ようこそ！囲碁の経験はありますか？
welcome-beginner = はじめてです
welcome-knows-rules = ルールは知っています
welcome-has-rank = 段級位があります
welcome-rank-heading = いちばん近いのはどれですか？
welcome-skip = スキップ

new-players = 相手
lineup-computer = コンピュータ
lineup-friend = 友だち
lineup-watch = 観戦
new-level = レベル
level-easy = やさしい
level-normal = ふつう
level-hard = つよい
level-max = 最強
level-by-rank = 段級位
level-auto = 自動
level-kyu = { $number }級
level-dan = { $number }段
level-rank-note = 段級位は目安です。
level-like-rank = この盤では{ $rank }くらいです。
level-suits-30k = はじめての対局に。
level-suits-25k = 何局か打ったことのある方に。
level-suits-21k = ルールを覚え、石を取れる人に。
level-suits-18k = 数十局打ったことのある人に。
level-suits-15k = 二眼を作り、終局まで打てる人に。
level-suits-12k = シチョウやゲタが読める人に。
level-suits-9k = 碁会所で打つ人に。
level-suits-6k = 打ち慣れた中級者に。
level-suits-3k = 初段を目指す人に。
level-suits-1d = 有段者に。
level-suits-3d = 腕に覚えのある有段者に。
level-suits-max = この端末で出せる全力です。置き碁で教わりましょう。
level-auto-note = 今の強さは{ $rank }くらいです。あなたが勝つと強くなり、負けると弱くなります。
level-no-network = 「段級位」「自動」「最強」にはAIファイルが必要ですが、入っていません。「設定」で選べます。
new-rank = 強さ
new-around = 目安
new-size = 碁盤
new-other-size = その他
new-width = 横
new-height = 縦
new-color = あなたの石
color-random = ニギリ
new-terms = 置き石とルール
new-handicap = 置き石
new-handicap-stones = { $count ->
    [0] なし
   *[other] { $count }子
}
new-komi = コミ
new-rules = ルール
rules-chinese = 中国
rules-japanese = 日本
rules-korean = 韓国
rules-aga = AGA
rules-new-zealand = NZ
rules-tromp-taylor = Tromp-Taylor
new-names = 名前
new-own-name = あなたの名前
new-black-name = 黒の名前
new-white-name = 白の名前
new-capture-go = 石取りゲーム
new-free-handicap = 自由置き碁
new-free-note = 置き石の場所を黒が選びます
new-hints = ヒントと形勢判断
new-hints-note = 真剣勝負ではオフに

rivals-heading = 対戦成績
rivals-record = { $first } { $won } – { $lost } { $second }
rivals-play = タップでもう一局
rivals-someone-else = その他
rivals-suggestion = { $count ->
    [0] おすすめ：互先で{ $name }の黒番。
   *[other] おすすめ：{ $name }の{ $count }子局。
}
rivals-rule = 同じ盤で二連勝すると一子変わります。
action-use-suggestion = おすすめを使う
action-forget = 消去
ask-forget-rivals-title = この対戦成績を消しますか？

saved-none = 対局はここにたまっていきます。一手ごとに保存されるので、いつでも中断できます。
saved-in-progress = 対局中
saved-helped = ヒントか待ったを使用
saved-unreadable = ほかの対局に影響はありません。
saved-moves = { $count }手
saved-minutes-ago = { $count ->
    [0] たった今
   *[other] { $count }分前
}
saved-hours-ago = { $count }時間前
saved-days-ago = { $count }日前
ask-delete-title = この対局を削除しますか？
ask-delete = 元には戻せません。成績はそのまま残ります。

statistics-computer = コンピュータ戦
statistics-people = この画面で2人対局
statistics-won = 勝ち
statistics-lost = 負け
statistics-drawn = 持碁
statistics-helped-heading = うちヒントか待ったでの勝ち
statistics-result = 結果
statistics-games = 対局数
statistics-black-won = 黒勝ち
statistics-white-won = 白勝ち
statistics-note = 対局は終わったときに1回だけ数えます。開いた棋譜や観戦しただけの対局は数えません。

setting-board-heading = 碁盤
setting-play-heading = 対局
setting-sound-heading = 音と振動
setting-display-heading = テーマと言語
setting-style-wood = 木目
setting-style-celadon = 青磁
setting-style-contrast = 高コントラスト
setting-numbers = 手順の番号
setting-numbers-note = 対局・再生・検討で、石に手数を表示します
setting-language = 言語
setting-theme = テーマ
theme-system = システム
theme-light = ライト
theme-dark = ダーク
setting-coordinates = 座標
setting-coordinates-note = 盤の周りに文字と数字を表示します
setting-confirm-taps = 着手の確認
setting-confirm-note = 1回目のタップで場所を選び、2回目で打ちます
setting-face-to-face = 対面モード
setting-face-note = 2人で打つとき、白のパネルを向かい側に向けます
setting-atari = アタリの警告
setting-atari-note = 自分の石の呼吸点が残り1つになると印を付けます
setting-borders = 境界の警告
setting-borders-note = 境界が開いたままパスする前に確認します
setting-sound = 音
setting-sound-note = 石を打つ音を鳴らします
setting-haptics = 振動
setting-haptics-note = 場所を選ぶときと打つときに軽く振動します
network-heading = AIファイル
network-default = 「段級位」「自動」「最強」は、Hoshiに付属のAIファイルを使います。48 MBまでなら、KataGoの別のAIファイルも選べます。大きいものほど強くなりますが、遅くなり、段級位もずれます。
network-chosen = 「段級位」「自動」「最強」は、AIファイル「{ $name }」を使います。
network-none = AIファイルが入っていないため、使えるのは「やさしい」「ふつう」「つよい」だけです。48 MBまでのKataGoのAIファイルを選べます。
network-licence = Hoshiに付属のAIファイルはKataGoのもので、このライセンスに基づきます
action-choose-network = ファイルを選ぶ
action-forget-network = このファイルを外す
action-measure-speed = 速さを測る
speed-measuring = 測定中…
speed-measured = 「最強」が19路盤で1秒に読む局面の数：{ $count }
speed-meaning = 多く読むほど強くなります。
speed-reduced = 端末が高温か、省電力中です。その間、「つよい」「最強」とヒントは読みが浅くなり、検討には時間がかかります。
setting-about = Hoshi { $version }。オフラインの対局は、この端末にだけ保存されます。
