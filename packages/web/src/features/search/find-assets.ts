import { paths } from '../../lib/paths.ts';
import type { Named, Plant } from '../../lib/plant.ts';
import { searchable } from '../../lib/searchable.ts';

const MOST_MATCHES = 10;

export interface Match {
  kind: 'gateway' | 'sensor';
  name: string;
  detail: string;
  to: string;
}

/** Lower is better; null is no match. */
function rankOf({ code, name }: Named, query: string): number | null {
  const texts = [searchable(code), searchable(name)];
  if (texts.includes(query)) return 0;
  if (texts.some((text) => text.startsWith(query))) return 1;
  return query.split(/\s+/).every((word) => texts.some((text) => text.includes(word))) ? 2 : null;
}

export function findAssets({ gateways, sensors }: Plant, text: string): Match[] {
  const query = searchable(text).trim();
  if (!query) return [];
  return [...gateways, ...sensors]
    .flatMap((asset) => {
      const rank = rankOf(asset, query);
      return rank === null ? [] : { asset, rank };
    })
    .sort((a, b) => a.rank - b.rank)
    .slice(0, MOST_MATCHES)
    .map(({ asset }): Match => {
      const { name, code } = asset;
      const alias = name === code ? [] : [code];
      return 'area' in asset
        ? { kind: 'sensor', name, detail: [...alias, asset.area.name].join(' · '), to: paths.sensor(asset) }
        : { kind: 'gateway', name, detail: alias.join(''), to: paths.gateway(code) };
    });
}
