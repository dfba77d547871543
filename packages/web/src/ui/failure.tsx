import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { ApiError } from '../lib/http.ts';
import { ErrorBanner } from './banner.tsx';

/** A file that the browser itself turns down, with the reason in the user's language. */
export class FileRefusal extends Error {}

export function Failure({ error }: { error: Error }): ReactElement {
  const { t } = useTranslation('common');
  if (error instanceof ApiError) return <ErrorBanner>{error.fields.file ?? error.message}</ErrorBanner>;
  return <ErrorBanner>{error instanceof FileRefusal ? error.message : t('serverUnreachable')}</ErrorBanner>;
}
