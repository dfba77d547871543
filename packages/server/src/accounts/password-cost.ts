/** A hash takes 32 MiB and three passes. The cost is stored with each hash, so it can be raised later. */
export const COST = { N: 2 ** 15, r: 8, p: 3 };
