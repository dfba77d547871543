import react from '@vitejs/plugin-react';
import { defineConfig, loadEnv } from 'vite';

export default defineConfig(({ mode }) => {
  const target = `http://127.0.0.1:${loadEnv(mode, '.', 'THRUM_PORT').THRUM_PORT ?? '8080'}`;
  return {
    plugins: [react()],
    build: {
      // The content security policy admits fonts and images from files, not from data: URLs.
      assetsInlineLimit: 0,
      chunkSizeWarningLimit: 700,
      // React changes more seldom than Thrum, so a browser keeps it through most upgrades.
      rolldownOptions: {
        output: {
          codeSplitting: { groups: [{ name: 'react', test: /node_modules[\\/]react(-dom)?[\\/]/ }] },
        },
      },
    },
    server: { proxy: { '/api': target, '/data': target, '/socket.io': { target, ws: true } } },
  };
});
