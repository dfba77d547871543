import { Gauge, LayoutGrid, Menu, Settings, Stethoscope, X } from 'lucide-react';
import { Dialog } from 'radix-ui';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, NavLink, useLocation } from 'react-router-dom';
import { AssetTree } from '../features/asset-tree/asset-tree.tsx';
import { paths, useRouteCode } from '../lib/paths.ts';
import type { Plant } from '../lib/plant.ts';
import { Logo } from '../ui/logo.tsx';

interface SidebarProps {
  plant: Plant | null;
}

/** From a sensor's or an area's page, System Overview opens narrowed to that area. */
function useOverviewPath(plant: Plant | null): string {
  const area = useRouteCode('area');
  const sensor = useRouteCode('sensor');
  const code = sensor === undefined ? area : plant?.sensorsByCode.get(sensor)?.area.code;
  return code === undefined ? paths.overview : paths.area(code);
}

export function Sidebar({ plant }: SidebarProps): ReactElement {
  const { t } = useTranslation();
  const entries = [
    { label: t('nav.home'), icon: Gauge, to: paths.home },
    { label: t('nav.faultInsight'), icon: Stethoscope, to: paths.faultInsight },
    { label: t('nav.overview'), icon: LayoutGrid, to: useOverviewPath(plant) },
    { label: t('nav.settings'), icon: Settings, to: paths.settings },
  ];
  return (
    <div className="sidebar">
      <Link className="sidebar-brand" to={paths.home}>
        <Logo />
      </Link>
      <nav className="sidebar-menu" aria-label={t('shell.menu')}>
        {entries.map((entry) => (
          <NavLink key={entry.label} to={entry.to} end>
            <entry.icon />
            {entry.label}
          </NavLink>
        ))}
      </nav>
      {plant && <AssetTree plant={plant} />}
    </div>
  );
}

/** The sidebar on a narrow screen. It is open for one history entry, so following any link closes it. */
export function SidebarDrawer({ plant }: SidebarProps): ReactElement {
  const { t } = useTranslation();
  const location = useLocation();
  const [openAt, setOpenAt] = useState<typeof location | null>(null);
  return (
    <Dialog.Root open={openAt === location} onOpenChange={(open) => setOpenAt(open ? location : null)}>
      <Dialog.Trigger className="icon-button drawer-button" aria-label={t('shell.menu')}>
        <Menu />
      </Dialog.Trigger>
      <Dialog.Portal>
        <Dialog.Overlay className="overlay" />
        <Dialog.Content className="drawer" aria-describedby={undefined}>
          <Dialog.Title className="visually-hidden">{t('shell.menu')}</Dialog.Title>
          <Dialog.Close className="icon-button" aria-label={t('common.close')}>
            <X />
          </Dialog.Close>
          <Sidebar plant={plant} />
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
