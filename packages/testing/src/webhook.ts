import { createServer, type IncomingHttpHeaders } from 'node:http';
import { text } from 'node:stream/consumers';
import { freePort, LOOPBACK } from './free-port.ts';

interface ReceivedCall {
  method: string | undefined;
  path: string | undefined;
  headers: IncomingHttpHeaders;
  body: string;
  /** What it was answered with. */
  status: number;
}

interface Webhook {
  url: string;
  received: ReceivedCall[];
  /** Change it to change the answers from then on. */
  answer: { status: number; headers?: Record<string, string>; body?: string };
  stop(): Promise<void>;
}

/** An HTTP server that keeps what it gets. */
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
