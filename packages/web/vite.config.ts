import { join } from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig, loadEnv } from 'vite';

export default defineConfig(({ mode }) => {
  const target = `http://127.0.0.1:${loadEnv(mode, '.', 'THRUM_PORT').THRUM_PORT ?? '8080'}`;
  return {
    plugins: [react()],
    build: {
      // The target covers the browsers in televisions of a few years ago. public/wall-boot.js turns away older ones.
      target: ['chrome94', 'firefox92', 'safari15.4'],
      // The content security policy admits fonts and images from files, not from data: URLs.
      assetsInlineLimit: 0,
      chunkSizeWarningLimit: 700,
      rolldownOptions: {
        input: ['index.html', 'wall.html'].map((page) => join(import.meta.dirname, page)),
        output: {
          codeSplitting: {
            groups: [
              // React changes less often than Thrum, so a browser keeps it through most upgrades.
              { name: 'react', test: /node_modules[\\/]react(-dom)?[\\/]/ },
              // The app fetches all the catalogues of a language as one file, which is named after the language.
              {
                debugName: 'locales',
                name: (id) => /[\\/]locales[\\/]([\w-]+)[\\/][\w-]+\.json$/.exec(id)?.[1],
              },
            ],
          },
        },
      },
    },
    server: { proxy: { '/api': target, '/data': target, '/socket.io': { target, ws: true } } },
  };
});
