//! Guests, accounts and passwords.

use hoshi_protocol::calls::*;
use hoshi_protocol::{MINUTE, Reason};

use super::{Request, lobby};
use crate::hub::Topic;
use crate::limits::{Rate, SharedCount};
use crate::players::{self, folded, is_guest};
use crate::{Result, listing, names, secrets, values};

const RESET_LIFE: i64 = 60 * MINUTE;
/// Of those that share an address.
const MAX_RESET_ACCOUNTS: i64 = 5;
const MAX_EXPORTED_GAMES: i64 = 5000;

pub async fn be_guest(request: Request, _: BeGuest) -> Result<Admission> {
    request.spend(Rate::NewPlayers)?;
    request.change_as_anyone(|tx| players::create(tx).and_then(|id| players::admit(tx, id))).await
}

pub async fn about(request: Request, _: AboutServer) -> Result<About> {
    Ok(About { contact: request.server.config.contact.clone() })
}

/// `None` for one that is left empty.
fn mail_address(text: &str) -> Result<Option<String>> {
    let text = Some(text.trim()).filter(|text| !text.is_empty());
    let is_address = |text: &str| {
        text.len() <= hoshi_protocol::MAX_EMAIL_LENGTH && text.parse::<lettre::Address>().is_ok()
    };
    Reason::BadEmail.unless(text.is_none_or(is_address), "that is no mail address")?;
    Ok(text.map(String::from))
}

pub async fn register(request: Request, call: Register) -> Result<Admission> {
    let name = call.name.trim().to_owned();
    names::check(&name, &request.server.config.forbidden_words)?;
    let email = mail_address(&call.email.unwrap_or_default())?;
    request.spend(Rate::NewPlayers)?;
    let (hash, token) = (secrets::hash_password(call.password).await?, request.token.clone());
    request
        .change_as_anyone(move |tx| {
            let taken = tx.number("SELECT COUNT(*) FROM players WHERE folded_name = $1", values![folded(&name)])?;
            Reason::NameTaken.unless(taken == 0, "the name is taken")?;
            let guest = players::by_token(tx, &token)?.filter(is_guest);
            let id = guest.map_or_else(|| players::create(tx), |guest| Ok(guest.id))?;
            tx.run(
                "UPDATE players SET name = $2, folded_name = $3, password_hash = $4, email = $5 WHERE id = $1",
                values![id, &*name, folded(&name), hash, email],
            )?;
            // The guest's token stays good, in case this answer is lost on the way.
            tx.wake(Topic::Lobby(id));
            players::admit(tx, id)
        })
        .await
}

/// The account's id and hash, if the password is its own.
async fn prove(request: &Request, name: &str, password: String) -> Result<(i64, String)> {
    let name = folded(name);
    // One guesser must not be able to lock the owner out.
    let guesses = [
        SharedCount::new(Rate::WrongPasswords, (&name, request.client)),
        SharedCount::new(Rate::WrongPasswordsFromAll, &name),
    ];
    let logins = SharedCount::new(Rate::Logins, request.client);
    request.spend_shared([&[logins][..], &guesses].concat()).await?;
    let sql = "SELECT id, password_hash FROM players WHERE folded_name = $1";
    let values = [name.as_str().into()];
    match request.server.db.read(move |tx| tx.first(sql, &values)).await? {
        Some(row) if secrets::is_password(password, row.text(1)).await? => {
            request
                .change_as_anyone(move |tx| guesses.iter().try_for_each(|it| it.refund(tx)))
                .await?;
            Ok((row.number(0), row.text(1)))
        }
        _ => Err(wrong_password()),
    }
}

fn wrong_password() -> hoshi_protocol::Fault {
    Reason::WrongPassword.because("the name or the password is wrong")
}

pub async fn log_in(request: Request, call: LogIn) -> Result<Admission> {
    let (id, hash) = prove(&request, &call.name, call.password).await?;
    request
        .change_as_anyone(move |tx| {
            // It may have been reset while it was being checked.
            let sql = "SELECT id FROM players WHERE id = $1 AND password_hash = $2";
            tx.first(sql, values![id, hash])?.ok_or_else(wrong_password)?;
            players::admit(tx, id)
        })
        .await
}

pub async fn log_out(request: Request, _: LogOut) -> Result<Done> {
    let hash = secrets::digest(&request.token);
    request
        .change(move |tx, caller| {
            tx.wake(Topic::Lobby(caller.id));
            tx.run("DELETE FROM seeks WHERE player = $1", values![caller.id])?;
            tx.run("DELETE FROM sessions WHERE token_hash = $1", values![hash])?;
            if is_guest(&caller) {
                players::delete(tx, caller.id)?;
            }
            Ok(Done {})
        })
        .await
}

