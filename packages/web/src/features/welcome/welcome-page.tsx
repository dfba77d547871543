import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import dashboard from '../../../../../docs/images/home.png';
import { PageTitle } from '../../components/page.tsx';
import { paths, publicPaths } from '../../routing/paths.ts';
import { Hero, Point, SOLUTIONS } from './pitch.tsx';

export function WelcomePage(): ReactElement {
  const { t } = useTranslation('welcome');
  return (
    <div className="pitch">
      <PageTitle title={t('title')} />
      <Hero title={t('headline')} lead={t('lead')}>
        <Link className="button primary" to={paths.home}>
          {t('openDashboard')}
        </Link>
        <Link className="button" to={publicPaths.software}>
          {t('install')}
        </Link>
      </Hero>
      <figure className="screenshot">
        <img src={dashboard} alt={t('pictureDescription')} />
        <figcaption>{t('pictureCaption')}</figcaption>
      </figure>
      <ul className="points">
        {SOLUTIONS.map(({ slug, icon }) => (
          <Point
            key={slug}
            icon={icon}
            title={<Link to={publicPaths.solution(slug)}>{t(`solutions.audience.${slug}`)}</Link>}
          >
            {t(`solutions.audience.${slug}Lead`)}
          </Point>
        ))}
      </ul>
    </div>
  );
}
