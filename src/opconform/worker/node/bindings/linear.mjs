// Matrix products and contractions.

export function matmul([a, b]) {
  if (a.rank > 1 && b.rank > 1) return tf.matMul(a, b);
  if (a.rank > 2 || b.rank > 2) throw new Unsupported("dot takes vectors and matrices");
  return tf.dot(a, b);
}

export function gemm([a, b, c], { alpha, beta, transA, transB }) {
  if (a.rank !== 2 || alpha !== 1 || (c && beta !== 1)) throw new Unsupported("matMul takes matrices, and has no factors");
  if (!c) return tf.matMul(a, b, transA !== 0, transB !== 0);
  return tf.fused.matMul({ a, b, transposeA: transA !== 0, transposeB: transB !== 0, bias: c });
}

export function einsum(operands, { equation }) {
  const terms = equation.split("->")[0].split(",");
  if (terms.length > 2 || !equation.includes("->") || terms.some((term) => /(\S).*\1/.test(term))) {
    throw new Unsupported("tfjs has two operands at most, an arrow, and no ellipsis or diagonal");
  }
  return tf.einsum(equation, ...operands);
}
