import type { ReactElement, ReactNode } from 'react';

export function PageTitle({ title }: { title: string }): ReactElement {
  return <title>{`${title} · Thrum`}</title>;
}

interface PageProps {
  title: string;
  subtitle?: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}

export function Page({ title, subtitle, actions, children }: PageProps): ReactElement {
  return (
    <div className="page">
      <PageTitle title={title} />
      <header className="page-header">
        <div>
          <h1>{title}</h1>
          {subtitle && <div className="page-subtitle">{subtitle}</div>}
        </div>
        {actions && <div className="page-actions">{actions}</div>}
      </header>
      {children}
    </div>
  );
}
