import react from '@vitejs/plugin-react';
import { defineConfig, loadEnv } from 'vite';

export default defineConfig(({ mode }) => {
  const target = `http://127.0.0.1:${loadEnv(mode, '.', 'THRUM_PORT').THRUM_PORT ?? '8080'}`;
  return {
    plugins: [react()],
    // The content security policy admits fonts and images from files, not from data: URLs.
    build: { assetsInlineLimit: 0, chunkSizeWarningLimit: 700 },
    server: { proxy: { '/api': target, '/data': target, '/socket.io': { target, ws: true } } },
  };
});
