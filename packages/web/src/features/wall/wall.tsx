import type { WallLayout } from '@thrum/protocol';
import i18next from 'i18next';
import { Wifi, WifiOff } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useLive } from '../../live/live-store.ts';
import { Board } from './board.tsx';
import { PairingScreen } from './pairing-screen.tsx';
import { startWallFeed } from './wall-feed.ts';
import { WallMessage } from './wall-message.tsx';
import { firstSecret, rememberSecret } from './wall-secret.ts';

function dressFor({ name, language, theme }: WallLayout): void {
  document.title = `${name} · Thrum`;
  document.documentElement.dataset.theme = theme;
  if (i18next.language !== language) void i18next.changeLanguage(language);
}

function Display({ secret }: { secret: string }): ReactElement {
  const { t } = useTranslation('wall');
  const [token, setToken] = useState<string | null>(secret);
  const [layout, setLayout] = useState<WallLayout | null>(null);
  const isLost = useLive(({ link }) => link.status === 'lost');
  // Until the first frame the only clock is the TV's own.
  const hasClock = useLive(({ hasFrame }) => hasFrame);

  useEffect(() => {
    if (token === null) return;
    return startWallFeed(
      token,
      (next) => {
        rememberSecret(token);
        dressFor(next);
        setLayout(next);
      },
      () => {
        setToken(null);
        setLayout(null);
      },
    );
  }, [token]);

  if (token === null) return <PairingScreen revoked onPaired={setToken} />;
  if (layout && hasClock) return <Board layout={layout} />;
  return isLost ? (
    <WallMessage icon={WifiOff} title={t('noServer')} lead={t('retrying')} />
  ) : (
    <WallMessage icon={Wifi} title={t('connecting')} />
  );
}

export function Wall(): ReactElement {
  const [secret, setSecret] = useState(firstSecret);
  return secret === null ? (
    <PairingScreen revoked={false} onPaired={setSecret} />
  ) : (
    <Display secret={secret} />
  );
}
