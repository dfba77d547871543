import { useQuery } from '@tanstack/react-query';
import type { Companies } from '@thrum/protocol';
import { type ReactElement, useEffect } from 'react';
import { Outlet, useParams } from 'react-router-dom';
import { api } from '../../lib/api.ts';
import { usePlant } from '../../lib/plant-context.ts';
import { chooseCompany } from '../../lib/session.ts';
import { NotFound } from '../../ui/not-found.tsx';
import { Skeleton } from '../../ui/skeleton.tsx';

/** The route names a company by key or uuid. A link into another of the user's companies switches to it. */
export function CompanyGate(): ReactElement {
  const { company } = useParams();
  const plant = usePlant();
  const isChosen = company === plant.code || company === plant.records.areas[0]?.company;
  const companies = useQuery({
    queryKey: ['companies'],
    queryFn: () => api<Companies>('/data/api/v1/companies'),
    enabled: !isChosen,
  });
  const named = companies.data?.data.find(({ key, uuid }) => company === key || company === uuid)?.key;
  const other = named === plant.code ? undefined : named;
  useEffect(() => {
    if (other) chooseCompany(other);
  }, [other]);

  if (isChosen) return <Outlet />;
  return other !== undefined || companies.isPending ? <Skeleton blocks={1} /> : <NotFound />;
}
