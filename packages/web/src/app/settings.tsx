import type { ReactElement } from 'react';
import { PasswordSection } from '../features/account/password-section.tsx';
import { ProfileSection } from '../features/account/profile-section.tsx';
import { ApiKeysSection } from '../features/members/api-keys-section.tsx';
import { MembersSection } from '../features/members/members-section.tsx';
import { SettingsPage } from '../features/settings/settings-page.tsx';

export function Settings(): ReactElement {
  return (
    <SettingsPage
      account={
        <>
          <ProfileSection />
          <PasswordSection />
        </>
      }
      access={
        <>
          <MembersSection />
          <ApiKeysSection />
        </>
      }
    />
  );
}
