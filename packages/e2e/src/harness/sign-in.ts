import type { AssetNode, Readings, Session, SignIn, Trend } from '@thrum/protocol';

type DataIndex = number | string;

/** This is the API as one user calls it. Any answer but a success throws. */
export interface Api extends Session {
  request: <Answer>(method: string, path: string, body?: object) => Promise<Answer>;
  get: <Answer>(path: string) => Promise<Answer>;
  post: <Answer>(path: string, body?: object) => Promise<Answer>;
  sensors: () => Promise<string[]>;
  latest: (sensor: string, index: DataIndex) => Promise<Readings['readings']>;
  readings: (sensor: string, index: DataIndex) => Promise<Readings['readings']>;
  trend: (
    sensor: string,
    index: DataIndex,
    range: Record<'from' | 'to' | 'points', number>,
  ) => Promise<Trend['points']>;
}

function sensorsUnder(node: AssetNode): string[] {
  return node.node_kind === 'sensor' ? [node.node_code] : node.children.flatMap(sensorsUnder);
}

export async function signIn(url: string, { username, password }: SignIn): Promise<Api> {
  async function send<Answer>(method: string, path: string, body?: object, token?: string): Promise<Answer> {
    const isForm = body instanceof FormData;
    const response = await fetch(url + path, {
      method,
      headers: {
        ...(token && { authorization: `Bearer ${token}` }),
        ...(body && !isForm && { 'content-type': 'application/json' }),
      },
      body: isForm ? body : JSON.stringify(body),
    });
    const text = await response.text();
    if (!response.ok) throw new Error(`${method} ${path} answered ${response.status}: ${text}`);
    return (text ? JSON.parse(text) : undefined) as Answer;
  }

  const session = await send<Session>('POST', '/api/v1/auth', { username, password });
  const request: Api['request'] = (method, path, body) => send(method, path, body, session.token);
  const get: Api['get'] = (path) => request('GET', path);
  const post: Api['post'] = (path, body) => request('POST', path, body);
  const history = <Answer>(sensor: string, view: string, query: object): Promise<Answer> =>
    get(
      `/api/v2/sensors/${encodeURIComponent(sensor)}/${view}?${new URLSearchParams(query as Record<string, string>).toString()}`,
    );

  return {
    ...session,
    request,
    get,
    post,
    sensors: async () => (await post<AssetNode[]>('/api/v2/Assets')).flatMap(sensorsUnder),
    latest: (sensor, index) => post('/api/v2/Assets/latest_data', { node_code: sensor, data_index: index }),
    readings: async (sensor, index) =>
      (await history<Readings>(sensor, 'readings', { data_index: index, limit: 100_000 })).readings,
    trend: async (sensor, index, range) =>
      (await history<Trend>(sensor, 'trend', { data_index: index, ...range })).points,
  };
}
