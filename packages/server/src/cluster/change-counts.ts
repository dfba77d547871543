/** What has changed: one company's records, by its id, or what the brokers are to be asked for. */
export type Subject = number | 'brokers';
export type Counts = Partial<Record<Subject, number>>;

export interface Missed {
  subjects: Set<Subject>;
  /** It may have died before telling of its last change, whatever that was. */
  isPeerGone: boolean;
}

/** A call through Redis can be lost. So each node also reports how many changes it has made, through the database. */
export class ChangeCounts {
  readonly own: Counts = {};
  readonly #heard = new Map<string, Counts>();

  count(subject: Subject): number {
    return (this.own[subject] = (this.own[subject] ?? 0) + 1);
  }

  /** Says whether it is news. To skip a count leaves nothing out, since catching up reads everything. */
  hear(node: string, subject: Subject, count: number): boolean {
    const heard = this.#heard.get(node) ?? {};
    this.#heard.set(node, heard);
    if (count <= (heard[subject] ?? 0)) return false;
    heard[subject] = count;
    return true;
  }

  /** Each miss is given once. */
  missedFrom(peers: readonly { node: string; changes: Counts }[]): Missed {
    const gone = [...this.#heard.keys()].filter((node) => !peers.some((peer) => peer.node === node));
    for (const node of gone) this.#heard.delete(node);
    const subjects = new Set<Subject>();
    for (const { node, changes } of peers) {
      if (!this.#heard.has(node)) this.#heard.set(node, {});
      for (const [key, count = 0] of Object.entries(changes)) {
        const subject = key === 'brokers' ? key : Number(key);
        if (this.hear(node, subject, count)) subjects.add(subject);
      }
    }
    return { subjects, isPeerGone: gone.length > 0 };
  }
}
