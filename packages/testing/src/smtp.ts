import { randomUUID } from 'node:crypto';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import { freePort, LOOPBACK } from './free-port.ts';

interface ReceivedMail {
  /** These are the recipients of the envelope. */
  to: string[];
  from: string | undefined;
  messageId: string | undefined;
  subject: string;
  text: string;
  html: string | false;
  link: string | undefined;
}

interface Smtp {
  url: string;
  received: ReceivedMail[];
  /** A test sets `refusal` to refuse every recipient, or `delayMs` to delay the confirmation of a received mail. */
  behaviour: { refusal?: { code: number; text: string }; delayMs?: number };
  stop(): Promise<void>;
}

/** Starts a mail server that asks for a password, records each mail, and refuses addresses at refused.example. */
export async function startSmtp(): Promise<Smtp> {
  const [port, password] = [await freePort(), randomUUID()];
  const received: ReceivedMail[] = [];
  const server = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    closeTimeout: 100,
    onAuth: (auth, _, done) =>
      auth.password === password ? done(null, { user: auth.username }) : done(new Error('Wrong password')),
    onRcptTo({ address }, _, done) {
      const { refusal } = smtp.behaviour;
      if (refusal) done(Object.assign(new Error(refusal.text), { responseCode: refusal.code }));
      else done(address.endsWith('@refused.example') ? new Error('No such mailbox') : undefined);
    },
    onData(stream, { envelope }, done) {
      const to = envelope.rcptTo.map(({ address }) => address);
      simpleParser(stream).then(({ from, messageId, subject = '', text = '', html = false }) => {
        received.push({
          to,
          from: from?.value[0]?.address,
          messageId,
          subject,
          text,
          html,
          link: /^http\S+$/m.exec(text)?.[0],
        });
        setTimeout(done, smtp.behaviour.delayMs ?? 0);
      }, done);
    },
  });
  // A test may kill Thrum in the middle of a mail.
  server.on('error', () => undefined);
  const smtp: Smtp = {
    url: `smtp://thrum:${password}@${LOOPBACK}:${port}`,
    received,
    behaviour: {},
    stop: () => new Promise((resolve) => server.close(resolve)),
  };
  await new Promise<void>((resolve) => server.listen(port, LOOPBACK, resolve));
  return smtp;
}
