// Run in the folder of the cabinet or of a game, after the compiler: writes its custom elements manifest.
import { readFileSync, writeFileSync } from 'node:fs';
import { create, ts } from '@custom-elements-manifest/analyzer';
import { ArcadeCabinet } from '../dist/index.js';

const CABINET = '@lilypad-arcade/cabinet';
const isCabinet = JSON.parse(readFileSync('package.json', 'utf8')).name === CABINET;

/** A manifest names the published modules, but only their sources hold the types. */
const parse = (module, source) =>
  ts.createSourceFile(
    module,
    readFileSync(source, 'utf8'),
    ts.ScriptTarget.Latest,
    true,
    ts.ScriptKind.TS,
  );

/** The analyzer knows `customElements.define`, but not `defineCabinet`. */
const tags = {
  name: 'tags',
  analyzePhase({ node, moduleDoc }) {
    if (!ts.isCallExpression(node) || node.expression.getText() !== 'defineCabinet') return;
    const [tag, element] = node.arguments;
    const declaration = { name: element.text, module: 'dist/index.js' };
    moduleDoc.exports.push({ kind: 'custom-element-definition', name: tag.text, declaration });
  },
};

/** Keeps what a page can use, and takes the attributes from the real class. */
const publicFace = {
  name: 'public-face',
  moduleLinkPhase({ moduleDoc }) {
    // The analyzer takes an exported type for a value.
    moduleDoc.exports = moduleDoc.exports.filter(
      ({ kind, name }) => kind !== 'js' || moduleDoc.declarations.some((own) => own.name === name),
    );
    const element = moduleDoc.declarations.find(({ name }) => name === ArcadeCabinet.name);
    if (!element) return;
    element.customElement = true;
    element.members = element.members.filter(
      (member) => !member.static && (member.privacy ?? 'public') === 'public',
    );
    for (const name of ArcadeCabinet.observedAttributes) {
      const field = element.members.find((member) => member.name.toLowerCase() === name);
      if (!field) throw new Error(`The attribute "${name}" has no declared property.`);
      field.attribute = name;
      const { description, type } = field;
      element.attributes.push({ name, description, type, fieldName: field.name });
    }
  },
};

const own = isCabinet
  ? []
  : ['index', 'define'].map((name) => parse(`dist/${name}.js`, `src/${name}.ts`));
const base = parse(
  isCabinet ? 'dist/index.js' : CABINET,
  new URL('../src/element.ts', import.meta.url),
);
const manifest = create({ modules: [base, ...own], plugins: [tags, publicFace] });

// A game keeps what its class inherits, and refers to the cabinet's package for the base class.
manifest.modules = manifest.modules.filter(({ path }) => path !== CABINET);
const refer = (_key, value) =>
  value?.module === CABINET ? { name: value.name, package: CABINET } : value;
writeFileSync('dist/custom-elements.json', `${JSON.stringify(manifest, refer, 2)}\n`);
