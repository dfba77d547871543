import { ALL_CATEGORIES } from '@thrum/protocol';
import type { Sensor } from '../state/plant.ts';

const LEVELS = ['area', 'actuator', 'type', 'sensor'];
const segment = encodeURIComponent;

/** What System Overview is narrowed to. A sensor implies its area. */
interface Scope {
  area?: string | undefined;
  sensor?: string | undefined;
}

function narrowing({ area, sensor }: Scope): string {
  if (sensor !== undefined) return `?sensor=${segment(sensor)}`;
  return area === undefined ? '' : `?area=${segment(area)}`;
}

export const paths = {
  signIn: '/login',
  signUp: '/register',
  forgotPassword: '/forgot-password',
  chooseCompany: '/app',
  home: '/app/home',
  faultInsight: '/app/fault-insight',
  overview: '/app/system-overview',
  settings: '/app/setting',
  incidents: '/app/incidents',
  report: '/app/report',
  devices: '/app/devices',
  connect: '/app/connect',
  datasheets: '/app/datasheets',
  labels: '/app/labels',
  register: '/app/asset-register',
  pastReadings: '/app/past-readings',
  superadmin: '/superadmin/home',
  storage: '/superadmin/storage',
  welcome: '/detail',
  incident: (id: number) => `/app/incidents/${id}`,
  setting: (group: string) => `/app/setting/${group}`,
  datasheet: (uuid: string) => `/app/datasheet/${segment(uuid)}`,
  device: (uuid: string) => `/app/device/${segment(uuid)}`,
  /** The hierarchy's page for the last of these: an area, its Actuator, that one's Actuator Type, and a sensor. */
  hierarchy: (key: string, ...uuids: string[]) =>
    `/app/company/${segment(key)}${uuids.map((uuid, level) => `/${LEVELS[level] ?? ''}/${segment(uuid)}`).join('')}`,
  company: (key: string) => `/app/company/${segment(key)}`,
  companyView: (key: string, view: 'table' | 'fault', scope: Scope): string =>
    `${paths.company(key)}/${view}${narrowing(scope)}`,
  overviewOf: ({ area, sensor }: Scope): string =>
    area === undefined ? paths.overview : paths.area(area) + narrowing({ sensor }),
  labelOf: (sensor: string): string => paths.labels + narrowing({ sensor }),
  area: (code: string) => `/app/area/${segment(code)}`,
  gateway: (code: string) => `/app/home?gateway=${segment(code)}`,
  gatewayPage: (code: string) => `/app/gateway/${segment(code)}`,
  mapTopic: (topic: string): string => `${paths.connect}?topic=${segment(topic)}`,
  editMapping: (id: string): string => `${paths.connect}?mapping=${segment(id)}`,
  sensor: ({ area, code }: Sensor) => `/app/area/${segment(area.code)}/sensor/${segment(code)}`,
};

const under = (root: string, ...segments: (string | undefined)[]): string =>
  [root, ...segments.flatMap((segment) => (segment ? [encodeURIComponent(segment)] : []))].join('/');

export const publicPaths = {
  software: '/software',
  about: '/about',
  faq: '/faq',
  connectionCheck: '/test-mars',
  solution: (slug = 'wall') => under('/solution', slug),
  store: (slug = ALL_CATEGORIES, uuid?: string) => under('/store', slug, uuid),
  document: (slug = 'gateways', heading?: string) => under('/document', slug, heading),
};
