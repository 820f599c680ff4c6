/** Asks without prompting: a prompt would wreck a full screen and hang a script. */
export function isAllowed(permission: Deno.PermissionDescriptor): boolean {
  // Deno keeps its answer about each path for good, which would add up in a server.
  const { state, partial } = Deno.permissions.querySync({ name: permission.name });
  return (state === "granted" && !partial) || Deno.permissions.querySync(permission).state === "granted";
}

/** An environment variable, if it is set and may be read. */
export function variable(name: string): string | undefined {
  return isAllowed({ name: "env", variable: name }) ? Deno.env.get(name) || undefined : undefined;
}
