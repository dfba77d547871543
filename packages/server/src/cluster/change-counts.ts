/** A change concerns one company's records, given by its id, or the brokers' settings and credentials. */
export type ChangeSubject = number | 'brokers';
export type ChangeCounts = Partial<Record<ChangeSubject, number>>;

export interface MissedChanges {
  subjects: Set<ChangeSubject>;
  /** A node has gone, and may have died before it told the others of its last change. */
  isPeerGone: boolean;
}

/** A call through Redis can be lost, so each node also reports through the database how many changes it has made. */
export class ChangeCounter {
  readonly own: ChangeCounts = {};
  readonly #seen = new Map<string, ChangeCounts>();

  count(subject: ChangeSubject): number {
    return (this.own[subject] = (this.own[subject] ?? 0) + 1);
  }

  /** Returns whether the count is new. A skipped count loses nothing, since a node reads every change that it lacks. */
  note(nodeId: string, subject: ChangeSubject, count: number): boolean {
    const seen = this.#seen.get(nodeId) ?? {};
    this.#seen.set(nodeId, seen);
    if (count <= (seen[subject] ?? 0)) return false;
    seen[subject] = count;
    return true;
  }

  /** Returns each missed change only once. */
  takeMissed(peers: readonly { nodeId: string; changes: ChangeCounts }[]): MissedChanges {
    const gone = [...this.#seen.keys()].filter((id) => !peers.some(({ nodeId }) => nodeId === id));
    for (const id of gone) this.#seen.delete(id);
    const subjects = new Set<ChangeSubject>();
    for (const { nodeId, changes } of peers) {
      if (!this.#seen.has(nodeId)) this.#seen.set(nodeId, {});
      for (const [key, count = 0] of Object.entries(changes)) {
        const subject = key === 'brokers' ? key : Number(key);
        if (this.note(nodeId, subject, count)) subjects.add(subject);
      }
    }
    return { subjects, isPeerGone: gone.length > 0 };
  }
}
