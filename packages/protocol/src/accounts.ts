import { z } from 'zod';
import { textSchema } from './common.ts';

export const roleSchema = z.enum(['viewer', 'operator', 'engineer', 'admin']);
export type Role = z.infer<typeof roleSchema>;

export const userSchema = z.object({
  uuid: z.string(),
  username: z.string(),
  superadmin: z.boolean(),
  companies: z.array(z.object({ key: z.string(), name: z.string(), role: roleSchema })),
});
export type User = z.infer<typeof userSchema>;

export const signInSchema = z.object({ username: textSchema(254), password: textSchema(1024) });
export type SignIn = z.infer<typeof signInSchema>;

export const refreshSchema = z.object({ refresh_token: textSchema(256) });

export const sessionSchema = z.object({ token: z.string(), refresh_token: z.string(), user: userSchema });
export type Session = z.infer<typeof sessionSchema>;
