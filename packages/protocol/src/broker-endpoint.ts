type Scheme = 'mqtt' | 'mqtts' | 'ws' | 'wss';

export interface BrokerEndpoint {
  protocol: Scheme;
  host: string;
  port?: number;
  path: string;
  query: Record<string, string>;
  username?: string;
  password?: string;
}

/**
 * A checked broker URL as options for mqtt.js. Given the URL itself, that calls `url.parse`, for which
 * Node.js 24 and later print a warning unless the bundle lies in a node_modules folder.
 */
export function brokerEndpoint(url: string): BrokerEndpoint {
  const { protocol, hostname, port, pathname, search, searchParams, username, password } = new URL(url);
  return {
    protocol: protocol.slice(0, -1) as Scheme,
    host: decodeURIComponent(hostname.replace(/^\[|\]$/g, '')),
    path: pathname + search,
    query: Object.fromEntries(searchParams),
    ...(port && { port: Number(port) }),
    ...((username || password) && { username: decodeURIComponent(username) }),
    ...(password && { password: decodeURIComponent(password) }),
  };
}
