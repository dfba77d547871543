import { codeProblem, HOUR_MS, type Translatable } from '@thrum/domain';
import { parseTopic, TOPIC_ROOT } from '@thrum/protocol';
import type { Queries } from '../platform/database/database.ts';
import { readMappings } from './mappings/stored-mappings.ts';
import { decodeThrumTopic, type DecodeSettings } from './thrum-topics.ts';
import { MappingIndex } from './mappings/mapping-index.ts';
import { decodeMapped } from './mappings/decode-mapped.ts';
import { INSTALLATIONS_BROKER, type Message, type Release, type Report } from './message.ts';
import { REASONS } from './reasons.ts';
import type { SparkplugHost } from './sparkplug/host.ts';

const NOTICES_AN_HOUR = 1000;

interface Owner extends DecodeSettings {
  id: number;
}

interface Owners<Company> {
  company(key: string): Company | undefined;
  companyWithId(id: number): Company | undefined;
}

export interface Admitted<Company> {
  company: Company | undefined;
  /** Its sender's code, as far as that is known. */
  gateway: string | null;
  reports: Report[];
  problems: Translatable[];
  /** To be applied before the reports. */
  releases?: Release[] | undefined;
}

/** Finds whose message this is, and what it says. */
export class Admission<Company extends Owner> {
  #mappings = new MappingIndex([]);
  readonly #noticed = new Set<string>();
  #noticedSince = 0;

  constructor(
    private readonly owners: Owners<Company>,
    private readonly sparkplug: SparkplugHost,
  ) {}

  /** Reads the mappings of these brokers again. */
  async refresh(queries: Queries, held: ReadonlySet<number>): Promise<Release[]> {
    const mappings = (await readMappings(queries)).filter(({ brokerId }) =>
      held.has(brokerId ?? INSTALLATIONS_BROKER),
    );
    const releases = await this.sparkplug.refresh(queries, mappings);
    this.#mappings = new MappingIndex(mappings);
    return releases;
  }

  admit(message: Message): Admitted<Company> {
    if (!message.sparkplugLink)
      return message.topic.startsWith(`${TOPIC_ROOT}/`)
        ? this.#admitOwn(message)
        : this.#admitMapped(message);
    const releases = this.sparkplug.lose(message.brokerId ?? null, message.monotonicArrival);
    return { company: undefined, gateway: null, reports: [], problems: [], releases };
  }

  #admitOwn(message: Message): Admitted<Company> {
    const topic = parseTopic(message.topic);
    const company = this.owners.company(
      message.companyKey ?? topic?.company ?? message.topic.split('/')[1] ?? '',
    );
    const named = topic && !message.refusal && !codeProblem(topic.gateway) ? topic.gateway : null;
    const gateway = message.sender?.gateway ?? named;
    const refuse = (problem: Translatable): Admitted<Company> => ({
      company,
      gateway,
      reports: [],
      problems: [problem],
    });

    if (message.refusal) return refuse(message.refusal);
    if (!topic) return refuse(REASONS.unreadTopic);
    if (!company || topic.company !== (message.companyKey ?? topic.company)) return refuse(REASONS.noCompany);

    const decoded = decodeThrumTopic(topic, message, company);
    for (const name of decoded.unknownFields) {
      if (!this.#isNews(`${company.id}/${topic.gateway}/${name.slice(0, 64)}`, message.monotonicArrival))
        continue;
      decoded.problems.push(REASONS.inField(name.slice(0, 64), REASONS.unknownField));
    }
    return { company, gateway, reports: [decoded], problems: decoded.problems };
  }

  #admitMapped(message: Message): Admitted<Company> {
    const { companyKey, brokerId = null, sender, topic, refusal } = message;
    const sendersCompany = companyKey === undefined ? undefined : this.owners.company(companyKey);
    const isOrphan = companyKey !== undefined && !sendersCompany;
    const mapping = isOrphan
      ? undefined
      : this.#mappings.find({ companyId: sendersCompany?.id, brokerId }, topic);
    const company = sendersCompany ?? (mapping && this.owners.companyWithId(mapping.companyId));
    if (refusal || !mapping || !company)
      return {
        company,
        gateway: sender?.gateway ?? null,
        reports: [],
        problems: [refusal ?? REASONS.unreadTopic],
      };

    const { reports, problems, remark, releases, gateway } =
      mapping.preset === 'sparkplug-b'
        ? this.sparkplug.read(mapping, message, company)
        : decodeMapped(mapping, message, company);
    if (
      remark &&
      this.#isNews(`${mapping.id} ${mapping.preset} ${topic.slice(0, 200)}`, message.monotonicArrival)
    )
      problems.push(remark);
    return {
      company,
      gateway: sender?.gateway ?? reports[0]?.gateway ?? gateway ?? null,
      reports,
      problems,
      releases,
    };
  }

  /** What may be a mistake, or may be a harmless part of every message, is told once an hour. */
  #isNews(key: string, now: number): boolean {
    if (now - this.#noticedSince >= HOUR_MS) {
      this.#noticed.clear();
      this.#noticedSince = now;
    }
    if (this.#noticed.has(key) || this.#noticed.size >= NOTICES_AN_HOUR) return false;
    this.#noticed.add(key);
    return true;
  }
}
