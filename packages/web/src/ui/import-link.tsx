import { FileClock, FileSpreadsheet } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { paths } from '../lib/paths.ts';
import { useMayConfigure } from '../lib/session.ts';

/** The way to set many machines up at once, for those whose role lets them. */
export function ImportLink(): ReactElement | null {
  const { t } = useTranslation('common');
  if (!useMayConfigure()) return null;
  return (
    <Link className="button" to={paths.register}>
      <FileSpreadsheet />
      {t('importRegister')}
    </Link>
  );
}

/** The way to give baselines a head start. */
export function PastReadingsLink(): ReactElement | null {
  const { t } = useTranslation('common');
  if (!useMayConfigure()) return null;
  return (
    <Link className="button" to={paths.pastReadings}>
      <FileClock />
      {t('importPast')}
    </Link>
  );
}
