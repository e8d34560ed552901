"""What decides, outside a backend's own options, which of its kernels run."""

import os
import platform
import re
from functools import cache
from pathlib import Path

from opconform.backends.process import ONE_THREAD

_FEATURES = ("avx2", "avx512f", "avx512_vnni", "avx512_bf16", "avx512_fp16", "avx_vnni", "amx_tile", "asimdhp", "sve")
# Whole names where a prefix is shared with other tools, whose variables may hold secrets.
_SETTING = re.compile(
    r"(ONEDNN|DNNL|OV_CPU)_\w+|(OMP|OPENBLAS|MKL|TVM)_NUM_THREADS|MKL_(CBWR|ENABLE_INSTRUCTIONS)|OPENBLAS_CORETYPE"
    r"|TF_(ENABLE_ONEDNN_OPTS|DETERMINISTIC_OPS|XLA_FLAGS)|XLA_FLAGS|JAX_(PLATFORMS|DEFAULT_MATMUL_PRECISION)"
    r"|ATEN_CPU_CAPABILITY|NPY_(EN|DIS)ABLE_CPU_FEATURES|NVIDIA_TF32_OVERRIDE|CUBLAS_WORKSPACE_CONFIG"
    r"|VK_ICD_FILENAMES|ORT_WEBGPU_EP_ALLOW_SOFTWARE_ADAPTER"
)


@cache
def processor() -> str:
    info = Path("/proc/cpuinfo")
    text = info.read_text() if info.exists() else ""
    name = re.search(r"^model name\s*: (.*)", text, re.MULTILINE)
    words = set(text.split())
    features = [flag for flag in _FEATURES if flag in words]
    return f"{name[1] if name else platform.processor()} ({', '.join([platform.machine(), *features])})"


def environment() -> dict[str, str]:
    """The variables that steer a runtime, where the user has set them to what a worker would not have anyway."""
    steering = {name: value for name, value in sorted(os.environ.items()) if _SETTING.fullmatch(name)}
    return {name: value for name, value in steering.items() if ONE_THREAD.get(name) != value}
