export const CHANNEL_KINDS = ['email', 'json', 'slack', 'teams', 'telegram', 'template'] as const;
export type ChannelKind = (typeof CHANNEL_KINDS)[number];

/**
 * These kinds of channel call the plant's own receiver, which can check a signature or ask for an Authorization header.
 */
export const isSigned = (kind: ChannelKind): boolean => kind === 'json' || kind === 'template';

export const TEMPLATE_TYPES = ['json', 'form', 'text'] as const;
export type TemplateType = (typeof TEMPLATE_TYPES)[number];

export const TEMPLATE_NAMES = [
  ...['title', 'text', 'url', 'count', 'severity', 'reason', 'company', 'id'],
  ...['alarm_id', 'sensor', 'machine', 'area', 'value', 'worst', 'latest', 'limit', 'unit', 'time'],
] as const;
export type TemplateName = (typeof TEMPLATE_NAMES)[number];

/** A delivery is `dropped` if it was no longer needed by the time that it could be sent. */
export const DELIVERY_STATES = ['pending', 'sent', 'failed', 'dropped'] as const;
export type DeliveryState = (typeof DELIVERY_STATES)[number];
