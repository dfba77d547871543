import type { ReactElement, ReactNode } from 'react';

export function PageTitle({ title }: { title: string }): ReactElement {
  return <title>{`${title} · Thrum`}</title>;
}

interface PageProps {
  title: string;
  subtitle?: ReactNode;
  children: ReactNode;
}

export function Page({ title, subtitle, children }: PageProps): ReactElement {
  return (
    <div className="page">
      <PageTitle title={title} />
      <header className="page-header">
        <h1>{title}</h1>
        {subtitle && <div className="page-subtitle">{subtitle}</div>}
      </header>
      {children}
    </div>
  );
}
