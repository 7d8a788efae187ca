// The part of the service worker that shows pushes, in the core's words.

declare const self: ServiceWorkerGlobalScope;

interface Push {
  notice: { kind: string; game: number; opponent: string };
  language: string;
}

export async function showNotice({ data }: PushEvent): Promise<void> {
  const { notice, language } = data?.json() as Push;
  const words = NOTICE_WORDS[language] ?? NOTICE_WORDS.en ?? {};
  await self.registration.showNotification(words[notice.kind] ?? words.other ?? "", {
    body: notice.opponent || (words.guest ?? ""),
    lang: language,
    icon: ICON,
    // A game's later news replaces it.
    tag: `#game=${notice.game}`,
  });
}

/** In a tab that is open, if there is one, since only one can have the games. */
export async function openGame({ notification }: NotificationEvent): Promise<void> {
  notification.close();
  const url = self.registration.scope + notification.tag;
  const [tab] = await self.clients.matchAll({ type: "window" });
  await (tab ? (await tab.focus()).navigate(url) : self.clients.openWindow(url));
}
