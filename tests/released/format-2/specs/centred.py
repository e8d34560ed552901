def centred(x, w, *, scale):
    return (x - x.mean(-1, keepdims=True)) * w * scale
