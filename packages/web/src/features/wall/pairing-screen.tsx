import { MonitorOff, MonitorSmartphone, WifiOff } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { fetchPairing } from '../../api/public.ts';
import { sleep } from '../../lib/async.ts';
import { WallMessage } from './wall-message.tsx';

const POLL_INTERVAL_MS = 1500;

export function PairingScreen({
  revoked,
  onPaired,
}: {
  revoked: boolean;
  onPaired: (secret: string) => void;
}): ReactElement {
  const { t } = useTranslation('wall');
  // The code is undefined before the first answer, and null while the server does not answer.
  const [code, setCode] = useState<string | null>();

  useEffect(() => {
    const controller = new AbortController();
    void (async () => {
      let token: string | undefined;
      for (;;) {
        const pairing = await fetchPairing(token);
        if (controller.signal.aborted) return;
        if (pairing?.code === null) {
          onPaired(pairing.token);
          return;
        }
        token = pairing?.token ?? token;
        setCode(pairing?.code ?? null);
        await sleep(POLL_INTERVAL_MS);
      }
    })();
    return () => controller.abort();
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
