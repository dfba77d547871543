import type { RegisterFormat, RegisterReport } from '@thrum/protocol';
import { request } from './client.ts';
import { download } from './files.ts';
import { route } from './http.ts';
import { changePlant } from './plant.ts';

function uploadBody(file: File, fingerprint?: string): FormData {
  const body = new FormData();
  if (fingerprint) body.set('fingerprint', fingerprint);
  body.set('file', file);
  return body;
}

export const previewRegister = (file: File): Promise<RegisterReport> =>
  request('POST /api/v2/register/preview', uploadBody(file));

export const importRegister = (file: File, fingerprint: string): Promise<RegisterReport> =>
  changePlant('POST /api/v2/register/import', uploadBody(file, fingerprint));

export type RegisterFile = 'asset-register' | 'template';

export const downloadRegister = (name: RegisterFile, format: RegisterFormat): Promise<void> =>
  download(route`GET /api/v2/register/${name}.${format}`, `${name}.${format}`);
