import type { LiveListener, LiveValue } from './live-store.ts';
import { StatusBoard, type BoardDependencies } from './status-board.ts';

/** A company has a board only while one of its tabs is connected to this node. */
export class StatusBoards implements LiveListener {
  readonly #open = new Map<number, { board: StatusBoard; users: number }>();

  constructor(private readonly dependencies: BoardDependencies) {}

  onValues(companyId: number, values: readonly LiveValue[]): void {
    this.#open.get(companyId)?.board.onValues(values);
  }

  onMissed(): void {
    for (const { board } of this.#open.values()) board.onValuesMissed();
  }

  /** Each call needs one call of `release`. */
  acquire(companyId: number): StatusBoard {
    const open = this.#open.get(companyId) ?? {
      board: new StatusBoard(companyId, this.dependencies),
      users: 0,
    };
    this.#open.set(companyId, open);
    open.users++;
    return open.board;
  }

  release(companyId: number): void {
    const open = this.#open.get(companyId);
    if (!open || --open.users > 0) return;
    open.board.stop();
    this.#open.delete(companyId);
  }
}
