import type { Translatable } from '@thrum/domain';
import type { Message, Row } from '../../decode/index.ts';
import type { Gateway, Sender } from '../../plant/index.ts';
import type { Batch } from '../batch.ts';
import type { Memory } from '../memory.ts';

/** This counts a batch's backlog rows that have no time, so that their times can be spread over the outage. */
export interface BacklogRows {
  waiting: Map<string, number>;
  /** The batch ends inside a backlog, so the counts may be too low. */
  mayBeMore: boolean;
}

/** The functions of the update stage share this while they work through one batch. */
export interface Update {
  memory: Memory;
  batch: Batch;
  backlog: BacklogRows;
  /** These are the reasons why parts of the current message were not kept. */
  problems: Translatable[];
  /** The server dated a reading of the current message, so only a receipt can show that it has been sent twice. */
  needsReceipt: boolean;
}

/** This is a decoded row, with where it came from. */
export interface ReceivedRow {
  row: Row;
  /** These are all the rows that its gateway sent in the same message. */
  rows: readonly Row[];
  gateway: Gateway;
  sender: Sender;
  message: Message;
}
