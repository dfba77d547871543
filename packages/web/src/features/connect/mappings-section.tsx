import type { Mapping } from '@thrum/protocol';
import { Pencil, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { paths } from '../../lib/paths.ts';
import { ConnectLink } from '../../ui/connect-link.tsx';
import { FormButton } from '../../ui/form-button.tsx';
import { useFormatName } from '../../ui/mapping-words.ts';
import { LoadFailure } from '../../ui/notice.tsx';
import { Row, RowList } from '../../ui/row-list.tsx';
import { SettingsSection } from '../../ui/settings-section.tsx';
import { Skeleton } from '../../ui/skeleton.tsx';
import { useControlTexts } from '../../ui/texts.ts';
import { deleteMapping, useMappings, useOwnBrokers } from './mapping-api.ts';
import { useMeaningName } from './meaning-words.ts';
import { useConnectTexts } from './texts.ts';

function MappingRow({ mapping, broker }: { mapping: Mapping; broker: string | undefined }): ReactElement {
  const text = useConnectTexts();
  const control = useControlTexts();
  const nameOf = useMeaningName();
  const { id, preset, topic, options, active } = mapping;
  const format = useFormatName()(preset);
  return (
    <Row
      title={topic}
      flags={[!active && text('needsGrant')]}
      detail={active ? [format, broker].filter(Boolean).join(' · ') : text('needsGrantHint')}
      facts={[...new Set(options.values?.map(nameOf))].join(', ')}
    >
      <Link
        className="icon-button"
        to={paths.editMapping(id)}
        title={text('editMapping')}
        aria-label={`${text('editMapping')}: ${topic}`}
      >
        <Pencil />
      </Link>
      <FormButton
        danger
        icon={Trash2}
        label={text('deleteMapping')}
        iconFor={topic}
        action={control('delete')}
        onSubmit={() => deleteMapping(mapping)}
      >
        <p>{text('deleteLead')}</p>
      </FormButton>
    </Row>
  );
}

export function MappingsSection(): ReactElement {
  const text = useConnectTexts();
  const { data, isPending, isError, refetch } = useMappings();
  const brokers = useOwnBrokers();
  return (
    <SettingsSection title={text('mappings')} lead={text('mappingsLead')}>
      {isPending && <Skeleton blocks={1} />}
      {isError && <LoadFailure title={text('loadFailed')} onRetry={() => void refetch()} />}
      {data && (
        <RowList items={data} empty={text('noMappings')} buttons={2}>
          {(mapping) => (
            <MappingRow
              key={mapping.id}
              mapping={mapping}
              broker={brokers.find(({ id }) => id === mapping.broker)?.name}
            />
          )}
        </RowList>
      )}
      <ConnectLink primary />
    </SettingsSection>
  );
}
