import { DAY_MS } from '@thrum/domain';
import { StartupError, type Seeding } from '@thrum/server';
import { demoHistory, demoPlant } from '@thrum/simulator';
import { z } from 'zod';

const HISTORY_MS = 7 * DAY_MS;

const loginSchema = z.object({ username: z.string(), password: z.string() });

export interface Demo {
  company: string;
  /** The first start, from which the machines' troubles are timed. */
  epoch: number;
  /** For the embedded broker. Kept readable, unlike a plant's, since the demo prints it at every start. */
  gateway: z.infer<typeof loginSchema>;
  facts: Seeding['facts'];
}

/** Makes the demo plant if it is not there, and fills its history up to now. */
export async function seedDemo(seeding: Seeding): Promise<Demo> {
  const { facts, company } = seeding;
  const isEmpty = await seeding.isEmpty();
  if (!isEmpty && !(await facts.get('demo.epoch'))) {
    throw new StartupError(
      'This database holds a real plant. Give the demo an empty one, or unset THRUM_DATABASE_URL.',
    );
  }
  const epoch = Number(await facts.keepFirst('demo.epoch', String(Date.now())));
  if (isEmpty) await seeding.addLayout(demoPlant());

  const login =
    (await facts.get('demo.gateway')) ??
    (await facts.keepFirst('demo.gateway', JSON.stringify(await seeding.issueCredential('Demo'))));

  const fill = async (from: number): Promise<number> => {
    const to = Date.now();
    await seeding.store(
      demoHistory({ company: company.key, epoch, from: Math.max(from, to - HISTORY_MS), to }),
    );
    return to;
  };
  // A first start that was cut short begins again; what it had stored is merely repeated.
  const filledTo = await fill((await facts.get('demo.filled')) ? await seeding.newestReadingTime() : 0);
  await facts.keepFirst('demo.filled', 'yes');
  // The moments that the filling itself took.
  await fill(filledTo);

  return { company: company.key, epoch, gateway: loginSchema.parse(JSON.parse(login)), facts };
}
