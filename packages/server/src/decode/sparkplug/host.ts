import { SPARKPLUG_ROOT } from '@thrum/protocol';
import { chunkRows, type Queries } from '../../platform/database/database.ts';
import type { StoredMapping } from '../mappings/stored-mappings.ts';
import type { DecodeSettings } from '../thrum-topics.ts';
import type { MappedResult } from '../mappings/decode-mapped.ts';
import type { Message, Release } from '../message.ts';
import type { EdgeNode } from './edge-node.ts';
import { SparkplugDecoder } from './decoder.ts';
import { rebirthRequest } from './payload.ts';

export type Command = (mapping: StoredMapping, topic: string, payload: Buffer) => void;

interface Followed {
  mapping: StoredMapping;
  network: SparkplugDecoder;
  /** The nodes that the database has. */
  saved: Set<string>;
}

const settingsOf = ({ options, granted }: StoredMapping): string => JSON.stringify([options, granted]);

/** Follows the nodes of every Sparkplug mapping, and asks for a birth wherever it has lost track. */
export class SparkplugHost {
  #followed = new Map<number, Followed>();

  constructor(private readonly command: Command) {}

  /** A mapping that is new to this process, or has changed, starts from the nodes that it has met before. */
  async refresh(queries: Queries, mappings: readonly StoredMapping[]): Promise<Release[]> {
    const next = new Map<number, Followed>();
    for (const mapping of mappings.filter(({ preset }) => preset === 'sparkplug-b')) {
      const before = this.#followed.get(mapping.id);
      const isSame = before && settingsOf(before.mapping) === settingsOf(mapping);
      next.set(mapping.id, isSame ? before : await this.#recall(queries, mapping));
    }
    const ended = [...this.#followed].filter(([id, followed]) => next.get(id) !== followed);
    this.#followed = next;
    return ended.flatMap(([, { network }]) => releaseAll(network));
  }

  read(mapping: StoredMapping, message: Message, reader: DecodeSettings): MappedResult {
    const followed = this.#followed.get(mapping.id);
    if (!followed) throw new Error('A Sparkplug mapping is not being followed');
    const { node, ...mapped } = followed.network.decode(message, reader);
    if (node) this.#askIfDue(mapping, node, message.monotonicArrival);
    return mapped;
  }

  /** Births and deaths on this broker may have gone unheard. */
  lose(brokerId: number | null, now: number): Release[] {
    return [...this.#followed.values()].flatMap(({ mapping, network }) => {
      if (mapping.brokerId !== brokerId) return [];
      for (const node of network.nodes.values()) {
        node.reset();
        node.needRebirth();
        this.#askIfDue(mapping, node, now);
      }
      return releaseAll(network);
    });
  }

  askAgain(now: number): void {
    for (const { mapping, network } of this.#followed.values())
      for (const node of network.nodes.values()) this.#askIfDue(mapping, node, now);
  }

  takeUnsaved(): ((queries: Queries) => Promise<void>)[] {
    const rows: { mapping_id: number; node: string }[] = [];
    for (const { mapping, network, saved } of this.#followed.values()) {
      for (const node of network.newlyBorn) {
        if (!saved.has(node) && !/[\0\p{Cs}]/u.test(node)) rows.push({ mapping_id: mapping.id, node });
        saved.add(node);
      }
      network.newlyBorn.clear();
    }
    return Array.from(chunkRows(rows), (values) => async (queries) => {
      const insert = queries.insertInto('sparkplug_nodes').values(values);
      await insert.onConflict((conflict) => conflict.doNothing()).execute();
    });
  }

  async #recall(queries: Queries, mapping: StoredMapping): Promise<Followed> {
    const rows = await queries
      .selectFrom('sparkplug_nodes')
      .select('node')
      .where('mapping_id', '=', mapping.id)
      .execute();
    const network = new SparkplugDecoder(mapping);
    for (const { node } of rows) network.getOrAddNode(node).needRebirth();
    return { mapping, network, saved: new Set(network.nodes.keys()) };
  }

  #askIfDue(mapping: StoredMapping, node: EdgeNode, now: number): void {
    if (node.takeRebirthRequest(now))
      this.command(mapping, `${SPARKPLUG_ROOT}/${node.name.replace('/', '/NCMD/')}`, rebirthRequest(now));
  }
}

function releaseAll({ nodes }: SparkplugDecoder): Release[] {
  return Array.from(nodes.values(), (keeper) => ({ keeper, atOnce: true }));
}
