import type { PastPreview, PastSettings } from '@thrum/protocol';
import { useState } from 'react';
import { usePastReadingsPreview } from '../../api/past-readings.ts';

interface Previewing {
  /** This is the last preview that succeeded, so that a refused correction can be undone. */
  preview: PastPreview | undefined;
  isReading: boolean;
  error: Error | null;
}

/** Each correction requests a new preview, and cancels the previous request. */
export function usePreview(file: File, settings: PastSettings): Previewing {
  const { data, error, isFetching } = usePastReadingsPreview(file, settings);
  const [preview, setPreview] = useState(data);
  if (data && data !== preview) setPreview(data);
  return { preview, isReading: isFetching, error };
}
