import { HOUR_MS } from '@thrum/domain';
import { parseTopic } from '@thrum/protocol';
import { decodeMessage, KNOWN_FIELDS } from './decode-message.ts';
import type { Message, Report } from './message.ts';

const NOTICES_AN_HOUR = 1000;

interface Owner {
  id: number;
  timeZone: string;
}

export interface Admitted<Company> {
  company: Company | undefined;
  report: Report | null;
  problems: string[];
}

/** Finds whose message this is, and what it says. */
export class Admission<Company extends Owner> {
  readonly #noticed = new Set<string>();
  #noticedSince = 0;

  constructor(private readonly companyOf: (key: string) => Company | undefined) {}

  admit(message: Message): Admitted<Company> {
    const topic = parseTopic(message.topic);
    const company = this.companyOf(message.companyKey ?? topic?.company ?? message.topic.split('/')[1] ?? '');
    const refuse = (problem: string): Admitted<Company> => ({ company, report: null, problems: [problem] });

    if (message.refusal) return refuse(message.refusal);
    if (!topic) return refuse('Nothing reads this topic. Publish to thrum/{company key}/{gateway}/{sensor}.');
    if (!company) return refuse("No company has the key in this topic's second level.");

    const decoded = decodeMessage(topic, message.payload, company.timeZone);
    for (const name of decoded.unknownFields) {
      if (!this.#isNews(`${company.id}/${topic.gateway}/${name.slice(0, 64)}`, message.arrival)) continue;
      decoded.problems.push(`"${name.slice(0, 64)}" was left out: it is not one of ${KNOWN_FIELDS}.`);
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
