import { Cpu, LayoutGrid, Plus } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { paths } from '../../lib/paths.ts';
import { usePlant } from '../../lib/plant-context.ts';
import { Listing } from '../../ui/listing.tsx';
import { ModalButton } from '../../ui/modal-button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { ActuatorModal, LIMIT_FIELDS, RATING_FIELDS } from './actuator-modal.tsx';
import { DeviceListing } from './device-listing.tsx';
import { useDeviceTypeTexts } from './device-type-texts.ts';
import { useDialogTexts } from './dialog-texts.ts';
import { useFieldTexts } from '../../ui/field-texts.ts';
import { type ActuatorNode, type AreaNode, type DeviceNode, sensorsIn } from './hierarchy.ts';
import { type Fact, NodePage } from './node-page.tsx';
import { NodeTable } from './node-table.tsx';
import { SensorListing, UnplacedListing } from './sensor-listing.tsx';
import { usePageTexts } from './texts.ts';

const PLAIN_FIELDS = ['type', 'series', 'location'] as const;

interface LevelProps<Node> {
  node: Node;
  /** The button that sets its fault thresholds. */
  thresholds: ReactNode;
}

export function AreaPage({ node, thresholds }: LevelProps<AreaNode>): ReactElement {
  const { t } = useTranslation();
  const text = usePageTexts();
  const { uuid } = node.record;
  const gateways = usePlant().records.gateways.filter(({ area }) => area === uuid);
  return (
    <NodePage
      node={node}
      facts={[
        [text('devices'), node.children.length],
        [text('sensors'), sensorsIn(node).length],
        [text('gateways'), gateways.length],
      ]}
      actions={
        <>
          <Link className="button" to={paths.area(uuid)}>
            <LayoutGrid />
            {t('nav.overview')}
          </Link>
          {thresholds}
        </>
      }
    >
      <DeviceListing devices={node.children} area={node} />
      <UnplacedListing sensors={node.discovered} />
    </NodePage>
  );
}

export function DevicePage({
  node,
  thresholds,
  service,
  datasheets,
}: LevelProps<DeviceNode> & { service: ReactNode; datasheets: ReactNode }): ReactElement {
  const text = usePageTexts();
  const dialog = useDialogTexts();
  const label = useFieldTexts();
  const typeName = useDeviceTypeTexts();
  const { uuid, type, location, is_public, gateway } = node.record;
  const [mount] = node.children;
  return (
    <NodePage
      node={node}
      facts={[
        [label('type'), typeName(type)],
        [label('location'), location],
        [label('is_public'), text(is_public ? 'yes' : 'no')],
        [label('wifi_name'), gateway.wifi_name],
        [label('wifi_password'), gateway.has_password ? text('stored') : null],
      ]}
      actions={thresholds}
    >
      {service}
      <Listing
        title={text('actuators')}
        count={node.children.length}
        action={
          <ModalButton icon={Plus} label={dialog('create-actuator')} primary>
            {(close) => <ActuatorModal device={uuid} onClose={close} />}
          </ModalButton>
        }
        empty={
          <div className="panel">
            <Notice icon={Cpu} title={text('noActuators')}>
              <p>{text('noActuatorsHint')}</p>
            </Notice>
          </div>
        }
      >
        <NodeTable
          label={text('actuators')}
          nodes={node.children}
          columns={PLAIN_FIELDS.map((name) => [label(name), ({ record }: ActuatorNode) => record[name]])}
        />
      </Listing>
      {mount && <SensorListing node={node} mount={mount} />}
      {datasheets}
    </NodePage>
  );
}

export function ActuatorPage({ node, thresholds }: LevelProps<ActuatorNode>): ReactElement {
  const { i18n } = useTranslation();
  const label = useFieldTexts();
  const { record } = node;
  const facts: Fact[] = [
    ...PLAIN_FIELDS.map((name): Fact => [label(name), record[name]]),
    ...[...LIMIT_FIELDS, ...RATING_FIELDS].map((name): Fact => [
      label(name),
      record[name]?.toLocaleString(i18n.language, { maximumFractionDigits: 6 }) ?? null,
    ]),
    [label('direction'), label(record.direction)],
    [label('interface'), record.interface],
    [label('pins'), record.pins.join(', ')],
  ];
  return (
    <NodePage node={node} facts={facts} actions={thresholds}>
      <SensorListing node={node} mount={node} />
    </NodePage>
  );
}
