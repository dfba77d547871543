import {
  type InfiniteData,
  QueryClient,
  useInfiniteQuery,
  type UseInfiniteQueryResult,
  useQuery,
  type UseQueryOptions,
  type UseQueryResult,
} from '@tanstack/react-query';
import { useSession } from '../state/session.ts';
import { ApiError, hasStatus } from './errors.ts';
import { type Route, send, type SendOptions } from './http.ts';
import { renewSession } from './session.ts';

/** A tab that slept may first adopt another tab's tokens, find that they have expired too, and only then refresh them. */
const MAX_RENEWALS = 2;
const MAX_RETRIES = 2;

/** Calls the API as the signed-in user, in the chosen company. */
export async function request<T>(target: Route, body?: object, options?: SendOptions): Promise<T> {
  for (let renewals = 0; ; renewals += 1) {
    const { session, company } = useSession.getState();
    if (!session) throw new ApiError(401, null);
    try {
      return await send<T>(target, body, { ...options, token: session.token, company });
    } catch (error) {
      if (!hasStatus(error, 401) || renewals === MAX_RENEWALS) throw error;
      await renewSession(session.token);
    }
  }
}

/** By default a query never expires. It is reloaded when a socket event or a change in this tab outdates it. */
export const queryClient = new QueryClient({
  defaultOptions: {
    queries: {
      staleTime: Infinity,
      refetchOnWindowFocus: false,
      refetchOnReconnect: false,
      // A browser on a plant network may report that it is offline although it can reach the server.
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

/** With this option a query is dropped when its page closes, so every visit loads it again. */
export const UNCACHED = { gcTime: 0 };

/** These options are for data that changes without a socket event. */
export const polled = (refetchInterval: number): typeof UNCACHED & { refetchInterval: number } => ({
  ...UNCACHED,
  refetchInterval,
});

/** Loads a route into the query cache. The first part of `key` is the group that `reloader` reloads. */
export function useRequest<Answer, Data = Answer>(
  key: string | unknown[],
  target: Route,
  options?: Omit<UseQueryOptions<Answer, Error, Data>, 'queryKey' | 'queryFn'>,
): UseQueryResult<Data> {
  return useQuery({ queryKey: [key, target].flat(), queryFn: () => request<Answer>(target), ...options });
}

export type PagedResult<Page> = UseInfiniteQueryResult<InfiniteData<Page>>;

/** Loads a list page by page, newest first. Each page's `next` is the `before` of the following page. */
export function usePages<Page extends { next?: number | null }>(
  group: string,
  pageRoute: (before?: number) => Route,
): PagedResult<Page> {
  return useInfiniteQuery({
    queryKey: [group, 'pages', pageRoute()],
    queryFn: ({ pageParam }) => request<Page>(pageRoute(pageParam)),
    initialPageParam: undefined as number | undefined,
    getNextPageParam: ({ next }) => next,
    ...UNCACHED,
  });
}

/** Returns a function that reloads every query of a group. */
export function reloader(group: string): () => Promise<void> {
  return async () => {
    // A request that is already in flight may predate the change.
    await queryClient.cancelQueries({ queryKey: [group] });
    await queryClient.invalidateQueries({ queryKey: [group] });
  };
}

/** Returns a `request` for changes. It resolves after `reload`, so the screen already shows the change. */
export function withReload(reload: () => unknown): <T>(target: Route, body?: object) => Promise<T> {
  return async <T>(target: Route, body?: object) => {
    const answer = await request<T>(target, body);
    await reload();
    return answer;
  };
}
