import { RadioTower } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { paths } from '../lib/paths.ts';
import { useMayConfigure } from '../lib/session.ts';

export function ConnectLink({ primary = false }: { primary?: boolean }): ReactElement | null {
  const { t } = useTranslation('gateways');
  if (!useMayConfigure()) return null;
  return (
    <Link className={primary ? 'button primary' : 'button'} to={paths.connect}>
      <RadioTower />
      {t('credential.title')}
    </Link>
  );
}
