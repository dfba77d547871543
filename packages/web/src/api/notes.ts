import type { UseQueryResult } from '@tanstack/react-query';
import type { Note, NoteChange } from '@thrum/protocol';
import { reloader, UNCACHED, useRequest, withReload } from './client.ts';
import { route } from './http.ts';

export const reloadNotes = reloader('notes');
const change = withReload(reloadNotes);

export const useNotes = (sensor: string): UseQueryResult<Note[]> =>
  useRequest('notes', route`GET /api/v2/sensors/${sensor}/notes`, {
    ...UNCACHED,
    select: ({ notes }: { notes: Note[] }) => notes,
  });

export const createNote = (sensor: string, body: NoteChange): Promise<Note> =>
  change(route`POST /api/v2/sensors/${sensor}/notes`, body);

export const updateNote = (uuid: string, body: NoteChange): Promise<Note> =>
  change(route`PATCH /api/v2/notes/${uuid}`, body);

export const deleteNote = (uuid: string): Promise<void> => change(route`DELETE /api/v2/notes/${uuid}`);
