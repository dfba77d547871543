import type { Database } from '../platform/database/database.ts';
import type { Seal } from '../platform/secret-box.ts';
import type { Editor } from './edit.ts';
import type { LatestOf } from './read-records.ts';

export interface AssetParts {
  database: Database;
  edit: Editor;
  latestOf: LatestOf;
  seal: Seal;
}
