import { execFile } from 'node:child_process';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { LOOPBACK } from './free-port.ts';
import { requireProgram } from './programs.ts';

type Pair = Record<'cert' | 'key', string>;

/** Returns as PEM a private CA, a server and a client certificate that it signed, and a self-signed `stranger`. */
export async function makeCertificates(): Promise<
  { ca: string } & Record<'server' | 'client' | 'stranger', Pair>
> {
  const cwd = await mkdtemp(join(tmpdir(), 'thrum-certificates-'));
  async function make(name: string, ...options: string[]): Promise<Pair> {
    const request = `req -config settings -x509 -days 2 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=${name}`;
    const args = [...request.split(' '), '-out', `${name}.crt`, '-keyout', `${name}.key`, ...options];
    await promisify(execFile)(requireProgram('openssl'), args, { cwd });
    const read = (ending: string): Promise<string> => readFile(join(cwd, `${name}.${ending}`), 'utf8');
    return { cert: await read('crt'), key: await read('key') };
  }
  try {
    await writeFile(join(cwd, 'settings'), '[req]\ndistinguished_name = names\n[names]\n');
    const signed = ['-CA', 'ca.crt', '-CAkey', 'ca.key'];
    return {
      ca: (await make('ca', '-addext', 'basicConstraints=critical,CA:TRUE')).cert,
      server: await make('server', ...signed, '-addext', `subjectAltName=IP:${LOOPBACK}`),
      client: await make('client', ...signed),
      stranger: await make('stranger'),
    };
  } finally {
    await rm(cwd, { recursive: true, force: true });
  }
}
