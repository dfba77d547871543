import { useEffect, useState } from 'react';

/** An address for a blob, which is released when it is no longer shown. */
export function useObjectUrl(blob: Blob | null | undefined): string | undefined {
  const [made, setMade] = useState<{ blob: Blob; url: string }>();
  useEffect(() => {
    if (!blob) return;
    const url = URL.createObjectURL(blob);
    queueMicrotask(() => setMade({ blob, url }));
    return () => URL.revokeObjectURL(url);
  }, [blob]);
  return made && made.blob === blob ? made.url : undefined;
}
