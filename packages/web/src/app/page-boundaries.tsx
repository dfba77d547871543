import { CircleX } from 'lucide-react';
import { type ComponentType, lazy, type ReactElement, Suspense } from 'react';
import { useTranslation } from 'react-i18next';
import { useRouteError } from 'react-router-dom';
import { Notice, Skeleton } from '../ui/placeholders.tsx';

/** Loads a page's code when the page is first opened, so that the dashboard does not wait for it. */
export function lazyPage<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  const Page = lazy(async () => ({ default: await load() }));
  return function LazyPage(props: Props): ReactElement {
    return (
      <Suspense fallback={<Skeleton blocks={2} />}>
        <Page {...props} />
      </Suspense>
    );
  };
}

export function ErrorPage(): ReactElement {
  const { t } = useTranslation('app');
  const error = useRouteError();
  return (
    <Notice icon={CircleX} title={t('crash.title')} heading>
      <p>{t('crash.lead')}</p>
      {error instanceof Error && <code>{error.message}</code>}
      <button type="button" className="button primary" onClick={() => location.reload()}>
        {t('crash.reload')}
      </button>
    </Notice>
  );
}
