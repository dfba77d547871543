import { type ComponentType, lazy, type ReactElement, Suspense } from 'react';
import { Skeleton } from '../ui/skeleton.tsx';

/** A page whose code is fetched when it is first opened, so that the dashboard does not wait for it. */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  const Page = lazy(async () => ({ default: await load() }));
  return function OnDemand(props: Props): ReactElement {
    return (
      <Suspense fallback={<Skeleton blocks={2} />}>
        <Page {...props} />
      </Suspense>
    );
  };
}
