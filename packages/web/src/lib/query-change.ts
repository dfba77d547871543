import { useCallback } from 'react';
import { useNavigate } from 'react-router-dom';

/** Changes what the address keeps of the view, and leaves the rest of it alone. Null takes a choice out. */
export function useQueryChange(): (choices: Record<string, string | string[] | null>) => void {
  const navigate = useNavigate();
  return useCallback(
    (choices) => {
      // From the address itself: the router's copy lags while the last change is being drawn.
      const next = new URLSearchParams(
        [...new URLSearchParams(location.search)].filter(([name]) => !(name in choices)),
      );
      for (const [name, values] of Object.entries(choices))
        for (const value of [values ?? []].flat()) next.append(name, value);
      void navigate(`?${next.toString()}`, { preventScrollReset: true });
    },
    [navigate],
  );
}
