import { expect, it } from 'vitest';
import { publishCommand } from './publish-example.ts';

it('quotes whatever a shell would read as more than a word', () => {
  const account = { username: 'gw-1', password: 'a$b' };
  const line = publishCommand({
    ...account,
    host: '[::1]',
    port: 11883,
    company: 'plant',
    gateway: "Hall's 2",
  });
  expect(line).toBe(
    String.raw`mosquitto_pub -h ::1 -p 11883 -u gw-1 -P 'a$b' -q 1 -t 'thrum/plant/Hall'\''s 2/my-sensor' ` +
      `-m '{"temperature": 54.2, "rms": 2.1, "peak": 3.4}'`,
  );
});
