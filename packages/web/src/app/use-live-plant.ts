import { useQuery, useQueryClient } from '@tanstack/react-query';
import { type AssetNode, type PlantRecords, screenProfilesIn } from '@thrum/protocol';
import { useEffect, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { reloadCompanies, useCompany } from '../api/companies.ts';
import { fetchAssetTree, fetchPlantRecords, PLANT, reloadPlant } from '../api/plant.ts';
import { zoneOrUtc } from '../format/time.ts';
import { coalesce } from '../lib/async.ts';
import { startCompanyFeed } from '../live/company-feed.ts';
import { applyProfiles } from '../live/live-state.ts';
import { serverNow, useLive } from '../live/live-store.ts';
import { companyNode, type Plant, readPlant } from '../state/plant.ts';

const REST_BETWEEN_TREES_MS = 250;
const REST_BETWEEN_COMPANIES_MS = 2000;

interface LivePlant {
  /** Null until there is enough to show a page truthfully. */
  plant: Plant | null;
  timeZone: string;
  /** When each request last failed, or null if it has not. */
  failedAt: { assets: number | null; company: number | null };
  retry: () => void;
}

/** The live store gets the records before any page does, so that no sensor is ever drawn by other limits. */
async function fetchPlant({ signal }: { signal: AbortSignal }): Promise<[AssetNode, PlantRecords]> {
  const askedAt = serverNow();
  const [tree, records] = await Promise.all([fetchAssetTree().then(companyNode), fetchPlantRecords()]);
  // By now the store may be another company's.
  signal.throwIfAborted();
  const profileOf = screenProfilesIn(records);
  const profiles = new Map(records.sensors.map((record) => [record.uuid, profileOf(record)]));
  useLive.setState((state) => applyProfiles(state, profiles, { askedAt, now: serverNow() }));
  return [tree, records];
}

/** Opens the company's live feed and keeps its asset tree in step with it. */
export function useLivePlant(company: string): LivePlant {
  const { t } = useTranslation('status');
  const client = useQueryClient();
  // Not read off the store, which on a change of company still holds the last one's link.
  const [opened, setOpened] = useState(false);

  const assets = useQuery({
    queryKey: [PLANT, company],
    queryFn: fetchPlant,
    // Asked for after the socket has subscribed, so that no change can fall between the two.
    enabled: opened,
    structuralSharing: false,
    gcTime: 0,
  });
  const companies = useCompany();

  useEffect(() => {
    const refreshPlant = coalesce(reloadPlant, REST_BETWEEN_TREES_MS);
    const refreshCompany = coalesce(reloadCompanies, REST_BETWEEN_COMPANIES_MS);
    function refresh(): void {
      refreshPlant();
      refreshCompany();
    }
    const stopFeed = startCompanyFeed(company, refresh);
    const stopWatching = useLive.subscribe(({ link }) => {
      if (link.status === 'connecting') return;
      setOpened(true);
      stopWatching();
    });
    return () => {
      stopWatching();
      stopFeed();
    };
  }, [company]);

  const unassigned = t('kind.unassigned');
  const plant = useMemo(
    () => assets.data && readPlant(...assets.data, unassigned),
    [assets.data, unassigned],
  );
  const zoneName = plant ? plant.records.time_zone : companies.data?.time_zone;
  const timeZone = useMemo(() => zoneOrUtc(zoneName), [zoneName]);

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
