import type { Translatable } from '@thrum/domain';
import { probeSchema } from '@thrum/protocol';
import { ApiError } from './api-error.ts';
import type { Api } from './api.ts';

/** `whyNotReady` returns null when Thrum is ready. */
export function probeRoutes(api: Api, whyNotReady: () => Promise<Translatable | null>): void {
  const probe = (summary: string) =>
    ({ config: { access: 'public' }, schema: { summary, response: { 200: probeSchema } } }) as const;

  api.get('/healthz', probe('The process is up'), () => ({ status: 'ok' as const }));

  api.get('/readyz', probe('Thrum is subscribed, can store readings and can sign users in'), async () => {
    const reason = await whyNotReady();
    if (reason) throw new ApiError(503, 'not_ready', reason);
    return { status: 'ok' as const };
  });
}
