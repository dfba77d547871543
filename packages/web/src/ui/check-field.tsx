import './form.css';
import { type InputHTMLAttributes, type ReactElement, useId } from 'react';

interface CheckFieldProps extends InputHTMLAttributes<HTMLInputElement> {
  name: string;
  label: string;
  hint?: string;
}

/** Unticked, it adds nothing to its form, so ask with `form.has(name)`. */
export function CheckField({ label, hint, ...input }: CheckFieldProps): ReactElement {
  const hintId = useId();
  return (
    <div className="check-field">
      <label className="checkbox">
        <input type="checkbox" aria-describedby={hint && hintId} {...input} />
        {label}
      </label>
      {hint && (
        <p id={hintId} className="field-hint">
          {hint}
        </p>
      )}
    </div>
  );
}
