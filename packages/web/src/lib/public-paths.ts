import { ALL_CATEGORIES } from '@thrum/protocol';

const under = (root: string, ...segments: (string | undefined)[]): string =>
  [root, ...segments.flatMap((segment) => (segment ? [encodeURIComponent(segment)] : []))].join('/');

export const publicPaths = {
  software: '/software',
  about: '/about',
  faq: '/faq',
  connectionCheck: '/test-mars',
  solution: (slug = 'wall') => under('/solution', slug),
  store: (slug = ALL_CATEGORIES, uuid?: string) => under('/store', slug, uuid),
  document: (slug = 'gateways', heading?: string) => under('/document', slug, heading),
};
