import { memo, type ReactElement, type ReactNode } from 'react';
import Markdown, { type Components } from 'react-markdown';
import { Link, useParams } from 'react-router-dom';
import rehypeSlug from 'rehype-slug';
import remarkGfm from 'remark-gfm';
import { OutsideLink } from '../../components/links.tsx';
import { publicPaths } from '../../routing/paths.ts';
import { DataTable } from '../../ui/data-table.tsx';
import { imageUrl } from './manual.ts';

const MANUAL_LINK = /^(?:(?:\.\/)?([\w-]+)\.md)?(?:#(.+))?$/;

function ManualLink({ href = '', children }: { href?: string; children?: ReactNode }): ReactNode {
  const { slug: here } = useParams();
  if (/^https?:\/\//.test(href)) return <OutsideLink link={href}>{children}</OutsideLink>;
  const target = MANUAL_LINK.exec(href);
  // A link to a source file has no target in the app, so it is shown as plain text.
  if (!target) return children;
  const [, slug = here, heading = ''] = target;
  return <Link to={publicPaths.document(slug, decodeURIComponent(heading))}>{children}</Link>;
}

function linkedHeading(Heading: 'h2' | 'h3'): Components['h2'] {
  return ({ id = '', children }) => (
    <Heading id={id} tabIndex={-1}>
      <ManualLink href={`#${id}`}>{children}</ManualLink>
    </Heading>
  );
}

const COMPONENTS: Components = {
  a: ManualLink,
  h2: linkedHeading('h2'),
  h3: linkedHeading('h3'),
  img: ({ src = '', alt }) => <img src={imageUrl(src)} alt={alt} />,
  table: ({ children }) => (
    <DataTable label="Table" stacked>
      {children}
    </DataTable>
  ),
  // Long lines scroll, so the keyboard must be able to reach them.
  pre: ({ children }) => <pre tabIndex={0}>{children}</pre>,
};

export const ManualMarkdown = memo(function ManualMarkdown({ markdown }: { markdown: string }): ReactElement {
  return (
    <Markdown remarkPlugins={[remarkGfm]} rehypePlugins={[rehypeSlug]} components={COMPONENTS}>
      {markdown}
    </Markdown>
  );
});
