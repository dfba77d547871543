import type { DatasheetFile } from '@thrum/protocol';
import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router-dom';
import { fetchPublicFile } from '../../api/files.ts';
import { Modal } from '../../ui/modal.tsx';
import { DatasheetRow } from './datasheet-row.tsx';
import { Viewer } from './viewer/viewer.tsx';

/** The open datasheet is in the URL, so that a phone's Back button closes it. */
export function PublicDatasheets({ datasheets }: { datasheets: DatasheetFile[] }): ReactElement {
  const { t } = useTranslation('datasheets');
  const [query, setQuery] = useSearchParams();
  const open = datasheets.find(({ uuid }) => uuid === query.get('datasheet'));
  return (
    <section className="public-datasheets">
      <h2>{t('title')}</h2>
      <ul>
        {datasheets.map((datasheet) => (
          <DatasheetRow key={datasheet.uuid} datasheet={datasheet} to={`?datasheet=${datasheet.uuid}`} />
        ))}
      </ul>
      {open && (
        <Modal title={open.name} wide onClose={() => setQuery({}, { replace: true })}>
          <Viewer datasheet={open} load={fetchPublicFile} />
          <a className="button" href={open.file} download={open.name}>
            <Download />
            {t('download')}
          </a>
        </Modal>
      )}
    </section>
  );
}
