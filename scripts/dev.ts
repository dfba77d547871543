// Runs the demo from source with Vite in front of it. Both reload when a file changes.
import { concurrently } from 'concurrently';

const VITE_PORT = 5173;

const { result } = concurrently(
  [
    {
      name: 'server',
      command: 'tsx watch --clear-screen=false packages/cli/src/main.ts demo',
      env: { THRUM_PUBLIC_URL: `http://localhost:${VITE_PORT}` },
    },
    { name: 'client', command: `pnpm --filter @thrum/web exec vite --port ${VITE_PORT} --strictPort` },
  ],
  { killOthersOn: ['failure', 'success'] },
);
await result.catch(() => (process.exitCode = 1));
