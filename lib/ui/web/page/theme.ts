/// <reference lib="dom" />
/** Follows the system's theme until the player picks the other. It is no module, so that it runs before the first paint. */
{
  const { dataset } = document.documentElement;
  const system = (): string => matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  dataset.theme = localStorage.getItem("theme") ?? "";
  document.addEventListener("click", ({ target }) => {
    if (!(target as Element).closest("[data-tool=theme]")) return;
    const other = (dataset.theme || system()) === "dark" ? "light" : "dark";
    dataset.theme = other === system() ? "" : other;
    localStorage.setItem("theme", dataset.theme);
    dispatchEvent(new Event("themechange"));
  });
}
