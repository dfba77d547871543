import { RotateCw } from 'lucide-react';
import { Component, type ReactElement, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { reloadIfServed } from './reload.ts';
import { WallMessage } from './wall-message.tsx';

const RETRY_MS = 3000;
const AGAIN_WITHIN_MS = 60_000;

function Restarting(): ReactElement {
  const { t } = useTranslation('wall');
  return <WallMessage icon={RotateCw} title={t('crashed')} lead={t('crashedLead')} />;
}

/** After a render error the wall starts afresh. If it soon fails again, the page itself is reloaded. */
export class Recovery extends Component<{ children: ReactNode }, { failed: boolean }> {
  override state = { failed: false };
  #failedAt = -Infinity;

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override componentDidCatch(): void {
    const isAgain = performance.now() - this.#failedAt < AGAIN_WITHIN_MS;
    this.#failedAt = performance.now();
    setTimeout(() => {
      if (isAgain) void reloadIfServed();
      this.setState({ failed: false });
    }, RETRY_MS);
  }

  override render(): ReactNode {
    return this.state.failed ? <Restarting /> : this.props.children;
  }
}
