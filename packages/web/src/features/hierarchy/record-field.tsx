import type { ComponentProps, ReactElement } from 'react';
import { Field } from '../../ui/form.tsx';
import { useFieldTexts } from '../../ui/field-texts.ts';

type FieldName = Parameters<ReturnType<typeof useFieldTexts>>[0];

interface RecordFieldProps extends Omit<ComponentProps<typeof Field>, 'label'> {
  name: FieldName;
}

/** One of a record's fields, labelled by its name in the API. */
export function RecordField(props: RecordFieldProps): ReactElement {
  const label = useFieldTexts();
  return <Field label={label(props.name)} maxLength={200} {...props} />;
}

/** How an Actuator Type or a sensor is wired. */
export function WiringFields({
  of,
}: {
  of: { interface: string; pins?: (string | number)[] };
}): ReactElement {
  const label = useFieldTexts();
  return (
    <>
      <RecordField name="interface" defaultValue={of.interface} />
      <RecordField
        name="pins"
        defaultValue={of.pins?.join(', ')}
        hint={label('pinsHint')}
        maxLength={undefined}
      />
    </>
  );
}
