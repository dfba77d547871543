import type { ComponentProps, ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Catalogues } from '../../lib/i18n/catalogues.ts';
import { Field } from '../../ui/form.tsx';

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
