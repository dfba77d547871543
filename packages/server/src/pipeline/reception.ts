// The first two stages: whose each message is and what it says, then what that makes of the plant's state.
import { Admission, type Admitted } from '../decode/admission.ts';
import { DeliveryReceipts } from '../mqtt/delivery-receipts.ts';
import type { Broker, Message } from '../decode/message.ts';
import { RawMessages } from '../decode/raw-messages.ts';
import { REASONS } from '../decode/reasons.ts';
import { SparkplugHost } from '../decode/sparkplug/host.ts';
import type { Batch } from './state/batch.ts';
import { needsTime } from './state/date-readings.ts';
import { GatewayTraffic } from './state/gateway-traffic.ts';
import { Holds } from './state/holds.ts';
import { Judge } from './state/judge.ts';
import type { Company } from './state/plant-state.ts';
import type { Plants } from './state/plants.ts';
import { routeRelease } from './state/routes.ts';
import type { Queries } from '../platform/database/database.ts';
import { saveRejections, type Rejection } from '../history/save-rejections.ts';
import type { Log } from '../platform/log.ts';

type Save = (queries: Queries) => Promise<void>;

export class Reception {
  readonly holds = new Holds();
  /** Since the start. */
  messages = 0;
  rejections = 0;
  /** The way to publish to a gateway, once the brokers have started. */
  send: Broker['send'] | undefined;
  readonly sparkplug = new SparkplugHost(({ companyId, brokerId }, topic, payload) => {
    const companyKey = this.plants.companyWithId(companyId)?.key;
    if (companyKey) this.send?.({ companyKey, brokerId: brokerId ?? undefined }, topic, payload);
  });
  readonly #admission;
  readonly #receipts = new DeliveryReceipts();
  readonly #traffic = new GatewayTraffic();
  readonly #rawMessages = new RawMessages();

  constructor(
    private readonly plants: Plants,
    private readonly log: Log,
    private readonly maxSensors: number,
  ) {
    this.#admission = new Admission(plants, this.sparkplug);
  }

  /** Before the first message from a broker that has become this node's. */
  takeUp(queries: Queries, site: number): Promise<void> {
    return this.#receipts.load(queries, site);
  }

  async refresh(queries: Queries, held: ReadonlySet<number>): Promise<void> {
    for (const release of await this.#admission.refresh(queries, held)) this.holds.release(release);
  }

  /** Gives its part of the batch's commit, which may be run more than once. */
  receive(batch: Batch, messages: readonly Message[], afterEach: () => void): Save {
    const judge = new Judge(batch, this.holds, this.maxSensors);
    const rejections: Rejection[] = [];
    const admitted = this.#admitBacklog(batch, messages);
    for (const message of messages) {
      const rejection = this.#receiveSafely(judge, message, admitted.get(message));
      if (rejection) rejections.push(rejection);
      afterEach();
    }
    this.rejections += rejections.length;
    const saveReceipts = this.#receipts.endBatch();
    return async (queries) => {
      await saveRejections(queries, rejections);
      await saveReceipts(queries);
    };
  }

  /** What it has noted in passing. None of it was promised to anyone, and each piece may be stored alone. */
  takeNotes(): Save[] {
    return [
      ...this.sparkplug.takeUnsaved(),
      ...this.#rawMessages.takeUnsaved(),
      ...this.#traffic.takeUnsaved((id) => this.plants.companyWithId(id)),
    ];
  }

  /** Decodes the messages of a backlog ahead of their turn, since a time is estimated from how many readings follow. */
  #admitBacklog(batch: Batch, messages: readonly Message[]): Map<Message, Admitted<Company>> {
    const all = new Map<Message, Admitted<Company>>();
    for (const message of messages) {
      if (!message.backlog) continue;
      batch.backlogRows.mayBeMore = message.backlog.mayBeMore;
      try {
        const admitted = this.#admission.admit(message);
        all.set(message, admitted);
        const { company, reports } = admitted;
        for (const { gateway, rows } of reports)
          for (const row of rows)
            if (company && needsTime(company.gateways.get(gateway), row, message.arrival))
              batch.backlogRows.add(company.id, gateway, row);
      } catch {
        // It fails again in its turn, and is listed as a rejection then.
      }
    }
    return all;
  }

  #receiveSafely(judge: Judge, message: Message, admitted: Admitted<Company> | undefined): Rejection | null {
    if (this.#receipts.isRepeat(message)) return null;
    if (!message.sparkplugLink) this.messages++;
    try {
      return this.#receive(judge, message, admitted ?? this.#admission.admit(message));
    } catch (error) {
      // Left unacknowledged, it would come back and stop everything behind it.
      this.log.error({ err: error, topic: message.topic }, 'Could not read a message');
      const companyId = this.plants.company(message.companyKey ?? '')?.id ?? null;
      return { companyId, gateway: null, message, problems: [REASONS.unforeseen] };
    }
  }

  #receive(judge: Judge, message: Message, admitted: Admitted<Company>): Rejection | null {
    const { company, gateway, reports, problems, releases } = admitted;
    for (const release of releases ?? [])
      this.holds.release(routeRelease(release, company, message.brokerId ?? 0), company);
    if (company) {
      let wasRead = false;
      let usedArrivalTime = false;
      for (const report of reports) {
        const verdict = judge.judge(company, report, message);
        for (const problem of verdict.problems) problems.push(problem);
        usedArrivalTime ||= verdict.usedArrivalTime;
        wasRead ||= report.rows.length > 0 || report.status !== null;
      }
      if (usedArrivalTime) this.#receipts.keep(message);
      if (!message.refusal) this.#rawMessages.note(company.id, message, gateway, wasRead);
      // A last will is the broker's word, and a replay is old: neither is a sign of the gateway.
      if (gateway !== null && !message.retained && reports[0]?.status !== 'offline')
        this.#traffic.note(company, gateway, message.arrival, reports[0], problems.length > 0);
    }
    return problems.length > 0 ? { companyId: company?.id ?? null, gateway, message, problems } : null;
  }
}
