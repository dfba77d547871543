import { useQuery } from '@tanstack/react-query';
import type { PublicMachine } from '@thrum/protocol';
import { Building2 } from 'lucide-react';
import { type ReactElement, type ReactNode, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useNavigate } from 'react-router-dom';
import { hasStatus, send } from '../../lib/http.ts';
import { paths } from '../../lib/paths.ts';
import { chooseCompany, useSession } from '../../lib/session.ts';
import { Doorway } from '../../ui/doorway.tsx';
import { LoadFailure, Notice } from '../../ui/notice.tsx';
import { PageTitle } from '../../ui/page.tsx';
import { Skeleton } from '../../ui/skeleton.tsx';
import { ARRIVAL_ROUTE, NO_MACHINE, pathOf, useLabelAddress } from './label-address.ts';

/** Null for a machine that is not public. */
async function readPublicMachine(device: string): Promise<PublicMachine | null> {
  if (device === NO_MACHINE) return null;
  return send<PublicMachine>(`/api/v2/public/machines/${encodeURIComponent(device)}`, {}).catch(
    (error: unknown) => {
      if (hasStatus(error, 400, 404)) return null;
      throw error;
    },
  );
}

/** Before a sign-in it is only a wish, which the session takes up if its user is a member: so nobody is asked to choose. */
function aimAt(company: string): void {
  if (useSession.getState().session) chooseCompany(company);
  else useSession.setState({ company });
}

/** Where a label's QR code leads. It shows a public machine, through `children`, to whoever cannot see its readings. */
export function ScanPage({ children }: { children: (machine: PublicMachine) => ReactNode }): ReactElement {
  const { t } = useTranslation(['labels', 'common']);
  const navigate = useNavigate();
  const address = useLabelAddress();
  const { company, device } = address;
  const user = useSession(({ session }) => session?.user);
  const isMember = user?.companies.some(({ key }) => key === company) ?? false;
  const {
    data: machine,
    isError,
    refetch,
  } = useQuery({
    queryKey: ['public-machine', device],
    queryFn: () => readPublicMachine(device),
    enabled: !isMember,
    gcTime: 0,
  });

  const arrival = pathOf(ARRIVAL_ROUTE, address);
  const goesOn = isMember || (!user && machine === null);
  useEffect(() => {
    if (!goesOn) return;
    aimAt(company);
    void navigate(arrival, { replace: true });
  }, [goesOn, company, arrival, navigate]);

  function content(): ReactNode {
    if (goesOn) return <Skeleton blocks={1} />;
    if (machine === undefined)
      return isError ? (
        <LoadFailure title={t('scan.loadFailed')} onRetry={() => void refetch()} />
      ) : (
        <Skeleton blocks={1} />
      );
    if (machine === null)
      return (
        <Notice icon={Building2} title={t('scan.otherCompany')} heading>
          <PageTitle title={t('scan.otherCompany')} />
          <p>{t('scan.otherCompanyHint')}</p>
          <Link className="button primary" to={paths.home}>
            {t('common:notFound.goHome')}
          </Link>
        </Notice>
      );
    return (
      <div className="public-machine">
        {children(machine)}
        {user ? (
          <p>{t('scan.otherCompanyHint')}</p>
        ) : (
          <Link className="button primary" to={arrival} onClick={() => aimAt(company)}>
            {t('scan.signIn')}
          </Link>
        )}
      </div>
    );
  }

  return <Doorway>{content()}</Doorway>;
}