pub async fn ask_reset(request: Request, call: AskReset) -> Result<Done> {
    let mailer = request.server.config.mailer.as_ref();
    let mailer = mailer.ok_or(Reason::NoReset.because("this server sends no mail"))?;
    let name = folded(&call.name);
    let counts =
        [SharedCount::new(Rate::Resets, request.client), SharedCount::new(Rate::Resets, &name)];
    request.spend_shared(counts.into()).await?;
    let found = request.change_as_anyone(move |tx| {
        let sql = "SELECT id, name, email FROM players
                   WHERE (folded_name = $1 OR LOWER(email) = $1) AND email IS NOT NULL LIMIT $2";
        let accounts = tx.all(sql, values![name, MAX_RESET_ACCOUNTS])?;
        let resets = Vec::from_iter(accounts.into_iter().map(|row| (row, secrets::token())));
        for (row, secret) in &resets {
            tx.run(
                "INSERT INTO resets VALUES ($1, $2, $3)
                 ON CONFLICT (player) DO UPDATE SET secret_hash = $2, expires_at = $3",
                values![row.number(0), secrets::digest(secret), tx.now + RESET_LIFE],
            )?;
        }
        Ok(resets)
    });
    for (row, secret) in found.await? {
        mailer.send_reset(&row.text(1), &row.text(2), &secret);
    }
    Ok(Done {})
}

pub async fn finish_reset(request: Request, call: FinishReset) -> Result<Admission> {
    request.spend_shared(vec![SharedCount::new(Rate::Logins, request.client)]).await?;
    let hash = secrets::hash_password(call.password).await?;
    request
        .change_as_anyone(move |tx| {
            let sql =
                "DELETE FROM resets WHERE secret_hash = $1 AND expires_at > $2 RETURNING player";
            let row = tx.first(sql, values![secrets::digest(&call.secret), tx.now])?;
            let id =
                row.ok_or(Reason::BadResetLink.because("the link is used or expired"))?.number(0);
            tx.run("UPDATE players SET password_hash = $2 WHERE id = $1", values![id, hash])?;
            players::end_sessions(tx, id)?;
            players::admit(tx, id)
        })
        .await
}

pub async fn export(request: Request, _: ExportAccount) -> Result<Export> {
    request.spend(Rate::Exports)?;
    let server = request.server.clone();
    server
        .db
        .read_at_length(move |tx| {
            let caller = request.caller(tx)?;
            players::need_account(&caller)?;
            let id = caller.id;
            let own = tx.first(
                "SELECT email, created_at, seen_at FROM players WHERE id = $1",
                values![id],
            )?;
            let own = own.ok_or(Reason::LoggedOut.because("the account is gone"))?;
            let sessions =
                tx.all("SELECT created_at FROM sessions WHERE player = $1", values![id])?;
            let reports =
                tx.all("SELECT game, reason FROM reports WHERE reporter = $1", values![id])?;
            let condition = "black = $1 OR white = $1 ORDER BY g.id DESC LIMIT $2";
            let games = listing::list(tx, condition, values![id, MAX_EXPORTED_GAMES])?;
            let games = games.into_iter().map(|game| game.for_player(id));
            Ok(Export {
                games: games
                    .map(|game| listing::sgf(tx, &game).map(|sgf| (game, sgf)))
                    .collect::<Result<_>>()?,
                lobby: lobby::of(tx, caller)?,
                email: own.maybe_text(0),
                created_at: own.number(1),
                seen_at: own.number(2),
                sessions: sessions.iter().map(|row| row.number(0)).collect(),
                reports: reports.iter().map(|row| (row.number(0), row.text(1))).collect(),
            })
        })
        .await
}

/// A token alone must not be enough to take an account over.
async fn prove_caller(request: &Request, password: String) -> Result<()> {
    let caller = request.look(|_, caller| players::need_account(&caller).map(|()| caller)).await?;
    prove(request, &caller.name, password).await.map(drop)
}

pub async fn change(request: Request, call: ChangeAccount) -> Result<Done> {
    let email = call.email.as_deref().map(mail_address).transpose()?;
    prove_caller(&request, call.password).await?;
    let hash = match call.new_password {
        Some(password) => Some(secrets::hash_password(password).await?),
        None => None,
    };
    let session = secrets::digest(&request.token);
    request
        .change(move |tx, Player { id, .. }| {
            tx.run("DELETE FROM resets WHERE player = $1", values![id])?;
            if let Some(email) = email {
                tx.run("UPDATE players SET email = $2 WHERE id = $1", values![id, email])?;
            }
            if let Some(hash) = hash {
                tx.run("UPDATE players SET password_hash = $2 WHERE id = $1", values![id, hash])?;
                let sql = "DELETE FROM sessions WHERE player = $1 AND token_hash <> $2";
                tx.run(sql, values![id, session])?;
                tx.wake(Topic::Lobby(id));
            }
            Ok(Done {})
        })
        .await
}

pub async fn delete(request: Request, call: DeleteAccount) -> Result<Done> {
    prove_caller(&request, call.password).await?;
    request.change(|tx, caller| players::delete(tx, caller.id).map(|()| Done {})).await
}
