import { HOUR_MS, type Words } from '@thrum/domain';
import { parseTopic } from '@thrum/protocol';
import { decodeMessage, type Reader } from './decode-message.ts';
import type { Message, Report } from './message.ts';
import { REASONS } from './reasons.ts';

const NOTICES_AN_HOUR = 1000;

interface Owner extends Reader {
  id: number;
}

export interface Admitted<Company> {
  company: Company | undefined;
  report: Report | null;
  problems: Words[];
}

/** Finds whose message this is, and what it says. */
export class Admission<Company extends Owner> {
  readonly #noticed = new Set<string>();
  #noticedSince = 0;

  constructor(private readonly companyOf: (key: string) => Company | undefined) {}

  admit(message: Message): Admitted<Company> {
    const topic = parseTopic(message.topic);
    const company = this.companyOf(message.companyKey ?? topic?.company ?? message.topic.split('/')[1] ?? '');
    const refuse = (problem: Words): Admitted<Company> => ({ company, report: null, problems: [problem] });

    if (message.refusal) return refuse(message.refusal);
    if (!topic) return refuse(REASONS.unreadTopic);
    if (!company || topic.company !== (message.companyKey ?? topic.company)) return refuse(REASONS.noCompany);

    const decoded = decodeMessage(topic, message.payload, company);
    for (const name of decoded.unknownFields) {
      if (!this.#isNews(`${company.id}/${topic.gateway}/${name.slice(0, 64)}`, message.arrival)) continue;
      decoded.problems.push(REASONS.inField(name.slice(0, 64), REASONS.unknownField));
    }
    return { company, report: decoded, problems: decoded.problems };
  }

  /** An unknown field may be a typing error or a harmless extra in every message, so it is told once an hour. */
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
