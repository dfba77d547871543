/** In the order of their stored indices. */
export const LANGUAGE_CODES = ['id', 'en', 'ja'] as const;

export type Language = (typeof LANGUAGE_CODES)[number];

/** One message in every language, so that none can be left untranslated. */
export type Words = Record<Language, string>;

export function say(en: string, id: string, ja: string): Words {
  return { en, id, ja };
}

/** Builds a message out of others, once for each language. */
export function inEach(compose: (language: Language) => string): Words {
  return say(compose('en'), compose('id'), compose('ja'));
}

/** The first of these language tags that Thrum speaks, else English. */
export function preferredLanguage(tags: readonly string[]): Language {
  const primaries = tags.map((tag) => tag.trim().toLowerCase().split(/[-;]/)[0]);
  return primaries.flatMap((primary) => LANGUAGE_CODES.find((code) => code === primary) ?? [])[0] ?? 'en';
}
