import type { KeyedText, Language, TextValue, Translatable } from '@thrum/domain';
import { createInstance } from 'i18next';
import { CATALOGUES } from './catalogues.ts';

const LANGUAGES = Object.keys(CATALOGUES) as Language[];

const i18n = createInstance({ resources: CATALOGUES, fallbackLng: 'en', initAsync: false });
void i18n.init();

// One call of i18next takes about 20 µs, and a flood of rejected messages needs dozens of texts for each message. So
// i18next only finds each template and its plural form, once, and `translate` fills in the placeholders.
const caches = new Map<Language, { plurals: Intl.PluralRules; templates: Map<string, string[]> }>();

/** Returns the template in pieces. Every second piece is the name of a placeholder. */
function findTemplate({ key, values }: KeyedText, language: Language): string[] {
  let cache = caches.get(language);
  if (!cache)
    caches.set(language, (cache = { plurals: new Intl.PluralRules(language), templates: new Map() }));
  const count = typeof values?.count === 'number' ? values.count : undefined;
  const id = count === undefined ? key : `${key}_${cache.plurals.select(count)}`;
  let template = cache.templates.get(id);
  if (!template) {
    template = i18n.t(key, { lng: language, count, skipInterpolation: true }).split(/{{(\w+)}}/);
    cache.templates.set(id, template);
  }
  return template;
}

const renderValue = (value: TextValue, language: Language): string =>
  typeof value === 'object' ? translate(value, language) : String(value);

/** Returns plain text. Values are inserted as they are, so a caller that writes markup must escape the result. */
export function translate(text: Translatable, language: Language): string {
  if ('parts' in text)
    return text.parts.map((part) => renderValue(part, language)).join(renderValue(text.separator, language));
  return findTemplate(text, language).reduce(
    (result, piece, index) =>
      result + (index % 2 === 0 ? piece : renderValue(text.values?.[piece] ?? `{{${piece}}}`, language)),
  );
}

/** Logs, start-up errors and MQTT clients get English. */
export const inEnglish = (text: Translatable): string => translate(text, 'en');

/** A text is stored in every language, not as its key, so that old rows still read after a key has changed. */
export function serializeText(text: Translatable, clean = (translation: string) => translation): string {
  const translations: Partial<Record<Language, string>> = {};
  for (const language of LANGUAGES) translations[language] = clean(translate(text, language));
  return JSON.stringify(translations);
}

export function readSerializedText(stored: string, language: Language): string {
  const translations = JSON.parse(stored) as Partial<Record<Language, string>> & { en: string };
  return translations[language] ?? translations.en;
}
