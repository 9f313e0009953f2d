/** Finds what a built style sheet uses that an old browser lacks. */
import type { Identifier } from '@mdn/browser-compat-data';
import { parse, walk } from 'css-tree';
import { data, isMissing, member } from './support';

const { properties, selectors, types, 'at-rules': atRules } = data.css;

/** Functions are listed by the type that they give: `color-mix` is under `color`. */
const functionNamed = (name: string) =>
  [types, types.color, types.image, types.gradient, types['easing-function'], types['basic-shape']]
    .map((parent) => member(parent, name))
    .find(Boolean);

export function missingFromStyles(source: string) {
  const found = new Set<string>();
  const check = (name: string, feature: Identifier | undefined) => isMissing(feature) && found.add(name);
  walk(parse(source, { parseCustomProperty: true }), function (node) {
    const { type, name } = node;
    const property = node.property ?? this.declaration?.property;
    const feature = member(properties, property);
    // The build adds a prefixed twin where Safari needs one.
    if (type === 'Declaration' && !source.includes(`-webkit-${property}:`)) check(property, feature);
    if (type === 'Identifier' && !isMissing(feature)) check(`${property}: ${name}`, member(feature, name));
    if (type === 'Function') check(`${name}()`, functionNamed(name));
    if (type === 'Dimension') check(node.unit, member(types.length, node.unit));
    if (type === 'PseudoClassSelector' || type === 'PseudoElementSelector')
      check(`:${name}`, member(selectors, name));
    if (type === 'NestingSelector') check('nesting', selectors.nesting);
    if (type === 'Atrule') check(`@${name}`, member(atRules, name));
    if (type === 'Feature' && node.kind === 'media') check(`@media (${name})`, member(atRules.media, name));
    if (type === 'FeatureRange' && node.kind === 'media') check('@media ranges', atRules.media.range_syntax);
  });
  return [...found];
}
