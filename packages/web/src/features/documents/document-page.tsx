import './documents.css';
import { type ReactElement, useEffect, useRef } from 'react';
import { useLocation, useParams } from 'react-router-dom';
import { defineTexts } from '../../lib/i18n/define-texts.ts';
import { publicPaths } from '../../lib/public-paths.ts';
import { LinkTabs } from '../../ui/link-tabs.tsx';
import { NotFound } from '../../ui/not-found.tsx';
import { PageTitle } from '../../ui/page.tsx';
import { ManualMarkdown } from './manual-markdown.tsx';
import { MANUAL } from './manual.ts';

const useTexts = defineTexts('documents', {
  en: { manual: 'Manual', english: 'The manual is in English.' },
  id: { manual: 'Panduan', english: 'Panduan ini berbahasa Inggris.' },
  ja: { manual: 'マニュアル', english: 'マニュアルは英語のみです。' },
});

const TABS = MANUAL.map(({ slug, title }) => ({ to: publicPaths.document(slug), label: title, lang: 'en' }));

export function DocumentPage(): ReactElement {
  const text = useTexts();
  const { slug, id } = useParams();
  const { hash, key } = useLocation();
  const article = useRef<HTMLElement>(null);
  const wanted = id ?? hash.slice(1);

  // A heading that has since been renamed still leads to its page.
  useEffect(() => {
    const heading = article.current?.querySelector<HTMLElement>(`[id="${CSS.escape(wanted)}"]`);
    heading?.scrollIntoView();
    heading?.focus({ preventScroll: true });
  }, [wanted, key]);

  const page = MANUAL.find((one) => one.slug === slug);
  if (!page) return <NotFound />;
  return (
    <div className="manual">
      <PageTitle title={page.title} />
      <div className="manual-contents">
        <p>{text('english')}</p>
        <LinkTabs label={text('manual')} tabs={TABS} />
      </div>
      <article ref={article} className="panel" lang="en">
        <ManualMarkdown markdown={page.markdown} />
      </article>
    </div>
  );
}
