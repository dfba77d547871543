import './datasheets.css';
import type { DatasheetFile } from '@thrum/protocol';
import { FileText, ImageIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';

const KB = 1024;
export const MB = KB * KB;

export function formatSize(bytes: number, language: string): string {
  return bytes < MB
    ? `${Math.ceil(bytes / KB).toLocaleString(language)} KB`
    : `${(bytes / MB).toLocaleString(language, { maximumFractionDigits: 1 })} MB`;
}

export const isPdf = ({ media_type }: DatasheetFile): boolean => media_type === 'application/pdf';

interface DatasheetRowProps {
  datasheet: DatasheetFile;
  to: string;
  /** These are shown before the file's size. */
  details?: string[];
  children?: ReactNode;
}

export function DatasheetRow({ datasheet, to, details = [], children }: DatasheetRowProps): ReactElement {
  const { language } = useTranslation().i18n;
  return (
    <li className="datasheet-row">
      <Link to={to}>
        <span className="datasheet-icon">{isPdf(datasheet) ? <FileText /> : <ImageIcon />}</span>
        <span>
          <strong>{datasheet.name}</strong>
          <small>{[...details, formatSize(datasheet.size, language)].join(' · ')}</small>
        </span>
      </Link>
      {children}
    </li>
  );
}
