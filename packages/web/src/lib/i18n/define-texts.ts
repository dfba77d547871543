import type { Language } from '@thrum/domain';
import i18next from 'i18next';
import { useTranslation } from 'react-i18next';

type Texts = Record<string, string>;
type Singular = `${string}_one`;
type KeyOf<English> = keyof English extends infer Key
  ? Key extends `${infer Base}_${'one' | 'other'}`
    ? Base
    : Key
  : never;

/** Indonesian and Japanese have no singular forms. */
type Translated<English> = Record<Exclude<keyof English, Singular>, string>;

export type Translate<English> = (key: KeyOf<English>, values?: Record<string, string | number>) => string;

/** A feature's own i18next namespace. A text that is missing from any language is a type error. */
export function defineTexts<English extends Texts>(
  namespace: string,
  texts: { en: English } & Record<Exclude<Language, 'en'>, Translated<NoInfer<English>>>,
): () => Translate<English> {
  const register = (): void => {
    for (const [language, bundle] of Object.entries(texts))
      i18next.addResourceBundle(language, namespace, bundle);
  };
  if (i18next.isInitialized) register();
  else i18next.on('initialized', register);

  return function useTexts() {
    // The types of `t` know only the shared namespace.
    return useTranslation(namespace as 'translation').t as unknown as Translate<English>;
  };
}
