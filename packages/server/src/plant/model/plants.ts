import { byId } from './build-company.ts';
import type { Company, Sensor } from './model.ts';

/** Holds the model of every company's plant. */
export class Plants {
  readonly #byKey = new Map<string, Company>();
  readonly #byId = new Map<number, Company>();
  #sensors = new Map<number | null, Sensor>();

  companyWithKey(key: string): Company | undefined {
    return this.#byKey.get(key);
  }

  company(id: number): Company | undefined {
    return this.#byId.get(id);
  }

  companies(): Company[] {
    return [...this.#byId.values()];
  }

  sensor(id: number): Sensor | undefined {
    if (!this.#sensors.has(id))
      this.#sensors = byId(this.companies().flatMap(({ sensors }) => [...sensors.values()]));
    return this.#sensors.get(id);
  }

  /** Replaces a company's model, or forgets the company if none is given. */
  replace(id: number, company: Company | undefined): void {
    const previous = this.#byId.get(id);
    if (previous && this.#byKey.get(previous.key) === previous) this.#byKey.delete(previous.key);
    this.#byId.delete(id);
    this.#sensors.clear();
    if (!company) return;
    this.#byId.set(id, company);
    this.#byKey.set(company.key, company);
  }
}
