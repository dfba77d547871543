import type { PastProgress, PastResult, PastSettings } from '@thrum/protocol';
import { useEffect, useRef, useState } from 'react';
import { importPastReadings } from '../../api/past-readings.ts';
import { useAction } from '../../ui/use-action.ts';

interface Importing {
  start: (settings: PastSettings) => void;
  stop: () => void;
  isRunning: boolean;
  /** Null until the server has read the file. It outlasts an import that was cut short. */
  progress: PastProgress | null;
  result: PastResult | undefined;
  /** To be stopped is no failure. */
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
