import type { PastPreview, PastSettings } from '@thrum/protocol';
import { useState } from 'react';
import { usePastReadingsPreview } from '../../api/past-readings.ts';

interface Previewing {
  /** The last that could be made, so that a correction that was refused can be undone. */
  preview: PastPreview | undefined;
  isReading: boolean;
  error: Error | null;
}

/** Each correction reads the file again, and stops the reading before it. */
export function usePreview(file: File, settings: PastSettings): Previewing {
  const { data, error, isFetching } = usePastReadingsPreview(file, settings);
  const [preview, setPreview] = useState(data);
  if (data && data !== preview) setPreview(data);
  return { preview, isReading: isFetching, error };
}
