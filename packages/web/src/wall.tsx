import '@fontsource-variable/inter/wght.css';
import './ui/tokens.css';
import './ui/base.css';
import type { ResourceKey } from 'i18next';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { keepAwake } from './features/wall/keep-awake.ts';
import { Recovery } from './features/wall/recovery.tsx';
import { watchForUpgrade } from './features/wall/reload.ts';
import { Wall } from './features/wall/wall.tsx';
import { addCatalogue, startTranslation } from './lib/i18n/language.ts';

/**
 * The wall's few catalogues are bundled in every language, so it has its texts while the server is down.
 * They are imported as raw text, which keeps them out of the app's file for each language.
 */
const CATALOGUES = import.meta.glob<string>('../../../locales/*/{wall,alarms,status}.json', {
  eager: true,
  import: 'default',
  query: '?raw',
});

const container = document.getElementById('root');
if (container && !document.querySelector('[data-too-old]')) {
  startTranslation();
  for (const [path, json] of Object.entries(CATALOGUES)) addCatalogue(path, JSON.parse(json) as ResourceKey);
  keepAwake();
  watchForUpgrade();
  // Opening another display's link changes only the fragment.
  addEventListener('hashchange', () => location.reload());
  createRoot(container).render(
    <StrictMode>
      <Recovery>
        <Wall />
      </Recovery>
    </StrictMode>,
  );
}
