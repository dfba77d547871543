import { ArrowLeft, Lock } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { AccountMenu } from '../features/auth/account-menu.tsx';
import { paths } from '../lib/paths.ts';
import { useUser } from '../lib/session.ts';
import { useAccountFeed } from '../live/account-feed.ts';
import { Doorway } from '../ui/doorway.tsx';
import { Notice } from '../ui/notice.tsx';
import { PageTitle } from '../ui/page.tsx';
import { useFrameTexts } from './frame-texts.ts';
import { Frame } from './frame.tsx';

export function SuperadminLayout(): ReactElement {
  const text = useFrameTexts();
  const user = useUser();
  useAccountFeed();
  const back = (
    <Link className="button" to={paths.home}>
      <ArrowLeft />
      {text('back')}
    </Link>
  );

  if (!user?.superadmin) {
    return (
      <Doorway>
        <PageTitle title={text('refused')} />
        <Notice icon={Lock} title={text('refused')} heading>
          <p>{text('refusedReason', { name: user?.username ?? '' })}</p>
          {back}
        </Notice>
      </Doorway>
    );
  }
  return (
    <Frame
      home={paths.superadmin}
      label={text('superadmin')}
      tabs={[
        { to: paths.superadmin, label: text('health') },
        { to: '/superadmin/storage', label: text('storage') },
        { to: '/superadmin/users', label: text('users') },
        { to: '/superadmin/clients', label: text('clients') },
        { to: '/superadmin/catalogue', label: text('catalogue') },
      ]}
      actions={
        <>
          {back}
          <AccountMenu />
        </>
      }
    />
  );
}
