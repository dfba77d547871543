import { type ComponentProps, lazy, type ReactElement, useState } from 'react';
import type TrendChart from './trend-chart.tsx';

let loaded: typeof TrendChart | undefined;

async function load(): Promise<{ default: typeof TrendChart }> {
  const module = await import('./trend-chart.tsx');
  loaded = module.default;
  return module;
}

const Suspending = lazy(load);

/** The chart library is large, so a tab that opens on a sensor's page fetches it while the plant is loading. */
export function preloadTrendChart(): void {
  // If this fails, the chart's own attempt fails too, and the page then says so.
  load().catch(() => undefined);
}

/** React shows a fallback for at least 300 ms, so a chart whose code has come does not suspend. */
export function LazyTrendChart(props: ComponentProps<typeof TrendChart>): ReactElement {
  const [Chart] = useState(() => loaded ?? Suspending);
  return <Chart {...props} />;
}
