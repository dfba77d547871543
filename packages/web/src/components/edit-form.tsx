import { Fragment, type ReactElement, useState } from 'react';
import { type EditRules, saveEdit } from '../api/save-edit.ts';
import { type Conflict, isSame, type Values } from '../lib/merge-edits.ts';
import { Form, type FormProps } from '../ui/form.tsx';
import { ConflictDialog, type ConflictQuestion, type ConflictWording } from './conflict-dialog.tsx';

/**
 * Sends a form's values with `send`, merged with whatever others have saved since the form was opened. It asks the
 * user where both changed the same field. Without a stored record, it sends the values as they are.
 */
export type SaveEdit = <Body extends Values, Answer>(
  values: Body,
  send: (body: Body) => Promise<Answer>,
  options?: EditRules & ConflictWording,
) => Promise<Answer>;

export interface EditFormProps extends Omit<FormProps, 'onSubmit' | 'onEdit'> {
  /** This is the record that the form changes, as the API returns it. */
  stored?: object | undefined;
  /** With this flag, the form shows each new `stored` record unless it has unsaved changes. */
  followsStored?: boolean;
  onSubmit: (form: FormData, saveEdit: SaveEdit) => Promise<unknown>;
}

/** Use this form for a record that several people may edit at once. */
export function EditForm({
  stored,
  followsStored,
  onSubmit,
  children,
  ...form
}: EditFormProps): ReactElement {
  const [opened, setOpened] = useState({ record: stored, generation: 0 });
  const [isEdited, setEdited] = useState(false);
  const [question, setQuestion] = useState<ConflictQuestion>();
  if (followsStored && !isEdited && !isSame(stored, opened.record))
    setOpened({ record: stored, generation: opened.generation + 1 });

  async function submit(data: FormData, element: HTMLFormElement): Promise<void> {
    await onSubmit(data, (values, send, options = {}) => {
      if (!opened.record) return send(values);
      const choose = (conflicts: Conflict[]): Promise<unknown[] | null> =>
        new Promise<unknown[] | null>((answer) =>
          setQuestion({ conflicts, form: element, wording: options, answer }),
        ).finally(() => setQuestion(undefined));
      return saveEdit({ ...options, opened: { ...opened.record }, values, send, choose });
    });
    setEdited(false);
  }

  return (
    <>
      <Form {...form} onSubmit={submit} onEdit={() => setEdited(true)}>
        <Fragment key={opened.generation}>{children}</Fragment>
      </Form>
      {question && <ConflictDialog {...question} />}
    </>
  );
}
