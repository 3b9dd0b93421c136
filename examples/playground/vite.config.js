import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  // With relative links and hash routes, the build works from any folder of any static host.
  base: './',
  plugins: [react()],
  worker: { format: 'es' },
  server: { host: '127.0.0.1' },
  preview: { host: '127.0.0.1' },
});
