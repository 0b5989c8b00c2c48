import { parseSync } from 'oxc-parser'

const swaps = {
  '===': '!==',
  '!==': '===',
  '&&': '||',
  '||': '&&',
  '<': '>=',
  '<=': '>',
  '>': '<=',
  '>=': '<',
}

/** The small faults that one syntax node could have, each as the node to replace and its new text. */
function faultsOf(node, textOf) {
  switch (node.type) {
    case 'IfStatement':
    case 'ConditionalExpression':
      return [
        [node.test, 'true'],
        [node.test, 'false'],
      ]
    case 'LogicalExpression':
      return [
        [node, `(${textOf(node.left)})`],
        [node, `(${textOf(node.right)})`],
      ]
    case 'BinaryExpression':
      return swaps[node.operator]
        ? [[node, `${textOf(node.left)} ${swaps[node.operator]} ${textOf(node.right)}`]]
        : []
    case 'ExpressionStatement':
      return [[node, ';']]
    default:
      return []
  }
}

/** Every version of a source file that differs from it by one fault. */
export function mutantsOf(file, source) {
  const textOf = ({ start, end }) => source.slice(start, end)
  const mutants = new Map()
  const visit = (node) => {
    if (typeof node !== 'object' || node === null) return
    for (const [target, text] of faultsOf(node, textOf)) {
      const code = source.slice(0, target.start) + text + source.slice(target.end)
      const line = source.slice(0, target.start).split('\n').length
      mutants.set(code, { code, label: `${line}: ${textOf(target)} => ${text}`.replace(/\s+/g, ' ') })
    }
    Object.values(node).forEach(visit)
  }
  visit(parseSync(file, source).program)
  return [...mutants.values()]
}
