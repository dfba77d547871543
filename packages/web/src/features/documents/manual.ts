// Only the lazily loaded document page imports this, so the manual is fetched when it is first opened.
const sources = import.meta.glob<string>('../../../../../docs/*.md', {
  query: '?raw',
  import: 'default',
  eager: true,
});
const images = import.meta.glob<string>('../../../../../docs/images/**/*', {
  query: '?url',
  import: 'default',
  eager: true,
});

const pathInDocs = (path: string): string => path.replace(/^(\.\.\/)+docs\//, '');

interface ManualPage {
  slug: string;
  title: string;
  markdown: string;
}

export const MANUAL: ManualPage[] = Object.entries(sources)
  .map(([path, markdown]) => {
    const slug = pathInDocs(path).replace(/\.md$/, '');
    return { slug, title: /^# (.+)/m.exec(markdown)?.[1] ?? slug, markdown };
  })
  .sort((one, other) => one.title.localeCompare(other.title, 'en'));

const imageUrls = new Map(Object.entries(images).map(([path, url]) => [pathInDocs(path), url]));

export function imageUrl(source: string): string | undefined {
  return imageUrls.get(source.replace(/^\.\//, ''));
}
