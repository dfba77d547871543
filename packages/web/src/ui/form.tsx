import {
  createContext,
  type InputHTMLAttributes,
  type ReactElement,
  type ReactNode,
  type SelectHTMLAttributes,
  use,
  useEffect,
  useId,
  useRef,
  useState,
} from 'react';
import { useTranslation } from 'react-i18next';
import { UserError } from '../lib/user-error.ts';
import { ErrorBanner } from './banner.tsx';
import { useAction } from './use-action.ts';

const FieldErrors = createContext<Record<string, string>>({});

export interface FormProps {
  /** If the promise rejects, the form shows the error, with each field's message under that field. */
  onSubmit: (form: FormData, element: HTMLFormElement) => Promise<unknown>;
  /** The submit button's text defaults to Save. */
  action?: string;
  /** This text is shown before the error's own message. */
  failure?: string;
  /** This text is shown beside the button after a successful submit. */
  success?: string;
  danger?: boolean;
  disabled?: boolean;
  onCancel?: () => void;
  /** This is called when the user changes a field, or presses a button that may change one. */
  onEdit?: () => void;
  children?: ReactNode;
}

export function Form({
  onSubmit,
  action,
  failure,
  success,
  danger,
  disabled = false,
  onCancel,
  onEdit,
  children,
}: FormProps): ReactElement {
  const { t } = useTranslation('common');
  const [shown] = useState(() => new Set<string>());
  const saving = useAction({
    mutationFn: (element: HTMLFormElement) => {
      shown.clear();
      for (const control of element.querySelectorAll('[data-field]'))
        shown.add(control.getAttribute('data-field') ?? '');
      return onSubmit(new FormData(element), element);
    },
  });
  const { error } = saving;
  const fields = error instanceof UserError ? error.fields : {};
  const names = Object.keys(fields);
  const isShownAtFields = names.length > 0 && names.every((name) => shown.has(name));
  const reason = error instanceof UserError ? error.message : t('serverUnreachable');

  // The button lost the focus while it was disabled, and in a long form the invalid field may be out of sight.
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    if (!error) return;
    const find = (selector: string): HTMLElement | null | undefined => form.current?.querySelector(selector);
    (find('[aria-invalid=true]') ?? find('[type=submit]'))?.focus();
  }, [error]);

  return (
    <form
      ref={form}
      className="form"
      onChange={onEdit}
      onClick={({ target }) => target instanceof Element && target.closest('[type=button]') && onEdit?.()}
      onSubmit={(event) => {
        event.preventDefault();
        // React carries an event up through a portal, into any form around the dialog.
        event.stopPropagation();
        saving.mutate(event.currentTarget);
      }}
    >
      <FieldErrors value={fields}>{children}</FieldErrors>
      {error && (failure ?? !isShownAtFields) && (
        <ErrorBanner key={saving.submittedAt}>
          {failure && <strong>{failure} </strong>}
          {!isShownAtFields && reason}
        </ErrorBanner>
      )}
      <footer>
        {onCancel && (
          <button type="button" className="button" onClick={onCancel}>
            {t('cancel')}
          </button>
        )}
        <button
          type="submit"
          className={danger ? 'button danger' : 'button primary'}
          disabled={disabled || saving.isPending}
        >
          {saving.isPending && !action ? t('saving') : (action ?? t('save'))}
        </button>
        {success && <span role="status">{saving.isSuccess && success}</span>}
      </footer>
    </form>
  );
}

interface ControlProps {
  id: string;
  name: string;
  'aria-invalid': boolean;
  'aria-describedby': string | undefined;
}

interface FieldProps extends React.InputHTMLAttributes<HTMLInputElement> {
  name: string;
  label: string;
  hint?: ReactNode;
  /** Renders a control other than an input, such as a select. */
  control?: (props: ControlProps) => ReactNode;
}

/** A field shows its hint below the control, or its error after a failed submit. */
export function Field({ name, label, hint, control, ...input }: FieldProps): ReactElement {
  const id = useId();
  const error = use(FieldErrors)[name];
  const note = error ?? hint;
  const props = {
    id,
    name,
    'aria-invalid': error !== undefined,
    'aria-describedby': note ? `${id}-note` : undefined,
  };
  return (
    <div className="field" data-field={name}>
      <label htmlFor={id}>{label}</label>
      {control ? control(props) : <input autoComplete="off" {...input} {...props} />}
      {note && (
        <p
          id={`${id}-note`}
          className={error ? 'field-error' : 'field-hint'}
          role={error ? 'alert' : undefined}
        >
          {note}
        </p>
      )}
    </div>
  );
}

interface SelectFieldProps extends SelectHTMLAttributes<HTMLSelectElement> {
  name: string;
  label: string;
  hint?: string;
}

export function SelectField({ name, label, hint, ...select }: SelectFieldProps): ReactElement {
  return (
    <Field name={name} label={label} hint={hint} control={(props) => <select {...select} {...props} />} />
  );
}

interface CheckFieldProps extends InputHTMLAttributes<HTMLInputElement> {
  name: string;
  label: string;
  hint?: string;
}

/** An unticked box adds nothing to its form, so read it with `form.has(name)`. */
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
