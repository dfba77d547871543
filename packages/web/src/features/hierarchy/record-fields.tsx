import { type ComponentProps, type ReactElement, useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Catalogues } from '../../lib/i18n/catalogues.ts';
import { searchMatcher } from '../../lib/text.ts';
import { usePlant } from '../../state/plant.ts';
import { Field } from '../../ui/form.tsx';
import { useHierarchy } from './hierarchy.ts';

type FieldName = keyof Catalogues['hierarchy']['field'];

interface RecordFieldProps extends Omit<ComponentProps<typeof Field>, 'label'> {
  name: FieldName;
}

/** The label is looked up by the field's name in the API. */
export function RecordField(props: RecordFieldProps): ReactElement {
  const { t } = useTranslation('hierarchy');
  return <Field label={t(`field.${props.name}`)} maxLength={200} {...props} />;
}

export function WiringFields({
  of,
}: {
  of: { interface: string; pins?: (string | number)[] };
}): ReactElement {
  const { t } = useTranslation('hierarchy');
  return (
    <>
      <RecordField name="interface" defaultValue={of.interface} />
      <RecordField
        name="pins"
        defaultValue={of.pins?.join(', ')}
        hint={t('form.pinsHint')}
        maxLength={undefined}
      />
    </>
  );
}

const MAX_SUGGESTIONS = 50;

interface CodeFieldProps {
  name: 'uuid' | 'code';
  initial?: string | undefined;
  hint: string;
}

/** The field suggests the codes that are free: discovered ones, newest first, and those of deleted sensors. */
export function CodeField({ name, initial = '', hint }: CodeFieldProps): ReactElement {
  const { t } = useTranslation('hierarchy');
  const listId = useId();
  const [typed, setTyped] = useState(initial);
  const free = [...useHierarchy().discovered.toReversed(), ...usePlant().records.removed];
  const matches = searchMatcher(typed);
  const suggested = free.filter(({ code }) => matches(code));
  const isAdopted = typed !== initial && suggested.some(({ code }) => code === typed);
  return (
    <>
      <RecordField
        name={name}
        list={listId}
        value={typed}
        hint={isAdopted ? t('form.codeKnownHint') : hint}
        autoCapitalize="none"
        spellCheck={false}
        required
        onChange={(event) => setTyped(event.target.value)}
      />
      <datalist id={listId}>
        {suggested.slice(0, MAX_SUGGESTIONS).map(({ code }) => (
          <option key={code} value={code} />
        ))}
      </datalist>
    </>
  );
}
