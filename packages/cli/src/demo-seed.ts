import { DAY_MS } from '@thrum/domain';
import { StartupError, type Seeding } from '@thrum/server';
import { demoHistory } from '@thrum/simulator';
import { z } from 'zod';
import { demoLayout } from './demo-layout.ts';

const HISTORY_MS = 7 * DAY_MS;

const loginSchema = z.object({ username: z.string(), password: z.string() });

export interface Demo {
  company: string;
  /** The demo was first started at this time. The machines' faults are timed from it. */
  epoch: number;
  /** This credential for the embedded broker is stored unhashed, because the demo prints it at every start. */
  gateway: z.infer<typeof loginSchema>;
  wallSecret: string;
  installation: Seeding['installation'];
}

export async function isDemoDatabase({ installation }: Seeding): Promise<boolean> {
  return (await installation.get('demo.epoch')) !== undefined;
}

/** Makes the demo plant if it is not there, and fills its history up to now. */
export async function seedDemo(seeding: Seeding): Promise<Demo> {
  const { installation, company } = seeding;
  if ((await seeding.hasRows('users')) && !(await isDemoDatabase(seeding))) {
    throw new StartupError(
      'This database is in real use. Give the demo an empty one, or unset THRUM_DATABASE_URL.',
    );
  }
  const epoch = Number(await installation.getOrInsert('demo.epoch', String(Date.now())));
  if (!(await seeding.hasRows('gateways'))) await seeding.addLayout(demoLayout());

  const login =
    (await installation.get('demo.gateway')) ??
    (await installation.getOrInsert('demo.gateway', JSON.stringify(await seeding.issueCredential('Demo'))));
  const wallSecret =
    (await installation.get('demo.wall')) ??
    (await installation.getOrInsert('demo.wall', await seeding.addDisplay('Demo plant')));

  const fill = async (from: number): Promise<number> => {
    const to = Date.now();
    await seeding.store(
      demoHistory({ company: company.key, epoch, from: Math.max(from, to - HISTORY_MS), to }),
    );
    return to;
  };
  // A first start that was cut short begins again; readings that it had stored are deduplicated.
  const filledTo = await fill(
    (await installation.get('demo.filled')) ? await seeding.newestReadingTime() : 0,
  );
  await installation.getOrInsert('demo.filled', 'yes');
  // A second pass covers the time that the first one took.
  await fill(filledTo);

  return {
    company: company.key,
    epoch,
    gateway: loginSchema.parse(JSON.parse(login)),
    wallSecret,
    installation,
  };
}
