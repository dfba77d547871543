import { useQuery } from '@tanstack/react-query';
import type { PastPreview, PastSettings } from '@thrum/protocol';
import { useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { previewFile } from './requests.ts';

interface Previewing {
  /** The last that could be made, so that a correction that was refused can be undone. */
  preview: PastPreview | undefined;
  isReading: boolean;
  error: Error | null;
}

/** Each correction reads the file again, and stops the reading before it. */
export function usePreview(file: File, settings: PastSettings): Previewing {
  const { i18n } = useTranslation();
  const { data, error, isFetching } = useQuery({
    queryKey: ['past-readings', useId(), settings, i18n.language],
    queryFn: ({ signal }) => previewFile(file, settings, signal),
    staleTime: 'static',
    gcTime: 0,
    retry: false,
  });
  const [preview, setPreview] = useState(data);
  if (data && data !== preview) setPreview(data);
  return { preview, isReading: isFetching, error };
}
