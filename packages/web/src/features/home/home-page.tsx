import './home.css';
import { SearchX } from 'lucide-react';
import { type ReactElement, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router-dom';
import { EmptyPlant } from '../../components/empty-plant.tsx';
import { Page } from '../../components/page.tsx';
import { usePlant } from '../../state/plant.ts';
import { Notice } from '../../ui/placeholders.tsx';
import { FilterForm } from './filter-form.tsx';
import { matchingGateways, matchingUnheard, pageOf, readFilter, toQuery } from './filter.ts';
import { GatewaySection } from './gateway-section.tsx';
import { Informations } from './informations.tsx';
import { Pager } from './pager.tsx';
import { Totals } from './totals.tsx';
import { UnheardSection } from './unheard-section.tsx';

export function HomePage(): ReactElement {
  const { t } = useTranslation(['home', 'common']);
  const plant = usePlant();
  const [query, setQuery] = useSearchParams();
  const filter = useMemo(() => readFilter(query), [query]);
  const { gateways, page, pages } = pageOf(matchingGateways(plant, filter), query.get('page'));
  const unheard = page === 1 ? matchingUnheard(plant, filter) : [];

  const show = (next: URLSearchParams): void => setQuery(next, { preventScrollReset: true });

  return (
    <Page title={t('common:pageName.home')} actions={<Informations />}>
      <Totals />
      {plant.sensors.length === 0 && <EmptyPlant />}
      <FilterForm applied={filter} onApply={(next) => show(toQuery(next))} />
      {unheard.length > 0 && <UnheardSection sensors={unheard} />}
      <section className="gateways">
        <header>
          <h2>{t('listTitle')}</h2>
          {pages > 1 && <Pager page={page} pages={pages} onTurn={(next) => show(toQuery(filter, next))} />}
        </header>
        {gateways.map((gateway) => (
          <GatewaySection key={gateway.code} gateway={gateway} />
        ))}
        {gateways.length === 0 && (
          <div className="panel">
            <Notice icon={SearchX} title={t('common:noMatchingNodes')} />
          </div>
        )}
      </section>
    </Page>
  );
}
