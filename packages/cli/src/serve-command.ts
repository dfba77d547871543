import { readConfig, startServer } from '@thrum/server';
import { Command } from 'commander';
import { isDemoDatabase } from './demo-seed.ts';
import { loopbackNote, printLines, waitForStopSignal, webFolder } from './terminal.ts';

async function serve(): Promise<void> {
  const config = readConfig(process.env);
  const stopping = waitForStopSignal();
  const server = await startServer(config, { webFolder: webFolder(), seed: isDemoDatabase });
  const { username, generatedPassword } = server.admin;
  const { plain, tls } = config.mqttPorts;
  const ports = [plain, tls && `${tls} (TLS)`].filter(Boolean).join(' or ');
  const broker = config.mqttUrl
    ? `the broker at ${new URL(config.mqttUrl).host}`
    : `port ${ports}, with a credential made in Settings`;

  printLines([
    `Thrum is running at ${config.publicUrl}`,
    generatedPassword && `Sign in as ${username}. The password is shown only this once, so keep it.`,
    generatedPassword && `Password: ${generatedPassword}`,
    `Gateways publish to thrum/${server.companyKey}/{gateway}/{sensor} on ${broker}.`,
    server.seeded && "This database holds the demo's plant and passwords. Give a real plant an empty one.",
    loopbackNote(config),
  ]);
  await stopping;
  await server.stop();
}

export function serveCommand(): Command {
  return new Command('serve')
    .description('run Thrum: API, web client and Socket.IO on one port')
    .action(serve);
}
