import type { ReactElement } from 'react';
import { Link, useParams } from 'react-router-dom';
import { publicPaths } from '../../lib/public-paths.ts';
import { LinkTabs } from '../../ui/link-tabs.tsx';
import { NotFound } from '../../ui/not-found.tsx';
import { PageTitle } from '../../ui/page.tsx';
import { Hero, Point } from './pitch.tsx';
import { useSolutionTexts } from './solution-texts.ts';
import { SOLUTIONS } from './solutions.ts';

export function SolutionPage(): ReactElement {
  const text = useSolutionTexts();
  const { slug: wanted } = useParams();
  const solution = SOLUTIONS.find(({ slug }) => slug === wanted);
  if (!solution) return <NotFound />;

  const tabs = SOLUTIONS.map(({ slug }) => ({ to: publicPaths.solution(slug), label: text(slug) }));
  return (
    <div className="pitch">
      <PageTitle title={text(solution.slug)} />
      <LinkTabs label={text('solutions')} tabs={tabs} />
      <Hero title={text(solution.slug)} lead={text(`${solution.slug}Lead`)}>
        <Link className="button" to={publicPaths.document(solution.document)}>
          {text('manual')}
        </Link>
      </Hero>
      <ul className="points">
        {solution.points.map(([point, icon]) => (
          <Point key={point} icon={icon} title={text(point)}>
            {text(`${point}Text`)}
          </Point>
        ))}
      </ul>
    </div>
  );
}
