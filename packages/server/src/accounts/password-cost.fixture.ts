// Suites that run the server in their own process use this lower cost, because they hash hundreds of passwords. The
// built product keeps the full cost, which a test of `thrum serve` checks.
export const COST = { N: 2 ** 12, r: 8, p: 1 };
