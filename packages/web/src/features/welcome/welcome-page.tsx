import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import dashboard from '../../../../../docs/images/home.png';
import { paths } from '../../lib/paths.ts';
import { publicPaths } from '../../lib/public-paths.ts';
import { PageTitle } from '../../ui/page.tsx';
import { Hero, Point } from './pitch.tsx';
import { useSolutionTexts } from './solution-texts.ts';
import { SOLUTIONS } from './solutions.ts';
import { useWelcomeTexts } from './texts.ts';

export function WelcomePage(): ReactElement {
  const text = useWelcomeTexts();
  const solutionText = useSolutionTexts();
  return (
    <div className="pitch">
      <PageTitle title={text('welcome')} />
      <Hero title={text('headline')} lead={text('lead')}>
        <Link className="button primary" to={paths.home}>
          {text('open')}
        </Link>
        <Link className="button" to={publicPaths.software}>
          {text('install')}
        </Link>
      </Hero>
      <figure className="screenshot">
        <img src={dashboard} alt={text('picture')} />
        <figcaption>{text('caption')}</figcaption>
      </figure>
      <ul className="points">
        {SOLUTIONS.map(({ slug, icon }) => (
          <Point
            key={slug}
            icon={icon}
            title={<Link to={publicPaths.solution(slug)}>{solutionText(slug)}</Link>}
          >
            {solutionText(`${slug}Lead`)}
          </Point>
        ))}
      </ul>
    </div>
  );
}
