export const NODE_TYPES = { root: 1, company: 1, area: 1, gateway: 10, sensor: 21 } as const;

export type NodeKind = keyof typeof NODE_TYPES;

export const ROOT_NODE_NAME = 'Thrum';

/**
 * Whatever belongs to no area is listed under this code. The area has no record, so it cannot be renamed or deleted.
 */
export const UNASSIGNED_AREA_CODE = 'unassigned';
