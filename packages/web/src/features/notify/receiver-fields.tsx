import { type Channel, type ChannelKind, isSigned, TEMPLATE_NAMES, TEMPLATE_TYPES } from '@thrum/protocol';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useFieldName } from '../../components/field-texts.ts';
import { CheckField, Field, SelectField } from '../../ui/form.tsx';

const TELEGRAM_URL = 'https://api.telegram.org/bot<token>/sendMessage';
const DEFAULT_TEMPLATE = '{\n  "title": "{{title}}",\n  "message": "{{text}}"\n}';

interface ReceiverFieldsProps {
  kind: ChannelKind;
  channel: Channel | undefined;
  hasMail: boolean;
}

function TemplateFields({ channel }: Pick<ReceiverFieldsProps, 'channel'>): ReactElement {
  const { t } = useTranslation('notify');
  const label = useFieldName();
  return (
    <>
      <SelectField name="template_type" label={label('template_type')} defaultValue={channel?.template_type}>
        {TEMPLATE_TYPES.map((type) => (
          <option key={type} value={type}>
            {t(`templateType.${type}`)}
          </option>
        ))}
      </SelectField>
      <Field
        name="template"
        label={label('template')}
        hint={t('form.templateHint', { names: TEMPLATE_NAMES.map((name) => `{{${name}}}`).join(' ') })}
        control={(props) => (
          <textarea
            {...props}
            className="channel-template"
            rows={5}
            spellCheck={false}
            required
            defaultValue={channel?.template ?? DEFAULT_TEMPLATE}
          />
        )}
      />
    </>
  );
}

export function ReceiverFields({ kind, channel, hasMail }: ReceiverFieldsProps): ReactElement {
  const { t } = useTranslation('notify');
  const label = useFieldName();
  if (kind === 'email')
    return (
      <Field
        name="recipients"
        type="email"
        multiple
        required
        label={label('recipients')}
        hint={t(hasMail ? 'form.recipientsHint' : 'noMailServer')}
        defaultValue={channel?.recipients.join(',')}
      />
    );

  const source =
    kind === 'json' || kind === 'template' ? '' : t(`form.serviceUrlHint.${kind}`, { example: TELEGRAM_URL });
  return (
    <>
      <Field
        name="url"
        type="url"
        required={!channel}
        label={label('url')}
        hint={channel ? t('form.urlKeptHint', { host: channel.host }) : `${source} ${t('form.urlHint')}`}
      />
      {kind === 'telegram' && (
        <Field
          name="chat_id"
          required
          label={label('chat_id')}
          hint={t('form.chatHint')}
          defaultValue={channel?.chat_id}
        />
      )}
      {isSigned(kind) && (
        <Field
          name="authorization"
          label={label('authorization')}
          hint={t(channel?.has_authorization ? 'form.authorizationKeptHint' : 'form.authorizationHint')}
        />
      )}
      {channel?.has_authorization && (
        <CheckField name="forget_authorization" label={t('form.forgetAuthorization')} />
      )}
      {kind === 'template' && <TemplateFields channel={channel} />}
    </>
  );
}
