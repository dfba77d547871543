import { msg } from '@thrum/domain';
import type { DecodeSettings } from '../thrum-topics.ts';
import { MAX_PAYLOAD_BYTES } from '../limits.ts';
import { AxisMerger } from '../mappings/axes.ts';
import type { Field } from '../mappings/preset.ts';
import { toCode, ReportBuilder } from '../mappings/report-builder.ts';
import { parseTagPath } from '../mappings/field-names.ts';
import {
  SourceResolver,
  emptyResult,
  toValidCode,
  rejectIfTooMany,
  type MappedResult,
  type MappedMessage,
  type MappingRule,
} from '../mappings/decode-mapped.ts';
import type { Expiry, Row } from '../message.ts';
import { REASONS } from '../reasons.ts';
import { EdgeNode } from './edge-node.ts';
import { decodePayload, flatten, isBad, unitOf, valueOf, type SparkplugPayload } from './payload.ts';

const MAX_ENTRIES = 500_000;
const MAX_NODE_NAME_LENGTH = 300;
const OF_NODE = ['NBIRTH', 'NDATA', 'NDEATH'];
const OF_DEVICE = ['DBIRTH', 'DDATA', 'DDEATH'];
/** Sparkplug's own metrics. */
const HOUSEKEEPING = /^(bdSeq$|(Node|Device) Control\/|Properties\/)/;

interface Heard {
  node: EdgeNode;
  kind: string;
  /** Empty for the node's own metrics. */
  device: string;
  payload: SparkplugPayload;
  gatherer: ReportBuilder;
  /** The codes that the mapping gives this topic. */
  sensor: unknown;
  gateway: unknown;
  expiries: Expiry[];
}

function bdSeqIn({ metrics = [] }: SparkplugPayload): string | undefined {
  const metric = metrics.find(({ name }) => name === 'bdSeq');
  return (metric?.long ?? metric?.int)?.toString();
}

/** The edge nodes under one Sparkplug mapping. Messages must come in the order that they arrived. */
export class SparkplugDecoder {
  readonly nodes = new Map<string, EdgeNode>();
  /** Those that have had a birth since this was last emptied. */
  readonly newlyBorn = new Set<string>();
  /** By gateway code, since nodes of two groups can have one name and are then one gateway. */
  readonly #born = new Map<string | null, Set<EdgeNode>>();
  #entries = 0;

  constructor(private readonly recipe: MappingRule) {}

