# Online play.

title-online = Play online
title-new-invite = Create invite
title-invitation = Your invite
title-join = Accept challenge
title-challenges = Open challenges
title-log-in = Log in
title-register = Create an account
title-forgot = Forgot password
title-new-password = New password
title-account = Account
title-change-password = Change password
title-change-email = Change email
title-delete-account = Delete account
title-played = Played games
title-archive = Archive
title-online-game = Online game
title-report = Report this game
title-server = Server

action-be-guest = Play as a guest
action-enter = Log in
action-sign-up = Agree and create account
action-send-link = Send a link
action-set-password = Set password
action-set-email = Save address
action-log-out = Log out
action-leave = Leave
action-export = Export my data
action-unblock = Unblock
action-use-server = Use this server
action-open-in-app = Open in the Hoshi app
action-create = Create invite
action-share-link = Share link
action-cancel-invite = Cancel invite
action-play = Play
action-find = Find an opponent
action-stop-finding = Stop looking
action-post = Post a challenge
action-rated = Rated
action-listed = Open to anyone
action-by-rank = Handicap by rank
action-notices = Notify me
action-say = Say something
action-refuse = Refuse
action-allow = Allow
action-claim = Claim win
action-call-off = Call off
action-rematch = Rematch
action-withdraw = Withdraw
action-details = More
action-this-game = This online game
action-search = Search
action-publish = Publish in the archive
action-block = Block this opponent
action-send = Send report

field-name = Name
field-name-or-email = Name or email
field-password = Password
field-new-password = New password
field-email = Email (optional)
field-code = Code or link
field-address = Address
field-player = Player’s name
field-reason = What went wrong

player-guest = Guest
player-gone = Former player

online-no-server = Online play needs a server. Set one under Server, or open a friend’s invite link.
online-server-note = The address of a Hoshi server, such as go.example. Each server has its own accounts and games.
online-connecting = Connecting…
online-reconnecting = No connection. Trying again…
online-guest-heading = As a guest
online-guest-terms = You play at once, one game at a time, for one sitting. A dropped connection is forgiven for five minutes. If you leave, or stay away for ten, your game is lost. No list of past games is kept. You can create an account at any time and keep the game.
online-invited-heading = You are invited to a game
online-invited = It starts as soon as you play as a guest or log in.
online-invite-needs-account = This game needs an account, because it is rated or lasts for days. It starts once you log in, or create one below.
online-keeps-game = Keeps your game, and lets you play many
online-active-heading = Active games
online-invites-heading = Open invites
online-quick-heading = Quick match
online-quick-terms = 5 minutes each, plus 15 seconds a move
online-seeking = Looking for an opponent on { $size }…
online-quick-rated = Rated, if your opponent has an account
online-widening = The longer you wait, the wider the range of ranks.
online-by-rank-note = If your opponent wants it too, the weaker player gets stones.
online-rated-note = The result changes your rank. Both players need an account.
online-rated-komi = A rated game has the usual komi.
online-listed-note = Other players find it, with your name and rank, under Open challenges.
online-listed-now = It is among the open challenges. Leaving Play online withdraws it.
online-listed-days = It is among the open challenges, even while you are away.
online-no-challenges = Nobody else is offering a game just now. Post a challenge of your own.
online-you-play = You play { $color }
online-by-lot = Colours by lot
online-with-rank = { $name } ({ $rank })
online-with-change = { $rating } ({ $change })
online-provisional = { $rank }?
online-rank-heading = Your rank
online-rating = Rating { $points }
online-rated-games = Rated games: { $count }
online-provisional-note = The question mark goes after a few rated games.
online-start-rank = Start from (a beginner is 25 kyu)
online-notices-note = Of your turn, an accepted challenge or a result, while you are away.
notice-channel = Online games
notice-begun = Your game has begun
notice-result = Your game has ended
notice-rematch = A rematch is offered
phrase-hello = Hello!
phrase-good-game = Have a good game.
phrase-nice-move = Nice move!
phrase-one-moment = One moment, please.
phrase-thanks = Thanks for the game.
phrase-well-played = Well played.
online-your-turn = Your turn
online-their-turn = Waiting
online-qr = The invite’s link as a QR code
online-code = The code is { $code }
online-link-heading = Link
online-waiting = The game starts when your friend opens the link, or types the code under Accept challenge.
online-invite-life = The invite lasts a day.
online-guest-invite-life = As a guest, come back to this screen within ten minutes to keep it open.
online-join-note = Type the six characters of your friend’s invite, or paste its link. Capitals and spaces do not matter.
online-claim-untimed = You can claim the win if your opponent makes no move for 7 days or, in a game with a guest, is away for 5 minutes.
online-claim-live = You can claim the win if your opponent is away for 5 minutes.
online-claim-days = Both players need an account.
online-register-note = A name has 2 to 20 letters, digits, - or _. A password has 8 characters or more. An email address is used only to reset a forgotten password; without one, it cannot be reset.
online-terms-heading = Terms
online-terms = Other players see your name. It must not offend, or pass for someone else’s. Play without an engine’s help. Whoever runs the server may hide games and close accounts that break these terms.
online-contact-heading = Who runs this server
online-forgot-note = If the account has an email address, a link is sent there.
online-reset-sent = If that account has an email address, a link is on its way. It works once, for an hour.
online-reset-note = It needs 8 characters or more. Your other devices will be logged out.
online-email-note = It is used only to reset a forgotten password. Leave it empty to remove it.
online-changed = The change has been saved.
online-export-note = Your account and your games, as one file
online-delete-note = This cannot be undone. Your active games are lost, and what you published is withdrawn. Opponents keep their games, without your name.
online-deleted = Your account has been deleted.
online-logged-out = You have been logged out: the login ran out, the password was changed, or the account was closed.
online-sitting-over = Your sitting as a guest has ended.
online-blocked-heading = Blocked players
online-blocked = They cannot accept your invites or be matched with you. This game is not affected.
online-no-games = No games were found.
online-publish-note = Anyone can then replay it. It shows your name, and your opponent’s only if they publish it too.
online-report-note = Whoever runs this server will see your words, your name and the game.
online-reported = Your report has been sent.

