// The few words that the page shows by itself, and the language that it declares.

export function word(id: string): string {
  return WORDS[document.documentElement.lang]?.[id] ?? "";
}

/** Screen readers choose their voice by it, and browsers the forms of Han characters. */
export function declareLanguage(tag: string): void {
  if (document.documentElement.lang === tag) return;
  document.documentElement.lang = tag;
  document.querySelectorAll<HTMLElement>("[data-word]").forEach((element) => {
    element.textContent = word(element.dataset.word ?? "");
  });
}

/** Until the core has started. */
export function guessLanguage(): void {
  const spoken = (tag: string): string | undefined => tag.split("-")[0];
  const tag = Object.keys(WORDS).find((known) => spoken(known) === spoken(navigator.language));
  if (tag !== undefined) declareLanguage(tag);
}
