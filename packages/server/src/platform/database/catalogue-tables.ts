export type CatalogueTables = object;
