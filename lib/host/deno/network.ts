/** What `fives web` needs of the machine, apart from its sockets. */
import { Failure } from "../../failure.ts";
import { isAllowed, variable } from "./permissions.ts";

/** The libraries of the server read the environment, and the page's files are read from beside the program. */
export function checkMayServe(hostname: string, port: number): void {
  const needs: Deno.PermissionDescriptor[] = [
    { name: "net", host: `${inAddress(hostname)}:${port}` },
    { name: "read" },
    { name: "env" },
  ];
  const flags = needs.filter((need) => !isAllowed(need)).map(({ name }) => `--allow-${name}`).join(" ");
  if (!flags) return;
  throw new Failure("outside", `Cannot serve: Deno has no permission. Add ${flags}, or use: deno task web`);
}

/** A host as it is written in a URL. */
export function inAddress(hostname: string): string {
  return hostname.includes(":") ? `[${hostname}]` : hostname;
}

/** The address by which the local network knows this machine. */
export function networkAddress(): string {
  const fail = (cause: string): Failure =>
    new Failure("outside", `Cannot find this machine's address for the links: ${cause}, or give it with --host.`);
  if (!isAllowed({ name: "sys", kind: "networkInterfaces" })) throw fail("add --allow-sys=networkInterfaces");
  const addresses = Deno.networkInterfaces().filter(({ family }) => family === "IPv4").map(({ address }) => address)
    .filter((address) => !/^(127|169\.254)\./.test(address));
  // Home routers mostly hand out 192.168 addresses, and containers and tunnels others.
  const address = addresses.find((address) => address.startsWith("192.168.")) ?? addresses[0];
  if (!address) throw fail("connect it to a network");
  return address;
}

const OPENERS: Partial<Record<typeof Deno.build.os, readonly string[]>> = {
  darwin: ["open"],
  windows: ["rundll32", "url.dll,FileProtocolHandler"],
};

/** Does nothing where there is no desktop or no browser: the address has been printed. */
export function openBrowser(address: string): void {
  const hasDesktop = ["DISPLAY", "WAYLAND_DISPLAY"].some(variable);
  const [command, ...args] = OPENERS[Deno.build.os] ?? (hasDesktop ? ["xdg-open"] : []);
  if (!command || !isAllowed({ name: "run", command })) return;
  try {
    // Detached, so that Ctrl-C ends the server and not the browser.
    const silent = { stdin: "null", stdout: "null", stderr: "null" } as const;
    new Deno.Command(command, { args: [...args, address], ...silent, detached: true }).spawn().unref();
  } catch (error) {
    if (!(error instanceof Deno.errors.NotFound)) throw error;
  }
}
