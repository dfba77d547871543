import { useRouteCode } from '../../routing/params.ts';

/** Stands where the machine would, for a sensor that is on none. */
export const NO_MACHINE = '-';

/** Printed on labels, so it can never change. */
export const SCAN_ROUTE = '/qr_path/:company/:device/:sensor';
/** Where a scan goes on to once there is a session: inside the shell, where the plant is known. */
export const ARRIVAL_ROUTE = '/app/scan/:company/:device/:sensor';

export type LabelAddress = Record<'company' | 'device' | 'sensor', string>;

export function pathOf(route: string, address: LabelAddress): string {
  return route.replace(/:(\w+)/g, (_, part: keyof LabelAddress) => encodeURIComponent(address[part]));
}

export function useLabelAddress(): LabelAddress {
  return {
    company: useRouteCode('company') ?? '',
    device: useRouteCode('device') ?? '',
    sensor: useRouteCode('sensor') ?? '',
  };
}

/** Whether the URL means "this computer", and so, on a phone, the phone. */
export function isLoopback(url: string): boolean {
  return /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(new URL(url).hostname);
}
