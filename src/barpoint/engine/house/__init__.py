"""House rules that the kernel does not know, played through the rules library."""
