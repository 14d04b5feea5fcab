# Untested: this image has never been built. It installs the same package that the tests install.
FROM node:22-bookworm AS build
WORKDIR /source
COPY . .
RUN npm ci --include=dev && npm pack --pack-destination /tmp
WORKDIR /opt/goalkeeper
RUN echo '{ "allowScripts": { "better-sqlite3": true } }' > package.json && npm install /tmp/goalkeeper-*.tgz

FROM node:22-bookworm-slim
# For workspace commands, which also need a container that may create user namespaces.
RUN apt-get update && apt-get install -y --no-install-recommends bubblewrap socat ripgrep ca-certificates \
    && rm -rf /var/lib/apt/lists/* && install -d -m 700 -o node -g node /data
COPY --from=build /opt/goalkeeper /opt/goalkeeper
# The last lets glibc give memory back after a burst of checks.
ENV PATH=/opt/goalkeeper/node_modules/.bin:$PATH GOALKEEPER_HOST=0.0.0.0 GOALKEEPER_DATA_DIR=/data MALLOC_MMAP_THRESHOLD_=65536
USER node
VOLUME /data
EXPOSE 3000
HEALTHCHECK CMD ["node", "-e", "fetch('http://127.0.0.1:3000/api/health').then((reply) => process.exit(reply.ok ? 0 : 1))"]
ENTRYPOINT ["goalkeeper"]
