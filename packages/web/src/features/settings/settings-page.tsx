import './settings.css';
import type { Role } from '@thrum/protocol';
import { Lock } from 'lucide-react';
import type { ComponentType, ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router-dom';
import { paths } from '../../lib/paths.ts';
import { reaches, useMembership } from '../../lib/session.ts';
import { NotFound } from '../../ui/not-found.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Page } from '../../ui/page.tsx';
import { ViewTabs } from '../../ui/view-tabs.tsx';
import { useTexts } from './texts.ts';

export interface SettingsGroup {
  /** The last part of its address. */
  slug: string;
  title: Parameters<ReturnType<typeof useTexts>>[0];
  /** The lowest role that is offered it. */
  role: Role;
  sections: ComponentType[];
}

/** Shows the group that the route names, or else the first. */
export function SettingsPage({ groups }: { groups: readonly SettingsGroup[] }): ReactElement {
  const { t } = useTranslation();
  const text = useTexts();
  const membership = useMembership();
  const { group: wanted } = useParams();
  const group = groups.find(({ slug }) => wanted === undefined || slug === wanted);
  if (!group) return <NotFound />;

  const offered = groups.filter(({ role }) => reaches(membership?.role, role));
  const tabs = offered.map(({ slug, title }) => ({
    label: text(title),
    to: paths.setting(slug),
    current: slug === group.slug,
  }));
  return (
    <Page title={t('nav.settings')}>
      {tabs.some(({ current }) => !current) && <ViewTabs label={text('sections')} tabs={tabs} />}
      {offered.includes(group) ? (
        group.sections.map((Section, place) => <Section key={place} />)
      ) : (
        <Notice icon={Lock} title={text('needsRole', { role: t(`role.${group.role}`) })}>
          <p>{text('askAdmin', { company: membership?.name ?? '' })}</p>
        </Notice>
      )}
    </Page>
  );
}
