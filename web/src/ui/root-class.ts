/** An attachment that gives the page's root a class for as long as its element is shown. */
export const rootClass = (name: string) => (): (() => void) => {
  document.documentElement.classList.add(name);
  return () => document.documentElement.classList.remove(name);
};
