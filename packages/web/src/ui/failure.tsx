import type { ReactElement } from 'react';
import { ApiError } from '../lib/http.ts';
import { ErrorBanner } from './banner.tsx';
import { useControlTexts } from './texts.ts';

/** A file that the browser itself turns down, with the reason in the user's language. */
export class FileRefusal extends Error {}

export function Failure({ error }: { error: Error }): ReactElement {
  const text = useControlTexts();
  if (error instanceof ApiError) return <ErrorBanner>{error.fields.file ?? error.message}</ErrorBanner>;
  return <ErrorBanner>{error instanceof FileRefusal ? error.message : text('unreachable')}</ErrorBanner>;
}
