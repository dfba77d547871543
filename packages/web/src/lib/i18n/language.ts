import i18next from 'i18next';
import { initReactI18next } from 'react-i18next';
import { browserStore } from '../storage.ts';
import { en } from './en.ts';
import { id } from './id.ts';
import { ja } from './ja.ts';

declare module 'i18next' {
  interface CustomTypeOptions {
    resources: { translation: typeof en };
  }
}

/** A language is stored as its index here. Each is named in itself, so that anyone can find their own. */
export const LANGUAGES = [
  { code: 'id', name: 'Bahasa Indonesia' },
  { code: 'en', name: 'English' },
  { code: 'ja', name: '日本語' },
] as const;

const STORAGE_KEY = 'selectedLanguage';

export function firstLanguage(storedIndex: string | null, browserTags: readonly string[]): string {
  const stored = LANGUAGES.find((_, index) => String(index) === storedIndex);
  const spoken = browserTags
    .map((tag) => tag.toLowerCase().split('-')[0])
    .find((tag) => LANGUAGES.some(({ code }) => code === tag));
  return stored?.code ?? spoken ?? 'en';
}

export function setLanguage(code: string): void {
  browserStore.write(STORAGE_KEY, String(LANGUAGES.findIndex((language) => language.code === code)));
  void i18next.changeLanguage(code);
}

export function startTranslation(): void {
  i18next.on('languageChanged', (code) => (document.documentElement.lang = code));
  void i18next.use(initReactI18next).init({
    lng: firstLanguage(browserStore.read(STORAGE_KEY), navigator.languages),
    // Types keep the languages in step. A key that is put together at run time and is wrong is told here.
    fallbackLng: false,
    saveMissing: true,
    missingKeyHandler: (_languages, namespace, key) => console.error(`No translation of ${namespace}:${key}`),
    resources: { en: { translation: en }, id: { translation: id }, ja: { translation: ja } },
    initAsync: false,
    // React escapes what it renders.
    interpolation: { escapeValue: false },
  });
}
