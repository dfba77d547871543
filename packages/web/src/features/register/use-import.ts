import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { MAX_REGISTER_BYTES, type RegisterReport } from '@thrum/protocol';
import { useTranslation } from 'react-i18next';
import { api } from '../../lib/api.ts';
import { hasStatus } from '../../lib/http.ts';
import { reloadPlant } from '../../lib/plant-query.ts';
import { useAction } from '../../lib/use-action.ts';
import { FileRefusal } from '../../ui/failure.tsx';

export const MAX_MEGABYTES = MAX_REGISTER_BYTES / 1024 / 1024;

export interface Checked {
  file: File;
  report: RegisterReport;
}

function upload(step: 'preview' | 'import', file: File, fingerprint?: string): Promise<RegisterReport> {
  const body = new FormData();
  if (fingerprint) body.set('fingerprint', fingerprint);
  body.set('file', file);
  return api(`/api/v2/register/${step}`, { method: 'POST', body });
}

export function useImport(): {
  checking: UseMutationResult<Checked, Error, File>;
  importing: UseMutationResult<RegisterReport, Error, Checked>;
} {
  const { t } = useTranslation('register');
  const checking = useMutation({
    async mutationFn(chosen: File) {
      if (chosen.size > MAX_REGISTER_BYTES)
        throw new FileRefusal(t('tooLarge', { megabytes: MAX_MEGABYTES }));
      // A copy, since the file on disk may be saved again between the preview and the import.
      const bytes = await chosen.arrayBuffer().catch(() => {
        throw new FileRefusal(t('unreadable'));
      });
      const file = new File([bytes], chosen.name);
      return { file, report: await upload('preview', file) };
    },
  });
  const importing = useAction({
    async mutationFn({ file, report }: Checked) {
      const done = await upload('import', file, report.fingerprint);
      await reloadPlant();
      return done;
    },
    onError(error, { file }) {
      if (hasStatus(error, 400, 409)) checking.mutate(file);
    },
  });
  return { checking, importing };
}
