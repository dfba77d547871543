import { z } from 'zod';
import { timeSchema } from './common.ts';
import { requiredText } from './form-fields.ts';
import { timeField } from './readings.ts';

export const noteSchema = z.object({
  uuid: z.string(),
  time: timeSchema,
  text: z.string(),
  author: z.string().describe('Who wrote or last changed it'),
});
export type Note = z.infer<typeof noteSchema>;

export const notesSchema = z.object({ notes: z.array(noteSchema) });

export const noteChangeSchema = z.object({ text: requiredText(500), time: timeField }).partial();
export type NoteChange = z.infer<typeof noteChangeSchema>;

export const newNoteSchema = noteChangeSchema.required({ text: true });
