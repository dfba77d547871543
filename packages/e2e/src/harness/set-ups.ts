import { startMosquitto, startPostgres, startRedis } from '@thrum/testing';

export const EMBEDDED = {
  name: 'embedded',
  programs: [],
  start: async () => ({ services: {}, settings: {} }),
};

export const PLANT = {
  name: 'Mosquitto, Redis and PostgreSQL',
  programs: ['mosquitto', 'redis-server', 'postgres'],
  async start() {
    const [mosquitto, redis, postgres] = await Promise.all([startMosquitto(), startRedis(), startPostgres()]);
    return {
      services: { mosquitto, redis, postgres },
      settings: {
        THRUM_MQTT_URL: mosquitto.url,
        THRUM_REDIS_URL: redis.url,
        THRUM_DATABASE_URL: await postgres.createDatabase(),
      },
    };
  },
};

/** `for (const setUp of SET_UPS) describe.runIf(needs(...setUp.programs))(setUp.name, …)` */
export const SET_UPS = [EMBEDDED, PLANT];
