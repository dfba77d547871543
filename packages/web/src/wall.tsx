import '@fontsource-variable/inter/wght.css';
import './ui/tokens.css';
import './ui/base.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { keepAwake } from './features/wall/keep-awake.ts';
import { Recovery } from './features/wall/recovery.tsx';
import { watchForUpgrade } from './features/wall/reload.ts';
import { Wall } from './features/wall/wall.tsx';
import { startTranslation } from './lib/i18n/language.ts';

const container = document.getElementById('root');
if (container && !document.querySelector('[data-too-old]')) {
  startTranslation();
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
