import type { ReactElement, ReactNode } from 'react';

interface SettingsSectionProps {
  title: string;
  lead: string;
  children: ReactNode;
}

export function SettingsSection({ title, lead, children }: SettingsSectionProps): ReactElement {
  return (
    <section className="panel setting" aria-label={title}>
      <header>
        <h2>{title}</h2>
        <p>{lead}</p>
      </header>
      <div className="setting-body">{children}</div>
    </section>
  );
}
