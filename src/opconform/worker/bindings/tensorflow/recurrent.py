"""Recurrent layers, through TensorFlow's fused cells."""

from __future__ import annotations

from typing import Any

import tensorflow as tf

from opconform.worker.adapter import Tensor, Unsupported


def fused(order: list[int], inputs: tuple[Tensor, ...], initial: tuple[Tensor, ...], given: Any) -> list[Tensor]:
    """x, one weight matrix, one bias and the states. `order` has the position in w of each of the cell's gates."""
    x, w, r, b, lengths = inputs
    plain = given["direction"] == "forward" and not (given["layout"] or given["clip"] or given["activations"])
    if not plain or lengths is not None or x.shape[0] == 0:
        raise Unsupported("the fused cells run forward over whole sequences, with fixed functions and no gate clip")
    hidden = r.shape[2]
    rows = [gate * hidden + unit for gate in order for unit in range(hidden)]
    weights = tf.transpose(tf.gather(tf.concat([w[0], r[0]], 1), rows))
    bias = tf.zeros([len(rows)], x.dtype) if b is None else tf.gather(b[0, : len(rows)] + b[0, len(rows) :], rows)
    return [x, weights, bias, *(tf.zeros([x.shape[1], hidden], x.dtype) if h is None else h[0] for h in initial)]


def gru(*inputs: Tensor, linear_before_reset: bool, **given: Any) -> list[Tensor]:
    if linear_before_reset:
        raise Unsupported("GRUBlockCell applies reset first")
    x, w, b, h = fused([1, 0, 2], inputs[:5], inputs[5:], given)
    n, y = 2 * h.shape[1], []
    for step in tf.unstack(x):
        h = tf.raw_ops.GRUBlockCell(x=step, h_prev=h, w_ru=w[:, :n], w_c=w[:, n:], b_ru=b[:n], b_c=b[n:]).h
        y.append(h[None])
    return [tf.stack(y), y[-1]]


def lstm(*inputs: Tensor, input_forget: bool, **given: Any) -> list[Tensor]:
    if input_forget:
        raise Unsupported("BlockLSTM has no coupled gates")
    x, w, b, h, c = fused([0, 3, 2, 1], inputs[:5], inputs[5:7], given)
    p = inputs[7]
    enter, leave, forget = tf.split(tf.zeros([3 * h.shape[1]], x.dtype) if p is None else p[0], 3)
    result = tf.raw_ops.BlockLSTM(
        seq_len_max=x.shape[0],
        x=x,
        cs_prev=c,
        h_prev=h,
        w=w,
        wci=enter,
        wcf=forget,
        wco=leave,
        b=b,
        forget_bias=0.0,
        cell_clip=-1.0,
        use_peephole=p is not None,
    )
    return [result.h[:, None], result.h[-1:], result.cs[-1:]]
