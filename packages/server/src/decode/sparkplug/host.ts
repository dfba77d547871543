import { SPARKPLUG_ROOT } from '@thrum/protocol';
import { MAIN_BROKER_ID, type Interruption } from '../../plant/index.ts';
import { chunkRows, type Queries, type Tables } from '../../platform/index.ts';
import type { MappedResult } from '../mappings/decode-mapped.ts';
import type { StoredMapping } from '../mappings/stored-mappings.ts';
import type { Message } from '../message.ts';
import type { DecodeSettings } from '../thrum-topics.ts';
import { SparkplugDecoder } from './decoder.ts';
import type { EdgeNode } from './edge-node.ts';
import { rebirthRequest } from './payload.ts';

/** A command is a message that Thrum publishes to a gateway. */
export interface Command {
  companyId: number;
  brokerId: number | undefined;
  topic: string;
  payload: Buffer;
}

interface MappingState {
  mapping: StoredMapping;
  decoder: SparkplugDecoder;
  savedNodes: Set<string>;
}

const settingsOf = ({ options, granted }: StoredMapping): string => JSON.stringify([options, granted]);

const deathsOf = ({ nodes }: SparkplugDecoder): Interruption[] =>
  Array.from(nodes.values(), ({ id }) => ({ edgeNodeId: id, cause: 'death' }));

/** Follows the edge nodes of every Sparkplug mapping, and requests a rebirth wherever it has lost track. */
export class SparkplugHost {
  #byMapping = new Map<number, MappingState>();
  readonly #commands: Command[] = [];

  async reload(queries: Queries, mappings: readonly StoredMapping[]): Promise<Interruption[]> {
    const next = new Map<number, MappingState>();
    for (const mapping of mappings.filter(({ preset }) => preset === 'sparkplug-b')) {
      const before = this.#byMapping.get(mapping.id);
      const isUnchanged = before && settingsOf(before.mapping) === settingsOf(mapping);
      next.set(mapping.id, isUnchanged ? before : await loadMapping(queries, mapping));
    }
    const ended = [...this.#byMapping].filter(([id, state]) => next.get(id) !== state);
    this.#byMapping = next;
    return ended.flatMap(([, { decoder }]) => deathsOf(decoder));
  }

  decode(mapping: StoredMapping, message: Message, settings: DecodeSettings): MappedResult {
    const state = this.#byMapping.get(mapping.id);
    if (!state) throw new Error('A Sparkplug mapping is not being followed');
    const { node, ...result } = state.decoder.decode(message, settings);
    if (node) this.#requestRebirthIfDue(mapping, node, message.monotonicArrival);
    return result;
  }

  /** Call this when births and deaths on a broker may have been missed. */
  resetNodes(brokerId: number, now: number): Interruption[] {
    return [...this.#byMapping.values()].flatMap(({ mapping, decoder }) => {
      if ((mapping.brokerId ?? MAIN_BROKER_ID) !== brokerId) return [];
      for (const node of decoder.nodes.values()) {
        node.reset();
        node.needRebirth();
        this.#requestRebirthIfDue(mapping, node, now);
      }
      return deathsOf(decoder);
    });
  }

  repeatRebirthRequests(now: number): void {
    for (const { mapping, decoder } of this.#byMapping.values())
      for (const node of decoder.nodes.values()) this.#requestRebirthIfDue(mapping, node, now);
  }

  takeCommands(): Command[] {
    return this.#commands.splice(0);
  }

  takeUnsavedNodes(): Tables['sparkplug_nodes'][] {
    const rows = [];
    for (const { mapping, decoder, savedNodes } of this.#byMapping.values()) {
      for (const node of decoder.newlyBorn) {
        if (!savedNodes.has(node) && !/[\0\p{Cs}]/u.test(node)) rows.push({ mapping_id: mapping.id, node });
        savedNodes.add(node);
      }
      decoder.newlyBorn.clear();
    }
    return rows;
  }

  #requestRebirthIfDue({ companyId, brokerId }: StoredMapping, node: EdgeNode, now: number): void {
    if (!node.takeRebirthRequest(now)) return;
    const topic = `${SPARKPLUG_ROOT}/${node.name.replace('/', '/NCMD/')}`;
    this.#commands.push({ companyId, brokerId: brokerId ?? undefined, topic, payload: rebirthRequest(now) });
  }
}

/** A mapping starts with its stored edge nodes, because a node whose values do not change must be asked for them. */
async function loadMapping(queries: Queries, mapping: StoredMapping): Promise<MappingState> {
  const rows = await queries
    .selectFrom('sparkplug_nodes')
    .select('node')
    .where('mapping_id', '=', mapping.id)
    .execute();
  const decoder = new SparkplugDecoder(mapping);
  for (const { node } of rows) decoder.getOrAddNode(node).needRebirth();
  return { mapping, decoder, savedNodes: new Set(decoder.nodes.keys()) };
}

export async function saveSparkplugNodes(queries: Queries, rows: Tables['sparkplug_nodes'][]): Promise<void> {
  for (const values of chunkRows(rows))
    await queries
      .insertInto('sparkplug_nodes')
      .values(values)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
}
