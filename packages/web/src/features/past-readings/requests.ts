import type { PastEvent, PastPreview, PastProgress, PastResult, PastSettings } from '@thrum/protocol';
import { api } from '../../lib/api.ts';
import { ApiError } from '../../lib/http.ts';

const PATH = '/api/v2/past-readings';

function formOf(file: File, settings: PastSettings): FormData {
  const body = new FormData();
  body.set('settings', JSON.stringify(settings));
  body.set('file', file);
  return body;
}

export function previewFile(file: File, settings: PastSettings, signal: AbortSignal): Promise<PastPreview> {
  return api(`${PATH}/preview`, { method: 'POST', body: formOf(file, settings), signal });
}

export async function importFile(
  file: File,
  settings: PastSettings,
  signal: AbortSignal,
  onProgress: (progress: PastProgress) => void,
): Promise<PastResult> {
  const call = { method: 'POST', body: formOf(file, settings), signal, stream: true } as const;
  const answer = await api<ReadableStream<BufferSource>>(`${PATH}/import`, call);
  const reader = answer.pipeThrough(new TextDecoderStream()).getReader();
  let rest = '';
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    const lines = (rest + part.value).split('\n');
    rest = lines.pop() ?? '';
    for (const event of lines.map((line) => JSON.parse(line) as PastEvent)) {
      if ('result' in event) return event.result;
      if ('error' in event) throw new ApiError(500, event);
      onProgress(event.progress);
    }
  }
  throw new Error('The answer ended before its result');
}
