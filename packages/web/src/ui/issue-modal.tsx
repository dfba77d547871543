import { type ReactElement, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { EditForm, type SaveEdit } from './edit-form.tsx';
import { Modal } from './modal.tsx';

interface IssueModalProps<Issued> {
  title: string;
  action: string;
  /** The record that the form changes, if it changes one. */
  stored?: object;
  issue: (form: FormData, saveEdit: SaveEdit) => Promise<Issued>;
  show: (issued: Issued) => ReactNode;
  onClose: () => void;
  children: ReactNode;
}

/** A form whose answer is shown once, in its place: a link or a key to copy. */
export function IssueModal<Issued extends object>({
  title,
  action,
  stored,
  issue,
  show,
  onClose,
  children,
}: IssueModalProps<Issued>): ReactElement {
  const { t } = useTranslation('account');
  const [issued, setIssued] = useState<Issued>();
  return (
    <Modal title={title} onClose={onClose}>
      {issued ? (
        <div className="form">
          <div className="form" role="status">
            {show(issued)}
          </div>
          <footer>
            <button type="button" className="button primary" autoFocus onClick={onClose}>
              {t('handedLink.done')}
            </button>
          </footer>
        </div>
      ) : (
        <EditForm
          action={action}
          stored={stored}
          onCancel={onClose}
          onSubmit={(form, saveEdit) => issue(form, saveEdit).then(setIssued)}
        >
          {children}
        </EditForm>
      )}
    </Modal>
  );
}
