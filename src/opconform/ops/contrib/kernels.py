"""ONNX Runtime's own ops. Its schemas are the text, and most are fusions of ONNX's ops."""

from opconform.ops.contrib.attention import (
    contrib_attention,
    contrib_rotary_embedding,
    group_query_attention,
    multi_head_attention,
)
from opconform.ops.contrib.fused import (
    bias_gelu,
    contrib_gelu,
    fast_gelu,
    fused_conv,
    fused_gemm,
    fused_matmul,
    quick_gelu,
)
from opconform.ops.contrib.norms import (
    embed_layer_normalization,
    simplified_layer_normalization,
    skip_layer_normalization,
    skip_simplified_layer_normalization,
)
from opconform.ops.contrib.quantized import dynamic_quantize_matmul, matmul_integer_to_float, matmul_nbits

__all__ = [
    "bias_gelu",
    "contrib_attention",
    "contrib_gelu",
    "contrib_rotary_embedding",
    "dynamic_quantize_matmul",
    "embed_layer_normalization",
    "fast_gelu",
    "fused_conv",
    "fused_gemm",
    "fused_matmul",
    "group_query_attention",
    "matmul_integer_to_float",
    "matmul_nbits",
    "multi_head_attention",
    "quick_gelu",
    "simplified_layer_normalization",
    "skip_layer_normalization",
    "skip_simplified_layer_normalization",
]
