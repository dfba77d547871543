import './connect.css';
import { type Mapping, type RawMessage, TOPIC_ROOT } from '@thrum/protocol';
import { Lock } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useLocation, useSearchParams } from 'react-router-dom';
import { useMappings, useMessages } from '../../api/mappings.ts';
import { ManualButton } from '../../components/links.tsx';
import { Page } from '../../components/page.tsx';
import { paths } from '../../routing/paths.ts';
import { useMayConfigure } from '../../state/session.ts';
import { LoadFailure, Notice, Skeleton } from '../../ui/placeholders.tsx';
import { Arrival, type Saved } from './arrival.tsx';
import { MappingEditor } from './mapping-editor.tsx';
import { MessageList, PickedMessage } from './message-list.tsx';
import { OwnTopic } from './own-topic.tsx';
import { SourceStep } from './source-step.tsx';
import { Step } from './step.tsx';

/** The message is kept as it was when picked, so that nothing moves under the pointer while newer ones arrive. */
interface Work {
  message?: RawMessage | undefined;
  /** Saving replaces this mapping. */
  replaced?: Mapping | undefined;
}

function Steps({ mappings }: { mappings: Mapping[] }): ReactElement {
  const { t } = useTranslation('connect');
  const [query] = useSearchParams();
  const messages = useMessages();
  const [credential, setCredential] = useState<string>();
  const [wanted, setWanted] = useState(query.get('topic'));
  const [saved, setSaved] = useState<Saved>();
  const [work, setWork] = useState<Work>({
    replaced: mappings.find(({ id }) => id === query.get('mapping')),
  });
  const { message, replaced } = work;
  const isEdit = replaced !== undefined && replaced.preset !== 'watch';

  function pick(picked?: RawMessage): void {
    setWork({ message: picked, replaced: mappings.find(({ id }) => id === picked?.mapping) });
    setWanted(null);
    setSaved(undefined);
  }

  const awaited = messages.data?.find((one) => (isEdit ? one.mapping === replaced.id : one.topic === wanted));
  if (awaited && !message && !saved) pick(awaited);

  const isOwn = message?.topic.split('/')[0] === TOPIC_ROOT;
  return (
    <ol className="connect-steps">
      <Step title={t('sourceStep.title')} done={credential !== undefined || message !== undefined || isEdit}>
        <SourceStep mappings={mappings} folded={message !== undefined || isEdit} onIssued={setCredential} />
      </Step>
      <Step title={t('messageStep.title')} done={message !== undefined}>
        {message || isEdit ? (
          <PickedMessage message={message} filter={replaced?.topic} onLeave={() => pick()} />
        ) : (
          <MessageList query={messages} credential={credential} topic={wanted} onPick={pick} />
        )}
      </Step>
      <Step
        title={t('mappingStep.title')}
        done={saved !== undefined}
        current={!saved && (!!message || isEdit)}
      >
        {saved ? (
          <p>{t('mappingStep.saved', { topic: saved.mapping.topic })}</p>
        ) : isOwn ? (
          <OwnTopic message={message} />
        ) : (
          (message ?? isEdit) && (
            <MappingEditor
              key={replaced?.id}
              message={message}
              replaced={replaced}
              onStartAnew={() => setWork({ message })}
              onSaved={setSaved}
            />
          )
        )}
      </Step>
      <Step title={t('arrivalStep.title')} current={saved !== undefined}>
        {saved && <Arrival saved={saved} messages={messages.data ?? []} onMore={() => pick()} />}
      </Step>
    </ol>
  );
}

function LoadedSteps(): ReactElement {
  const { t } = useTranslation('connect');
  const { data, isError, refetch } = useMappings();
  const { search } = useLocation();
  if (data) return <Steps key={search} mappings={data} />;
  return isError ? (
    <LoadFailure title={t('loadFailed')} onRetry={() => void refetch()} />
  ) : (
    <Skeleton blocks={2} />
  );
}

export function ConnectPage(): ReactElement {
  const { t } = useTranslation(['connect', 'gateways']);
  const mayConfigure = useMayConfigure();
  return (
    <Page
      title={t('gateways:credential.title')}
      subtitle={t('lead')}
      actions={
        <>
          {mayConfigure && (
            <Link className="button" to={paths.setting('gateways')}>
              {t('savedMappings')}
            </Link>
          )}
          <ManualButton page="gateways" label={t('guide')} />
        </>
      }
    >
      {mayConfigure ? <LoadedSteps /> : <Notice icon={Lock} title={t('needsEngineer')} />}
    </Page>
  );
}
