import {
  startMosquitto,
  startPostgres,
  startRedis,
  type Mosquitto,
  type Postgres,
  type Service,
} from '@thrum/testing';

export interface Services {
  mosquitto?: Mosquitto;
  redis?: Service;
  postgres?: Postgres;
}

/** A set-up is the choice of broker, live store and database that Thrum runs on. */
export interface SetUp {
  name: string;
  programs: string[];
  /** Thrum is started inside this command, such as `nsenter`. */
  wrapper?: string[];
  start(): Promise<{ services: Services; settings: Record<string, string> }>;
}

export const EMBEDDED: SetUp = {
  name: 'embedded',
  programs: [],
  start: () => Promise.resolve({ services: {}, settings: {} }),
};

export const PLANT: SetUp = {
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

/** A suite runs on both with `for (const setUp of SET_UPS) describe.runIf(needs(...setUp.programs))(setUp.name, …)`. */
export const SET_UPS = [EMBEDDED, PLANT];
