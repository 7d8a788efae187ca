//! Guests, accounts and passwords.

use hoshi_protocol::calls::*;
use hoshi_protocol::{MINUTE, Reason};
use serde::Deserialize;

use super::{Request, lobby};
use crate::db::{Both, sql};
use crate::hub::Topic;
use crate::limits::{Rate, SharedCount};
use crate::players::{self, folded, is_guest};
use crate::{Result, listing, names, notices, secrets};

const RESET_LIFE: i64 = 60 * MINUTE;
/// Of those that share an address.
const MAX_RESET_ACCOUNTS: i64 = 5;
const MAX_EXPORTED_GAMES: u64 = 5000;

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
            let folded = folded(&name);
            let is_taken =
                tx.finds(sql!(Both, "SELECT id FROM players WHERE folded_name = {folded}"))?;
            Reason::NameTaken.unless(!is_taken, "the name is taken")?;
            let guest = players::by_token(tx, &token)?.filter(is_guest);
            let id = guest.map_or_else(|| players::create(tx), |guest| Ok(guest.id))?;
            tx.run(sql!(
                Both,
                "UPDATE players SET name = {name}, folded_name = {folded}, password_hash = {hash},
                 email = {email} WHERE id = {id}"
            ))?;
            // The guest's token stays good, in case this answer is lost on the way.
            tx.wake(Topic::Lobby(id));
            players::admit(tx, id)
        })
        .await
}

#[derive(Deserialize)]
struct Credentials {
    id: i64,
    password_hash: String,
}

/// The account's, if the password is its own.
async fn prove(request: &Request, name: &str, password: String) -> Result<Credentials> {
    let name = folded(name);
    // One guesser must not be able to lock the owner out.
    let guesses = [
        SharedCount::new(Rate::WrongPasswords, (&name, request.client)),
        SharedCount::new(Rate::WrongPasswordsFromAll, &name),
    ];
    let logins = SharedCount::new(Rate::Logins, request.client);
    request.spend_shared([&[logins][..], &guesses].concat()).await?;
    let account = sql!(Both, "SELECT id, password_hash FROM players WHERE folded_name = {name}");
    match request.server.db.read(move |tx| tx.row::<Credentials>(account)).await? {
        Some(own) if secrets::is_password(password, own.password_hash.clone()).await? => {
            request
                .change_as_anyone(move |tx| guesses.iter().try_for_each(|it| it.refund(tx)))
                .await?;
            Ok(own)
        }
        _ => Err(wrong_password()),
    }
}

fn wrong_password() -> hoshi_protocol::Fault {
    Reason::WrongPassword.because("the name or the password is wrong")
}

pub async fn log_in(request: Request, call: LogIn) -> Result<Admission> {
    let Credentials { id, password_hash: hash } =
        prove(&request, &call.name, call.password).await?;
    request
        .change_as_anyone(move |tx| {
            // It may have been reset while it was being checked.
            let same =
                sql!(Both, "SELECT id FROM players WHERE id = {id} AND password_hash = {hash}");
            if tx.finds(same)? { players::admit(tx, id) } else { Err(wrong_password()) }
        })
        .await
}

pub async fn log_out(request: Request, _: LogOut) -> Result<Done> {
    let session = request.session();
    request
        .change(move |tx, caller| {
            players::stop_seeking(tx, caller.id)?;
            notices::unsubscribe(tx, caller.id, &session)?;
            tx.run(sql!(Both, "DELETE FROM sessions WHERE token_hash = {session}"))?;
            if is_guest(&caller) {
                players::delete(tx, caller.id)?;
            }
            Ok(Done {})
        })
        .await
}

