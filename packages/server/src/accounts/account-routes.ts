import type { Api } from '../platform/http/api.ts';
import type { AccountParts } from './account-parts.ts';
import { authRoutes } from './auth-routes.ts';
import { apiKeyRoutes } from './company/api-key-routes.ts';
import { invitationRoutes } from './company/invitation-routes.ts';
import { joinRequestRoutes } from './company/join-request-routes.ts';
import { memberRoutes } from './company/member-routes.ts';
import { keepCappingLifetimes } from './lifetimes.ts';
import { acceptanceRoutes } from './own/acceptance-routes.ts';
import { profileRoutes } from './own/profile-routes.ts';
import { recoveryRoutes } from './own/recovery-routes.ts';
import { registrationRoutes } from './own/registration-routes.ts';
import { clientRoutes } from './superadmin/client-routes.ts';
import { userRoutes } from './superadmin/user-routes.ts';

export function accountRoutes(api: Api, parts: AccountParts): void {
  authRoutes(api, parts);
  registrationRoutes(api, parts);
  recoveryRoutes(api, parts);
  profileRoutes(api, parts);
  acceptanceRoutes(api, parts);
  memberRoutes(api, parts);
  joinRequestRoutes(api, parts);
  invitationRoutes(api, parts);
  apiKeyRoutes(api, parts);
  userRoutes(api, parts);
  clientRoutes(api, parts);
  keepCappingLifetimes(api, parts.database.write);
}
