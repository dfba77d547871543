import type { Database, Queries } from '../platform/database/database.ts';

/** A site is one broker connection: the installation's, or a company's own by its id. */
export const MAIN_SITE = 0;

export interface Round<Report> {
  peers: Report[];
  sites: number[];
  /** Those that no node holds. */
  free: number[];
}

/** A node's place among the others, and the sites that it holds. */
export interface Seat {
  /** Where batches are committed. Nothing gets through it unless the sites are still held. */
  commits: Queries;
  held: ReadonlySet<number>;
  /** Called when another node turns out to have had one of its sites, so that it now holds none. */
  onDeposed?: (() => void) | undefined;
  /** Says whether it got the site. */
  take(site: number): Promise<boolean>;
  giveUp(site: number): Promise<void>;
  /** Tells the others how this node is, and hears how they are. */
  exchange<Report>(report: Report): Promise<Round<Report>>;
  close(): Promise<void>;
}

export async function readSites(queries: Queries): Promise<number[]> {
  const brokers = await queries.selectFrom('brokers').select('id').orderBy('id').execute();
  return [MAIN_SITE, ...brokers.map(({ id }) => id)];
}

/** On SQLite, where the lock on the data folder leaves room for no other node. */
export function soleSeat({ read, write }: Database): Seat {
  const held = new Set<number>();
  return {
    commits: write,
    held,
    take: (site) => Promise.resolve(held.add(site).has(site)),
    giveUp: (site) => Promise.resolve(void held.delete(site)),
    async exchange() {
      const sites = await readSites(read);
      return { peers: [], sites, free: sites.filter((site) => !held.has(site)) };
    },
    close: () => Promise.resolve(),
  };
}
