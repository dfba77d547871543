import '../../ui/figures.css';
import type { SystemHealth } from '@thrum/protocol';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { VerdictMark } from '../../ui/verdict.tsx';
import { BYTES, DURATION, formatAmount } from '../../lib/format-amount.ts';
import { useSystemTexts } from './texts.ts';

const SERVICES = ['broker', 'cache', 'database'] as const;

function Figures({
  title,
  figures,
}: {
  title: string;
  figures: [label: string, value: string][];
}): ReactElement {
  return (
    <section className="panel system-section">
      <h2>{title}</h2>
      <dl className="figures">
        {figures.map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

export function HealthPanels({ health }: { health: SystemHealth }): ReactElement {
  const text = useSystemTexts();
  const { language } = useTranslation().i18n;
  const counted = (name: 'messages' | 'readings' | 'companies' | 'users' | 'sensors'): [string, string] => [
    text(name),
    health[name].toLocaleString(language),
  ];
  return (
    <>
      <ul className="system-services">
        {SERVICES.map((name) => {
          const { kind, host, well } = health[name];
          return (
            <li key={name} className="panel" data-service={name}>
              <h2>{text(name)}</h2>
              <VerdictMark verdict={well ? 'well' : 'failed'} />
              <p>
                {text(kind)} {host && <code>{host}</code>}
              </p>
              {!well && <p>{text(`${name}Down`)}</p>}
            </li>
          );
        })}
      </ul>
      <Figures
        title={text('installation')}
        figures={[
          counted('companies'),
          counted('users'),
          counted('sensors'),
          [text('size'), formatAmount(health.database_bytes, BYTES, language)],
          [text('journal'), health.journal_rows.toLocaleString(language)],
        ]}
      />
      <Figures
        title={text('process')}
        figures={[
          [text('version'), health.version],
          [text('uptime'), formatAmount(health.uptime_ms, DURATION, language)],
          [text('memoryUsed'), formatAmount(health.memory_bytes, BYTES, language)],
          counted('messages'),
          counted('readings'),
        ]}
      />
    </>
  );
}
