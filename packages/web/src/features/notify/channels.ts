import { formAreas } from '../../components/areas-field.tsx';
import { formSchedule } from '../../components/schedule-field.tsx';
import { formText } from '../../lib/forms.ts';
import type { Values } from '../../lib/merge-edits.ts';

const TEXT_FIELDS = [
  ...['name', 'kind', 'language', 'url', 'authorization', 'chat_id', 'template', 'template_type'],
  ...['min_severity', 'group_wait_s', 'remind_minutes', 'escalate_minutes'],
];

/** Empty fields are left out, which keeps a stored secret. */
export function channelIn(form: FormData): Values {
  const filled = TEXT_FIELDS.map((field) => [field, formText(form, field)] as const).filter(
    ([, text]) => text,
  );
  return {
    ...(form.has('forget_authorization') && { authorization: '' }),
    ...Object.fromEntries(filled),
    ...(form.has('recipients') && { recipients: formText(form, 'recipients').split(',') }),
    enabled: form.has('enabled'),
    areas: formAreas(form),
    shifts: formSchedule(form, 'shifts'),
  };
}
