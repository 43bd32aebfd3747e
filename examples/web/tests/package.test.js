// The npm package as its users get it: installed in a project of their own, outside the checkout.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { build, createServer, preview } from "vite";
import { launchBrowser } from "./browser/browser.js";
import { patience } from "./browser/player.js";

/** @import { TestContext } from "node:test" */

const here = (/** @type {string} */ path) => fileURLToPath(new URL(path, import.meta.url));
const projects = mkdtempSync(join(tmpdir(), "reversi-"));
after(() => rmSync(projects, { recursive: true }));

/**
 * A program that does not end by itself fails.
 * @param {string} cwd
 * @param {string} program
 * @param {string[]} words
 */
const run = (cwd, program, ...words) =>
  execFileSync(program, words, { cwd, encoding: "utf8", timeout: patience });

/**
 * @param {string | undefined} source
 * @param {string[]} flags
 */
function installFrom(source, ...flags) {
  const project = mkdtempSync(join(projects, "project-"));
  cpSync(here("consumer"), project, { recursive: true });
  writeFileSync(join(project, "package.json"), '{"type": "module"}');
  run(project, "npm", "install", "--offline", "--no-audit", "--no-fund", ...flags, String(source));
  return project;
}

/**
 * @param {string} project
 * @param {string} code
 */
const runInNode = (project, code) =>
  run(project, process.execPath, "--input-type=module", "--eval", code);

const playing = 'import { play } from "./play.js"; console.log(JSON.stringify(await play()))';
const root = installFrom(process.env.REVERSI_ARCHIVE);
const installed = join(root, "node_modules", "reversi");
const outcome = JSON.parse(runInNode(root, playing));

test("the archive plays in Node, and lets the program end", () => {
  const { record, ...others } = outcome;
  assert.match(record, /^reversi\/1 6x6 .*( [a-f][1-6]){9}/);
  const expected = { aborted: "TimeoutError", isFromBook: true, reviewed: true, black: "Zoë" };
  assert.deepEqual(others, expected);
});

test("a program that forgot to load it is told so, and ends", () => {
  const code = `import { Engine } from "reversi";
    await new Engine().prepare().catch(({ message }) => console.log(message));`;
  assert.match(runInNode(root, code), /await load\(\) first/);
});

test("it has nothing to build or fetch, and the library's version", () => {
  const manifest = JSON.parse(readFileSync(join(installed, "package.json"), "utf8"));
  assert.deepEqual([manifest.scripts, manifest.dependencies], [undefined, undefined]);
  assert.ok(readdirSync(installed).includes("LICENSE"));
  const header = readFileSync(here("../../../include/reversi/fwd.hpp"), "utf8");
  assert.ok(header.includes(`version = "${manifest.version}"`));
});

test("the folder installs too", () => {
  const project = installFrom(process.env.REVERSI_PACKAGE, "--install-links");
  assert.deepEqual(JSON.parse(runInNode(project, playing)), outcome);
});

test("its types take a right program, and refuse a wrong one", () => {
  const compilerOptions = { checkJs: true, noEmit: true, strict: true, types: [] };
  const settings = { compilerOptions: { ...compilerOptions, module: "nodenext" } };
  writeFileSync(join(root, "tsconfig.json"), JSON.stringify({ ...settings, files: ["play.js"] }));
  assert.equal(run(root, here("../node_modules/.bin/tsc")), "");
});

/** @param {string} language */
function manualBlocks(language) {
  const manual = readFileSync(join(installed, "README.md"), "utf8");
  const blocks = [...manual.matchAll(/^```(.*)\n([^`]*(?:`[^`]+)*)^```/gm)];
  return blocks.filter(([, label]) => label === language).map(([, , code]) => code);
}

test("the manual's programs run", () => {
  const programs = manualBlocks("js");
  assert.equal(programs.length, 5);
  for (const program of programs) assert.notEqual(runInNode(root, program), "");
});

/**
 * @param {TestContext} t
 * @param {{resolvedUrls: {local: string[]} | null, close: () => Promise<void>}} server
 */
async function assertPlaysInPage(t, server) {
  t.after(() => server.close());
  const browser = await launchBrowser();
  t.after(() => browser.close());
  const page = await browser.newPage();
  await page.goto(String(server.resolvedUrls?.local[0]));
  const said = await page.waitForFunction(() => document.body.innerText, { timeout: patience });
  assert.deepEqual(JSON.parse(await said.jsonValue()), outcome);
}

const logLevel = "warn";
const address = { host: "127.0.0.1", port: 0 };

test("it plays the same in a page that Vite built, below the host's root", async (t) => {
  const base = "/games/";
  await build({ root, base, logLevel });
  await assertPlaysInPage(t, await preview({ root, base, logLevel, preview: address }));
});

/**
 * Follows one of the manual's recipes, and takes the installed package away.
 * @param {number} recipe
 */
function bundleWithEsbuild(recipe) {
  const project = installFrom(process.env.REVERSI_ARCHIVE);
  writeFileSync(join(project, "main.js"), playing);
  symlinkSync(here("../node_modules/.bin"), join(project, "node_modules", ".bin"));
  run(project, "sh", "-ec", manualBlocks("sh esbuild")[recipe]);
  rmSync(join(project, "node_modules"), { recursive: true });
  return project;
}

test("it plays the same in a page that esbuild bundled", async (t) => {
  const project = bundleWithEsbuild(0);
  cpSync(join(project, "index.html"), join(project, "dist", "index.html"));
  await assertPlaysInPage(t, await preview({ root: project, logLevel, preview: address }));
});

test("and in Node, bundled likewise", () => {
  const output = run(bundleWithEsbuild(1), process.execPath, join("dist", "main.js"));
  assert.deepEqual(JSON.parse(output), outcome);
});

test("its assets can be resolved by name", () => {
  const code = 'console.log(import.meta.resolve("reversi/assets/reversi.wasm"))';
  assert.ok(WebAssembly.validate(readFileSync(new URL(runInNode(root, code).trim()))));
});

test("it plays the same under Vite's development server, set as the manual says", async (t) => {
  writeFileSync(join(root, "vite.config.js"), manualBlocks("js vite.config.js")[0]);
  const server = await createServer({ root, logLevel, server: address });
  await assertPlaysInPage(t, await server.listen());
});