  getOrAddNode(name: string): EdgeNode {
    let node = this.nodes.get(name);
    if (!node) {
      this.nodes.set(name, (node = new EdgeNode(name, (entries) => (this.#entries += entries))));
      this.#entries++;
    }
    return node;
  }

  /** Gives the node that it came from too. */
  decode(
    received: MappedMessage & { retained?: boolean },
    reader: DecodeSettings,
  ): MappedResult & { node?: EdgeNode } {
    const levels = received.topic.split('/');
    const [, group = '', kind = '', edge = '', device = ''] = levels;
    const isOfNetwork =
      levels.length === 4 ? OF_NODE.includes(kind) : levels.length === 5 && OF_DEVICE.includes(kind);
    // Commands and hosts' states are not for Thrum, and a replay says nothing of the session now.
    if (!isOfNetwork || received.retained) return emptyResult();
    if (received.payload.length > MAX_PAYLOAD_BYTES) return emptyResult(REASONS.tooLarge);
    const name = `${group}/${edge}`.slice(0, MAX_NODE_NAME_LENGTH);
    if (this.#entries >= MAX_ENTRIES && !this.nodes.get(name)?.knows(device))
      return emptyResult(msg('server-rejections:sparkplug.tooManyMetrics', { max: MAX_ENTRIES }));
    const payload = decodePayload(received.payload);
    if (!payload) return emptyResult(msg('server-rejections:sparkplug.notSparkplug'));

    const node = this.getOrAddNode(name);
    const gatherer = new ReportBuilder(this.recipe.options, reader, received.arrival);
    const pointer = new SourceResolver(this.recipe, received, levels);
    const { sensor, gateway } = pointer.resolve({
      sensor: device || edge,
      gateway: edge,
    });
    const expiries: Expiry[] = [];
    const mapped = rejectIfTooMany((): MappedResult => {
      this.#follow({ node, kind, device, payload, gatherer, sensor, gateway, expiries });
      const { reports, problems, unmappedNames, hasMatched } = gatherer;
      const isBarren = kind.endsWith('BIRTH') && !hasMatched && unmappedNames.size > 0;
      return {
        reports,
        problems,
        unmappedNames,
        ...(isBarren && { remark: gatherer.explainNoReading() }),
      };
    });
    // Refused whole, it may have held changes.
    if (mapped.reports !== gatherer.reports) expiries.push({ edgeNodeId: node.id, device, cause: 'gap' });
    for (const report of mapped.reports) report.edgeNode = name;
    return { ...mapped, gateway: toValidCode(gateway), expiries, node };
  }

  #follow(heard: Heard): void {
    const { node, kind, device, payload, expiries } = heard;
    if (kind === 'NDEATH') {
      if (!node.isOwnDeath(bdSeqIn(payload))) return;
      const wasAlive = node.isAlive;
      node.reset();
      // With no birth to match it by, only the node can say whether it is an old one.
      if (!wasAlive) node.needRebirth();
      expiries.push({ edgeNodeId: node.id, cause: 'death' });
      const namesakes = this.#born.get(toCode(heard.gateway)) ?? [];
      if (![...namesakes].some(({ isAlive }) => isAlive)) this.#setStatus(heard, 'offline');
      return;
    }
    if (kind === 'NBIRTH') {
      node.beBorn(bdSeqIn(payload), payload.seq);
      this.newlyBorn.add(node.name);
      const gateway = toCode(heard.gateway);
      this.#born.set(gateway, (this.#born.get(gateway) ?? new Set<EdgeNode>()).add(node));
      expiries.push({ edgeNodeId: node.id, cause: 'birth' });
      this.#setStatus(heard, 'online');
    } else if (node.skips(payload.seq) || !node.isAlive) {
      // What was missed may have changed any quiet metric.
      expiries.push({ edgeNodeId: node.id, cause: 'gap' });
      node.needRebirth();
    }
    if (kind === 'DDEATH') node.forgetDevice(device);
    if (kind === 'DDEATH' || kind === 'DBIRTH')
      expiries.push({ edgeNodeId: node.id, device, cause: kind === 'DDEATH' ? 'death' : 'birth' });
    if (kind.endsWith('BIRTH')) node.declare(device, payload.metrics ?? []);
    if (kind !== 'DDEATH') this.#takeMetrics(heard);
  }

  #setStatus({ gatherer, gateway }: Heard, status: 'online' | 'offline'): void {
    const report = gatherer.getOrAddReport(gateway);
    if (report) report.status = status;
  }

  #takeMetrics({ node, device, payload, gatherer, gateway, sensor: owner, expiries }: Heard): void {
    const sent = payload.timestamp === undefined ? undefined : Number(payload.timestamp);
    const edgeNodeId = node.isAlive && node.knows(device) ? node.id : null;
    const code = toCode(owner);
    const sender = { gatewayCode: toCode(gateway) ?? '', edgeNode: node.name };
    const axes = new AxisMerger(node.lastFields(device));
    const take = (sensor: string | null, time: unknown, fields: Field[], isHistorical = false): void => {
      const marks: Partial<Row> = isHistorical
        ? { isHistorical }
        : { byException: { edgeNodeId, device, sent } };
      const lapsed = gatherer.addFields({ sensor, gateway, time }, fields, marks);
      if (sensor && !isHistorical)
        for (const parameter of lapsed) expiries.push({ sensor, parameter, sender });
    };
    let isLost = false;
    for (const metric of flatten(
      payload.metrics ?? [],
      (one) => one.name || node.declared(device, one)?.name,
    )) {
      const declared = node.declared(device, metric);
      if (!declared) node.needRebirth();
      isLost ||= !metric.name;
      if (!metric.name || metric.template || HOUSEKEEPING.test(metric.name)) continue;

      const long = parseTagPath(this.recipe.options, metric.name, '/');
      const sensor = code && [code, ...(long?.sensorPath ?? [])].join('.');
      const time = Number(metric.timestamp ?? 0) || sent;
      const field: Field = {
        ...(long?.field ?? { name: metric.name }),
        raw: valueOf(metric, metric.datatype || declared?.datatype),
        unit: unitOf(metric) ?? declared?.unit,
        isBadQuality: isBad(metric),
      };
      if (long && sensor && declared?.name === metric.name && !metric.isHistorical)
        axes.add(sensor, time, field);
      else take(sensor, time, [field], metric.isHistorical);
    }
    for (const { sensor, time, fields } of axes.groups) take(sensor, time, fields);
    if (isLost) gatherer.problems.push(msg('server-rejections:sparkplug.noBirth'));
  }
}
