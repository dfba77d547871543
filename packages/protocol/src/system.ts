import { z } from 'zod';

export const aboutSchema = z.object({
  version: z.string(),
  public_url: z.string().describe('Where users reach Thrum: THRUM_PUBLIC_URL, with no trailing slash'),
});
export type About = z.infer<typeof aboutSchema>;
