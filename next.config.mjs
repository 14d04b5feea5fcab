/** @type {import('next').NextConfig} */
export default {
  agentRules: false,
  poweredByHeader: false,
  devIndicators: false,
  // `npm run typecheck` covers the whole source, so a start need not wait for it.
  typescript: { ignoreBuildErrors: true },
  // Next takes the icon's link away for a moment on each navigation, and a browser then asks for this.
  rewrites: async () => [{ source: '/favicon.ico', destination: '/icon.svg' }],
  async headers() {
    // The editor's files carry its version in their path.
    return [
      {
        source: '/editor/:version/:file+',
        headers: [{ key: 'Cache-Control', value: 'public, max-age=31536000, immutable' }],
      },
    ];
  },
};