ask-resign-opponent = Your opponent wins.
ask-leave-title = End your sitting?
ask-leave = As a guest you cannot come back to it. An active game is lost.
ask-challenge-title = Play { $name }?
ask-phrase = Your opponent reads it in their own language.
ask-block-title = Block this opponent?
ask-server-title = Use another server?
ask-server = This link is for { $host }. Online play will use that server until you change it.

new-clock = Clock
clock-none = No clock
clock-fast = Fast
clock-slow = Slow
clock-byo-yomi = Byo-yomi
clock-day = 1 day
clock-days = 3 days
clock-days-terms = { $count ->
    [one] 1 day
   *[other] { $count } days
} a move
clock-in-days = { $large } d { $small } h
clock-in-hours = { $large } h { $small } m
clock-in-minutes = { $large }:{ $small }
clock-in-period = { $large }:{ $small } ×{ $count }

refusal-opponents-turn = It is your opponent’s turn.
status-sending = Sending your move…
status-overtaken = The game changed first. Look again.
status-gone = { $name } seems to have gone.
status-undo-asked = You asked to take back your move.
status-undo-wanted = { $name } asks to take back a move.
status-undo-two-wanted = { $name } asks to take back their move and your answer.
status-awaiting-acceptance = Waiting for { $name } to accept.
status-has-accepted = { $name } has accepted this count.
status-has-accepted-live = { $name } has accepted. You have 5 minutes.
status-undo-refused = { $name } refused the undo.
status-last-round = Capture dead stones now, at no cost.
status-said = { $name }: “{ $phrase }”
status-rated = Rated game (opponent: { $rank })
status-new-rank = Your rank: { $rank }
status-unrated-early = Not rated: it ended before both had moved.
status-unrated-void = Not rated: it has no result.
status-rematch-asked = Rematch offered.
status-rematch-offered = { $name } wants a rematch.

refused-title = That did not work
refused-unavailable = No Hoshi server answered. Check your connection, and try again.
refused-bad-name = That name cannot be used. A name has 2 to 20 letters, digits, - or _, and some words are reserved or not allowed.
refused-bad-password = A password needs 8 characters or more.
refused-bad-email = That is not an email address.
refused-name-taken = That name is taken.
refused-wrong-password = The name or the password is wrong.
refused-banned = This account has been banned.
refused-needs-account = That needs an account.
refused-not-found = There is no such invite or game. It may have expired or been withdrawn.
refused-invite-taken = Someone else accepted this invite first.
refused-too-many-games = A guest has one active game. An account has up to 50, and 10 open invites.
refused-no-reset = This server sends no email, so passwords cannot be reset.
refused-bad-reset-link = That link has been used, or has expired. Ask for another.
refused-too-fast = There have been too many tries. Wait a while.
refused-no-push = This server does not send notices to this browser.
refused-notices = Hoshi may not show notices here. Allow them in the settings of your device or browser. Safari needs Hoshi on the Home Screen.
refused-other = The server does not allow that just now.
refused-bad-code = A code has six letters and digits. Check it again.
refused-bad-link = That is not a link of Hoshi’s.
refused-bad-server = That is not an address that Hoshi can use. It must work with https.
refused-other-site = That link is for another site. Open it in your browser.

# It must stay true of `server`.
title-privacy = Privacy
    .offline-heading = Offline
    .offline = Nothing leaves this device until you use Play online. There is no tracker and no
        advertising.
    .kept-heading = What the server keeps
    .kept = Your games with the time of each move, your invites, whom you have blocked, your
        reports, and when you joined, logged in and last called. For an account, also its name, a
        hash of its password, and an email address if you gave one, which is used only for resets.
.notices = For an account it keeps your rating. If you ask for notices, it keeps them for up to a week, and a browser’s push address. A push goes, encrypted, through the service of the browser’s maker. A phone asks the server itself, every quarter of an hour at most.
    .address = Your network address is used to limit abuse, and is not logged. After a login, a reset or an invite’s code, a hash of it is stored for up to an hour. A proxy in front of the server may keep a log of its own.
    .seen-heading = Who sees what
    .seen = An opponent sees your name and your moves, and during a game, when you last called.
        Anyone can see a game that one of its players has published, but your name is on it only if
        you publish it yourself. Whoever runs the server can see all that it keeps.
.ranks = An opponent in a rated game sees your rank. Every player sees an open challenge, with your name and rank.
    .gone-heading = How long
    .gone = A guest is deleted on leaving, or after ten minutes away. An account stays until you
        delete it under Account, where you can also export it. Your games then stay, without your
        name, for as long as your opponent does. A report keeps its game for 90 days. The operator’s
        backups may hold older copies.
