import type { Language, TextKey, TextValue, Translatable } from '@thrum/domain';
import { createInstance } from 'i18next';
import { CATALOGUES } from './catalogues.ts';

const i18n = createInstance({ resources: CATALOGUES, fallbackLng: 'en', initAsync: false });
void i18n.init();

/** A look-up in i18next is slow enough to matter in a flood of rejected messages, so each result is kept. */
const templates = new Map<string, string>();

function findTemplate(key: TextKey, language: Language, count: TextValue | undefined): string {
  const options = { lng: language, skipInterpolation: true };
  if (typeof count === 'number') return i18n.t(key, { ...options, count });
  const id = `${language} ${key}`;
  let template = templates.get(id);
  if (template === undefined) templates.set(id, (template = i18n.t(key, options)));
  return template;
}

/**
 * i18next chooses the template and its plural form, but the placeholders are filled here, in one pass. i18next
 * fills them one after another, and so would replace a `{{name}}` that a user has typed into an earlier value.
 */
export function translate(text: Translatable, language: Language): string {
  const render = (value: TextValue): string =>
    typeof value === 'object' ? translate(value, language) : String(value);
  if ('parts' in text) return text.parts.map(render).join(render(text.separator));
  const { key, values } = text;
  const template = findTemplate(key, language, values?.count);
  return values
    ? template.replace(/{{(\w+)}}/g, (whole, name: string) => render(values[name] ?? whole))
    : template;
}

/** Logs, start-up errors and MQTT clients get English. */
export const inEnglish = (text: Translatable): string => translate(text, 'en');

/** A text is stored in every language, not as its key, so that old rows still read after a key has changed. */
export function serializeText(text: Translatable, clean = (translation: string) => translation): string {
  const translations = Object.keys(CATALOGUES).map((language) => [
    language,
    clean(translate(text, language as Language)),
  ]);
  return JSON.stringify(Object.fromEntries(translations));
}

export function readSerializedText(stored: string, language: Language): string {
  const translations = JSON.parse(stored) as Partial<Record<Language, string>> & { en: string };
  return translations[language] ?? translations.en;
}
