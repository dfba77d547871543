type Scheme = 'mqtt' | 'mqtts' | 'ws' | 'wss';

interface BrokerEndpoint {
  protocol: Scheme;
  host: string;
  port?: number;
  path: string;
  query: Record<string, string>;
  username?: string;
  password?: string;
}

/**
 * Turns a validated broker URL into options for mqtt.js. If mqtt.js gets the URL itself, it calls `url.parse`, and
 * Node.js 24 and later then print a warning unless the bundle is in a node_modules folder.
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
