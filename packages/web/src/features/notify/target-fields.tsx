import { type Channel, type ChannelKind, isSigned, TEMPLATE_NAMES, TEMPLATE_TYPES } from '@thrum/protocol';
import type { ReactElement } from 'react';
import { useFieldName } from '../../ui/audit-words.ts';
import { useChannelTexts } from '../../ui/channel-texts.ts';
import { CheckField } from '../../ui/check-field.tsx';
import { Field } from '../../ui/form.tsx';
import { SelectField } from '../../ui/select-field.tsx';
import { useNotifyTexts } from './texts.ts';

const TELEGRAM_URL = 'https://api.telegram.org/bot<token>/sendMessage';
const FIRST_TEMPLATE = '{\n  "title": "{{title}}",\n  "message": "{{text}}"\n}';

interface TargetProps {
  kind: ChannelKind;
  channel: Channel | undefined;
  hasMail: boolean;
}

function TemplateFields({ channel }: Pick<TargetProps, 'channel'>): ReactElement {
  const [text, label] = [useNotifyTexts(), useFieldName()];
  const choice = useChannelTexts();
  return (
    <>
      <SelectField name="template_type" label={label('template_type')} defaultValue={channel?.template_type}>
        {TEMPLATE_TYPES.map((type) => (
          <option key={type} value={type}>
            {choice(`type-${type}`)}
          </option>
        ))}
      </SelectField>
      <Field
        name="template"
        label={label('template')}
        hint={text('templateHint', { names: TEMPLATE_NAMES.map((name) => `{{${name}}}`).join(' ') })}
        control={(props) => (
          <textarea
            {...props}
            className="channel-template"
            rows={5}
            spellCheck={false}
            required
            defaultValue={channel?.template ?? FIRST_TEMPLATE}
          />
        )}
      />
    </>
  );
}

/** Where a channel of this kind sends to. */
export function TargetFields({ kind, channel, hasMail }: TargetProps): ReactElement {
  const [text, label] = [useNotifyTexts(), useFieldName()];
  if (kind === 'email')
    return (
      <Field
        name="recipients"
        type="email"
        multiple
        required
        label={label('recipients')}
        hint={text(hasMail ? 'recipientsHint' : 'noMail')}
        defaultValue={channel?.recipients.join(',')}
      />
    );

  const source = kind === 'json' || kind === 'template' ? '' : text(`${kind}Url`, { example: TELEGRAM_URL });
  return (
    <>
      <Field
        name="url"
        type="url"
        required={!channel}
        label={label('url')}
        hint={channel ? text('urlKept', { host: channel.host }) : `${source} ${text('urlHint')}`}
      />
      {kind === 'telegram' && (
        <Field
          name="chat_id"
          required
          label={label('chat_id')}
          hint={text('chatHint')}
          defaultValue={channel?.chat_id}
        />
      )}
      {isSigned(kind) && (
        <Field
          name="authorization"
          label={label('authorization')}
          hint={text(channel?.has_authorization ? 'authorizationKept' : 'authorizationHint')}
        />
      )}
      {channel?.has_authorization && (
        <CheckField name="forget_authorization" label={text('forgetAuthorization')} />
      )}
      {kind === 'template' && <TemplateFields channel={channel} />}
    </>
  );
}
