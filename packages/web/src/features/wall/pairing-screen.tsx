import { PAIRING_PATH, type Pairing } from '@thrum/protocol';
import { MonitorOff, MonitorSmartphone, WifiOff } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { pause } from '../../lib/pause.ts';
import { fetchText } from './fetch-text.ts';
import { WallMessage } from './wall-message.tsx';

const ASK_EVERY_MS = 1500;

async function ask(token: string | undefined): Promise<Pairing | null> {
  const headers = { 'Content-Type': 'application/json' };
  const answer = await fetchText(PAIRING_PATH, { method: 'POST', headers, body: JSON.stringify({ token }) });
  // A captive portal answers anything with its own page.
  return answer?.startsWith('{"token"') ? (JSON.parse(answer) as Pairing) : null;
}

export function PairingScreen({
  revoked,
  onPaired,
}: {
  revoked: boolean;
  onPaired: (secret: string) => void;
}): ReactElement {
  const { t } = useTranslation('wall');
  // Undefined before the first answer, and null while there is none.
  const [code, setCode] = useState<string | null>();

  useEffect(() => {
    const left = new AbortController();
    void (async () => {
      let token: string | undefined;
      for (;;) {
        const pairing = await ask(token);
        if (left.signal.aborted) return;
        if (pairing?.code === null) {
          onPaired(pairing.token);
          return;
        }
        token = pairing?.token ?? token;
        setCode(pairing?.code ?? null);
        await pause(ASK_EVERY_MS);
      }
    })();
    return () => left.abort();
  }, [onPaired]);

  if (code === null) return <WallMessage icon={WifiOff} title={t('noServer')} lead={t('retrying')} />;
  return (
    <WallMessage
      icon={revoked ? MonitorOff : MonitorSmartphone}
      title={t(revoked ? 'revoked' : 'pairTitle')}
      lead={t('pairLead')}
    >
      <strong className="wall-code" data-pairing-code={code}>
        {code ? `${code.slice(0, 3)} ${code.slice(3)}` : '\u00a0'}
      </strong>
    </WallMessage>
  );
}
