const SCHEMES = ['mqtt:', 'mqtts:', 'ws:', 'wss:'];

export interface BrokerOptions {
  broker: string;
  username?: string | undefined;
  password?: string | undefined;
}

export interface BrokerAddress {
  /** The URL holds no credential, so it may be printed. */
  url: string;
  username: string | undefined;
  password: string | undefined;
}

/** A password may hold a % that escapes nothing. */
function percentDecode(text: string): string | undefined {
  if (text === '') return undefined;
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** A user name or password that is given separately overrides the one in the URL. */
export function brokerAddress({ broker, username, password }: BrokerOptions): BrokerAddress {
  const url = URL.parse(broker);
  // An @ beyond the host is the rest of a password that an unescaped /, ? or # cut short.
  if (!url?.host || !SCHEMES.includes(url.protocol) || (url.pathname + url.search + url.hash).includes('@')) {
    throw new Error(
      'The broker must be a URL such as mqtt://127.0.0.1:1883, with any password in it percent-encoded. ' +
        'Check --broker, THRUM_MQTT_URL and THRUM_MQTT_PORT.',
    );
  }
  const address = {
    url: `${url.protocol}//${url.host}${url.pathname}`,
    username: username ?? percentDecode(url.username),
    password: password ?? percentDecode(url.password),
  };
  if (address.password !== undefined && address.username === undefined) {
    throw new Error('A password needs a user name. Give --username as well.');
  }
  return address;
}
