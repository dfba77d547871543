import { type ReactElement, useId, useState } from 'react';
import { searchMatcher } from '../../lib/text.ts';
import { usePlant } from '../../state/plant.ts';
import { Field } from '../../ui/form.tsx';

const MAX_SUGGESTIONS = 20;

interface SensorFieldProps {
  label: string;
  value: string;
  placeholder?: string | undefined;
  onChange: (code: string) => void;
}

/** The field reports a code only when typing ends, because each change makes the server read the file again. */
export function SensorField({ label, value, placeholder, onChange }: SensorFieldProps): ReactElement {
  const list = useId();
  const { sensorsByCode } = usePlant();
  const [typed, setTyped] = useState<string | null>(null);
  const matches = searchMatcher(typed ?? '');
  const suggestions = typed === null ? [] : [...sensorsByCode.keys()].filter((code) => matches(code));
  function finish(): void {
    if (typed !== null && typed.trim() !== value) onChange(typed.trim());
    setTyped(null);
  }
  return (
    <>
      <Field
        name="sensor"
        label={label}
        list={list}
        maxLength={64}
        placeholder={placeholder}
        value={typed ?? value}
        onFocus={() => setTyped(value)}
        onChange={({ target }) => setTyped(target.value)}
        onBlur={finish}
        onKeyDown={({ key }) => key === 'Enter' && finish()}
      />
      <datalist id={list}>
        {suggestions.slice(0, MAX_SUGGESTIONS).map((code) => (
          <option key={code} value={code} />
        ))}
      </datalist>
    </>
  );
}
