import { Info } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { useCompany } from '../../api/companies.ts';
import { paths } from '../../routing/paths.ts';
import { useMayConfigure, useMembership } from '../../state/session.ts';

/** Each user sees only the tasks that their role lets them do. */
export function Informations(): ReactElement | null {
  const { t } = useTranslation('home');
  const mayConfigure = useMayConfigure();
  const isAdmin = useMembership()?.role === 'admin';
  const all = useCompany().data?.informations ?? [];
  const mine = all.filter(({ kind }) => (kind === 'time-zone-unset' ? isAdmin : mayConfigure));
  if (mine.length === 0) return null;
  return (
    <ul className="informations" aria-label={t('setupTitle')}>
      {mine.map(({ kind, count }) => (
        <li key={kind}>
          <Info />
          <Link to={kind === 'time-zone-unset' ? paths.setting('company') : paths.devices}>
            {t(`setupTask.${kind}`, { total: count })}
          </Link>
        </li>
      ))}
    </ul>
  );
}
