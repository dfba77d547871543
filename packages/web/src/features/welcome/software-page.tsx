import './welcome.css';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { publicPaths } from '../../lib/public-paths.ts';
import { CopyField } from '../../ui/copy-field.tsx';
import { Page } from '../../ui/page.tsx';
import { SettingsSection } from '../../ui/settings-section.tsx';
import { useWelcomeTexts } from './texts.ts';

const SIMULATE = 'npx pnpm thrum simulate --username USER --password PASSWORD --prefix SIM-';

const WAYS = [
  { way: 'demo', document: 'install', commands: [['demoCommand', 'npx pnpm start']] },
  {
    way: 'serve',
    document: 'deployment',
    commands: [
      ['serveCommand', 'THRUM_HOST=0.0.0.0 npx pnpm thrum serve'],
      ['composeCommand', 'sh scripts/create-env.sh && docker compose up --detach --build'],
    ],
  },
  {
    way: 'simulate',
    document: 'simulator',
    commands: [
      ['healthyCommand', SIMULATE],
      ['faultCommand', `${SIMULATE} --scenario bearing-wear`],
    ],
  },
] as const;

export function SoftwarePage(): ReactElement {
  const text = useWelcomeTexts();
  return (
    <Page title={text('software')} subtitle={text('softwareLead')}>
      {WAYS.map(({ way, document, commands }) => (
        <SettingsSection key={way} title={text(way)} lead={text(`${way}Text`)}>
          {commands.map(([label, command]) => (
            <CopyField key={label} label={text(label)} text={command} />
          ))}
          <Link className="read-on" to={publicPaths.document(document)}>
            {text('more')}
          </Link>
        </SettingsSection>
      ))}
    </Page>
  );
}
