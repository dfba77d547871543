import type { createCompany } from '../plant/companies.ts';
import type { ChangePlant } from '../plant/edit.ts';
import type { AccessEvent } from '../live/live-store.ts';
import type { Mailer } from '../platform/mail/mailer.ts';
import type { Database } from '../platform/database/database.ts';
import type { Sessions } from './sessions.ts';

export interface AccountParts {
  database: Database;
  sessions: Sessions;
  /** The base of every link. A request's Host header is its sender's to choose, so it is never used. */
  publicUrl: string;
  mailer: Mailer;
  announce: (notice: AccessEvent) => void;
  changePlant: ChangePlant;
  /** Closes the company's walls, and starts to erase its data. */
  onCompanyDeleted: () => void;
  createCompany: typeof createCompany;
  syncBrokers: () => Promise<void>;
}
