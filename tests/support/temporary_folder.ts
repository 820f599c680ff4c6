/** Makes a test's body, which is given an empty folder that is removed afterwards. */
export const inTemporaryFolder = (body) => async () => {
  const path = Deno.makeTempDirSync();
  try {
    await body(path);
  } finally {
    Deno.removeSync(path, { recursive: true });
  }
};
