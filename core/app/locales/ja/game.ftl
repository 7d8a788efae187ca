join-facts = { " · " }
join-items = { "、" }
join-sentences = { "" }

color-black = 黒
color-white = 白
board-size = { $width }×{ $height }

player-you = あなた
player-computer = コンピュータ（{ $level }）
player-pairing = { $black } 対 { $white }
player-to-move = 手番
player-komi = コミ{ $komi }
terms-handicap = { $count }子局
terms-rules = { $rules }ルール
player-captures = アゲハマ{ $count }

title-move = { $number }手目
title-scoring = 地の計算
title-finished = 終局
title-replay = { $number }/{ $total }手目

action-pass = パス
action-undo = 待った
action-redo = やり直す
action-reset-marks = 死に石の判定を元に戻す
action-resign = 投了
action-resume = 対局再開
action-accept = 結果に同意
action-retry = 再試行
action-play-again = もう一局
action-replay = 棋譜再生
action-share = 共有
action-previous = 前へ
action-next = 次へ

status-your-turn = あなたの番です。
status-to-play = { $name }の番です。
status-thinking = コンピュータが考えています…
status-tap-again = もう一度タップで{ $point }に打ちます。
status-lift = 指を離すと{ $point }に打ちます。
status-tap-again-here = もう一度タップで打ちます。
status-lift-here = 指を離すと打ちます。
status-place-stones = 黒は置き石をあと{ $count }子置きます。
status-capture-go = 先に石を取った方の勝ちです。
status-passed = { $color }がパスしました。
status-pass-to-end = 打つ所がなければパスしましょう。
status-resumed = 対局を再開します。
status-stalled = コンピュータが止まりました。
status-finding-dead = 死に石を調べています…
status-lead = { $color }が{ $points }目リード。
status-lead-named = { $name }（{ $color }）が{ $points }目リード。
status-lead-you = あなたが{ $points }目リード。
status-lead-computer = コンピュータが{ $points }目リード。
status-level = 同点です。
status-mark-dead = 石をタップすると生死を切り替えます。
status-all-alive = このルールでは全部の石が生き扱いです。
status-open-borders = ×印の境界がまだ開いています。
status-after-win = お見事！
status-after-loss = 検討で勝負どころが分かります。
status-after-auto = 「自動」の強さは今{ $rank }くらいです。
status-after-game = ありがとうございました。

dispute-title = コンピュータは同意しません
dispute-text = この死活の判定には同意できないため、対局を再開します。死んでいると思う石を取るか、もう一度パスしてください。

refusal-occupied = そこにはもう石があります。
refusal-suicide = 着手禁止点：呼吸点がなくなります。
refusal-ko = コウ：ほかに打ってから取り返します。
refusal-superko = 前と同じ局面になるので打てません。
refusal-not-your-turn = コンピュータの番です。

ask-resign-title = 投了しますか？
ask-resign-computer = この対局はコンピュータの勝ちになります。
ask-resign-person = { $loser }が投了し、{ $winner }の勝ちになります。

result-draw = 持碁（引き分け）
result-resignation = { $who ->
    [person] あなたの中押し勝ち
    [computer] コンピュータの中押し勝ち
   *[named] { $name }の中押し勝ち
}
result-void = 対局は中止されました
result-time = { $who ->
    [person] あなたの時間切れ勝ち
   *[named] 相手の時間切れで{ $name }の勝ち
}
result-time-lost = あなたの時間切れ負け
result-capture = 先に石を取って{ $name }の勝ち
result-forfeit = { $who ->
    [person] あなたの勝ち（相手が退室）
   *[named] 相手の退出で{ $name }の勝ち
}
result-margin = { $who ->
    [person] あなたの{ $points }目勝ち
    [computer] コンピュータの{ $points }目勝ち
   *[named] { $name }の{ $points }目勝ち
}

table-chinese = { $decides ->
    [yes] 中国式の計算（この対局で採用）
   *[no] 中国式の計算
}
table-japanese = { $decides ->
    [yes] 日本式の計算（この対局で採用）
   *[no] 日本式の計算
}
table-stones = 生き石
table-prisoners = アゲハマ
table-pass-stones = パスの石
table-area = 地
table-komi = コミ
table-handicap = 置き石
table-total = 合計
table-ahead = リード
table-nothing = –

shape-heading = 石の生死
shape-alive = 生き
shape-unconditionally-alive = 無条件の生き
shape-dead = 死に
shape-seki = セキ
shape-line = { $color }、{ $status }：{ $count }子（{ $points }）
shape-open-borders = 境界が閉じていないため、{ $count }か所がどちらの地にもなっていません。「対局再開」で境界を閉じるか、中の死に石を指定してください。

replay-slider = 手数
replay-result = 結果：{ $result }
replay-warnings = この棋譜で修復した箇所

spoken-board = 碁盤、{ $size }
spoken-black = 黒石
spoken-white = 白石
spoken-empty = 空点
spoken-liberties = 呼吸点{ $count }
spoken-last-move = 直前の手
spoken-ko = コウ
spoken-ghost = 選択中
spoken-open-border = 開いている境界
spoken-owner = { $color }のもの

spoken-move = { $count ->
    [0] { $color }が{ $point }に打ちました。
   *[other] { $color }が{ $point }に打ち、{ $count }子を取りました。
}
spoken-suicide = { $color }が{ $point }に打ち、自分の{ $count }子を失いました。
spoken-undone = 手を戻しました。
spoken-now-dead = { $point }の一団を死に石にしました。
spoken-now-alive = { $point }の一団を生き石にしました。
