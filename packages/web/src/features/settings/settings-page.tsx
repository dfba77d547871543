import './settings.css';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { useMayConfigure, useMembership } from '../../lib/session.ts';
import { CurrencyPicker } from '../../ui/currency-picker.tsx';
import { Page } from '../../ui/page.tsx';
import { LanguagePicker, ThemePicker } from '../../ui/preference-pickers.tsx';
import { SettingsSection } from '../../ui/settings-section.tsx';
import { AuditSection } from './audit-section.tsx';
import { CompanySection } from './company-section.tsx';
import { CredentialSection } from './credential-section.tsx';
import { RejectionsSection } from './rejections-section.tsx';
import { useTexts } from './texts.ts';

function DisplaySection(): ReactElement {
  const { t } = useTranslation();
  const text = useTexts();
  const pickers = [
    [t('preferences.language'), LanguagePicker],
    [t('preferences.theme'), ThemePicker],
    [text('currency'), CurrencyPicker],
  ] as const;
  return (
    <SettingsSection title={t('preferences.title')} lead={t('preferences.lead')}>
      <div className="pickers">
        {pickers.map(([label, Picker], place) => (
          <div key={place} className="field">
            <span>{label}</span>
            <Picker />
          </div>
        ))}
      </div>
    </SettingsSection>
  );
}

interface SettingsPageProps {
  /** The user's own sections. */
  account: ReactNode;
  /** The sections on who may use the company. */
  access: ReactNode;
}

export function SettingsPage({ account, access }: SettingsPageProps): ReactElement {
  const { t } = useTranslation();
  const text = useTexts();
  const mayConfigure = useMayConfigure();
  const isAdmin = useMembership()?.role === 'admin';
  const groups = (
    [
      [
        'you',
        true,
        <>
          <DisplaySection />
          {account}
        </>,
      ],
      [
        'company',
        isAdmin,
        <>
          <CompanySection />
          {access}
        </>,
      ],
      [
        'gateways',
        mayConfigure,
        <>
          <CredentialSection />
          <RejectionsSection />
        </>,
      ],
      ['audit', isAdmin, <AuditSection />],
    ] as const
  ).filter(([, allowed]) => allowed);

  const jumps = groups.length > 1 && (
    <nav className="settings-jumps" aria-label={text('sections')}>
      {groups.map(([id]) => (
        <Link key={id} to={`#${id}`}>
          {text(id)}
        </Link>
      ))}
    </nav>
  );
  return (
    <Page title={t('nav.settings')} subtitle={jumps}>
      {groups.map(([id, , sections]) => (
        <div key={id} id={id} className="settings-group">
          {sections}
        </div>
      ))}
    </Page>
  );
}
