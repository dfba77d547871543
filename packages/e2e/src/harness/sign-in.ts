function sensorsUnder(node) {
  return node.node_kind === 'sensor' ? [node.node_code] : node.children.flatMap(sensorsUnder);
}

/** Signs in, and gives the API as that user. Any answer but a success throws. */
export async function signIn(url, { username, password }) {
  async function send(method, path, body, token) {
    const isJson = body && !(body instanceof FormData);
    const response = await fetch(url + path, {
      method,
      headers: {
        ...(token && { authorization: `Bearer ${token}` }),
        ...(isJson && { 'content-type': 'application/json' }),
      },
      body: isJson ? JSON.stringify(body) : body,
    });
    const text = await response.text();
    if (!response.ok) throw new Error(`${method} ${path} answered ${response.status}: ${text}`);
    return text ? JSON.parse(text) : undefined;
  }

  const session = await send('POST', '/api/v1/auth', { username, password });
  const request = (method, path, body) => send(method, path, body, session.token);
  const get = (path) => request('GET', path);
  const post = (path, body) => request('POST', path, body);
  const history = (sensor, view, query) =>
    get(`/api/v2/sensors/${encodeURIComponent(sensor)}/${view}?${new URLSearchParams(query)}`);

  return {
    ...session,
    request,
    get,
    post,
    sensors: async () => (await post('/api/v2/Assets')).flatMap(sensorsUnder),
    latest: (sensor, index) => post('/api/v2/Assets/latest_data', { node_code: sensor, data_index: index }),
    readings: async (sensor, index) =>
      (await history(sensor, 'readings', { data_index: index, limit: 100_000 })).readings,
    trend: async (sensor, index, range) =>
      (await history(sensor, 'trend', { data_index: index, ...range })).points,
  };
}
