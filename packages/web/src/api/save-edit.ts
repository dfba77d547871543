import { type Conflict, isValues, mergeEdits, type MergeRules, type Values } from '../lib/merge-edits.ts';
import { ApiError } from './errors.ts';

/** Each attempt after the first means that yet another save came in between. */
const MAX_ATTEMPTS = 10;

export interface EditRules extends Pick<MergeRules, 'isIndivisible'> {
  /** A form shows these values in the fields whose stored value is null. */
  inherited?: Values;
}

interface Edit<Body, Answer> extends EditRules {
  /** This is the record as it was when the form was opened. */
  opened: Values;
  /** The fields are named as in the record. A field that the record lacks, such as a password, is sent unmerged. */
  values: Body;
  send: (body: Body) => Promise<Answer>;
  /** Resolves to the value that the user chose for each conflict, or to null if they went back to the form. */
  choose: (conflicts: Conflict[]) => Promise<unknown[] | null>;
}

/** Saves a form without undoing what others have saved since it was opened. */
export async function saveEdit<Body extends Values, Answer>(edit: Edit<Body, Answer>): Promise<Answer> {
  const { opened, send, choose, inherited = {}, isIndivisible } = edit;
  const fields = Object.keys(edit.values).filter((field) => field in opened);
  let expected: Values = Object.fromEntries(fields.map((field) => [field, opened[field]]));
  let { values } = edit;

  function mergeWith(stored: Values, resolve: MergeRules['resolve']): Body {
    const merged = fields.map((field) => {
      const [mine, theirs] = [values[field], stored[field]];
      const base = expected[field] ?? (isValues(mine) && isValues(theirs) ? inherited[field] : null);
      return [field, mergeEdits({ base, mine, theirs }, [field], { resolve, isIndivisible })] as const;
    });
    return { ...values, ...Object.fromEntries(merged) };
  }

  for (let attempt = 1; ; attempt += 1) {
    try {
      return await send({ ...values, expected });
    } catch (error) {
      if (!(error instanceof ApiError) || error.code !== 'edit_conflict' || attempt === MAX_ATTEMPTS)
        throw error;
      const stored = { ...expected, ...error.current };
      const conflicts: Conflict[] = [];
      mergeWith(stored, (conflict) => conflicts.push(conflict));
      const chosen = conflicts.length > 0 ? await choose(conflicts) : [];
      if (!chosen) throw error;
      // The second merge meets the same conflicts in the same order.
      values = mergeWith(stored, () => chosen.shift());
      expected = stored;
    }
  }
}
