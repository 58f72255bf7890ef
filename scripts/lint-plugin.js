/** The members of Math that give the same bits in every JavaScript engine. */
const EXACT = new Set(
  'abs ceil clz32 floor fround imul max min round sign sqrt trunc PI SQRT2 SQRT1_2'.split(' '),
);

const exactArithmetic = {
  create(context) {
    const refuse = (node, name) =>
      context.report({
        node,
        message: `${name} is not the same everywhere, so replays would drift. Use + - * /, the run's random, or @lilypad-arcade/geometry.`,
      });
    const checkOperator = (node) => {
      if (node.operator.startsWith('**')) refuse(node, node.operator);
    };
    return {
      BinaryExpression: checkOperator,
      AssignmentExpression: checkOperator,
      Identifier(node) {
        const member = node.parent.property?.name;
        if (node.name === 'Math' && !EXACT.has(member)) refuse(node, `Math.${member ?? '…'}`);
      },
    };
  },
};

export default { meta: { name: 'lilypad' }, rules: { 'exact-arithmetic': exactArithmetic } };
