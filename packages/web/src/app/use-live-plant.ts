import { useQuery, useQueryClient } from '@tanstack/react-query';
import type { AssetNode, Companies, PlantRecords } from '@thrum/protocol';
import { useEffect, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../lib/api.ts';
import { coalesce } from '../lib/coalesce.ts';
import { usableZone } from '../lib/format-time.ts';
import { PLANT_KEY, reloadPlant } from '../lib/plant-query.ts';
import { companyNode, type Plant, readPlant } from '../lib/plant.ts';
import { startLiveFeed } from '../live/live-feed.ts';
import { useLive } from '../live/live-store.ts';

const REST_BETWEEN_TREES_MS = 250;

interface LivePlant {
  /** Null until there is enough to show a page truthfully. */
  plant: Plant | null;
  timeZone: string;
  /** When each request last failed, or null if it has not. */
  failedAt: { assets: number | null; company: number | null };
  retry: () => void;
}

/** Opens the company's live feed and keeps its asset tree in step with it. */
export function useLivePlant(company: string): LivePlant {
  const { t } = useTranslation();
  const client = useQueryClient();
  const connecting = useLive(({ link }) => link.status === 'connecting');

  const assets = useQuery({
    queryKey: [...PLANT_KEY, company],
    queryFn: () =>
      Promise.all([
        api<AssetNode[]>('/api/v2/Assets', { method: 'POST' }).then(companyNode),
        api<PlantRecords>('/api/v2/plant'),
      ]),
    // Asked for after the socket has subscribed, so that no discovery can fall between the two.
    enabled: !connecting,
    structuralSharing: false,
    gcTime: 0,
  });
  const companies = useQuery({
    queryKey: ['companies'],
    queryFn: () => api<Companies>('/data/api/v1/companies'),
  });

  useEffect(() => {
    const onAssetsChanged = coalesce(reloadPlant, REST_BETWEEN_TREES_MS);
    function onReconnected(): void {
      onAssetsChanged();
      void client.invalidateQueries({ queryKey: ['companies'] });
    }
    return startLiveFeed(company, { onAssetsChanged, onReconnected });
  }, [client, company]);

  const unassigned = t('kind.unassigned');
  const plant = useMemo(
    () => assets.data && readPlant(...assets.data, unassigned),
    [assets.data, unassigned],
  );
  const zoneName = plant?.records.time_zone;
  const timeZone = useMemo(() => usableZone(zoneName), [zoneName]);

  return {
    plant: plant && companies.isFetched ? plant : null,
    timeZone,
    failedAt: {
      assets: assets.isError ? assets.errorUpdatedAt : null,
      company: companies.isError ? companies.errorUpdatedAt : null,
    },
    retry: () => void client.invalidateQueries(),
  };
}
