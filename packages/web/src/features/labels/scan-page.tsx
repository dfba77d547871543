import type { PublicMachine } from '@thrum/protocol';
import { Building2 } from 'lucide-react';
import { type ReactElement, type ReactNode, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useNavigate } from 'react-router-dom';
import { usePublicMachine } from '../../api/datasheets.ts';
import { CenteredLayout } from '../../components/centered-layout.tsx';
import { PageTitle } from '../../components/page.tsx';
import { paths } from '../../routing/paths.ts';
import { chooseCompany, useSession } from '../../state/session.ts';
import { LoadFailure, Notice, Skeleton } from '../../ui/placeholders.tsx';
import { ARRIVAL_ROUTE, NO_MACHINE, pathOf, useLabelAddress } from './label-address.ts';

/** Before sign-in the company is only noted. The session adopts it if the user is a member, so nobody has to choose. */
function aimAt(company: string): void {
  if (useSession.getState().session) chooseCompany(company);
  else useSession.setState({ company });
}

/**
 * A label's QR code leads here. Someone who cannot see the readings is shown the public machine, through
 * `children`.
 */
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
  } = usePublicMachine(device === NO_MACHINE ? null : device, !isMember);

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

  return <CenteredLayout>{content()}</CenteredLayout>;
}
