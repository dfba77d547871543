import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { MAX_REGISTER_BYTES, type RegisterReport } from '@thrum/protocol';
import { useTranslation } from 'react-i18next';
import { hasStatus } from '../../api/errors.ts';
import { importRegister, previewRegister } from '../../api/register.ts';
import { UserError } from '../../lib/user-error.ts';
import { useAction } from '../../ui/use-action.ts';

export const MAX_MEGABYTES = MAX_REGISTER_BYTES / 1024 / 1024;

export interface Checked {
  file: File;
  report: RegisterReport;
}

export function useImport(): {
  checking: UseMutationResult<Checked, Error, File>;
  importing: UseMutationResult<RegisterReport, Error, Checked>;
} {
  const { t } = useTranslation('register');
  const checking = useMutation({
    async mutationFn(chosen: File) {
      if (chosen.size > MAX_REGISTER_BYTES) throw new UserError(t('tooLarge', { megabytes: MAX_MEGABYTES }));
      // The file is copied, because it may be saved again on disk between the preview and the import.
      const bytes = await chosen.arrayBuffer().catch(() => {
        throw new UserError(t('unreadable'));
      });
      const file = new File([bytes], chosen.name);
      return { file, report: await previewRegister(file) };
    },
  });
  const importing = useAction({
    mutationFn: ({ file, report }: Checked) => importRegister(file, report.fingerprint),
    onError(error, { file }) {
      if (hasStatus(error, 400, 409)) checking.mutate(file);
    },
  });
  return { checking, importing };
}
