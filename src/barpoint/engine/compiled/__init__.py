"""The evaluator of every game that the kernel can play, whichever its move generator."""
