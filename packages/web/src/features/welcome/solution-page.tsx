import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useParams } from 'react-router-dom';
import { NotFound, PageTitle } from '../../components/page.tsx';
import { publicPaths } from '../../routing/paths.ts';
import { LinkTabs } from '../../ui/tabs.tsx';
import { Hero, Point, SOLUTIONS } from './pitch.tsx';

export function SolutionPage(): ReactElement {
  const { t } = useTranslation('welcome');
  const { slug: wanted } = useParams();
  const solution = SOLUTIONS.find(({ slug }) => slug === wanted);
  if (!solution) return <NotFound />;

  const tabs = SOLUTIONS.map(({ slug }) => ({
    to: publicPaths.solution(slug),
    label: t(`solutions.audience.${slug}`),
  }));
  return (
    <div className="pitch">
      <PageTitle title={t(`solutions.audience.${solution.slug}`)} />
      <LinkTabs label={t('solutions.title')} tabs={tabs} />
      <Hero
        title={t(`solutions.audience.${solution.slug}`)}
        lead={t(`solutions.audience.${solution.slug}Lead`)}
      >
        <Link className="button" to={publicPaths.document(solution.document)}>
          {t('solutions.readManual')}
        </Link>
      </Hero>
      <ul className="points">
        {solution.points.map(([point, icon]) => (
          <Point key={point} icon={icon} title={t(`solutions.point.${point}`)}>
            {t(`solutions.point.${point}Text`)}
          </Point>
        ))}
      </ul>
    </div>
  );
}
