import { CompiledQuery } from 'kysely';

/** Runs `work` on the connection that it is given, and returns the statements that it sent. */
async function statementsOf({ read }, work) {
  const statements = [];
  await work(
    read.withPlugin({
      transformQuery: ({ node, queryId }) => (
        statements.push(read.getExecutor().compileQuery(node, queryId)),
        node
      ),
      transformResult: async ({ result }) => result,
    }),
  );
  return statements;
}

const explain = async ({ read }, how, { sql, parameters }) =>
  (await read.executeQuery(CompiledQuery.raw(`explain ${how} ${sql}`, parameters))).rows;

function* nodesOf(node) {
  yield node;
  for (const child of node.Plans ?? []) yield* nodesOf(child);
}

/** SQLite does not count the rows that it visits, so this returns the steps of its plans. */
export async function sqliteSteps(database, work) {
  const steps = [];
  for (const statement of await statementsOf(database, work))
    steps.push(...(await explain(database, 'query plan', statement)).map(({ detail }) => detail));
  return steps;
}

/** Counts the rows of these tables that PostgreSQL visits for `work`, whether it keeps them or not. */
export async function postgresVisits(database, tables, work) {
  let visits = 0;
  for (const statement of await statementsOf(database, work)) {
    const [row] = await explain(database, '(analyze, timing off, format json)', statement);
    for (const node of nodesOf(row['QUERY PLAN'][0].Plan))
      if (tables.includes(node['Relation Name']))
        visits += (node['Actual Rows'] + (node['Rows Removed by Filter'] ?? 0)) * node['Actual Loops'];
  }
  return visits;
}
