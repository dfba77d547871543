import './public-machine.css';
import type { PublicMachine } from '@thrum/protocol';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { PageTitle } from '../../components/page.tsx';

const RATINGS = [
  ['voltage', 'V'],
  ['current', 'A'],
  ['frequency', 'Hz'],
  ['speed', 'rpm'],
] as const;

function Nameplate({ plate }: { plate: PublicMachine['nameplates'][number] }): ReactElement {
  const { t, i18n } = useTranslation('labels');
  const { language } = i18n;
  const facts = [
    ...(['type', 'series', 'location'] as const).map((fact) => [fact, plate[fact]] as const),
    ...RATINGS.map(
      ([fact, unit]) =>
        [fact, plate[fact] === null ? '' : `${plate[fact].toLocaleString(language)} ${unit}`] as const,
    ),
    ['direction', t(`direction.${plate.direction}`)] as const,
  ];
  return (
    <section>
      <h2>{plate.name}</h2>
      <dl>
        {facts.map(
          ([fact, value]) =>
            value && (
              <div key={fact}>
                <dt>{t(`nameplate.${fact}`)}</dt>
                <dd>{value}</dd>
              </div>
            ),
        )}
      </dl>
    </section>
  );
}

/** Each of the machine's Actuator Types has a nameplate. */
export function Nameplates({
  machine,
  typeName,
}: {
  machine: PublicMachine;
  typeName: string;
}): ReactElement {
  return (
    <>
      <PageTitle title={machine.name} />
      <header>
        <h1>{machine.name}</h1>
        <p>
          {typeName} · {machine.location}
        </p>
      </header>
      {machine.nameplates.map((plate, index) => (
        <Nameplate key={index} plate={plate} />
      ))}
    </>
  );
}