pub async fn ask_reset(request: Request, call: AskReset) -> Result<Done> {
    #[derive(Deserialize)]
    struct Account {
        id: i64,
        name: String,
        email: String,
    }
    let mailer = request.server.config.mailer.as_ref();
    let mailer = mailer.ok_or(Reason::NoReset.because("this server sends no mail"))?;
    let name = folded(&call.name);
    let counts =
        [SharedCount::new(Rate::Resets, request.client), SharedCount::new(Rate::Resets, &name)];
    request.spend_shared(counts.into()).await?;
    let found = request.change_as_anyone(move |tx| {
        let accounts: Vec<Account> = tx.rows(sql!(
            Both,
            "SELECT id, name, email FROM players WHERE (folded_name = {name} OR LOWER(email) = {name})
             AND email IS NOT NULL LIMIT {MAX_RESET_ACCOUNTS}"
        ))?;
        let resets = Vec::from_iter(accounts.into_iter().map(|account| (account, secrets::token())));
        for (account, secret) in &resets {
            let (hash, end) = (secrets::digest(secret), tx.now + RESET_LIFE);
            tx.run(sql!(
                Both,
                "INSERT INTO resets VALUES ({account.id}, {hash}, {end})
                 ON CONFLICT (player) DO UPDATE SET secret_hash = {hash}, expires_at = {end}"
            ))?;
        }
        Ok(resets)
    });
    for (account, secret) in found.await? {
        mailer.send_reset(&account.name, &account.email, &secret);
    }
    Ok(Done {})
}

pub async fn finish_reset(request: Request, call: FinishReset) -> Result<Admission> {
    request.spend_shared(vec![SharedCount::new(Rate::Logins, request.client)]).await?;
    let hash = secrets::hash_password(call.password).await?;
    request
        .change_as_anyone(move |tx| {
            let secret = secrets::digest(&call.secret);
            let id = tx.value::<i64>(sql!(
                Both,
                "DELETE FROM resets WHERE secret_hash = {secret} AND expires_at > {tx.now} RETURNING player"
            ))?;
            let id = id.ok_or(Reason::BadResetLink.because("the link is used or expired"))?;
            tx.run(sql!(Both, "UPDATE players SET password_hash = {hash} WHERE id = {id}"))?;
            players::end_sessions(tx, id)?;
            players::admit(tx, id)
        })
        .await
}

pub async fn export(request: Request, _: ExportAccount) -> Result<Export> {
    #[derive(Deserialize)]
    struct Account {
        email: Option<String>,
        created_at: i64,
        seen_at: i64,
    }
    #[derive(Deserialize)]
    struct Filed {
        game: i64,
        reason: String,
    }
    request.spend(Rate::Exports)?;
    let server = request.server.clone();
    server
        .db
        .read_at_length(move |tx| {
            let caller = request.caller(tx)?;
            players::need_account(&caller)?;
            let id = caller.id;
            let own = tx.row(sql!(Both, "SELECT email, created_at, seen_at FROM players WHERE id = {id}"))?;
            let Account { email, created_at, seen_at } =
                own.ok_or(Reason::LoggedOut.because("the account is gone"))?;
            let reports: Vec<Filed> =
                tx.rows(sql!(Both, "SELECT game, reason FROM reports WHERE reporter = {id}"))?;
            let games = listing::latest(tx, id, MAX_EXPORTED_GAMES)?;
            let games = games.into_iter().map(|game| game.for_player(id));
            Ok(Export {
                games: games
                    .map(|game| listing::sgf(tx, &game).map(|sgf| (game, sgf)))
                    .collect::<Result<_>>()?,
                lobby: lobby::of(tx, caller, &request)?,
                email,
                created_at,
                seen_at,
                sessions: tx.values(sql!(Both, "SELECT created_at FROM sessions WHERE player = {id}"))?,
                reports: reports.into_iter().map(|it| (it.game, it.reason)).collect(),
                push_endpoints: tx.values(sql!(
                    Both,
                    "SELECT endpoint FROM subscriptions WHERE player = {id} AND endpoint IS NOT NULL"
                ))?,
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
    let session = request.session();
    request
        .change(move |tx, Player { id, .. }| {
            tx.run(sql!(Both, "DELETE FROM resets WHERE player = {id}"))?;
            if let Some(email) = email {
                tx.run(sql!(Both, "UPDATE players SET email = {email} WHERE id = {id}"))?;
            }
            if let Some(hash) = hash {
                tx.run(sql!(Both, "UPDATE players SET password_hash = {hash} WHERE id = {id}"))?;
                tx.run(sql!(
                    Both,
                    "DELETE FROM sessions WHERE player = {id} AND token_hash <> {session}"
                ))?;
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
