import { createRequire } from 'node:module';
import type { CompatData, Identifier } from '@mdn/browser-compat-data';
import { OLDEST_BROWSERS } from '../../build/browsers';

export const data: CompatData = createRequire(import.meta.url)('@mdn/browser-compat-data');

const { chrome, firefox, safari, ios } = OLDEST_BROWSERS;
const BROWSERS = {
  chrome,
  chrome_android: chrome,
  firefox,
  firefox_android: firefox,
  safari,
  safari_ios: ios,
};

const number = (version: string) => parseFloat(version.replace('≤', ''));

/** Whether MDN's data says that one of the oldest browsers lacks the feature. False for an unknown one. */
export function isMissing(feature: Identifier | undefined) {
  const support = feature?.__compat?.support;
  if (!support) return false;
  return Object.entries(BROWSERS).some(
    ([browser, oldest]) =>
      ![support[browser] ?? []]
        .flat()
        .some(
          ({ version_added: added, version_removed: removed, flags, prefix, alternative_name }) =>
            added &&
            number(added) <= number(oldest) &&
            !(removed && number(removed) <= number(oldest)) &&
            !(flags || prefix || alternative_name),
        ),
  );
}

/** A member by its name, and never something that every object inherits. */
export const member = (parent: Identifier | undefined, name: string) =>
  parent && Object.hasOwn(parent, name) ? parent[name] : undefined;
