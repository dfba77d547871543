import { msg } from '@thrum/domain';
import type { Datasheet, DatasheetInput } from '@thrum/protocol';
import { diffFields } from '../accounts/index.ts';
import { deleteFiles, renameFile, storeFile, type FileOwner } from '../files/index.ts';
import type { Edit, Scope } from '../plant/index.ts';
import { invalidField, notFound, type Upload } from '../platform/index.ts';
import { readDatasheet } from './read-datasheets.ts';

async function findOwner(
  { queries, companyId }: Scope,
  { device = '', sensor = '' }: DatasheetInput,
): Promise<{ owner: FileOwner; ownerName: string }> {
  if (!device === !sensor) throw invalidField('device', msg('server-errors:datasheets.machineOrSensor'));
  const [kind, query] = device
    ? ([
        'device',
        queries
          .selectFrom('devices')
          .select(['id', 'name'])
          .where('company_id', '=', companyId)
          .where('uuid', '=', device),
      ] as const)
    : ([
        'sensor',
        queries
          .selectFrom('sensors')
          .select(['id', 'name'])
          .where('company_id', '=', companyId)
          .where('code', '=', sensor)
          .where('removed', 'is', null),
      ] as const);
  const record = await query.executeTakeFirst();
  if (!record) throw notFound(kind);
  return { owner: { company_id: companyId, [`${kind}_id`]: record.id }, ownerName: record.name };
}

const EXTENSIONS: Record<string, string[]> = {
  'application/pdf': ['.pdf'],
  'image/png': ['.png'],
  'image/jpeg': ['.jpg', '.jpeg'],
  'image/gif': ['.gif'],
  'image/webp': ['.webp'],
};

/**
 * A computer opens a download by its extension. So the name must end in the extension of the real content, and hold no
 * control character that disguises it.
 */
function datasheetName(given: string, mediaType: string): string {
  const name = given.replace(/[\p{Cc}\p{Bidi_Control}]/gu, '').trim() || 'datasheet';
  const extensions = EXTENSIONS[mediaType] ?? [];
  const fits = extensions.some((extension) => name.toLowerCase().endsWith(extension));
  return fits ? name : name + (extensions[0] ?? '');
}

async function setName({ queries }: Scope, datasheet: Datasheet, given: string): Promise<Datasheet> {
  const name = datasheetName(given, datasheet.media_type);
  if (name !== datasheet.name) await renameFile(queries, datasheet.uuid, name);
  return { ...datasheet, name };
}

export async function attachDatasheet(
  edit: Edit,
  input: DatasheetInput,
  upload: Upload | undefined,
): Promise<Datasheet> {
  const { owner, ownerName } = await findOwner(edit, input);
  if (!upload) throw invalidField('file', msg('server-errors:datasheets.noFile'));
  const uuid = await storeFile(edit.queries, owner, 'datasheet', upload);
  const { name = '' } = input;
  const datasheet = await setName(edit, await readDatasheet(edit, uuid), name || upload.name);
  const changes = diffFields({}, { [datasheet.sensor === null ? 'device' : 'sensor']: ownerName });
  await edit.audit({ verb: 'create', kind: 'datasheet', name: datasheet.name, changes });
  return datasheet;
}

export async function renameDatasheet(edit: Edit, before: Datasheet, name: string): Promise<Datasheet> {
  const after = await setName(edit, before, name);
  if (after.name !== before.name)
    await edit.audit({
      verb: 'update',
      kind: 'datasheet',
      name: after.name,
      changes: diffFields(before, after),
    });
  return after;
}

export async function deleteDatasheet(edit: Edit, uuid: string): Promise<void> {
  const { name } = await readDatasheet(edit, uuid);
  await deleteFiles(edit.queries, 'uuid', [uuid]);
  await edit.audit({ verb: 'delete', kind: 'datasheet', name });
}
