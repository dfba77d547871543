import { msg, type Translatable } from '@thrum/domain';

export const SPARKPLUG_REASONS = {
  notSparkplug: msg('server-rejections:sparkplug.notSparkplug'),
  noBirth: msg('server-rejections:sparkplug.noBirth'),
  tooManyMetrics: (limit: number): Translatable =>
    msg('server-rejections:sparkplug.tooManyMetrics', { max: limit }),
};
