import './overview.css';
import { type ReactElement, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { paths, useRouteCode } from '../../lib/paths.ts';
import { usePlant } from '../../lib/plant-context.ts';
import { chooseCompany, useSession } from '../../lib/session.ts';
import { Bounded } from '../../ui/bounded.tsx';
import { EmptyPlant } from '../../ui/empty-plant.tsx';
import { NotFound } from '../../ui/not-found.tsx';
import { Page } from '../../ui/page.tsx';
import { Skeleton } from '../../ui/skeleton.tsx';
import { AreaTile } from './area-tile.tsx';

const TILES_PER_STEP = 24;
const CHIPS_AMONG_AREAS = 24;
const CHIPS_IN_ONE_AREA = 300;

function AllAreas({ title }: { title: string }): ReactElement {
  const { t } = useTranslation();
  const plant = usePlant();
  return (
    <Page title={title} subtitle={t('overview.lead')}>
      {plant.sensors.length === 0 && <EmptyPlant />}
      <Bounded items={plant.areas} step={TILES_PER_STEP}>
        {(areas) => (
          <div className="area-tiles">
            {areas.map((area) => (
              <AreaTile key={area.code} area={area} chips={CHIPS_AMONG_AREAS} />
            ))}
          </div>
        )}
      </Bounded>
    </Page>
  );
}

export function OverviewPage(): ReactElement {
  const { t } = useTranslation();
  return <AllAreas title={t('nav.overview')} />;
}

/** A link to another of the user's companies switches to it. */
export function CompanyPage(): ReactElement {
  const key = useRouteCode('company') ?? '';
  const plant = usePlant();
  const chosen = useSession(({ company }) => company === key);
  const isMember = useSession(({ session }) =>
    session?.user.companies.some((company) => company.key === key),
  );
  useEffect(() => {
    if (isMember && !chosen) chooseCompany(key);
  }, [key, isMember, chosen]);

  if (chosen) return <AllAreas title={plant.name} />;
  return isMember ? <Skeleton blocks={1} /> : <NotFound />;
}

export function AreaPage(): ReactElement {
  const { t } = useTranslation();
  const code = useRouteCode('area');
  const area = usePlant().areas.find((candidate) => candidate.code === code);
  if (!area) return <NotFound />;
  return (
    <Page
      title={t('nav.overview')}
      subtitle={
        <>
          <Link to={paths.overview}>{t('home.allAreas')}</Link>/<span>{area.name}</span>
        </>
      }
    >
      <AreaTile key={area.code} area={area} chips={CHIPS_IN_ONE_AREA} />
    </Page>
  );
}
