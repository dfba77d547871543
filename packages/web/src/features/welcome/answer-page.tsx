import './welcome.css';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { publicPaths } from '../../lib/public-paths.ts';
import { Page } from '../../ui/page.tsx';
import { useAnswerTexts } from './answer-texts.ts';

/** Each subject, and where to read on. */
const SUBJECTS = {
  about: [
    ['purpose', null],
    ['honest', publicPaths.document('health', 'freshness')],
    ['durable', publicPaths.document('architecture')],
    ['scope', null],
  ],
  faq: [
    ['sensors', publicPaths.document('gateways')],
    ['status', publicPaths.document('health', 'status')],
    ['grey', publicPaths.document('health', 'freshness')],
    ['alarms', null],
    ['internet', null],
    ['access', null],
    ['frozen', publicPaths.connectionCheck],
  ],
} as const;

export function AnswerPage({ page }: { page: keyof typeof SUBJECTS }): ReactElement {
  const text = useAnswerTexts();
  return (
    <Page title={text(page)} subtitle={text(`${page}Lead`)}>
      <div className="panel answers">
        {SUBJECTS[page].map(([subject, details]) => (
          <section key={subject}>
            <h2>{text(subject)}</h2>
            <p>
              {text(`${subject}Text`)}{' '}
              {details && (
                <Link className="read-on" to={details} aria-label={`${text('details')}: ${text(subject)}`}>
                  {text('details')}
                </Link>
              )}
            </p>
          </section>
        ))}
      </div>
    </Page>
  );
}
