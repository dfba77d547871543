import { QueryClient } from '@tanstack/react-query';
import { ApiError } from './http.ts';
import { useSession } from './session.ts';

const MAX_RETRIES = 2;

/** Nothing polls: data is asked for again only when the server says that it has changed. */
export const queryClient = new QueryClient({
  defaultOptions: {
    queries: {
      staleTime: Infinity,
      refetchOnWindowFocus: false,
      refetchOnReconnect: false,
      // A browser on a plant network may call itself offline while the server is within reach.
      networkMode: 'always',
      retry: (failures, error) =>
        failures < MAX_RETRIES && !(error instanceof ApiError && error.status < 500),
    },
    mutations: { networkMode: 'always', gcTime: 0 },
  },
});

useSession.subscribe((state, before) => {
  if (state.company !== before.company) queryClient.clear();
});
