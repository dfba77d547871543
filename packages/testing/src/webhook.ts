import { createServer, type IncomingHttpHeaders } from 'node:http';
import { text } from 'node:stream/consumers';
import { freePort, LOOPBACK } from './free-port.ts';

interface ReceivedCall {
  method: string | undefined;
  path: string | undefined;
  headers: IncomingHttpHeaders;
  body: string;
  /** The server answered with this status. */
  status: number;
}

interface Webhook {
  url: string;
  received: ReceivedCall[];
  /** A test can replace this to change all later answers. */
  answer: { status: number; headers?: Record<string, string>; body?: string };
  stop(): Promise<void>;
}

/** Starts an HTTP server that records each request. */
export async function startWebhook(): Promise<Webhook> {
  const port = await freePort();
  const server = createServer((request, response) => {
    const { method, url: path, headers } = request;
    text(request).then(
      (body) => {
        const { answer } = webhook;
        webhook.received.push({ method, path, headers, body, status: answer.status });
        response.writeHead(answer.status, answer.headers).end(answer.body);
      },
      () => response.destroy(),
    );
  });
  const webhook: Webhook = {
    url: `http://${LOOPBACK}:${port}`,
    received: [],
    answer: { status: 200 },
    stop: () => new Promise((resolve) => server.close(() => resolve()).closeAllConnections()),
  };
  await new Promise<void>((resolve) => server.listen(port, LOOPBACK, resolve));
  return webhook;
}
