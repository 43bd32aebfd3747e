// Serving the page.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";

/** @import { RequestListener } from "node:http" */

/** @type {Record<string, string>} */
const types = {
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

const commonHeaders = {
  "Cache-Control": "no-cache",
  "Content-Security-Policy":
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; frame-ancestors 'none'",
  // These two allow shared memory, through which an aborted search is stopped.
  "Cross-Origin-Embedder-Policy": "require-corp",
  "Cross-Origin-Opener-Policy": "same-origin",
  Vary: "Accept-Encoding",
  "X-Content-Type-Options": "nosniff",
};

/**
 * @param {string} folder
 * @returns {string[]} Paths from the folder, each beginning with a slash.
 */
function listFiles(folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory()
      ? listFiles(join(folder, entry.name)).map((path) => `/${entry.name}${path}`)
      : `/${entry.name}`,
  );
}

/**
 * Reads a folder once and serves it from memory, so that no request ever names a file on disk.
 * @param {string} folder
 * @returns {RequestListener}
 */
export function serveFiles(folder) {
  const files = new Map(
    listFiles(folder).map((path) => {
      const plain = readFileSync(join(folder, path));
      const tag = `W/"${createHash("sha256").update(plain).digest("base64url")}"`;
      const type = types[extname(path)] ?? "application/octet-stream";
      return [path, { plain, packed: gzipSync(plain), tag, type }];
    }),
  );
  return ({ method, url = "/", headers }, response) => {
    const [path] = url.split("?");
    const file = files.get(path === "/" ? "/index.html" : path);
    if (method !== "GET" && method !== "HEAD") {
      response.writeHead(405, { Allow: "GET, HEAD" }).end();
    } else if (!file) {
      response.writeHead(404, { "Content-Type": "text/plain" }).end("There is no such page.\n");
    } else if (headers["if-none-match"] === file.tag) {
      response.writeHead(304, { ...commonHeaders, ETag: file.tag }).end();
    } else {
      const isPacked = /\bgzip\b/.test(String(headers["accept-encoding"]));
      if (isPacked) response.setHeader("Content-Encoding", "gzip");
      response.writeHead(200, { ...commonHeaders, ETag: file.tag, "Content-Type": file.type });
      response.end(isPacked ? file.packed : file.plain);
    }
  };
}
