import type { PastProgress, PastResult, PastSettings } from '@thrum/protocol';
import { useEffect, useRef, useState } from 'react';
import { importPastReadings } from '../../api/past-readings.ts';
import { useAction } from '../../ui/use-action.ts';

interface Importing {
  start: (settings: PastSettings) => void;
  stop: () => void;
  isRunning: boolean;
  /** Progress is null until the server has read the file. It remains after an interrupted import. */
  progress: PastProgress | null;
  result: PastResult | undefined;
  /** Stopping the import is not an error. */
  error: Error | null;
}

export function useImport(file: File): Importing {
  const [progress, setProgress] = useState<PastProgress | null>(null);
  const request = useRef<AbortController>(null);
  const stop = (): void => request.current?.abort();
  useEffect(() => () => request.current?.abort(), []);
  const { mutate, isPending, data, error } = useAction({
    mutationFn(settings: PastSettings) {
      setProgress(null);
      request.current = new AbortController();
      return importPastReadings(file, settings, request.current.signal, setProgress);
    },
  });
  return {
    start: mutate,
    stop,
    isRunning: isPending,
    progress,
    result: data,
    error: error?.name === 'AbortError' ? null : error,
  };
}
