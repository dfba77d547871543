import { type ReactElement, useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { searchMatcher } from '../../lib/text.ts';
import { usePlant } from '../../state/plant.ts';
import { useHierarchy } from './hierarchy.ts';
import { RecordField } from './record-field.tsx';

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
