/** Makes a test's body, in which `performance.now()` moves only when the body calls the function that it is given. */
export const withStoppedClock = (body) => async () => {
  let now = 0;
  performance.now = () => now;
  try {
    await body((ms) => now += ms);
  } finally {
    delete performance.now;
  }
};
