import type { Api } from '../platform/http/api.ts';
import type { Editor } from '../assets/edit.ts';
import type { Database } from '../platform/database/database.ts';

export function datasheetRoutes(_api: Api, _parts: { database: Database; edit: Editor }): void {}
