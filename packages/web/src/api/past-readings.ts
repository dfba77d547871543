import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { PastEvent, PastPreview, PastProgress, PastResult, PastSettings } from '@thrum/protocol';
import { useId } from 'react';
import { useTranslation } from 'react-i18next';
import { request, UNCACHED } from './client.ts';
import { ApiError } from './errors.ts';
import { reloadPlant } from './plant.ts';

function uploadBody(file: File, settings: PastSettings): FormData {
  const body = new FormData();
  body.set('settings', JSON.stringify(settings));
  body.set('file', file);
  return body;
}

/** Each change of the settings uploads the file again and aborts the previous upload. */
export function usePastReadingsPreview(file: File, settings: PastSettings): UseQueryResult<PastPreview> {
  return useQuery({
    queryKey: ['past-readings', useId(), settings, useTranslation().i18n.language],
    queryFn: ({ signal }) =>
      request<PastPreview>('POST /api/v2/past-readings/preview', uploadBody(file, settings), { signal }),
    staleTime: 'static',
    retry: false,
    ...UNCACHED,
  });
}

/** The server answers with one line of JSON for each step. An import that stops early may still have added sensors. */
export async function importPastReadings(
  file: File,
  settings: PastSettings,
  signal: AbortSignal,
  onProgress: (progress: PastProgress) => void,
): Promise<PastResult> {
  try {
    const answer = await request<ReadableStream<BufferSource>>(
      'POST /api/v2/past-readings/import',
      uploadBody(file, settings),
      { signal, responseType: 'stream' },
    );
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
  } finally {
    void reloadPlant();
  }
}
